//! `.fbx` files, binary and text.
//!
//! ufbx is among the `decoders`. It gives a `package`: the numbers of each node's chain and of its curves, and the
//! meshes, materials and skins as glTF, which the glTF reader then reads. `tree` and `model` make a scene and a model
//! of it, and `glb` a file for engines. `plain` turns the curves into position, rotation and scale for both.

pub(super) mod budget;
pub(super) mod document;
pub(super) mod fit;
mod glb;
mod images;
mod model;
pub(super) mod package;
mod plain;
mod tree;

use std::borrow::Cow;

pub use glb::{Converted, to_glb};
pub use package::Detail;
use package::{Fault, Package, Refusal};

use super::{
    ReadError,
    decoders::{self, Job},
    limits::{FBX_FILE_BYTES, GEOMETRY_BYTES, GROWTH, UNPROVEN_BYTES},
    reader::{Reader, load_whole},
};
use crate::{scene::TreeError, tr};

pub(super) const READER: Reader = Reader {
    extensions: &["fbx"],
    most_bytes: FBX_FILE_BYTES,
    load: load_whole,
    read_tree: tree::read,
    read_model: Some(model::read),
};

fn open(bytes: &[u8], detail: Detail) -> Result<Package, ReadError> {
    let package =
        decoders::decode(&Job::Fbx(detail), &with_line_feeds(bytes)).map_err(|failure| failure.explain("FBX"))?;
    Ok(Package::from_bytes(&package)?)
}

/// ufbx ends a comment only at a line feed, so it would take a text with old Mac line ends for one long comment.
fn with_line_feeds(bytes: &[u8]) -> Cow<'_, [u8]> {
    if bytes.starts_with(b"Kaydara FBX Binary") || bytes.contains(&b'\n') {
        return bytes.into();
    }
    bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
}

impl From<Refusal> for ReadError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotFbx => tr!("fbx-not-fbx").into(),
            Refusal::Cut => tr!("fbx-cut").into(),
            Refusal::Version => tr!("fbx-version").into(),
            Refusal::TooLarge => Fault::TooLarge.explain().into(),
            Refusal::TooManyNodes => TreeError::TooManyNodes.into(),
            Refusal::TooDeep => TreeError::TooDeep.into(),
            Refusal::OutOfRange { node, property } => {
                Self::at(format!("“{node}” › {property}"), tr!("error-out-of-range"))
            }
            Refusal::Damaged => tr!("fbx-damaged").into(),
        }
    }
}

impl Fault {
    fn explain(self) -> String {
        match self {
            Self::NotFinite => tr!("model-not-finite"),
            Self::TooLarge => {
                tr!("fbx-too-large", least = UNPROVEN_BYTES >> 20, times = GROWTH, most = (GEOMETRY_BYTES / 2) >> 20)
            }
        }
    }
}
