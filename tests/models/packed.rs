//! Draco, meshopt, WebP, KTX2 and GPU instances. `tests/fixtures/packed/make.cjs` makes the files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use transform_lab::{
    document::Document,
    formats::decoders::{self, DracoAttribute, Failure, ImageKind, Job},
    math::Vec3,
    scene::asset::{Placed, Primitive},
};

use super::builder::*;
use crate::support::*;

const PACKED_HORNS: [&str; 3] = ["draco.glb", "draco-sequential.glb", "meshopt.glb"];
const IMAGES: [&str; 5] = ["lossless.webp", "lossy.webp", "opaque.webp", "etc1s.ktx2", "uastc.ktx2"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packed").join(name)
}

fn bytes_of(name: &str) -> Vec<u8> {
    std::fs::read(fixture(name)).unwrap()
}

/// A binary fixture, taken apart so that it can be changed.
fn parts_of(name: &str) -> (Value, Vec<u8>) {
    let bytes = bytes_of(name);
    let glb = gltf::Glb::from_slice(&bytes).unwrap();
    (serde_json::from_slice(&glb.json).unwrap(), glb.bin.unwrap().into())
}

fn open_parts(mut json: Value, data: &[u8]) -> Document {
    let folder = Folder::new();
    json["buffers"][0]["uri"] = "data.bin".into();
    folder.write("data.bin", data);
    open(&folder.write("model.gltf", json.to_string()))
}

fn first_primitive(document: &Document) -> &Primitive {
    &document.scene().models()[0].meshes[0].primitives[0]
}

/// Each triangle of the horn as the numbers of its corners: posed position, normal, texture coordinates and colour.
fn triangles(document: &Document) -> Vec<[Vec<f64>; 3]> {
    let scene = document.posed();
    let placed = Placed::of(scene, &world_matrices(scene), named(scene, "Horn")[0]).unwrap();
    let primitive = &placed.mesh.primitives[0];
    let positions: Vec<Vec3> = placed.vertices(primitive).collect();
    let corner = |index: u32| {
        let at = index as usize;
        let others = [&primitive.normals[at][..], &primitive.uvs[at], &primitive.colors[at]].concat();
        positions[at].to_array().into_iter().chain(others.into_iter().map(f64::from)).collect()
    };
    primitive.indices.as_chunks::<3>().0.iter().map(|corners| corners.map(corner)).collect()
}

/// An encoder may reorder the triangles and start each at any corner, but it keeps their winding.
#[track_caller]
fn assert_same_triangles(plain: &Document, packed: &Document) {
    let is_close = |a: &[f64], b: &[f64]| a.iter().zip(b).all(|(a, b)| (a - b).abs() < 0.02);
    let mut unmatched = triangles(packed);
    for wanted in triangles(plain) {
        let fits = |found: &[Vec<f64>; 3]| {
            (0..3).any(|start| (0..3).all(|corner| is_close(&wanted[corner], &found[(start + corner) % 3])))
        };
        let place = unmatched.iter().position(fits).unwrap_or_else(|| panic!("no triangle like {wanted:?}"));
        unmatched.swap_remove(place);
    }
    assert!(unmatched.is_empty());
}

#[test]
fn a_model_looks_and_moves_the_same_plain_and_packed() {
    for name in PACKED_HORNS {
        let mut plain = open(&fixture("plain.glb"));
        let mut packed = open(&fixture(name));
        assert_eq!((triangles(&plain).len(), notes(&packed).as_str()), (128, ""));
        assert_same_triangles(&plain, &packed);
        for seconds in [0.4, 1.0, 1.7] {
            seek(&mut plain, seconds);
            seek(&mut packed, seconds);
            assert_same_triangles(&plain, &packed);
        }
    }
}

#[test]
fn khronos_meshopt_has_a_newer_codec_and_a_colour_filter() {
    let document = open(&fixture("meshopt-khronos.gltf"));
    assert_eq!(notes(&document), "");
    assert_eq!(corners(&document, "Triangle"), [[0.0, 2.0, 0.0], [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]]);
    let colours =
        first_primitive(&document).colors.iter().map(|colour| colour.map(|part| (part * 20.0).round() / 20.0));
    assert_eq!(Vec::from_iter(colours), [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0]]);
}

