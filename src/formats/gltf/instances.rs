//! `EXT_mesh_gpu_instancing`: one node that shows its mesh in many places.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    accessor::{Accessors, Numbers},
    content::Attributes,
    tolerant::{Object, Whole},
};
use crate::{
    math::{Affine, Quat, Vec3},
    tr,
};

pub const EXTENSION: &str = "EXT_mesh_gpu_instancing";

/// What an instance takes again on the GPU, for each primitive of its mesh.
const DRAWN_INSTANCE_BYTES: usize = 128;

#[derive(Deserialize)]
struct Nodes<'a> {
    #[serde(borrow)]
    nodes: Vec<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    extensions: Object<NodeExtensions>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NodeExtensions {
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    instancing: Object<Instancing>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Instancing {
    attributes: Attributes,
}

/// The accessors that place the instances of one node.
pub struct Instanced {
    pub node: usize,
    translations: Whole,
    rotations: Whole,
    scales: Whole,
}

/// Few files have the extension, so the others are spared a second pass over their nodes.
pub fn find(json: &str) -> Vec<Instanced> {
    let mut found = Vec::new();
    if !json.contains(EXTENSION) {
        return found;
    }
    let Ok(Nodes { nodes }) = serde_json::from_str(json.trim_end_matches('\0')) else { return found };
    for (node, text) in nodes.into_iter().enumerate() {
        if !text.get().contains(EXTENSION) {
            continue;
        }
        let value: serde_json::Value = serde_json::from_str(text.get()).unwrap_or_default();
        let entry = Node::deserialize(value).unwrap_or_default();
        let accessor = |name: &str| entry.extensions.instancing.attributes.get(name).copied().unwrap_or_default();
        let [translations, rotations, scales] = ["TRANSLATION", "ROTATION", "SCALE"].map(accessor);
        found.push(Instanced { node, translations, rotations, scales });
    }
    found
}

impl Instanced {
    /// Each instance's T·R·S in the node's space. `primitives` is how many its mesh has.
    pub fn read(&self, primitives: usize, accessors: &mut Accessors) -> Result<Vec<Affine>, String> {
        let translations = if_given(self.translations, 3, accessors)?;
        let rotations = if_given(self.rotations, 4, accessors)?;
        let scales = if_given(self.scales, 3, accessors)?;
        let mut counts = [&translations, &rotations, &scales].into_iter().flatten().map(Numbers::count);
        let count = counts.next().unwrap_or(0);
        if counts.any(|other| other != count) {
            return Err(tr!("model-counts-differ"));
        }
        accessors.buffers.allowance.keep(count, size_of::<Affine>() + DRAWN_INSTANCE_BYTES * primitives)?;

        let mut instances = Vec::with_capacity(count);
        for index in 0..count {
            let vector = |numbers: &Numbers| Vec3::from(numbers.element(index).map(f64::from));
            let quaternion = |numbers: &Numbers| Quat::from(numbers.element(index).map(f64::from));
            let translation = translations.as_ref().map_or(Vec3::ZERO, vector);
            let rotation = rotations.as_ref().map_or(Quat::IDENTITY, quaternion);
            let scale = scales.as_ref().map_or(Vec3::ONE, vector);
            instances.push(Affine::from_trs(translation, rotation.normalized().unwrap_or(Quat::IDENTITY), scale));
        }
        Ok(instances)
    }
}

fn if_given(accessor: Whole, width: usize, accessors: &mut Accessors) -> Result<Option<Numbers>, String> {
    if accessor == Whole::Absent { Ok(None) } else { accessors.numbers(accessor, &[width]).map(Some) }
}
