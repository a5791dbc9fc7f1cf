//! The transforms of a Unity scene or prefab. `docs/files.md` says what is read.
//!
//! All the files are read and counted first, so that prefabs which multiply are refused before any is copied.

mod component;
mod expand;
mod file;
mod instance;
mod nodes;
mod object;
mod yaml;

use std::collections::HashMap;

use super::ReadError;
use crate::{
    math::Vec2,
    scene::{MOST_NODES, Scene},
    text::{self, number},
    tr,
};
use expand::{Source, expand};
use file::File;

/// The opened file's objects and those of each prefab that it uses, together.
pub const MOST_OBJECTS: usize = MOST_NODES;
pub const MOST_NESTING: usize = 64;

/// Another file of the same Unity project.
pub struct Asset {
    pub file_name: String,
    /// `None` for a model, whose transforms only Unity's importer knows.
    pub prefab: Option<Result<Vec<u8>, ReadError>>,
}

/// Finds an asset by the guid in its `.meta` file.
pub type Project<'a> = &'a mut dyn FnMut(&str) -> Option<Asset>;

pub fn read(bytes: &[u8], screen: Option<Vec2>, project: Project) -> Result<Scene, ReadError> {
    let file = File::read(bytes)?;
    let mut loader =
        Loader { project, open: vec![], weights: HashMap::new(), total: 0, files: vec![], sources: HashMap::new() };
    loader.load_sources_of(&file)?;
    let Loader { files, mut sources, .. } = loader;
    for (guid, prefab) in files {
        sources.insert(guid, Source::Prefab(expand(prefab, &sources)));
    }
    let is_scene = file.is_scene;
    let objects = expand(file, &sources);
    drop(sources);
    nodes::scene(objects, screen, is_scene)
}

fn too_many() -> String {
    tr!("error-unity-too-many", most = number::count(MOST_OBJECTS))
}

struct Loader<'a> {
    project: Project<'a>,
    /// The guid and the name of each prefab that is being loaded, outermost first.
    open: Vec<(String, String)>,
    weights: HashMap<String, usize>,
    total: usize,
    /// Each comes after those that it uses.
    files: Vec<(String, File)>,
    sources: HashMap<String, Source>,
}

impl Loader<'_> {
    /// Gives the file's weight with its instances in it.
    fn load_sources_of(&mut self, file: &File) -> Result<usize, ReadError> {
        let mut weight = file.objects.iter().map(|(object, _)| object.weight()).sum::<usize>();
        weight += file.components.len() / 4 + file.stripped.values().map(|parts| parts.len() - 1).sum::<usize>();
        for instance in &file.instances {
            weight = weight.saturating_add(self.load(&instance.guid)? + instance.weight());
        }
        self.total = self.total.saturating_add(weight);
        match self.total > MOST_OBJECTS {
            true => Err(too_many().into()),
            false => Ok(weight),
        }
    }

    fn load(&mut self, guid: &str) -> Result<usize, ReadError> {
        if let Some(&weight) = self.weights.get(guid) {
            return Ok(weight);
        }
        if let Some(start) = self.open.iter().position(|(open, _)| open == guid) {
            let names = text::list(self.open[start..].iter().map(|(_, name)| name));
            return Err(tr!("error-unity-loop", count = self.open.len() - start, files = names).into());
        }
        if self.open.len() >= MOST_NESTING {
            return Err(tr!("error-unity-too-deep", most = MOST_NESTING).into());
        }
        let weight = match self.fetch(guid) {
            Ok((name, file)) => {
                self.open.push((guid.to_owned(), name));
                let weight = self.load_sources_of(&file)?;
                self.open.pop();
                self.files.push((guid.to_owned(), file));
                weight
            }
            Err((name, reason)) => {
                self.sources.insert(guid.to_owned(), Source::Unreadable { name: name.into(), reason: reason.into() });
                1
            }
        };
        self.weights.insert(guid.to_owned(), weight);
        Ok(weight)
    }

    /// A prefab and its file's name, or else a name for its instances and the reason why they are incomplete.
    fn fetch(&mut self, guid: &str) -> Result<(String, File), (String, String)> {
        let Some(Asset { file_name, prefab }) = (self.project)(guid) else {
            let guid: String = guid.chars().take(32).collect();
            return Err((tr!("unity-missing-prefab"), tr!("incomplete-missing", guid = guid)));
        };
        let reason = match prefab.map(|bytes| File::read(&bytes?)) {
            Some(Ok(file)) if !file.objects.is_empty() || !file.instances.is_empty() => return Ok((file_name, file)),
            Some(Ok(_)) => tr!("incomplete-unreadable", file = file_name.as_str(), cause = tr!("error-empty")),
            Some(Err(error)) => tr!("incomplete-unreadable", file = file_name.as_str(), cause = error.to_string()),
            None => tr!("incomplete-model", file = file_name.as_str()),
        };
        Err((file_name.rsplit_once('.').map_or(&*file_name, |(stem, _)| stem).to_owned(), reason))
    }
}
