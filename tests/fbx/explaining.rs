//! `explain`, `check`, `diff` and the strip.

use fastrand::Rng;
use serde_json::{Value, json};
use transform_lab::{
    diagnose::{self, FindingCode},
    math::{Affine, Convention, Mat4, Vec3},
    ui::{Tab, view::Look},
};

use super::{builder::*, reference::as_glb};
use crate::{harness::Window, support::*};

fn matrix(numbers: &Value) -> Affine {
    Mat4::from_array(numbers.numbers().try_into().unwrap()).to_affine().unwrap()
}

#[test]
fn the_steps_that_explain_lists_multiply_to_the_local_matrix_in_any_convention() {
    let folder = Folder::new();
    for (seed, convention) in (0..).zip(["gltf", "blender", "unity", "unreal"]) {
        random_file(&mut Rng::with_seed(seed)).save(&folder);
        for node in ["n2", "n4", "n6"] {
            let arguments =
                ["explain", "model.fbx", node, "--as", convention, "--animation", "0", "--time", "0.7", "--json"];
            let answer: Value = serde_json::from_str(&folder.run(&arguments)).unwrap();
            let is_turn_of_r = |step: &&Value| ["Rx", "Ry", "Rz"].contains(&step["factor"].as_str().unwrap());
            let steps = answer["steps"].as_array().unwrap().iter().rev().filter(|step| !is_turn_of_r(step));
            let product: Affine = steps.map(|step| matrix(&step["matrix"])).product();
            assert_close(product, matrix(&answer["local"]), 1e-9);
        }
    }
}

#[test]
fn explain_names_each_factor_and_the_meshs_own_matrix() {
    let folder = Folder::new();
    let mut file = door();
    file.node("Sign", 0, [triple("PreRotation", [-90., 0., 0.]), triple("GeometricTranslation", [0., 2., 0.])]);
    file.save(&folder);
    assert_mentions(
        &folder.run(&["explain", "model.fbx", "Door"]),
        &["local = T·Rp·R·Rp⁻¹·S", "Rp, rotation pivot: translate by 1, 0, 0", "S⁻¹·Rp·Rᵀ·Rp⁻¹·T⁻¹"],
    );
    assert_mentions(
        &folder.run(&["explain", "model.fbx", "Sign"]),
        &["pre-rotation: turn -90° about X", "mesh = world·Tg"],
    );
}

fn findings(file: &Fbx) -> Vec<(FindingCode, String)> {
    let found = diagnose::check(file.open().scene(), Convention::Gltf);
    assert!(found.iter().all(|finding| !finding.code.is_warning()), "{found:?}");
    found
        .into_iter()
        .map(|finding| (finding.code, format!("{} {} {}", finding.why, finding.symptom(), finding.fix())))
        .collect()
}

#[test]
fn a_pivot_a_unit_axes_and_an_inherit_mode_each_get_a_note() {
    let [(FindingCode::FbxPivot, pivot)] = &findings(&door())[..] else { panic!("one note") };
    assert_mentions(pivot, &["pivot (1, 0, 0)", "reads (0, 0, 5)", "origin at (1, 0, 6)"]);
    let [(FindingCode::FbxInherit, inherit)] = &findings(&compensated_arm())[..] else { panic!("one note") };
    assert_mentions(inherit, &["(2, 1, 1) of Upper", "Bevy’s result differs"]);

    let mut file = Fbx::in_inches_with_z_up();
    file.node("Crate", 0, [triple("GeometricRotation", [0., 0., 45.])]);
    let [(FindingCode::FbxUnit, unit), (FindingCode::FbxAxes, axes), (FindingCode::FbxGeometric, geometric)] =
        &findings(&file)[..]
    else {
        panic!("three notes")
    };
    assert_mentions(unit, &["inches", "0.0254"]);
    assert_mentions(axes, &["+Z up", "−Y to the front"]);
    assert_mentions(geometric, &["turned by (0, 0, 45)"]);
}

#[test]
fn an_inherit_mode_that_changes_nothing_gets_no_note() {
    let mut file = Fbx::new();
    let hips = file.node("Hips", 0, [whole("InheritType", IGNORE_PARENT_SCALE), triple("PreRotation", [0., 0., 90.])]);
    let spine = file.node("Spine", hips, [whole("InheritType", IGNORE_PARENT_SCALE), triple("Lcl Scaling", [3.; 3])]);
    file.node("Neck", spine, [whole("InheritType", 0), triple("Lcl Rotation", [10., 20., 30.])]);
    assert_eq!(findings(&file), []);
}