#[test]
fn a_draco_stream_has_the_last_word_on_counts_and_indices() {
    let (mut json, data) = parts_of("draco.glb");
    for accessor in json["accessors"].as_array_mut().unwrap() {
        if accessor.get("bufferView").is_none() {
            accessor["count"] = 3.into();
        }
    }
    json["meshes"][0]["primitives"][0]["indices"] = Value::Null;
    json["meshes"][0]["primitives"][0]["mode"] = 5.into();
    assert_same_triangles(&open(&fixture("plain.glb")), &open_parts(json, &data));
}

#[test]
fn draco_streams_that_share_their_accessors_stay_apart() {
    let (mut json, data) = parts_of("draco.glb");
    let mut other = json["meshes"][0].clone();
    let skin_data = json["accessors"][json["skins"][0]["inverseBindMatrices"].as_u64().unwrap() as usize].clone();
    other["primitives"][0]["extensions"]["KHR_draco_mesh_compression"]["bufferView"] = skin_data["bufferView"].clone();
    other["name"] = "Other".into();
    json["meshes"].as_array_mut().unwrap().push(other);
    let document = open_parts(json, &data);
    assert_same_triangles(&open(&fixture("plain.glb")), &document);
    assert_mentions(&notes(&document), &["mesh Other is not drawn", "Draco"]);
}

#[test]
fn draco_stops_at_the_memory_that_it_is_allowed() {
    let (json, data) = parts_of("draco.glb");
    let stream = &json["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"];
    let view = &json["bufferViews"][stream["bufferView"].as_u64().unwrap() as usize];
    let bytes = &data[view["byteOffset"].as_u64().unwrap() as usize..];
    let attributes = vec![DracoAttribute { id: stream["attributes"]["POSITION"].as_u64().unwrap() as usize, width: 3 }];
    let decode = |most_bytes| decoders::decode(&Job::Draco { attributes: attributes.clone(), most_bytes }, bytes);
    assert!(decode(1 << 20).is_ok());
    assert!(matches!(decode(4000), Err(Failure::TooLarge)));
}

#[test]
fn the_page_can_tell_which_files_need_its_decoders() {
    let is_needed = |name: &str| decoders::are_needed_for(Path::new(name), &bytes_of(name));
    assert!(PACKED_HORNS.into_iter().chain(IMAGES).chain(["meshopt-khronos.gltf"]).all(is_needed));
    assert!(decoders::are_needed_for(Path::new("Hero.FBX"), b"Kaydara FBX Binary"));
    assert!(!is_needed("plain.glb"));
    assert!(!decoders::are_needed_for(Path::new("skin.png"), &super::drawing::png(1, &[0])));
}

