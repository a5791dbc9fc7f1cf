//! Boxes, extreme points and rays: the geometry behind framing and picking.

use std::array;

use crate::math::{Affine, Axis, Vec3};

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vec3,
    pub high: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        points.into_iter().map(|point| Self { low: point, high: point }).reduce(Self::joined)
    }

    /// The box around two boxes.
    pub fn joined(self, other: Self) -> Self {
        let each =
            |pick: fn(f64, f64) -> f64, a: Vec3, b: Vec3| Vec3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z));
        Self { low: each(f64::min, self.low, other.low), high: each(f64::max, self.high, other.high) }
    }

    /// The box around this one, once a matrix has moved it.
    pub fn moved(&self, matrix: &Affine) -> Self {
        let centre = matrix.point(self.centre());
        let half = matrix.linear.map(Vec3::abs) * ((self.high - self.low) / 2.0);
        Self { low: centre - half, high: centre + half }
    }

    /// The box around an earlier one and more points. Points that are not finite are left out.
    pub fn grown(earlier: Option<Self>, points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let corners = earlier.into_iter().flat_map(|bounds| [bounds.low, bounds.high]);
        Self::around(corners.chain(points.into_iter().filter(|point| point.is_finite())))
    }

    pub fn contains(&self, point: Vec3) -> bool {
        Axis::ALL.into_iter().all(|axis| (self.low[axis]..=self.high[axis]).contains(&point[axis]))
    }

    pub fn size(&self) -> Vec3 {
        self.high - self.low
    }

    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) / 2.0
    }

    /// Bits 0, 1 and 2 of a corner's index say whether it is high in x, y and z.
    pub fn corners(&self) -> [Vec3; 8] {
        array::from_fn(|corner| {
            Vec3::from(Axis::ALL.map(|axis| if corner >> axis as usize & 1 == 1 { self.high } else { self.low }[axis]))
        })
    }

    /// False only if the ray is sure to miss the box. It needs no inverse, so a flattened box works too.
    pub fn may_meet(&self, world: &Affine, origin: Vec3, unit_direction: Vec3) -> bool {
        let half = world.linear.column_lengths().dot((self.high - self.low) / 2.0);
        (world.point(self.centre()) - origin).cross(unit_direction).length() <= half
    }
}

/// The points that reach furthest towards the faces, edges and corners of a cube. They frame like all the points.
pub fn outposts(points: impl Iterator<Item = Vec3>) -> Vec<Vec3> {
    let directions: [Vec3; 27] = array::from_fn(|n| Vec3::from([n % 3, n / 3 % 3, n / 9].map(|n| n as f64 - 1.0)));
    let mut furthest = [(f64::NEG_INFINITY, Vec3::ZERO); 27];
    for point in points {
        for (best, direction) in furthest.iter_mut().zip(&directions) {
            let reach = point.dot(*direction);
            if reach > best.0 {
                *best = (reach, point);
            }
        }
    }
    let mut outposts = Vec::new();
    for (reach, point) in furthest {
        if reach.is_finite() && !outposts.contains(&point) {
            outposts.push(point);
        }
    }
    outposts
}

/// How far along a ray it meets a triangle, from either side.
pub fn ray_meets_triangle(corners: [Vec3; 3], origin: Vec3, direction: Vec3) -> Option<f64> {
    let [a, b, c] = corners.map(|corner| corner - origin);
    let sides = [a.cross(b), b.cross(c), c.cross(a)].map(|side| side.dot(direction));
    let is_inside = sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
    let distance = a.cross(b).dot(c) / sides.iter().sum::<f64>();
    (is_inside && distance > 0.0 && distance.is_finite()).then_some(distance)
}
