//! The Hierarchy workspace: the tree, the view, the selected node's values and its matrices.

mod breaking;
mod exchange;
mod inspector;
mod labels;
mod search;
mod tree;
mod tree_menu;
mod turning;
mod viewport;
mod watch;

pub(super) use exchange::Exchange;
pub(super) use labels::label_nodes;
pub(super) use search::NodeMarks;
pub(super) use tree::{Listing, PrivateTree, Tree};
pub(super) use viewport::note_thinned_markers;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::{
    Keeping, Output, Shown, Workspace,
    appearance::{Appearance, KeptAppearance},
    game,
    handles::{Handles, KeptHandles},
    models, shortcuts,
    strip::{Cues, KeptStrip, Strip},
    view::Orbit,
    widgets::{Dock, note},
};
use crate::{
    diagnose::Mistake,
    document::{Action, Document},
    scene::{Scene, turn::Space},
    tr,
};

#[derive(Default)]
pub struct Hierarchy {
    pub mistake: Option<Mistake>,
    tree: tree::Tree,
    inspector: inspector::Inspector,
    turning: turning::Turning,
    watch: watch::Watch,
    exchange: exchange::Exchange,
    strip: Strip,
    viewport: viewport::Viewport,
}

impl Hierarchy {
    fn tree_panel(&mut self, ui: &mut Ui, dock: Dock, shown: Shown, output: &mut Output) {
        dock.show_scrolling(ui, |ui| {
            // A long tree needs the room more than an invitation does.
            let has_section = shown.mistake.is_some() || !Tree::is_long(shown.document.scene());
            self.tree.show(ui, shown, output, |ui| {
                if !has_section {
                    breaking::button(ui, &mut self.mistake);
                }
            });
            if has_section {
                breaking::section(ui, shown, &mut self.mistake, &mut output.actions);
            }
            self.tree.measure_footer(ui);
        });
    }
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
        let scene = shown.document.scene();
        let tree = self.tree.dock("tree", ui, scene);
        let inspector = Dock::controls("inspector", ui);
        let is_strip_beside = Tree::stands_beside_strip(ui, tree, scene);
        if is_strip_beside {
            self.tree_panel(ui, tree, shown, output);
        }
        let shows_vertex = self.viewport.appearance.show_strip(ui, shown, shown.document.posed(), output);
        let cues = if shows_vertex { Cues::default() } else { self.strip.show(ui, shown, output) };
        if !is_strip_beside {
            self.tree_panel(ui, tree, shown, output);
        }
        let mut arc = None;
        inspector.show_scrolling(ui, |ui| {
            models::controls(ui, shown, output);
            match shown.document.selected() {
                Some(index) => {
                    let of_angle = self.inspector.show(ui, shown, index, &mut output.actions);
                    arc = self.turning.show(ui, shown, index, &mut output.actions).or(of_angle);
                    self.watch.show(ui, shown, index);
                }
                None => _ = note(ui, tr!("inspector-no-selection")),
            }
        });
        models::timeline(ui, shown, output);
        game::bar(ui, shown, output);
        self.exchange.show(ui, shown, std::mem::take(&mut self.tree.asked.exchange), output);
        if self.is_mid_gesture() {
            ui.ctx().request_repaint();
        }
        let watched = shown.document.selected().map(|index| self.watch.watched(shown.document.scene(), index));
        self.viewport.show(ui, shown, viewport::Extras { strip: &self.strip, cues, arc, watched }, output);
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

    fn forget_document(&mut self) {
        *self = Self::default();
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

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptHierarchy {
    camera: Option<Orbit>,
    mistake: Option<Mistake>,
    strip: KeptStrip,
    turn_space: Space,
    handles: KeptHandles,
    #[serde(skip_serializing_if = "KeptAppearance::is_default")]
    appearance: KeptAppearance,
    #[serde(skip_serializing_if = "watch::KeptWatch::is_usual")]
    watch: watch::KeptWatch,
}

impl Keeping for Hierarchy {
    type Kept = KeptHierarchy;
    type Private = PrivateTree;

    fn keep(&self, document: &Document) -> KeptHierarchy {
        KeptHierarchy {
            camera: self.viewport.framed_orbit(),
            mistake: self.mistake,
            strip: self.strip.keep(),
            turn_space: self.turning.space,
            handles: self.viewport.handles.keep(),
            appearance: self.viewport.appearance.keep(document.scene()),
            watch: self.watch.keep(document.scene()),
        }
    }

    fn restore(&mut self, document: &Document, kept: KeptHierarchy) {
        *self = Self { mistake: kept.mistake, strip: Strip::restored(kept.strip), ..Self::default() };
        self.turning.space = kept.turn_space;
        self.watch = watch::Watch::restored(document.scene(), kept.watch);
        self.viewport.handles = Handles::restored(kept.handles);
        self.viewport.appearance = Appearance::restored(document.scene(), kept.appearance);
        if let Some(camera) = kept.camera {
            self.viewport.set_orbit(camera);
        }
    }

    fn keep_private(&self, document: &Document) -> PrivateTree {
        self.tree.keep_private(document.scene())
    }

    fn restore_private(&mut self, document: &Document, private: PrivateTree, _: &mut Output) {
        self.tree.restore_private(document, private);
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
        ("1  3  7".to_owned(), tr!("key-sides")),
        ("5".to_owned(), tr!("key-lens")),
        ("Z".to_owned(), tr!("shading-tip")),
        ("H, Shift+H".to_owned(), tr!("key-hide")),
        ("↑ ↓ ← →".to_owned(), tr!("key-walk")),
        (tr!("key-space"), tr!("key-play-clip")),
        (",  .  [  ]".to_owned(), tr!("key-step-clip")),
    ]
}
