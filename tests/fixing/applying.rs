//! Applying scale and rotation changes nothing that is seen.

use bevy::math::{DMat4, DQuat, DVec3};
use fastrand::Rng;
use serde_json::{Value, json};
use transform_lab::{document::Action, math::Affine};

use super::{
    oracle::{assert_looks_like, list, read_glb},
    robot::{Robot, bounded},
};
use crate::{models::builder::*, support::*};

fn floats(vectors: impl IntoIterator<Item = DVec3>) -> Vec<f32> {
    vectors.into_iter().flat_map(|vector| vector.as_vec3().to_array()).collect()
}

fn vector(rng: &mut Rng, size: f64) -> DVec3 {
    random_vector(rng, size).to_array().into()
}

/// A triangle with normals, tangents and two morph targets, one of them sparse.
fn add_mesh(file: &mut Gltf, rng: &mut Rng) {
    let positions = bounded(file, 3, &floats([(); 3].map(|()| vector(rng, 1.0))));
    let normals = file.floats(3, &floats([(); 3].map(|()| vector(rng, 1.0).normalize())));
    let tangents = [(); 3].map(|()| vector(rng, 1.0).normalize().extend(-1.0).as_vec4().to_array());
    let tangents = file.floats(4, tangents.as_flattened());
    let mut offsets = || bounded(file, 3, &floats([(); 3].map(|()| vector(rng, 0.3))));
    let target = json!({"POSITION": offsets(), "NORMAL": offsets(), "TANGENT": offsets()});
    let indices = json!({"bufferView": file.view(&[2]), "componentType": 5121});
    let values = json!({"bufferView": file.view([0.5_f32; 3].map(f32::to_le_bytes).as_flattened())});
    let sparse = json!({"count": 1, "indices": indices, "values": values});
    let bounds = [[0.0; 3], [0.5; 3]];
    let entry = json!({"type": "VEC3", "componentType": 5126, "count": 3, "sparse": sparse, "min": bounds[0], "max": bounds[1]});
    let targets = json!([target, {"POSITION": file.push("accessors", entry)}]);
    let attributes = json!({"POSITION": positions, "NORMAL": normals, "TANGENT": tangents});
    file.push("meshes", json!({"primitives": [{"attributes": attributes, "targets": targets}], "weights": [0.6, 0.3]}));
}

/// Mostly even, and now and then uneven or mirrored.
fn scale(rng: &mut Rng) -> DVec3 {
    let even = DVec3::splat([0.5, 1.0, 1.0, 3.0][rng.usize(..4)]);
    match rng.u8(..8) {
        0 => even * (DVec3::ONE + vector(rng, 0.5)),
        1 => even * DVec3::new(1.0, -1.0, 1.0),
        _ => even,
    }
}

/// A tree whose nodes share two meshes, with a clip that moves, turns and scales some of them.
pub fn random_model(rng: &mut Rng) -> Gltf {
    let mut file = Gltf::new(json!([]));
    add_mesh(&mut file, rng);
    add_mesh(&mut file, rng);
    let times = bounded(&mut file, 1, &[0.0, 0.5, 1.0]);
    let mut clip = json!({"name": "Move", "samplers": [], "channels": []});
    let mut roots = Vec::new();
    for index in 0..6 {
        let rotation = random_quat(rng).to_array();
        let mut node =
            json!({"translation": vector(rng, 2.0).to_array(), "rotation": rotation, "scale": scale(rng).to_array()});
        if index > 0 && rng.u8(..5) == 0 {
            let matrix = DMat4::from_scale_rotation_translation(scale(rng), DQuat::from_array(rotation), DVec3::X);
            node = json!({"matrix": matrix.to_cols_array()});
        } else if index == 0 || rng.bool() {
            add_channel(&mut file, &mut clip, rng, index, times);
        }
        node["mesh"] = rng.usize(..2).into();
        node["name"] = format!("Node {index}").into();
        file.push("nodes", node);
        if index == 0 || rng.u8(..3) == 0 {
            roots.push(index);
        } else {
            let parent = &mut file.json["nodes"][rng.usize(..index)];
            parent["children"] = [list(&parent["children"]), &[index.into()]].concat().into();
        }
    }
    file.push("animations", clip);
    file.push("scenes", json!({"nodes": roots}));
    file.json["scene"] = 0.into();
    file
}

fn add_channel(file: &mut Gltf, clip: &mut Value, rng: &mut Rng, node: usize, times: usize) {
    let is_spline = rng.bool();
    let path = ["translation", "rotation", "scale"][rng.usize(..3)];
    let mut values = Vec::new();
    for element in 0..if is_spline { 9 } else { 3 } {
        let size = if is_spline && element % 3 != 1 { 0.2 } else { 1.0 };
        match path {
            "translation" => values.extend(floats([vector(rng, 2.0)])),
            "rotation" => values.extend(random_quat(rng).to_array().map(|number| (number * size) as f32)),
            _ => values.extend(floats([scale(rng).abs() * size])),
        }
    }
    let output = file.floats(if path == "rotation" { 4 } else { 3 }, &values);
    let sampler =
        json!({"input": times, "output": output, "interpolation": if is_spline { "CUBICSPLINE" } else { "LINEAR" }});
    let channel = json!({"sampler": list(&clip["samplers"]).len(), "target": {"node": node, "path": path}});
    clip["samplers"].as_array_mut().unwrap().push(sampler);
    clip["channels"].as_array_mut().unwrap().push(channel);
}

