//! World matrices that another program has reported: a snapshot's, a running game's or a student's.
//!
//! `precision` says how far the program's rounding can go, and `following` what edits do to the report. `findings` names
//! the nodes where the program did not compute `parent · local`, with the help of `why` and of `stale`.

mod findings;
mod following;
mod precision;
mod reporter;
mod stale;

pub use findings::OwnCause;
pub use following::Followed;
pub use precision::Precision;
pub(super) use precision::{Allowance, allowances};
pub use reporter::Reporter;

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    math::Affine,
    scene::{NodeId, Scene, Stamp},
};

/// One moment of another program. It never changes: a newer moment is another `Reported`.
#[derive(Debug)]
pub struct Reported {
    reporter: Reporter,
    /// The tree and the local transforms that the program had.
    scene: Scene,
    /// By index in `scene`, in Bevy's axes. They need not be finite.
    worlds: Vec<Affine>,
    precision: Precision,
    /// Whether each node's matrix is other than the program's own matrix for the parent, times the local one.
    departs: Vec<bool>,
    own_causes: BTreeMap<NodeId, Arc<dyn OwnCause>>,
    findings: findings::Cache,
    stamp: Stamp,
}

impl Reported {
    /// `world_of` gives the program's matrix for a node of `scene`, in Bevy's axes.
    pub fn new(reporter: Reporter, scene: Scene, precision: Precision, world_of: impl Fn(NodeId) -> Affine) -> Self {
        let worlds: Vec<Affine> = scene.nodes().iter().map(|node| world_of(node.id)).collect();
        let mut departs = Vec::with_capacity(scene.len());
        for (index, allowance) in allowances(&scene, &worlds, precision).into_iter().enumerate() {
            let parent = scene.parent(index).map_or(Affine::IDENTITY, |parent| worlds[parent]);
            departs.push(!allowance.covers(&worlds[index], &(parent * scene.local_matrix(index))));
        }
        Self {
            reporter,
            scene,
            worlds,
            precision,
            departs,
            own_causes: BTreeMap::new(),
            findings: findings::Cache::default(),
            stamp: Stamp::fresh(),
        }
    }

    /// Gives a node a finding in the program's own terms, in place of any that the numbers alone would give it.
    pub fn explain(&mut self, node: NodeId, cause: Arc<dyn OwnCause>) {
        self.own_causes.insert(node, cause);
    }

    pub fn reporter(&self) -> &Reporter {
        &self.reporter
    }

    /// The scene as the program had it, whatever has been edited since.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// By index in [`Self::scene`].
    pub fn worlds(&self) -> &[Affine] {
        &self.worlds
    }

    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// No two reports share one.
    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// Whether the node with this index in [`Self::scene`] is not the program's own `parent · local`.
    pub fn departs(&self, index: usize) -> bool {
        self.departs[index]
    }

    /// The indices in [`Self::scene`] of the nodes that depart and have no ancestor that does.
    pub fn first_departures(&self) -> Vec<usize> {
        let mut first = Vec::new();
        let mut index = 0;
        while index < self.scene.len() {
            if self.departs[index] {
                first.push(index);
                index = self.scene.branch(index).end;
            } else {
                index += 1;
            }
        }
        first
    }

    fn parent_world(&self, index: usize) -> Affine {
        self.scene.parent(index).map_or(Affine::IDENTITY, |parent| self.worlds[parent])
    }
}
