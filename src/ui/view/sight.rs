//! Whether a box may be in view.

use super::Lens;
use crate::{
    math::{Axis, Vec3},
    scene::asset::Bounds,
};

/// The planes around what a lens sees. A point is inside one if `normal · (point − eye) + offset` is not negative.
pub struct Sight {
    eye: Vec3,
    planes: [(Vec3, f64); 5],
}

impl Sight {
    pub fn of(lens: &Lens) -> Self {
        // Each margin is an affine function of the point, so its values at four points give its plane.
        let step = lens.eye.orthographic_at.unwrap_or(lens.eye.near);
        let at_eye = lens.margins(Vec3::ZERO);
        let a_step_away = Axis::ALL.map(|axis| lens.margins(axis.unit() * step));
        let planes = std::array::from_fn(|plane| {
            let in_view = Vec3::from(a_step_away.map(|margins| (margins[plane] - at_eye[plane]) / step));
            (lens.eye.axes * in_view, at_eye[plane])
        });
        Self { eye: lens.eye.position, planes }
    }

    /// False only if the whole box is outside one of the planes.
    pub fn may_see(&self, bounds: &Bounds) -> bool {
        let centre = bounds.centre() - self.eye;
        let half = (bounds.high - bounds.low) / 2.0;
        !self.planes.iter().any(|(normal, offset)| normal.dot(centre) + normal.abs().dot(half) + offset < 0.0)
    }

    pub fn distance_to(&self, bounds: &Bounds) -> f64 {
        (bounds.centre() - self.eye).length()
    }
}
