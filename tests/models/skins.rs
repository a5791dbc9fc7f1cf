//! The skinning formula, the bind pose, and the tools that look into a skin.

use bevy::math::{DMat4, DQuat, DVec3};
use egui::{Key, Modifiers};
use serde_json::{Value, json};
use transform_lab::{
    document::{Action, Cue, Document, Example, Notice},
    math::{Convention, Vec3},
    scene::asset::Placed,
    ui::{Tab, view::Look},
};

use super::builder::*;
use crate::{harness::Window, support::*};

/// A file whose numbers are kept beside it, so that glam can say where its vertices belong.
pub struct RandomRig {
    pub file: Gltf,
    pub expected: Vec<DVec3>,
}

/// 300 joints, eight weights for each vertex, and two morph targets. With `has_faults`, some weights are not sound.
pub fn random_rig(seed: u64, has_faults: bool) -> RandomRig {
    const JOINTS: usize = 300;
    const VERTICES: usize = 90;
    const MORPH_WEIGHTS: [f64; 2] = [0.75, -0.5];
    let rng = &mut fastrand::Rng::with_seed(seed);
    // Each number is one that the file's `f32` holds exactly.
    let vector = |rng: &mut fastrand::Rng| DVec3::from([(); 3].map(|()| f64::from(rng.i32(-64..=64)) / 64.0));
    let flat = |vectors: &[DVec3]| Vec::from_iter(vectors.iter().flat_map(|v| v.as_vec3().to_array()));

    let mut nodes = vec![json!({"name": "Skin", "mesh": 0, "skin": 0})];
    let mut joint_matrices = Vec::new();
    let mut binds = Vec::new();
    for _ in 0..JOINTS {
        let (position, turn, scale) = (vector(rng), DQuat::from_scaled_axis(vector(rng)), vector(rng) / 4.0 + 1.0);
        nodes.push(json!({"translation": position.to_array(), "rotation": turn.to_array(), "scale": scale.to_array()}));
        let inverse_bind =
            DMat4::from_rotation_translation(DQuat::from_scaled_axis(vector(rng)), vector(rng)).as_mat4();
        binds.extend(inverse_bind.to_cols_array());
        joint_matrices.push(DMat4::from_scale_rotation_translation(scale, turn, position) * inverse_bind.as_dmat4());
    }
    let mut file = Gltf::new(Value::Array(nodes));
    let [positions, first, second] = [(); 3].map(|()| Vec::from_iter((0..VERTICES).map(|_| vector(rng))));
    let mut joints = [Vec::new(), Vec::new()];
    let mut weights = [Vec::new(), Vec::new()];
    let mut expected = Vec::new();
    for vertex in 0..VERTICES {
        let morphed = positions[vertex] + first[vertex] * MORPH_WEIGHTS[0] + second[vertex] * MORPH_WEIGHTS[1];
        let mut eighths = [0.0_f32; 8];
        for _ in 0..8 {
            eighths[rng.usize(..8)] += 0.125;
        }
        let mut sum = DVec3::ZERO;
        for (slot, mut weight) in eighths.into_iter().enumerate() {
            let joint = rng.usize(..JOINTS);
            sum += joint_matrices[joint].transform_point3(morphed) * f64::from(weight);
            // A fault that is left out, or divided away, moves nothing.
            if has_faults {
                weight = if weight == 0.0 { [f32::NAN, -1.0, 0.0][vertex % 3] } else { weight / 2.0 };
            }
            joints[slot / 4].extend((joint as u16).to_le_bytes());
            weights[slot / 4].push(weight);
        }
        expected.push(sum);
    }
    file.mesh(&flat(&positions));
    for set in 0..2 {
        let (joints, weights) = (file.accessor("VEC4", 5123, VERTICES, &joints[set]), file.floats(4, &weights[set]));
        let attributes = &mut file.json["meshes"][0]["primitives"][0]["attributes"];
        attributes[format!("JOINTS_{set}")] = joints.into();
        attributes[format!("WEIGHTS_{set}")] = weights.into();
    }
    let targets = [first, second].map(|offsets| json!({"POSITION": file.floats(3, &flat(&offsets))}));
    file.json["meshes"][0]["primitives"][0]["targets"] = json!(targets);
    file.json["meshes"][0]["weights"] = json!(MORPH_WEIGHTS);
    let binds = file.floats(16, &binds);
    file.push("skins", json!({"joints": Vec::from_iter(1..=JOINTS), "inverseBindMatrices": binds}));
    RandomRig { file, expected }
}

