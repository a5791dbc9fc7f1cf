//! Paths to models: whole in memory, and relative in a scene file.

use std::{
    iter,
    path::{self, Component, Path, PathBuf},
    sync::Arc,
};

use super::fs::{as_shown, resolved};
use crate::scene::{Scene, asset::ModelFile};

/// One spelling for each model. Its own name is not followed if it is a link, since its buffers lie beside that name.
pub fn whole(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut folder = PathBuf::new();
    // Step by step, so that `..` also works through a folder that is missing.
    for part in path.parent().into_iter().flat_map(Path::components) {
        match part {
            Component::ParentDir => _ = folder.pop(),
            Component::Normal(name) => folder = resolved(&folder.join(name)),
            _ => folder.push(part),
        }
    }
    path.file_name().map_or(path.clone(), |name| folder.join(name))
}

/// The folder that a scene file's references start from.
pub fn folder_of(scene_file: &Path) -> PathBuf {
    let mut folder = whole(&resolved(scene_file));
    folder.pop();
    folder
}

/// The scene as it is saved in `folder`.
pub fn relative_to(folder: &Path, scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    scene.relink(|model| Some(Arc::new(ModelFile::unread(as_shown(&way_from(folder, &model.path)).to_owned()))));
    scene
}

/// A scene that was read out of the file `from`, with its references spelled for the file `to`.
pub fn moved_between(from: &Path, to: &Path, scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    scene.relink(|typed| Some(Arc::new(ModelFile::unread(whole(&folder_of(from).join(&typed.path))))));
    relative_to(&folder_of(to), &scene)
}

/// There is no relative way to another drive, so that path stays whole.
fn way_from(folder: &Path, file: &Path) -> PathBuf {
    match folder.components().zip(file.components()).take_while(|(a, b)| a == b).count() {
        0 => file.to_owned(),
        shared => iter::repeat_n(Component::ParentDir, folder.components().count() - shared)
            .chain(file.components().skip(shared))
            .collect(),
    }
}
