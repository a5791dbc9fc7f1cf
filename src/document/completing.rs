//! Matching files that the user hands over with those that a document looked for and did not find.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::{
    Document,
    disk::Disk,
    references::{names_another_machine, way_from, whole},
};
use crate::formats::{Format, Wanted};

/// A file that was handed over, and the path at which the document looks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub given: PathBuf,
    pub place: PathBuf,
}

impl Document {
    /// Where files that arrive together belong. There are no placements if they are something else to open.
    pub fn placements_for(&self, given: &[PathBuf]) -> Vec<Placement> {
        // JSON that comes with other files is seldom a snapshot.
        let opens =
            |path: &&PathBuf| Format::of(path).is_ok_and(|format| format != Format::Snapshot || given.len() == 1);
        let (openable, data): (Vec<&PathBuf>, Vec<&PathBuf>) = given.iter().partition(opens);
        if openable.iter().any(|path| !Format::of(path).is_ok_and(Format::is_model)) {
            return Vec::new();
        }
        let missing = self.sources.iter().filter(|source| source.is_missing()).map(|source| &source.path);
        let is_in_scene = |path: &&PathBuf| self.scene.models().iter().any(|model| model.path == **path);
        let (missing_models, missing_data): (Vec<&PathBuf>, Vec<&PathBuf>) = missing.partition(is_in_scene);
        let models = self.best_matches(&openable, &missing_models);
        // Another model may well have a buffer of the same name.
        if models.is_empty() && !openable.is_empty() {
            return Vec::new();
        }
        let mut placements = self.best_matches(&data, &missing_data);
        for model in models {
            placements.extend(data.iter().map(|file| beside(&model, file)));
            placements.push(model);
        }
        placements
    }

    /// The path of the scene's model that could not be found, if this file is that model in another place.
    pub fn lost_model_like(&self, given: &Path) -> Option<PathBuf> {
        let given = whole(given);
        let models = self.scene.models();
        if models.iter().any(|model| model.path == given) {
            return None;
        }
        let is_missing = |path: &Path| self.sources.iter().any(|source| source.path == path && source.is_missing());
        let unread = models.iter().filter(|model| model.parts.is_empty()).map(|model| &model.path);
        let lost: Vec<&PathBuf> = unread.filter(|path| is_missing(path) || names_another_machine(path)).collect();
        Some(self.best_matches(&[&given], &lost).pop()?.place)
    }

    /// Pairs files by name, each at most once. Among namesakes, a model's nodes decide, and then the folders.
    fn best_matches(&self, given: &[&PathBuf], missing: &[&PathBuf]) -> Vec<Placement> {
        let name = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
        let mut candidates = Vec::new();
        for &file in given {
            let places = missing.iter().filter(|place| name(place) == name(file));
            candidates.extend(places.map(|&place| Placement { given: file.clone(), place: place.clone() }));
        }
        candidates.sort_by_cached_key(|candidate| (self.nodes_lacking(candidate), Reverse(shared_ending(candidate))));
        let mut matches: Vec<Placement> = Vec::new();
        for candidate in candidates {
            if matches.iter().all(|other| other.given != candidate.given && other.place != candidate.place) {
                matches.push(candidate);
            }
        }
        matches
    }

    /// How many of the nodes that the scene has from the missing model are not in the given one.
    fn nodes_lacking(&self, Placement { given, place }: &Placement) -> usize {
        let Ok(model) = Disk::new(&|_| true).model(given, Wanted::Names) else { return usize::MAX };
        let links = self.scene.nodes().iter().filter_map(|node| node.link.as_deref());
        let parts = links.filter(|link| link.file.path == *place).filter_map(|link| Some((link.part?, &link.name)));
        parts.filter(|&(index, name)| model.parts.get(index).is_none_or(|part| part.name != *name)).count()
    }
}

/// How many of their last parts the two paths share.
fn shared_ending(Placement { given, place }: &Placement) -> usize {
    given.components().rev().zip(place.components().rev()).take_while(|(a, b)| a == b).count()
}

/// A buffer or a texture goes with its model, and keeps its way from it.
fn beside(model: &Placement, file: &Path) -> Placement {
    let way = way_from(model.given.parent().unwrap_or(&model.given), file);
    Placement { given: file.to_owned(), place: whole(&model.place.with_file_name(way)) }
}