/// The messages of `diff`, which must be the same whichever file comes first.
fn differences(file: &Fbx, nodes: Value) -> Vec<String> {
    let folder = Folder::new();
    file.save(&folder);
    folder.write("copy.gltf", json!({ "asset": { "version": "2.0" }, "nodes": nodes }).to_string());
    let [forwards, backwards] = [["model.fbx", "copy.gltf"], ["copy.gltf", "model.fbx"]].map(|[a, b]| {
        let answer: Value =
            serde_json::from_slice(&folder.command(&["diff", a, b, "--json"]).output().unwrap().stdout).unwrap();
        let of_nodes = answer["differences"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|found| found["kind"] != "mesh" && found["kind"] != "clip");
        Vec::from_iter(of_nodes.map(|found| found["message"].as_str().unwrap().to_owned()))
    });
    assert_eq!(forwards, backwards);
    forwards
}

#[test]
fn diff_says_what_a_converter_made_of_a_chain() {
    let quarter = [0.0, 0.5_f64.sqrt(), 0.0, 0.5_f64.sqrt()];
    let root = json!({ "name": "RootNode", "children": [1] });
    let handle = json!({ "name": "Handle", "translation": [3, 0, 0] });
    let door_at = |position: [i32; 3]| json!([root, { "name": "Door", "translation": position, "rotation": quarter, "children": [2] }, handle]);
    assert_eq!(differences(&door(), door_at([1, 0, 6])), [""; 0]);
    assert_mentions(&differences(&door(), door_at([0, 0, 5])).concat(), &["lost its pivots"]);

    let spelled_out = json!([
        root,
        { "name": "Door_$AssimpFbx$_RotationPivot", "translation": [1, 0, 5], "children": [2] },
        { "name": "Door_$AssimpFbx$_Rotation", "rotation": quarter, "children": [3] },
        { "name": "Door", "translation": [-1, 0, 0], "children": [4] },
        handle,
    ]);
    let [helpers] = &differences(&door(), spelled_out)[..] else { panic!("one difference") };
    assert_mentions(helpers, &["2 helper nodes, above Door"]);

    let (sin, cos) = 15_f64.to_radians().sin_cos();
    let upper = json!({ "name": "Upper", "scale": [2, 1, 1], "children": [2] });
    let plain = json!([root, upper, { "name": "Fore", "translation": [1, 0, 0], "rotation": [0.0, 0.0, sin, cos] }]);
    assert_mentions(&differences(&compensated_arm(), plain).concat(), &["lost its inherit mode"]);
}

#[test]
fn a_file_does_not_differ_from_its_own_glb() {
    let folder = Folder::new();
    folder.write("model.glb", as_glb(&door().save(&folder)));
    assert_mentions(&folder.run(&["diff", "model.fbx", "model.glb"]), &["No differences"]);
}

#[test]
fn the_strip_unfolds_the_chain_and_folds_it() {
    let mut window = Window::sized(door().open(), Tab::Hierarchy, egui::vec2(1900.0, 1000.0));
    window.click("Door");
    assert!(window.has("Rp pivot") && window.has("Rp⁻¹ pivot"));
    window.click("Rp pivot");
    assert!(!window.has("Rp pivot"));
    window.click("▸ Translate");
    assert!(window.has("Rp pivot"));
    window.click("World to local");
    assert!(window.has("Rp⁻¹ pivot") && window.has("Inverse, by hand"));
}

#[test]
fn the_strip_plays_the_geometric_transform_first_and_ends_at_the_mesh() {
    let mut file = Fbx::in_space(1.0, [1, 2, 0], [1, 1, 1]);
    let node = file.node(
        "Crate",
        0,
        [triple("GeometricTranslation", [0., 200., 0.]), triple("Lcl Translation", [300., 0., 0.])],
    );
    file.pyramid(node);
    let mut window = Window::sized(file.open(), Tab::Hierarchy, egui::vec2(1900.0, 1000.0));
    window.click("Crate");
    assert!(window.has("Tg mesh") && window.has("Mesh, by hand: Crate"));
    window.press(egui::Modifiers::NONE, egui::Key::P);
    // Each ghost is where the view draws the pyramid's first corner, which the model has at the height 200.
    let mut corners = Vec::new();
    while window.has("The product so far") {
        let picture = window.lab().picture();
        let ghost = picture.pieces.iter().find(|piece| matches!(piece.look, Look::Ghost(_))).unwrap();
        corners.push(picture.lens.unwrap().eye.position + ghost.matrix.point(Vec3::Y * 200.0));
        window.frames(10);
    }
    assert_close(corners[0], Vec3::ZERO, 0.2);
    assert_close(corners[corners.len() / 3], [0.0, 2.0, 0.0], 1e-9);
    assert_close(corners[corners.len() - 1], [3.0, 2.0, 0.0], 1e-9);
}
