//! Everything of an FBX file but its tree. What cannot be read becomes a note, and the rest is kept.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::{
    budget::Budget,
    document::Document,
    images::Around,
    open,
    package::{ClipEntry, Detail, Fault, NodeEntry, Omission, Package},
    plain::{Motion, Track},
    tree,
};
use crate::{
    formats::{Format, ReadError, Siblings, Wanted, read_model},
    scene::{
        Scene,
        asset::{Clip, ModelFile, Property},
    },
    text::{self, printable},
    tr,
};

pub fn read(bytes: &[u8], wanted: Wanted, siblings: &mut dyn Siblings) -> Result<ModelFile, ReadError> {
    let detail = match wanted {
        Wanted::Names => Detail::Nodes,
        Wanted::Clip(index) => Detail::Clip(index),
        _ => Detail::Everything,
    };
    let package = open(bytes, detail)?;
    let scene = tree::scene(&package.description)?;
    let mut model = tree::describe(&package.description, &scene);
    if detail == Detail::Everything {
        add_picture(&mut model, &package, wanted, siblings)?;
    }
    let mut budget = Budget::for_file(bytes.len());
    for entry in &package.description.clips {
        let with_channels = clip(&package, entry).and_then(|clip| with_plain_channels(clip, &scene, &mut budget));
        match with_channels {
            Ok(clip) => model.clips.push(clip),
            Err(fault) if detail == Detail::Everything => model.notes.push(clip_left_out(entry, fault)),
            Err(fault) => return Err(clip_left_out(entry, fault).into()),
        }
    }
    Ok(model)
}

/// The glTF reader reads the meshes, materials and skins, within its own limits.
fn add_picture(
    model: &mut ModelFile,
    package: &Package,
    wanted: Wanted,
    siblings: &mut dyn Siblings,
) -> Result<(), ReadError> {
    let mut json = document(package, Vec::new())?.json;
    json.insert("nodes".into(), gltf_nodes(&package.description.nodes).into());
    let json = serde_json::to_vec(&json).unwrap_or_default();
    let read = read_model(&mut Around { buffer: &package.buffer, siblings }, Format::Gltf, &json, wanted)?;
    for (part, read) in model.parts.iter_mut().zip(&read.parts) {
        part.mesh = read.mesh;
        part.is_joint = read.is_joint;
    }
    model.meshes = read.meshes;
    model.skins = read.skins;
    model.notes = read.notes;
    model.notes.extend(omission_notes(package));
    Ok(())
}

pub fn document(package: &Package, buffer: Vec<u8>) -> Result<Document, ReadError> {
    Ok(Document { json: serde_json::from_slice(&package.gltf).map_err(|_| tr!("fbx-damaged"))?, buffer })
}

/// glTF's nodes, without their transforms.
pub fn gltf_nodes(entries: &[NodeEntry]) -> Vec<Value> {
    let mut nodes: Vec<Value> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let mut node = json!({ "name": entry.name });
        for (key, worn) in [("mesh", entry.mesh), ("skin", entry.skin)] {
            if let Some(worn) = worn {
                node[key] = worn.into();
            }
        }
        nodes.push(node);
        if let Some(parent) = entry.parent {
            match &mut nodes[parent]["children"] {
                Value::Array(children) => children.push(index.into()),
                none => *none = json!([index]),
            }
        }
    }
    nodes
}

fn omission_notes(package: &Package) -> Vec<String> {
    let mut names = BTreeMap::<Omission, Vec<_>>::new();
    for (omission, name) in &package.description.omissions {
        names.entry(*omission).or_default().push(printable(name));
    }
    let mut notes = Vec::new();
    for (omission, names) in names {
        let count = names.len();
        let names = text::list(names);
        notes.push(match omission {
            Omission::Mesh(fault) => tr!("model-mesh-left-out", count = count, names = names, cause = fault.explain()),
            Omission::Nurbs => tr!("model-mesh-left-out", count = count, names = names, cause = tr!("fbx-nurbs")),
            Omission::DualQuaternions => tr!("fbx-dual-quaternions", names = names),
            Omission::WeakJoints => tr!("fbx-weak-joints", names = names),
            Omission::VertexCache => tr!("fbx-vertex-cache", names = names),
        });
    }
    notes
}

fn clip_name(entry: &ClipEntry) -> String {
    if entry.name.trim().is_empty() { tr!("clip-unnamed", index = entry.index) } else { printable(&entry.name).into() }
}

pub fn clip_left_out(entry: &ClipEntry, fault: Fault) -> String {
    tr!("model-clip-left-out", count = 1, names = clip_name(entry), cause = fault.explain())
}

/// The clip with its curves. Its only channels are those of morph weights.
pub fn clip(package: &Package, entry: &ClipEntry) -> Result<Clip, Fault> {
    let mut clip = Clip {
        name: clip_name(entry),
        duration: 0.0,
        frame_rate: package.description.frame_rate,
        channels: HashMap::new(),
        curves: HashMap::new(),
    };
    for curve in entry.curves.as_ref().map_err(|&fault| fault)? {
        let keys = package.keys_of(curve);
        clip.duration = keys.times.last().map_or(0.0, |&last| f64::from(last)).max(clip.duration);
        match curve.property {
            Some(property) => {
                let setting = package.description.nodes[curve.node].setting(property);
                let channel = keys.into_channel(setting.property().unwrap_or(Property::Position));
                clip.curves.entry(curve.node).or_default().0.push((setting, channel));
            }
            None => clip.channels.entry(curve.node).or_default().push(keys.into_channel(Property::MorphWeights)),
        }
    }
    Ok(clip)
}

fn with_plain_channels(mut clip: Clip, scene: &Scene, budget: &mut Budget) -> Result<Clip, Fault> {
    let mut plain = Vec::new();
    for motion in Motion::all(&clip, scene, budget)? {
        for track in [Track::Position, Track::Rotation, Track::Scale] {
            plain.extend(motion.channel(track, budget)?.map(|channel| (motion.node, channel)));
        }
    }
    for (node, channel) in plain {
        clip.channels.entry(node).or_default().push(channel);
        // A node that moves only through an ancestor's scale has no curves, and is not posed by its channels either.
        clip.curves.entry(node).or_default();
    }
    Ok(clip)
}
