//! What cannot be drawn costs only its picture, with a note.

use serde_json::json;
use transform_lab::document::{Addition, Document};

use super::{builder::*, drawing::png};
use crate::support::*;

#[track_caller]
fn assert_undrawn(document: &Document, wanted: &[&str]) {
    assert_eq!((document.scene().len(), corners(document, "Blade").len()), (2, 0));
    assert_mentions(&notes(document), wanted);
}

#[test]
fn a_mesh_that_cannot_be_unpacked_is_named_and_keeps_its_box() {
    let mut file = sword();
    file.json["accessors"][0] =
        json!({"type": "VEC3", "componentType": 5126, "count": 3, "min": [0, 0, 0], "max": [1, 2, 3]});
    file.json["meshes"][0]["primitives"][0]["extensions"] = json!({"KHR_draco_mesh_compression": {"bufferView": 0}});
    let document = file.open();
    assert_undrawn(&document, &["Draco data is damaged"]);
    assert_eq!(document.scene().models()[0].meshes[0].bounds.unwrap().high.z, 3.0);

    let packed = |count: f64| {
        let mut file = sword();
        let view = json!({"buffer": 0, "byteLength": 36, "byteStride": 12, "count": count, "mode": "ATTRIBUTES"});
        file.json["bufferViews"][0]["extensions"] = json!({"EXT_meshopt_compression": view});
        file.open()
    };
    assert_undrawn(&packed(3.0), &["meshopt data is damaged"]);
    assert_undrawn(&packed(4e12), &["512 MB plus 16 times"]);
}

#[test]
fn a_bad_vertex_costs_only_its_triangles() {
    let corners_with = |change: &dyn Fn(&mut Gltf)| {
        let mut file = Gltf::new(json!([{"name": "Sheet", "mesh": 0}]));
        let indices = file.accessor("SCALAR", 5121, 6, &[0, 1, 2, 2, 1, 3]);
        file.mesh(&[TRIANGLE.as_slice(), &[1.0, 2.0, 0.0]].concat())["indices"] = indices.into();
        change(&mut file);
        let document = file.open();
        (corners(&document, "Sheet"), notes(&document))
    };
    let second_triangle = [[0.0, 2.0, 0.0], [1.0, 0.0, 0.0], [1.0, 2.0, 0.0]];
    for (name, width) in [("POSITION", 3), ("NORMAL", 3), ("TEXCOORD_0", 2), ("COLOR_0", 3), ("COLOR_0", 4)] {
        for bad in [f32::NAN, f32::INFINITY] {
            let (corners, notes) = corners_with(&|file| {
                let mut numbers = vec![1.0; width];
                numbers[width - 1] = bad;
                numbers.extend(second_triangle.map(|corner| corner.map(|n| n as f32)).as_flattened());
                numbers.resize(4 * width, 0.0);
                file.json["meshes"][0]["primitives"][0]["attributes"][name] = file.floats(width, &numbers).into();
            });
            assert_eq!(corners.len(), 3, "{name}");
            assert!(name == "POSITION" || corners == second_triangle);
            assert_mentions(&notes, &["#0", "without the triangles", "NaN or Infinity"]);
        }
    }
    let (corners, notes) = corners_with(&|file| file.data[0] = 4);
    assert_eq!(corners, second_triangle);
    assert_mentions(&notes, &["without the triangles", "past the last vertex"]);

    // A vertex that no triangle uses harms nothing.
    let (corners, notes) = corners_with(&|file| {
        file.data[0] = 3;
        file.data[8..12].copy_from_slice(&f32::NAN.to_le_bytes());
    });
    assert_eq!((corners.len(), notes.as_str()), (6, ""));
}

#[test]
fn a_missing_or_short_buffer_is_named() {
    let folder = Folder::new();
    let path = folder.write("sword.gltf", sword().with_uri(Some("sword.bin")));
    assert_undrawn(&open(&path), &["sword.bin", "no such file"]);
    folder.write("sword.bin", [0; 20]);
    assert_undrawn(&open(&path), &["sword.bin", "partly written"]);
}

#[test]
fn only_relative_paths_to_ordinary_files_are_followed() {
    let folder = Folder::new();
    let data = folder.write("sword.bin", sword().data);
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let (own_server, data) = (server.local_addr().unwrap(), data.display());
    for uri in
        [format!("http://{own_server}/sword.bin"), format!("file://{data}"), format!("{data}"), format!("%2F{data}")]
    {
        assert_undrawn(&open(&folder.write("sword.gltf", sword().with_uri(Some(&uri)))), &["not a relative path"]);
    }
    assert!(server.accept().is_err());
    std::fs::create_dir(folder.path("folder.bin")).unwrap();
    assert_undrawn(&open(&folder.write("sword.gltf", sword().with_uri(Some("folder.bin")))), &["not an ordinary file"]);
}

