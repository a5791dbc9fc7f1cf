//! The types of the JSON behind meshes, materials, skins and animations, named as in the specification.
//!
//! Every field is tolerant, so a fault in one entry costs only that entry.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{
    allowance::within,
    tolerant::{Factor, Factors, List, Loose, Object, Text, Whole, cause_of},
};
use crate::{formats::limits::DESCRIPTION_BYTES, tr};

pub struct Content {
    pub accessors: List<Accessor>,
    pub animations: List<Animation>,
    pub buffers: List<Buffer>,
    pub buffer_views: List<BufferView>,
    pub extensions_required: Loose<Vec<Text>>,
    pub images: List<Image>,
    pub materials: List<Material>,
    pub meshes: List<Mesh>,
    pub samplers: List<Sampler>,
    pub skins: List<Skin>,
    pub textures: List<Texture>,
}

/// The text of each list of [`Content`].
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound = "'de: 'a")]
struct Unparsed<'a> {
    accessors: Option<&'a RawValue>,
    animations: Option<&'a RawValue>,
    buffers: Option<&'a RawValue>,
    buffer_views: Option<&'a RawValue>,
    extensions_required: Option<&'a RawValue>,
    images: Option<&'a RawValue>,
    materials: Option<&'a RawValue>,
    meshes: Option<&'a RawValue>,
    samplers: Option<&'a RawValue>,
    skins: Option<&'a RawValue>,
    textures: Option<&'a RawValue>,
}

impl Content {
    /// The text is weighed first, since a few bytes of it can make an object of several hundred.
    pub fn parse(json: &str) -> Result<Self, String> {
        let faulty = |error| tr!("error-json", cause = cause_of(&error));
        let lists: Unparsed = serde_json::from_str(json.trim_end_matches('\0')).map_err(faulty)?;
        within(lists.weight(), DESCRIPTION_BYTES)?;
        lists.parse().map_err(faulty)
    }
}

