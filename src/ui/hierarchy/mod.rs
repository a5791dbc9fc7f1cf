//! The Hierarchy workspace: the tree, the view, the selected node's values and its matrices.

mod breaking;
mod exchange;
mod inspector;
mod search;
mod tree;
mod tree_menu;
mod turning;
mod viewport;
mod watch;

pub(super) use exchange::Exchange;
pub(super) use search::NodeMarks;
pub(super) use tree::{Listing, Tree};
pub(super) use viewport::{label_nodes, note_partly_drawn};

use egui::{Panel, Ui};

use super::{
    Output, Shown, Workspace, models, shortcuts,
    strip::Strip,
    widgets::{note, side_panel},
};
use crate::{
    diagnose::Mistake,
    document::{Action, Document},
    lessons::KeptView,
    scene::Scene,
    tr,
};

#[derive(Default)]
pub struct Hierarchy {
    pub mistake: Option<Mistake>,
    tree: tree::Tree,
    inspector: inspector::Inspector,
    turning: turning::Turning,
    exchange: exchange::Exchange,
    strip: Strip,
    viewport: viewport::Viewport,
}

impl Workspace for Hierarchy {
    fn advance(&mut self, seconds: f64, _: &Document, actions: &mut Vec<Action>) {
        self.strip.advance(seconds);
        actions.extend(self.turning.advance(seconds));
    }

    fn stage<'a>(&'a self, document: &'a Document) -> (&'a Scene, Option<Mistake>) {
        (document.posed(), self.mistake)
    }

    fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        let actions = &mut output.actions;
        let cues = self.strip.show(ui, shown, actions);
        let (width, height) = (ui.available_width(), ui.available_height());
        side_panel(ui, Panel::left("tree"), (width * 0.165).clamp(208.0, 300.0), |ui| {
            self.tree.show(ui, shown, height - breaking::height(shown), actions);
            breaking::show(ui, shown, &mut self.mistake, actions);
        });
        let mut arc = None;
        side_panel(ui, Panel::right("inspector"), (width * 0.2).clamp(296.0, 360.0), |ui| {
            models::controls(ui, shown, actions);
            match shown.document.selected() {
                Some(index) => {
                    if let Some(sentence) = shown.document.override_note(index) {
                        note(ui, tr!("clip-overrides-fields", note = sentence));
                    }
                    let of_angle = self.inspector.show(ui, shown, index, actions);
                    arc = self.turning.show(ui, shown, index, actions).or(of_angle);
                    watch::show(ui, shown, index);
                }
                None => _ = note(ui, tr!("inspector-no-selection")),
            }
        });
        models::timeline(ui, shown, actions);
        self.exchange.is_open |= std::mem::take(&mut self.tree.wants_exchange);
        self.exchange.show(ui, shown, actions);
        if self.is_mid_gesture() {
            ui.ctx().request_repaint();
        }
        self.viewport.show(ui, shown, viewport::Extras { strip: &self.strip, cues, arc }, output);
        if output.actions.iter().any(|action| matches!(action, Action::Expose(_))) {
            self.viewport.frame_again();
        }
    }

    fn edits_document(&self) -> bool {
        true
    }

    fn is_mid_gesture(&self) -> bool {
        self.turning.is_spinning()
    }

    fn keep(&self, _: &Document, view: &mut KeptView) {
        view.camera = Some(self.viewport.orbit().into());
        self.strip.keep(view);
        self.turning.keep(view);
        self.viewport.handles.keep(view);
    }

    fn restore(&mut self, _: &Document, view: &KeptView) {
        self.mistake = view.mistake;
        view.camera.into_iter().for_each(|camera| self.viewport.set_orbit(camera.into()));
        self.strip.restore(view);
        self.turning.restore(view);
        self.viewport.handles.restore(view);
    }

    fn interrupt(&mut self) {
        self.turning.stop();
        self.strip.pause();
    }

    fn subject(&self, document: &Document) -> Option<usize> {
        document.selected()
    }

    fn keys(&self) -> Vec<(String, String)> {
        let own = [
            ("N".to_owned(), tr!("tree-add-child")),
            ("F2".to_owned(), tr!("tree-rename")),
            (shortcuts::describe(shortcuts::DUPLICATE), tr!("tree-duplicate")),
            ("Delete".to_owned(), tr!("tree-delete")),
            (tr!("gesture-drag-row"), tr!("key-reparent")),
            ("W  E  R".to_owned(), tr!("key-handles")),
            (shortcuts::describe(shortcuts::PASTE), tr!("key-paste")),
            ("P".to_owned(), tr!("key-play")),
        ];
        view_keys().into_iter().chain(own).collect()
    }
}

/// The keys of the view and the tree.
pub(super) fn view_keys() -> Vec<(String, String)> {
    vec![
        (tr!("gesture-click"), tr!("key-select")),
        (tr!("gesture-drag"), tr!("key-orbit")),
        (tr!("gesture-pan"), tr!("key-pan")),
        (tr!("gesture-zoom"), tr!("key-zoom-view")),
        ("F".to_owned(), tr!("key-frame")),
        ("Home".to_owned(), tr!("key-frame-all")),
        ("↑ ↓ ← →".to_owned(), tr!("key-walk")),
        (tr!("key-space"), tr!("key-play-clip")),
    ]
}
