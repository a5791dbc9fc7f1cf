//! `diff` on meshes, skins and clips.

use bevy::math::{Mat4, Quat, Vec3};
use fastrand::Rng;
use serde_json::{Value, json};
use transform_lab::{diagnose::diff, math::Convention, ui::FileRequest, ui::Tab};

use super::builder::*;
use crate::{harness::Window, support::*};

/// Each difference as its kind and its message.
fn differences(a: &Gltf, b: &Gltf) -> Vec<String> {
    let found = diff(a.open().scene(), b.open().scene(), Convention::Gltf);
    found.into_iter().map(|difference| format!("{}: {}", difference.kind.name(), difference.message)).collect()
}

#[track_caller]
fn assert_only(a: &Gltf, b: &Gltf, words: &[&str]) {
    let found = differences(a, b);
    assert_eq!(found.len(), 1, "{found:?}");
    assert_mentions(&found[0], words);
}

#[track_caller]
fn assert_same(a: &Gltf, b: &Gltf) {
    assert_eq!([differences(a, b), differences(b, a)].concat(), Vec::<String>::new());
}

/// The arm, whose hand has these keys.
fn with_keys(path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Gltf {
    let mut file = arm();
    file.json["animations"] = json!([]);
    file.clip("Wave", (2, path), interpolation, times, values);
    file
}

/// Two seconds of a rotation, baked at a rate.
fn baked(rate: u8, rotation: impl Fn(f32) -> Quat) -> Gltf {
    let times: Vec<f32> = (0..=2 * rate).map(|frame| f32::from(frame) / f32::from(rate)).collect();
    with_keys("rotation", "LINEAR", &times, &Vec::from_iter(times.iter().flat_map(|&time| rotation(time).to_array())))
}

fn wave(seconds: f32) -> Quat {
    Quat::from_rotation_z(seconds * 45_f32.to_radians())
}

fn with_binds(mut file: Gltf, binds: [Mat4; 2]) -> Gltf {
    let binds = file.floats(16, binds.map(|bind| bind.to_cols_array()).as_flattened());
    file.json["skins"][0]["inverseBindMatrices"] = binds.into();
    file
}

fn with_attribute(mut file: Gltf, name: &str, width: usize, numbers: &[f32]) -> Gltf {
    file.json["meshes"][0]["primitives"][0]["attributes"][name] = file.floats(width, numbers).into();
    file
}

#[test]
fn how_the_keys_are_stored_makes_no_difference() {
    assert_same(&arm(), &baked(30, wave));
    assert_same(&arm(), &baked(24, |time| if time > 0.7 { -wave(time) } else { wave(time) }));
    let rounded = |time| Quat::from_array(wave(time).to_array().map(|number| (number * 2047.0).round() / 2047.0));
    assert_same(&arm(), &baked(30, rounded));
    assert_same(&arm(), &baked(24, |time| wave(0.0).lerp(wave(2.0), time / 2.0)));
    // Blender leaves out a last frame that is not whole.
    let ending_at = |end: f32| {
        with_keys("rotation", "LINEAR", &[0.0, end], [0.0, end].map(|time| wave(time).to_array()).as_flattened())
    };
    assert_same(&ending_at(2.025), &baked(30, wave));
    let standing_at = |y: f32| with_keys("translation", "LINEAR", &[0.0], &[0.0, y, 0.0]);
    assert_same(&standing_at(32.015), &standing_at(32.0));
    assert_only(&standing_at(1000.5), &standing_at(1000.0), &["0.5 m away"]);
}

#[test]
fn a_lively_clip_is_the_same_at_another_rate_but_not_with_one_key_off() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..10 {
        let [swing, pace] = [0.2 + rng.f32(), 3.0 + 9.0 * rng.f32()];
        let lively = |time: f32| Quat::from_rotation_x(swing * (pace * time).sin()) * wave(time);
        let between_frames = |time: f32| {
            let frame = (time * 24.0).floor();
            lively(frame / 24.0).slerp(lively((frame + 1.0) / 24.0), time * 24.0 - frame)
        };
        assert_same(&baked(24, lively), &baked(30, lively));
        assert_same(&baked(24, lively), &baked(30, between_frames));

        let frame = f32::from(rng.u8(1..48));
        let off = |degrees: f32| {
            move |time: f32| {
                lively(time)
                    * Quat::from_rotation_y(if (time * 24.0).round() == frame { degrees.to_radians() } else { 0.0 })
            }
        };
        let seconds = (f64::from(frame) / 24.0 * 1e3).round() / 1e3;
        assert_only(
            &baked(24, lively),
            &baked(24, off(2.0)),
            &["clip: In “Wave”, Hand", &format!("at {seconds} s"), "by 2°"],
        );
        assert_only(&baked(30, lively), &baked(24, off(40.0)), &["clip: In “Wave”, Hand"]);
    }
}

#[test]
fn the_same_keys_with_another_curve_between_them_differ() {
    let linear = with_keys("translation", "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 0.0, 4.0, 0.0]);
    let step = with_keys("translation", "STEP", &[0.0, 1.0], &[0.0, 0.0, 0.0, 0.0, 4.0, 0.0]);
    let mut eased = [0.0; 18];
    eased[13] = 4.0;
    assert_only(&linear, &step, &["at 0.75 s", "3 m away"]);
    assert_only(&linear, &with_keys("translation", "CUBICSPLINE", &[0.0, 1.0], &eased), &["0.375 m away"]);
}

#[test]
fn a_clip_that_is_renamed_delayed_cut_or_gone_is_called_so() {
    let turn = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, HALF, HALF];
    let mut renamed = arm();
    renamed.json["animations"][0]["name"] = "Armature|Wave".into();
    assert_only(&arm(), &renamed, &["calls the clip “Wave” “Armature|Wave”"]);
    assert_only(&arm(), &with_keys("rotation", "LINEAR", &[0.5, 2.5], &turn), &["alike", "0.5 s in the second"]);
    assert_only(&arm(), &with_keys("rotation", "LINEAR", &[0.0, 1.0], &turn), &["ends at 2 s", "45°"]);
    let mut more = arm();
    more.clip("Grow", (1, "scale"), "STEP", &[0.0], &[2.0; 3]);
    assert_only(&more, &arm(), &["Only the first file has the clip “Grow”"]);
}

