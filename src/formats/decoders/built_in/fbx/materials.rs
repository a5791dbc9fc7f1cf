//! Materials and textures, as glTF's. ufbx has put each program's shaders into the terms of metal and roughness.

use std::collections::HashMap;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use ufbx::{Material, MaterialMap, Texture, WrapMode};

use super::{affine, triple};
use crate::{
    formats::fbx::document::Document,
    math::{Affine, Vec3},
};

// OpenGL's codes, which glTF uses.
const REPEAT: u32 = 10497;
const CLAMP_TO_EDGE: u32 = 33071;

#[derive(Clone)]
pub struct Surface {
    pub material: Option<usize>,
    pub is_textured: bool,
    /// A vertex gets one pair of coordinates: those of the material's first texture.
    pub uv_set: String,
    pub texture_from_uv: Affine,
}

impl Default for Surface {
    fn default() -> Self {
        Self { material: None, is_textured: false, uv_set: String::new(), texture_from_uv: Affine::IDENTITY }
    }
}

/// Writes each material and image once, when it is first used. The keys are ufbx's own numbers.
#[derive(Default)]
pub struct Materials {
    surfaces: HashMap<u32, Surface>,
    images: HashMap<u32, usize>,
}

impl Materials {
    pub fn surface(&mut self, material: &Material, document: &mut Document) -> Surface {
        let id = material.element.typed_id;
        if let Some(known) = self.surfaces.get(&id) {
            return known.clone();
        }
        let surface = self.write(material, document);
        self.surfaces.insert(id, surface.clone());
        surface
    }

    fn write(&mut self, material: &Material, document: &mut Document) -> Surface {
        let maps = &material.pbr;
        let [color, glow, normals] = [&maps.base_color, &maps.emission_color, &maps.normal_map].map(file_texture);
        // In FBX a texture takes the place of its colour, where in glTF it multiplies it.
        let base =
            if color.is_some() { Vec3::ONE } else { tint(&maps.base_color, 0.8) * share(&maps.base_factor, 1.0) };
        let emissive = if glow.is_some() { Vec3::ONE } else { tint(&maps.emission_color, 0.0) };
        let opacity = if maps.opacity.texture.is_some() { 1.0 } else { share(&maps.opacity, 1.0) };
        let mut entry = json!({
            "name": &*material.element.name,
            "pbrMetallicRoughness": {
                "baseColorFactor": [base.x, base.y, base.z, opacity],
                "metallicFactor": if maps.metalness.texture.is_some() { 0.0 } else { share(&maps.metalness, 0.0) },
                "roughnessFactor": share(&maps.roughness, 0.8),
            },
            "emissiveFactor": emissive * share(&maps.emission_factor, 1.0),
            "doubleSided": true,
        });
        // glTF takes a cut-out only from the colour's own image.
        let cut_out = file_texture(&maps.opacity).or(file_texture(&material.fbx.transparency_color));
        if opacity < 1.0 {
            entry["alphaMode"] = "BLEND".into();
        } else if cut_out.zip(color).is_some_and(|(cut_out, color)| cut_out.file_index == color.file_index) {
            entry["alphaMode"] = "MASK".into();
        }
        if let Some(texture) = color {
            entry["pbrMetallicRoughness"]["baseColorTexture"] = self.slot(texture, document);
        }
        for (slot, texture) in [("emissiveTexture", glow), ("normalTexture", normals)] {
            if let Some(texture) = texture {
                entry[slot] = self.slot(texture, document);
            }
        }

        let mut surface = Surface { material: Some(document.add("materials", entry)), ..Surface::default() };
        if let Some(first) = color.or(glow).or(normals) {
            surface.is_textured = true;
            surface.uv_set = first.uv_set.to_string();
            // Despite its name, this is the matrix that tiles a texture twice for a scaling of 2.
            if first.has_uv_transform {
                surface.texture_from_uv = affine(&first.texture_to_uv);
            }
        }
        surface
    }

    fn slot(&mut self, texture: &Texture, document: &mut Document) -> Value {
        let source = *self.images.entry(texture.file_index).or_insert_with(|| image(texture, document));
        let [across, down] =
            [texture.wrap_u, texture.wrap_v].map(|mode| if mode == WrapMode::Clamp { CLAMP_TO_EDGE } else { REPEAT });
        let sampler = document.add("samplers", json!({ "wrapS": across, "wrapT": down }));
        json!({ "index": document.add("textures", json!({ "source": source, "sampler": sampler })) })
    }
}

/// Of a stack of layers or a shader graph, the first texture that has an image.
fn file_texture(map: &MaterialMap) -> Option<&Texture> {
    if !map.texture_enabled {
        return None;
    }
    let texture = map.texture.as_ref()?;
    texture.file_textures.iter().map(|texture| &**texture).find(|texture| texture.has_file)
}

fn image(texture: &Texture, document: &mut Document) -> usize {
    let file = &texture.element.scene.texture_files[texture.file_index as usize];
    let names = [&file.relative_filename, &file.filename, &file.absolute_filename];
    let path = names.into_iter().find(|name| !name.is_empty()).map(|name| name.replace('\\', "/")).unwrap_or_default();
    let name = path.rsplit('/').next().unwrap_or_default();
    let mut entry = json!({ "name": name });
    if file.content.is_empty() {
        // A whole path is one on the author's machine. Such an image is looked for beside the model.
        let is_whole = path.starts_with('/') || path.contains(':');
        entry["uri"] = utf8_percent_encode(if is_whole { name } else { &path }, NON_ALPHANUMERIC).to_string().into();
    } else {
        entry["bufferView"] = document.view(file.content.iter().copied(), None).into();
    }
    document.add("images", entry)
}

fn within_unit(value: f64) -> f64 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}

fn share(map: &MaterialMap, default: f64) -> f64 {
    if map.has_value { within_unit(map.value_vec4.x) } else { default }
}

fn tint(map: &MaterialMap, default_grey: f64) -> Vec3 {
    if map.has_value { triple(map.value_vec4).map(within_unit) } else { Vec3::splat(default_grey) }
}
