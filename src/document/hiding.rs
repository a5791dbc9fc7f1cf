//! Which branches are left out of the view. Like the selection, that is neither undone nor saved in a scene file.

use std::collections::HashSet;

use super::{Document, counterpart::counterpart};
use crate::scene::{Branches, NodeId, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Hide(NodeId),
    /// Also shows whichever ancestors were hiding the node.
    Show(NodeId),
    ShowAll,
}

impl Document {
    /// These are branches of the posed scene as well.
    pub fn hidden(&self) -> Branches {
        Branches::under(&self.scene, self.hidden_tops())
    }

    /// The ids that a file gives the nodes that were hidden.
    pub fn hidden_keys(&self) -> Vec<String> {
        self.hidden_tops().map(|index| self.scene.node(index).key.clone()).collect()
    }

    pub fn hide_keys(&mut self, keys: &[String]) {
        let keys: HashSet<&String> = keys.iter().collect();
        self.hidden = self.scene.nodes().iter().filter(|node| keys.contains(&node.key)).map(|node| node.id).collect();
    }

    fn hidden_tops(&self) -> impl Iterator<Item = usize> {
        self.hidden.iter().filter_map(|&node| self.scene.index_of(node))
    }

    pub(super) fn set_visibility(&mut self, visibility: Visibility) {
        match visibility {
            Visibility::Hide(node) => _ = self.hidden.insert(node),
            Visibility::Show(node) => {
                let Some(index) = self.scene.index_of(node) else { return };
                for above in self.scene.lineage(index) {
                    self.hidden.remove(&self.scene.node(above).id);
                }
            }
            Visibility::ShowAll => self.hidden.clear(),
        }
    }

    /// Finds the hidden nodes again in the scene that is about to replace this one.
    pub(super) fn carry_hidden_to(&mut self, fresh: &Scene) {
        self.hidden = self.hidden_tops().filter_map(|index| counterpart(&self.scene, index, fresh)).collect();
    }
}
