//! Faults in skins and clips. Each is made by construction, and its repair must give back the sound robot.

use std::fs;

use bevy::math::{DMat4, DQuat, DVec3};
use fastrand::Rng;
use serde_json::json;
use transform_lab::{
    diagnose::{NodeFinding, check},
    document::{Action, Document, Example},
    formats::scene_file,
    math::Convention,
};

use super::{
    oracle::{assert_looks_like, read_glb},
    robot::{Robot, joint},
};
use crate::{models::builder::*, support::*};

pub fn findings(document: &Document) -> Vec<NodeFinding> {
    check(document.scene(), Convention::Gltf)
}

/// Each finding's code and node.
pub fn found(document: &Document) -> Vec<String> {
    let line = |finding: &NodeFinding| format!("{} {}", finding.code.name(), document.scene().node(finding.node).name);
    findings(document).iter().map(line).collect()
}

pub fn repair_all(document: &mut Document) {
    assert_eq!(document.apply(Action::repairing(document.scene(), &findings(document))), None);
}

/// Repairs the model and saves it. Gives the findings' words and the file.
fn repaired(robot: &Robot) -> (String, Gltf) {
    let folder = Folder::new();
    let mut document = open(&folder.write("robot.glb", robot.to_gltf().glb()));
    let words = findings(&document).iter().map(|finding| finding.why.clone()).collect::<Vec<_>>().join("\n");
    repair_all(&mut document);
    assert_eq!(found(&document), [""; 0], "after {words}");
    document.save_model(&folder.path("fixed.glb"), false).unwrap();
    assert_eq!(found(&open(&folder.path("fixed.glb"))), [""; 0]);
    (words, read_glb(&folder.path("fixed.glb")))
}

fn glam_vector(rng: &mut Rng, size: f64) -> DVec3 {
    random_vector(rng, size).to_array().into()
}

/// The sound robot, with every joint turned away from the bind pose.
fn posed(rng: &mut Rng) -> Robot {
    let pose = (0..19).map(|joint| (joint, DQuat::from_scaled_axis(glam_vector(rng, 1.5)))).collect();
    Robot { pose, ..Robot::sound() }
}

#[test]
fn a_rest_pose_that_is_not_the_bind_pose_is_sound() {
    let rng = &mut Rng::with_seed(16);
    assert_eq!(found(&Robot::sound().to_gltf().open()), [""; 0]);
    for _ in 0..150 {
        let mut file = posed(rng).to_gltf();
        // A pose may also move joints, and scale them.
        for _ in 0..rng.usize(..6) {
            let node = &mut file.json["nodes"][rng.usize(4..23)];
            node["translation"] = json!(random_vector(rng, 0.8).to_array());
            node["scale"] = json!(vec![0.5 + rng.f64(); 3]);
        }
        let lines = found(&file.open());
        assert!(lines.iter().all(|line| !line.starts_with("bind-pose")), "{lines:?}");
    }
}

#[test]
fn a_mistake_in_one_bind_matrix_is_named_at_its_joint_in_any_rest_pose() {
    let rng = &mut Rng::with_seed(17);
    let far = DMat4::from_translation(DVec3::new(0.9, -1.1, 1.3));
    let mistakes: [(&str, &dyn Fn(DMat4) -> DMat4); 3] = [
        ("inverted", &|bind| bind.inverse()),
        ("transposed", &|bind| bind.transpose()),
        ("displaced", &|bind| far * bind),
    ];
    for (word, mistake) in mistakes {
        for name in ["Spine", "Head", "UpperArm.L", "Forearm.R", "Hand.L", "Shin.L", "Foot.R"] {
            let sound = posed(rng);
            let mut robot = sound.clone();
            let bind = &mut robot.body.binds[joint(name)];
            *bind = mistake(*bind);
            assert_eq!(found(&robot.to_gltf().open()), [format!("bind-pose {name}")], "{word}");
            let (words, fixed) = repaired(&robot);
            assert!(words.contains(word), "{name}: {words}");
            assert_looks_like(&fixed, DMat4::IDENTITY, &sound.to_gltf());
        }
    }
}

#[test]
fn a_mistake_in_a_whole_skin_is_one_finding() {
    type Mistake = fn(&mut Vec<DMat4>);
    let mistakes: [(&str, Mistake); 8] = [
        ("All 15 matrices of the skin are inverted", |binds| binds.iter_mut().for_each(|bind| *bind = bind.inverse())),
        ("are transposed", |binds| binds.iter_mut().for_each(|bind| *bind = bind.transpose())),
        ("Spine has that of Hips", |binds| binds.rotate_right(1)),
        ("Hips has that of Spine", |binds| binds.rotate_left(1)),
        ("one joint off", |binds| {
            binds.insert(6, DMat4::IDENTITY);
            binds.pop();
        }),
        ("swapped", |binds| binds.swap(joint("Hand.L"), joint("Hand.R"))),
        ("NaN", |binds| binds[joint("Shin.L")] = DMat4::NAN),
        ("does not belong", |binds| binds[joint("Forearm.L")] = DMat4::IDENTITY),
    ];
    for (phrase, mistake) in mistakes {
        let mut robot = Robot::sound();
        mistake(&mut robot.body.binds);
        let (words, fixed) = repaired(&robot);
        assert!(words.contains(phrase) && words.lines().count() == 1, "{words}");
        assert_looks_like(&fixed, DMat4::IDENTITY, &Robot::sound().to_gltf());
    }
}

