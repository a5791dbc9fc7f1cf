//! Choosing each node's new space.

use std::collections::HashSet;

use super::clips::{self, Motion};
use crate::{
    formats::gltf::{
        outline::Outline,
        write::{
            json::{list, wholes},
            rewriting::Rewriting,
        },
    },
    math::{Affine, Mat3, Quat, Vec3},
    scene::{Local, Parts, Rotation},
};

/// An exporter's rounding. A change that is smaller than this is not worth rewriting a mesh for.
const NOISE: f64 = 1e-5;
/// A scale is even if its factors differ by less than this share.
const EVEN: f64 = 1e-4;

#[derive(Clone, Copy)]
pub struct Space {
    /// The parent's `C`. Only a root that is dissolved gives it a translation.
    pub above: Affine,
    /// The node's own `C`.
    pub own: Mat3,
    pub old_world: Affine,
    pub new_local: Local,
}

impl Space {
    pub fn changes_nothing(&self) -> bool {
        self.above == Affine::IDENTITY && self.own == Mat3::IDENTITY
    }
}

pub struct Plan {
    /// A node outside the scene has none.
    pub spaces: Vec<Option<Space>>,
    pub is_dissolved: Vec<bool>,
    pub roots: Vec<usize>,
    /// The roots whose rotation has to stay.
    pub still_turned: Vec<usize>,
}

/// A turn and one scale for all axes.
#[derive(Clone, Copy)]
pub struct Similarity {
    pub turn: Quat,
    pub size: f64,
}

impl Similarity {
    pub fn of(matrix: &Mat3) -> Option<Self> {
        if !matrix.keeps_angles() || matrix.unit_determinant() < 0.5 {
            return None;
        }
        Some(Self { turn: Affine::from(*matrix).decompose().rotation, size: matrix.column_lengths().x })
    }

    /// What is nearly no turn, or nearly no scale, becomes exactly that.
    pub fn to_matrix(self) -> Mat3 {
        let turn = if self.turn.vector().length() < NOISE { Mat3::IDENTITY } else { self.turn.to_matrix() };
        turn * if (self.size - 1.0).abs() < NOISE { 1.0 } else { self.size }
    }
}

/// The same stretch along axes that are turned, if those are still the axes that it stretches along.
pub fn turned_scale(turn: Quat, scale: Vec3) -> Option<Vec3> {
    let stretch = turn.to_matrix() * Mat3::from_scale(scale) * turn.inverse().to_matrix();
    let diagonal = Vec3::new(stretch.x.x, stretch.y.y, stretch.z.z);
    if (stretch - Mat3::from_scale(diagonal)).largest() <= EVEN * scale.largest() { Some(diagonal) } else { None }
}

/// What is known about a node before its space is chosen.
struct Subject<'a> {
    local: Local,
    above: Affine,
    motion: &'a Motion,
    /// Whether its rotation should go: that of a root, and that of a skinned mesh, which ignores it.
    sheds_rotation: bool,
    /// Whether only its own mesh lies in its space.
    is_bare_leaf: bool,
}

pub fn plan(file: &mut Rewriting, outline: &Outline, roots: &[usize], added: &[usize]) -> Result<Plan, String> {
    let motions = clips::motions(file, outline.nodes.len())?;
    let joints: HashSet<usize> = list(&file.json, "skins").iter().flat_map(|skin| wholes(skin, "joints")).collect();
    let count = outline.nodes.len();
    let mut plan = Plan {
        spaces: vec![None; count],
        is_dissolved: vec![false; count],
        roots: Vec::new(),
        still_turned: Vec::new(),
    };
    // Each node waits with its parent's change of space and old world matrix, and whether it is to be a root.
    let mut waiting: Vec<_> =
        roots.iter().rev().map(|&root| (root, Affine::IDENTITY, Affine::IDENTITY, true)).collect();
    while let Some((node, above, parent_world, is_root)) = waiting.pop() {
        let entry = &file.json["nodes"][node];
        let children = &outline.nodes[node].children;
        let local = outline.nodes[node].local()?;
        let old_world = parent_world * local.to_matrix();
        if is_root && added.contains(&node) && !children.is_empty() && Similarity::of(&old_world.linear).is_some() {
            plan.is_dissolved[node] = true;
            waiting.extend(children.iter().rev().map(|&child| (child, old_world, old_world, true)));
            continue;
        }
        // Cameras, lights and instances point along their node's axes.
        let needs_axes =
            entry.get("camera").is_some() || AIMED.iter().any(|name| entry["extensions"].get(name).is_some());
        let is_skinned = entry.get("skin").is_some() && entry.get("mesh").is_some();
        let is_bare_leaf = children.is_empty() && !joints.contains(&node) && !needs_axes;
        let motion = &motions[node];
        let subject =
            Subject { local, above, motion, sheds_rotation: (is_root || is_skinned) && !needs_axes, is_bare_leaf };
        let own = subject.own_change();
        let mut new_local = subject.new_local(&own);
        if is_skinned && is_bare_leaf && !motion.is_turned_or_scaled() {
            new_local = Local::default();
        }
        if is_root {
            plan.roots.push(node);
            if !needs_axes && new_local.rotation().vector().length() > EVEN {
                plan.still_turned.push(node);
            }
        }
        plan.spaces[node] = Some(Space { above, own, old_world, new_local });
        waiting.extend(children.iter().rev().map(|&child| (child, own.into(), old_world, false)));
    }
    Ok(plan)
}

