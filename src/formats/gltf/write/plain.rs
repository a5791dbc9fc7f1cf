//! A primitive's attributes as plain numbers that can be changed.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    json::{remove, set, set_at, whole},
    rewriting::Rewriting,
};
use crate::formats::gltf::{accessor::Numbers, content, tolerant::Whole};

pub const DRACO: &str = "KHR_draco_mesh_compression";

/// Draco packs all of a primitive's attributes together, so changing one means writing them all again.
pub struct Unpacked {
    triangles: Vec<u32>,
}

impl Unpacked {
    /// Nothing, for a primitive without Draco's stream. It must be called before the primitive's numbers are read.
    pub fn of<'a>(file: &mut Rewriting<'a>, primitive: &'a content::Primitive) -> Result<Option<Self>, String> {
        Ok(file.accessors.draco_triangles(primitive)?.map(|triangles| Self { triangles }))
    }

    /// Writes whatever of the stream `entry` still refers to.
    pub fn write_rest(self, file: &mut Rewriting, entry: &mut Value) -> Result<(), String> {
        let mut attributes = BTreeMap::new();
        for name in entry["extensions"][DRACO]["attributes"].as_object().into_iter().flat_map(|names| names.keys()) {
            if let Some(old) = whole(&entry["attributes"][name]).filter(|&old| file.is_original(old)) {
                attributes.insert(name.clone(), (old, file.accessors.any_numbers(Whole::Given(old), &[1, 2, 3, 4])?));
            }
        }
        let weights = attributes.iter().filter(|(name, _)| name.starts_with("WEIGHTS_"));
        let sums = sums_of(weights.map(|(_, (_, numbers))| numbers));
        for (name, (old, Numbers { values, width, .. })) in attributes {
            let mut values = values.to_vec();
            // Draco rounds these further than a plain file may.
            if name.starts_with("WEIGHTS_") {
                round_off_weights(&mut values, &sums);
            } else if name == "TANGENT" || name == "NORMAL" {
                values.chunks_exact_mut(width).for_each(make_unit);
            }
            let new = if name.starts_with("JOINTS_") {
                file.add_joints(Some(old), &values)
            } else {
                file.add_floats(Some(old), width, &values)
            };
            set_at(entry, "/attributes", &name, new);
        }
        if !self.triangles.is_empty() {
            let indices = file.add_indices(whole(&entry["indices"]), &self.triangles);
            set(entry, "indices", indices);
            remove(entry, "mode");
        }
        Ok(())
    }
}

/// A stream that is left beside plain data would no longer agree with it.
pub fn drop_stream(entry: &mut Value) {
    if let Some(extensions) = entry.get_mut("extensions")
        && remove(extensions, DRACO).is_some()
        && extensions.as_object().is_some_and(|others| others.is_empty())
    {
        remove(entry, "extensions");
    }
}

/// Gives a normal or a tangent length 1. A tangent's fourth number is only a sign.
pub fn make_unit(vector: &mut [f32]) {
    let length = vector.iter().take(3).map(|value| value * value).sum::<f32>().sqrt();
    if length.is_normal() {
        for (place, value) in vector.iter_mut().enumerate() {
            *value = if place < 3 { *value / length } else { value.signum() };
        }
    }
}

fn sums_of<'a>(sets: impl Iterator<Item = &'a Numbers>) -> Vec<f32> {
    let mut sums = Vec::new();
    for set in sets {
        sums.resize(set.count(), 0.0);
        for (sum, weights) in sums.iter_mut().zip(set.values.chunks(set.width)) {
            *sum += weights.iter().sum::<f32>();
        }
    }
    sums
}

/// A sum that is really wrong is the user's to repair.
pub fn round_off_weights(set: &mut [f32], sums: &[f32]) {
    for (weights, sum) in set.chunks_exact_mut(4).zip(sums) {
        if (1e-6..0.01).contains(&(sum - 1.0).abs()) {
            for weight in weights {
                *weight /= sum;
            }
        }
    }
}
