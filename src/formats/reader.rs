//! What every kind of file's reader is given, and what it gives back.

use std::{
    io::{self, Read},
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::ReadError;
use crate::{
    diagnose::Reported,
    math::{Convention, Vec2},
    scene::{Scene, asset::ModelFile},
    tr,
};

/// All that the rest of the program knows about one kind of file.
pub(super) struct Reader {
    /// In lower case, without the point.
    pub extensions: &'static [&'static str],
    pub most_bytes: u64,
    /// Takes into memory as much of a file as the other two functions need. It is given the file's length.
    pub load: fn(&mut dyn Read, u64) -> io::Result<Vec<u8>>,
    pub read_tree: ReadTree,
    /// Only a model has this. A model is a file that can give meshes, skins and clips to the nodes of any scene.
    pub read_model: Option<ReadModel>,
}

type ReadTree = fn(&[u8], ReadOptions, &mut dyn Siblings) -> Result<Opened, ReadError>;
type ReadModel = fn(&[u8], Wanted, &mut dyn Siblings) -> Result<ModelFile, ReadError>;

/// A reader's only way to its own file and to the files around it.
pub trait Siblings {
    /// Exactly that range of a file, or else all of it. A relative path starts in the folder of the file that is being
    /// read, and no path means that file itself.
    fn read(&mut self, path: Option<&Path>, range: Option<Range<u64>>) -> Result<Vec<u8>, ReadError>;

    /// The path of the file that the surrounding project knows by an id, such as a guid of Unity's.
    fn find(&mut self, _id: &str) -> Option<PathBuf> {
        None
    }

    /// Is told what share of the work is done, and answers whether to go on.
    fn report(&mut self, _share: f64) -> bool {
        true
    }
}

/// The siblings of bytes that come from no folder.
pub(super) struct NoSiblings;

impl Siblings for NoSiblings {
    fn read(&mut self, _: Option<&Path>, _: Option<Range<u64>>) -> Result<Vec<u8>, ReadError> {
        Err(tr!("error-not-found").into())
    }
}

/// The siblings of a file that is all in memory, and has no others beside it.
pub(crate) struct InMemory<'a>(pub &'a [u8]);

impl Siblings for InMemory<'_> {
    fn read(&mut self, path: Option<&Path>, range: Option<Range<u64>>) -> Result<Vec<u8>, ReadError> {
        if path.is_some() {
            return Err(tr!("error-not-found").into());
        }
        let range = range.map_or(0..self.0.len(), |range| range.start as usize..range.end as usize);
        self.0.get(range).map(Vec::from).ok_or_else(|| tr!("model-file-short").into())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Which scene to open, of a file that has several.
    pub scene: Option<usize>,
    /// The size in pixels that root canvases are fitted to.
    pub screen: Option<Vec2>,
}

impl ReadOptions {
    /// For a kind of file that never holds more than one scene.
    pub(super) fn refuse_later_scenes(self) -> Result<(), ReadError> {
        if self.scene.unwrap_or(0) > 0 { Err(tr!("error-only-one-scene").into()) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub scene: Scene,
    /// The convention that the file's numbers are in.
    pub convention: Convention,
    /// Another program's world matrices, which take Bevy's place in the comparison.
    pub reported: Option<Arc<Reported>>,
}

/// How much of a model to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// No buffer and no image.
    Names,
    /// The keys of one animation, which becomes the only clip. It is an error if they cannot be read.
    Clip(usize),
    /// Skins, clips and the meshes that are skinned. Of any other mesh, only the box that the file claims. No image.
    Rigs,
    /// All but materials and images.
    Shapes,
    Everything,
}

pub(super) fn load_whole(file: &mut dyn Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Git LFS leaves a few lines of text in place of a file that it has not fetched.
pub fn refuse_lfs_pointer(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.starts_with(b"version https://git-lfs") { Err(tr!("error-lfs-pointer").into()) } else { Ok(()) }
}
