//! What `fix` writes, as Khronos's validator, three.js and Bevy's own loader see it. `.ci/run` installs them.
//!
//! `MORE_MODELS` can name a file that lists the paths of further models, one on each line.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use bevy::math::{DMat4, DQuat, DVec3};
use fastrand::Rng;
use serde::Deserialize;

use super::{applying::random_model, robot::Robot};
use crate::support::*;

const TRANSFORM: &str = "position 1 2 3 euler 90 0 0 scale 0.5";

fn change() -> DMat4 {
    DMat4::from_scale_rotation_translation(
        DVec3::splat(0.5),
        DQuat::from_rotation_x(90_f64.to_radians()),
        [1.0, 2.0, 3.0].into(),
    )
}

/// What a peer prints for one file.
#[derive(Deserialize)]
struct Seen {
    /// The codes of the validator's errors.
    #[serde(default)]
    errors: Vec<String>,
    /// Every vertex in the world: at rest, then part of the way into each clip. Nothing, if the peer cannot load it.
    poses: Option<Vec<Vec<[f64; 3]>>>,
}

fn seen_by(peer: &mut Command, path: &Path) -> Seen {
    let output = peer.arg(path).output().expect("the peer is installed");
    assert!(output.status.success(), "{}: {}", path.display(), String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Gives how many models were compared.
fn compare_with(peer: impl Fn() -> Command) -> usize {
    let folder = Folder::new();
    let rng = &mut Rng::with_seed(21);
    let export = serde_json::json!({"scale": [0.01, 0.01, 0.01], "rotation": [0.5, 0.5, 0.5, 0.5]});
    let mut models = vec![folder.write("robot.glb", Robot { export, stride: 1.0, ..Robot::sound() }.to_gltf().glb())];
    models.extend((0..8).map(|index| folder.write(&format!("{index}.glb"), random_model(rng).glb())));
    if let Some(list) = env::var_os("MORE_MODELS") {
        models.extend(fs::read_to_string(list).unwrap().lines().map(PathBuf::from));
    }
    let mut compared = 0;
    let mut faults = Vec::new();
    for model in models {
        let path = model.to_str().unwrap();
        folder.run(&["fix", path, "--output", "fixed.glb", "--transform", TRANSFORM, "--apply", "--force"]);
        let [before, after] = [&model, &folder.path("fixed.glb")].map(|path| seen_by(&mut peer(), path));
        faults.extend(
            after.errors.iter().filter(|code| !before.errors.contains(code)).map(|code| format!("{path}: {code}")),
        );
        let Some(before) = before.poses else {
            println!("The peer cannot load {path}.");
            continue;
        };
        let after = after.poses.unwrap_or_else(|| panic!("the peer cannot load the copy of {path}"));
        assert_eq!(Vec::from_iter(before.iter().map(Vec::len)), Vec::from_iter(after.iter().map(Vec::len)), "{path}");
        let size = before.iter().flatten().map(|&vertex| DVec3::from(vertex).length()).fold(1.0, f64::max);
        let gap =
            |(&before, &after): (&[f64; 3], &[f64; 3])| change().transform_point3(before.into()).distance(after.into());
        let worst = before.iter().flatten().zip(after.iter().flatten()).map(gap).fold(0.0, f64::max) / size;
        if worst > 1e-4 {
            faults.push(format!("{path}: a vertex is off by {worst} of the model's size"));
        }
        compared += 1;
    }
    println!("Compared {compared} models.");
    assert_eq!(faults, [""; 0]);
    compared
}

fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

#[test]
#[ignore = "needs Node, three.js and the validator"]
fn the_validator_and_three_js_accept_the_copy() {
    // From there, Node finds the packages.
    let script = target_folder().join("tmp/pose.mjs");
    fs::write(&script, include_str!("pose.mjs")).unwrap();
    let peer = || {
        let mut node = Command::new("node");
        node.arg(&script);
        node
    };
    assert!(compare_with(peer) >= 9);
}

#[test]
#[ignore = "needs the program in .ci/bevy-loader"]
fn bevys_own_loader_accepts_the_copy() {
    assert!(compare_with(|| Command::new(target_folder().join("bevy-loader/debug/bevy_loader"))) >= 9);
}
