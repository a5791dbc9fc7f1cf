//! The open scene, its selection and its history. Every edit is an [`Action`].

mod action;
mod built_in;
mod completing;
mod counterpart;
mod disk;
mod download;
mod draft;
mod edit;
mod examples;
pub mod fs;
mod hiding;
mod history;
mod live;
mod model_copy;
mod names;
mod notice;
mod open_example;
mod opening;
mod playback;
mod project;
mod references;
mod reload;
mod storage;

pub use action::Action;
pub(crate) use built_in::is_built_in;
pub use completing::Placement;
pub use disk::Source;
pub(crate) use disk::{Progress, read_bytes};
pub(crate) use download::DownloadPaths;
pub use draft::{DocumentCopy, DocumentDraft, DraftStamp};
pub use examples::Example;
pub(crate) use fs::resolved;
pub use fs::write_atomically;
pub use hiding::Visibility;
pub use model_copy::ModelCopy;
pub(crate) use model_copy::is_model_name;
pub use notice::Notice;
pub use opening::{Addition, load};
pub(crate) use opening::{animate, keep_models_apart, load_rigs, load_shapes, read_models};
pub use playback::{Cue, Loan, Playback, Track};
pub(crate) use references::{moved_between, path_for_draft};
pub use reload::{Reload, ReloadOutcome, Reloaded};
pub use storage::{FileError, Origin, SaveError};

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    diagnose::Reported,
    formats::ReadOptions,
    game::Attachment,
    math::Convention,
    scene::{NodeId, Scene, Stamp, asset::ModelFile, snap::Snap},
};
use history::{Change, History};

/// Differs whenever the scene does, so that what was worked out from one version can be kept until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    shape: Stamp,
    state: Stamp,
}

/// The scene as it was opened, which Reset leads back to.
struct Original {
    scene: Scene,
    /// The history's stamp for it.
    state: Stamp,
}

/// The scene file that a document was read from. Saving keeps its comments and its convention.
#[derive(Clone)]
struct TypedFile {
    bytes: Vec<u8>,
    convention: Convention,
}

pub struct Document {
    scene: Scene,
    selection: Option<NodeId>,
    hidden: BTreeSet<NodeId>,
    history: History,
    opened: Original,
    /// Whether reading the origin again would give the opened scene. It stops being so at the first save.
    file_holds_opened: bool,
    saved_state: Stamp,
    origin: Origin,
    typed: Option<TypedFile>,
    options: ReadOptions,
    /// The latest reading of each model that the scene or its history has.
    models: Vec<Arc<ModelFile>>,
    sources: Vec<Source>,
    /// Changes when the document writes a file or adds a model. A reload that began before that is thrown away.
    disk_stamp: Stamp,
    /// Whether a reload has replaced unsaved work, which then only the history has.
    holds_replaced_work: bool,
    playback: Playback,
    reported: Option<Arc<Reported>>,
    game: Option<Box<Attachment>>,
}

impl Document {
    pub fn new(scene: Scene, origin: Origin) -> Self {
        let history = History::default();
        Self {
            selection: scene.nodes().first().map(|node| node.id),
            opened: Original { scene: scene.clone(), state: history.state() },
            hidden: BTreeSet::new(),
            file_holds_opened: false,
            saved_state: history.state(),
            models: scene.models().to_vec(),
            scene,
            history,
            origin,
            typed: None,
            options: ReadOptions::default(),
            sources: Vec::new(),
            disk_stamp: Stamp::fresh(),
            holds_replaced_work: false,
            playback: Playback::default(),
            reported: None,
            game: None,
        }
    }

