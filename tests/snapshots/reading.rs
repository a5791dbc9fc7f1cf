//! Snapshots as people save and paste them, and those that are none.

use transform_lab::{
    formats::{self, Format, ReadOptions},
    math::Convention,
    scene::{Local, Rotation},
};

use super::*;
use crate::support::{Folder, assert_close, assert_mentions};

#[test]
fn a_consoles_wrapping_and_an_editors_encoding_change_nothing() {
    let parts = arm(1);
    let mut value = to_json(&parts, &stale(&parts));
    value["nodes"][0]["name"] = json!("it's \"NaN\" \\ {底}");
    let plain = value.to_string();
    let expected = open(&plain);
    assert_eq!(expected.scene.node(0).name, "it's \"NaN\" \\ {底}");
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    let mut variants: Vec<Vec<u8>> = Vec::from_iter(
        [
            format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
            format!("'{}'", plain.replace('\\', "\\\\").replace('\'', "\\'")),
            json!(plain).to_string(),
            json!(pretty).to_string(),
            format!("main.js:12 {plain}\nundefined"),
            format!("[12:00:01] {{\"level\": \"info\"}} {{frame 3}} {plain}\nUnityEngine.Debug:Log (object)"),
            format!("```json\n{pretty}\n```"),
        ]
        .map(String::into_bytes),
    );
    variants.push(format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    for bytes in variants {
        let text = formats::decode(&bytes).unwrap();
        assert!(snapshot::looks_like_one(&text));
        let opened = formats::read(Format::Snapshot, &bytes, ReadOptions::default()).expect(&text);
        assert_eq!(opened.scene, expected.scene);
        assert_eq!(summary(&opened), ["n2 stale"]);
    }
}

#[test]
fn ids_may_be_numbers_and_children_may_come_first() {
    let parts = arm(2);
    let mut value = to_json(&parts, &stale(&parts));
    let nodes = value["nodes"].as_array_mut().unwrap();
    for (place, node) in nodes.iter_mut().enumerate() {
        node["id"] = json!(place * 10);
        node["parent"] = json!(parts[place].parent.map_or(-1.0, |parent| parent as f64 * 10.0));
    }
    nodes.reverse();
    let opened = open(&value.to_string());
    assert_eq!(summary(&opened), ["n2 stale"]);
    assert_eq!(opened.scene.depth(opened.scene.index_of_key("30").unwrap()), 3);
}

#[test]
fn typed_numbers_come_back_and_shear_stays_a_matrix() {
    let rotation = Quat::from_euler(EulerRot::YXZ, 45_f32.to_radians(), 30_f32.to_radians(), 60_f32.to_radians());
    let parts = [Part { parent: None, position: Vec3::new(1.0, 2.0, 3.0), rotation, scale: Vec3::new(2.0, 1.0, 0.5) }];
    let mut value = to_json(&parts, &sound(&parts));
    let typed = open(&value.to_string()).scene.node(0).local.to_parts();
    let Rotation::Euler(euler) = typed.rotation else { panic!("{typed:?}") };
    assert_eq!((Convention::Bevy.list_angles(&euler), typed.scale.to_array()), ([30.0, 45.0, 60.0], [2.0, 1.0, 0.5]));
    value["nodes"][0]["local"][4] = json!(2);
    assert!(matches!(open(&value.to_string()).scene.node(0).local, Local::Matrix(_)));
}

#[test]
fn bad_snapshots_are_told_where_and_why() {
    let parts = arm(3);
    let good = to_json(&parts, &sound(&parts));
    let with = |key: &str, value: Value| {
        let mut changed = good.clone();
        changed["nodes"][1][key] = value;
        changed.to_string()
    };
    for (text, words) in [
        ("{\"name\": \"a package\"}".to_owned(), "“nodes”"),
        ("[1, 2]".to_owned(), "“nodes”"),
        ("{\"nodes\": [3]}".to_owned(), "node 1: it must be an object"),
        ("\n{\"nodes\": [,]}".to_owned(), "line 2"),
        (good.to_string()[..700].to_owned(), "cut it short"),
        (good.to_string().replace("bevy", "maya"), "\"maya\" is not a convention"),
        (with("world", Value::Null), "node 2 (n1): it has no “world”"),
        (with("local", json!([1, 2, 3])), "16 numbers"),
        (with("local", json!(parts[1].local().transpose().to_cols_array())), "other way round"),
        (with("local", json!(vec![2; 16])), "not a transform"),
        (with("id", json!("n0")), "the id “n0” too"),
        (with("id", json!([1])), "text or a number"),
        (with("parent", json!("gone")), "“gone” is not the id"),
        (with("parent", json!("n3")), "n3"),
    ] {
        assert_mentions(&snapshot::read(&text).unwrap_err().to_string(), &[words]);
    }
}

#[test]
fn no_cut_or_changed_letter_causes_a_panic() {
    let parts = &arm(4)[..2];
    let text = json!(to_json(parts, &sound(parts)).to_string().replace("n1", "手")).to_string();
    let mut rng = Rng::with_seed(4);
    let mut refused = 0;
    for _ in 0..600 {
        let mut letters: Vec<char> = text.chars().collect();
        let place = rng.usize(..letters.len());
        match rng.choice("{}[]\"'\\,-e9∞ ".chars().collect::<Vec<_>>()) {
            Some(' ') | None => letters.truncate(place),
            Some(letter) => letters[place] = letter,
        }
        refused += usize::from(snapshot::read(&String::from_iter(letters)).is_err());
    }
    assert!(refused > 300);
}

#[test]
fn every_subcommand_has_the_snapshot_in_bevys_place() {
    let parts = arm(5);
    let theirs = wrong_at_n2(&parts, |parent, part| part.local() * parent);
    let mut value = to_json(&parts, &theirs);
    value["convention"] = json!("unreal");
    value["engine"] = json!("Homebrew");
    let folder = Folder::new();
    folder.write("a.JSON", value.to_string());

    let world = folder.run(&["world", "a.JSON", "--json"]);
    let report: Value = serde_json::from_str(&world).unwrap();
    for (key, expected) in [("world", sound(&parts)[3]), ("bevy", theirs[3])] {
        let got: [f64; 16] = serde_json::from_value(report["nodes"][3][key].clone()).unwrap();
        assert_close(got, expected.as_dmat4().to_cols_array(), 1e-4);
    }
    let table = folder.run(&["world", "a.JSON"]);
    let working = folder.run(&["explain", "a.JSON", "n2"]);
    assert_mentions(&table, &["n2 is first to differ from Homebrew"]);
    assert_mentions(&working, &["Homebrew: world matrix", "differs from Homebrew"]);
    assert!(!table.contains("Bevy") && !working.contains("Bevy"));
    for arguments in [&["check", "a.JSON", "--json"][..], &["why", "a.JSON", "n2", "--json"]] {
        let output = folder.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_mentions(&String::from_utf8_lossy(&output.stdout), &["parent-order"]);
    }
    folder.run(&["why", "a.JSON", "n4"]);
    folder.write("stale.json", to_json(&parts, &stale(&parts)).to_string());
    let output = folder.command(&["why", "stale.json", "n3"]).output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), &["Stale world matrix", "n2: "]);

    // What `world` prints is a snapshot too, and a sound one.
    assert_eq!(summary(&open(&world)), [""; 0]);
    folder.write("b.json", world);
    folder.run(&["diff", "a.JSON", "b.json"]);
}