fn sword_with_texture(image: &[u8]) -> Document {
    let mut file = sword();
    file.json["meshes"][0]["primitives"][0]["material"] = 0.into();
    file.push("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}));
    let extension = if image.starts_with(b"RIFF") { "EXT_texture_webp" } else { "KHR_texture_basisu" };
    file.push("textures", json!({"extensions": {extension: {"source": 0}}}));
    file.json["extensionsRequired"] = json!([extension]);
    let view = file.view(image);
    file.push("images", json!({"bufferView": view, "name": "Flag"}));
    file.open()
}

#[test]
fn webp_and_ktx2_images_show_their_pixels() {
    for name in IMAGES {
        let document = sword_with_texture(&bytes_of(name));
        assert_eq!(notes(&document), "");
        let pixels = &first_primitive(&document).material.color_texture.as_ref().unwrap().pixels;
        assert_eq!((pixels.size, pixels.levels), ([32, 16], 6));
        let alpha = if name == "opaque.webp" { 255 } else { 128 };
        for (x, y, wanted) in [(4, 12, [255, 0, 255, 255]), (28, 2, [0, 255, 0, 255]), (28, 13, [0, 0, 255, alpha])] {
            let found = pixels.bytes.as_chunks::<4>().0[32 * y + x];
            assert!(found.iter().zip(wanted).all(|(found, wanted)| found.abs_diff(wanted) < 16), "{name}: {found:?}");
        }
    }
}

#[test]
fn a_cut_image_is_named_and_leaves_the_mesh() {
    for name in IMAGES {
        let bytes = bytes_of(name);
        for length in [16, bytes.len() / 2, bytes.len() - 2] {
            let document = sword_with_texture(&bytes[..length]);
            assert_eq!(corners(&document, "Blade").len(), 3);
            assert_mentions(&notes(&document), &["Flag", "damaged"]);
        }
    }
}

#[test]
fn an_images_header_is_checked_before_it_is_believed() {
    let changed = |name, at: usize, bytes: &[u8]| {
        let mut image = bytes_of(name);
        image[at..at + bytes.len()].copy_from_slice(bytes);
        notes(&sword_with_texture(&image))
    };
    assert_mentions(&changed("lossy.webp", 24, &9000_u16.to_le_bytes()), &["8192"]);
    assert_mentions(&changed("uastc.ktx2", 20, &9000_u16.to_le_bytes()), &["8192"]);
    // The length of a level once it is unpacked, and then the number of faces.
    assert_mentions(&changed("uastc.ktx2", 96, &(1_u64 << 40).to_le_bytes()), &["KTX2 data is damaged"]);
    assert_mentions(&changed("uastc.ktx2", 36, &[6]), &["KTX2", "cannot be read"]);
}

#[test]
fn damaged_data_never_stops_a_file_from_opening() {
    let mut random = fastrand::Rng::with_seed(17);
    let mut damage = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            bytes[at] = random.u8(..);
        }
        bytes
    };
    for name in PACKED_HORNS {
        let (json, data) = parts_of(name);
        let mut refused = 0;
        for _ in 0..100 {
            let document = open_parts(json.clone(), &damage(&data));
            assert_eq!(document.scene().len(), 3);
            refused += usize::from(notes(&document).contains("damaged"));
        }
        assert!(refused > 0, "{name}");
    }
    for name in IMAGES {
        let kind = if name.ends_with("webp") { ImageKind::Webp } else { ImageKind::Ktx2 };
        for _ in 0..200 {
            let bytes = damage(&bytes_of(name));
            let size = decoders::decode(&Job::ImageSize(kind), &bytes);
            if size.is_ok_and(|size| size == [32, 0, 0, 0, 16, 0, 0, 0])
                && let Ok(samples) = decoders::decode(&Job::ImagePixels(kind), &bytes)
            {
                assert!([3, 4].map(|channels| 32 * 16 * channels).contains(&samples.len()));
            }
        }
    }
}

fn instanced_sword(attributes: impl Fn(&mut Gltf) -> Value) -> Document {
    let mut file = sword();
    let attributes = attributes(&mut file);
    file.json["nodes"][0]["extensions"] = json!({"EXT_mesh_gpu_instancing": {"attributes": attributes}});
    file.json["extensionsRequired"] = json!(["EXT_mesh_gpu_instancing"]);
    file.open()
}

#[test]
fn each_instance_is_scaled_then_turned_then_moved() {
    let document = instanced_sword(|file| {
        // No turn, and then a quarter turn about z, as normalised bytes.
        let rotations = file.accessor("VEC4", 5120, 2, &[0, 0, 0, 127, 0, 0, 90, 90]);
        file.json["accessors"][rotations]["normalized"] = true.into();
        json!({
            "TRANSLATION": file.floats(3, &[0.0, 0.0, 5.0, 10.0, 0.0, 0.0]),
            "ROTATION": rotations,
            "SCALE": file.floats(3, &[1.0, 1.0, 1.0, 3.0, 1.0, 1.0]),
            "_ID": 99,
        })
    });
    assert_eq!(notes(&document), "");
    let parts = &document.scene().models()[0].parts;
    let tips =
        parts[0].instances.iter().map(|instance| instance.point(Vec3::X).to_array().map(|n| (n * 1e6).round() / 1e6));
    assert_eq!(Vec::from_iter(tips), [[1.0, 0.0, 5.0], [10.0, 3.0, 0.0]]);
    assert!(parts[1].instances.is_empty());
}

#[test]
fn a_node_whose_instances_cannot_be_read_shows_its_mesh_once() {
    let uneven = instanced_sword(|file| json!({"TRANSLATION": file.floats(3, &[0.0; 6]), "SCALE": 0}));
    let countless = instanced_sword(
        |file| json!({"SCALE": file.push("accessors", json!({"type": "VEC3", "componentType": 5126, "count": 4e9}))}),
    );
    for (document, cause) in [(uneven, "differ in length"), (countless, "512 MB plus")] {
        assert_eq!(corners(&document, "Blade").len(), 3);
        assert_mentions(&notes(&document), &["GPU instances of Blade", cause]);
    }
}