    /// A new scene. It has one node at the origin, so that there is something to see and to move.
    pub fn untitled() -> Self {
        let mut empty = Self::new(Scene::default(), Origin::New);
        empty.apply(Action::Add { parent: None });
        Self::new(empty.scene, Origin::New)
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The scene as its clips pose it. It has the same nodes as [`Self::scene`].
    pub fn posed(&self) -> &Scene {
        self.playback.posed.as_ref().unwrap_or(&self.scene)
    }

    /// Another program's world matrices, which take Bevy's place in the comparison. No edit changes them.
    pub fn reported(&self) -> Option<&Reported> {
        self.reported.as_deref()
    }

    /// The report's nodes must have the ids that they have in this document.
    pub fn set_reported(&mut self, reported: Option<Arc<Reported>>) {
        self.reported = reported;
    }

    pub fn version(&self) -> Version {
        Version { shape: self.scene.shape_stamp(), state: self.history.state() }
    }

    /// The index of the selected node.
    pub fn selected(&self) -> Option<usize> {
        self.scene.index_of(self.selection?)
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.history.state() != self.saved_state
    }

    pub fn is_as_opened(&self) -> bool {
        self.history.state() == self.opened.state && !self.game().is_some_and(|game| game.edits().can_undo())
    }

    pub fn can_undo(&self) -> bool {
        self.game().map_or(self.history.can_undo(), |game| game.edits().can_undo())
    }

    pub fn can_redo(&self) -> bool {
        self.game().map_or(self.history.can_redo(), |game| game.edits().can_redo())
    }

    /// Whether further edits of one node's pose would join the last undo step.
    pub fn is_mid_gesture(&self) -> bool {
        self.game().map_or(self.history.is_mid_gesture(), |game| game.edits().held().is_some())
    }

    /// Carries an action out, or refuses it and changes nothing. Either may come with a notice.
    pub fn apply(&mut self, action: Action) -> Option<Notice> {
        if self.game.is_some() {
            return self.apply_to_game(action);
        }
        let action = match action {
            Action::SetLocal(node, local) => self.without_clip(node, local),
            Action::SetTyped(node, typed) => self.typed_without_clip(node, typed),
            Action::Snap(node) => {
                let snap = Snap::of(&self.scene, self.scene.index_of(node)?)?;
                Action::SetLocal(self.scene.node(snap.carrier).id, snap.local(self.posed()))
            }
            action => action,
        };
        let state = self.history.state();
        let moved = action.gesture();
        let notice = self.carry_out(action);
        if self.history.state() != state {
            self.refresh_models(Vec::new());
        }
        notice.or_else(|| self.override_notice(moved?))
    }

    fn carry_out(&mut self, action: Action) -> Option<Notice> {
        match action {
            Action::Animate(cue) => self.playback.cue(cue, &self.scene),
            Action::Select(Some(gone)) if self.scene.index_of(gone).is_none() => {}
            Action::Select(node) => self.selection = node,
            Action::SetVisibility(visibility) => self.set_visibility(visibility),
            Action::EndGesture => {
                self.history.forget_idle_gesture(&self.scene);
                self.history.end_gesture();
            }
            Action::Undo => self.history.undo(&mut self.scene, &mut self.selection),
            Action::Redo => self.history.redo(&mut self.scene, &mut self.selection),
            Action::Reset if self.is_as_opened() => {}
            Action::Reset => {
                let undoing = Change::Scene(Box::new(self.opened.scene.clone())).apply(&mut self.scene);
                self.history.record(vec![undoing], self.selection, None, self.opened.state);
                // The ids of the nodes that have gone are free again.
                self.hidden.retain(|&node| self.scene.index_of(node).is_some());
                if self.selected().is_none() {
                    self.selection = self.scene.nodes().first().map(|node| node.id);
                }
            }
            edit => {
                let gesture = edit.gesture();
                let mut editor = edit::Editor::new(&mut self.scene, &self.playback, self.selection);
                let notice = editor.apply(edit).unwrap_or_else(|refusal| Some(Notice::Refusal(refusal)));
                let (undoing, selection) = editor.finish();
                if !undoing.is_empty() {
                    self.history.record(undoing, self.selection, gesture, Stamp::fresh());
                }
                self.selection = selection;
                return notice;
            }
        }
        None
    }
}
