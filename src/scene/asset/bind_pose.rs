//! The bind pose: every joint where its inverse bind matrix says that it stood when the mesh was bound to it.
//!
//! There all of a skin's joints have the same J · B⁻¹, so the mesh has the shape that it was modelled in. A wrong
//! inverse bind matrix then shows as a joint that has left the body.

use std::collections::HashMap;

use super::SceneJoint;
use crate::{
    math::Affine,
    scene::{Local, Scene, pipeline},
};

/// How many of a skin's highest joints, and of its node's ancestors, are tried as what stays in place.
const MOST_TRIED: usize = 32;
/// A body that stands as it was modelled is worth moving its joints this many times as far.
const UPRIGHT_WORTH: f64 = 2.0;
/// Files store matrices as `f32`, which leaves up to this much shear in the product of a few.
const ROUNDING: f64 = 1e-4;

/// Moves every skin's joints to their bind pose. A joint that several skins share goes by the first.
pub fn pose_as_bound(scene: &mut Scene) {
    let mut world = Vec::new();
    pipeline::run(scene, &mut world);
    let mut bound = HashMap::new();
    for wearer in 0..scene.len() {
        let mut joints = SceneJoint::all_of(scene, wearer);
        joints.sort_by_key(|joint| joint.node);
        let binds = joints.iter().filter_map(|joint| Some((joint.node, joint.inverse_bind.inverse()?)));
        let binds: Vec<(usize, Affine)> = binds.collect();
        if binds.is_empty() {
            continue;
        }
        let frames = scene.lineage(wearer).take(MOST_TRIED).map(|node| world[node]).chain([Affine::IDENTITY]);
        let of_joints = joints.iter().take(MOST_TRIED).map(|joint| joint.matrix(&world));
        // The file does not say where the mesh stood, so it goes where the joints have the least way to move.
        let world_from_mesh = match (nearest(frames, &binds, &world), nearest(of_joints, &binds, &world)) {
            (Some((frame, way)), Some((_, least))) if way <= UPRIGHT_WORTH * least => frame,
            (_, Some((placement, _))) | (Some((placement, _)), None) => placement,
            (None, None) => continue,
        };
        for (node, bind) in binds {
            bound.entry(node).or_insert(world_from_mesh * bind);
        }
    }
    for index in 0..scene.len() {
        let parent = scene.parent(index).map_or(Affine::IDENTITY, |parent| world[parent]);
        if let Some(&wanted) = bound.get(&index)
            && let Some(inverse) = parent.inverse()
        {
            let local = in_form_of(&scene.node(index).local, inverse * wanted);
            if local.is_valid() {
                scene.set_local(index, local);
            }
        }
        world[index] = parent * scene.local_matrix(index);
    }
}

/// The first of the placements of a mesh that move its joints least, and how far they move in all.
fn nearest(
    placements: impl Iterator<Item = Affine>,
    binds: &[(usize, Affine)],
    world: &[Affine],
) -> Option<(Affine, f64)> {
    let way = |placement: &Affine| -> f64 {
        binds.iter().map(|(node, bind)| (placement.point(bind.translation) - world[*node].translation).length()).sum()
    };
    let usable = placements.filter(|placement| placement.inverse().is_some());
    usable.map(|placement| (placement, way(&placement))).min_by(|a, b| a.1.total_cmp(&b.1))
}

fn in_form_of(own: &Local, matrix: Affine) -> Local {
    let Local::Parts(own) = own else { return Local::Matrix(matrix) };
    if matrix.linear.shear() > ROUNDING {
        return Local::Matrix(matrix);
    }
    let mut parts = Local::Matrix(matrix).to_parts();
    parts.rotation = own.rotation.follow(parts.rotation.to_quat());
    Local::Parts(parts)
}
