//! One factor of an FBX chain, and what it is there for.

use crate::{math::Affine, scene::Factor, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Translation,
    RotationOffset,
    RotationPivot,
    PreRotation,
    Rotation,
    PostRotation,
    RotationPivotUndone,
    ScalingOffset,
    ScalingPivot,
    Scaling,
    ScalingPivotUndone,
    /// All that the pivots and offsets add to the position.
    PivotShift,
    ParentScaleUndone,
    InheritedScale,
    GeometricTranslation,
    GeometricRotation,
    GeometricScaling,
}

impl Role {
    /// The sign that formulas use for it, and the name of its messages.
    fn spelling(self) -> (&'static str, &'static str) {
        match self {
            Self::Translation => ("T", "translation"),
            Self::RotationOffset => ("Roff", "rotation-offset"),
            Self::RotationPivot => ("Rp", "rotation-pivot"),
            Self::PreRotation => ("Rpre", "pre-rotation"),
            Self::Rotation => ("R", "rotation"),
            Self::PostRotation => ("Rpost⁻¹", "post-rotation"),
            Self::RotationPivotUndone => ("Rp⁻¹", "rotation-pivot-undone"),
            Self::ScalingOffset => ("Soff", "scaling-offset"),
            Self::ScalingPivot => ("Sp", "scaling-pivot"),
            Self::Scaling => ("S", "scaling"),
            Self::ScalingPivotUndone => ("Sp⁻¹", "scaling-pivot-undone"),
            Self::PivotShift => ("Tpiv", "pivot-shift"),
            Self::ParentScaleUndone => ("Spar⁻¹", "parent-scale-undone"),
            Self::InheritedScale => ("Sinh", "inherited-scale"),
            Self::GeometricTranslation => ("Tg", "geometric-translation"),
            Self::GeometricRotation => ("Rg", "geometric-rotation"),
            Self::GeometricScaling => ("Sg", "geometric-scaling"),
        }
    }

    pub fn symbol(self) -> &'static str {
        self.spelling().0
    }

    /// The sign of the factor that undoes it.
    pub fn inverse_symbol(self) -> String {
        match self.symbol().strip_suffix("⁻¹") {
            Some(plain) => plain.to_owned(),
            None => format!("{}⁻¹", self.symbol()),
        }
    }

    /// What FBX calls the numbers that it is made of.
    pub fn title(self) -> String {
        tr!(format!("fbx-term-{}", self.spelling().1.trim_end_matches("-undone")))
    }

    /// A sentence on what it does.
    pub fn purpose(self) -> String {
        tr!(format!("fbx-does-{}", self.spelling().1))
    }

    /// Whether it is T, R or S, which every format has.
    pub fn is_usual(self) -> bool {
        matches!(self, Self::Translation | Self::Rotation | Self::Scaling)
    }

    pub fn is_geometric(self) -> bool {
        matches!(self, Self::GeometricTranslation | Self::GeometricRotation | Self::GeometricScaling)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub role: Role,
    pub factor: Factor,
}

impl Term {
    pub(super) fn new(role: Role, factor: Factor) -> Self {
        Self { role, factor }
    }

    /// Exporters leave noise such as 1e-16 where they mean nothing.
    pub(super) fn is_worth_showing(&self) -> bool {
        self.role.is_usual() || self.factor.to_matrix().gap(&Affine::IDENTITY) > 1e-12
    }
}
