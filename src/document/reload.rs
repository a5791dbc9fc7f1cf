//! Following the files on disk, without losing edits or the last good scene.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Document, FileError, Origin, Original,
    counterpart::counterpart,
    disk::{Disk, Progress, Source},
    history::Change,
    references::whole,
};
use crate::{
    diagnose::carry_out_remedies,
    formats::{ReadOptions, Wanted},
    scene::{Node, Stamp, asset::ModelFile},
};

/// All that reading a document again needs, so that it can be done on another thread.
pub struct Reload {
    disk_stamp: Stamp,
    path: Option<PathBuf>,
    options: ReadOptions,
    models: Vec<PathBuf>,
    sources: Vec<Source>,
}

pub struct Reloaded {
    disk_stamp: Stamp,
    /// An example has no file of its own, though it may have models.
    document: Option<Result<Document, FileError>>,
    models: Vec<Arc<ModelFile>>,
    sources: Vec<Source>,
}

pub enum ReloadOutcome {
    Done,
    /// The document was saved or swapped in the meantime.
    Outdated,
    Unreadable(FileError),
    /// These two wait for the user's word, which is [`Document::accept_reload`].
    WouldLoseEdits(Box<Reloaded>),
    WouldLosePicture(Box<Reloaded>, String),
}

impl Reload {
    pub fn read(self, progress: Progress) -> Reloaded {
        let mut disk = Disk::new(progress);
        // A read that fails early must not leave the other files looking changed, or it would be tried for ever.
        for source in &self.sources {
            disk.touch(&source.path);
        }
        let document = self.path.map(|path| Document::open_on(&path, self.options, &mut disk).map(|opened| opened.0));
        let mut models = Vec::new();
        if let Some(Ok(document)) = &document {
            models.clone_from(&document.models);
        }
        if !matches!(document, Some(Err(_))) {
            for path in &self.models {
                if models.iter().all(|model| model.path != *path) {
                    models.push(disk.model_or_note(path, Wanted::Everything));
                }
            }
        }
        Reloaded { disk_stamp: self.disk_stamp, document, models, sources: disk.sources }
    }
}

impl Reloaded {
    pub fn is_for(&self, document: &Document) -> bool {
        self.disk_stamp == document.disk_stamp
    }
}

