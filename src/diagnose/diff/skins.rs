//! The skins of two paired nodes, compared by what they do to the vertices.
//!
//! A joint agrees if its inverse bind matrix is the same, whatever its pose, or if it puts its vertices in the same
//! place, whatever its axes are.

use super::{
    difference::{Difference, DifferenceKind},
    matching::Pair,
    meshes::{VERTEX_ROUNDING, Worn},
    paired::{Paired, in_metres},
    weights::{self, Weighted},
};
use crate::{
    math::{Affine, Vec3},
    scene::Scene,
    text::{self, number},
    tr,
};

/// A mesh's space is guessed from this many joints, so that a few wrong ones do not mislead.
const JOINTS_TRIED: usize = 4;

pub struct Skins<'a> {
    paired: &'a Paired<'a>,
    wearers: Pair,
    sides: [Weighted<'a>; 2],
    /// Those that both skins have, and that hold a vertex. There is at least one.
    joints: Vec<JointPair>,
}

struct JointPair {
    nodes: Pair,
    /// `J · B⁻¹` in the first file.
    first: Affine,
    /// The same in the second file: first with the first file's `J`, and then with its own.
    second: Vec<Affine>,
    /// In the first mesh's space.
    vertices: Vec<Vec3>,
}

impl JointPair {
    /// How far apart the two files put these points of the first mesh. `back` takes them to the second mesh's space.
    fn gap(&self, points: &[Vec3], back: &Affine) -> f64 {
        let furthest = |second: &Affine| {
            let second = *second * *back;
            points.iter().map(|&point| (self.first.point(point) - second.point(point)).length()).fold(0.0, f64::max)
        };
        self.second.iter().map(furthest).fold(f64::INFINITY, f64::min)
    }
}

/// The node for each place in a skin.
fn joint_nodes(scene: &Scene, wearer: usize) -> Vec<Option<usize>> {
    let Some(link) = scene.node(wearer).link.as_deref() else { return Vec::new() };
    link.joints().iter().map(|joint| scene.joint(link, joint.part)).collect()
}

impl<'a> Skins<'a> {
    pub fn of(paired: &'a Paired, wearers: Pair, [a, b]: [Worn<'a>; 2]) -> Option<Self> {
        let skin_a = paired.a.node(wearers.a).link.as_ref()?.joints();
        let skin_b = paired.b.node(wearers.b).link.as_ref()?.joints();
        let nodes_b = joint_nodes(paired.b, wearers.b);
        let first = Weighted { worn: a, joints: joint_nodes(paired.a, wearers.a) };
        let second = Weighted { worn: b, joints: nodes_b.iter().map(|&node| paired.matching.of_b[node?]).collect() };
        let slots_b = second.slots_by_joint();

        let mut joints = Vec::new();
        for (slot, vertices) in first.vertices_by_slot().into_iter().enumerate() {
            if vertices.is_empty() {
                continue;
            }
            let Some(node) = first.joints[slot] else { continue };
            let Some(&slot_b) = slots_b.get(&node) else { continue };
            let nodes = Pair { a: node, b: nodes_b[slot_b]? };
            let mut frames = vec![paired.world_a[node] * paired.undoing];
            frames.extend(paired.world_changes.iter().map(|&change| change * paired.world_b[nodes.b]));
            joints.push(JointPair {
                nodes,
                first: paired.world_a[node] * skin_a[slot].joint_from_mesh,
                second: frames.into_iter().map(|frame| frame * skin_b[slot_b].joint_from_mesh).collect(),
                vertices,
            });
        }
        if joints.is_empty() { None } else { Some(Self { paired, wearers, sides: [first, second], joints }) }
    }

    pub fn world_from_mesh(&self) -> Affine {
        self.joints[0].first
    }

    /// The changes from the second mesh's space to the first's that would each make some joint agree.
    pub fn spaces(&self) -> Vec<Affine> {
        let mut spaces = Vec::new();
        for joint in self.joints.iter().step_by(self.joints.len().div_ceil(JOINTS_TRIED)) {
            if let Some(mesh_from_world) = joint.first.inverse() {
                spaces.extend(joint.second.iter().map(|second| mesh_from_world * *second));
            }
        }
        spaces.retain(|space| space.is_finite() && space.inverse().is_some());
        spaces
    }

    fn allowed(&self, joint: &JointPair) -> f64 {
        let size = self.sides[0].worn.bounds.size().largest();
        2.0 * VERTEX_ROUNDING * size * joint.first.linear.column_lengths().largest()
    }

    /// A quick count, by the corners of the mesh's box.
    pub fn count_differing(&self, space: &Affine) -> usize {
        let back = space.inverse().unwrap_or(Affine::IDENTITY);
        let corners = self.sides[0].worn.bounds.corners();
        self.joints.iter().filter(|joint| joint.gap(&corners, &back) > self.allowed(joint)).count()
    }

    /// One difference for all the joints whose bind matrices differ. It belongs to the worst.
    pub fn bind_difference(&self, space: &Affine) -> Option<Difference> {
        let back = space.inverse()?;
        let mut differing = Vec::new();
        for joint in &self.joints {
            let gap = joint.gap(&joint.vertices, &back);
            if gap > self.allowed(joint) {
                differing.push((joint.nodes, gap));
            }
        }
        let &(worst, gap) = differing.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let label = |nodes: Pair| self.paired.a.node(nodes.a).label();
        let message = tr!(
            "diff-binds",
            count = differing.len(),
            names = text::list(differing.iter().map(|&(nodes, _)| label(nodes))),
            joint = label(worst),
            distance = in_metres(gap)
        );
        Some(Difference::new(DifferenceKind::Skin, Some(worst.a), Some(worst.b), message))
    }

    pub fn weight_difference(&self, space: &Affine) -> Option<Difference> {
        let changes = weights::changes(&self.sides[0], &self.sides[1], space)?;
        let [first, second] = changes.worst.weights.map(|weight| number::short(weight, 3));
        let joint =
            changes.worst.joint.map_or_else(|| tr!("diff-other-joint"), |node| self.paired.a.node(node).label().into());
        let message = tr!(
            "diff-weights",
            count = changes.count,
            number = number::count(changes.count),
            joint = joint,
            first = first,
            second = second
        );
        Some(Difference::new(DifferenceKind::Skin, Some(self.wearers.a), Some(self.wearers.b), message))
    }
}
