//! Snapshots: another program's world matrices in Bevy's place. glam's `f32` matrices play that program.

mod causes;
mod engines;
mod reading;
mod working;

use bevy::math::{EulerRot, Mat4, Quat, Vec3};
use fastrand::Rng;
use serde_json::{Value, json};
use transform_lab::{
    diagnose::NodeFinding,
    formats::{Opened, snapshot},
};

use crate::support::signed;

#[derive(Clone, Copy)]
struct Part {
    parent: Option<usize>,
    position: Vec3,
    rotation: Quat,
    scale: Vec3,
}

impl Part {
    fn random(rng: &mut Rng, parent: Option<usize>) -> Self {
        let mut vector = |size| Vec3::from_array([(); 3].map(|()| signed(rng, size) as f32));
        let angles = vector(1.4);
        let rotation = Quat::from_euler(EulerRot::YXZ, angles.y, angles.x, angles.z);
        Self { parent, position: vector(3.0), rotation, scale: Vec3::ONE + vector(0.3) }
    }

    fn local(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }
}

/// `n0` to `n3` are a chain, and `n4` is a second child of `n1`.
fn arm(seed: u64) -> Vec<Part> {
    let mut rng = Rng::with_seed(seed);
    [None, Some(0), Some(1), Some(2), Some(1)].map(|parent| Part::random(&mut rng, parent)).into()
}

/// `step` gets a node's place, its parent's world matrix and the node.
fn worlds(parts: &[Part], step: impl Fn(usize, Mat4, &Part) -> Mat4) -> Vec<Mat4> {
    let mut worlds: Vec<Mat4> = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        worlds.push(step(place, part.parent.map_or(Mat4::IDENTITY, |parent| worlds[parent]), part));
    }
    worlds
}

fn sound(parts: &[Part]) -> Vec<Mat4> {
    worlds(parts, |_, parent, part| parent * part.local())
}

/// Only `n2` takes the wrong step.
fn wrong_at_n2(parts: &[Part], step: impl Fn(Mat4, &Part) -> Mat4) -> Vec<Mat4> {
    worlds(parts, |place, parent, part| if place == 2 { step(parent, part) } else { parent * part.local() })
}

fn stale(parts: &[Part]) -> Vec<Mat4> {
    wrong_at_n2(parts, |parent, part| parent * Part { position: Vec3::new(0.5, 0.0, -2.0), ..*part }.local())
}

fn to_json(parts: &[Part], worlds: &[Mat4]) -> Value {
    let node = |(place, part): (usize, &Part)| {
        json!({
            "id": format!("n{place}"), "name": format!("n{place}"), "parent": part.parent.map(|parent| format!("n{parent}")),
            "local": part.local().to_cols_array(), "world": worlds[place].to_cols_array(),
        })
    };
    json!({"convention": "bevy", "nodes": Vec::from_iter(parts.iter().enumerate().map(node))})
}

#[track_caller]
fn open(text: &str) -> Opened {
    snapshot::read(text).unwrap_or_else(|error| panic!("{error}"))
}

/// Each `world-differs` finding, with its node's name.
fn findings(opened: &Opened) -> Vec<(String, NodeFinding)> {
    let found = opened.reported.as_ref().unwrap().findings(&opened.scene, opened.convention);
    found.into_iter().map(|finding| (opened.scene.node(finding.node).name.clone(), finding)).collect()
}

/// The same in a few words each, such as `n2 stale`.
fn summary(opened: &Opened) -> Vec<String> {
    let words = |(name, finding): (String, NodeFinding)| {
        format!("{name} {}", finding.cause.map_or("?".to_owned(), |cause| cause.codes.join("+")))
    };
    findings(opened).into_iter().map(words).collect()
}
