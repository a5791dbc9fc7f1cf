//! The things that can be unsaved, and how each is saved.

use std::path::{Path, PathBuf};

use crate::{
    app::reloading::reload_lesson,
    document::{Document, FileError, Origin, SaveError},
    tr,
    ui::Lab,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    Scene,
    /// The example that a workspace shows in place of the scene.
    StandIn,
    Lesson,
}

impl Work {
    /// The work that Save would save, in the workspace that is open.
    pub fn on_show(lab: &Lab) -> Self {
        if lab.saves_lesson() {
            Self::Lesson
        } else if lab.stand_in.is_on_show {
            Self::StandIn
        } else {
            Self::Scene
        }
    }

    /// Nothing, for the lesson.
    pub fn document(self, lab: &Lab) -> Option<&Document> {
        match self {
            Self::Scene => Some(&lab.document),
            Self::StandIn => lab.stand_in.document.as_ref(),
            Self::Lesson => None,
        }
    }

    pub fn document_mut(self, lab: &mut Lab) -> Option<&mut Document> {
        match self {
            Self::Scene => Some(&mut lab.document),
            Self::StandIn => lab.stand_in.document.as_mut(),
            Self::Lesson => None,
        }
    }

    pub fn is_unsaved(self, lab: &Lab) -> bool {
        match self {
            Self::Scene | Self::StandIn => self.document(lab).is_some_and(Document::has_unsaved_work),
            Self::Lesson => lab.workspaces.lessons.own.has_unsaved_work(),
        }
    }

    pub fn title(self, lab: &Lab) -> String {
        match self.document(lab) {
            Some(document) => document.origin().title(),
            None => lab.workspaces.lessons.own.name(),
        }
    }

    pub fn question(self, lab: &Lab) -> String {
        match self {
            Self::Scene | Self::StandIn => tr!("ask-unsaved", file = self.title(lab)),
            Self::Lesson => tr!("lesson-ask-unsaved", lesson = self.title(lab)),
        }
    }

    /// The file that it may be written back to.
    pub fn own_file(self, lab: &Lab) -> Option<PathBuf> {
        match self.document(lab).map(Document::origin) {
            Some(Origin::SceneFile { path, .. }) => Some(path.clone()),
            Some(_) => None,
            None => lab.workspaces.lessons.own.path().map(PathBuf::from),
        }
    }

    /// Saves to its own file, unless that would lose what another program has written there.
    pub fn save(self, own_file: &Path, lab: &mut Lab) -> Result<(), SaveError> {
        let convention = lab.convention;
        if let Some(document) = self.document_mut(lab) {
            return document.save(own_file, convention);
        }
        match reload_lesson(lab) {
            Ok(_) => self.save_over(own_file, lab).map_err(SaveError::Failed),
            Err(_) => Err(SaveError::ChangedOnDisk),
        }
    }

    pub fn save_over(self, path: &Path, lab: &mut Lab) -> Result<(), FileError> {
        let convention = lab.convention;
        match self.document_mut(lab) {
            Some(document) => document.save_over(path, convention),
            None => lab.workspaces.lessons.own.save_over(path),
        }
    }
}
