//! Very deep trees, and small files that claim a great deal.

use serde_json::{Value, json};
use transform_lab::{
    document::{Action, Document},
    formats::{limits::TOML_TOKENS, scene_file},
    scene::MOST_NODES,
    ui::Tab,
};

use crate::{
    harness::Window,
    models::builder::{Gltf, arm, corners, notes, sword},
    support::*,
    unity::records::{HEAD, object},
};

const LEVELS: i64 = 10_000;

/// A chain in each format, with a step of one along x at each level.
fn chains(folder: &Folder) -> [&'static str; 3] {
    let table = |n: i64| format!("[[node]]\nname = 'n{n}'\nposition = [1, 0, 0]\nparent = 'n{}'\n", n - 1);
    let tables: String = (1..=LEVELS).map(table).collect();
    folder.write("deep.toml", format!("version = 1\n{}", tables.replacen("parent = 'n0'\n", "", 1)));
    let node = |n| json!({"name": format!("n{n}"), "translation": [1, 0, 0], "children": (n < LEVELS).then_some([n])});
    folder.write("deep.gltf", Gltf::new((1..=LEVELS).map(node).collect()).embedded());
    let records: String = (1..=LEVELS).map(|n| object(2 * n, &format!("n{n}"), 2 * n - 2, &[], 1.0)).collect();
    folder.write("deep.unity", format!("{HEAD}{}", records.replace("y: 0, z: 1}", "y: 0, z: 0}")));
    ["deep.toml", "deep.gltf", "deep.unity"]
}

#[test]
fn every_subcommand_reaches_ten_thousand_levels() {
    let folder = Folder::new();
    for file in chains(&folder) {
        assert_mentions(&folder.run(&["world", file]), &["All 10,000 nodes match"]);
        assert_mentions(&folder.run(&["explain", file, "n10000"]), &["10000.0"]);
        folder.run(&["why", file, "n10000", "--got", "position 10000 0 0"]);
        folder.run(&["check", file]);
        folder.run(&["diff", file, "deep.toml"]);
    }
}

#[test]
fn every_workspace_shows_ten_thousand_levels_on_a_small_stack() {
    let folder = Folder::new();
    let path = folder.path(chains(&folder)[0]);
    let show = move || {
        for tab in Tab::ALL {
            let mut document = Document::open(&path).unwrap().0;
            let deepest = document.scene().nodes().last().unwrap().id;
            document.apply(Action::Select(Some(deepest)));
            let window = Window::new(document, tab);
            // The others stage scenes of their own.
            if matches!(tab, Tab::Hierarchy | Tab::Debug) {
                assert_eq!(world_matrices(window.lab().stage().0).last().unwrap().translation.x, 10_000.0);
            }
        }
    };
    // A browser's stack is this size.
    std::thread::Builder::new().stack_size(1 << 20).spawn(show).unwrap().join().unwrap();
}

#[test]
fn too_many_nodes_or_too_long_a_node_are_refused_before_they_are_parsed() {
    let error = |text: String| scene_file::read(&text).unwrap_err().to_string();
    assert_mentions(&error(format!("node = [{}]", ",".repeat(MOST_NODES + 1))), &["2,000,000 nodes"]);
    let long = format!("version = 1\n[[node]]\nname = 'a'\n[[node]]\nname = [{}]", "1,".repeat(TOML_TOKENS / 2));
    assert_mentions(&error(long), &["line 4", "2,000,000 words and signs"]);
}

#[track_caller]
fn assert_overclaims(file: &Gltf) {
    assert_mentions(&notes(&file.open()), &["512 MB plus 16 times"]);
}

#[test]
fn a_claim_costs_only_the_mesh_that_makes_it() {
    let mut file = sword();
    let zeros = file.push("accessors", json!({"type": "VEC3", "componentType": 5126, "count": 100_000_000}));
    let primitives = file.json["meshes"][0]["primitives"].as_array_mut().unwrap();
    primitives.insert(0, json!({"attributes": {"POSITION": zeros}}));
    assert_overclaims(&file);
    assert_eq!(corners(&file.open(), "Blade").len(), 3);
}

#[test]
fn accessors_cannot_read_one_view_over_and_over() {
    let mut file = sword();
    let view = file.view(&vec![0; 4 << 20]);
    file.json["bufferViews"][view]["byteStride"] = ((4 << 20) - 12).into();
    let accessor = json!({"bufferView": view, "type": "VEC3", "componentType": 5126, "count": 2});
    let primitive = |_| json!({"attributes": {"POSITION": file.push("accessors", accessor.clone())}});
    file.json["meshes"][0]["primitives"] = (0..200).map(primitive).collect();
    assert_overclaims(&file);
}

#[test]
fn morph_targets_and_channels_cannot_multiply_what_they_share() {
    let mut file = sword();
    file.json["accessors"][0] = json!({"type": "VEC3", "componentType": 5126, "count": 60_000});
    file.json["meshes"][0]["primitives"][0]["targets"] = vec![json!({}); 10_000].into();
    assert_overclaims(&file);

    let mut file = arm();
    file.clip("Wide", (0, "weights"), "STEP", &[0.0], &[0.0; 100_000]);
    file.json["animations"][1]["channels"] = vec![file.json["animations"][1]["channels"][0].clone(); 1000].into();
    assert_overclaims(&file);
}

#[test]
fn nodes_cannot_each_bend_one_huge_mesh() {
    let mut file = sword();
    file.json["nodes"] = vec![json!({"mesh": 0, "weights": [1]}); 1000].into();
    file.json["accessors"][0] = json!({"type": "VEC3", "componentType": 5126, "count": 60_000});
    file.json["meshes"][0]["primitives"][0]["targets"] = json!([{}]);
    assert_overclaims(&file);
}

#[test]
fn a_textures_size_is_charged_before_it_is_unpacked() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 8192, 8192).write_header());
    let mut file = sword();
    let (view, first) = (file.view(&header), file.json["meshes"][0]["primitives"][0].clone());
    let textured = |_| {
        let source = file.push("images", json!({"bufferView": view}));
        let index = file.push("textures", json!({"source": source}));
        let material = file.push("materials", json!({"emissiveTexture": {"index": index}}));
        json!({"attributes": first["attributes"], "material": material})
    };
    file.json["meshes"][0]["primitives"] = (0..40).map(textured).collect::<Value>();
    assert_mentions(&notes(&file.open()), &["more than 2048 MB"]);
}

#[test]
fn a_description_too_large_to_parse_leaves_the_tree() {
    let json = format!(
        r#"{{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], "meshes": [{}{{}}]}}"#,
        "{},".repeat(3_200_000)
    );
    let document = Document::open(&Folder::new().write("wordy.gltf", json)).unwrap().0;
    assert_eq!(document.scene().len(), 1);
    assert_mentions(&notes(&document), &["more than 2048 MB"]);
}