#[test]
fn one_wrong_joint_in_a_chain_of_equal_bones_is_no_shifted_list() {
    for wrong in 1..5 {
        let link =
            |joint: usize| json!({"name": format!("Link {joint}"), "translation": [0, 1, 0], "children": [joint + 1]});
        let mut file = Gltf::new((0..5).map(link).chain([json!({}), json!({"mesh": 0, "skin": 0})]).collect());
        let joints = file.accessor(
            "VEC4",
            5121,
            6,
            &Vec::from_iter([0, 1, 2, 3, 4, 4].into_iter().flat_map(|joint| [joint, 0, 0, 0])),
        );
        let weights = file.floats(4, &[1.0, 0.0, 0.0, 0.0].repeat(6));
        let attributes = &mut file.mesh(&Vec::from_iter((1..=6).flat_map(|y| [0.1, y as f32, 0.0])))["attributes"];
        attributes["JOINTS_0"] = joints.into();
        attributes["WEIGHTS_0"] = weights.into();
        let bind = |joint: usize| {
            DMat4::from_translation(DVec3::Y * (joint + 1) as f64 * if joint == wrong { 1.0 } else { -1.0 })
        };
        let binds = file.floats(16, &Vec::from_iter((0..5).flat_map(|joint| bind(joint).as_mat4().to_cols_array())));
        file.push("skins", json!({"joints": [0, 1, 2, 3, 4], "inverseBindMatrices": binds}));
        assert_eq!(found(&file.open()), [format!("bind-pose Link {wrong}")]);
    }
}

#[test]
fn bad_weights_are_counted_and_repaired_and_hide_nothing() {
    let mut robot = Robot::sound();
    robot.body.weights[0] = [f32::NAN; 4];
    robot.body.weights[1] = [0.0; 4];
    robot.body.weights[20] = [0.3, 0.3, 0.0, 0.0];
    robot.body.weights[21] = [0.9, 0.9, 0.0, 0.0];
    // Rounding to bytes is no fault.
    robot.body.weights[22] = [128.0 / 255.0, 128.0 / 255.0, 0.0, 0.0];
    let document = robot.to_gltf().open();
    assert_eq!(found(&document), ["skin-weights Body"]);
    assert_eq!(corners(&document, "Body").len(), corners(&Robot::sound().to_gltf().open(), "Body").len());
    let (words, fixed) = repaired(&robot);
    for phrase in ["One vertex has a weight that is NaN", "One vertex has no weight", "2 vertices do not add up", "1.8"]
    {
        assert!(words.contains(phrase), "{words}");
    }
    assert_looks_like(&fixed, DMat4::IDENTITY, &Robot::sound().to_gltf());
}

#[test]
fn a_spike_is_found_at_its_time_and_smoothed() {
    let mut robot = Robot::sound();
    robot.curve("Walk", "Shin.R").turns[6] = DQuat::from_rotation_y(2.0);
    let document = robot.to_gltf().open();
    assert_eq!(found(&document), ["key-spike Shin.R"]);
    let moment = findings(&document)[0].moment.unwrap();
    assert_eq!((moment.clip, moment.seconds), (0, 0.25));
    let [fixed, sound] = [repaired(&robot).1, Robot::sound().to_gltf()].map(|file| file.posed(Some((0, 0.25))));
    assert!(fixed.iter().zip(&sound).all(|(fixed, sound)| fixed.position.distance(sound.position) < 0.01));
}

#[test]
fn motion_that_only_looks_like_a_spike_raises_nothing() {
    let turn = |degrees: f64| DQuat::from_rotation_x(degrees.to_radians());
    let shapes: [&dyn Fn(usize) -> DQuat; 4] = [
        // q and −q are one rotation.
        &|key| if key % 2 == 0 { turn(5.0) } else { -turn(5.0) },
        // A hit, which comes back slowly.
        &|key| turn(if key < 8 { 0.0 } else { (60.0 - 15.0 * (key - 8) as f64).max(0.0) }),
        // A shake.
        &|key| turn(if key % 4 == 2 { 40.0 } else { 0.0 }),
        // A fast spin.
        &|key| turn(105.0 * key as f64),
    ];
    for shape in shapes {
        let mut robot = Robot::sound();
        robot.curve("Walk", "Spine").turns = (0..25).map(shape).collect();
        assert_eq!(found(&robot.to_gltf().open()), [""; 0]);
    }
}