const AIMED: [&str; 3] = ["KHR_lights_punctual", "EXT_mesh_gpu_instancing", "KHR_audio_emitter"];

impl Subject<'_> {
    fn own_change(&self) -> Mat3 {
        let parts = self.local.to_parts();
        let inherited = Similarity::of(&self.above.linear).unwrap_or(Similarity { turn: Quat::IDENTITY, size: 1.0 });
        let sizes = parts.scale.abs();
        let is_even = sizes.x > 0.0 && (sizes - Vec3::splat(sizes.x)).largest() <= EVEN * sizes.x;
        let size = inherited.size * if is_even { sizes.x } else { 1.0 };
        let unturned = Similarity { turn: Quat::IDENTITY, size };
        if !self.sheds_rotation {
            return unturned.to_matrix();
        }
        let linear = self.above.linear * self.local.to_matrix().linear;
        if !self.motion.is_turned_or_scaled() && linear.unit_determinant().abs() > 0.5 {
            // A mirror stays on the node, since taking it into the mesh would turn the triangles inside out.
            let signs = Affine::from(linear).decompose().scale.map(f64::signum);
            let whole = Mat3::from_scale(signs) * linear;
            match Similarity::of(&whole) {
                Some(similarity) => return similarity.to_matrix(),
                None if self.is_bare_leaf && Affine::from(whole).decompose().rotation.vector().length() > NOISE => {
                    return whole;
                }
                None => {}
            }
        }
        let turn = inherited.turn * parts.rotation.to_quat();
        let mut scales = self.motion.scales.iter().chain([&parts.scale]);
        if scales.all(|&scale| turned_scale(turn, scale).is_some()) {
            Similarity { turn, size }.to_matrix()
        } else {
            unturned.to_matrix()
        }
    }

    /// `C_parent · local · C⁻¹`.
    fn new_local(&self, own: &Mat3) -> Local {
        let position = self.above.point(self.local.position());
        // A clip replaces one part at a time, so the parts must change as its keys do.
        if let (Some(above), Some(own)) = (Similarity::of(&self.above.linear), Similarity::of(own))
            && (self.motion.is_turned_or_scaled() || (matches!(self.local, Local::Parts(_)) && !self.sheds_rotation))
            && let parts = self.local.to_parts()
            && let Some(scale) = turned_scale(own.turn, parts.scale)
        {
            let rotation = above.turn * parts.rotation.to_quat() * own.turn.inverse();
            return tidied(position, rotation, scale * (above.size / own.size));
        }
        let linear = self.above.linear * self.local.to_matrix().linear * own.inverse().unwrap_or(Mat3::IDENTITY);
        let matrix = Affine { linear, translation: position };
        if linear.shear() > EVEN {
            return Local::Matrix(matrix);
        }
        let found = matrix.decompose();
        tidied(position, found.rotation, found.scale)
    }
}

fn tidied(position: Vec3, rotation: Quat, scale: Vec3) -> Local {
    let rotation = if rotation.vector().length() < NOISE { Quat::IDENTITY } else { rotation.unit() };
    let scale = scale.map(|factor| if (factor.abs() - 1.0).abs() < NOISE { factor.signum() } else { factor });
    Parts { position, rotation: Rotation::Quaternion(rotation), scale }.into()
}
