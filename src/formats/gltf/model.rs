//! Everything of a glTF file but its tree. What cannot be read becomes a note, and the rest is kept.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::Value;

use super::{
    accessor::Accessors,
    allowance::Allowance,
    animation,
    buffers::{Buffers, Siblings},
    container,
    json::{Content, list, name, weights, whole},
    material::Materials,
    parents, parse, primitive,
};
use crate::{
    formats::{ReadError, decode},
    math::Vec3,
    scene::asset::{Bounds, Mesh, ModelFile},
    text::{self, printable},
    tr,
};

const MOST_NOTES: usize = 12;
/// The extensions that are either drawn or given a note where they are met.
const HANDLED: [&str; 10] = [
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_texture_basisu",
    "KHR_texture_transform",
];

/// How much of a model to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// No buffer and no image.
    Names,
    /// The keys of one animation, which becomes the only clip. It is an error if they cannot be read.
    Clip(usize),
    Everything,
}

/// The entries that each fault has cost.
#[derive(Default)]
pub struct Notes(BTreeMap<(&'static str, String), Vec<String>>);

impl Notes {
    /// Gives the value, or notes under the message `id` why there is none.
    pub fn take<T>(&mut self, id: &'static str, name: impl FnOnce() -> String, read: Result<T, String>) -> Option<T> {
        read.map_err(|cause| self.0.entry((id, cause)).or_default().push(name())).ok()
    }

    fn into_sentences(self) -> Vec<String> {
        let sentence = |((id, cause), mut names): ((&str, String), Vec<String>)| {
            names.dedup();
            printable(&tr!(id, count = names.len(), names = text::list(&names), cause = cause)).into_owned()
        };
        self.0.into_iter().take(MOST_NOTES).map(sentence).collect()
    }
}

/// `bytes` need not reach past the JSON, since a binary chunk is read through `siblings`.
pub fn read_model(bytes: &[u8], wanted: Wanted, siblings: &mut dyn Siblings) -> Result<ModelFile, ReadError> {
    let (json, binary_chunk) = container::unpack(bytes)?;
    let json = decode(&json)?;
    let root = parse(&json)?;
    let (mut model, parents) = (root.describe(), parents(&root.nodes)?);
    drop(root);
    if wanted == Wanted::Names {
        return Ok(model);
    }
    let content = match Content::parse(json.trim_end_matches('\0')) {
        Err(cause) if wanted == Wanted::Everything => {
            return Ok(ModelFile { notes: vec![tr!("model-unread", cause = cause)], ..model });
        }
        content => content?,
    };
    drop(json);
    let accessors = &mut Accessors::new(Buffers::new(&content, binary_chunk, siblings));
    if let Wanted::Clip(index) = wanted {
        let clip = animation::clip(&content.animations[index], index, false, accessors);
        model.clips.push(clip.map_err(|cause| ReadError::at(format!("animations[{index}]"), cause))?);
    } else {
        read_everything(&mut model, &parents, accessors)?;
    }
    Ok(model)
}

fn read_everything(model: &mut ModelFile, parents: &[Option<usize>], accessors: &mut Accessors) -> Result<(), String> {
    let content = accessors.buffers.content;
    let (meshes, animations) = (list(&content.meshes), list(&content.animations));
    let steps = meshes.iter().map(|mesh| list(&mesh["primitives"]).len()).sum::<usize>() + animations.len();
    let mut shares = (0..steps).map(|done| done as f64 / steps as f64);
    let mut step = |accessors: &mut Accessors| {
        accessors.buffers.siblings.report(shares.next().unwrap_or(1.0)).then_some(()).ok_or_else(|| tr!("cancel"))
    };
    let (mut materials, mut notes) = (Materials::default(), Notes::default());

    for (index, entry) in meshes.iter().enumerate() {
        let mut mesh = Mesh { weights: weights(&entry["weights"]).unwrap_or_default(), ..Mesh::default() };
        let mut spanning = Vec::new();
        // The specification skips a primitive that has no positions.
        for listed in list(&entry["primitives"]).iter().filter(|listed| !listed["attributes"]["POSITION"].is_null()) {
            step(accessors)?;
            let surface = materials.surface(whole(&listed["material"]), &mut accessors.buffers, &mut notes);
            let read = primitive::read(listed, &surface, accessors);
            match notes.take("model-mesh-left-out", || name(entry, index), read) {
                Some(primitive) if primitive.indices.is_empty() => {}
                Some(primitive) => {
                    spanning.extend(&primitive.outposts);
                    mesh.primitives.push(Arc::new(primitive));
                }
                None => spanning.extend(claimed_corners(listed, content)),
            }
        }
        model.meshes.push(Mesh { bounds: Bounds::around(spanning), ..mesh });
    }
    for (index, entry) in list(&content.skins).iter().enumerate() {
        let joints =
            notes.take("model-skin-left-out", || name(entry, index), animation::skin(entry, parents, accessors));
        joints.iter().flatten().for_each(|joint| model.parts[joint.part].is_joint = true);
        model.skins.push(joints.unwrap_or_default());
    }
    for part in &mut model.parts {
        let Some(index) = part.mesh.filter(|&index| index < meshes.len()) else { continue };
        let joints = part.skin.and_then(|skin| model.skins.get(skin)).map_or(0, Vec::len);
        let charged = charge_wearer(&model.meshes[index], joints, &mut accessors.buffers.allowance);
        part.mesh = notes.take("model-mesh-left-out", || name(&meshes[index], index), charged).map(|()| index);
    }
    for (index, entry) in animations.iter().enumerate() {
        step(accessors)?;
        let clip = animation::clip(entry, index, true, accessors);
        model.clips.extend(notes.take("model-clip-left-out", || name(entry, index), clip));
    }

    model.notes = notes.into_sentences();
    let required = list(&content.extensions_required).iter().filter_map(Value::as_str);
    let unknown: Vec<_> = required.filter(|name| !HANDLED.contains(name)).map(printable).collect();
    model.notes.extend((!unknown.is_empty()).then(|| tr!("model-extensions", names = text::list(unknown))));
    Ok(())
}

/// Nodes share a mesh, but each has its own list of the pieces and joints, and its own vertices if it bends them.
fn charge_wearer(mesh: &Mesh, joints: usize, allowance: &mut Allowance) -> Result<(), String> {
    const FREE_PIECES: usize = 8;
    allowance.spend(mesh.primitives.len().saturating_sub(FREE_PIECES) + joints + mesh.weights.len(), 128)?;
    let bent = mesh.primitives.iter().filter(|primitive| joints > 0 || !primitive.morphs.is_empty());
    allowance.keep(bent.map(|primitive| primitive.positions.len()).sum(), 24)
}

/// The least and the greatest position, as the file gives them. Normalised ones are given in other units.
fn claimed_corners(primitive: &Value, content: &Content) -> Vec<Vec3> {
    let accessor = whole(&primitive["attributes"]["POSITION"]).map_or(&Value::Null, |index| &content.accessors[index]);
    let corner = |key| {
        let numbers = Some(&accessor[key]).filter(|numbers| list(numbers).len() == 3).and_then(weights)?;
        Some(Vec3::new(numbers[0], numbers[1], numbers[2]))
    };
    ["min", "max"].into_iter().filter_map(corner).filter(|_| accessor["normalized"] != true).collect()
}
