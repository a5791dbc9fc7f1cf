//! A node's place in its parent, kept in the form that it was typed in.

use crate::{
    math::{Affine, Axis, AxisMap, Euler, EulerOrder, Mat3, Quat, Vec3, tidy},
    tr,
};

/// Bevy's `Transform` holds `f32`, so a scene holds nothing larger.
pub const LARGEST_NUMBER: f64 = f32::MAX as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rotation {
    Euler(Euler),
    /// The quaternion may have any length but zero.
    Quaternion(Quat),
    /// The axis is of any length but zero.
    AxisAngle {
        axis: Vec3,
        degrees: f64,
    },
}

impl Rotation {
    /// The unit quaternion.
    pub fn to_quat(&self) -> Quat {
        match *self {
            Self::Euler(euler) => euler.to_quat(),
            Self::Quaternion(q) => q.unit(),
            Self::AxisAngle { axis, degrees } => Quat::from_axis_angle(axis.normalized().unwrap_or(Vec3::Y), degrees),
        }
    }

    pub fn to_matrix(&self) -> Mat3 {
        match *self {
            Self::Euler(euler) => euler.to_matrix(),
            Self::Quaternion(q) => q.unit().to_matrix(),
            Self::AxisAngle { axis, degrees } => Mat3::from_axis_angle(axis.normalized().unwrap_or(Vec3::Y), degrees),
        }
    }

    /// A unit axis and an angle. A typed angle stays as it is, even past 180.
    pub fn to_axis_angle(&self) -> (Vec3, f64) {
        match *self {
            Self::AxisAngle { axis, degrees } => (axis.normalized().unwrap_or(Vec3::Y), degrees),
            _ => self.to_quat().to_axis_angle(),
        }
    }

    pub fn from_quat_as_axis_angle(q: Quat) -> Self {
        let (axis, degrees) = q.to_axis_angle();
        Self::AxisAngle { axis: axis.map(tidy), degrees: tidy(degrees) }
    }

    /// The rotation `q` in this one's form, with the numbers nearest to this one's.
    pub fn follow(&self, q: Quat) -> Self {
        match *self {
            // A spin would otherwise count up without end.
            Self::Euler(euler) => Self::Euler(euler.follow(q).map(|degrees| degrees % 360.0)),
            Self::Quaternion(previous) => Self::Quaternion(q.unit().nearest_to(previous)),
            Self::AxisAngle { axis: previous, .. } => match q.to_axis_angle() {
                (_, degrees) if degrees < 1e-9 => Self::AxisAngle { axis: previous, degrees: 0.0 },
                (axis, degrees) => {
                    let sign = axis.dot(previous).signum();
                    Self::AxisAngle { axis: (axis * sign).map(tidy), degrees: tidy(degrees * sign) }
                }
            },
        }
    }

    pub fn inverse(&self) -> Self {
        match *self {
            Self::Euler(euler) => Self::Euler(euler.inverse()),
            Self::Quaternion(q) => Self::Quaternion(q.inverse()),
            Self::AxisAngle { axis, degrees } => Self::AxisAngle { axis, degrees: -degrees },
        }
    }

    pub fn converted(&self, map: AxisMap) -> Self {
        match *self {
            Self::Euler(euler) => Self::Euler(map.euler(&euler)),
            Self::Quaternion(q) => Self::Quaternion(map.quat(q)),
            Self::AxisAngle { axis, degrees } => {
                Self::AxisAngle { axis: map.direction(axis), degrees: map.angle(degrees) }
            }
        }
    }

