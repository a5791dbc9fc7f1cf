//! Opening, saving and quitting, without ever losing work unasked.

use std::{path::PathBuf, time::Duration};

use egui::Ui;

use super::{
    dialog,
    lesson_files::LessonFiles,
    loading::{Arrival, Loaded, Loading},
    picker::{self, Choice, Picker},
    picture::PictureSaving,
    reloading::Reloading,
};
use crate::{
    document::{Document, Notice, Origin, SaveError},
    formats::ReadOptions,
    math::Convention,
    scene::NodeId,
    tr,
    ui::{FileRequest, Lab},
};

/// What replaces the open document, once its work is safe.
enum Next {
    Document(Box<Document>, Convention, Arrival),
    Quit,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    PickingToOpen(Picker),
    PickingToAdd(Picker, Option<NodeId>),
    PickingToCompare(Picker),
    PickingToSave(Picker),
    AskingToSave,
    /// The file, and the question about it.
    AskingToReplace(PathBuf, String),
    Quitting,
}

#[derive(Default)]
pub struct Files {
    pub picture: PictureSaving,
    step: Step,
    next: Option<Next>,
    loading: Option<Loading>,
    reloading: Reloading,
    lesson: LessonFiles,
}

impl Files {
    pub fn new(loading: Option<Loading>) -> Self {
        Self { loading, ..Self::default() }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some() && matches!(self.step, Step::Idle)
    }

    pub fn may_quit(&self) -> bool {
        matches!(self.step, Step::Quitting)
    }

    /// Carries out the lab's request, showing whichever dialog that needs.
    pub fn show(&mut self, ui: &Ui, lab: &mut Lab) {
        self.picture.show(ui, lab);
        let before = std::mem::discriminant(&self.step);
        let request = lab.file_request.take();
        let is_requested = request.is_some();
        let request = self.lesson.show(ui, lab, request);
        self.step = match (request, std::mem::take(&mut self.step)) {
            (Some(request), _) => self.start(request, ui, lab),
            (None, _) if self.lesson.is_busy() => Step::Idle,
            (None, Step::Idle) => self.attend_to_disk(ui, lab),
            (None, step) => self.carry_on(step, ui, lab),
        };
        if matches!(self.step, Step::Idle) {
            self.next = None;
        }
        if is_requested || before != std::mem::discriminant(&self.step) {
            ui.ctx().request_repaint();
        }
    }

    fn start(&mut self, request: FileRequest, ui: &Ui, lab: &mut Lab) -> Step {
        lab.interrupt();
        self.next = None;
        match request {
            FileRequest::Browse => Step::PickingToOpen(picker::for_opening(ui, lab.document.origin())),
            // The file is read first, so a broken one costs no question about unsaved work.
            FileRequest::Open(path) => {
                self.load(Loading::document(&path, ReadOptions::default(), Arrival::InSuitedTab))
            }
            FileRequest::OpenScene(scene) => {
                let options = ReadOptions { scene: Some(scene), ..ReadOptions::default() };
                let loading =
                    lab.document.origin().path().map(|path| Loading::document(path, options, Arrival::InSameTab));
                loading.map_or(Step::Idle, |loading| self.load(loading))
            }
            FileRequest::BrowseModel(parent) => {
                Step::PickingToAdd(picker::for_adding(ui, lab.document.origin()), parent)
            }
            FileRequest::AddModel(path, parent) => self.load(Loading::model(&path, parent)),
            FileRequest::BrowseToCompare => Step::PickingToCompare(picker::for_opening(ui, lab.document.origin())),
            FileRequest::Compare(path) => self.load(Loading::second(&path)),
            FileRequest::OpenExample(example) => {
                self.loading = None;
                self.replace_with(Next::Document(example.open().into(), lab.convention, Arrival::InSuitedTab), lab)
            }
            FileRequest::Save => self.save(ui, lab),
            FileRequest::SaveAs => Step::PickingToSave(picker::for_saving(ui, lab.document.origin())),
            FileRequest::SaveLesson => Step::Idle,
            FileRequest::Quit => self.replace_with(Next::Quit, lab),
        }
    }

    fn load(&mut self, loading: Loading) -> Step {
        self.loading = Some(loading);
        Step::Idle
    }