#[test]
fn claimed_counts_are_checked_before_they_are_believed() {
    let mut file = sword();
    file.json["accessors"][0]["count"] = json!(4e12);
    assert_undrawn(&file.open(), &["outside its own data"]);
    file.json["accessors"][0]["bufferView"] = json!(null);
    assert_undrawn(&file.open(), &["512 MB plus 16 times"]);

    let mut file = sword();
    file.json["meshes"][0]["primitives"][0]["indices"] = file.accessor("SCALAR", 5121, 3, &[0, 1, 3]).into();
    assert_undrawn(&file.open(), &["not drawn", "past the last vertex"]);
}

#[test]
fn a_bad_texture_leaves_the_mesh() {
    let folder = Folder::new();
    let mut file = sword();
    file.json["meshes"][0]["primitives"][0]["material"] = 0.into();
    file.push("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}));
    file.push("textures", json!({"source": 0}));
    file.push("images", json!({"uri": "skin.png", "name": "Skin\u{1b}[31m"}));
    let path = folder.write("sword.glb", file.glb());
    let mut wide = Vec::new();
    png::Encoder::new(&mut wide, 9000, 1).write_header().unwrap().write_image_data(&[0; 9000]).unwrap();
    let cut = png(2, &[1, 2, 3, 4])[..45].to_vec();
    for (bytes, cause) in
        [(cut, "damaged"), (vec![0xff, 0xd8, 0xff], "damaged"), (b"RIFF".into(), "WebP and KTX2"), (wide, "8192")]
    {
        folder.write("skin.png", bytes);
        let document = open(&path);
        assert_eq!(corners(&document, "Blade").len(), 3);
        assert_mentions(&notes(&document), &["Skin\\u{1b}", cause]);
    }
}

#[test]
fn a_broken_clip_leaves_the_others() {
    let mut file = arm();
    file.clip("Backwards", (1, "scale"), "LINEAR", &[1.0, 0.0], &[1.0; 6]);
    file.clip("Short", (1, "scale"), "CUBICSPLINE", &[0.0, 1.0], &[1.0; 6]);
    let document = file.open();
    assert_eq!(document.scene().models()[0].clips.len(), 1);
    assert_mentions(&notes(&document), &["Backwards", "out of order", "Short", "differ in length"]);
}

#[test]
fn a_load_reports_its_progress_and_can_be_stopped() {
    let folder = Folder::new();
    let (path, heard) = (folder.write("arm.glb", arm().glb()), std::cell::RefCell::new(Vec::new()));
    let listen = |share| {
        heard.borrow_mut().push(share);
        true
    };
    assert!(Addition::read(&path, &listen).is_ok() && Addition::read(&path, &|_| false).is_err());
    assert_eq!(*heard.borrow(), [0.0, 0.5]);
}

#[test]
fn an_entry_of_the_wrong_type_keeps_its_place_and_spares_the_others() {
    for junk in [json!(0), json!("x"), json!([1]), json!(null)] {
        let mut file = sword();
        file.json["meshes"].as_array_mut().unwrap().insert(0, junk.clone());
        for node in file.json["nodes"].as_array_mut().unwrap() {
            if node.get("mesh").is_some() {
                node["mesh"] = 1.into();
            }
        }
        file.json["skins"] = junk.clone();
        file.json["meshes"][1]["primitives"][0]["material"] = 0.into();
        let metal = json!({"baseColorFactor": [0.25, "red", 1e99], "metallicFactor": [junk]});
        file.push("materials", json!({"alphaMode": junk, "extensions": junk, "pbrMetallicRoughness": metal}));
        let document = file.open();
        assert_eq!((corners(&document, "Blade").len(), notes(&document).as_str()), (3, ""));
        let material = &document.scene().models()[0].meshes[1].primitives[0].material;
        assert_eq!((material.color, material.metallic), ([0.25, 1.0, 1.0, 1.0], 1.0));
    }
}

#[test]
fn a_faulty_index_is_not_taken_for_an_absent_one() {
    for junk in [json!(-1), json!("0"), json!([0])] {
        let mut file = sword();
        file.json["accessors"][0]["bufferView"] = junk.clone();
        assert_undrawn(&file.open(), &["bufferViews"]);
        let mut file = sword();
        file.json["meshes"][0]["primitives"][0]["indices"] = junk;
        assert_undrawn(&file.open(), &["accessors"]);
    }
}

#[test]
fn of_a_repeated_key_the_last_counts() {
    let text = String::from_utf8(sword().embedded()).unwrap().replace(r#""count":"#, r#""count":1,"count":"#);
    assert_eq!(corners(&open(&Folder::new().write("sword.gltf", text)), "Blade").len(), 3);
}

#[test]
fn a_file_that_is_no_model_cannot_be_added_as_one() {
    let folder = Folder::new();
    let error = Addition::read(&folder.write("scene.toml", "version = 1"), &|_| true).err().unwrap();
    assert_mentions(&error.to_string(), &["used as a model", ".gltf, .glb"]);
}
