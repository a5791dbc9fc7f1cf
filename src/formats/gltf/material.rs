//! Materials and their textures.

use std::{collections::HashMap, sync::Arc};

use super::{
    buffers::Buffers,
    content::{self, AlphaMode, TextureInfo},
    image,
    notes::{Notes, name_or_number},
    tolerant::Whole,
};
use crate::scene::asset::{Alpha, Material, Pixels, Texture, Wrap};

// OpenGL's codes, which glTF uses.
const NEAREST: usize = 9728;
const CLAMP_TO_EDGE: usize = 33071;
const MIRRORED_REPEAT: usize = 33648;

/// Which texture coordinates a texture uses, and how `KHR_texture_transform` moves them.
#[derive(Clone, Copy, PartialEq)]
pub struct Mapping {
    pub set: usize,
    offset: [f32; 2],
    radians: f32,
    scale: [f32; 2],
}

impl Mapping {
    fn of(slot: &TextureInfo) -> Self {
        let transform = &slot.extensions.transform;
        Self {
            set: transform.tex_coord.or(slot.tex_coord.or(0)),
            offset: transform.offset.or([0.0; 2]),
            radians: transform.rotation.or(0.0),
            scale: transform.scale.or([1.0; 2]),
        }
    }

    pub fn apply(&self, [u, v]: [f32; 2]) -> [f32; 2] {
        let (sin, cos) = self.radians.sin_cos();
        let u = u * self.scale[0];
        let v = v * self.scale[1];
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
    pub fn surface(&mut self, index: Whole, buffers: &mut Buffers, notes: &mut Notes) -> Surface {
        if let Some(known) = self.surfaces.get(&index.get()) {
            return known.clone();
        }
        let surface = match buffers.content.materials.at(index) {
            Some(entry) => self.read(entry, [1.0; 4], buffers, notes),
            // glTF's default is white, which would vanish on a light ground.
            None => self.read(&content::Material::default(), [0.55, 0.57, 0.6, 1.0], buffers, notes),
        };
        self.surfaces.insert(index.get(), surface.clone());
        surface
    }

    fn read(
        &mut self,
        entry: &content::Material,
        plain: [f32; 4],
        buffers: &mut Buffers,
        notes: &mut Notes,
    ) -> Surface {
        let metal = &entry.pbr_metallic_roughness;
        let glossy = entry.extensions.glossy.as_deref();
        let color = glossy.map_or(&metal.base_color_factor, |glossy| &glossy.diffuse_factor);
        let color_slot = glossy.map_or(&metal.base_color_texture, |glossy| &glossy.diffuse_texture);
        let slots = [color_slot, &entry.emissive_texture, &metal.metallic_roughness_texture, &entry.normal_texture];
        // A vertex has one pair of coordinates, so textures that are mapped unlike the first are left out.
        let mapping = match slots.into_iter().flatten().next() {
            Some(first) => Mapping::of(first),
            None => Mapping::of(&TextureInfo::default()),
        };
        let [color_texture, emissive_texture, finish_texture, normal_texture] = slots.map(|slot| match slot {
            Some(slot) if Mapping::of(slot) == mapping => self.texture(slot.index, buffers, notes),
            _ => None,
        });
        // The factor is often full white, and only the texture keeps most of the surface dark.
        let is_glow_lost = entry.emissive_texture.is_some() && emissive_texture.is_none();
        let material = Material {
            color: color.or(plain),
            emissive: if is_glow_lost { [0.0; 3] } else { entry.emissive_factor.or([0.0; 3]) },
            metallic: if glossy.is_some() { 0.0 } else { metal.metallic_factor.or(1.0) },
            roughness: match glossy {
                Some(glossy) => 1.0 - glossy.glossiness_factor.or(1.0),
                None => metal.roughness_factor.or(1.0),
            },
            normal_scale: entry.normal_texture.as_ref().map_or(1.0, |slot| slot.scale.or(1.0)),
            alpha: match *entry.alpha_mode {
                AlphaMode::Opaque => Alpha::Opaque,
                AlphaMode::Mask => Alpha::Mask(entry.alpha_cutoff.or(0.5)),
                AlphaMode::Blend => Alpha::Blend,
            },
            is_double_sided: *entry.double_sided,
            is_unlit: entry.extensions.unlit.is_some(),
            color_texture,
            emissive_texture,
            finish_texture,
            normal_texture,
        };
        Surface { material: material.into(), mapping }
    }

    fn texture(&mut self, index: Whole, buffers: &mut Buffers, notes: &mut Notes) -> Option<Texture> {
        const NOTE: &str = "model-texture-left-out";
        let content = buffers.content;
        let number = index.get()?;
        let (_, entry) = notes.take(NOTE, || format!("#{number}"), content.textures.entry("textures", index))?;
        // An extension names an image of another kind, such as WebP. A plain one beside it shows the same picture.
        let other_kinds = entry.extensions.values().take(8).map(|extension| extension.source);
        let source = [entry.source].into_iter().chain(other_kinds).find(|&source| source != Whole::Absent);
        let found = content.images.entry("images", source.unwrap_or_default());
        let (place, image) = notes.take(NOTE, || name_or_number(&entry.name, number), found)?;
        let pixels = self.images.entry(place).or_insert_with(|| {
            notes.take(NOTE, || name_or_number(&image.name, place), image::read(image, buffers)).map(Arc::new)
        });
        let no_sampler = content::Sampler::default();
        let sampler = content.samplers.at(entry.sampler).unwrap_or(&no_sampler);
        let wrap = [sampler.wrap_s, sampler.wrap_t].map(|code| match code.get() {
            Some(CLAMP_TO_EDGE) => Wrap::Clamp,
            Some(MIRRORED_REPEAT) => Wrap::Mirror,
            _ => Wrap::Repeat,
        });
        Some(Texture { pixels: pixels.clone()?, wrap, is_blocky: sampler.mag_filter.get() == Some(NEAREST) })
    }
}
