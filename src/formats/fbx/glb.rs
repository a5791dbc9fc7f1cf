//! An FBX file as one `.glb` file, with each chain multiplied out into a position, a rotation and a scale.

use std::{borrow::Cow, collections::BTreeMap, mem, path::Path};

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{
    budget::Budget,
    document::Document,
    images::read_image,
    model::{clip, clip_left_out, document, gltf_nodes},
    open,
    package::{Detail, Fault, Omission},
    plain::{Motion, Track},
    tree,
};
use crate::{
    formats::{ReadError, Siblings, limits::GLTF_FILE_BYTES, refuse_lfs_pointer},
    math::Vec3,
    scene::{
        Local, Parts, Scene,
        asset::{Channel, Clip, Interpolation, Property},
        fbx::HELPER_SUFFIX,
    },
    text::{self, printable},
    tr,
};

pub struct Converted {
    pub bytes: Vec<u8>,
    /// The transform that each part has there, together with its helper if it has one.
    pub locals: Vec<Local>,
    /// What the file lacks.
    pub notes: Vec<String>,
}

/// Node i of the result is part i of the model, and the clips keep their order too.
///
/// A node that its inherit mode shears gets a helper as its parent, which holds its position and undoes the scale
/// above it. Helpers come after all parts. The nodes of `edited` give their parts their T, R and S, since an edit of a
/// chain changes the plain keys of its clips too.
pub fn to_glb(bytes: &[u8], siblings: &mut dyn Siblings, edited: &Scene) -> Result<Converted, ReadError> {
    refuse_lfs_pointer(bytes)?;
    let mut package = open(bytes, Detail::Everything)?;
    let buffer = mem::take(&mut package.buffer);
    let mut document = document(&package, buffer)?;
    let description = &package.description;
    for (omission, name) in &description.omissions {
        if let Omission::Mesh(fault) = omission {
            return Err(ReadError::at(format!("“{}”", printable(name)), fault.explain()));
        }
    }
    let mut scene = tree::scene(description)?;
    take_edits(&mut scene, edited);
    let mut clips = Vec::new();
    for entry in &description.clips {
        clips.push(clip(&package, entry).map_err(|fault| clip_left_out(entry, fault))?);
    }

    let mut budget = Budget::for_file(bytes.len());
    let helpers = helpers(&scene, &clips, &mut budget).map_err(Fault::explain)?;
    for (clip, entry) in clips.iter().zip(&description.clips) {
        add_animation(&mut document, clip, &scene, &helpers, &mut budget)
            .map_err(|fault| clip_left_out(entry, fault))?;
    }
    let nodes = posed(gltf_nodes(&description.nodes), &scene, &helpers);
    document.json.insert("nodes".into(), nodes.into());
    let only_scene = document.add("scenes", json!({ "nodes": [0] }));
    document.json.insert("scene".into(), only_scene.into());
    let mut notes = Vec::new();
    let lost = embed_images(&mut document, siblings);
    if !lost.is_empty() {
        notes.push(tr!("fbx-glb-textures", names = text::list(lost)));
    }
    let devices = description.nodes.iter().filter(|entry| entry.device.is_some());
    let devices: Vec<_> = devices.map(|entry| printable(&entry.name)).collect();
    if !devices.is_empty() {
        notes.push(tr!("fbx-glb-devices", names = text::list(devices)));
    }
    Ok(Converted { bytes: container(document)?, locals: scene.nodes().iter().map(|node| node.local).collect(), notes })
}

/// Only a node that still hangs where the file has it can stand for its part, and only the first such.
fn take_edits(scene: &mut Scene, edited: &Scene) {
    let part_of = |index: usize| edited.node(index).link.as_ref()?.found();
    let mut is_taken = vec![false; scene.len()];
    for (index, node) in edited.nodes().iter().enumerate() {
        if let Some(part) = part_of(index)
            && is_taken.get(part) == Some(&false)
            && edited.parent(index).and_then(part_of) == scene.parent(part)
            && let Local::Parts(_) = node.typed_local()
        {
            is_taken[part] = true;
            scene.set_chain(part, node.chain_or_plain());
        }
    }
}

