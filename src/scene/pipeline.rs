//! From local transforms to world matrices: `world = parent_world · T·R·S`.
//!
//! Parents come first, so one pass is enough. A pass can also start at any node, once it has gone down the path to
//! that node. Threads and partial updates do so, and get the same numbers to the last bit.

use std::ops::Range;

use super::{Product, Scene, threads::share_out};
use crate::math::Affine;

/// Computes every node's world matrix. `world` is reused from frame to frame.
pub fn run(scene: &Scene, world: &mut Vec<Affine>) {
    world.resize(scene.len(), Affine::IDENTITY);
    run_from(scene, 0, world);
}

/// Fills `world` with the matrices of the nodes from `first` on.
pub fn run_from(scene: &Scene, first: usize, world: &mut [Affine]) {
    share_out(world, 8, |offset, share| pass(scene, first + offset, share));
}

fn pass(scene: &Scene, first: usize, world: &mut [Affine]) {
    // A parent that comes before `first` is one of its ancestors. They are listed by depth, after the world itself.
    let mut above = vec![Affine::IDENTITY];
    for (depth, ancestor) in scene.path_above(first).into_iter().enumerate() {
        above.push(above[depth] * scene.local_matrix(ancestor));
    }
    for_each_local(
        scene,
        first..first + world.len(),
        #[inline(always)]
        |index, parent_from_local| {
            let (done, rest) = world.split_at_mut(index - first);
            let parent = scene.parent(index).and_then(|parent| done.get(parent.wrapping_sub(first)));
            let world_from_parent = parent.unwrap_or_else(|| &above[scene.depth(index)]);
            // The product, with each column written straight to its place. Storing a finished matrix is slower: a
            // child then reads it back in other pieces than it was written in, and the processor has to wait.
            let Affine { linear, translation } = &mut rest[0];
            *translation = world_from_parent.point(parent_from_local.translation);
            linear.x = world_from_parent.direction(parent_from_local.linear.x);
            linear.y = world_from_parent.direction(parent_from_local.linear.y);
            linear.z = world_from_parent.direction(parent_from_local.linear.z);
        },
    );
}

/// Visits nodes in order with their index and their local matrix.
#[inline]
fn for_each_local(scene: &Scene, nodes: Range<usize>, mut visit: impl FnMut(usize, Affine)) {
    // Going from one raw matrix to the next keeps a test for them out of the inner loop.
    let mut start = nodes.start;
    for raw in scene.raw_matrices(nodes.clone()).iter().map(Some).chain([None]) {
        let end = raw.map_or(nodes.end, |&(index, _)| index);
        for (index, pose) in (start..).zip(&scene.poses()[start..end]) {
            visit(index, pose.to_matrix());
        }
        if let Some(&(index, matrix)) = raw {
            visit(index, matrix);
        }
        start = end + 1;
    }
}

/// [`run_from`] with another step. It gets a node's index and what the parent handed down, and gives the node's
/// result and what the node hands down.
pub fn run_with<Outcome: Send, Handed>(
    scene: &Scene,
    first: usize,
    outcomes: &mut [Outcome],
    step: impl Fn(usize, Option<&Handed>) -> (Outcome, Handed) + Sync,
) {
    // Each run repeats the steps of its first node's ancestors, so there are few runs.
    share_out(outcomes, 1, |offset, share| {
        let (first, mut by_depth) = (first + offset, Vec::new());
        for ancestor in scene.path_above(first) {
            by_depth.push(step(ancestor, by_depth.last()).1);
        }
        for (index, outcome) in (first..).zip(share) {
            by_depth.truncate(scene.depth(index));
            let handed;
            (*outcome, handed) = step(index, by_depth.last());
            by_depth.push(handed);
        }
    });
}

/// One node's world matrix, for an edit that cannot wait for the next frame. `None` stands for the world.
pub fn world_from_local(scene: &Scene, index: Option<usize>) -> Affine {
    let path = index.map(|index| scene.path_to(index)).unwrap_or_default();
    path.into_iter().map(|index| scene.local_matrix(index)).product()
}

/// The inverse, built from the factors: `S⁻¹·Rᵀ·T⁻¹` of the node, then of each ancestor in turn.
/// It fails with the index of a node that flattens space.
pub fn local_from_world(scene: &Scene, index: Option<usize>) -> Result<Affine, usize> {
    let lineage = index.into_iter().flat_map(|index| scene.lineage(index));
    lineage.map(|index| Product::new(None, &scene.node(index).local).inverse().ok_or(index)).product()
}
