//! The transforms of a Unity scene or prefab. `docs/files.md` says what is read.

mod component;
mod expand;
mod file;
mod instance;
mod nodes;
mod object;
mod prefabs;
mod yaml;

use super::{
    Opened, ReadError, ReadOptions, Siblings,
    limits::UNITY_FILE_BYTES,
    reader::{Reader, load_whole},
};
use crate::math::Convention;
use file::File;

pub(super) const READER: Reader = Reader {
    extensions: &["unity", "prefab"],
    most_bytes: UNITY_FILE_BYTES,
    load: load_whole,
    read_tree,
    read_model: None,
};

fn read_tree(bytes: &[u8], options: ReadOptions, siblings: &mut dyn Siblings) -> Result<Opened, ReadError> {
    options.refuse_later_scenes()?;
    let file = File::read(bytes)?;
    let is_scene = file.is_scene;
    let sources = prefabs::used_by(&file, siblings)?;
    let objects = expand::expand(file, &sources);
    drop(sources);
    Ok(Opened {
        scene: nodes::scene(objects, options.screen, is_scene)?,
        convention: Convention::Unity,
        reported: None,
    })
}
