//! The weights of the vertices that two meshes have in the same places. Exporters split, merge and reorder vertices.

use std::collections::HashMap;

use super::meshes::{VERTEX_ROUNDING, Worn};
use crate::{
    math::{Affine, Vec3},
    scene::asset::Primitive,
};

/// Weights that are stored as bytes and made to add up again change by less than this.
const WEIGHT_ROUNDING: f64 = 0.02;
/// A vertex with more neighbours than this is left unjudged, so that the work stays in step with the mesh's size.
const MOST_NEIGHBOURS: usize = 256;

/// A mesh, and for each place in its skin the first scene's node for that joint.
pub struct Weighted<'a> {
    pub worn: Worn<'a>,
    pub joints: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
struct Vertex<'a> {
    primitive: &'a Primitive,
    index: usize,
    position: Vec3,
}

impl Vertex<'_> {
    fn influences(self) -> impl Iterator<Item = (usize, f64)> {
        let listed = self.primitive.influences.iter().flat_map(move |set| set[self.index]);
        listed.filter(|&(_, weight)| weight != 0.0).map(|(slot, weight)| (slot.into(), weight.into()))
    }
}

impl<'a> Weighted<'a> {
    fn vertices(&self, space: Affine) -> impl Iterator<Item = Vertex<'a>> {
        self.worn.mesh.primitives.iter().flat_map(move |primitive| {
            let place = move |position: &[f32; 3]| space.point(position.map(f64::from).into());
            primitive.positions.iter().map(place).enumerate().map(|(index, position)| Vertex {
                primitive,
                index,
                position,
            })
        })
    }

    pub fn slots_by_joint(&self) -> HashMap<usize, usize> {
        self.joints.iter().enumerate().filter_map(|(slot, &node)| Some((node?, slot))).collect()
    }

    pub fn vertices_by_slot(&self) -> Vec<Vec<Vec3>> {
        let mut held = vec![Vec::new(); self.joints.len()];
        for vertex in self.vertices(Affine::IDENTITY) {
            for (slot, _) in vertex.influences() {
                if let Some(list) = held.get_mut(slot) {
                    list.push(vertex.position);
                }
            }
        }
        held
    }

    fn weights(&self, vertex: Vertex) -> impl Iterator<Item = (Option<usize>, f64)> {
        vertex.influences().map(|(slot, weight)| (self.joints.get(slot).copied().flatten(), weight))
    }

    fn weight_of(&self, joint: Option<usize>, vertex: Vertex) -> f64 {
        self.weights(vertex).filter(|(own, _)| *own == joint).fold(0.0, |sum, (_, weight)| sum + weight)
    }
}

/// One joint's weight for one vertex, in each file.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub joint: Option<usize>,
    pub weights: [f64; 2],
}

impl Change {
    fn size(&self) -> f64 {
        match self.weights.map(f64::is_finite) {
            [true, true] => (self.weights[0] - self.weights[1]).abs(),
            [false, false] => 0.0,
            _ => f64::INFINITY,
        }
    }
}

pub struct Changes {
    /// How many vertices have other weights.
    pub count: usize,
    pub worst: Change,
}

/// `space` takes the second mesh's vertices to the first's.
pub fn changes(a: &Weighted, b: &Weighted, space: &Affine) -> Option<Changes> {
    let reach = VERTEX_ROUNDING * a.worn.bounds.size().largest();
    let vertices_a: Vec<Vertex> = a.vertices(Affine::IDENTITY).collect();
    let vertices_b: Vec<Vertex> = b.vertices(*space).collect();
    // Of several vertices in one place, only one may have changed. That shows from just one side.
    let forwards = changes_from([a, b], &vertices_a, &vertices_b, reach);
    let mut backwards = changes_from([b, a], &vertices_b, &vertices_a, reach);
    backwards.worst.weights.reverse();
    let changes = if backwards.count > forwards.count { backwards } else { forwards };
    if changes.count > 0 { Some(changes) } else { None }
}

/// The vertices of `a` whose weights none of the `others` within `reach` has.
fn changes_from([a, b]: [&Weighted; 2], vertices: &[Vertex], others: &[Vertex], reach: f64) -> Changes {
    let largest_change = |own: Vertex, other: Vertex| {
        let mut largest = Change::default();
        for (joint, _) in a.weights(own).chain(b.weights(other)) {
            let change = Change { joint, weights: [a.weight_of(joint, own), b.weight_of(joint, other)] };
            if change.size() > largest.size() {
                largest = change;
            }
        }
        largest
    };

    let mut grid = None;
    let mut changes = Changes { count: 0, worst: Change::default() };
    for (place, &own) in vertices.iter().enumerate() {
        let is_near = |other: &&Vertex| (other.position - own.position).largest() <= reach;
        // Most exports keep the order of the vertices, and then need no grid.
        let in_same_place = others.get(place).filter(is_near);
        if in_same_place.is_some_and(|&other| largest_change(own, other).size() <= WEIGHT_ROUNDING) {
            continue;
        }
        let neighbours = grid.get_or_insert_with(|| Grid::of(others, reach)).around(own.position);
        let near = neighbours.iter().map(|&index| &others[index]).filter(is_near);
        let least = near.map(|&other| largest_change(own, other)).min_by(|a, b| a.size().total_cmp(&b.size()));
        if let Some(change) = least.filter(|change| change.size() > WEIGHT_ROUNDING) {
            changes.count += 1;
            if change.size() > changes.worst.size() {
                changes.worst = change;
            }
        }
    }
    changes
}

/// Vertices sorted into cubes, so that those within `reach` of a point lie in at most eight.
struct Grid {
    reach: f64,
    cubes: HashMap<[i64; 3], Vec<usize>>,
}

impl Grid {
    fn of(vertices: &[Vertex], reach: f64) -> Self {
        let mut grid = Self { reach, cubes: HashMap::new() };
        for (index, vertex) in vertices.iter().enumerate() {
            grid.cubes.entry(grid.cube_of(vertex.position)).or_default().push(index);
        }
        grid
    }

    fn cube_of(&self, point: Vec3) -> [i64; 3] {
        point.to_array().map(|value| (value / (2.0 * self.reach)).floor() as i64)
    }

    fn around(&self, point: Vec3) -> Vec<usize> {
        let lowest = self.cube_of(point - Vec3::splat(self.reach));
        let mut found = Vec::new();
        for corner in 0..8 {
            let cube = [0, 1, 2].map(|axis| lowest[axis].wrapping_add(corner >> axis & 1));
            let inside = self.cubes.get(&cube).map_or(&[][..], Vec::as_slice);
            if found.len() + inside.len() > MOST_NEIGHBOURS {
                return Vec::new();
            }
            found.extend(inside);
        }
        found
    }
}
