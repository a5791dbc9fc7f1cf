//! How far rounding can take another program's matrix from `parent · local`.
//!
//! We know how Bevy multiplies, so `comparison::bound` can be tight. Another program may multiply from the node up to
//! the root, or compose quaternions, and may have printed its numbers short. So this bound is wider, and grows with the
//! whole path from the root.

use crate::{
    math::{Affine, SHEAR_NOISE, Vec3},
    scene::Scene,
};

const EPSILON: f64 = f32::EPSILON as f64;
/// The `f32` roundings that a position may take at its own node, and at each level above it.
const OWN_ROUNDINGS: f64 = 8.0;
const ROUNDINGS_A_LEVEL: f64 = 2.0;
/// Below this size `f32` loses relative precision.
const UNDERFLOW: f64 = 4.0 * f32::MIN_POSITIVE as f64;

/// What printing has cost the numbers, beyond the rounding of `f32`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Precision {
    /// As a share of a number's size.
    pub relative: f64,
    /// In an entry of the 3×3 part.
    pub axes: f64,
    /// In a position, in metres.
    pub position: f64,
}

impl Precision {
    /// Nothing was lost but by `f32` itself.
    pub const F32: Self = Self { relative: 0.0, axes: 0.0, position: 0.0 };
}

/// The largest gap that rounding explains in an entry of each of the three axes, and of the position.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub axes: Vec3,
    pub position: f64,
}

impl Allowance {
    pub fn covers(&self, one: &Affine, other: &Affine) -> bool {
        self.covers_axes(one, other) && self.covers_position(one, other)
    }

    pub fn covers_axes(&self, one: &Affine, other: &Affine) -> bool {
        let gap = one.linear - other.linear;
        gap.is_finite()
            && gap.x.largest() <= self.axes.x
            && gap.y.largest() <= self.axes.y
            && gap.z.largest() <= self.axes.z
    }

    pub fn covers_position(&self, one: &Affine, other: &Affine) -> bool {
        let gap = one.translation - other.translation;
        gap.is_finite() && gap.largest() <= self.position
    }

    pub fn times(self, factor: f64) -> Self {
        Self { axes: self.axes * factor, position: self.position * factor }
    }
}

/// The allowance for each node's own step.
pub fn allowances(scene: &Scene, worlds: &[Affine], precision: Precision) -> Vec<Allowance> {
    let mut allowances = Vec::with_capacity(scene.len());
    // Offsets that cancel still leave their rounding, so what counts is the length of the way from the origin.
    let mut ways: Vec<f64> = Vec::with_capacity(scene.len());
    for index in 0..scene.len() {
        let (stretch, way_to_parent) = match scene.parent(index) {
            Some(parent) if worlds[parent].is_finite() => {
                (worlds[parent].linear.column_lengths().length(), ways[parent].max(worlds[parent].translation.length()))
            }
            _ => (1.0, 0.0),
        };
        let local = scene.local_matrix(index);
        let offset = local.translation.length();
        let way = way_to_parent + stretch * offset;
        ways.push(way);

        let roundings = OWN_ROUNDINGS + ROUNDINGS_A_LEVEL * scene.depth(index) as f64;
        let share = roundings * EPSILON + 3.0 * precision.relative;
        // A printed error is in the result, in the parent, which the local multiplies, and the other way round.
        let axis = |length: f64| {
            (SHEAR_NOISE + share) * stretch * length + precision.axes * (1.0 + 2.0 * (stretch + length)) + UNDERFLOW
        };
        let printed = precision.position * 2.0 * (1.0 + stretch) + precision.axes * 2.0 * offset;
        let position = share * way + SHEAR_NOISE * stretch * offset / 10.0 + printed + UNDERFLOW;
        allowances.push(Allowance { axes: local.linear.column_lengths().map(axis), position });
    }
    allowances
}
