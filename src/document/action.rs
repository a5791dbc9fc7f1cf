//! Everything that can be asked of a document.

use std::sync::Arc;

use super::{Cue, Visibility};
use crate::{
    diagnose::{Mend, Mistake, NodeFinding},
    game::Control,
    math::{Affine, Quat},
    scene::{Local, Model, NodeId, Scene, anchors::RectTransform, asset::ModelFile, reparent::Keep, turn::Space},
};

/// Numbers are in Bevy's convention. An action on a node that is gone does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Select(Option<NodeId>),
    /// Changes what the view shows, and never the document.
    SetVisibility(Visibility),
    SetLocal(NodeId, Local),
    /// The same, but for a node with an FBX chain these are T, R and S of that chain.
    SetTyped(NodeId, Local),
    /// Changes a rectangle. Its anchors overrule the x and y of the position in `Local`.
    SetRect(NodeId, Local, RectTransform),
    /// Changes several rectangles in one undo step, as a new screen does to every canvas.
    SetRects(Vec<(NodeId, Local, RectTransform)>),
    Turn {
        node: NodeId,
        space: Space,
        turn: Quat,
    },
    /// Ends a drag or a spin. Until then, changes to one node's pose are one undo step.
    EndGesture,
    Rename(NodeId, String),
    SetModel(NodeId, Option<Model>),
    /// The child of a rectangle is a rectangle too.
    Add {
        parent: Option<NodeId>,
    },
    AddRect {
        parent: Option<NodeId>,
    },
    /// Adds the `scene` of a model file.
    AddModel {
        parent: Option<NodeId>,
        model: Arc<ModelFile>,
        scene: Arc<Scene>,
    },
    /// Moves an added model so that this node of it lies on the node that holds the model.
    Snap(NodeId),
    /// Multiplies the whole scene on the left, so that the change holds at rest and in every clip. If a root cannot
    /// take the product, the roots go under a new one that holds it.
    TransformRoots(Affine),
    /// The same for the one model that this node belongs to, whether it was opened or added.
    TransformModel(NodeId, Affine),
    /// Changes the pose on show, and never the document.
    Animate(Cue),
    /// Does nothing unless a running game is attached.
    Game(Control),
    Duplicate(NodeId),
    Delete(NodeId),
    /// Moves a node in front of the sibling `before`, or else after the parent's last child.
    Reparent {
        node: NodeId,
        parent: Option<NodeId>,
        before: Option<NodeId>,
        keep: Keep,
    },
    /// Poses the selection and its parent so that the mistake shows.
    Expose(Mistake),
    /// Carries out findings' repairs, each at its node, as one undo step.
    Repair(Vec<(NodeId, Mend)>),
    Undo,
    Redo,
    /// Restores the scene as it was opened.
    Reset,
}

impl Action {
    /// Carries out the repairs of those findings that have one.
    pub fn repairing<'a>(scene: &Scene, findings: impl IntoIterator<Item = &'a NodeFinding>) -> Self {
        let mend = |finding: &NodeFinding| Some((scene.node(finding.node).id, finding.repair.clone()?.mend));
        Self::Repair(findings.into_iter().filter_map(mend).collect())
    }

    /// The node being dragged or spun, for the actions that come once a frame.
    pub(super) fn gesture(&self) -> Option<NodeId> {
        match self {
            Self::SetLocal(node, _) | Self::SetTyped(node, _) | Self::SetRect(node, ..) | Self::Turn { node, .. } => {
                Some(*node)
            }
            Self::SetRects(rectangles) => rectangles.first().map(|(node, ..)| *node),
            _ => None,
        }
    }
}
