//! The reason that is given for a mistake that does not show. Each claim is checked with glam.

use std::{collections::HashSet, mem};

use bevy::math::{DMat3, DMat4, DVec3};
use fastrand::Rng;
use transform_lab::{
    diagnose::{Hidden, Mistake, Verdict},
    document::Example,
    engine::Headless,
    math::Vec3,
    scene::{Local, Parts, Rotation, Scene},
};

use crate::support::*;

/// One node, as glam sees it.
struct Facts {
    is_matrix: bool,
    position: DVec3,
    angles: usize,
    turn: DMat3,
    scale: DVec3,
    local: DMat4,
    parent: DMat4,
    parent_scale: DVec3,
}

fn facts_of(scene: &Scene) -> Vec<Facts> {
    let mut all: Vec<Facts> = Vec::new();
    for (index, node) in scene.nodes().iter().enumerate() {
        let Parts { position, rotation, scale } = node.local.to_parts();
        let parent = scene.parent(index).map(|parent| &all[parent]);
        all.push(Facts {
            is_matrix: matches!(node.local, Local::Matrix(_)),
            position: position.to_array().into(),
            angles: match rotation {
                Rotation::Euler(euler) => euler.degrees.into_iter().filter(|&degrees| degrees != 0.0).count(),
                _ => 0,
            },
            turn: DMat3::from_quat(bevy::math::DQuat::from_array(rotation.to_quat().to_array())),
            scale: scale.to_array().into(),
            local: DMat4::from_cols_array(&node.local.to_matrix().to_array()),
            parent: parent.map_or(DMat4::IDENTITY, |parent| parent.parent * parent.local),
            parent_scale: parent.map_or(DVec3::ONE, |parent| parent.parent_scale * parent.scale),
        });
    }
    all
}

impl Facts {
    /// Whether it is the kind of node that the message for `NothingToActOn` says there is none of.
    fn has_what_it_takes(&self, mistake: Mistake) -> bool {
        let is_turned = !self.turn.abs_diff_eq(DMat3::IDENTITY, 1e-9);
        let is_uneven = |scale: DVec3| scale.max_element() - scale.min_element() > 1e-9 * scale.abs().max_element();
        let has_transform = |matrix: DMat4| !matrix.abs_diff_eq(DMat4::IDENTITY, 1e-10);
        match mistake {
            Mistake::TrsOrder => {
                let moves_and_more = self.position != DVec3::ZERO && (is_turned || self.scale != DVec3::ONE);
                !self.is_matrix && (moves_and_more || (is_turned && is_uneven(self.scale)))
            }
            Mistake::EulerOrder => self.angles >= 2,
            Mistake::Radians => self.angles >= 1,
            Mistake::Transposed => is_turned,
            Mistake::ParentOrder => has_transform(self.local) && has_transform(self.parent),
            Mistake::MissingParent => has_transform(self.parent),
            _ => is_turned && is_uneven(self.parent_scale),
        }
    }

    /// What the message for `SameEitherWay` says of it, where that is more than that nothing changes.
    fn is_harmless(&self, mistake: Mistake) -> bool {
        let mixes_alike = |scale: DVec3| {
            let is_alike = |i: usize, j: usize| self.turn.col(i)[j].abs() < 1e-7 || (scale[i] - scale[j]).abs() < 1e-7;
            (0..3).all(|i| (0..3).all(|j| is_alike(i, j)))
        };
        match mistake {
            Mistake::TrsOrder => {
                mixes_alike(self.scale) && (self.scale * (self.turn * self.position)).abs_diff_eq(self.position, 1e-7)
            }
            Mistake::Transposed if self.is_matrix => {
                DMat3::from_mat4(self.local).abs_diff_eq(DMat3::from_mat4(self.local).transpose(), 1e-7)
            }
            Mistake::Transposed => self.turn.abs_diff_eq(self.turn.transpose(), 1e-7),
            Mistake::ParentOrder => (self.parent * self.local).abs_diff_eq(self.local * self.parent, 1e-7),
            Mistake::LossyScale => mixes_alike(self.parent_scale),
            _ => mistake != Mistake::MissingParent,
        }
    }
}

