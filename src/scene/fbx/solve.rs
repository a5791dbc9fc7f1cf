//! The chain backwards: which T, R and S give a wanted local transform, with the pivots left as they are.

use super::{FbxChain, inherit::SCALE_NOISE};
use crate::{
    math::{Affine, Axis, Vec3, tidy},
    scene::{Local, Parts},
};

impl FbxChain {
    /// There is none if `wanted` has a shear that the chain cannot make.
    pub fn holding(&self, wanted: &Local) -> Option<Self> {
        let now = self.local();
        let mut chain = *self;
        if wanted.with_position(Vec3::ZERO) != now.with_position(Vec3::ZERO) {
            let whole = self.before_undoing(wanted)?;
            for axis in Axis::ALL {
                if self.above.inherited[axis] != 0.0 {
                    let factor = whole.scale[axis] / self.above.inherited[axis];
                    chain.own.scale[axis] = steady(self.own.scale[axis], factor, factor.abs());
                }
            }
            // R = Rpre⁻¹ · whole · Rpost.
            let [pre, post] = self.fixed_turns();
            let rotation = pre.inverse() * whole.rotation.to_quat() * post;
            if !self.has_fixed_turns()
                && wanted.to_parts().rotation == whole.rotation
                && matches!(wanted, Local::Parts(_))
            {
                chain.own.rotation = whole.rotation;
            } else if rotation.degrees_to(self.own.rotation.to_quat()) > 1e-9 {
                chain.own.rotation = self.own.rotation.follow(rotation);
            }
        }
        // T is the leftmost factor, so it adds to whatever the others make of the origin.
        chain.own.position = Vec3::ZERO;
        let shift = chain.origin();
        let size = shift.largest().max(wanted.position().largest());
        for axis in Axis::ALL {
            chain.own.position[axis] = steady(self.own.position[axis], wanted.position()[axis] - shift[axis], size);
        }
        if Local::Parts(chain.own).is_valid() { Some(chain) } else { None }
    }

    /// The rotation and scale that are left of `wanted` without the factor `Spar⁻¹`.
    fn before_undoing(&self, wanted: &Local) -> Option<Parts> {
        let parent_scale = self.above.undoing().map(f64::recip);
        if let Local::Parts(parts) = wanted
            && parent_scale == Vec3::splat(parent_scale.x)
        {
            return Some(Parts { scale: parts.scale * parent_scale.x, ..*parts });
        }
        let matrix = Affine::from_scale(parent_scale) * wanted.to_matrix();
        if matrix.linear.shear() > 4.0 * SCALE_NOISE {
            return None;
        }
        Some(Local::Matrix(matrix).to_parts().with_signs_of(self.whole_scale()))
    }
}

/// A number that only rounding would change stays as its author typed it.
fn steady(old: f64, new: f64, size: f64) -> f64 {
    if (new - old).abs() <= 1e-12 * size {
        old
    } else if size > 1e-6 {
        tidy(new)
    } else {
        new
    }
}