/// The index of the helper of each node that needs one.
type Helpers = BTreeMap<usize, usize>;

fn helpers(scene: &Scene, clips: &[Clip], budget: &mut Budget) -> Result<Helpers, Fault> {
    let is_sheared_at_rest =
        |index: usize| scene.node(index).chain.as_ref().is_some_and(|chain| chain.folded().is_sheared());
    let mut is_sheared: Vec<bool> = (0..scene.len()).map(is_sheared_at_rest).collect();
    for clip in clips {
        for motion in Motion::all(clip, scene, budget)? {
            is_sheared[motion.node] |= motion.is_ever_sheared(budget)?;
        }
    }
    Ok((0..scene.len()).filter(|&index| is_sheared[index]).zip(scene.len()..).collect())
}

/// Gives the nodes their transforms, and puts in the helpers.
fn posed(mut nodes: Vec<Value>, scene: &Scene, helpers: &Helpers) -> Vec<Value> {
    for (index, node) in nodes.iter_mut().enumerate() {
        for child in node.get_mut("children").and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(&helper) = child.as_u64().and_then(|child| helpers.get(&(child as usize))) {
                *child = helper.into();
            }
        }
        if !helpers.contains_key(&index) {
            set_transform(node, scene.node(index).local.to_parts());
        }
    }
    for &index in helpers.keys() {
        let folded = scene.node(index).chain_or_plain().folded();
        set_transform(
            &mut nodes[index],
            Parts { position: Vec3::ZERO, rotation: folded.rotation, scale: folded.scale },
        );
        let mut helper = json!({ "name": format!("{}{HELPER_SUFFIX}", scene.node(index).name), "children": [index] });
        set_transform(&mut helper, Parts { position: folded.position, scale: folded.undoing, ..Parts::default() });
        nodes.push(helper);
    }
    nodes
}

fn set_transform(node: &mut Value, parts: Parts) {
    let rotation = parts.rotation.to_quat();
    if parts.position != Vec3::ZERO {
        node["translation"] = json!(parts.position);
    }
    if rotation.vector() != Vec3::ZERO {
        node["rotation"] = json!(rotation.to_array().map(|number| number.clamp(-1.0, 1.0)));
    }
    if parts.scale != Vec3::ONE {
        node["scale"] = json!(parts.scale);
    }
}

fn add_animation(
    document: &mut Document,
    clip: &Clip,
    scene: &Scene,
    helpers: &Helpers,
    budget: &mut Budget,
) -> Result<(), Fault> {
    let mut animation = Animation { document, channels: Vec::new(), samplers: Vec::new() };
    for motion in Motion::all(clip, scene, budget)? {
        let node = motion.node;
        let tracks = match helpers.get(&node) {
            Some(&helper) => {
                vec![
                    (helper, Track::Position),
                    (helper, Track::Undoing),
                    (node, Track::Rotation),
                    (node, Track::InnerScale),
                ]
            }
            None => vec![(node, Track::Position), (node, Track::Rotation), (node, Track::Scale)],
        };
        for (target, track) in tracks {
            if let Some(channel) = motion.channel(track, budget)? {
                animation.add(target, &channel);
            }
        }
    }
    for (&node, morphing) in BTreeMap::from_iter(&clip.channels) {
        for channel in morphing {
            animation.add(node, channel);
        }
    }
    let Animation { channels, samplers, .. } = animation;
    if !channels.is_empty() {
        document.add("animations", json!({ "name": clip.name, "channels": channels, "samplers": samplers }));
    }
    Ok(())
}

struct Animation<'a> {
    document: &'a mut Document,
    channels: Vec<Value>,
    samplers: Vec<Value>,
}