/// Mostly nothing, and otherwise the kinds of numbers behind which mistakes hide.
fn plain_local(rng: &mut Rng) -> Local {
    let mut pick = |usual: f64, others: &[f64]| {
        [(); 3].map(|()| if rng.u8(..4) == 0 { others[rng.usize(..others.len())] } else { usual })
    };
    let position = pick(0.0, &[1.0, -2.0]);
    let degrees = pick(0.0, &[30.0, 90.0, 180.0, 180.0, 360.0, 1e-6]);
    let scale = pick(1.0, &[2.0, 2.0, -1.0, 0.0, 0.5]);
    match rng.u8(..40) {
        0 => sheared(),
        1..5 => Local::Matrix(trs(position, degrees, scale).to_matrix()),
        _ => trs(position, degrees, scale),
    }
}

#[test]
fn every_reason_is_true_of_the_scene_that_it_is_given_for() {
    let rng = &mut Rng::with_seed(1);
    let mut engine = Headless::default();
    let mut seen = HashSet::new();
    for _ in 0..800 {
        let count = rng.u32(1..4);
        let scene = random_scene(rng, count, plain_local);
        let facts = facts_of(&scene);
        for mistake in Mistake::IN_PIPELINE {
            let comparison = engine.compare(&scene, Some(mistake));
            assert_eq!(comparison.hidden.is_none(), matches!(comparison.verdict, Verdict::Differs(_)));
            let Some(hidden) = comparison.hidden else { continue };
            let right = |index: usize| facts[index].parent * facts[index].local;
            let change = |index: usize| {
                let gaps = (DMat4::from_cols_array(&comparison.by_hand[index].to_array()) - right(index)).abs();
                gaps.to_cols_array().into_iter().fold(0.0, f64::max)
            };
            let is_true = match hidden {
                Hidden::NothingToActOn => !facts.iter().any(|node| node.has_what_it_takes(mistake)),
                Hidden::SameEitherWay(index) => {
                    facts[index].has_what_it_takes(mistake) && facts[index].is_harmless(mistake)
                }
                Hidden::Flattened(index) => right(index).determinant().abs() < 1e-9,
                // Bevy may round a raw matrix by more, as it takes it apart.
                Hidden::WithinRounding(index) => change(index) < 1e-3,
                Hidden::DropsShear(index) => facts[index].is_matrix && change(index) > 1e-3,
                Hidden::OutOfRange(_) | Hidden::SameMistake => false,
            };
            let words = hidden.describe(mistake, &scene);
            let is_unchanged = (0..scene.len()).all(|index| change(index) < 1e-9);
            assert!(is_true && !words.contains("mistake-"), "{mistake:?}: {words}\n{:?}", scene.nodes());
            assert!(is_unchanged || !words.contains("changes nothing"), "{mistake:?}: {words}");
            seen.insert(mem::discriminant(&hidden));
        }
    }
    assert!(seen.len() >= 4, "the scenes no longer lead to each kind of reason");
}

fn reason(scene: &Scene, mistake: Mistake) -> String {
    Headless::default().compare(scene, Some(mistake)).hidden.unwrap().describe(mistake, scene)
}

#[test]
fn a_turn_about_the_stretched_axis_is_named_as_the_reason() {
    let mut aircraft = Example::AIRCRAFT.open().scene().clone();
    let stretched = Parts { scale: Vec3::new(1.0, 1.0, 2.0), ..aircraft.node(1).local.to_parts() };
    aircraft.set_local(1, stretched.into());
    assert_mentions(&reason(&aircraft, Mistake::LossyScale), &["Propeller is turned under an uneven scale"]);
    let tall = chain([trs([0.0; 3], [0.0, 30.0, 0.0], [1.0, 2.0, 1.0])]);
    assert_mentions(&reason(&tall, Mistake::TrsOrder), &["n0 gives the same in either order"]);
}

#[test]
fn a_change_that_the_comparison_cannot_see_is_not_called_none() {
    assert_mentions(&reason(&chain([turned([0.0, 1e-6, 0.0])]), Mistake::Transposed), &["too little"]);
    let huge = chain([scaled([1e30; 3]), trs([0.0; 3], [0.0, 30.0, 0.0], [1e30; 3])]);
    assert_mentions(&reason(&huge, Mistake::Transposed), &["It changes n1", "too large"]);
}
