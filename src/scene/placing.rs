//! The changes in the world that stand a model up, turn it to the front and give it a height. Up is +Y.

use super::asset::Bounds;
use crate::math::{Affine, Axis, Convention, Mat3, Vec3};

/// The way that a convention's models face. That is not always the way that its cameras look.
pub fn models_face(convention: Convention) -> Vec3 {
    match convention {
        Convention::Gltf | Convention::Three | Convention::Blender => Vec3::Z,
        _ => -Vec3::Z,
    }
}

/// The shortest turn that brings the model's top, which points along an axis, upwards.
pub fn standing_up(top: Vec3, origin: Vec3) -> Affine {
    about(origin, quarter_turns(top, Vec3::Y, Axis::Z))
}

/// The turn about the vertical from one level axis to another.
pub fn facing(front: Vec3, forward: Vec3, origin: Vec3) -> Affine {
    about(origin, quarter_turns(front, forward, Axis::Y))
}

/// Nothing, for a model that is flat or a height that is not positive.
pub fn with_height(bounds: Bounds, metres: f64, origin: Vec3) -> Option<Affine> {
    let size = bounds.size();
    let factor = metres / size.y;
    let is_possible = size.y > 1e-6 * size.largest() && factor > 0.0 && factor.is_finite();
    is_possible.then(|| about(origin, Mat3::from_scale(Vec3::splat(factor))))
}

pub fn onto_ground(bounds: Bounds) -> Affine {
    Affine::from_translation(Vec3::new(0.0, -bounds.low.y, 0.0))
}

/// Both directions lie along axes. Opposite ones are joined by a half turn about `spare`.
fn quarter_turns(from: Vec3, to: Vec3, spare: Axis) -> Mat3 {
    match from.cross(to).normalized() {
        Some(axis) => Mat3::from_axis_angle(axis, 90.0),
        None if from.dot(to) < 0.0 => Mat3::from_turn(spare, 180.0),
        None => Mat3::IDENTITY,
    }
}

fn about(origin: Vec3, linear: Mat3) -> Affine {
    Affine::from_translation(origin) * linear.into() * Affine::from_translation(-origin)
}
