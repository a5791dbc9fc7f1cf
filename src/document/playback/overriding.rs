//! Edits to a node that a clip is moving.

use crate::{
    document::{Action, Document, Notice},
    scene::{Local, NodeId, Parts, asset::Property},
    text, tr,
};

impl Document {
    /// The parts of a node's transform that the clip on show sets.
    pub fn driven_parts(&self, index: usize) -> Vec<Property> {
        let node = self.scene.node(index);
        let channels = self.playback.track_of(node).map_or(Vec::new(), |track| track.channels_of(node));
        let mut driven = vec![Property::Position, Property::Rotation, Property::Scale];
        driven.retain(|&property| channels.iter().any(|channel| channel.property == property));
        driven
    }

    /// A sentence on what the clip overrides, if it moves the node.
    pub fn override_note(&self, index: usize) -> Option<String> {
        self.note_on(index, self.driven_parts(index))
    }

    fn note_on(&self, index: usize, overridden: Vec<Property>) -> Option<String> {
        if overridden.is_empty() {
            return None;
        }
        let clip = self.playback.track_of(self.scene.node(index))?.clip();
        let parts = overridden.into_iter().map(|property| match property {
            Property::Position => tr!("clip-position"),
            Property::Rotation => tr!("clip-rotation"),
            _ => tr!("clip-scale"),
        });
        Some(tr!("clip-overrides", clip = clip.name.as_str(), parts = text::list(parts)))
    }

    /// Whether the bind pose is on show, and decides where the node is.
    pub fn is_held_in_bind_pose(&self, index: usize) -> bool {
        self.playback.shows_bind_pose && self.scene.node(index).is_joint()
    }

    /// A warning, if the gesture so far has changed a part of the node that the clip hides.
    pub(in crate::document) fn override_notice(&self, node: NodeId) -> Option<Notice> {
        let index = self.scene.index_of(node)?;
        if self.is_held_in_bind_pose(index) {
            return Some(Notice::Note(tr!("bind-pose-hides-edit")));
        }
        let before = self.history.pose_before_gesture(node)?.to_parts();
        let after = self.scene.node(index).typed_local().to_parts();
        let mut hidden = self.driven_parts(index);
        // A matrix gives its parts back with some rounding.
        hidden.retain(|property| match property {
            Property::Position => before.position != after.position,
            Property::Rotation => before.rotation.to_quat().degrees_to(after.rotation.to_quat()) > 1e-5,
            _ => (before.scale - after.scale).largest() > 1e-9 * before.scale.largest(),
        });
        Some(Notice::Note(tr!("clip-overrides-edit", note = self.note_on(index, hidden)?)))
    }

    /// A handle edits the pose that the clip shows. Each part that it leaves alone must keep the node's own value.
    pub(in crate::document) fn without_clip(&self, node: NodeId, local: Local) -> Action {
        let plainly = Action::SetLocal(node, local);
        let Some(index) = self.scene.index_of(node) else { return plainly };
        let shown = self.posed().node(index);
        if let Some(chain) = &shown.chain
            && self.scene.node(index).chain.as_ref() != Some(chain)
        {
            return chain.holding(&local).map_or(plainly, |edited| self.typed_without_clip(node, edited.own.into()));
        }
        if shown.chain.is_some() { plainly } else { self.typed_without_clip(node, local) }
    }

    /// The same for the numbers that the node's author sees.
    pub(in crate::document) fn typed_without_clip(&self, node: NodeId, typed: Local) -> Action {
        let (Some(index), Local::Parts(edited)) = (self.scene.index_of(node), typed) else {
            return Action::SetLocal(node, typed);
        };
        if self.driven_parts(index).is_empty() && !self.is_held_in_bind_pose(index) {
            return Action::SetTyped(node, typed);
        }
        let [own, shown] = [&self.scene, self.posed()].map(|scene| scene.node(index).typed_local().to_parts());
        let merged = Parts {
            position: if edited.position == shown.position { own.position } else { edited.position },
            rotation: if edited.rotation == shown.rotation { own.rotation } else { edited.rotation },
            scale: if edited.scale == shown.scale { own.scale } else { edited.scale },
        };
        Action::SetTyped(node, merged.into())
    }
}
