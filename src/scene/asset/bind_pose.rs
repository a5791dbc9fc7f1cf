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

/// How many of a skin's highest joints are tried as the one that stays in place.
const MOST_TRIED: usize = 32;
/// Files store matrices as `f32`, so two that are meant to be equal differ by up to this share of their size.
const ROUNDING: f64 = 1e-4;

/// Moves every skin's joints to their bind pose. A joint that several skins share goes by the first.
pub fn pose_as_bound(scene: &mut Scene) {
    let mut world = Vec::new();
    pipeline::run(scene, &mut world);
    let mut bound = HashMap::new();
    for wearer in 0..scene.len() {
        let mut joints = SceneJoint::all_of(scene, wearer);
        joints.sort_by_key(|joint| joint.node);
        let Some(world_from_mesh) = commonest_placement(&joints, &world) else { continue };
        for joint in joints {
            if let Some(bind) = joint.inverse_bind.inverse() {
                bound.entry(joint.node).or_insert(world_from_mesh * bind);
            }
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

/// The J · B⁻¹ that most joints have at rest. With it the body stays where it is, and only what is posed moves.
fn commonest_placement(joints: &[SceneJoint], world: &[Affine]) -> Option<Affine> {
    let matrices: Vec<Affine> = joints.iter().map(|joint| joint.matrix(world)).collect();
    let first = world[joints.first()?.node].translation;
    let size = joints.iter().map(|joint| (world[joint.node].translation - first).length()).fold(0.0, f64::max);
    let are_alike = |a: &Affine, b: &Affine| {
        let turned_apart = Affine::from(a.linear).gap(&b.linear.into());
        turned_apart <= ROUNDING * a.linear.largest() && (a.translation - b.translation).length() <= ROUNDING * size
    };
    let tried = matrices.iter().take(MOST_TRIED).filter(|matrix| matrix.inverse().is_some());
    // Of equals the last one wins, which is the highest joint.
    tried.rev().max_by_key(|tried| matrices.iter().filter(|other| are_alike(tried, other)).count()).copied()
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
