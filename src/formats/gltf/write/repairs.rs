//! Writing what repairs have changed: bind matrices, weights and keys.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::Value;

use super::{
    json::{copy_of, list, list_mut, push, set, set_at, whole},
    plain::{Unpacked, drop_stream, round_off_weights},
    rewriting::Rewriting,
};
use crate::{
    diagnose::mended_weights,
    formats::gltf::{content, material::Materials, notes::Notes, primitive, tolerant::Whole},
    math::{Affine, Vec3},
    scene::asset::{Channel, Influences, Joint, ModelFile, Property},
    tr,
};

pub fn write(file: &mut Rewriting, before: &ModelFile, after: &ModelFile) -> Result<(), String> {
    for (skin, (old, new)) in before.skins.iter().zip(&after.skins).enumerate() {
        if old != new {
            write_binds(file, skin, new.iter().map(listed_numbers));
        }
    }
    for (mesh, (old, new)) in before.meshes.iter().zip(&after.meshes).enumerate() {
        if old.primitives.iter().zip(&new.primitives).any(|(old, new)| !Arc::ptr_eq(old, new)) {
            let wearers = after.parts.iter().filter(|part| part.mesh == Some(mesh));
            let joints = wearers.filter_map(|part| after.skins.get(part.skin?)).map(Vec::len).min();
            write_weights(file, mesh, joints.unwrap_or(0))?;
        }
    }
    for (clip, (old, new)) in before.clips.iter().zip(&after.clips).enumerate() {
        for (part, channels) in BTreeMap::from_iter(&new.channels) {
            for (old, new) in old.channels.get(part).into_iter().flatten().zip(channels) {
                if Arc::ptr_eq(&old.values, &new.values) {
                    continue;
                } else if after.clips.len() != after.clip_count {
                    return Err(tr!("write-clip-unread"));
                }
                write_keys(file, clip, *part, new);
            }
        }
    }
    Ok(())
}

/// A joint whose repair was not accepted keeps its faulty last row.
fn listed_numbers(joint: &Joint) -> [f64; 16] {
    let mut numbers = joint.joint_from_mesh.to_array();
    for (column, number) in joint.last_row.into_iter().enumerate() {
        numbers[4 * column + 3] = number;
    }
    numbers
}

pub fn write_binds(file: &mut Rewriting, skin: usize, matrices: impl Iterator<Item = [f64; 16]>) {
    let values: Vec<f32> = matrices.flatten().map(|number| number as f32).collect();
    let old = whole(&file.json["skins"][skin]["inverseBindMatrices"]);
    let new = file.add_floats(old, 16, &values);
    set_at(&mut file.json, &format!("/skins/{skin}"), "inverseBindMatrices", new);
}

/// A skin's matrices, if each is affine.
pub fn read_binds(file: &mut Rewriting, skin: usize, joints: usize) -> Result<Option<Vec<Affine>>, String> {
    let Some(accessor) = whole(&file.json["skins"][skin]["inverseBindMatrices"]) else {
        return Ok(Some(vec![Affine::IDENTITY; joints]));
    };
    let numbers = file.accessors.any_numbers(Whole::Given(accessor), &[16])?;
    if numbers.count() < joints {
        return Err(tr!("model-counts-differ"));
    }
    let mut matrices = Vec::new();
    for joint in 0..joints {
        let listed = numbers.element::<16>(joint).map(f64::from);
        let matrix =
            Affine::from_columns([0, 4, 8, 12].map(|at| Vec3::new(listed[at], listed[at + 1], listed[at + 2])));
        if !matrix.to_array().into_iter().zip(listed).all(|(kept, listed)| (kept - listed).abs() <= 1e-5) {
            return Ok(None);
        }
        matrices.push(matrix);
    }
    Ok(Some(matrices))
}

fn write_keys(file: &mut Rewriting, clip: usize, node: usize, channel: &Channel) {
    let path = match channel.property {
        Property::Position => "translation",
        Property::Rotation => "rotation",
        _ => "scale",
    };
    let is_its_own = |entry: &Value| whole(&entry["target"]["node"]) == Some(node) && entry["target"]["path"] == path;
    let entry = &file.json["animations"][clip];
    let Some(place) = list(entry, "channels").iter().position(is_its_own) else { return };
    let sampler = whole(&entry["channels"][place]["sampler"]);
    let is_shared = list(entry, "channels").iter().filter(|other| whole(&other["sampler"]) == sampler).count() > 1;
    let old = whole(&copy_of(entry, "samplers", sampler)["output"]);
    let new = file.add_floats(old, channel.width, &channel.values);
    set_output(&mut file.json, clip, place, new, is_shared);
}

/// Gives a channel new values. It gets a sampler of its own if its sampler `is_shared`.
pub fn set_output(root: &mut Value, clip: usize, channel: usize, output: usize, is_shared: bool) {
    let Some(entry) = list_mut(root, "animations").get_mut(clip) else { return };
    let Some(sampler) = whole(&entry["channels"][channel]["sampler"]) else { return };
    let mut own = sampler;
    if is_shared {
        let copy = copy_of(entry, "samplers", Some(sampler));
        own = push(entry, "samplers", copy);
        set_at(entry, &format!("/channels/{channel}"), "sampler", own);
    }
    set_at(entry, &format!("/samplers/{own}"), "output", output);
}

