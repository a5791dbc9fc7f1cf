//! Which branches of the tree are folded away.

use std::{
    collections::{BTreeSet, HashSet},
    iter,
    sync::Arc,
};

use crate::{
    kept::key_of,
    scene::{NodeId, Scene, Stamp},
};

#[derive(Default)]
pub struct Folds {
    /// The nodes that differ from the rest. There are few of them, even when a huge tree is all folded.
    exceptions: HashSet<NodeId>,
    is_rest_folded: bool,
    /// Kept until a fold or the scene's shape changes.
    rows: Option<(Stamp, Arc<[usize]>)>,
}

impl Folds {
    pub fn is_folded(&self, node: NodeId) -> bool {
        self.exceptions.contains(&node) != self.is_rest_folded
    }

    pub fn is_rest_folded(&self) -> bool {
        self.is_rest_folded
    }

    pub fn set_all(&mut self, is_folded: bool) {
        *self = Self { is_rest_folded: is_folded, ..Self::default() };
    }

    /// The ids that files give the nodes that differ from the rest.
    pub fn keys(&self, scene: &Scene) -> BTreeSet<String> {
        self.exceptions.iter().filter_map(|&node| key_of(scene, Some(node))).collect()
    }

    /// Tells whether that changed anything.
    pub fn set(&mut self, node: NodeId, is_folded: bool) -> bool {
        let has_changed =
            if is_folded == self.is_rest_folded { self.exceptions.remove(&node) } else { self.exceptions.insert(node) };
        if has_changed {
            self.rows = None;
        }
        has_changed
    }

    /// Unfolds whatever hides the node.
    pub fn reveal(&mut self, scene: &Scene, index: usize) {
        for above in scene.lineage(index).skip(1) {
            self.set(scene.node(above).id, false);
        }
    }

    /// The indices of the nodes that no folded ancestor hides.
    pub fn rows(&mut self, scene: &Scene) -> Arc<[usize]> {
        self.rows.take_if(|(stamp, _)| *stamp != scene.shape_stamp());
        let list = || {
            let mut is_folded = vec![self.is_rest_folded; scene.len()];
            for index in self.exceptions.iter().filter_map(|&node| scene.index_of(node)) {
                is_folded[index] = !self.is_rest_folded;
            }
            let within = |index: usize| (index < scene.len()).then_some(index);
            let next = |&index: &usize| within(if is_folded[index] { scene.branch(index).end } else { index + 1 });
            (scene.shape_stamp(), iter::successors(within(0), next).collect())
        };
        self.rows.get_or_insert_with(list).1.clone()
    }
}
