//! Euler angles in all twelve orders.

use std::array;

use super::{
    Axis::{self, X, Y, Z},
    Mat3, Quat, Vec3, sin_cos, tidy, wrap,
};

/// The axes of a product of three turns, from left to right: `YXZ` is `Ry·Rx·Rz`, which turns about Z first.
/// Engines name the same product differently; see [`super::Convention::order_name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EulerOrder([Axis; 3]);

impl EulerOrder {
    pub const XYZ: Self = Self([X, Y, Z]);
    pub const YXZ: Self = Self([Y, X, Z]);
    pub const ZYX: Self = Self([Z, Y, X]);
    pub const ALL: [Self; 12] = [
        Self::XYZ,
        Self([X, Z, Y]),
        Self::YXZ,
        Self([Y, Z, X]),
        Self([Z, X, Y]),
        Self::ZYX,
        Self([X, Y, X]),
        Self([X, Z, X]),
        Self([Y, X, Y]),
        Self([Y, Z, Y]),
        Self([Z, X, Z]),
        Self([Z, Y, Z]),
    ];

    pub fn axes(self) -> [Axis; 3] {
        self.0
    }

    pub fn repeats_an_axis(self) -> bool {
        self.0[0] == self.0[2]
    }

    pub fn reversed(self) -> Self {
        Self([self.0[2], self.0[1], self.0[0]])
    }

    /// The same order after the axes have been given other names.
    pub(super) fn renamed(self, rename: impl Fn(Axis) -> Axis) -> Self {
        Self(self.0.map(rename))
    }

    pub fn letters(self) -> String {
        self.0.map(Axis::letter).concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Euler {
    pub order: EulerOrder,
    /// One angle for each factor of the product, from left to right.
    pub degrees: [f64; 3],
}

impl Euler {
    pub fn zero(order: EulerOrder) -> Self {
        Self { order, degrees: [0.0; 3] }
    }

    /// From the angles about x, y and z, whatever their places in the product.
    pub fn about_axes(order: EulerOrder, degrees: Vec3) -> Self {
        Self { order, degrees: order.0.map(|axis| degrees[axis]) }
    }

    /// The three factors, from left to right.
    pub fn turns(&self) -> [(Axis, f64); 3] {
        array::from_fn(|slot| (self.order.0[slot], self.degrees[slot]))
    }

    pub fn to_matrix(&self) -> Mat3 {
        let [a, b, c] = self.turns().map(|(axis, degrees)| Mat3::from_turn(axis, degrees));
        a * b * c
    }

    pub fn to_quat(&self) -> Quat {
        let [a, b, c] = self.turns().map(|(axis, degrees)| Quat::from_axis_angle(axis.unit(), degrees));
        a * b * c
    }

    /// The same turns about the same axes, multiplied the other way round.
    pub fn reversed(&self) -> Self {
        let [a, b, c] = self.degrees;
        Self { order: self.order.reversed(), degrees: [c, b, a] }
    }

    pub fn inverse(&self) -> Self {
        self.reversed().map(|degrees| 0.0 - degrees)
    }

    pub fn map(&self, f: impl Fn(f64) -> f64) -> Self {
        Self { order: self.order, degrees: self.degrees.map(f) }
    }

    /// The usual angles: the middle one in [−90, 90], or [0, 180] where the order repeats an axis, and the
    /// others in (−180, 180]. At a pole the last is 0.
    pub fn from_quat(q: Quat, order: EulerOrder) -> Self {
        Self::extract(q, order, 0.0).map(wrap)
    }

    /// The angles of `q` that are nearest to these, so that a slider does not jump.
    pub fn follow(&self, q: Quat) -> Self {
        let beside = |found: Self| {
            let whole_turns = |slot: usize| ((self.degrees[slot] - found.degrees[slot]) / 360.0).round();
            Self { degrees: array::from_fn(|slot| found.degrees[slot] + 360.0 * whole_turns(slot)), ..found }
        };
        let distance =
            |found: &Self| (0..3).map(|slot| (found.degrees[slot] - self.degrees[slot]).powi(2)).sum::<f64>();
        let found = Self::extract(q, self.order, self.degrees[2]);
        let first = beside(found);
        let second = beside(found.twin());
        if distance(&first) <= distance(&second) { first } else { second }.map(tidy)
    }

    /// The other set of angles that gives the same rotation.
    pub fn twin(&self) -> Self {
        let [a, b, c] = self.degrees;
        let b = if self.order.repeats_an_axis() { 0.0 - b } else { 180.0 - b };
        Self { order: self.order, degrees: [a + 180.0, b, c + 180.0] }.map(wrap)
    }

    /// How far the first and last axes are from lining up: 90 at best, and 0 at gimbal lock.
    pub fn degrees_from_lock(&self) -> f64 {
        let (sin, cos) = sin_cos(self.degrees[1]);
        let (apart, along) = if self.order.repeats_an_axis() { (sin, cos) } else { (cos, sin) };
        apart.abs().atan2(along.abs()).to_degrees()
    }

    /// For `q = Ri(a)·Rj(b)·Ri(c)`, two components of `q` turn with (a + c)/2 and the other two with (a − c)/2.
    /// Reading both pairs with `atan2` stays exact beside the poles, where `asin` of a matrix entry does not.
    fn extract(mut q: Quat, order: EulerOrder, last_at_pole: f64) -> Self {
        const POLE: f64 = 1e-10;
        let [i, j, _] = order.0;
        let (k, handedness) = if j == i.next() { (j.next(), 1.0) } else { (i.next(), -1.0) };
        // A quarter turn about j lays k on i, which makes every order one that repeats an axis.
        let mut offset = 0.0;
        let mut last_sign = 1.0;
        if !order.repeats_an_axis() {
            q = q * Quat::from_parts(j.unit(), 1.0);
            offset = 90.0;
            last_sign = -handedness;
        }
        let v = q.vector();
        let cos_half_b = q.w.hypot(v[i]);
        let sin_half_b = v[j].hypot(v[k]);
        let half_sum = v[i].atan2(q.w).to_degrees();
        let half_difference = (handedness * v[k]).atan2(v[j]).to_degrees();

        // At a pole only the sum or the difference is known.
        let c = last_sign * last_at_pole;
        let [a, b, c] = if sin_half_b < POLE * cos_half_b {
            [2.0 * half_sum - c, 0.0, c]
        } else if cos_half_b < POLE * sin_half_b {
            [2.0 * half_difference + c, 180.0, c]
        } else {
            [half_sum + half_difference, 2.0 * sin_half_b.atan2(cos_half_b).to_degrees(), half_sum - half_difference]
        };
        Self { order, degrees: [a, b - offset, last_sign * c] }.map(tidy)
    }
}