impl Document {
    /// Every file that the document was read from.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub fn start_reload(&self) -> Reload {
        Reload {
            disk_stamp: self.disk_stamp,
            path: self.origin.path().filter(|path| !self.is_still_missing(path)).map(Into::into),
            options: self.options,
            models: self.models.iter().map(|model| model.path.clone()).collect(),
            sources: self.sources.clone(),
        }
    }

    /// A draft can outlive its file. That must not keep its models from being read again.
    fn is_still_missing(&self, path: &Path) -> bool {
        let now = Source::now(&whole(path));
        now.is_missing() && self.sources.contains(&now)
    }

    /// Ignores the changes so far. A later change is noticed as usual.
    pub fn skip_reload(&mut self) {
        for source in &mut self.sources {
            *source = Source::now(&source.path);
        }
    }

    pub fn finish_reload(&mut self, mut reloaded: Reloaded) -> ReloadOutcome {
        if !reloaded.is_for(self) {
            return ReloadOutcome::Outdated;
        }
        self.sources = std::mem::take(&mut reloaded.sources);
        match (&reloaded.document, self.new_fault(&reloaded.models)) {
            (Some(Err(error)), _) => ReloadOutcome::Unreadable(error.clone()),
            (Some(Ok(fresh)), _) if self.has_unsaved_work() && self.is_replaced_by(fresh) => {
                ReloadOutcome::WouldLoseEdits(reloaded.into())
            }
            (_, Some(fault)) => ReloadOutcome::WouldLosePicture(reloaded.into(), fault),
            _ => {
                self.accept_reload(reloaded);
                ReloadOutcome::Done
            }
        }
    }

    /// Takes the files as they are. Over unsaved work that is an edit, so undo brings the work back.
    pub fn accept_reload(&mut self, reloaded: Reloaded) {
        let fresh = reloaded.document.and_then(Result::ok);
        // A snapshot's world matrices can change while its scene does not.
        if let Some(fresh) = &fresh
            && (fresh.reported.is_some() || self.is_replaced_by(fresh))
        {
            self.reported.clone_from(&fresh.reported);
        }
        match fresh {
            Some(fresh) if self.is_replaced_by(&fresh) => {
                self.replace_with(fresh);
                self.refresh_models(reloaded.models);
                let is_in_use =
                    |model: &Arc<ModelFile>| self.scene.models().contains(model) || self.playback.borrows_from(model);
                self.models.retain(|model| self.holds_replaced_work || is_in_use(model));
            }
            Some(fresh) if self.is_moved_by(&fresh) => {
                // Reset leads to the file as it now is, and no step of the history does.
                self.saved_state = Stamp::fresh();
                self.opened = Original { scene: fresh.scene, state: self.saved_state };
                self.follow_models(reloaded.models);
            }
            _ => self.follow_models(reloaded.models),
        }
    }

    fn replace_with(&mut self, fresh: Self) {
        let selection = self.selected().and_then(|index| counterpart(&self.scene, index, &fresh.scene));
        self.carry_hidden_to(&fresh.scene);
        let undoing = Change::Scene(fresh.scene.into()).apply(&mut self.scene);
        // Steps from before an earlier reload may hold such work too.
        self.holds_replaced_work |= self.has_unsaved_work();
        if self.holds_replaced_work {
            self.history.record(vec![undoing], self.selection, None, Stamp::fresh());
        } else {
            self.history = fresh.history;
        }
        self.selection = selection.or(fresh.selection);
        self.saved_state = self.history.state();
        self.opened = Original { scene: fresh.opened.scene, state: self.saved_state };
        self.file_holds_opened = true;
        self.origin = fresh.origin;
        self.typed = fresh.typed;
    }

    /// Nodes that the user has not moved take their new poses from the models, in one undo step.
    fn follow_models(&mut self, newer: Vec<Arc<ModelFile>>) {
        let unedited: Vec<usize> =
            (0..self.scene.len()).filter(|&index| self.scene.node(index).is_as_in_model()).collect();
        self.refresh_models(newer);
        let mut undoing = Vec::new();
        for index in unedited {
            let node = self.scene.node(index);
            if let Some(part) = node.link.as_ref().and_then(|link| link.found_part())
                && let Some(local) = part.local
                && !node.is_as_in_model()
            {
                let change = match (&node.chain, &part.chain) {
                    (None, None) => Change::Local(index, local),
                    _ => Change::pose_like(index, local, part.chain.clone()),
                };
                undoing.push(change.apply(&mut self.scene));
            }
        }
        if !undoing.is_empty() {
            self.history.record(undoing, self.selection, None, Stamp::fresh());
            self.playback.follow(&self.scene);
        }
    }

    /// Whether an imported file's nodes have changed, and not only their meshes or clips.
    fn is_moved_by(&self, fresh: &Self) -> bool {
        matches!(self.origin, Origin::Imported(_)) && fresh.scene != self.opened.scene
    }

    /// A model whose nodes have only moved can be followed without giving up any edit.
    fn is_replaced_by(&self, fresh: &Self) -> bool {
        let old = self.opened.scene.nodes();
        let new = fresh.scene.nodes();
        let is_same_node =
            |(old, new): (&Node, &Node)| old.link.is_some() && old.parent == new.parent && old.link == new.link;
        let has_only_moved = || old.len() == new.len() && old.iter().zip(new).all(is_same_node);
        fresh.origin != self.origin || self.is_moved_by(fresh) && !(self.has_unsaved_work() && has_only_moved())
    }

    /// A fault that a model did not have before, which may mean that its file is only partly written.
    fn new_fault(&self, models: &[Arc<ModelFile>]) -> Option<String> {
        models.iter().find_map(|new| {
            let old = self.scene.models().iter().find(|old| *old == new).filter(|old| !old.parts.is_empty())?;
            Some(format!("{}: {}", new.title(), new.notes.iter().find(|note| !old.notes.contains(note))?))
        })
    }

    pub(super) fn watch_too(&mut self, sources: Vec<Source>) {
        let known = std::mem::take(&mut self.sources);
        let added: Vec<_> = sources.into_iter().filter(|new| known.iter().all(|old| old.path != new.path)).collect();
        self.sources = [known, added].concat();
    }

    /// Links every node to the latest reading of its model, including any node that undo has just put back.
    pub(super) fn refresh_models(&mut self, newer: Vec<Arc<ModelFile>>) {
        self.models.retain(|model| !newer.contains(model));
        self.models.extend(newer);
        let latest = |old: &Arc<ModelFile>| {
            let reading = self.models.iter().find(|model| *model == old)?.as_read();
            if Arc::ptr_eq(reading, old.as_read()) { None } else { Some(reading.clone()) }
        };
        for scene in [&mut self.scene, &mut self.opened.scene] {
            scene.relink(latest);
            carry_out_remedies(scene);
        }
        self.playback.renew_loans(&self.scene, &self.models);
        self.playback.follow(&self.scene);
    }
}