    fn is_valid(&self) -> bool {
        match *self {
            Self::Euler(euler) => in_range(euler.degrees),
            Self::Quaternion(q) => in_range(q.to_array()) && q.normalized().is_some(),
            Self::AxisAngle { axis, degrees } => {
                in_range([axis.x, axis.y, axis.z, degrees]) && axis.normalized().is_some()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub position: Vec3,
    pub rotation: Rotation,
    pub scale: Vec3,
}

impl Parts {
    /// The same transform with its scale signed like `scale`, where that is possible: reversing two axes is a half
    /// turn about the third.
    pub fn with_signs_of(self, scale: Vec3) -> Self {
        let agreeing: Vec<Axis> = Axis::ALL.into_iter().filter(|&axis| self.scale[axis] * scale[axis] >= 0.0).collect();
        let [kept] = agreeing[..] else { return self };
        let rotation = self.rotation.follow(self.rotation.to_quat() * Quat::from_axis_angle(kept.unit(), 180.0));
        Self { rotation, scale: self.scale.times(kept.unit() * 2.0 - Vec3::ONE), ..self }
    }

    /// The axes with all stretching left out, and every mirror left in.
    pub fn unit_axes(&self) -> Mat3 {
        self.rotation.to_matrix().scaled(self.scale.map(|factor| if factor < 0.0 { -1.0 } else { 1.0 }))
    }
}

impl Default for Parts {
    fn default() -> Self {
        Self { position: Vec3::ZERO, rotation: Rotation::Euler(Euler::zero(EulerOrder::YXZ)), scale: Vec3::ONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Local {
    Parts(Parts),
    /// The only form that can hold shear.
    Matrix(Affine),
}

impl Default for Local {
    fn default() -> Self {
        Parts::default().into()
    }
}

impl From<Parts> for Local {
    fn from(parts: Parts) -> Self {
        Self::Parts(parts)
    }
}

impl Local {
    /// `T·R·S`.
    pub fn to_matrix(&self) -> Affine {
        match self {
            Self::Parts(parts) => Affine::from_trs(parts.position, parts.rotation.to_quat(), parts.scale),
            Self::Matrix(matrix) => *matrix,
        }
    }

    /// The parts as typed, or those nearest to a matrix.
    pub fn to_parts(&self) -> Parts {
        match self {
            Self::Parts(parts) => *parts,
            Self::Matrix(matrix) => {
                let found = matrix.decompose();
                Parts {
                    position: found.translation,
                    rotation: Rotation::Quaternion(found.rotation),
                    scale: found.scale,
                }
            }
        }
    }

    pub fn position(&self) -> Vec3 {
        match self {
            Self::Parts(parts) => parts.position,
            Self::Matrix(matrix) => matrix.translation,
        }
    }

    pub fn with_position(&self, position: Vec3) -> Self {
        match *self {
            Self::Parts(parts) => Parts { position, ..parts }.into(),
            Self::Matrix(matrix) => Self::Matrix(Affine { translation: position, ..matrix }),
        }
    }

    /// Moved so that it takes `point` to where `other` does.
    pub fn pinned_like(&self, other: &Self, point: Vec3) -> Self {
        if point == Vec3::ZERO {
            return self.with_position(other.position());
        }
        self.with_position(other.to_matrix().point(point) - self.to_matrix().direction(point))
    }

    pub fn rotation(&self) -> Quat {
        self.to_parts().rotation.to_quat()
    }

    /// Another rotation in the same form. A matrix keeps its scale and shear.
    pub fn with_rotation(&self, q: Quat) -> Self {
        match *self {
            Self::Parts(parts) => Parts { rotation: parts.rotation.follow(q), ..parts }.into(),
            Self::Matrix(matrix) => {
                let change = (q * self.rotation().inverse()).unit().to_matrix();
                Self::Matrix(Affine { linear: change * matrix.linear, ..matrix })
            }
        }
    }

    pub fn converted(&self, map: AxisMap) -> Self {
        match self {
            Self::Parts(parts) => Self::Parts(Parts {
                position: map.position(parts.position),
                rotation: parts.rotation.converted(map),
                scale: map.scale(parts.scale),
            }),
            Self::Matrix(matrix) => Self::Matrix(map.affine(matrix)),
        }
    }

    /// [`Self::is_valid`], with a sentence that names the cause.
    pub fn check(&self) -> Result<(), String> {
        let rotation = if let Self::Parts(parts) = self { Some(parts.rotation) } else { None };
        let cause = match rotation {
            _ if self.is_valid() => return Ok(()),
            Some(Rotation::Quaternion(q)) if q.to_array() == [0.0; 4] => tr!("error-zero-quaternion"),
            Some(Rotation::AxisAngle { axis: Vec3::ZERO, .. }) => tr!("error-zero-axis"),
            _ => tr!("error-out-of-range"),
        };
        Err(tr!("refusal-because", cause = cause.trim_end_matches('.')))
    }

    /// Whether a scene can hold it: every number in range, and no zero axis or quaternion.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Parts(parts) => {
                in_range(parts.position.to_array()) && in_range(parts.scale.to_array()) && parts.rotation.is_valid()
            }
            Self::Matrix(matrix) => in_range(matrix.to_array()),
        }
    }
}

fn in_range<const N: usize>(numbers: [f64; N]) -> bool {
    numbers.iter().all(|number| number.abs() <= LARGEST_NUMBER)
}
