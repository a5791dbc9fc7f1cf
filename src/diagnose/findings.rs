//! What keeps a value from being a plain rotation, and the tests and codes that checking a scene shares.

use crate::{
    math::{Axis, Mat3, Quat, SHEAR_NOISE, Vec3},
    scene::{Local, Rotation},
    text::{self, number},
    tr,
};

/// However few digits were printed, a larger error than this is no longer put down to rounding.
const MOST_FORGIVEN: f64 = 0.09;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingCode {
    Shear,
    Mirrored,
    Singular,
    /// Singular too, but in the way that 2D scenes often are.
    FlatSprite,
    NonUnitQuaternion,
    Scaled,
    FbxPivot,
    FbxGeometric,
    FbxInherit,
    FbxUnit,
    FbxAxes,
    Precision,
    UnitScale,
    SkinnedMeshTransform,
    Incomplete,
    BindPose,
    SkinWeights,
    KeySpike,
    LoopSeam,
    RootMotion,
    WorldDiffers,
}

impl FindingCode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shear => "shear",
            Self::Mirrored => "mirrored",
            Self::Singular | Self::FlatSprite => "singular",
            Self::NonUnitQuaternion => "non-unit-quaternion",
            Self::Scaled => "scaled",
            Self::FbxPivot => "fbx-pivot",
            Self::FbxGeometric => "fbx-geometric",
            Self::FbxInherit => "fbx-inherit",
            Self::FbxUnit => "fbx-unit",
            Self::FbxAxes => "fbx-axes",
            Self::Precision => "precision",
            Self::UnitScale => "unit-scale",
            Self::SkinnedMeshTransform => "skinned-mesh-transform",
            Self::Incomplete => "incomplete",
            Self::BindPose => "bind-pose",
            Self::SkinWeights => "skin-weights",
            Self::KeySpike => "key-spike",
            Self::LoopSeam => "loop-seam",
            Self::RootMotion => "root-motion",
            Self::WorldDiffers => "world-differs",
        }
    }

    /// The others are notes: often meant, but worth knowing.
    pub fn is_warning(self) -> bool {
        let is_about_node = matches!(self, Self::Shear | Self::Singular | Self::NonUnitQuaternion | Self::Precision);
        is_about_node || matches!(self, Self::BindPose | Self::SkinWeights | Self::KeySpike | Self::WorldDiffers)
    }

    pub fn severity(self) -> String {
        if self.is_warning() { tr!("convert-warning") } else { tr!("convert-note") }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub code: FindingCode,
    pub message: String,
}

/// `rounding` is how far each number may be from the true one. Messages name the axes of `local` as they are, so
/// pass it in the convention that is shown.
pub fn findings_of(local: &Local, rounding: f64) -> Vec<Finding> {
    let parts = local.to_parts();
    let scale = parts.scale;
    // A scale that was given apart is meant, however it was rounded.
    let mut is_singular = scale.to_array().contains(&0.0);
    let mut is_scaled = (scale.abs() - Vec3::ONE).largest() > SHEAR_NOISE;
    let mut shear = None;
    if let Local::Matrix(matrix) = local {
        is_singular = is_flat(&matrix.linear, rounding);
        is_scaled = has_scale(&matrix.linear, rounding);
        shear = worst_shear(&matrix.linear, rounding);
    }
    let is_mirrored = scale.to_array().iter().filter(|&&factor| factor < 0.0).count() % 2 == 1;
    let reversed = text::list(Axis::ALL.into_iter().filter(|&axis| scale[axis] < 0.0).map(Axis::letter));

    let mut findings = Vec::new();
    let mut add = |code, message| findings.push(Finding { code, message });
    if is_singular {
        add(FindingCode::Singular, tr!("finding-singular"));
    } else if let Some((axis, cosine)) = shear {
        let degrees = number::short(cosine.clamp(-1.0, 1.0).acos().to_degrees(), 3);
        add(
            FindingCode::Shear,
            tr!("finding-shear", first = axis.letter(), second = axis.next().letter(), degrees = degrees),
        );
    }
    if is_mirrored && !is_singular {
        add(FindingCode::Mirrored, tr!("finding-mirrored", axes = reversed));
    }
    // Two negative factors are no mirror, but they add a half turn that the rotation alone does not show.
    if is_scaled || (!is_mirrored && scale.to_array().iter().any(|&factor| factor < 0.0)) {
        add(FindingCode::Scaled, tr!("finding-scaled", scale = text::list(scale.to_array().map(readable))));
    }
    if let Rotation::Quaternion(q) = parts.rotation
        && !has_unit_length(q, rounding)
    {
        add(FindingCode::NonUnitQuaternion, tr!("finding-non-unit-quaternion", length = readable(q.length())));
    }
    findings
}

pub(super) fn has_unit_length(q: Quat, rounding: f64) -> bool {
    let reach = q.unit().to_array().iter().map(|value| value.abs()).sum();
    (q.length() - 1.0).abs() <= length_slack(reach, rounding)
}

/// Whether two axes are further from a right angle than rounding explains.
pub fn has_shear(matrix: &Mat3, rounding: f64) -> bool {
    worst_shear(matrix, rounding).is_some()
}

/// Whether an axis is further from length 1 than rounding explains.
pub fn has_scale(matrix: &Mat3, rounding: f64) -> bool {
    matrix.columns().into_iter().any(|axis| (axis.length() - 1.0).abs() > length_slack(reach(axis), rounding))
}

/// The first axis of the least square pair, and the cosine between it and the next.
pub(super) fn worst_shear(matrix: &Mat3, rounding: f64) -> Option<(Axis, f64)> {
    let sheared = |axis: Axis| {
        let a = matrix[axis];
        let b = matrix[axis.next()];
        let cosine = a.normalized()?.dot(b.normalized()?);
        let slack = rounding * (reach(a) / b.length() + reach(b) / a.length());
        if cosine.abs() > SHEAR_NOISE + slack.min(MOST_FORGIVEN) { Some((axis, cosine)) } else { None }
    };
    Axis::ALL.into_iter().filter_map(sheared).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
}

pub(super) fn is_flat(matrix: &Mat3, rounding: f64) -> bool {
    let slack: f64 = matrix.columns().into_iter().map(|axis| rounding / axis.length().max(f64::MIN_POSITIVE)).sum();
    matrix.unit_determinant().abs() <= 1e-7 + slack.min(0.01)
}

/// How many times the rounding of one component a vector's length can be off: 1 along an axis, and √3 along a
/// diagonal. So a typed 1.01 along an axis counts as a scale, while a diagonal axis of that length may be rounding.
fn reach(vector: Vec3) -> f64 {
    vector.normalized().unwrap_or_default().abs().dot(Vec3::ONE)
}

fn length_slack(reach: f64, rounding: f64) -> f64 {
    SHEAR_NOISE + (rounding * (reach + 2.0 * rounding)).min(MOST_FORGIVEN)
}

pub(super) fn readable(value: f64) -> String {
    if value == 0.0 || (1e-3..1e7).contains(&value.abs()) { number::short(value, 4) } else { format!("{value:.2e}") }
}
