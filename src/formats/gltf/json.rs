//! The JSON behind meshes and animations. It stays untyped, so a fault in one entry costs only that entry.

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::allowance::within;
use crate::{formats::limits::DESCRIPTION_BYTES, tr};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Content<T: Default = Value> {
    pub accessors: T,
    pub animations: T,
    pub buffers: T,
    pub buffer_views: T,
    pub extensions_required: T,
    pub images: T,
    pub materials: T,
    pub meshes: T,
    pub samplers: T,
    pub skins: T,
    pub textures: T,
}

impl Content {
    /// The text is weighed first, since eight bytes of it can make an object of seven hundred.
    pub fn parse(json: &str) -> Result<Self, String> {
        let faulty = |error: serde_json::Error| tr!("error-json", cause = error.to_string());
        let raw: Content<Option<&RawValue>> = serde_json::from_str(json).map_err(faulty)?;
        let drawn = [raw.accessors, raw.buffers, raw.buffer_views, raw.images, raw.materials, raw.meshes];
        let others = [raw.animations, raw.extensions_required, raw.samplers, raw.skins, raw.textures];
        let weight = |byte| match byte {
            b'{' => 640,
            b'[' => 128,
            b',' | b':' => 48,
            _ => 0,
        };
        let bytes = drawn.into_iter().chain(others).flatten().flat_map(|text| text.get().bytes());
        within(bytes.map(weight).sum(), DESCRIPTION_BYTES)?;
        serde_json::from_str(json).map_err(faulty)
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn whole(value: &Value) -> Option<usize> {
    super::Index::try_from(value.as_f64()?).ok().map(|index| index.0)
}

/// The entry of a list that `index` refers to, and its place.
pub fn item<'a>(items: &'a Value, list_name: &str, index: &Value) -> Result<(usize, &'a Value), String> {
    let found = whole(index).and_then(|index| Some((index, items.get(index)?)));
    found.ok_or_else(|| tr!("model-no-such-entry", list = list_name))
}

pub fn factor(value: &Value, default: f32) -> f32 {
    value.as_f64().map(|number| number as f32).filter(|number| number.is_finite()).unwrap_or(default)
}

pub fn factors<const N: usize>(value: &Value, default: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| factor(&value[index], default[index]))
}

pub fn weights(value: &Value) -> Option<Vec<f64>> {
    Some(value.as_array()?.iter().map(|weight| factor(weight, 0.0).into()).collect())
}

pub fn given_name(entry: &Value) -> Option<&str> {
    entry["name"].as_str().filter(|name| !name.trim().is_empty())
}

/// An entry's name, or else its number.
pub fn name(entry: &Value, index: usize) -> String {
    given_name(entry).map_or_else(|| format!("#{index}"), shortened)
}

/// A note may repeat a text from the file for each of many faults.
pub fn shortened(text: &str) -> String {
    text.chars().take(80).collect()
}
