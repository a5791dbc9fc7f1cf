//! FBX's three inherit modes, which differ in what a parent's scale does to a child's axes.
//!
//! With capitals for the parent and small letters for the child, the child's axes in the world are:
//!
//! ```text
//! Matrix              R·S·r·s     the plain product, which shears a turned child of an uneven parent
//! ByComponent         R·r·S·s     the scales multiply axis by axis, so nothing shears
//! IgnoreParentScale   R·r·s       Maya's "segment scale compensate"
//! ```
//!
//! The parent's scale stretches the child's position in all three. The last two become `parent · local` again if the
//! child first undoes the parent's scale, and takes over what it should inherit after its own rotation:
//!
//! ```text
//! local = t · Spar⁻¹ · r · Sinh · s
//! ```

use super::{FbxChain, Role, Term, x_then_y_then_z};
use crate::{
    math::{Affine, Axis, Mat3, Vec3},
    scene::{Factor, LARGEST_NUMBER, Local, Node, Parts, Rotation},
};

/// Scales that should be even differ by this share once they have been through `f32`.
pub(super) const SCALE_NOISE: f64 = 4e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inherit {
    Matrix,
    ByComponent,
    IgnoreParentScale,
}

impl Inherit {
    pub const ALL: [Self; 3] = [Self::Matrix, Self::ByComponent, Self::IgnoreParentScale];

    /// FBX's own name for the mode.
    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "RSrs",
            Self::ByComponent => "RrSs",
            Self::IgnoreParentScale => "Rrs",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

/// What a node's inherit mode makes of its ancestors' scales.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScalesAbove {
    /// `Spar`: the scale that ends the parent's world matrix.
    pub undone: Vec3,
    /// `Sinh`.
    pub inherited: Vec3,
}

impl ScalesAbove {
    pub const NONE: Self = Self { undone: Vec3::ONE, inherited: Vec3::ONE };

    pub fn new(inherit: Inherit, parent: &FbxChain) -> Self {
        let parent_scale = parent.whole_scale();
        match inherit {
            Inherit::Matrix => Self::NONE,
            Inherit::ByComponent => Self { undone: parent_scale, inherited: parent_scale },
            // Only the parent's own scale is ignored, and not what the parent has inherited.
            Inherit::IgnoreParentScale => Self { undone: parent_scale, inherited: parent.above.inherited },
        }
    }

    pub fn under(inherit: Inherit, parent: Option<&Node>) -> Self {
        match parent {
            Some(parent) if inherit != Inherit::Matrix => Self::new(inherit, &parent.chain_or_plain()),
            _ => Self::NONE,
        }
    }

    /// `Spar⁻¹`. Nothing can undo a scale of zero, so there the child stays as flat as its parent.
    pub(super) fn undoing(&self) -> Vec3 {
        self.undone.map(|factor| if factor == 0.0 { 1.0 } else { 1.0 / factor })
    }
}

/// A chain with its pivots multiplied out: `position · undoing · rotation · scale`.
#[derive(Clone, Copy, Debug)]
pub struct Folded {
    pub position: Vec3,
    pub undoing: Vec3,
    pub rotation: Rotation,
    pub scale: Vec3,
}

impl Folded {
    /// The undoing as the node's own axes meet it: `undoing · R = R · (Rᵀ · undoing · R)`.
    fn undoing_in_own_axes(&self) -> Mat3 {
        let undoing = Mat3::from_scale(self.undoing);
        if self.undoing == Vec3::splat(self.undoing.x) {
            return undoing;
        }
        let rotation = self.rotation.to_matrix();
        rotation.transposed() * undoing * rotation
    }

    /// Whether no `T·R·S` can hold it.
    pub fn is_sheared(&self) -> bool {
        let undoing = self.undoing_in_own_axes();
        (undoing - Mat3::from_scale(diagonal(&undoing))).largest() > SCALE_NOISE * undoing.largest()
    }

    /// Exact, unless it is sheared.
    pub fn to_parts(&self) -> Parts {
        let scale = diagonal(&self.undoing_in_own_axes()).times(self.scale);
        Parts { position: self.position, rotation: self.rotation, scale }
    }

    pub fn to_local(&self) -> Local {
        if self.is_sheared() {
            let linear = Mat3::from_scale(self.undoing) * self.rotation.to_matrix().scaled(self.scale);
            Local::Matrix(Affine { linear, translation: self.position })
        } else {
            Local::Parts(self.to_parts())
        }
    }
}

fn diagonal(matrix: &Mat3) -> Vec3 {
    Vec3::from(Axis::ALL.map(|axis| matrix[axis][axis]))
}

impl FbxChain {
    /// `Sinh · S`.
    pub(super) fn whole_scale(&self) -> Vec3 {
        self.above.inherited.times(self.own.scale).map(|factor| factor.clamp(-LARGEST_NUMBER, LARGEST_NUMBER))
    }

    pub fn folded(&self) -> Folded {
        Folded {
            position: self.origin(),
            undoing: self.above.undoing(),
            rotation: self.whole_rotation(),
            scale: self.whole_scale(),
        }
    }

    /// Whether the inherit mode gives another result than the plain product would. Under a parent that has no scale,
    /// the three modes agree.
    pub fn inherits_otherwise(&self) -> bool {
        let change = self.folded().undoing_in_own_axes().scaled(self.above.inherited);
        (change - Mat3::IDENTITY).largest() > SCALE_NOISE
    }

    /// The factors of [`Self::folded`]. The pivots act on the position alone here, so they are one factor.
    pub(super) fn inheriting_factors(&self) -> Vec<Term> {
        use Factor::{Rotate, Scale, Translate};
        vec![
            Term::new(Role::Translation, Translate(self.own.position)),
            Term::new(Role::PivotShift, Translate(self.origin() - self.own.position)),
            Term::new(Role::ParentScaleUndone, Scale(self.above.undoing())),
            Term::new(Role::PreRotation, Rotate(x_then_y_then_z(self.pre_rotation))),
            Term::new(Role::Rotation, Rotate(self.own.rotation)),
            Term::new(Role::PostRotation, Rotate(x_then_y_then_z(self.post_rotation).inverse())),
            Term::new(Role::InheritedScale, Scale(self.above.inherited)),
            Term::new(Role::Scaling, Scale(self.own.scale)),
        ]
    }
}
