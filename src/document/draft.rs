//! A document as a draft holds it, so that unsaved work outlives the program.

mod restoring;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::{
    Action, Document, Example, Origin, TypedFile, Version,
    opening::read_built_in_models,
    playback::PlaybackDraft,
    references::{folder_of, names_another_machine, path_for_draft, relative_to},
};
use crate::{
    diagnose::Reported,
    formats::{self, ReadOptions, scene_file, snapshot},
    math::{Convention, Vec2},
    scene::{Scene, Stamp},
};

/// Differs whenever a [`DocumentCopy`] would, but for the time of a clip that is running.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftStamp {
    version: Version,
    origin: Origin,
    is_unsaved: bool,
    playback: Stamp,
}

/// Taken at once, and turned into text later and on any thread.
pub struct DocumentCopy {
    pub stamp: DraftStamp,
    scene: Scene,
    /// The scene as it was opened, unless an example or the document's file still has it.
    opened: Option<Scene>,
    former_keys: BTreeMap<String, String>,
    typed: Option<TypedFile>,
    options: ReadOptions,
    playback: PlaybackDraft,
    is_saved_elsewhere: bool,
    reported: Option<Arc<Reported>>,
    draft: OnceLock<DocumentDraft>,
}

/// Older drafts lack the fields that have a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct DocumentDraft {
    origin: DraftOrigin,
    is_unsaved: bool,
    /// A scene file.
    text: String,
    /// Whether the text is the user's own, with its comments and its convention.
    is_typed: bool,
    /// The file whose folder the text's models are found from.
    beside: PathBuf,
    gltf_scene: Option<usize>,
    screen: Option<[f64; 2]>,
    /// The scene file that Reset leads to, unless the origin still has that scene.
    #[serde(default)]
    opened_text: Option<String>,
    /// For each node whose key has changed, its key in the opened scene.
    #[serde(default)]
    former_keys: Option<BTreeMap<String, String>>,
    #[serde(default)]
    playback: PlaybackDraft,
    /// Whether its edits were saved to a copy of its model, so that its origin still lacks them.
    #[serde(default)]
    is_saved_elsewhere: bool,
    /// Another program's report, as it was before any edit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    snapshot: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DraftOrigin {
    Example(String),
    Linked,
    New,
    Pasted,
    Imported(PathBuf),
    SceneFile { path: PathBuf, fingerprint: u64 },
}

impl Document {
    pub fn draft_stamp(&self) -> DraftStamp {
        DraftStamp {
            version: self.version(),
            origin: self.origin.clone(),
            is_unsaved: self.has_unsaved_work(),
            playback: self.playback.stamp,
        }
    }

    /// Given an `earlier` copy to use up, only the nodes that differ from it are copied.
    pub fn copy_for_draft(&self, earlier: Option<DocumentCopy>) -> DocumentCopy {
        let (mut scene, mut opened) = earlier.map(|copy| (copy.scene, copy.opened)).unwrap_or_default();
        scene.catch_up(&self.scene);
        if self.file_holds_opened || matches!(self.origin, Origin::Example(_)) {
            opened = None;
        } else {
            opened.get_or_insert_default().catch_up(&self.opened.scene);
        }
        DocumentCopy {
            stamp: self.draft_stamp(),
            scene,
            opened,
            former_keys: self.former_keys(),
            typed: self.typed.clone(),
            options: self.options,
            playback: self.playback.to_draft(),
            is_saved_elsewhere: self.is_saved_elsewhere(),
            reported: self.reported.clone(),
            draft: OnceLock::new(),
        }
    }

    fn is_saved_elsewhere(&self) -> bool {
        !self.has_unsaved_work() && !self.is_as_opened() && !matches!(self.origin, Origin::SceneFile { .. })
    }

    fn former_keys(&self) -> BTreeMap<String, String> {
        let opened = &self.opened.scene;
        let mut former_keys = BTreeMap::new();
        if self.scene.names_stamp() == opened.names_stamp() {
            return former_keys;
        }
        for node in self.scene.nodes() {
            if let Some(index) = opened.index_of(node.id)
                && opened.node(index).key != node.key
            {
                former_keys.insert(node.key.clone(), opened.node(index).key.clone());
            }
        }
        former_keys
    }

    /// A scene that came in a link. One that is just an example opens as that, with its hint.
    pub fn linked(mut scene: Scene) -> Self {
        read_built_in_models(&mut scene);
        let text = |scene: &Scene| scene_file::write_new(scene, Convention::Bevy);
        let is_same = |example: &Self| example.scene.len() == scene.len() && text(&example.scene) == text(&scene);
        Example::ALL.into_iter().map(Example::open).find(is_same).unwrap_or_else(|| Self::new(scene, Origin::Linked))
    }

    /// The id that a file gives the selected node.
    pub fn selected_key(&self) -> Option<String> {
        Some(self.scene.node(self.selected()?).key.clone())
    }

    pub fn select_key(&mut self, key: Option<&str>) {
        let index = key.and_then(|key| self.scene.index_of_key(key));
        self.apply(Action::Select(index.map(|index| self.scene.node(index).id)));
    }
}

impl DocumentCopy {
    pub fn has_unsaved_work(&self) -> bool {
        self.stamp.is_unsaved
    }

    pub fn title(&self) -> String {
        self.stamp.origin.title()
    }

    /// Slow for a large scene, the first time.
    pub fn to_draft(&self) -> &DocumentDraft {
        self.draft.get_or_init(|| self.write_draft())
    }

    fn write_draft(&self) -> DocumentDraft {
        let origin = &self.stamp.origin;
        let mut models = self.scene.models().iter().map(|model| model.path.as_path());
        let beside = origin.path().or_else(|| models.find(|path| !names_another_machine(path)));
        let beside = beside.map(path_for_draft).unwrap_or_default();
        let folder = folder_of(&beside);
        let typed = self.typed.as_ref().and_then(|typed| Some((formats::decode(&typed.bytes).ok()?, typed.convention)));
        let write = |scene: &Scene| match &typed {
            Some((source, convention)) => scene_file::write_over(source, &relative_to(&folder, scene), *convention),
            None => scene_file::write_new(&relative_to(&folder, scene), Convention::Bevy),
        };
        DocumentDraft {
            origin: match origin {
                Origin::Example(example) => DraftOrigin::Example(example.name.to_owned()),
                Origin::Linked => DraftOrigin::Linked,
                Origin::New | Origin::Game(_) => DraftOrigin::New,
                Origin::Pasted => DraftOrigin::Pasted,
                Origin::Imported(_) => DraftOrigin::Imported(beside.clone()),
                &Origin::SceneFile { fingerprint, .. } => DraftOrigin::SceneFile { path: beside.clone(), fingerprint },
            },
            is_unsaved: self.stamp.is_unsaved,
            text: write(&self.scene),
            is_typed: typed.is_some(),
            beside,
            gltf_scene: self.options.scene,
            screen: self.options.screen.map(Vec2::to_array),
            opened_text: self.opened.as_ref().map(write),
            former_keys: Some(self.former_keys.clone()),
            playback: self.playback.clone(),
            is_saved_elsewhere: self.is_saved_elsewhere,
            snapshot: self
                .reported
                .as_ref()
                .map(|reported| snapshot::write(reported.scene(), reported, Convention::Bevy)),
        }
    }
}
