//! What ufbx has read from a file, as bytes that can cross from one WebAssembly module to another.
//!
//! A package has four sections, each after its length: the [`Description`] as JSON, the meshes, materials and skins as
//! glTF's JSON, the buffer that this refers to, and the keys of the clips.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::fit::Keys;
use crate::{
    math::{Euler, EulerOrder, Vec3},
    scene::{Rotation, asset::DeviceKind, fbx::Setting},
};

/// How much of a file to unpack. The nodes always are.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Nodes,
    Clip(usize),
    Everything,
}

/// The properties of a node that make its chain, as FBX names them.
pub const PROPERTIES: [&str; 12] = [
    "Lcl Translation",
    "Lcl Rotation",
    "Lcl Scaling",
    "RotationOffset",
    "RotationPivot",
    "PreRotation",
    "PostRotation",
    "ScalingOffset",
    "ScalingPivot",
    "GeometricTranslation",
    "GeometricRotation",
    "GeometricScaling",
];

#[derive(Default, Serialize, Deserialize)]
pub struct Description {
    /// Depth first. The first is the added root.
    pub nodes: Vec<NodeEntry>,
    /// How many clips move anything, unpacked or not.
    pub clip_count: usize,
    pub clips: Vec<ClipEntry>,
    pub frame_rate: Option<f64>,
    pub omissions: Vec<(Omission, String)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct NodeEntry {
    pub name: String,
    pub parent: Option<usize>,
    /// The place in [`PROPERTIES`] and the value of each that the file gives.
    pub values: Vec<(usize, Vec3)>,
    /// The axes in the product R, from left to right.
    pub order: String,
    /// FBX's own name for the mode.
    pub inherit: String,
    /// Both are indices into glTF's lists.
    pub mesh: Option<usize>,
    pub skin: Option<usize>,
    pub device: Option<DeviceKind>,
}

impl NodeEntry {
    fn euler_order(&self) -> EulerOrder {
        let is_named =
            |order: &EulerOrder| order.axes().iter().flat_map(|axis| axis.letter().chars()).eq(self.order.chars());
        EulerOrder::ALL.into_iter().find(is_named).unwrap_or(EulerOrder::ZYX)
    }

    pub fn no_rotation(&self) -> Rotation {
        Rotation::Euler(Euler::zero(self.euler_order()))
    }

    /// What a place in [`PROPERTIES`] stands for in this node's chain.
    pub fn setting(&self, property: usize) -> Setting {
        [
            Setting::Translation,
            Setting::Rotation(self.euler_order()),
            Setting::Scaling,
            Setting::RotationOffset,
            Setting::RotationPivot,
            Setting::PreRotation,
            Setting::PostRotation,
            Setting::ScalingOffset,
            Setting::ScalingPivot,
            Setting::GeometricTranslation,
            Setting::GeometricRotation,
            Setting::GeometricScaling,
        ][property]
    }
}

#[derive(Serialize, Deserialize)]
pub struct ClipEntry {
    pub index: usize,
    pub name: String,
    pub curves: Result<Vec<CurveEntry>, Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct CurveEntry {
    pub node: usize,
    /// A place in [`PROPERTIES`]. A curve without one gives the morph weights.
    pub property: Option<usize>,
    pub is_cubic: bool,
    pub width: usize,
    /// Both are places in the section of keys.
    pub times: Range<usize>,
    pub values: Range<usize>,
}

/// Why a mesh or a clip is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fault {
    NotFinite,
    TooLarge,
}

/// What is not drawn as the file's own program draws it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Omission {
    Mesh(Fault),
    Nurbs,
    DualQuaternions,
    WeakJoints,
    VertexCache,
}

/// Why a whole file cannot be read.
#[derive(Serialize, Deserialize)]
pub enum Refusal {
    NotFbx,
    Cut,
    Version,
    TooLarge,
    TooManyNodes,
    TooDeep,
    OutOfRange { node: String, property: String },
    Damaged,
}

/// Its buffer is named [`Package::BUFFER`] in the JSON.
pub struct Package {
    pub description: Description,
    pub gltf: Vec<u8>,
    pub buffer: Vec<u8>,
    pub keys: Vec<u8>,
}

impl Package {
    pub const BUFFER: &str = "fbx-buffer";

    pub fn to_bytes(package: Result<Self, Refusal>) -> Vec<u8> {
        let sections = match package {
            Ok(Self { description, gltf, buffer, keys }) => [json(Ok(description)), gltf, buffer, keys],
            Err(refusal) => [json(Err(refusal)), Vec::new(), Vec::new(), Vec::new()],
        };
        let mut bytes = Vec::with_capacity(sections.iter().map(|section| 8 + section.len()).sum());
        for section in sections {
            bytes.extend((section.len() as u64).to_le_bytes());
            bytes.extend(section);
        }
        bytes
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, Refusal> {
        let mut section = || {
            let (length, rest) = bytes.split_first_chunk().ok_or(Refusal::Damaged)?;
            let (section, rest) =
                rest.split_at_checked(u64::from_le_bytes(*length) as usize).ok_or(Refusal::Damaged)?;
            bytes = rest;
            Ok(section)
        };
        let description = serde_json::from_slice(section()?).unwrap_or(Err(Refusal::Damaged))?;
        Ok(Self { description, gltf: section()?.into(), buffer: section()?.into(), keys: section()?.into() })
    }

    pub fn keys_of(&self, curve: &CurveEntry) -> Keys {
        let numbers = |range: &Range<usize>| {
            let (words, _) = self.keys[range.clone()].as_chunks();
            words.iter().map(|&word| f32::from_le_bytes(word)).collect()
        };
        Keys {
            times: numbers(&curve.times),
            values: numbers(&curve.values),
            width: curve.width,
            is_cubic: curve.is_cubic,
        }
    }
}

fn json(description: Result<Description, Refusal>) -> Vec<u8> {
    serde_json::to_vec(&description).unwrap_or_default()
}
