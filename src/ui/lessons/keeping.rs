//! Keeping what is on screen as a step of the teacher's own lesson.

use super::{Lessons, lesson_at};
use crate::{
    document::{Document, Notice},
    formats::ReadError,
    lessons::{KeptCamera, KeptView, OwnLesson},
    math::Convention,
    tr,
    ui::{Lab, Tab, Workspace, view::Orbit},
};

impl From<KeptCamera> for Orbit {
    fn from(KeptCamera { target, distance, yaw, pitch }: KeptCamera) -> Self {
        Self { target, distance, yaw, pitch }
    }
}

impl From<Orbit> for KeptCamera {
    fn from(Orbit { target, distance, yaw, pitch }: Orbit) -> Self {
        Self { target, distance, yaw, pitch }
    }
}

/// It has a scene only if the workspace stages one of its own, so it costs the same for a document of any size.
pub fn view_without_document(
    name: &'static str,
    workspace: &dyn Workspace,
    document: &Document,
    convention: Convention,
) -> KeptView {
    let (scene, mistake) = workspace.stage(document);
    let selected = workspace.subject(document).map(|index| scene.node(index).key.clone());
    let mut view = KeptView { workspace: Some(name), convention, selected, mistake, ..KeptView::default() };
    workspace.keep(document, &mut view);
    view
}

pub fn view_of(name: &'static str, workspace: &dyn Workspace, document: &Document, convention: Convention) -> KeptView {
    let mut view = view_without_document(name, workspace, document, convention);
    view.scene.get_or_insert_with(|| document.posed().clone());
    view
}

impl Lab {
    pub fn keep_view(&mut self) {
        let tab = self.workspaces.tab();
        let kept = match tab {
            Tab::Lessons => self.workspaces.lessons.keep_own_view(),
            _ => {
                let view = view_of(tab.name(), self.workspaces.active(), &self.document, self.convention);
                self.workspaces.lessons.own.keep(&tab.title(), &view, None)
            }
        };
        let lessons = &mut self.workspaces.lessons;
        self.notice = Some(match kept {
            Ok(place) => {
                // The exercises after it have moved up. One that is on show is opened afresh.
                lessons.forget_own_steps_from(place);
                let kept = tr!("lesson-kept", step = place + 1, lesson = lessons.own.name());
                match lessons.own.views().nth(place).is_some_and(KeptView::lacks_second_file) {
                    true => Notice::Note(format!("{kept}\n{}", tr!("link-lacks-second-file"))),
                    false => Notice::Note(kept),
                }
            }
            Err(error) => Notice::Refusal(tr!("lesson-not-kept", error = error.to_string())),
        });
    }

    /// Whether Save means the teacher's lesson, and not the scene.
    pub fn saves_lesson(&self) -> bool {
        self.workspaces.tab() == Tab::Lessons && self.workspaces.lessons.own.lesson().is_some()
    }

    pub fn open_lesson(&mut self, own: OwnLesson) {
        self.workspaces.lessons.open(own);
        self.next_tab = Tab::Lessons;
    }
}

impl Lessons {
    fn keep_own_view(&mut self) -> Result<usize, ReadError> {
        let step = lesson_at(&self.own, self.place.lesson).and_then(|lesson| lesson.steps.get(self.place.step));
        let (step, visit) = step.cloned().zip(self.visits.get(&(self.place, self.seed))).ok_or_else(String::new)?;
        if let Some(guest) = &visit.guest {
            return self.own.keep(step.title.get(), &guest.kept(), None);
        }
        let (camera, scrubber) = (Some(visit.orbit.into()), Some(visit.player.progress));
        let view = KeptView { camera, scrubber, ..KeptView::default() };
        self.own.keep(step.title.get(), &view, Some((&step, &visit.attempt.setup)))
    }
}
