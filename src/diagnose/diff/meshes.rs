//! The bounds of the meshes that paired nodes wear, and their skins.
//!
//! An exporter may move a mesh's vertices to another space and make up for it in the node or in the bind matrices, as
//! applying a scale and quantising both do. So a mesh differs only if no such space makes its bounds agree.

use std::{collections::HashSet, ptr};

use super::{
    contents::wearer,
    difference::{Difference, DifferenceKind},
    matching::{Matching, Pair},
    paired::{Paired, in_metres},
    skins::Skins,
};
use crate::{
    math::{Affine, Vec3},
    scene::{
        Scene,
        asset::{Bounds, Mesh},
    },
    text::number,
    tr,
};

/// Compression moves a vertex by less than this share of the mesh's size.
pub const VERTEX_ROUNDING: f64 = 1e-3;

/// A node's mesh, with bounds that are known.
#[derive(Clone, Copy)]
pub struct Worn<'a> {
    pub mesh: &'a Mesh,
    pub bounds: Bounds,
    skin: Option<usize>,
}

impl<'a> Worn<'a> {
    fn of(scene: &'a Scene, index: usize) -> Option<Self> {
        let link = scene.node(index).link.as_deref()?;
        let mesh = link.mesh()?;
        Some(Self { mesh, bounds: mesh.bounds?, skin: link.found_part()?.skin })
    }

    fn bounds_in(&self, space: &Affine) -> Bounds {
        let keeps_boxes = space.linear.columns().iter().all(|axis| axis.largest() == axis.length());
        if keeps_boxes || self.mesh.primitives.is_empty() {
            return self.bounds.moved(space);
        }
        let positions = self.mesh.primitives.iter().flat_map(|primitive| &primitive.positions);
        Bounds::grown(None, positions.map(|position| space.point(position.map(f64::from).into())))
            .unwrap_or(self.bounds)
    }
}

pub fn differences(paired: &Paired) -> Vec<Difference> {
    let mut found: Vec<Difference> = Vec::new();
    // A level wears one mesh on many nodes.
    let mut compared = HashSet::new();
    for nodes in paired.matching.pairs() {
        let Matching { of_a, of_b, .. } = paired.matching;
        let pair = Pair { a: wearer(paired.a, nodes.a, of_a), b: wearer(paired.b, nodes.b, of_b) };
        // Two children that have no partners may have nothing to do with each other.
        if pair.a != nodes.a && pair.b != nodes.b {
            continue;
        }
        let (Some(a), Some(b)) = (Worn::of(paired.a, pair.a), Worn::of(paired.b, pair.b)) else { continue };
        if ptr::eq(a.mesh, b.mesh) && a.skin == b.skin && paired.undoing == Affine::IDENTITY {
            continue;
        }
        if !compared.insert([a, b].map(|worn| (ptr::from_ref(worn.mesh), worn.skin))) {
            continue;
        }
        for difference in compare(paired, pair, a, b) {
            // The meshes of one character share their joints, and so the fault of a joint.
            let is_repeat = |known: &Difference| known.kind == DifferenceKind::Skin && known.a == difference.a;
            if difference.a == Some(pair.a) || !found.iter().any(is_repeat) {
                found.push(difference);
            }
        }
    }
    found
}

fn compare(paired: &Paired, pair: Pair, a: Worn, b: Worn) -> Vec<Difference> {
    let skins = Skins::of(paired, pair, [a, b]);
    // A skin that only one file has is a difference already, and leaves no space to compare the meshes in.
    if skins.is_none() && (paired.a.node(pair.a).is_skinned() || paired.b.node(pair.b).is_skinned()) {
        return Vec::new();
    }
    // Each of these may take the second mesh's vertices to the first's space.
    let mut spaces = vec![paired.undoing];
    let mut world_from_mesh = paired.world_a[pair.a];
    if let Some(skins) = &skins {
        spaces.extend(skins.spaces());
        spaces.sort_by_cached_key(|space| skins.count_differing(space));
        world_from_mesh = skins.world_from_mesh();
    } else if let Some(mesh_from_world) = world_from_mesh.inverse() {
        spaces.extend(paired.world_changes.iter().map(|&change| mesh_from_world * change * paired.world_b[pair.b]));
    }

    let allowed = VERTEX_ROUNDING * a.bounds.size().largest() + 1e-6 * a.bounds.centre().largest();
    let agrees = |space: &&Affine| {
        let other = b.bounds_in(space);
        (other.low - a.bounds.low).largest().max((other.high - a.bounds.high).largest()) <= allowed
    };
    let fitting = spaces.iter().find(agrees);
    let space = fitting.unwrap_or(&spaces[0]);
    let mut found = Vec::new();
    if fitting.is_none() {
        let message = describe(paired, [a.bounds, b.bounds_in(space)], &world_from_mesh, allowed);
        found.push(Difference::new(DifferenceKind::Mesh, Some(pair.a), Some(pair.b), message));
    }
    if let Some(skins) = &skins {
        found.extend(skins.bind_difference(space));
        found.extend(skins.weight_difference(space));
    }
    found
}

/// Lengths are along the mesh's own axes, at the scale that it has in the world.
fn describe(paired: &Paired, [a, b]: [Bounds; 2], world_from_mesh: &Affine, allowed: f64) -> String {
    let scale = world_from_mesh.linear.column_lengths();
    let mut sentences = Vec::new();
    if (a.size() - b.size()).largest() > allowed {
        let [first, second] =
            [a, b].map(|bounds| dimensions(paired.convention.export().direction(bounds.size().times(scale))));
        sentences.push(tr!("diff-mesh-size", first = first, second = second));
    }
    let shift = b.centre() - a.centre();
    if shift.largest() > allowed / 2.0 {
        sentences.push(tr!("diff-mesh-centre", distance = in_metres(world_from_mesh.direction(shift).length())));
    }
    sentences.join(" ")
}

fn dimensions(size: Vec3) -> String {
    let length =
        |length: f64| if length > 1e-6 * size.largest() { number::significant(length, 4) } else { "0".to_owned() };
    tr!("size-metres", length = size.abs().to_array().map(length).join(" × "))
}