fn saved(file: &Gltf, change: DMat4, applies: bool) -> Result<Gltf, String> {
    let folder = Folder::new();
    let mut document = open(&folder.write("model.glb", file.glb()));
    let columns = [0, 1, 2, 3].map(|column| change.col(column).truncate().to_array().into());
    document.apply(Action::TransformRoots(Affine::from_columns(columns)));
    let outcome = document.save_model(&folder.path("fixed.glb"), applies).map_err(|error| error.to_string());
    assert_eq!(outcome.is_ok(), folder.path("fixed.glb").exists());
    outcome.map(|_| read_glb(&folder.path("fixed.glb")))
}

#[test]
fn random_models_look_the_same_with_their_transforms_applied() {
    let rng = &mut Rng::with_seed(18);
    for round in 0..120 {
        let file = random_model(rng);
        let turn = DQuat::from_array(random_quat(rng).to_array());
        let size =
            [DVec3::splat(0.01), DVec3::splat(2.0), DVec3::new(-1.0, 1.0, 1.0), DVec3::new(1.0, 2.0, 3.0)][round % 4];
        let change = DMat4::from_scale_rotation_translation(size, turn, vector(rng, 1.0) * size);
        for applies in [false, true] {
            let copy = saved(&file, change, applies).unwrap_or_else(|error| panic!("{round}: {error}"));
            assert_looks_like(&copy, change, &file);
            for node in list(&copy.json["nodes"]).iter().filter(|_| applies) {
                let sizes: Vec<f64> =
                    list(&node["scale"]).iter().map(|factor| factor.as_f64().unwrap().abs()).collect();
                let is_even = sizes.iter().all(|size| (size / sizes[0] - 1.0).abs() < 1e-6);
                assert!(!is_even || sizes.iter().all(|&size| size == 1.0), "{round}: {node}");
            }
        }
    }
}

#[test]
fn a_rig_in_centimetres_on_its_back_becomes_a_plain_one() {
    let back = DQuat::from_rotation_x(std::f64::consts::FRAC_PI_2);
    let export = json!({"scale": [0.01, 0.01, 0.01], "rotation": back.to_array()});
    let file = Robot { export, stride: 1.0, ..Robot::sound() }.to_gltf();
    let change = DMat4::from_scale_rotation_translation(DVec3::splat(100.0), back.inverse(), DVec3::ZERO);
    for change in [DMat4::IDENTITY, change] {
        let copy = saved(&file, change, true).unwrap();
        assert_looks_like(&copy, change, &file);
        let nodes = list(&copy.json["nodes"]);
        assert_eq!(nodes.len(), list(&file.json["nodes"]).len());
        assert!(nodes.iter().all(|node| node.get("scale").is_none()) && nodes[0].get("rotation").is_none());
        // The vertices are stored as they stand, and the old ones are gone.
        let stored = copy.elements(&copy.json["meshes"][0]["primitives"][0]["attributes"]["POSITION"]);
        assert!(
            stored
                .iter()
                .zip(copy.posed(None))
                .all(|(own, posed)| posed.position.distance(DVec3::from_slice(own)) < 1e-5)
        );
        assert!(copy.data.len() <= file.data.len());
    }
}

#[test]
fn cameras_keep_their_aim_and_glass_its_thickness() {
    let turn = DQuat::from_rotation_y(1.0).to_array();
    let mut file = Gltf::new(json!([{"camera": 0, "rotation": turn}, {"mesh": 0, "scale": [4, 4, 4]}]));
    file.push("cameras", json!({"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}));
    file.mesh(&TRIANGLE)["material"] = 0.into();
    file.push("materials", json!({"extensions": {"KHR_materials_volume": {"thicknessFactor": 0.5}}}));
    let copy = saved(&file, DMat4::IDENTITY, true).unwrap();
    assert_eq!(copy.json["nodes"][0], file.json["nodes"][0]);
    assert_eq!(copy.json["materials"][0]["extensions"]["KHR_materials_volume"]["thicknessFactor"], 2.0);
}

#[test]
fn what_cannot_be_carried_over_is_named_and_nothing_is_written() {
    let mut avatar = sword();
    avatar.json["extensionsUsed"] = json!(["VRMC_springBone"]);
    assert!(saved(&avatar, DMat4::IDENTITY, true).err().unwrap().contains("VRMC_springBone"));
    assert!(saved(&avatar, DMat4::IDENTITY, false).is_ok());
    assert!(
        saved(&Robot::broken().to_gltf(), DMat4::IDENTITY, true)
            .err()
            .unwrap()
            .contains("until its bind matrices are repaired")
    );
    let folder = Folder::new();
    let mut document = open(&folder.write("sword.glb", sword().glb()));
    document.apply(Action::SetLocal(id(&document, "Grip"), sheared()));
    let refusal = document.save_model(&folder.path("copy.glb"), false).err().unwrap();
    assert!(refusal.to_string().contains("Grip is sheared"));
}