#[test]
fn a_seam_and_root_motion_are_found_in_cycles_only() {
    let mut robot = Robot { stride: 1.2, ..Robot::sound() };
    let drift = |robot: &mut Robot, name: &str| {
        for (key, turn) in robot.curve("Walk", name).turns.iter_mut().enumerate() {
            *turn = DQuat::from_rotation_y(0.02 * key as f64) * *turn;
        }
    };
    drift(&mut robot, "Spine");
    assert_eq!(found(&robot.to_gltf().open()), ["root-motion Hips", "loop-seam Spine"]);
    let mut grown = robot.to_gltf().open();
    grown.apply(Action::SetLocal(id(&grown, "Export"), scaled([3.0; 3])));
    assert!(findings(&grown)[0].why.contains("3.6 m/s"));
    let (words, fixed) = repaired(&robot);
    assert!(words.contains("1.2 m each time, at 1.2 m/s") && words.contains("28°"), "{words}");
    assert_looks_like(&fixed, DMat4::IDENTITY, &Robot::sound().to_gltf());

    // A fall ends in another pose than it began in, and is no cycle.
    for name in ["Thigh.L", "Thigh.R", "UpperArm.L", "UpperArm.R"] {
        drift(&mut robot, name);
    }
    assert_eq!(found(&robot.to_gltf().open()), [""; 0]);
}

#[test]
fn repairs_are_undone_saved_and_dropped_once_the_export_is_right() {
    let folder = Folder::new();
    let mut robot = Robot::sound();
    robot.body.binds[joint("Head")] = robot.body.binds[joint("Head")].inverse();
    robot.curve("Walk", "Shin.R").turns[6] = DQuat::from_rotation_y(2.0);
    let mut document = open(&folder.write("robot.glb", robot.to_gltf().glb()));
    let before = found(&document);
    let sound = corners(&Robot::sound().to_gltf().open(), "Body");
    let is_sound = |document: &Document| {
        corners(document, "Body").as_flattened().iter().zip(sound.as_flattened()).all(|(a, b)| (a - b).abs() < 1e-4)
    };
    repair_all(&mut document);
    assert!(document.has_unsaved_work() && is_sound(&document));
    document.apply(Action::Undo);
    assert_eq!(found(&document), before);
    assert!(!document.has_unsaved_work() && !is_sound(&document));
    document.apply(Action::Redo);

    assert!(is_sound(&document.copy_for_draft(None).to_draft().clone().restore().unwrap()));
    document.save(&folder.path("robot.toml"), Convention::Gltf).unwrap();
    assert!(fs::read_to_string(folder.path("robot.toml")).unwrap().contains(r#"repair = ["key-spike Walk"]"#));
    assert_eq!(found(&open(&folder.path("robot.toml"))), [""; 0]);
    assert!(folder.run(&["check", "robot.toml"]).contains("No findings"));

    folder.write("robot.glb", Robot::sound().to_gltf().glb());
    assert!(is_sound(&open(&folder.path("robot.toml"))));
}

/// Run it with `UPDATE_EXAMPLE=1` after changing the robot.
#[test]
fn the_example_has_one_fault_of_each_kind() {
    if std::env::var_os("UPDATE_EXAMPLE").is_some() {
        let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        fs::write(assets.join("models/broken-robot.glb"), Robot::broken().to_gltf().glb()).unwrap();
        let scene = open(&assets.join("models/broken-robot.glb")).scene().clone();
        let mut nodes = scene.nodes().to_vec();
        nodes.iter_mut().for_each(|node| node.key.clone_from(&node.name));
        let text = scene_file::write_new(&transform_lab::scene::Scene::from_nodes(nodes).unwrap(), Convention::Gltf);
        let text = text.replace(&*assets.join("models").to_string_lossy(), "//examples");
        let comment = "# The nodes of assets/models/broken-robot.glb, which the app holds under the path below.\n";
        return fs::write(assets.join("scenes/broken-robot.toml"), comment.to_owned() + &text).unwrap();
    }
    let wanted = [
        "unit-scale Export",
        "unit-scale Armature",
        "root-motion Hips",
        "loop-seam Head",
        "bind-pose Aerial.1",
        "bind-pose Forearm.L",
        "bind-pose Forearm.R",
        "key-spike Thigh.L",
        "bind-pose Foot.R",
        "skin-weights Body",
    ];
    let mut example = Example::BROKEN_ROBOT.open();
    assert_eq!(found(&example), wanted);
    assert_eq!(found(&Robot::broken().to_gltf().open()), wanted);
    repair_all(&mut example);
    assert_eq!(found(&example), wanted[..2]);
}
