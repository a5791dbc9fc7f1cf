//! Skins, as glTF's: each joint once, and weights that add up to 1.

use std::collections::HashMap;

use serde_json::{Value, json};
use ufbx::{Mesh, SkinDeformer, SkinWeight};

use super::{affine, nodes::Tree};
use crate::{
    formats::fbx::{budget::Budget, document::Document, package::Fault},
    math::Affine,
};

/// Bevy reads four joints of a vertex and does not make up for the rest, which would pull it towards the origin.
const MOST_JOINTS: usize = 4;
/// Losing less of a vertex's weight than this is not seen.
const FAINT: f64 = 0.05;

#[derive(Default)]
pub struct Skin {
    joints: Vec<usize>,
    slots: HashMap<usize, u16>,
    inverse_binds: Vec<f32>,
    /// The joints of each of FBX's vertices, strongest first.
    influences: Vec<Vec<(u16, f64)>>,
}

fn deformer(mesh: &Mesh) -> Option<&SkinDeformer> {
    mesh.skin_deformers.first().map(|skin| &**skin).filter(|skin| !skin.clusters.is_empty())
}

fn weights_of(skin: &SkinDeformer, vertex: usize) -> impl Iterator<Item = &SkinWeight> {
    let listed = skin
        .vertices
        .get(vertex)
        .and_then(|own| skin.weights.get(own.weight_begin as usize..)?.get(..own.num_weights as usize));
    listed.into_iter().flatten().filter(|entry| entry.weight > 1e-12 && entry.weight < 1e12)
}

impl Skin {
    /// Whether the mesh has a skin, and vertices that no joint of it moves.
    pub fn has_loose_vertices(mesh: &Mesh) -> bool {
        let Some(skin) = deformer(mesh) else { return false };
        mesh.vertex_indices.iter().any(|&vertex| weights_of(skin, vertex as usize).next().is_none())
    }

    /// Whether a vertex has noticeable weights beyond those that are kept. ufbx lists the strongest first.
    pub fn loses_joints(mesh: &Mesh) -> bool {
        let Some(skin) = deformer(mesh) else { return false };
        let weight_from =
            |vertex: usize, first: usize| weights_of(skin, vertex).skip(first).map(|entry| entry.weight).sum::<f64>();
        (0..mesh.vertices.len()).any(|vertex| weight_from(vertex, MOST_JOINTS) > FAINT * weight_from(vertex, 0))
    }

    /// `wearer` is the place of the mesh's node.
    pub fn of(mesh: &Mesh, tree: &Tree, wearer: usize, budget: &mut Budget) -> Result<Option<Self>, Fault> {
        let Some(deformer) = deformer(mesh) else { return Ok(None) };
        budget.spend(deformer.clusters.len() * 8 + deformer.weights.len(), 16)?;
        let mut skin = Self::default();
        let mut slots = Vec::new();
        for cluster in &deformer.clusters {
            let bone = cluster.bone_node.as_ref().and_then(|bone| tree.place(&bone.element));
            slots.push(skin.slot(bone.unwrap_or(wearer), &affine(&cluster.geometry_to_bone))?);
        }
        // In FBX a vertex without a joint goes with the mesh's node, which glTF can only say by making that a joint.
        let mut loose = Vec::new();
        if Self::has_loose_vertices(mesh) {
            loose.push((skin.slot(wearer, &affine(&tree.nodes[wearer].geometry_to_node))?, 1.0));
        }
        for vertex in 0..mesh.vertices.len() {
            let listed = weights_of(deformer, vertex).map(|entry| (slots[entry.cluster_index as usize], entry.weight));
            let influences = merged(listed.collect());
            skin.influences.push(if influences.is_empty() { loose.clone() } else { influences });
        }
        Ok(Some(skin))
    }

    fn slot(&mut self, node: usize, inverse_bind: &Affine) -> Result<u16, Fault> {
        if let Some(&slot) = self.slots.get(&node) {
            return Ok(slot);
        }
        let slot = u16::try_from(self.joints.len()).map_err(|_| Fault::TooLarge)?;
        let numbers = inverse_bind.to_array().map(|number| number as f32);
        if !numbers.iter().all(|number| number.is_finite()) {
            return Err(Fault::NotFinite);
        }
        self.joints.push(node);
        self.slots.insert(node, slot);
        self.inverse_binds.extend(numbers);
        Ok(slot)
    }

    pub fn write(&self, document: &mut Document) -> usize {
        let matrices = document.numbers(&self.inverse_binds, 16);
        document.add("skins", json!({ "joints": self.joints, "inverseBindMatrices": matrices }))
    }

    pub fn write_influences(
        &self,
        vertices: &[usize],
        attributes: &mut Value,
        document: &mut Document,
        budget: &mut Budget,
    ) -> Result<(), Fault> {
        budget.spend(vertices.len(), 24)?;
        let mut joints = vec![[0; MOST_JOINTS]; vertices.len()];
        let mut weights = vec![[0.0; MOST_JOINTS]; vertices.len()];
        for (place, &vertex) in vertices.iter().enumerate() {
            for (part, &(joint, weight)) in self.influences[vertex].iter().enumerate() {
                joints[place][part] = joint;
                weights[place][part] = weight as f32;
            }
        }
        attributes["JOINTS_0"] = document.joints(&joints).into();
        attributes["WEIGHTS_0"] = document.attribute(&weights).into();
        Ok(())
    }
}

/// Each joint once and the strongest first, with weights that add up to 1.
fn merged(mut influences: Vec<(u16, f64)>) -> Vec<(u16, f64)> {
    influences.sort_by_key(|&(joint, _)| joint);
    let mut merged = Vec::new();
    for same_joint in influences.chunk_by(|a, b| a.0 == b.0) {
        merged.push((same_joint[0].0, same_joint.iter().map(|&(_, weight)| weight).sum::<f64>()));
    }
    merged.sort_by(|a, b| b.1.total_cmp(&a.1));
    merged.truncate(MOST_JOINTS);
    let total: f64 = merged.iter().map(|&(_, weight)| weight).sum();
    for (_, weight) in &mut merged {
        *weight /= total;
    }
    merged
}
