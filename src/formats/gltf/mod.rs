//! `.gltf` and `.glb` files.
//!
//! The JSON is read in two parts. The nodes and scenes (`outline`) must be sound, and make the `tree`. The rest
//! (`content`) makes the `model`, where a fault costs only the mesh, texture or clip that has it.

mod accessor;
mod allowance;
mod animation;
mod buffers;
mod container;
mod content;
mod devices;
mod draco;
mod image;
mod instances;
mod material;
mod model;
mod notes;
mod outline;
mod primitive;
mod tolerant;
mod tree;
pub mod write;

pub(super) use container::names_a_decoder;

use super::{limits::GLTF_FILE_BYTES, reader::Reader};

pub(super) const READER: Reader = Reader {
    extensions: &["gltf", "glb"],
    most_bytes: GLTF_FILE_BYTES,
    load: container::load_without_data,
    read_tree: tree::read,
    read_model: Some(model::read),
};
