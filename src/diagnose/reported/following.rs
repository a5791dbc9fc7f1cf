//! What an edit does to a report.
//!
//! The program has not seen the edit, so the edit must neither make a fault nor hide one. A node that the program had
//! right follows as `parent · local`. One that it had wrong moves too, and takes its error along.

use super::Reported;
use crate::{math::Affine, scene::Scene};

/// A report's matrices for a scene that may have been edited since, by index in that scene.
pub struct Followed {
    pub worlds: Vec<Affine>,
    /// Whether the program did not compute `parent · local` there.
    pub departs: Vec<bool>,
    /// How many of the matrices are worked out from an edit, and so are not the program's own.
    pub moved: usize,
}

impl Reported {
    pub fn follow(&self, scene: &Scene) -> Followed {
        let mut worlds: Vec<Affine> = Vec::with_capacity(scene.len());
        let mut departs = Vec::with_capacity(scene.len());
        let mut has_moved: Vec<bool> = Vec::with_capacity(scene.len());
        for (index, node) in scene.nodes().iter().enumerate() {
            let parent = scene.parent(index).map_or(Affine::IDENTITY, |parent| worlds[parent]);
            let is_parent_moved = scene.parent(index).is_some_and(|parent| has_moved[parent]);
            let local = scene.local_matrix(index);
            let reported = self.scene.index_of(node.id);
            let unmoved = reported.filter(|&reported| {
                let has_same_parent = self.scene.node(reported).parent == node.parent;
                has_same_parent && !is_parent_moved && self.scene.local_matrix(reported).is_close_to(&local)
            });
            let faulty = reported.filter(|&reported| self.departs[reported]);
            worlds.push(match (unmoved, faulty) {
                (Some(reported), _) => self.worlds[reported],
                (None, Some(reported)) => self.with_error_of(reported, parent, local),
                (None, None) => parent * local,
            });
            departs.push(faulty.is_some());
            has_moved.push(unmoved.is_none());
        }
        Followed { worlds, departs, moved: has_moved.into_iter().filter(|&has_moved| has_moved).count() }
    }

    /// The error is what stands between the parent and the local matrix: `world = parent · error · local`. Where a flat
    /// matrix hides it, the node stays where it was reported.
    fn with_error_of(&self, reported: usize, parent: Affine, local: Affine) -> Affine {
        let world = self.worlds[reported];
        match (self.parent_world(reported).inverse(), self.scene.local_matrix(reported).inverse()) {
            (Some(parent_inverse), Some(local_inverse)) => parent * (parent_inverse * world * local_inverse) * local,
            _ => world,
        }
    }
}
