//! A file that is being changed: its JSON, a reader of its old numbers, and its new ones.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::json::{copy_of, list, list_mut, members_mut, remove, set, whole};
use crate::formats::gltf::accessor::Accessors;

const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;

pub struct Rewriting<'a> {
    pub json: Value,
    /// It reads the file as it was.
    pub accessors: Accessors<'a>,
    pub notes: Vec<String>,
    /// Until [`Self::settle_accessors`], the JSON numbers these after the file's own.
    added: Vec<NewAccessor>,
}

pub struct NewAccessor {
    pub entry: Value,
    pub replaces: Option<usize>,
    /// The bytes of each buffer view that it needs, with the JSON pointer of the object that names the view.
    pub views: Vec<(&'static str, Vec<u8>)>,
}

impl<'a> Rewriting<'a> {
    pub fn new(json: Value, accessors: Accessors<'a>) -> Self {
        Self { json, accessors, notes: Vec::new(), added: Vec::new() }
    }

    pub fn is_original(&self, accessor: usize) -> bool {
        accessor < list(&self.json, "accessors").len()
    }

    /// Adds an accessor of floats in place of an old one, and gives the index to refer to it by.
    pub fn add_floats(&mut self, replaces: Option<usize>, width: usize, values: &[f32]) -> usize {
        let mut entry = self.entry_like(replaces, FLOAT, width, values.len());
        let old = copy_of(&self.json, "accessors", replaces);
        if old.get("min").is_some() {
            let component = |at: usize| values.iter().skip(at).step_by(width).copied().filter(|v| v.is_finite());
            let extreme = |at: usize, pick: fn(f32, f32) -> f32| f64::from(component(at).reduce(pick).unwrap_or(0.0));
            set(&mut entry, "min", Vec::from_iter((0..width).map(|at| extreme(at, f32::min))));
            set(&mut entry, "max", Vec::from_iter((0..width).map(|at| extreme(at, f32::max))));
        }
        // A face has dozens of morph targets that each move a few vertices.
        if old.get("sparse").is_some() && old.get("bufferView").is_none() {
            return self.add_sparse(entry, replaces, width, values);
        }
        self.add(NewAccessor { entry, replaces, views: vec![("", float_bytes(values))] })
    }

    fn add_sparse(&mut self, mut entry: Value, replaces: Option<usize>, width: usize, values: &[f32]) -> usize {
        let mut places = Vec::new();
        let mut listed = Vec::new();
        for (place, element) in values.chunks_exact(width).enumerate() {
            // The list may not be empty.
            if place == 0 || element.iter().any(|&value| value != 0.0) {
                places.extend((place as u32).to_le_bytes());
                listed.extend(element);
            }
        }
        let indices = json!({ "componentType": UNSIGNED_INT });
        set(&mut entry, "sparse", json!({ "count": listed.len() / width, "indices": indices, "values": {} }));
        let views = vec![("/sparse/indices", places), ("/sparse/values", float_bytes(&listed))];
        self.add(NewAccessor { entry, replaces, views })
    }

    pub fn add_joints(&mut self, replaces: Option<usize>, joints: &[f32]) -> usize {
        let entry = self.entry_like(replaces, UNSIGNED_SHORT, 4, joints.len());
        let bytes = joints.iter().flat_map(|&joint| (joint as u16).to_le_bytes()).collect();
        self.add(NewAccessor { entry, replaces, views: vec![("", bytes)] })
    }

    pub fn add_indices(&mut self, replaces: Option<usize>, indices: &[u32]) -> usize {
        let entry = self.entry_like(replaces, UNSIGNED_INT, 1, indices.len());
        let bytes = indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        self.add(NewAccessor { entry, replaces, views: vec![("", bytes)] })
    }

    /// The old accessor's name, extras and extensions carry over.
    fn entry_like(&self, old: Option<usize>, component: u32, width: usize, numbers: usize) -> Value {
        let mut entry = copy_of(&self.json, "accessors", old);
        for key in ["bufferView", "byteOffset", "normalized", "sparse", "min", "max"] {
            remove(&mut entry, key);
        }
        let element = match width {
            1 => "SCALAR",
            2 => "VEC2",
            3 => "VEC3",
            4 => "VEC4",
            _ => "MAT4",
        };
        set(&mut entry, "type", element);
        set(&mut entry, "componentType", component);
        set(&mut entry, "count", numbers / width);
        entry
    }

    fn add(&mut self, accessor: NewAccessor) -> usize {
        self.added.push(accessor);
        list(&self.json, "accessors").len() + self.added.len() - 1
    }

    /// Gives each new accessor its final index. It takes the old one's place where nothing else still needs that, so
    /// no other index changes.
    pub fn settle_accessors(&mut self) -> Vec<(usize, NewAccessor)> {
        let originals = list(&self.json, "accessors").len();
        let mut taken = HashSet::new();
        for_each_accessor(&mut self.json, |index| taken.extend(whole(index)));
        let mut next = originals;
        let mut settled = Vec::new();
        for accessor in std::mem::take(&mut self.added) {
            match accessor.replaces {
                Some(old) if old < originals && taken.insert(old) => settled.push((old, accessor)),
                _ => {
                    settled.push((next, accessor));
                    next += 1;
                }
            }
        }
        for_each_accessor(&mut self.json, |index| {
            if let Some((place, _)) = whole(index).and_then(|index| settled.get(index.checked_sub(originals)?)) {
                *index = (*place).into();
            }
        });
        settled
    }
}

fn float_bytes(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// Visits every place that names an accessor.
fn for_each_accessor(root: &mut Value, mut visit: impl FnMut(&mut Value)) {
    for mesh in list_mut(root, "meshes") {
        for primitive in list_mut(mesh, "primitives") {
            members_mut(primitive, "/attributes").for_each(&mut visit);
            for target in list_mut(primitive, "targets") {
                members_mut(target, "").for_each(&mut visit);
            }
            if let Some(indices) = primitive.get_mut("indices") {
                visit(indices);
            }
        }
    }
    for node in list_mut(root, "nodes") {
        members_mut(node, "/extensions/EXT_mesh_gpu_instancing/attributes").for_each(&mut visit);
    }
    for matrices in list_mut(root, "skins").iter_mut().filter_map(|skin| skin.get_mut("inverseBindMatrices")) {
        visit(matrices);
    }
    for sampler in list_mut(root, "animations").iter_mut().flat_map(|clip| list_mut(clip, "samplers")) {
        for key in ["input", "output"] {
            if let Some(index) = sampler.get_mut(key) {
                visit(index);
            }
        }
    }
}