#[test]
fn skinning_agrees_with_glam_and_stays_within_its_reach() {
    for seed in 0..6 {
        let RandomRig { mut file, expected } = random_rig(seed, seed % 2 == 1);
        let drawn = corners(&file.open(), "Skin");
        assert_eq!(drawn.len(), expected.len());
        for (drawn, expected) in drawn.into_iter().zip(expected) {
            assert!(DVec3::from(drawn).distance(expected) < 1e-4, "{drawn:?} is not {expected}");
        }

        file.json["meshes"][0]["weights"] = json!([0, 0]);
        let document = file.open();
        let placed = Placed::of(document.scene(), &world_matrices(document.scene()), 0).unwrap();
        let reach = placed.reach().unwrap();
        for vertex in placed.vertices(&placed.mesh.primitives[0]) {
            assert!([vertex - reach.low, reach.high - vertex].iter().all(|gap| *gap == gap.abs()));
        }
    }
}

/// The arm, with other weights of the shoulder and the hand at its second corner, and with the hand moved by 2 along X.
fn arm_with(weights: [f32; 2]) -> Gltf {
    let mut file = arm();
    let weights = file.floats(4, &[1.0, 0.0, 0.0, 0.0, weights[0], weights[1], 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    file.json["meshes"][0]["primitives"][0]["attributes"]["WEIGHTS_0"] = weights.into();
    file.json["nodes"][2]["translation"] = json!([2, 1, 0]);
    file
}

fn click_at(window: &mut Window, x: f64, y: f64) {
    let at = window.lab().picture().lens.unwrap().project(Vec3::new(x, y, 0.0)).unwrap();
    window.drag(at, at);
}

#[test]
fn a_clicked_vertex_shows_its_terms_in_both_workspaces() {
    for tab in [Tab::Hierarchy, Tab::Debug] {
        let mut window = Window::new(arm_with([0.25, 0.75]).open(), tab);
        window.click("Vertex");
        assert!(window.has("Click a vertex"));
        // The shoulder leaves the corner at (1, 0), and the hand takes it to (3, 0).
        click_at(&mut window, 2.4, 0.1);
        for line in ["Vertex 1 of Skin", "Hand: 0.750 × 3.000 0.000 0.000", "Shoulder: 0.250 × 1.000 0.000 0.000"] {
            assert!(window.has(line), "{line}");
        }
        assert!(
            window.has("v′: 1.000 × 2.500 0.000 0.000") && window.has("world matrix of Hand") && !window.has("faulty")
        );
        window.click("Shoulder: 0.250");
        assert!(window.has("world matrix of Shoulder"));
        window.lab_mut().convention = Convention::Unreal;
        window.frames(2);
        assert!(window.has("v·B⁻¹·J") && window.has("1.000 × 0.000 250.000 0.000"));
        window.click("Close");
        assert!(!window.has("Vertex 1 of Skin"));
    }
}

#[test]
fn faulty_weights_are_drawn_and_shown_as_they_are() {
    let cases = [
        ([0.125, 0.375], 2.5, "v′: 0.500 × 1.250 0.000", "add up to 0.500"),
        ([f32::NAN, 0.5], 3.0, "v′: NaN × NaN NaN", "not a finite number"),
        ([1.5, -0.5], 1.0, "v′: 1.000 × 0.000 0.000", "is negative"),
        ([0.0, 0.0], 1.0, "v′: 0.000 × 0.000 0.000", "Every weight is zero"),
    ];
    for (weights, drawn_x, sum, sentence) in cases {
        let document = arm_with(weights).open();
        assert_eq!(corners(&document, "Skin")[1], [drawn_x, 0.0, 0.0]);
        let mut window = Window::new(document, Tab::Hierarchy);
        window.click("Vertex");
        window.click("Next faulty vertex (1)");
        for part in ["Vertex 1 of Skin", sum, sentence, &format!("({drawn_x:.3}, 0.000, 0.000)")] {
            assert!(window.has(part), "{weights:?}: {part}");
        }
    }
}

#[test]
fn among_weights_a_click_on_the_skin_selects_the_joint_that_holds_it() {
    let mut window = Window::new(arm_with([0.25, 0.75]).open(), Tab::Debug);
    window.click("Weights");
    assert_eq!(window.lab().picture().pieces[0].look, Look::Weights(None));
    click_at(&mut window, 2.1, 0.2);
    assert_eq!(window.lab().picture().pieces[0].look, Look::Weights(Some(1)));
    assert_eq!(window.lab().document.selected(), Some(2));
}

#[test]
fn the_skin_tools_need_a_skin_and_the_shading_does_not() {
    let mut window = Window::new(sword().open(), Tab::Hierarchy);
    assert!(!window.has("Weights") && !window.has("Bind pose") && !window.has("Vertex"));
    window.click("Shaded");
    window.click("Wireframe");
    assert!(matches!(window.lab().picture().runs[0].look, Look::Wire(_)));
    window.press(Modifiers::NONE, Key::Z);
    assert_eq!(window.lab().picture().runs[0].look, Look::SeeThrough);
}

fn show_bind_pose(document: &mut Document, is_on: bool) {
    document.apply(Action::Animate(Cue::BindPose(is_on)));
}

#[test]
fn the_bind_pose_undoes_the_rest_pose_and_leaves_the_body_where_it_stands() {
    let mut file = arm_with([0.5, 0.5]);
    file.json["nodes"][1]["translation"] = json!([0, 0, 7]);
    let mut window = Window::new(file.open(), Tab::Hierarchy);
    let at_rest = corners(&window.lab().document, "Skin");
    window.click("Bind pose");
    let document = &mut window.lab_mut().document;
    assert_eq!(corners(document, "Skin"), [[0.0, 0.0, 7.0], [1.0, 0.0, 7.0], [0.0, 2.0, 7.0]]);
    assert_eq!(world(document, "Hand").translation, Vec3::new(0.0, 1.0, 7.0));
    assert!(!document.has_unsaved_work());
    window.click("Bind pose");
    assert_eq!(corners(&window.lab().document, "Skin"), at_rest);
}

#[test]
fn in_the_bind_pose_any_skin_has_the_shape_that_its_file_stores() {
    let RandomRig { mut file, .. } = random_rig(3, false);
    file.json["meshes"][0]["weights"] = json!([0, 0]);
    let mut document = file.open();
    show_bind_pose(&mut document, true);
    let model = document.scene().models()[0].clone();
    let placement = world_matrices(document.posed())[1] * model.skins[0][0].joint_from_mesh;
    for (drawn, stored) in corners(&document, "Skin").into_iter().zip(&model.meshes[0].primitives[0].positions) {
        assert_close(Vec3::from(drawn), placement.point(stored.map(f64::from).into()), 1e-3);
    }
}

#[test]
fn a_skin_whose_joints_are_all_posed_stands_as_it_was_modelled() {
    let mut file = arm_with([0.5, 0.5]);
    file.json["nodes"][1]["rotation"] = json!([0, 0, 0.1_f64.sin(), 0.1_f64.cos()]);
    let mut document = file.open();
    show_bind_pose(&mut document, true);
    assert_eq!(corners(&document, "Skin"), [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 2.0, 0.0]]);
}

#[test]
fn the_view_comes_back_from_a_link() {
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Debug);
    window.press(Modifiers::NONE, Key::Z);
    let link = window.lab().link(false).unwrap();
    let mut other = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    other.lab_mut().open_link(&link);
    other.frames(3);
    assert!(other.has("Wireframe"));
}

#[test]
fn an_edit_under_the_bind_pose_is_announced_and_a_clip_ends_it() {
    let mut document = arm().open();
    show_bind_pose(&mut document, true);
    let notice = document.apply(Action::SetLocal(id(&document, "Hand"), turned([0.0, 0.0, 90.0])));
    assert!(matches!(notice, Some(Notice::Note(text)) if text.contains("rest pose")));
    assert_eq!(corners(&document, "Skin")[2], [0.0, 2.0, 0.0]);
    document.apply(Action::Undo);
    seek(&mut document, 2.0);
    assert!(!document.playback().shows_bind_pose());
    assert_eq!(corners(&document, "Skin")[2], [-1.0, 1.0, 0.0]);
}
