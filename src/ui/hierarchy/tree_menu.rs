//! Adding, renaming, duplicating, deleting and hiding: by button, by menu and by key.

use egui::{Button, Key, Ui, containers::menu::SubMenuButton};

use crate::{
    document::{Action, Visibility},
    scene::{Model, NodeId, reparent::Keep},
    tr,
    ui::{
        FileRequest, Output, Shown,
        shortcuts::{self, key_pressed},
        widgets::{dropdown, segmented},
    },
};

/// What the menu has asked for, and another part of the panel carries out.
#[derive(Default)]
pub struct Asked {
    /// The node, and its name as typed so far.
    pub renaming: Option<(NodeId, String)>,
    /// Whether to open the paste and copy dialog.
    pub exchange: bool,
    /// Whether to fold or to unfold the whole tree.
    pub folds_all: Option<bool>,
}

pub fn toggling_visibility(node: NodeId, is_hidden: bool) -> Action {
    Action::SetVisibility(if is_hidden { Visibility::Show(node) } else { Visibility::Hide(node) })
}

/// What dragging a row onto another keeps.
pub fn keep_choice(ui: &mut Ui, keep: &mut Keep) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.weak(tr!("tree-keep")).on_hover_text(tr!("tree-keep-tip"));
        segmented(ui, keep, [(Keep::World, tr!("space-world")), (Keep::Local, tr!("tree-keep-local"))]);
    });
}

/// The menu also offers `keep`, where that has no row of its own.
pub fn buttons(asked: &mut Asked, keep: Option<&mut Keep>, ui: &mut Ui, shown: Shown, output: &mut Output) {
    let node = shown.document.selected().map(|index| shown.document.scene().node(index));
    if ui.button(tr!("tree-add")).on_hover_text(tr!("tree-add-tip")).clicked() || key_pressed(ui, Key::N) {
        output.actions.push(Action::Add { parent: node.map(|node| node.id) });
    }
    ui.add_enabled_ui(node.is_some(), |ui| {
        dropdown(ui, tr!("tree-edit"), |ui| {
            if let Some(index) = shown.document.selected() {
                context_menu(asked, ui, shown, index, output);
            }
            if let Some(keep) = keep {
                ui.separator();
                keep_choice(ui, keep);
            }
        });
    });
    let Some(node) = node else { return };
    if key_pressed(ui, Key::F2) {
        asked.renaming = Some((node.id, node.name.clone()));
    } else if shortcuts::pressed(ui, shortcuts::DUPLICATE) {
        output.actions.push(Action::Duplicate(node.id));
    } else if key_pressed(ui, Key::Delete) || (cfg!(target_os = "macos") && key_pressed(ui, Key::Backspace)) {
        output.actions.push(Action::Delete(node.id));
    }
}

pub fn context_menu(asked: &mut Asked, ui: &mut Ui, shown: Shown, index: usize, output: &mut Output) {
    let node = shown.document.scene().node(index);
    let item = |ui: &mut Ui, label: String, keys: &str| ui.add(Button::new(label).shortcut_text(keys)).clicked();
    if item(ui, tr!("tree-rename"), "F2") {
        asked.renaming = Some((node.id, node.name.clone()));
    }
    for (label, keys, action) in [
        (tr!("tree-duplicate"), shortcuts::describe(shortcuts::DUPLICATE).as_str(), Action::Duplicate(node.id)),
        (tr!("tree-delete"), "Delete", Action::Delete(node.id)),
        (tr!("tree-add-child"), "N", Action::Add { parent: Some(node.id) }),
        (tr!("tree-add-root"), "", Action::Add { parent: None }),
    ] {
        if item(ui, label, keys) {
            output.actions.push(action);
        }
    }
    if item(ui, tr!("tree-add-model"), "") {
        output.file_request = Some(FileRequest::BrowseModel(Some(node.id)));
    }
    asked.exchange |= item(ui, tr!("tree-exchange"), "");
    // The arrow that egui would draw is in none of our fonts.
    SubMenuButton::from_button(Button::new(tr!("tree-model")).right_text("▸")).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for model in [None].into_iter().chain(Model::NAMED.map(|(model, _)| Some(model))) {
            let title = tr!(format!("model-{}", model.map_or("none", Model::name)));
            if ui.add(Button::selectable(node.model == model, title)).clicked() {
                output.actions.push(Action::SetModel(node.id, model));
            }
        }
    });
    ui.separator();
    let hidden = shown.document.hidden();
    let is_hidden = hidden.contains(index);
    if item(ui, if is_hidden { tr!("tree-show") } else { tr!("tree-hide") }, "H") {
        output.actions.push(toggling_visibility(node.id, is_hidden));
    }
    if !hidden.is_empty() && item(ui, tr!("tree-show-all"), "Shift+H") {
        output.actions.push(Action::SetVisibility(Visibility::ShowAll));
    }
    for (label, is_folded) in [(tr!("tree-fold-all"), true), (tr!("tree-unfold-all"), false)] {
        if item(ui, label, "") {
            asked.folds_all = Some(is_folded);
        }
    }
}