/// The weights of a list of vertices, which several primitives may share.
struct Weighted {
    /// The accessors of each set's joints and weights.
    accessors: Vec<[usize; 2]>,
    sets: Vec<Vec<Influences>>,
    has_changed: bool,
    /// The primitives that use it, with their streams if they were packed with Draco.
    users: Vec<(usize, Option<Unpacked>)>,
}

/// The model in memory has only the vertices that are drawn, so the repair is made again on the file's own lists.
fn write_weights<'a>(file: &mut Rewriting<'a>, mesh: usize, joints: usize) -> Result<(), String> {
    let content: &'a content::Content = file.accessors.buffers.content;
    let (_, entry) = content.meshes.entry("meshes", Whole::Given(mesh))?;
    let surface = Materials::default().surface(Whole::Absent, &mut file.accessors.buffers, &mut Notes::default());
    let mut lists: Vec<Weighted> = Vec::new();
    for (index, primitive) in entry.primitives.entries().enumerate() {
        let Some(primitive) = primitive.filter(|primitive| !set_accessors(primitive).is_empty()) else { continue };
        let unpacked = Unpacked::of(file, primitive)?;
        let accessors = set_accessors(primitive);
        let shared = lists.iter().position(|list| list.accessors == accessors && unpacked.is_none());
        if shared.is_none() {
            let sets = accessors.iter().map(|&pair| read_set(file, pair)).collect::<Result<_, _>>()?;
            lists.push(Weighted { accessors, sets, has_changed: false, users: Vec::new() });
        }
        let place = shared.unwrap_or(lists.len() - 1);
        let list = &mut lists[place];
        let read = primitive::read(primitive, &surface, &mut file.accessors)?;
        for (set, mended) in list.sets.iter_mut().zip(mended_weights(&read.primitive, joints).unwrap_or_default()) {
            for (&vertex, influences) in read.used.iter().zip(mended) {
                if let Some(listed) = set.get_mut(vertex) {
                    *listed = influences;
                }
            }
            list.has_changed = true;
        }
        if unpacked.is_some() && list.has_changed {
            list.users.push((index, unpacked));
            store(file, mesh, lists.remove(place))?;
        } else if unpacked.is_none() {
            list.users.push((index, None));
        }
    }
    for list in lists.into_iter().filter(|list| list.has_changed) {
        store(file, mesh, list)?;
    }
    Ok(())
}

fn set_accessors(primitive: &content::Primitive) -> Vec<[usize; 2]> {
    let attribute = |name: &str, set: usize| primitive.attribute(&format!("{name}_{set}")).get();
    (0..).map_while(|set| Some([attribute("JOINTS", set)?, attribute("WEIGHTS", set)?])).collect()
}

fn read_set(file: &mut Rewriting, [joints, weights]: [usize; 2]) -> Result<Vec<Influences>, String> {
    let joints = file.accessors.any_numbers(Whole::Given(joints), &[4])?;
    let weights = file.accessors.any_numbers(Whole::Given(weights), &[4])?;
    let influences = |vertex: usize| {
        let [joints, weights] = [&joints, &weights].map(|numbers| numbers.element::<4>(vertex));
        [0, 1, 2, 3].map(|slot| (joints[slot] as u16, weights[slot]))
    };
    Ok((0..joints.count().min(weights.count())).map(influences).collect())
}

fn store(file: &mut Rewriting, mesh: usize, list: Weighted) -> Result<(), String> {
    let count = list.sets.iter().map(Vec::len).min().unwrap_or(0);
    let sum_at = |vertex: usize| list.sets.iter().flat_map(|set| set[vertex]).map(|(_, weight)| weight).sum();
    let sums: Vec<f32> = (0..count).map(sum_at).collect();
    let mut attributes = Vec::new();
    for (set, (influences, [old_joints, old_weights])) in list.sets.iter().zip(list.accessors).enumerate() {
        let joints: Vec<f32> = influences.as_flattened().iter().map(|&(joint, _)| joint.into()).collect();
        let mut weights: Vec<f32> = influences.as_flattened().iter().map(|&(_, weight)| weight).collect();
        round_off_weights(&mut weights, &sums);
        attributes.push((format!("JOINTS_{set}"), file.add_joints(Some(old_joints), &joints)));
        attributes.push((format!("WEIGHTS_{set}"), file.add_floats(Some(old_weights), 4, &weights)));
    }
    for (index, unpacked) in list.users {
        let mut entry = copy_of(&file.json["meshes"][mesh], "primitives", Some(index));
        for (name, accessor) in &attributes {
            if let Some(listed) = entry.get_mut("attributes") {
                set(listed, name, *accessor);
            }
        }
        if let Some(unpacked) = unpacked {
            unpacked.write_rest(file, &mut entry)?;
        }
        drop_stream(&mut entry);
        if let Some(old) = file.json.pointer_mut(&format!("/meshes/{mesh}/primitives/{index}")) {
            *old = entry;
        }
    }
    Ok(())
}
