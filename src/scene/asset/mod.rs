//! What a model file gives to the nodes that came from it: meshes, skins and animation clips.

mod bind_pose;
mod bounds;
mod clip;
mod device;
mod material;
mod mesh;
mod placed;
mod remedy;
pub mod skinning;
mod weights;

pub(crate) use bind_pose::pose_as_bound;
pub use bounds::Bounds;
pub(crate) use bounds::ray_meets_triangle;
pub use clip::{Channel, Clip, Interpolation, Property};
pub(crate) use clip::{animated, animated_weights};
pub use device::{Device, DeviceKind};
pub use material::{Alpha, Material, Pixels, Texture, Wrap};
pub(crate) use mesh::Influences;
pub use mesh::{Mesh, Morph, Primitive, Topology};
pub use placed::{Deformation, Meeting, Placed, SceneJoint};
pub use remedy::{Remedy, Repaired};
pub use weights::{VertexWeights, WeightFault};

use std::{fmt, path::PathBuf, sync::Arc};

use super::{Local, fbx::FbxChain};
use crate::{math::Affine, text::printable};

/// Whatever was not needed or could not be read is left empty.
#[derive(Clone, Default)]
pub struct ModelFile {
    pub path: PathBuf,
    /// The names of its scenes.
    pub scenes: Vec<String>,
    pub default_scene: usize,
    /// Whether it is an FBX file, whose first part is an added root that holds the file's axes and unit.
    pub is_fbx: bool,
    /// One for each of its nodes.
    pub parts: Vec<Part>,
    pub meshes: Vec<Mesh>,
    pub skins: Vec<Vec<Joint>>,
    /// How many animations it has, read or not.
    pub clip_count: usize,
    pub clips: Vec<Clip>,
    /// What is missing from its picture, and why.
    pub notes: Vec<String>,
    pub repaired: Option<Repaired>,
}

impl ModelFile {
    pub fn unread(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn has_picture(&self) -> bool {
        self.meshes.iter().any(|mesh| !mesh.primitives.is_empty())
    }

    pub fn title(&self) -> String {
        printable(&self.path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
    }
}

impl fmt::Debug for ModelFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// Two readings of a file are the same model, so a reload is no edit.
impl PartialEq for ModelFile {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

/// One node of the file.
#[derive(Clone, Default)]
pub struct Part {
    pub name: Arc<str>,
    pub parent: Option<usize>,
    pub local: Option<Local>,
    pub chain: Option<Box<FbxChain>>,
    pub mesh: Option<usize>,
    pub skin: Option<usize>,
    /// Overrides the mesh's morph weights.
    pub weights: Option<Vec<f64>>,
    pub is_joint: bool,
    /// Where it shows its mesh, each in its own space. An ordinary node has none, and shows its mesh once.
    pub instances: Vec<Affine>,
    /// For a camera or a light.
    pub device: Option<Device>,
}

#[derive(Clone, PartialEq)]
pub struct Joint {
    pub part: usize,
    /// The inverse bind matrix.
    pub joint_from_mesh: Affine,
    /// That matrix's last row in the file, which should be 0 0 0 1. It is NaN if any number of the matrix is not finite.
    pub last_row: [f64; 4],
    /// The place of its parent in the same skin.
    pub parent: Option<usize>,
}

/// Ties a node to the model file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelLink {
    pub file: Arc<ModelFile>,
    /// The node's index in the file. The node that carries a whole added file has none.
    pub part: Option<usize>,
    /// The node's name in the file, which finds it again when an export has renumbered the nodes.
    pub name: Arc<str>,
    /// Tells apart the uses of one file, so that each skin follows its own joints. The first is 1.
    pub copy: u32,
    /// The morph weights that a clip has set.
    pub weights: Option<Vec<f64>>,
    pub remedies: Vec<Remedy>,
}

impl ModelLink {
    pub fn new(file: Arc<ModelFile>, part: Option<usize>, name: Arc<str>) -> Self {
        Self { file, part, name, copy: 1, weights: None, remedies: Vec::new() }
    }

    /// The part's index, if the file still has it.
    pub fn found(&self) -> Option<usize> {
        self.part.filter(|&part| self.file.parts.get(part).is_some_and(|part| part.name == self.name))
    }

    pub fn found_part(&self) -> Option<&Part> {
        self.file.parts.get(self.found()?)
    }

    pub fn mesh(&self) -> Option<&Mesh> {
        self.file.meshes.get(self.found_part()?.mesh?)
    }

    pub fn joints(&self) -> &[Joint] {
        self.found_part().and_then(|part| self.file.skins.get(part.skin?)).map_or(&[], Vec::as_slice)
    }

    pub fn is_same_copy(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.copy == other.copy
    }
}