impl Animation<'_> {
    fn add(&mut self, node: usize, channel: &Channel) {
        let (path, width) = match channel.property {
            Property::Position => ("translation", 3),
            Property::Rotation => ("rotation", 4),
            Property::Scale => ("scale", 3),
            Property::MorphWeights => ("weights", 1),
        };
        self.channels.push(json!({ "sampler": self.samplers.len(), "target": { "node": node, "path": path } }));
        self.samplers.push(json!({
            "input": self.document.times(&channel.times),
            "output": self.document.numbers(&channel.values, width),
            "interpolation": if channel.interpolation == Interpolation::CubicSpline { "CUBICSPLINE" } else { "LINEAR" },
        }));
    }
}

/// Brings every image into the buffer. The materials lose the textures for which that fails, whose names it gives.
fn embed_images(document: &mut Document, siblings: &mut dyn Siblings) -> Vec<String> {
    let mut take = |list: &str| match document.json.remove(list) {
        Some(Value::Array(entries)) => entries,
        _ => Vec::new(),
    };
    let [images, textures, materials] = ["images", "textures", "materials"].map(&mut take);
    let follow = |places: &[Option<usize>], index: &Value| *places.get(index.as_u64()? as usize)?;

    let mut lost = Vec::new();
    let mut image_places = Vec::new();
    for image in images {
        let embedded = embedded(&image, document, siblings);
        if embedded.is_none() {
            lost.push(printable(image["name"].as_str().unwrap_or_default()).into_owned());
        }
        image_places.push(embedded.map(|image| document.add("images", image)));
    }
    let mut texture_places = Vec::new();
    for texture in textures {
        let source = follow(&image_places, &texture["source"]);
        let kept = source.map(|source| json!({ "source": source, "sampler": texture["sampler"] }));
        texture_places.push(kept.map(|texture| document.add("textures", texture)));
    }
    for mut material in materials {
        for (holder, slot) in
            [("/pbrMetallicRoughness", "baseColorTexture"), ("", "normalTexture"), ("", "emissiveTexture")]
        {
            let Some(Value::Object(holder)) = material.pointer_mut(holder) else { continue };
            let Some(old) = holder.remove(slot) else { continue };
            match follow(&texture_places, &old["index"]) {
                Some(place) => _ = holder.insert(slot.into(), json!({ "index": place })),
                // Only its texture kept most of the surface dark.
                None if slot == "emissiveTexture" => _ = holder.remove("emissiveFactor"),
                None => {}
            }
        }
        document.add("materials", material);
    }
    lost
}

fn embedded(image: &Value, document: &mut Document, siblings: &mut dyn Siblings) -> Option<Value> {
    let (view, mime_type) = match image["uri"].as_str() {
        // The file is refused for its size in the end, so nothing more is read.
        Some(_) if document.buffer.len() as u64 > GLTF_FILE_BYTES => return None,
        Some(uri) => {
            let bytes = read_image(siblings, Path::new(&*percent_decode_str(uri).decode_utf8_lossy())).ok()?;
            let mime_type = mime_type(&bytes)?;
            (document.view(bytes, None), mime_type)
        }
        None => {
            let view = image["bufferView"].as_u64()? as usize;
            let start = document.json.get("bufferViews")?[view]["byteOffset"].as_u64()? as usize;
            (view, mime_type(document.buffer.get(start..)?)?)
        }
    };
    Some(json!({ "name": image["name"], "bufferView": view, "mimeType": mime_type }))
}

fn mime_type(image: &[u8]) -> Option<&'static str> {
    match image {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, ..] => Some("image/jpeg"),
        _ => None,
    }
}

fn container(mut document: Document) -> Result<Vec<u8>, ReadError> {
    let json = document.finish(None);
    if json.len() as u64 + document.buffer.len() as u64 + 32 >= GLTF_FILE_BYTES {
        return Err(tr!("fbx-glb-too-large", megabytes = GLTF_FILE_BYTES >> 20).into());
    }
    // The library fills in the length.
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let bin = if document.buffer.is_empty() { None } else { Some(Cow::Owned(document.buffer)) };
    Ok(gltf::Glb { header, json: json.into(), bin }.to_vec().map_err(|error| error.to_string())?)
}