    /// Files that have been read take effect only while no dialog is open.
    fn attend_to_disk(&mut self, ui: &Ui, lab: &mut Lab) -> Step {
        let Some(loading) = self.loading.take() else {
            self.reloading.show(ui, lab);
            return Step::Idle;
        };
        let loaded = loading.wait(Duration::ZERO);
        if loaded.is_none() && !loading.show_progress(ui) {
            return self.load(loading);
        }
        lab.interrupt();
        ui.ctx().request_repaint();
        match loaded {
            Some(Ok(Loaded::Document(document, convention, arrival))) => {
                return self.replace_with(Next::Document(document, convention, arrival), lab);
            }
            Some(Ok(Loaded::Model(addition, parent))) => lab.notice = lab.document.add_model(parent, *addition),
            Some(Ok(Loaded::Second(second))) => lab.workspaces.debug.compare_with(&second),
            Some(Err(error)) => return refuse(lab, tr!("could-not-open", error = error.to_string())),
            None => {}
        }
        Step::Idle
    }

    fn carry_on(&mut self, mut step: Step, ui: &Ui, lab: &mut Lab) -> Step {
        match &mut step {
            Step::Idle | Step::Quitting => step,
            Step::PickingToOpen(dialog)
            | Step::PickingToCompare(dialog)
            | Step::PickingToAdd(dialog, _)
            | Step::PickingToSave(dialog) => match (dialog.show(ui), &step) {
                (Choice::Pending, _) => step,
                (Choice::Picked(path), Step::PickingToOpen(_)) => {
                    // It may be a lesson.
                    lab.file_request = Some(FileRequest::Open(path));
                    Step::Idle
                }
                (Choice::Picked(path), &Step::PickingToAdd(_, parent)) => self.load(Loading::model(&path, parent)),
                (Choice::Picked(path), Step::PickingToCompare(_)) => self.load(Loading::second(&path)),
                (Choice::Picked(path), _) => self.save_as(path, lab),
                _ => Step::Idle,
            },
            Step::AskingToSave => {
                let question = tr!("ask-unsaved", file = lab.document.origin().title());
                match dialog::ask_to_save(ui, &question) {
                    None => step,
                    Some(0) => self.save(ui, lab),
                    Some(1) => self.go_on(lab),
                    Some(_) => Step::Idle,
                }
            }
            Step::AskingToReplace(path, question) => match dialog::ask_to_replace(ui, question) {
                None => step,
                Some(0) => Step::PickingToSave(picker::for_saving(ui, lab.document.origin())),
                Some(1) => self.save_over(path.clone(), lab),
                Some(_) => Step::Idle,
            },
        }
    }

    fn replace_with(&mut self, next: Next, lab: &mut Lab) -> Step {
        self.next = Some(next);
        if lab.document.has_unsaved_work() { Step::AskingToSave } else { self.go_on(lab) }
    }

    fn go_on(&mut self, lab: &mut Lab) -> Step {
        if self.next.is_some() && lab.bring_back_unsaved_work() {
            return Step::AskingToSave;
        }
        match self.next.take() {
            Some(Next::Quit) => return Step::Quitting,
            Some(Next::Document(document, convention, Arrival::InSuitedTab)) => lab.open(*document, convention),
            Some(Next::Document(document, convention, Arrival::InSameTab)) => lab.open_in_place(*document, convention),
            None => {}
        }
        Step::Idle
    }

    fn save(&mut self, ui: &Ui, lab: &mut Lab) -> Step {
        let Origin::SceneFile { path, .. } = lab.document.origin().clone() else {
            return Step::PickingToSave(picker::for_saving(ui, lab.document.origin()));
        };
        match lab.document.save(&path, lab.convention) {
            Ok(()) => self.saved(lab),
            Err(SaveError::ChangedOnDisk) => {
                Step::AskingToReplace(path, tr!("ask-changed-on-disk", file = lab.document.origin().title()))
            }
            Err(SaveError::Failed(error)) => refuse(lab, tr!("could-not-save", error = error.to_string())),
        }
    }

    fn save_as(&mut self, path: PathBuf, lab: &mut Lab) -> Step {
        match picker::as_toml(path) {
            (path, Some(question)) => Step::AskingToReplace(path, question),
            (path, None) => self.save_over(path, lab),
        }
    }

    fn save_over(&mut self, path: PathBuf, lab: &mut Lab) -> Step {
        match lab.document.save_over(&path, lab.convention) {
            Ok(()) => self.saved(lab),
            Err(error) => refuse(lab, tr!("could-not-save", error = error.to_string())),
        }
    }

    fn saved(&mut self, lab: &mut Lab) -> Step {
        lab.notice = Some(Notice::Note(tr!("saved", file = lab.document.origin().title())));
        self.go_on(lab)
    }
}

fn refuse(lab: &mut Lab, message: String) -> Step {
    lab.notice = Some(Notice::Refusal(message));
    Step::Idle
}
