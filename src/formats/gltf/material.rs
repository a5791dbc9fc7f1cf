//! Materials and their textures.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use super::{
    buffers::Buffers,
    image,
    json::{factor, factors, item, name, whole},
    model::Notes,
};
use crate::scene::asset::{Alpha, Material, Pixels, Texture, Wrap};

/// Which texture coordinates a texture uses, and how `KHR_texture_transform` moves them.
#[derive(Clone, Copy, PartialEq)]
pub struct Mapping {
    pub set: usize,
    offset: [f32; 2],
    radians: f32,
    scale: [f32; 2],
}

impl Mapping {
    fn of(slot: &Value) -> Self {
        let transform = &slot["extensions"]["KHR_texture_transform"];
        Self {
            set: whole(&transform["texCoord"]).or(whole(&slot["texCoord"])).unwrap_or(0),
            offset: factors(&transform["offset"], [0.0; 2]),
            radians: factor(&transform["rotation"], 0.0),
            scale: factors(&transform["scale"], [1.0; 2]),
        }
    }

    pub fn apply(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        let ((sin, cos), u, v) = (self.radians.sin_cos(), u * self.scale[0], v * self.scale[1]);
        [cos * u + sin * v + self.offset[0], cos * v - sin * u + self.offset[1]]
    }
}

#[derive(Clone)]
pub struct Surface {
    pub material: Arc<Material>,
    pub mapping: Mapping,
}

/// Reads each material and image once, when it is first used.
#[derive(Default)]
pub struct Materials {
    surfaces: HashMap<Option<usize>, Surface>,
    images: HashMap<usize, Option<Arc<Pixels>>>,
}

impl Materials {
    pub fn surface(&mut self, index: Option<usize>, buffers: &mut Buffers, notes: &mut Notes) -> Surface {
        if let Some(known) = self.surfaces.get(&index) {
            return known.clone();
        }
        let entry = index.map_or(&Value::Null, |index| &buffers.content.materials[index]);
        let (extensions, metal) = (&entry["extensions"], &entry["pbrMetallicRoughness"]);
        let glossy = extensions.get("KHR_materials_pbrSpecularGlossiness");
        let (color, color_slot) = match glossy {
            Some(glossy) => (&glossy["diffuseFactor"], &glossy["diffuseTexture"]),
            None => (&metal["baseColorFactor"], &metal["baseColorTexture"]),
        };
        let slots =
            [color_slot, &entry["emissiveTexture"], &metal["metallicRoughnessTexture"], &entry["normalTexture"]];
        // A vertex has one pair of coordinates, so textures that are mapped unlike the first are left out.
        let mapping = Mapping::of(slots.into_iter().find(|slot| !slot.is_null()).unwrap_or(&Value::Null));
        let [color_texture, emissive_texture, finish_texture, normal_texture] =
            slots.map(|slot| (Mapping::of(slot) == mapping).then(|| self.texture(slot, buffers, notes)).flatten());
        // The factor is often full white, and only the texture keeps most of the surface dark.
        let is_glow_lost = !entry["emissiveTexture"].is_null() && emissive_texture.is_none();
        let material = Material {
            // glTF's default is white, which would vanish on a light ground.
            color: factors(color, if entry.is_null() { [0.55, 0.57, 0.6, 1.0] } else { [1.0; 4] }),
            emissive: if is_glow_lost { [0.0; 3] } else { factors(&entry["emissiveFactor"], [0.0; 3]) },
            metallic: if glossy.is_some() { 0.0 } else { factor(&metal["metallicFactor"], 1.0) },
            roughness: glossy
                .map_or(factor(&metal["roughnessFactor"], 1.0), |g| 1.0 - factor(&g["glossinessFactor"], 1.0)),
            normal_scale: factor(&entry["normalTexture"]["scale"], 1.0),
            alpha: match entry["alphaMode"].as_str() {
                Some("MASK") => Alpha::Mask(factor(&entry["alphaCutoff"], 0.5)),
                Some("BLEND") => Alpha::Blend,
                _ => Alpha::Opaque,
            },
            is_double_sided: entry["doubleSided"] == true,
            is_unlit: extensions.get("KHR_materials_unlit").is_some(),
            color_texture,
            emissive_texture,
            finish_texture,
            normal_texture,
        };
        self.surfaces.entry(index).or_insert(Surface { material: material.into(), mapping }).clone()
    }

    fn texture(&mut self, slot: &Value, buffers: &mut Buffers, notes: &mut Notes) -> Option<Texture> {
        let (content, number) = (buffers.content, whole(&slot["index"])?);
        let entry = &content.textures[number];
        // WebP and KTX2 images are named by an extension. Following it lets the note say what they are.
        let other_kind =
            || entry["extensions"].as_object()?.values().take(8).find_map(|extension| extension.get("source"));
        let source = entry.get("source").or_else(other_kind).unwrap_or(&Value::Null);
        let found = item(&content.images, "images", source);
        let (index, image) = notes.take("model-texture-left-out", || name(entry, number), found)?;
        let pixels = self.images.entry(index).or_insert_with(|| {
            notes.take("model-texture-left-out", || name(image, index), image::read(image, buffers)).map(Arc::new)
        });
        let sampler = whole(&entry["sampler"]).map_or(&Value::Null, |index| &content.samplers[index]);
        let wrap = ["wrapS", "wrapT"].map(|key| match whole(&sampler[key]) {
            Some(33071) => Wrap::Clamp,
            Some(33648) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        Some(Texture { pixels: pixels.clone()?, wrap, is_blocky: whole(&sampler["magFilter"]) == Some(9728) })
    }
}