#[test]
fn a_bind_matrix_is_named_with_how_far_it_moves_the_skin() {
    let inverted = with_binds(arm(), [Mat4::IDENTITY, Mat4::from_translation(Vec3::Y)]);
    assert_only(&arm(), &inverted, &["skin: The inverse bind matrix of Hand", "up to 2 m"]);
    let all_moved = with_binds(arm(), [0.0, -1.0].map(|y| Mat4::from_translation(Vec3::new(0.5, y, 0.0))));
    assert_only(&arm(), &all_moved, &["2 joints differ: Shoulder, Hand", "0.5 m"]);
}

#[test]
fn weights_are_compared_by_place_and_not_by_order() {
    let reversed = with_attribute(arm(), "POSITION", 3, &[0.0, 2.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let with_share = |share: f32| {
        let weights = [[0.0, 1.0, 0.0, 0.0], [1.0 - share, share, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0]];
        with_attribute(reversed.clone(), "WEIGHTS_0", 4, weights.as_flattened())
    };
    assert_same(&arm(), &with_share(0.502));
    assert_only(&arm(), &with_share(0.75), &["skin: One vertex has other weights", "from 0.5 to 0.25, for Shoulder"]);
}

#[test]
fn one_of_two_vertices_in_the_same_place_can_differ() {
    let pinched = with_attribute(arm(), "POSITION", 3, &[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0, 0.0]);
    let with_weight = |weight: f32| {
        let weights = [[1.0, 0.0, 0.0, 0.0], [weight, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0]];
        with_attribute(pinched.clone(), "WEIGHTS_0", 4, weights.as_flattened())
    };
    assert_only(&with_weight(1.0), &with_weight(0.5), &["One vertex", "from 1 to 0.5"]);
    assert_only(&with_weight(f32::NAN), &with_weight(1.0), &["One vertex", "from NaN to 1"]);
}

#[test]
fn vertices_in_another_space_that_the_binds_make_up_for_are_the_same() {
    let packed = with_attribute(arm(), "POSITION", 3, &TRIANGLE.map(|number| number / 2.0 - 1.0));
    let unpacking = Mat4::from_scale(Vec3::splat(2.0)) * Mat4::from_translation(Vec3::ONE);
    assert_same(&arm(), &with_binds(packed, [unpacking, Mat4::from_translation(-Vec3::Y) * unpacking]));
}

#[test]
fn another_rest_pose_or_other_bone_axes_are_only_differences_of_pose() {
    let mut posed = arm();
    posed.json["nodes"][1]["rotation"] = json!([0.6, 0.0, 0.0, 0.8]);
    assert_only(&arm(), &posed, &["pose: "]);

    let axes = Quat::from_rotation_x(1.0);
    let mut turned = baked(30, |time| wave(time) * axes);
    turned.json["nodes"][2]["rotation"] = json!(axes.to_array());
    let hand = Mat4::from_rotation_translation(axes, Vec3::Y);
    assert_only(&arm(), &with_binds(turned, [Mat4::IDENTITY, hand.inverse()]), &["pose: "]);
}

#[test]
fn a_mesh_differs_in_its_bounds_unless_its_node_makes_up_for_it() {
    let mut doubled = with_attribute(sword(), "POSITION", 3, &TRIANGLE.map(|number| number * 2.0));
    assert_only(&sword(), &doubled, &["mesh: ", "2 × 4 × 0 m in the first", "4 × 8 × 0 m in the second"]);
    doubled.json["nodes"][0]["scale"] = json!([1, 1, 1]);
    assert_only(&sword(), &doubled, &["pose: "]);

    let mut handed_down = with_attribute(sword(), "POSITION", 3, &TRIANGLE.map(|number| number * 2.0));
    handed_down.push("nodes", json!({"mesh": 0, "scale": [0.5, 0.5, 0.5]}));
    handed_down.json["nodes"][0]["children"] = json!([1, 2]);
    handed_down.json["nodes"][0].as_object_mut().unwrap().remove("mesh");
    assert_only(&sword(), &handed_down, &["added: "]);
}

#[test]
fn what_could_not_be_read_is_not_called_the_same() {
    let folder = Folder::new();
    folder.write("whole.glb", arm().glb());
    folder.write("lost.gltf", arm().with_uri(Some("lost.bin")));
    let report: Value = serde_json::from_str(&folder.run(&["diff", "whole.glb", "lost.gltf", "--json"])).unwrap();
    assert_eq!(report["not_examined"], json!(["meshes", "skins", "clips"]));
}

#[test]
fn a_click_on_a_difference_in_a_clip_goes_to_its_node_and_time() {
    let folder = Folder::new();
    let other = baked(24, |time| if time == 0.5 { Quat::IDENTITY } else { wave(time) });
    let mut window = Window::new(arm().open(), Tab::Debug);
    window.lab_mut().file_request = Some(FileRequest::Compare(folder.write("other.glb", other.glb())));
    window.frames(4);
    window.click("Other clip");
    assert_eq!((window.number("Clip time"), window.lab().document.selected()), (0.5, Some(2)));
}
