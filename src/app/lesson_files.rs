//! Opening and saving the teacher's own lesson, without ever losing its steps unasked.

use std::path::PathBuf;

use egui::Ui;

use super::{
    dialog,
    picker::{self, Choice, Picker},
};
use crate::{
    document::Notice,
    lessons::{OwnLesson, is_lesson_file},
    tr,
    ui::{FileRequest, Lab},
};

/// What comes once the lesson's steps are safe.
enum Next {
    Lesson(Box<OwnLesson>),
    Quit,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    Picking(Picker),
    AskingToSave,
    /// The file, and the question about it.
    AskingToReplace(PathBuf, String),
}

#[derive(Default)]
pub struct LessonFiles {
    step: Step,
    next: Option<Next>,
    /// Whether quitting has got past the lesson, and is now the scene's business.
    may_quit: bool,
}

impl LessonFiles {
    /// Carries out a request that is about the lesson. Any other is handed back, and so is quitting once it is safe.
    pub fn show(&mut self, ui: &Ui, lab: &mut Lab, request: Option<FileRequest>) -> Option<FileRequest> {
        let (before, step) = (std::mem::discriminant(&self.step), std::mem::take(&mut self.step));
        let (mut passed_on, is_requested) = (None, request.is_some());
        self.next.take_if(|_| is_requested);
        self.step = match request {
            None => self.carry_on(step, ui, lab),
            Some(FileRequest::Open(path)) if is_lesson_file(&path) => match OwnLesson::open(&path) {
                Ok(own) => self.replace_with(Next::Lesson(own.into()), lab),
                Err(error) => refuse(lab, tr!("could-not-open", error = error.to_string())),
            },
            Some(FileRequest::Save) if lab.saves_lesson() => self.save(ui, lab),
            Some(FileRequest::SaveAs) if lab.saves_lesson() => pick(ui, lab),
            Some(FileRequest::SaveLesson) => self.save(ui, lab),
            Some(FileRequest::Quit) => self.replace_with(Next::Quit, lab),
            other => {
                passed_on = other;
                Step::Idle
            }
        };
        self.next.take_if(|_| matches!(self.step, Step::Idle));
        if is_requested || before != std::mem::discriminant(&self.step) {
            ui.ctx().request_repaint();
        }
        // The Enter that answered this question must not answer the scene's too.
        let quit = std::mem::take(&mut self.may_quit).then_some(FileRequest::Quit);
        if quit.is_some() && !is_requested {
            ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        }
        passed_on.or(quit)
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.step, Step::Idle)
    }

    fn carry_on(&mut self, mut step: Step, ui: &Ui, lab: &mut Lab) -> Step {
        match &mut step {
            Step::Idle => step,
            Step::Picking(dialog) => match dialog.show(ui) {
                Choice::Pending => step,
                Choice::Picked(path) => self.save_as(path, lab),
                _ => Step::Idle,
            },
            Step::AskingToSave => {
                let question = tr!("lesson-ask-unsaved", lesson = lab.workspaces.lessons.own.name());
                match dialog::ask_to_save(ui, &question) {
                    None => step,
                    Some(0) => self.save(ui, lab),
                    Some(1) => self.go_on(lab),
                    Some(_) => Step::Idle,
                }
            }
            Step::AskingToReplace(path, question) => match dialog::ask_to_replace(ui, question) {
                None => step,
                Some(0) => pick(ui, lab),
                Some(1) => self.save_over(path.clone(), lab),
                Some(_) => Step::Idle,
            },
        }
    }

    fn replace_with(&mut self, next: Next, lab: &mut Lab) -> Step {
        self.next = Some(next);
        if lab.workspaces.lessons.own.has_unsaved_work() { Step::AskingToSave } else { self.go_on(lab) }
    }

    fn go_on(&mut self, lab: &mut Lab) -> Step {
        match self.next.take() {
            Some(Next::Lesson(own)) => lab.open_lesson(*own),
            Some(Next::Quit) => self.may_quit = true,
            None => {}
        }
        Step::Idle
    }

    fn save(&mut self, ui: &Ui, lab: &mut Lab) -> Step {
        let own = &lab.workspaces.lessons.own;
        match own.path().map(PathBuf::from) {
            None => pick(ui, lab),
            Some(path) if own.has_changed_on_disk() => {
                Step::AskingToReplace(path, tr!("ask-changed-on-disk", file = own.name()))
            }
            Some(path) => self.save_over(path, lab),
        }
    }

    fn save_as(&mut self, path: PathBuf, lab: &mut Lab) -> Step {
        match picker::as_toml(path) {
            (path, Some(question)) => Step::AskingToReplace(path, question),
            (path, None) => self.save_over(path, lab),
        }
    }

    fn save_over(&mut self, path: PathBuf, lab: &mut Lab) -> Step {
        if let Err(error) = lab.workspaces.lessons.own.save_over(&path) {
            return refuse(lab, tr!("could-not-save", error = error.to_string()));
        }
        lab.notice = Some(Notice::Note(tr!("saved", file = lab.workspaces.lessons.own.name())));
        self.go_on(lab)
    }
}

fn pick(ui: &Ui, lab: &Lab) -> Step {
    Step::Picking(picker::for_lesson(ui, lab.workspaces.lessons.own.path()))
}

fn refuse(lab: &mut Lab, message: String) -> Step {
    lab.notice = Some(Notice::Refusal(message));
    Step::Idle
}