impl Unparsed<'_> {
    /// At least as many bytes as the parsed lists will take.
    fn weight(&self) -> u64 {
        let drawn = [self.accessors, self.buffers, self.buffer_views, self.images, self.materials, self.meshes];
        let others = [self.animations, self.extensions_required, self.samplers, self.skins, self.textures];
        let weight = |byte| match byte {
            b'{' => 640,
            b'[' => 128,
            b',' | b':' => 48,
            _ => 0,
        };
        drawn.into_iter().chain(others).flatten().flat_map(|text| text.get().bytes()).map(weight).sum()
    }

    fn parse(&self) -> serde_json::Result<Content> {
        Ok(Content {
            accessors: Loose::parse(self.accessors)?,
            animations: Loose::parse(self.animations)?,
            buffers: Loose::parse(self.buffers)?,
            buffer_views: Loose::parse(self.buffer_views)?,
            extensions_required: Loose::parse(self.extensions_required)?,
            images: Loose::parse(self.images)?,
            materials: Loose::parse(self.materials)?,
            meshes: Loose::parse(self.meshes)?,
            samplers: Loose::parse(self.samplers)?,
            skins: Loose::parse(self.skins)?,
            textures: Loose::parse(self.textures)?,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Accessor {
    pub buffer_view: Whole,
    pub byte_offset: Whole,
    pub component_type: Whole,
    pub normalized: Loose<bool>,
    pub count: Whole,
    #[serde(rename = "type")]
    pub element: Loose<Option<Element>>,
    pub min: Factors,
    pub max: Factors,
    pub sparse: Option<Box<Object<Sparse>>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Element {
    Scalar,
    Vec2,
    Vec3,
    Vec4,
    Mat4,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Sparse {
    pub count: Whole,
    pub indices: Object<SparseList>,
    pub values: Object<SparseList>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SparseList {
    pub buffer_view: Whole,
    pub byte_offset: Whole,
    /// Only the indices have one.
    pub component_type: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Buffer {
    pub uri: Text,
    pub byte_length: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BufferView {
    pub buffer: Whole,
    pub byte_offset: Whole,
    pub byte_length: Whole,
    pub byte_stride: Whole,
    pub extensions: Object<ViewExtensions>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ViewExtensions {
    #[serde(rename = "EXT_meshopt_compression")]
    pub vendor_meshopt: Option<Box<Object<MeshoptView>>>,
    #[serde(rename = "KHR_meshopt_compression")]
    pub meshopt: Option<Box<Object<MeshoptView>>>,
}

/// Where a buffer view's packed bytes are, and how to unpack them.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MeshoptView {
    pub buffer: Whole,
    pub byte_offset: Whole,
    pub byte_length: Whole,
    pub byte_stride: Whole,
    pub count: Whole,
    pub mode: Text,
    pub filter: Text,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Mesh {
    pub name: Text,
    pub primitives: List<Primitive>,
    pub weights: Factors,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Whole,
    pub material: Whole,
    pub mode: Whole,
    pub targets: List<MorphTarget>,
    pub extensions: Object<PrimitiveExtensions>,
}

/// The accessor of each attribute, by a name such as `POSITION` or `TEXCOORD_1`.
pub type Attributes = Loose<BTreeMap<String, Whole>>;

impl Primitive {
    pub fn attribute(&self, name: &str) -> Whole {
        self.attributes.get(name).copied().unwrap_or_default()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "UPPERCASE")]
pub struct MorphTarget {
    pub position: Whole,
    pub normal: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PrimitiveExtensions {
    #[serde(rename = "KHR_draco_mesh_compression")]
    pub draco: Option<Box<Object<DracoStream>>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DracoStream {
    pub buffer_view: Whole,
    /// Each attribute's id in the stream.
    pub attributes: Attributes,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Material {
    pub pbr_metallic_roughness: Object<MetallicRoughness>,
    pub normal_texture: TextureSlot,
    pub emissive_texture: TextureSlot,
    pub emissive_factor: Factors,
    pub alpha_mode: Loose<AlphaMode>,
    pub alpha_cutoff: Factor,
    pub double_sided: Loose<bool>,
    pub extensions: Object<MaterialExtensions>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum AlphaMode {
    #[default]
    Opaque,
    Mask,
    Blend,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MetallicRoughness {
    pub base_color_factor: Factors,
    pub base_color_texture: TextureSlot,
    pub metallic_factor: Factor,
    pub roughness_factor: Factor,
    pub metallic_roughness_texture: TextureSlot,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MaterialExtensions {
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    pub glossy: Option<Object<SpecularGlossiness>>,
    #[serde(rename = "KHR_materials_unlit")]
    pub unlit: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SpecularGlossiness {
    pub diffuse_factor: Factors,
    pub diffuse_texture: TextureSlot,
    pub glossiness_factor: Factor,
}

pub type TextureSlot = Option<Box<Object<TextureInfo>>>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureInfo {
    pub index: Whole,
    pub tex_coord: Whole,
    /// Only a normal texture has one.
    pub scale: Factor,
    pub extensions: Object<TextureInfoExtensions>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureInfoExtensions {
    #[serde(rename = "KHR_texture_transform")]
    pub transform: Object<TextureTransform>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TextureTransform {
    pub offset: Factors,
    pub rotation: Factor,
    pub scale: Factors,
    pub tex_coord: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Texture {
    pub name: Text,
    pub source: Whole,
    pub sampler: Whole,
    /// WebP and KTX2 images are each named by an extension.
    pub extensions: Loose<BTreeMap<String, Object<ImageExtension>>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ImageExtension {
    pub source: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Image {
    pub name: Text,
    pub uri: Text,
    pub buffer_view: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Sampler {
    pub wrap_s: Whole,
    pub wrap_t: Whole,
    pub mag_filter: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Skin {
    pub name: Text,
    pub joints: Loose<Vec<Whole>>,
    pub inverse_bind_matrices: Whole,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Animation {
    pub name: Text,
    pub channels: List<Channel>,
    pub samplers: List<AnimationSampler>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Channel {
    pub sampler: Whole,
    pub target: Object<ChannelTarget>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ChannelTarget {
    pub node: Whole,
    pub path: Loose<Option<TargetPath>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TargetPath {
    Translation,
    Rotation,
    Scale,
    Weights,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AnimationSampler {
    pub input: Whole,
    pub output: Whole,
    /// It stays text, so that a note can quote one that is not known.
    pub interpolation: Text,
}
