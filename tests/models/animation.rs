//! Sampling channels, and what a clip may and may not touch.

use bevy::math::{
    DQuat, Vec3 as GlamVec3,
    cubic_splines::{CubicGenerator, CubicHermite},
};
use fastrand::Rng;
use serde_json::{Value, json};
use transform_lab::{
    document::{Action, Cue},
    math::{Quat, Vec3},
    scene::{Local, Parts},
};

use super::builder::*;
use crate::support::*;

fn animated(path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Gltf {
    let mut file = Gltf::new(json!([{"name": "Box", "translation": [7, 8, 9], "scale": [2, 2, 2]}]));
    file.clip("Move", (0, path), interpolation, times, values);
    file
}

fn at(file: &Gltf, seconds: f64) -> Parts {
    let mut document = file.open();
    seek(&mut document, seconds);
    document.posed().node(0).local.to_parts()
}

#[test]
fn step_and_linear_channels_hold_their_ends_and_hit_their_keys() {
    let (times, values) = ([0.1, 0.3, 1.3], [1.0, 0.0, 0.0, 2.0, 0.0, 0.0, 6.0, 0.0, 0.0]);
    for (seconds, step, linear) in
        [(0.0, 1.0, 1.0), (0.2, 1.0, 1.5), (0.3, 2.0, 2.0), (1.05, 2.0, 5.0), (9.0, 6.0, 6.0)]
    {
        for (interpolation, x) in [("STEP", step), ("LINEAR", linear)] {
            let parts = at(&animated("translation", interpolation, &times, &values), seconds);
            assert_close(parts.position, Vec3::X * x, 1e-6);
            assert_eq!(parts.scale, Vec3::splat(2.0));
        }
    }
}

#[test]
fn rotations_take_the_short_way_as_glams_slerp_does() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..30 {
        let keys = [(); 2].map(|()| random_quat(rng).to_array().map(|n| n as f32));
        let [from, to] = keys.map(|key| DQuat::from_array(key.map(f64::from)).normalize());
        let share = rng.f64();
        let got = at(&animated("rotation", "LINEAR", &[1.0, 3.0], keys.as_flattened()), 1.0 + 2.0 * share);
        assert_close(got.rotation.to_matrix(), Quat::from(from.slerp(to, share).to_array()).to_matrix(), 1e-6);
    }
}

#[test]
fn cubic_splines_match_bevys_hermite_curve() {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..30 {
        let v = [(); 6].map(|()| GlamVec3::from(random_vector(rng, 3.0).to_array().map(|n| n as f32)));
        // The file's tangents are per second, and the curve's are per segment.
        let curve = CubicHermite::new([v[1], v[4]], [v[2] * 2.5, v[3] * 2.5]).to_curve().unwrap();
        let share = rng.f32();
        let file = animated("translation", "CUBICSPLINE", &[0.5, 3.0], v.map(|v| v.to_array()).as_flattened());
        let expected = Vec3::from(curve.position(share).to_array().map(f64::from));
        assert_close(at(&file, 0.5 + 2.5 * f64::from(share)).position, expected, 1e-4);
    }
}

#[test]
fn a_cubic_rotation_is_normalised() {
    let keys = [[0.0; 4], [0.0, 0.0, 0.0, 1.0], [0.0; 4], [0.0; 4], [0.0, 0.0, 1.0, 0.0], [0.0; 4]];
    let got = at(&animated("rotation", "CUBICSPLINE", &[0.0, 1.0], keys.as_flattened()), 0.5);
    assert_close(Local::Parts(got).to_matrix().linear.x, Vec3::Y * 2.0, 1e-12);
}

#[test]
fn playing_loops_and_leaves_the_document_alone() {
    let mut document = arm().open();
    let before = document.scene().clone();
    seek(&mut document, 1.5);
    document.apply(Action::Animate(Cue::Play(true)));
    document.advance(1.5);
    assert_close(world(&document, "Hand").linear.x, Vec3::new(HALF.into(), HALF.into(), 0.0), 1e-6);
    assert!(*document.scene() == before && !document.can_undo() && !document.has_unsaved_work());
    document.apply(Action::Animate(Cue::Choose(before.models()[0].clone(), None)));
    assert!(*document.posed() == before && !document.playback().is_playing());
}

#[test]
fn editing_an_animated_node_takes_nothing_from_the_clip() {
    let mut document = arm().open();
    seek(&mut document, 2.0);
    let moved_by_handle = document.posed().node(2).local.with_position(Vec3::Y * 3.0);
    assert_eq!(document.apply(Action::SetLocal(id(&document, "Hand"), moved_by_handle)), None);
    assert_eq!(document.scene().node(2).local.rotation(), Quat::IDENTITY);
    assert_eq!(world(&document, "Hand").translation, Vec3::Y * 3.0);
    assert_eq!(document.apply(Action::SetLocal(id(&document, "Shoulder"), moved([1.0, 0.0, 0.0]))), None);
}

#[test]
fn world_and_explain_take_an_animation_and_a_time() {
    let folder = Folder::new();
    arm().write_pair(&folder, "arm");
    let report = folder.run(&["world", "arm.gltf", "--animation", "0", "--time", "2", "--json"]);
    let hand = &serde_json::from_str::<Value>(&report).unwrap()["nodes"][2];
    assert!((hand["world"][1].as_f64().unwrap() - 1.0).abs() < 1e-9 && hand["agrees"] == true);
    assert_mentions(
        &folder.run(&["explain", "arm.gltf", "Hand", "--animation", "0", "--time", "-1"]),
        &["Wave", "-1 s"],
    );
    assert_mentions(&folder.refusal(&["world", "arm.gltf", "--animation", "1"]), &["arm.gltf", "no animation 1"]);
    assert_mentions(&folder.refusal(&["world", "arm.gltf", "--time", "1"]), &["--animation"]);
    assert_mentions(&folder.refusal(&["world", "arm.gltf", "--animation", "0", "--time", "nan"]), &["seconds"]);

    std::fs::remove_file(folder.path("arm.bin")).unwrap();
    folder.run(&["world", "arm.gltf"]);
    assert_mentions(&folder.refusal(&["world", "arm.gltf", "--animation", "0"]), &["animations[0]", "arm.bin"]);
}
