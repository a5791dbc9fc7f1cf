//! The kinds of file that can be opened, and the reader of each.

use std::{io::Read, path::Path};

use super::{
    ReadError, fbx, gltf,
    reader::{NoSiblings, Opened, ReadOptions, Reader, Siblings, Wanted, refuse_lfs_pointer},
    scene_file, snapshot, unity,
};
use crate::{scene::asset::ModelFile, text, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    SceneFile,
    Gltf,
    Fbx,
    Unity,
    Snapshot,
}

/// Kinds of model that have no reader, by the message that says how to get a file that opens.
const EXPORTABLE: [(&str, &[&str]); 13] = [
    ("blender", &["blend", "blend1"]),
    ("maya", &["ma", "mb"]),
    ("max", &["max"]),
    ("cinema", &["c4d"]),
    ("houdini", &["hip", "hipnc", "hiplc"]),
    ("sketchup", &["skp"]),
    ("unreal", &["uasset", "umap"]),
    ("godot", &["tscn", "scn", "escn"]),
    ("usd", &["usd", "usda", "usdc", "usdz"]),
    ("robot", &["urdf", "xacro", "sdf", "mjcf"]),
    ("cad", &["step", "stp", "iges", "igs", "fcstd"]),
    ("vrm", &["vrm"]),
    ("through-blender", &["obj", "dae", "stl", "ply", "abc", "bvh", "3ds", "x3d"]),
];

impl Format {
    const ALL: [Self; 5] = [Self::SceneFile, Self::Gltf, Self::Fbx, Self::Unity, Self::Snapshot];

    fn reader(self) -> &'static Reader {
        match self {
            Self::SceneFile => &scene_file::READER,
            Self::Gltf => &gltf::READER,
            Self::Fbx => &fbx::READER,
            Self::Unity => &unity::READER,
            Self::Snapshot => &snapshot::READER,
        }
    }

    /// Goes by the name's extension.
    pub fn of(path: &Path) -> Result<Self, ReadError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        for format in Self::ALL {
            if format.reader().extensions.contains(&extension.as_str()) {
                return Ok(format);
            }
        }
        match EXPORTABLE.into_iter().find(|(_, extensions)| extensions.contains(&extension.as_str())) {
            Some((way, _)) => {
                Err(tr!("error-export", extension = extension, how = tr!(format!("export-from-{way}"))).into())
            }
            None => Err(tr!("error-unknown-format").into()),
        }
    }

    pub fn most_bytes(self) -> u64 {
        self.reader().most_bytes
    }

    /// Whether such a file can give meshes, skins and clips to the nodes of any scene.
    pub fn is_model(self) -> bool {
        self.reader().read_model.is_some()
    }

    pub fn require_model(self) -> Result<(), ReadError> {
        if self.is_model() { Ok(()) } else { Err(not_a_model()) }
    }

    /// The bytes that [`read_in`] and [`read_model`] need of a file of this length. A model's bulk is left on disk.
    pub fn load(self, file: impl Read, length: u64) -> Result<Vec<u8>, ReadError> {
        if length > self.most_bytes() {
            return Err(tr!("error-too-large", megabytes = self.most_bytes() >> 20).into());
        }
        Ok((self.reader().load)(&mut file.take(self.most_bytes()), length)?)
    }
}

fn not_a_model() -> ReadError {
    let models = Format::ALL.into_iter().filter(|format| format.is_model());
    let extensions = models.flat_map(|format| format.reader().extensions).map(|extension| format!(".{extension}"));
    tr!("model-wrong-kind", extensions = text::list(extensions)).into()
}

/// Reads the tree of a file that has no others beside it.
pub fn read(format: Format, bytes: &[u8], options: ReadOptions) -> Result<Opened, ReadError> {
    read_in(&mut NoSiblings, format, bytes, options)
}

/// Reads a file's tree. The models that its nodes are linked to have no meshes until [`read_model`] has read them.
pub fn read_in(
    siblings: &mut dyn Siblings,
    format: Format,
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Opened, ReadError> {
    refuse_lfs_pointer(bytes)?;
    (format.reader().read_tree)(bytes, options, siblings)
}

/// Reads a model's meshes, skins and clips. Whatever cannot be drawn becomes a note, and the rest is kept.
pub fn read_model(
    siblings: &mut dyn Siblings,
    format: Format,
    bytes: &[u8],
    wanted: Wanted,
) -> Result<ModelFile, ReadError> {
    let read_model = format.reader().read_model.ok_or_else(not_a_model)?;
    refuse_lfs_pointer(bytes)?;
    read_model(bytes, wanted, siblings)
}
