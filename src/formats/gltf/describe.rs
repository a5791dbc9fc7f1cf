//! What the JSON alone says about a model: its scenes, and what each node wears.

use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{Index, Root, local};
use crate::scene::asset::{ModelFile, Part};

impl Root {
    /// A bare tree needs no tie to its file.
    pub(super) fn has_more_than_a_tree(&self) -> bool {
        self.animations > 0 || self.scenes.len() > 1 || self.nodes.iter().any(|node| node.mesh.is_some())
    }

    pub(super) fn describe(&self) -> ModelFile {
        let parts = self.nodes.iter().map(|node| Part {
            name: node.name.as_deref().unwrap_or_default().into(),
            local: local(node).ok(),
            mesh: node.mesh,
            skin: node.skin,
            weights: node.weights.clone(),
            is_joint: false,
        });
        ModelFile {
            scenes: self.scenes.iter().map(|scene| scene.name.clone().unwrap_or_default()).collect(),
            default_scene: self.scene.map_or(0, |scene| scene.0),
            parts: parts.collect(),
            clip_count: self.animations,
            ..ModelFile::default()
        }
    }
}

// A fault in any of these costs a picture at most, so it must not refuse the tree.

pub fn if_fitting<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(deserializer)?.get()).ok())
}

pub fn any_index<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<usize>, D::Error> {
    Ok(if_fitting(deserializer)?.map(|Index(index)| index))
}

pub fn any_weights<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<f64>>, D::Error> {
    let finite = |weight: f32| if weight.is_finite() { weight.into() } else { 0.0 };
    Ok(if_fitting(deserializer)?.map(|weights: Vec<f32>| weights.into_iter().map(finite).collect()))
}

pub fn any_length<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    Ok(if_fitting(deserializer)?.map_or(0, |list: Vec<IgnoredAny>| list.len()))
}
