//! `fix`, and how `check` reads.

use std::fs;

use bevy::math::DMat4;
use serde_json::{Value, json};

use super::{
    oracle::{assert_looks_like, read_glb},
    robot::Robot,
};
use crate::{models::builder::*, support::*};

#[test]
fn fix_takes_the_broken_robot_to_a_file_with_no_findings() {
    let folder = Folder::new();
    folder.write("robot.glb", Robot::broken().to_gltf().glb());
    let said = folder.run(&["fix", "robot.glb", "--output", "a.glb", "--repair"]);
    assert!(said.contains("Forearm.L") && said.contains("Invert the matrix") && said.contains("--in-place"), "{said}");

    let arguments = ["fix", "robot.glb", "--output", "b.glb", "--repair", "--in-place", "--apply", "--json"];
    let said: Value =
        serde_json::from_str(&folder.run(&[&arguments[..], &["--transform", "scale 0.1 euler 90 0 0"]].concat()))
            .unwrap();
    assert_eq!((said["repairs"].as_array().unwrap().len(), &said["remaining"]), (8, &json!([])));
    let checked = folder.run(&["check", "b.glb"]);
    assert!(checked.contains("No findings") && checked.contains("2 skins") && checked.contains("2 clips"), "{checked}");
    let [fixed, sound] = [read_glb(&folder.path("b.glb")), Robot::sound().to_gltf()].map(|file| file.posed(None));
    assert!(fixed.iter().zip(sound).all(|(fixed, sound)| fixed.position.distance(sound.position) < 1e-4));
}

#[test]
fn fix_replaces_a_file_only_when_forced() {
    let folder = Folder::new();
    folder.write("sword.glb", sword().glb());
    assert!(folder.refusal(&["fix", "sword.glb", "--output", "sword.glb", "--apply"]).contains("--force"));
    assert!(folder.refusal(&["fix", "sword.glb", "--output", "sword.toml"]).contains(".glb or .gltf"));
    assert!(
        folder.refusal(&["fix", "sword.glb", "--output", "a.glb", "--transform", "nonsense"]).contains("--transform")
    );
    assert_eq!(fs::read(folder.path("sword.glb")).unwrap(), sword().glb());
    folder.run(&["fix", "sword.glb", "--output", "sword.glb", "--transform", "scale 3", "--apply", "--force"]);
    assert_looks_like(&read_glb(&folder.path("sword.glb")), DMat4::from_scale([3.0; 3].into()), &sword());
}

#[test]
fn diff_takes_an_applied_copy_for_the_same_model_but_not_a_scaled_one() {
    let folder = Folder::new();
    let export = json!({"scale": [0.01, 0.01, 0.01], "rotation": [0.5, 0.5, 0.5, 0.5]});
    folder.write("robot.glb", Robot { export, ..Robot::sound() }.to_gltf().glb());
    let diff_after = |transform: &str| {
        folder.run(&["fix", "robot.glb", "--output", "copy.glb", "--transform", transform, "--apply", "--force"]);
        String::from_utf8(folder.command(&["diff", "robot.glb", "copy.glb"]).output().unwrap().stdout).unwrap()
    };
    let applied = diff_after("scale 1");
    assert!(applied.contains("One difference") && applied.contains("in the same place"), "{applied}");
    assert!(!diff_after("scale 100").contains("in the same place"));
}

#[test]
fn check_groups_the_findings_of_a_kind() {
    let folder = Folder::new();
    let crates = (0..810).map(|index| json!({"name": format!("Crate {index}"), "scale": [0.01, 0.01, 0.01]}));
    folder.write("level.glb", Gltf::new(crates.collect()).glb());
    let said = folder.run(&["check", "level.glb"]);
    assert!(said.lines().count() < 16 && said.contains("810 times") && said.contains("805 more"), "{said}");
    assert!(folder.run(&["check", "level.glb", "--all"]).contains("Crate 809"));
}

#[test]
fn check_says_when_it_could_not_read_a_skin() {
    let folder = Folder::new();
    Robot::broken().to_gltf().write_pair(&folder, "robot");
    fs::remove_file(folder.path("robot.bin")).unwrap();
    assert!(folder.run(&["check", "robot.gltf"]).contains("Not checked: meshes, skins, animation clips."));
}
