//! The libraries that only some files need. Each takes bytes and gives bytes.
//!
//! The desktop has them built in. The page has them in a second WebAssembly module, which is built with the feature
//! `decoders` and fetched when a file needs it.

#[cfg_attr(all(target_arch = "wasm32", not(feature = "decoders")), path = "fetched.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", not(feature = "decoders"))), path = "built_in/mod.rs")]
mod platform;

use std::path::Path;

pub use platform::decode;
use serde::{Deserialize, Serialize};

use super::{Format, fbx::Detail, gltf};
use crate::tr;

/// Whether reading this file, or a model that refers to it, takes a decoder.
pub fn are_needed_for(path: &Path, bytes: &[u8]) -> bool {
    match Format::of(path) {
        Ok(Format::Fbx) => true,
        Ok(Format::Gltf) => gltf::names_a_decoder(bytes),
        _ => ImageKind::of(bytes).is_some(),
    }
}

/// What to do with the bytes. All numbers in a result are little-endian.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Gives the numbers of points and of triangles and then the indices, all as `u32`. After them come the values of
    /// each attribute in turn, as `f32`.
    Draco { attributes: Vec<DracoAttribute>, most_bytes: u64 },
    /// Gives the package that `formats::fbx` reads.
    Fbx(Detail),
    /// Gives a buffer view's bytes. The mode and the filter are named as in glTF.
    Meshopt { mode: String, filter: String, count: usize, stride: usize },
    /// Gives the width and the height as `u32`, from the image's header.
    ImageSize(ImageKind),
    /// Gives RGB or RGBA bytes. The caller has accepted the size.
    ImagePixels(ImageKind),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DracoAttribute {
    pub id: usize,
    /// How many numbers each point has.
    pub width: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ImageKind {
    Webp,
    Ktx2,
}

impl ImageKind {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::Webp),
            [0xab, b'K', b'T', b'X', b' ', b'2', b'0', ..] => Some(Self::Ktx2),
            _ => None,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Webp => "WebP",
            Self::Ktx2 => "KTX2",
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Failure {
    Damaged,
    /// It would take more memory than the job allows.
    TooLarge,
    /// The data may be sound, but it is of a version or a variety that the library does not read.
    Unsupported,
    /// The page does not have its second module.
    NotFetched,
}

impl Failure {
    /// The cause, for a message about data that is packed by this method.
    pub(super) fn explain(self, method: &str) -> String {
        match self {
            Self::Damaged => tr!("decoder-damaged", method = method),
            Self::TooLarge => tr!("decoder-too-large", method = method),
            Self::Unsupported => tr!("decoder-unsupported", method = method),
            Self::NotFetched => tr!("decoder-not-fetched", method = method),
        }
    }
}
