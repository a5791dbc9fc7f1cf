//! Why a mistake that is built into the pipeline does not show in a scene.

use super::verdict::Agreement;
use crate::{
    diagnose::{
        findings::has_shear,
        mistake::{Mistake, with_angles_times},
    },
    math::{Affine, Mat3, Vec3},
    scene::{Local, Rotation, Scene, pipeline},
    tr,
};

/// A smaller difference than this, as a share of a number's size, is what `f64` arithmetic leaves.
const NOISE: f64 = 1e-9;

/// Each number is the index of the node that the reason is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    /// No node has what the mistake acts on.
    NothingToActOn,
    /// This one has, but its numbers give the same either way.
    SameEitherWay(usize),
    /// It changes a factor here, and a scale of about zero wipes the change out.
    Flattened(usize),
    /// It changes this node by no more than Bevy's rounding may.
    WithinRounding(usize),
    /// It changes this node, whose numbers are too large for Bevy to be compared.
    OutOfRange(usize),
    /// It drops this node's shear, as Bevy does.
    DropsShear(usize),
    /// The other side is a program that makes it too.
    SameMistake,
}

/// What a mistake does to one node's own step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    NothingToActOn,
    SameEitherWay,
    Changes,
}

impl Hidden {
    /// `mistaken` are the world matrices with the mistake made, of which none is said to differ from Bevy's.
    pub(super) fn find(mistake: Mistake, scene: &Scene, mistaken: &[Affine], agreements: &[Agreement]) -> Self {
        let mut right = Vec::new();
        pipeline::run(scene, &mut right);
        if let Some(index) = (0..scene.len()).find(|&index| !right[index].is_close_to(&mistaken[index])) {
            let is_sheared = scene.raw_matrix(index).is_some_and(|local| has_shear(&local.linear, 0.0));
            return if agreements[index] == Agreement::Overflow {
                Self::OutOfRange(index)
            } else if mistake == Mistake::LossyScale && is_sheared {
                Self::DropsShear(index)
            } else {
                Self::WithinRounding(index)
            };
        }

        let mut hidden = Self::NothingToActOn;
        let mut scales: Vec<Vec3> = Vec::new();
        for (index, node) in scene.nodes().iter().enumerate() {
            let parent = scene.parent(index).map(|parent| Parent { world: right[parent], scale: scales[parent] });
            scales.push(parent.map_or(Vec3::ONE, |parent| parent.scale).times(node.local.to_parts().scale));
            match effect(mistake, parent, &node.local) {
                Effect::Changes if is_flattened(&right[index]) => return Self::Flattened(index),
                Effect::Changes => return Self::WithinRounding(index),
                Effect::SameEitherWay if hidden == Self::NothingToActOn => hidden = Self::SameEitherWay(index),
                _ => {}
            }
        }
        hidden
    }

    pub fn describe(self, mistake: Mistake, scene: &Scene) -> String {
        let name = |index: usize| scene.node(index).label();
        let why = match self {
            Self::NothingToActOn => mistake.why_hidden(),
            Self::SameEitherWay(index) => tr!(format!("mistake-{}-harmless", mistake.code()), node = name(index)),
            Self::Flattened(index) => tr!("hidden-flattened", node = name(index)),
            Self::WithinRounding(index) => return tr!("hidden-within-rounding", node = name(index)),
            Self::OutOfRange(index) => return tr!("hidden-out-of-range", node = name(index)),
            Self::DropsShear(index) => return tr!("hidden-drops-shear", node = name(index)),
            Self::SameMistake => return tr!("hidden-same-mistake"),
        };
        tr!("break-hidden", why = why)
    }
}

#[derive(Clone, Copy)]
struct Parent {
    world: Affine,
    /// The scales from the root down, multiplied axis by axis.
    scale: Vec3,
}

fn effect(mistake: Mistake, parent: Option<Parent>, local: &Local) -> Effect {
    let parts = local.to_parts();
    let turn = parts.rotation.to_matrix();
    let is_turned = !are_same(turn, Mat3::IDENTITY);
    let turns_alike = |other: Rotation| are_same(turn, other.to_matrix());
    match (mistake, local, parent) {
        (Mistake::TrsOrder, Local::Parts(_), _) => {
            let scale = Mat3::from_scale(parts.scale);
            let moves_and_more = parts.position != Vec3::ZERO && (is_turned || parts.scale != Vec3::ONE);
            let keeps_position = is_small(scale * turn * parts.position - parts.position, parts.position);
            let applies = moves_and_more || (is_turned && !is_even(parts.scale));
            Effect::of(applies, keeps_position && are_same(turn * scale, scale * turn))
        }
        (Mistake::EulerOrder, ..) => match parts.rotation {
            Rotation::Euler(euler) => {
                let angles = euler.degrees.into_iter().filter(|&degrees| degrees != 0.0).count();
                Effect::of(angles >= 2, turns_alike(Rotation::Euler(euler.reversed())))
            }
            _ => Effect::NothingToActOn,
        },
        (Mistake::Radians, ..) => {
            let as_radians = with_angles_times(parts.rotation, 1_f64.to_degrees());
            Effect::of(as_radians != parts.rotation, turns_alike(as_radians))
        }
        (Mistake::Transposed, Local::Matrix(Affine { linear, .. }), _) => {
            Effect::of(is_turned || !are_same(*linear, linear.transposed()), are_same(*linear, linear.transposed()))
        }
        (Mistake::Transposed, ..) => Effect::of(is_turned, are_same(turn, turn.transposed())),
        (Mistake::ParentOrder, _, Some(Parent { world, .. })) => {
            let local = local.to_matrix();
            let applies = !world.is_close_to(&Affine::IDENTITY) && !local.is_close_to(&Affine::IDENTITY);
            Effect::of(applies, (world * local).is_close_to(&(local * world)))
        }
        (Mistake::MissingParent, _, Some(Parent { world, .. })) => {
            Effect::of(!world.is_close_to(&Affine::IDENTITY), false)
        }
        (Mistake::LossyScale, _, Some(Parent { scale, .. })) => {
            let stretch = Mat3::from_scale(scale);
            Effect::of(is_turned && !is_even(scale), are_same(turn * stretch, stretch * turn))
        }
        _ => Effect::NothingToActOn,
    }
}

impl Effect {
    fn of(applies: bool, is_same_either_way: bool) -> Self {
        if !applies {
            Self::NothingToActOn
        } else if is_same_either_way {
            Self::SameEitherWay
        } else {
            Self::Changes
        }
    }
}

fn are_same(a: Mat3, b: Mat3) -> bool {
    (a - b).largest() <= NOISE * a.largest()
}

fn is_small(difference: Vec3, beside: Vec3) -> bool {
    difference.largest() <= NOISE * beside.largest()
}

fn is_even(scale: Vec3) -> bool {
    is_small(scale - Vec3::splat(scale.x), scale)
}

fn is_flattened(world: &Affine) -> bool {
    let longest = world.linear.largest().max(world.translation.largest());
    world.linear.determinant().abs() <= NOISE * longest * world.linear.cofactors().largest()
}
