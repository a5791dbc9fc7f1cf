//! `check`, `why` and `diff`, run as a process.

use serde_json::{Value, json};

use crate::{
    models::builder::{Gltf, arm},
    support::*,
};

const SOUND: &str = r#"version = 1
node = [{ name = "Base", position = [1, 2, 3] }, { name = "Hand", parent = "Base", position = [0, 1, 0.5] }]"#;
const FLAT: &str = r#"version = 1
node = [{ name = "Ba\u001b[2Jse", scale = [1, 0, 1] }]"#;
const SKINNED: &str = r#"{"asset": {"version": "2.0"}, "meshes": [{"primitives": []}], "skins": [{"joints": [1]}],
    "nodes": [{"mesh": 0, "skin": 0, "translation": [1, 0, 0]}, {"translation": [0, 1, 0]}]}"#;

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let folder = Folder::new();
    folder.write("sound.toml", SOUND);
    folder.write("flat.toml", FLAT);
    folder.write("skinned.gltf", SKINNED);
    folder.write("arm.glb", arm().glb());
    for (name, list, field) in [("still", "animations", ""), ("stiff", "skins", "skin"), ("bare", "meshes", "mesh")] {
        let mut file = arm();
        file.json.as_object_mut().unwrap().remove(list);
        file.json["nodes"][0].as_object_mut().unwrap().remove(field);
        folder.write(&format!("{name}.glb"), file.glb());
    }
    folder.write("tree.glb", Gltf::new(json!([{"name": "Shoulder"}])).glb());
    let output = folder.command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run_json(arguments: &[&str]) -> (i32, Value) {
    let (status, out, _) = run(&[arguments, &["--json"]].concat());
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn check_reports_each_file_even_when_one_cannot_be_read() {
    assert_eq!(run(&["check", "sound.toml"]).0, 0);
    let (status, report) = run_json(&["check", "flat.toml"]);
    assert_eq!((status, &report["findings"][0]["severity"]), (1, &json!("warning")));
    let (status, out, errors) = run(&["check", "absent.glb", "flat.toml", "sound.toml"]);
    assert_eq!(status, 2);
    assert_mentions(&out, &["flat.toml: 1 warning", "singular", "sound.toml: No findings"]);
    assert_mentions(&errors, &["absent.glb"]);
}

#[test]
fn a_note_alone_is_no_failure() {
    let (status, report) = run_json(&["check", "skinned.gltf"]);
    assert_eq!((status, &report["findings"][0]["code"]), (0, &json!("skinned-mesh-transform")));
}

#[test]
fn why_compares_values_and_nodes() {
    let (status, report) = run_json(&["why", "sound.toml", "hand", "--got", "position 0 1 0.500"]);
    assert_eq!((status, &report["causes"][0]["mistakes"]), (1, &json!(["missing-parent"])));
    assert_eq!(run(&["why", "sound.toml", "Hand", "--local", "--got", "position 0 1 0.5"]).0, 0);
    assert_eq!(run(&["why", "--expected", "-1 0 0 0 1 0 0 0 -1", "--got", "euler 0 180 0"]).0, 0);
    let (status, _, errors) = run(&["why", "--expected", "euler 1 2 3", "--got", "nothing"]);
    assert!(status == 2 && errors.contains("--got"));
}

#[test]
fn diff_ends_with_1_on_a_difference() {
    let (status, report) = run_json(&["diff", "sound.toml", "sound.toml"]);
    assert_eq!((status, &report["same"], &report["differences"]), (0, &json!(true), &json!([])));
    assert_eq!(run(&["diff", "sound.toml", "flat.toml"]).0, 1);
}

#[test]
fn no_control_character_of_a_name_reaches_the_terminal() {
    for arguments in [&["check", "flat.toml"][..], &["diff", "sound.toml", "flat.toml"]] {
        let (_, out, _) = run(arguments);
        assert!(out.contains("[2Jse") && !out.contains('\u{1b}'), "{out}");
    }
}

#[test]
fn an_export_that_lost_its_clips_skins_or_meshes_differs() {
    let kinds = |a, b| {
        let (_, report) = run_json(&["diff", a, b]);
        let kinds = report["differences"].as_array().unwrap().iter().map(|found| found["kind"].as_str().unwrap());
        kinds.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(kinds("arm.glb", "still.glb"), "clip");
    assert_eq!(kinds("arm.glb", "stiff.glb"), "skin");
    assert_eq!(kinds("stiff.glb", "arm.glb"), "skin");
    assert_eq!(kinds("arm.glb", "bare.glb"), "mesh skin");
    assert_eq!(kinds("arm.glb", "tree.glb"), "mesh skin removed removed clip");
    // A scene file says nothing of meshes, so it has lost none.
    assert_mentions(&run(&["diff", "arm.glb", "sound.toml"]).1, &["Not compared: meshes, skins, animation clips"]);
}

#[test]
fn every_all_clear_says_what_it_covers() {
    assert_mentions(&run(&["check", "sound.toml"]).1, &["No findings", "the transforms of 2 nodes"]);
    assert_mentions(&run(&["check", "stiff.glb"]).1, &["No findings", "its clip for spikes", "Not checked: meshes."]);
    let file =
        json!({"file": "still.glb", "node_count": 3, "examined": ["transforms", "skins"], "not_examined": ["meshes"]});
    assert_eq!(run_json(&["check", "still.glb"]).1["files"], json!([file]));

    let words = [
        "No differences",
        "of 3 nodes",
        "bounds of the meshes",
        "bind matrices",
        "each clip",
        "Not compared: materials",
    ];
    assert_mentions(&run(&["diff", "arm.glb", "arm.glb"]).1, &words);
    assert_eq!(run_json(&["diff", "arm.glb", "arm.glb"]).1["not_examined"], json!([]));

    let why = ["why", "sound.toml", "Base", "--got", "position 1 2 3"];
    assert_mentions(&run(&why).1, &["Compared world position.", "the same", "lacks it: rotation, scale."]);
    let (_, report) = run_json(&why);
    assert_eq!((&report["examined"], &report["not_examined"]), (&json!(["position"]), &json!(["rotation", "scale"])));
}

#[test]
fn why_compares_a_node_at_a_time_in_a_clip() {
    // The clip turns the hand by 90° about Z in two seconds.
    let at = |time, got| run(&["why", "arm.glb", "Hand", "--animation", "0", "--time", time, "--got", got]);
    assert_eq!(at("1", "euler 0 0 45.00").0, 0);
    assert_eq!(at("0", "euler 0 0 45.00").0, 1);
    assert_mentions(&at("1", "euler 0 0 -45.00").1, &["“Wave” at 1 s", "transposed"]);
    assert_eq!(run(&["why", "arm.glb", "Hand", "--animation", "3", "--got", "euler 0 0 45"]).0, 2);
    assert_eq!(run(&["why", "arm.glb", "Hand", "--time", "1", "--got", "euler 0 0 45"]).0, 2);
}

#[test]
fn a_cause_of_one_part_says_so() {
    let why = ["why", "--expected", "position 0 0 0 euler 0 0 0", "--got", "position 12.3 0 4.5 euler -90 0 0"];
    assert_mentions(&run(&why).1, &["Other up axis: rotation only", "moved by (12.3, 0, 4.5)"]);
    assert_eq!(run_json(&why).1["causes"][0]["only"], json!(["rotation"]));
}

#[test]
fn why_tries_every_reading_and_never_passes_on_a_guess() {
    let why = |got| ["why", "--expected", "euler 30 45 60", "--got", got];
    let (status, report) = run_json(&why("acme.Quaternion(0.8224, -0.3919, -0.2006, -0.3604)"));
    assert_eq!((status, &report["causes"][0]["mistakes"]), (1, &json!(["transposed"])));
    assert_eq!(report["readings"]["got"]["word"], "wxyz");

    let open = why("acme.Quaternion(0.8224, 0.3919, 0.2006, 0.3604)");
    let (status, out, _) = run(&open);
    assert_eq!((status, &run_json(&open).1["rests_on_reading"]), (2, &json!(true)));
    assert_mentions(&out, &["the same only if Got is read as “w first”", "quaternion-order"]);
    assert_eq!(run(&why("acme.Quaternion(0.8224, 0.3919, 0.2006, 0.3604) wxyz")).0, 0);
    assert_eq!(run(&["why", "--expected", open[4], "--got", open[4]]).0, 0);
}

#[test]
fn a_flat_list_that_is_right_as_rows_is_not_called_a_mistake() {
    let why = |expected, got| run(&["why", "--expected", expected, "--got", got]);
    let [columns, rows] = ["0.866 0.5 0 -0.5 0.866 0 0 0 1", "0.866 -0.5 0 0.5 0.866 0 0 0 1"];
    assert_eq!(why("euler 0 0 30", columns).0, 0);
    let (status, out, _) = why("euler 0 0 30", rows);
    assert_eq!(status, 2);
    assert_mentions(&out, &["only if Got is read as “rows”", "transposed"]);
    assert_eq!(why(columns, rows).0, 1);
    assert_eq!(why("euler 0 0 30", "columns 0.866 -0.5 0 0.5 0.866 0 0 0 1").0, 1);
}
