//! Skinning: v′ = Σ w · J · B⁻¹ · v, summed over the joints that hold a vertex v.
//!
//! B is where a joint stood when the mesh was bound to it, so B⁻¹ takes v into the joint's own space. The joint's world
//! matrix J carries it from there to where the joint is now. So each joint has its own idea of where the vertex
//! belongs, and the weights w, which add up to 1, take the mean of them.
//!
//! `assets/shaders/bending.wgsl` works out the same sum on the GPU.

use crate::math::{Affine, Vec3};

/// One joint's hold on a vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Influence {
    /// The joint's place in its skin.
    pub joint: usize,
    pub weight: f64,
}

/// J · B⁻¹. It is the identity while the joint stands where it was bound.
pub fn joint_matrix(joint_world: Affine, inverse_bind: Affine) -> Affine {
    joint_world * inverse_bind
}

/// Σ w · J · B⁻¹ · v
pub fn skin(vertex: Vec3, influences: impl Iterator<Item = Influence>, joint_matrices: &[Affine]) -> Vec3 {
    let mut sum = Vec3::ZERO;
    for Influence { joint, weight } in influences {
        sum = sum + joint_matrices[joint].point(vertex) * weight;
    }
    sum
}
