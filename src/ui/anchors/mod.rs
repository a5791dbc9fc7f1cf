//! The Anchors workspace: nested rectangles seen flat, every value of the selected one, and the formulas between them.

mod corners;
mod dimension;
mod drawing;
mod formulas;
mod grip;
mod inspector;
mod picking;
mod practice;
mod presets;
mod screens;
mod shared;
mod sheet;
mod view;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::{
    Keeping, Output, Shown, Workspace,
    hierarchy::{Exchange, PrivateTree, Tree},
    shortcuts,
    widgets::{Dock, note},
};
use crate::{
    diagnose::Mistake,
    document::{Action, Document, Example},
    scene::Scene,
    tr,
};

#[derive(Default)]
pub struct Anchors {
    tree: Tree,
    exchange: Exchange,
    formulas: formulas::Formulas,
    view: view::View,
    /// Whether a new anchor or pivot moves the rectangle.
    is_raw: bool,
    has_selected: bool,
}

impl Anchors {
    /// Where a point of a node's own space was last drawn.
    pub fn on_screen(&self, scene: &Scene, index: usize, point: crate::math::Vec2) -> Option<egui::Pos2> {
        let sheet = sheet::Sheet::new(scene, scene.canvas_of(index)?, Some(index), self.view.camera, true);
        Some(sheet.project(&sheet.own_space(index), point))
    }

    fn tree_panel(&mut self, ui: &mut Ui, dock: Dock, shown: Shown, canvas: Option<usize>, output: &mut Output) {
        let scene = shown.document.scene();
        dock.show_scrolling(ui, |ui| {
            self.tree.show(ui, shown, output, |_| {});
            if canvas.is_some_and(|canvas| picking::has_inactive(scene, canvas)) {
                ui.checkbox(&mut self.view.shows_inactive, tr!("anchors-show-inactive"))
                    .on_hover_text(tr!("anchors-show-inactive-tip"));
            }
            if canvas.is_some_and(|canvas| screens::show(ui, scene, canvas, output)) {
                self.view.follows_canvas = true;
            }
            self.tree.measure_footer(ui);
        });
    }
}

impl Workspace for Anchors {
    /// Starts on a rectangle that has a parent to anchor to.
    fn advance(&mut self, _: f64, document: &Document, actions: &mut Vec<Action>) {
        let scene = document.scene();
        let is_anchored = |index: usize| scene.canvas_of(index).is_some_and(|canvas| canvas != index);
        if !std::mem::replace(&mut self.has_selected, true)
            && !document.selected().is_some_and(is_anchored)
            && let Some(first) = picking::first_to_select(scene)
        {
            actions.push(Action::Select(Some(scene.node(first).id)));
        }
    }

    fn stage<'a>(&'a self, document: &'a Document) -> (&'a Scene, Option<Mistake>) {
        (document.scene(), None)
    }

    fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        let scene = shown.document.scene();
        let selected = shown.document.selected().and_then(|index| Some((index, scene.placement(index)?)));
        let canvas = self.view.choose_canvas(shown);
        let mut lit = None;
        Dock::controls("rectangle", ui).show_scrolling(ui, |ui| match selected {
            Some((index, placement)) => lit = inspector::show(ui, shown, index, placement, &mut self.is_raw, output),
            None => _ = note(ui, tr!("anchors-no-selection")),
        });
        let tree = self.tree.dock("rectangles", ui, scene);
        let is_strip_beside = Tree::stands_beside_strip(ui, tree, scene);
        if is_strip_beside {
            self.tree_panel(ui, tree, shown, canvas, output);
        }
        lit = self.formulas.show(ui, shown, selected, &mut output.actions).or(lit);
        if !is_strip_beside {
            self.tree_panel(ui, tree, shown, canvas, output);
        }
        self.exchange.show(ui, shown, std::mem::take(&mut self.tree.asked.exchange), output);
        // Here, whatever is added is a rectangle.
        for action in &mut output.actions {
            if let Action::Add { parent } = *action {
                *action = Action::AddRect { parent };
            }
        }
        practice::banner(ui, shown, output);
        let cues = view::Cues { lit, step: self.formulas.stepped_to(), is_raw: self.is_raw, canvas };
        self.view.show(ui, shown, cues, output);
    }

    fn edits_document(&self) -> bool {
        true
    }

    fn forget_document(&mut self) {
        *self = Self::default();
    }

    fn stand_in_for(&self, document: &Document) -> Option<Example> {
        if document.scene().has_rectangles() { None } else { Some(Example::ANCHORED_MENU) }
    }

    fn interrupt(&mut self) {
        self.view.let_go();
    }

    fn subject(&self, document: &Document) -> Option<usize> {
        document.selected()
    }

    fn keys(&self) -> Vec<(String, String)> {
        vec![
            (tr!("gesture-click"), tr!("anchors-key-select")),
            (tr!("gesture-drag"), tr!("anchors-key-drag")),
            ("Esc".to_owned(), tr!("anchors-key-cancel")),
            (tr!("gesture-pan"), tr!("key-pan")),
            (tr!("gesture-zoom"), tr!("key-zoom-view")),
            ("F".to_owned(), tr!("key-frame")),
            ("Home".to_owned(), tr!("key-frame-all")),
            (",  .".to_owned(), tr!("anchors-key-step")),
            ("↑ ↓ ← →".to_owned(), tr!("key-walk")),
            ("N".to_owned(), tr!("tree-add-child")),
            (shortcuts::describe(shortcuts::DUPLICATE), tr!("tree-duplicate")),
            (tr!("gesture-drag-row"), tr!("key-reparent")),
        ]
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptAnchors {
    page: Option<formulas::KeptPage>,
    /// The formula of that page, counting from 0.
    step: Option<usize>,
    camera: Option<view::KeptFlatCamera>,
    is_raw: bool,
    shows_inactive: bool,
    /// Without this, the selection moves to the first rectangle that has anchors.
    has_selected: bool,
}

impl Keeping for Anchors {
    type Kept = KeptAnchors;
    type Private = PrivateTree;

    fn keep(&self, _: &Document) -> KeptAnchors {
        KeptAnchors {
            page: Some(self.formulas.page()),
            step: self.formulas.step(),
            camera: self.view.keep(),
            is_raw: self.is_raw,
            shows_inactive: self.view.shows_inactive,
            has_selected: self.has_selected,
        }
    }

    fn restore(&mut self, _: &Document, kept: KeptAnchors) {
        *self = Self { is_raw: kept.is_raw, has_selected: kept.has_selected, ..Self::default() };
        self.formulas = formulas::Formulas::open_at(kept.page.unwrap_or(self.formulas.page()), kept.step);
        self.view.shows_inactive = kept.shows_inactive;
        if let Some(camera) = kept.camera {
            self.view.restore(camera);
        }
    }

    fn keep_private(&self, document: &Document) -> PrivateTree {
        self.tree.keep_private(document.scene())
    }

    fn restore_private(&mut self, document: &Document, private: PrivateTree, _: &mut Output) {
        self.tree.restore_private(document, private);
    }
}
