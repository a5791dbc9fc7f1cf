//! Two files that show the same thing, of which one has had its scale or its roots' rotation applied.
//!
//! Nearly every node has other numbers then, and each would fit a change of unit although nothing is wrong.

use super::tolerance::Tolerance;
use crate::{
    math::{Affine, Mat3, Vec3},
    scene::{Scene, asset::Placed, pipeline},
};

/// Of each mesh, about this many vertices are compared.
const SAMPLED: usize = 64;

/// Whether the trees are the same, every node and vertex is in the same place, and some node has another space.
pub fn is_only_applied(a: &Scene, b: &Scene, tolerance: Tolerance) -> bool {
    let is_same_node = |index: usize| a.node(index).name == b.node(index).name && a.parent(index) == b.parent(index);
    if a.models().is_empty() || a.len() != b.len() || !(0..a.len()).all(is_same_node) {
        return false;
    }
    let worlds = [a, b].map(pipeline::propagate);
    let is_near =
        |first: Vec3, second: Vec3| (first - second).length() <= tolerance.at_reach(first.length()).position();
    let mut has_other_space = false;
    for index in 0..a.len() {
        let [first, second] = [worlds[0][index], worlds[1][index]];
        let [own, other] = [sampled(a, &worlds[0], index), sampled(b, &worlds[1], index)];
        if own.len() != other.len() || !own.iter().zip(&other).all(|(&own, &other)| is_near(own, other)) {
            return false;
        } else if a.node(index).is_skinned() {
            continue;
        }
        let Some(change) = first.linear.inverse().map(|inverse| inverse * second.linear) else { continue };
        let is_even_scale = (change - Mat3::IDENTITY * change.x.x).largest() <= 1e-3 * change.x.x;
        if !is_near(first.translation, second.translation) || (a.parent(index).is_some() && !is_even_scale) {
            return false;
        }
        // An empty node with nothing under it has no data that its transform could have gone into.
        let holds_something = !own.is_empty() || a.branch(index).len() > 1;
        has_other_space |= holds_something && (change - Mat3::IDENTITY).largest() > 1e-3;
    }
    has_other_space
}

fn sampled(scene: &Scene, world: &[Affine], index: usize) -> Vec<Vec3> {
    let Some(placed) = Placed::of(scene, world, index) else { return Vec::new() };
    let count: usize = placed.mesh.primitives.iter().map(|primitive| primitive.positions.len()).sum();
    placed.every_nth_vertex(count.saturating_mul(placed.matrices().count()) / SAMPLED + 1)
}
