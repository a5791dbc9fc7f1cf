//! The transform of a node from an FBX file: a chain of eleven factors, where other formats have three.
//!
//! ```text
//! local = T · Roff · Rp · Rpre · R · Rpost⁻¹ · Rp⁻¹ · Soff · Sp · S · Sp⁻¹
//! mesh  = world · Tg · Rg · Sg
//! ```
//!
//! A scene derives such a node's `local` from its chain, so the pipeline and Bevy see an ordinary node. `inherit` has
//! the two modes that change what a parent's scale does, and `solve` finds the chain for a given `local`.

mod curves;
mod inherit;
mod solve;
mod term;

pub use curves::{Curves, Setting};
pub use inherit::{Folded, Inherit, ScalesAbove};
pub use term::{Role, Term};

use super::{Factor, Local, Parts, Rotation};
use crate::math::{Affine, Euler, EulerOrder, Quat, Vec3};

/// Ends the name of the node that undoes a parent's scale, where one `T·R·S` cannot stand for a chain.
pub const HELPER_SUFFIX: &str = ".parent-scale";

/// All angles are in degrees about x, y and z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FbxChain {
    /// T, R and S: the numbers that the file's author saw.
    pub own: Parts,
    pub rotation_offset: Vec3,
    pub rotation_pivot: Vec3,
    pub pre_rotation: Vec3,
    pub post_rotation: Vec3,
    pub scaling_offset: Vec3,
    pub scaling_pivot: Vec3,
    /// The geometric transform moves the node's mesh, and not its children.
    pub geometric_translation: Vec3,
    pub geometric_rotation: Vec3,
    pub geometric_scaling: Vec3,
    pub inherit: Inherit,
    /// The scene keeps this up to date with the node's ancestors.
    pub above: ScalesAbove,
}

impl FbxChain {
    /// A chain that is no more than `T·R·S`.
    pub fn plain(own: Parts) -> Self {
        Self {
            own,
            rotation_offset: Vec3::ZERO,
            rotation_pivot: Vec3::ZERO,
            pre_rotation: Vec3::ZERO,
            post_rotation: Vec3::ZERO,
            scaling_offset: Vec3::ZERO,
            scaling_pivot: Vec3::ZERO,
            geometric_translation: Vec3::ZERO,
            geometric_rotation: Vec3::ZERO,
            geometric_scaling: Vec3::ONE,
            inherit: Inherit::Matrix,
            above: ScalesAbove::NONE,
        }
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::plain(self.own)
    }

    /// The eleven factors, from left to right. A turn or a scale about a pivot moves the pivot to the origin, acts
    /// there, and moves the pivot back.
    fn eleven_factors(&self) -> [Term; 11] {
        use Factor::{Rotate, Scale, Translate};
        [
            Term::new(Role::Translation, Translate(self.own.position)),
            Term::new(Role::RotationOffset, Translate(self.rotation_offset)),
            Term::new(Role::RotationPivot, Translate(self.rotation_pivot)),
            Term::new(Role::PreRotation, Rotate(x_then_y_then_z(self.pre_rotation))),
            Term::new(Role::Rotation, Rotate(self.own.rotation)),
            Term::new(Role::PostRotation, Rotate(x_then_y_then_z(self.post_rotation).inverse())),
            Term::new(Role::RotationPivotUndone, Translate(Vec3::ZERO - self.rotation_pivot)),
            Term::new(Role::ScalingOffset, Translate(self.scaling_offset)),
            Term::new(Role::ScalingPivot, Translate(self.scaling_pivot)),
            Term::new(Role::Scaling, Scale(self.own.scale)),
            Term::new(Role::ScalingPivotUndone, Translate(Vec3::ZERO - self.scaling_pivot)),
        ]
    }

    /// Where the chain takes the node's origin. This is the position that an engine without pivots needs.
    pub fn origin(&self) -> Vec3 {
        let product: Affine = self.eleven_factors().iter().map(|term| term.factor.to_matrix()).product();
        product.translation
    }

    /// `Rpre · R · Rpost⁻¹`.
    pub fn whole_rotation(&self) -> Rotation {
        if !self.has_fixed_turns() {
            return self.own.rotation;
        }
        let [pre, post] = self.fixed_turns();
        Rotation::Quaternion(pre * self.own.rotation.to_quat() * post.inverse())
    }

    pub fn has_fixed_turns(&self) -> bool {
        self.pre_rotation != Vec3::ZERO || self.post_rotation != Vec3::ZERO
    }

    fn fixed_turns(&self) -> [Quat; 2] {
        [x_then_y_then_z(self.pre_rotation).to_quat(), x_then_y_then_z(self.post_rotation).to_quat()]
    }

    /// The chain as one transform, which is what `world = parent · local` needs.
    pub fn local(&self) -> Local {
        let local = self.folded().to_local();
        // Undoing a parent's tiny scale can give more than a scene holds.
        if local.is_valid() { local } else { self.own.into() }
    }

    /// The factors of [`Self::local`] from left to right, without those that do nothing.
    pub fn terms(&self) -> Vec<Term> {
        let mut terms =
            if self.inherits_otherwise() { self.inheriting_factors() } else { self.eleven_factors().into() };
        terms.retain(Term::is_worth_showing);
        terms
    }

    /// The factors of the geometric transform, without those that do nothing.
    pub fn geometric_terms(&self) -> Vec<Term> {
        let mut terms = vec![
            Term::new(Role::GeometricTranslation, Factor::Translate(self.geometric_translation)),
            Term::new(Role::GeometricRotation, Factor::Rotate(x_then_y_then_z(self.geometric_rotation))),
            Term::new(Role::GeometricScaling, Factor::Scale(self.geometric_scaling)),
        ];
        terms.retain(Term::is_worth_showing);
        terms
    }

    /// `Tg · Rg · Sg`. A model's vertices have been multiplied by it already.
    pub fn geometric_matrix(&self) -> Affine {
        self.geometric_terms().iter().map(|term| term.factor.to_matrix()).product()
    }

    /// The space in which R acts, in the parent's: `T · Roff · Rp · Rpre`.
    pub fn frame_of_rotation(&self) -> Affine {
        self.eleven_factors()[..4].iter().map(|term| term.factor.to_matrix()).product()
    }

    /// The point of the node's own space that a change of R leaves where it is: the one that the scaling factors take
    /// to the rotation pivot.
    pub fn turning_point(&self) -> Vec3 {
        let scaling: Affine = self.eleven_factors()[7..].iter().map(|term| term.factor.to_matrix()).product();
        scaling.inverse().map_or(self.rotation_pivot, |unscaling| unscaling.point(self.rotation_pivot))
    }
}

/// The order of every rotation in the chain but R, which has its own.
fn x_then_y_then_z(degrees: Vec3) -> Rotation {
    Rotation::Euler(Euler::about_axes(EulerOrder::ZYX, degrees))
}
