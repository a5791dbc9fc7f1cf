//! An aircraft as a position and three unit vectors.

use super::{Precision, Turns};
use crate::math::{Affine, Axis, Mat3, Quat, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Craft {
    pub position: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub look: Vec3,
}

impl Craft {
    /// Level, with the nose along −Z.
    pub fn at(position: Vec3) -> Self {
        Self::from_matrix(&Affine::from_translation(position))
    }

    /// One step of the method as a game would run it.
    pub fn turn(&mut self, turns: Turns) {
        self.rotate(turns, None, Precision::F64);
        self.orthonormalize();
    }

    /// Yaw, roll, then pitch. Each turns two of the vectors about the third, or all three about one of `axes`.
    pub fn rotate(&mut self, turns: Turns, axes: Option<Mat3>, precision: Precision) {
        for (turn, degrees) in turns.active() {
            let Some(pole) = (axes.unwrap_or(self.to_matrix().linear) * turn.pole()).normalized() else { continue };
            let rotation = Mat3::from_axis_angle(pole, degrees).map(|column| precision.round(column));
            for (axis, vector) in Axis::ALL.into_iter().zip([&mut self.right, &mut self.up, &mut self.look]) {
                if axes.is_some() || axis != turn.axis() {
                    *vector = precision.round(rotation * *vector);
                }
            }
        }
    }

    pub fn advance(&mut self, distance: f64) {
        self.position = self.position + self.look * distance;
    }

    /// Undoes the drift of rounding.
    pub fn orthonormalize(&mut self) {
        let [.., repaired] = self.repair_stages();
        *self = repaired;
    }

    /// The craft as it is, and after each step of re-orthonormalising.
    /// The cross products are right-handed; Direct3D's swap their operands.
    pub fn repair_stages(&self) -> [Self; 4] {
        let look = self.look.normalized().unwrap_or(-Vec3::Z);
        let right = look.cross(self.up).normalized().unwrap_or_else(|| look.any_perpendicular());
        let up = right.cross(look);
        [*self, Self { look, ..*self }, Self { look, right, ..*self }, Self { look, right, up, ..*self }]
    }

    /// How far the basis `B` is from orthonormal: the largest entry of `BᵀB − I`.
    pub fn drift(&self) -> f64 {
        let basis = self.to_matrix().linear;
        (basis.transposed() * basis - Mat3::IDENTITY).largest()
    }

    /// Whether drift has gone so far that the craft is about to fold flat or outgrow the screen.
    pub fn is_wrecked(&self) -> bool {
        self.drift() > 3.0 || self.to_matrix().linear.determinant() < 0.1
    }

    /// The rotation that the craft would have without its drift.
    pub fn rotation(&self) -> Quat {
        let [.., repaired] = self.repair_stages();
        Quat::from_matrix(&repaired.to_matrix().linear)
    }

    /// Right, up and look.
    pub fn vectors(&self) -> [Vec3; 3] {
        [self.right, self.up, self.look]
    }

    pub fn map_vectors(&self, change: impl Fn(usize, Vec3) -> Vec3) -> Self {
        Self { right: change(0, self.right), up: change(1, self.up), look: change(2, self.look), ..*self }
    }

    /// The vectors are the matrix: right, up, back and position.
    pub fn to_matrix(&self) -> Affine {
        Affine::from_columns([self.right, self.up, -self.look, self.position])
    }

    pub fn from_matrix(matrix: &Affine) -> Self {
        let [right, up, back, position] = matrix.columns();
        Self { position, right, up, look: -back }
    }
}
