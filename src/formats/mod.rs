//! Reading and writing other people's text and bytes. Nothing here touches a file system.

pub mod code;
mod encoding;
mod error;
pub mod gltf;
pub mod limits;
pub mod scene_file;
pub mod unity;
pub mod value;

pub use encoding::{decode, encode_like, with_line_ends_of};
pub use error::ReadError;

use std::path::Path;

use crate::{
    math::{Convention, Vec2},
    scene::Scene,
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    SceneFile,
    Gltf,
    Unity,
}

impl Format {
    pub const EXTENSIONS: [(&str, Self); 5] = [
        ("toml", Self::SceneFile),
        ("gltf", Self::Gltf),
        ("glb", Self::Gltf),
        ("unity", Self::Unity),
        ("prefab", Self::Unity),
    ];

    pub fn of(path: &Path) -> Result<Self, ReadError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (Self::EXTENSIONS.iter().find(|(known, _)| *known == extension), extension.as_str()) {
            (Some((_, format)), _) => Ok(*format),
            (None, "fbx" | "blend" | "obj" | "dae" | "usd" | "usdz") => {
                Err(tr!("error-export-gltf", extension = extension.as_str()).into())
            }
            (None, _) => Err(tr!("error-unknown-format").into()),
        }
    }

    pub fn most_bytes(self) -> u64 {
        match self {
            Self::SceneFile => limits::SCENE_FILE_BYTES,
            Self::Gltf => limits::GLTF_FILE_BYTES,
            Self::Unity => limits::UNITY_FILE_BYTES,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Which scene of a glTF file to open.
    pub scene: Option<usize>,
    /// The size in pixels that root canvases are fitted to.
    pub screen: Option<Vec2>,
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub scene: Scene,
    /// The convention that the file's numbers are in.
    pub convention: Convention,
}

/// Reads a file that has no others beside it.
pub fn read(format: Format, bytes: &[u8], options: ReadOptions) -> Result<Opened, ReadError> {
    read_in(&mut |_| None, format, bytes, options)
}

pub fn read_in(
    project: unity::Project,
    format: Format,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    refuse_lfs_pointer(bytes)?;
    match format {
        Format::SceneFile | Format::Unity if options.scene.is_some_and(|scene| scene > 0) => {
            Err(tr!("error-only-one-scene").into())
        }
        Format::SceneFile => {
            let mut opened = scene_file::read(&decode(bytes)?)?;
            options.screen.into_iter().for_each(|screen| opened.scene.set_screen(screen));
            Ok(opened)
        }
        Format::Unity => {
            let scene = unity::read(bytes, options.screen, project)?;
            Ok(Opened { scene, convention: Convention::Unity })
        }
        Format::Gltf => {
            let scene = gltf::read(bytes, options)?;
            Ok(Opened { scene, convention: Convention::Gltf })
        }
    }
}

pub fn refuse_lfs_pointer(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.starts_with(b"version https://git-lfs") { Err(tr!("error-lfs-pointer").into()) } else { Ok(()) }
}
