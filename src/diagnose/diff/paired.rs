//! Two scenes whose nodes have been paired, as the comparisons of meshes, skins and clips read them.

use super::{matching::Matching, side::AxesAndUnit, tolerance::Tolerance};
use crate::{
    math::{Affine, Convention},
    scene::{Scene, pipeline},
    text::number,
    tr,
};

pub struct Paired<'a> {
    pub a: &'a Scene,
    pub b: &'a Scene,
    pub matching: &'a Matching,
    /// The world matrices at rest.
    pub world_a: Vec<Affine>,
    pub world_b: Vec<Affine>,
    /// Takes the second file's points back through any change of axes and unit that all its nodes have had.
    pub undoing: Affine,
    pub redoing: Affine,
    /// The ways in which the second file's world may lie in the first's: as it is, with that change undone, or with
    /// the roots laid on each other. Whichever holds is listed among the differences of the nodes.
    pub world_changes: Vec<Affine>,
    pub tolerance: Tolerance,
    pub convention: Convention,
}

impl<'a> Paired<'a> {
    pub fn new(
        [a, b]: [&'a Scene; 2],
        matching: &'a Matching,
        change: Option<AxesAndUnit>,
        tolerance: Tolerance,
        convention: Convention,
    ) -> Self {
        let [world_a, world_b] = [a, b].map(|scene| {
            let mut world = Vec::new();
            pipeline::run(scene, &mut world);
            world
        });
        let redoing = change.map_or(Affine::IDENTITY, |change| (change.axes * change.factor).into());
        let undoing = redoing.inverse().unwrap_or(Affine::IDENTITY);
        let mut world_changes = vec![Affine::IDENTITY, undoing];
        if let Some(root) = matching.roots.first() {
            world_changes.extend(world_b[root.b].inverse().map(|inverse| world_a[root.a] * inverse));
        }
        world_changes.dedup_by(|later, earlier| later.is_close_to(earlier));
        Self { a, b, matching, world_a, world_b, undoing, redoing, world_changes, tolerance, convention }
    }
}

pub fn in_metres(length: f64) -> String {
    tr!("size-metres", length = number::significant(length, 3))
}
