//! What a skin's inverse bind matrices can be held against.
//!
//! The rest pose may differ from the bind pose, so `J·B⁻¹` alone proves nothing. But turning joints leaves each where it
//! is in its parent's space, and a joint is bound near the vertices that it moves.

use std::collections::HashMap;

use super::rest::{diagonal, local_matrix};
use crate::{
    math::{Affine, Axis, Vec3},
    scene::asset::{Bounds, Joint, ModelFile},
};

/// Two places that are closer than this share of the mesh's size are the same.
const TIGHT: f64 = 5e-4;
/// A smaller gap than this share is not looked into.
const BROKEN: f64 = 5e-3;
/// A joint with more plain nodes than this above it counts as a root.
const MOST_NODES_BETWEEN: usize = 16;

/// Two joints, by their places in the skin.
pub struct Bone {
    pub parent: usize,
    pub child: usize,
    /// The child in the parent's space, at rest.
    pub rest: Affine,
    /// Joints side by side at the top are held against the first of them, although nothing ties them together.
    pub is_between_siblings: bool,
}

pub struct Skeleton {
    pub bones: Vec<Bone>,
    /// For each joint, the bones that it is an end of. The one to its parent comes first.
    bones_at: Vec<Vec<usize>>,
    /// For each joint, the box around the vertices that it moves.
    pub moved: Vec<Option<Bounds>>,
    /// The diagonal of the box around all the vertices.
    pub size: f64,
}

/// Where a joint was when the mesh was bound, in the mesh's space.
pub fn bound_at(joint_from_mesh: &Affine) -> Option<Vec3> {
    Some(joint_from_mesh.inverse()?.translation)
}

impl Skeleton {
    /// Nothing, for a skin that moves no vertices.
    pub fn of(model: &ModelFile, joints: &[Joint], meshes: &[usize]) -> Option<Self> {
        let moved = moved_vertices(model, joints.len(), meshes);
        let all = Bounds::around(moved.iter().flatten().flat_map(|bounds| [bounds.low, bounds.high]))?;
        let bones = bones_of(model, joints);
        let mut bones_at = vec![Vec::new(); joints.len()];
        for (index, bone) in bones.iter().enumerate() {
            bones_at[bone.child].push(index);
        }
        for (index, bone) in bones.iter().enumerate() {
            bones_at[bone.parent].push(index);
        }
        Some(Self { bones, bones_at, moved, size: diagonal(&all) })
    }

    pub fn bones_at(&self, joint: usize) -> impl Iterator<Item = &Bone> {
        self.bones_at[joint].iter().map(|&bone| &self.bones[bone])
    }

    /// How far the child's bind matrix and the parent's disagree about where the child is, as a share of the mesh's size.
    pub fn gap(&self, bone: &Bone, binds: &[Affine]) -> f64 {
        let (Some(parent), Some(child)) = (binds[bone.parent].inverse(), bound_at(&binds[bone.child])) else {
            return f64::INFINITY;
        };
        (parent.point(bone.rest.translation) - child).length() / self.size
    }

    pub fn is_tight(&self, bone: &Bone, binds: &[Affine]) -> bool {
        self.gap(bone, binds) <= TIGHT
    }

    pub fn is_broken(&self, bone: &Bone, binds: &[Affine]) -> bool {
        self.gap(bone, binds) > BROKEN
    }

    /// How far a joint is bound from the box around the vertices that it moves.
    pub fn distance_to_vertices(&self, joint: usize, joint_from_mesh: &Affine) -> Option<f64> {
        let bounds = self.moved[joint]?;
        let origin = bound_at(joint_from_mesh)?;
        let outside = |axis: Axis| (bounds.low[axis] - origin[axis]).max(origin[axis] - bounds.high[axis]).max(0.0);
        Some(Vec3::from(Axis::ALL.map(outside)).length())
    }
}

fn bones_of(model: &ModelFile, joints: &[Joint]) -> Vec<Bone> {
    let places: HashMap<usize, usize> = joints.iter().enumerate().map(|(place, joint)| (joint.part, place)).collect();
    let mut first_roots: HashMap<Option<usize>, usize> = HashMap::new();
    let mut bones = Vec::new();
    for (child, joint) in joints.iter().enumerate() {
        let part = &model.parts[joint.part];
        if let Some((parent, rest)) = joint_above(model, joint.part, &places) {
            bones.push(Bone { parent, child, rest, is_between_siblings: false });
            continue;
        }
        let first = *first_roots.entry(part.parent).or_insert(child);
        if first != child
            && let Some(first_from_above) = local_matrix(&model.parts[joints[first].part]).inverse()
        {
            let rest = first_from_above * local_matrix(part);
            bones.push(Bone { parent: first, child, rest, is_between_siblings: true });
        }
    }
    bones
}

/// The nearest joint above a part, and the part in that joint's space.
fn joint_above(model: &ModelFile, mut part: usize, places: &HashMap<usize, usize>) -> Option<(usize, Affine)> {
    let mut rest = Affine::IDENTITY;
    for _ in 0..MOST_NODES_BETWEEN {
        rest = local_matrix(&model.parts[part]) * rest;
        part = model.parts[part].parent?;
        if let Some(&place) = places.get(&part) {
            return Some((place, rest));
        }
    }
    None
}

fn moved_vertices(model: &ModelFile, joints: usize, meshes: &[usize]) -> Vec<Option<Bounds>> {
    let mut moved: Vec<Option<Bounds>> = vec![None; joints];
    for primitive in meshes.iter().flat_map(|&mesh| &model.meshes[mesh].primitives) {
        for set in &primitive.influences {
            for (position, influences) in primitive.positions.iter().zip(set) {
                let position = Vec3::from(position.map(f64::from));
                for &(joint, weight) in influences {
                    if weight > 0.0
                        && let Some(bounds) = moved.get_mut(usize::from(joint))
                    {
                        let known = bounds.unwrap_or(Bounds { low: position, high: position });
                        *bounds = Bounds::around([known.low, known.high, position]);
                    }
                }
            }
        }
    }
    moved
}
