//! Another workspace on a step's stage, with a document of its own.

use std::path::{Path, PathBuf};

use egui::Ui;

use crate::{
    diagnose::{Comparison, Mistake},
    document::{Action, Document, Example, Origin, read_models},
    lessons::KeptView,
    math::Convention,
    scene::Scene,
    ui::{
        Output, Shown, Workspace, anchors::Anchors, debug::Debugger, flight::Flight, hierarchy::Hierarchy,
        rotation::RotationLab,
    },
};

pub struct Guest {
    name: &'static str,
    page: Option<&'static str>,
    workspace: Box<dyn Workspace + Send + Sync>,
    document: Document,
    convention: Convention,
    actions: Vec<Action>,
}

impl Guest {
    pub fn new(view: &KeptView, file: Option<&Path>) -> Option<Self> {
        let name = view.workspace?;
        let (mut workspace, example): (Box<dyn Workspace + Send + Sync>, _) = match name {
            "rotation" => (Box::new(RotationLab::guest()), Example::AIRCRAFT),
            "flight" => (Box::<Flight>::default(), Example::AIRCRAFT),
            "debug" => (Box::<Debugger>::default(), Example::AIRCRAFT),
            "anchors" => (Box::<Anchors>::default(), Example::ANCHORED_MENU),
            _ => (Box::<Hierarchy>::default(), Example::AIRCRAFT),
        };
        let kept = |mut scene: Scene| {
            read_models(&mut scene, file.unwrap_or(Path::new(".")));
            Document::new(scene, Origin::Imported(PathBuf::new()))
        };
        let mut document = view.scene.clone().map_or_else(|| example.open(), kept);
        if let Some(index) = view.selected.as_ref().and_then(|key| document.scene().index_of_key(key)) {
            document.apply(Action::Select(Some(document.scene().node(index).id)));
        }
        workspace.restore(&document, view);
        Some(Self { name, page: view.page, workspace, document, convention: view.convention, actions: Vec::new() })
    }

    pub fn advance(&mut self, seconds: f64) {
        self.document.advance(seconds);
        self.workspace.advance(seconds, &self.document, &mut self.actions);
        self.actions.drain(..).for_each(|action| _ = self.document.apply(action));
    }

    pub fn stage(&self) -> (&Scene, Option<Mistake>) {
        self.workspace.stage(&self.document)
    }

    pub fn show(&mut self, ui: &mut Ui, comparison: &Comparison, output: &mut Output) {
        let shown =
            Shown { document: &self.document, comparison, mistake: self.stage().1, convention: self.convention };
        // The guest's edits must never reach the user's own document.
        std::mem::swap(&mut output.actions, &mut self.actions);
        self.workspace.show(ui, shown, output);
        std::mem::swap(&mut output.actions, &mut self.actions);
        if !self.actions.is_empty() || self.document.playback().is_playing() {
            ui.ctx().request_repaint();
        }
    }

    pub fn kept(&self) -> KeptView {
        super::keeping::view_of(self.name, &*self.workspace, &self.document, self.convention)
    }

    pub fn smallest_layout(&self) -> egui::Vec2 {
        match self.page {
            // The course's own guests fit wherever a lesson does.
            Some("gimbal" | "blend") => super::SMALLEST_LAYOUT,
            _ => self.workspace.smallest_layout() + egui::Vec2::Y * super::story::BANNER_HEIGHT,
        }
    }

    pub fn interrupt(&mut self) {
        self.workspace.interrupt();
    }

    pub fn subject(&self) -> Option<usize> {
        self.workspace.subject(&self.document)
    }
}
