//! The controls for models: which scene, which clip, snapping, and what is missing from the picture.

mod clips;

use std::sync::Arc;

use egui::{Button, Margin, Panel, ScrollArea, Ui};

use super::{
    FileRequest, Output, Shown, theme,
    widgets::{dropdown, heading, panels::Hideable},
};
use crate::{
    document::{Action, Document},
    scene::{asset::ModelFile, snap::Snap},
    text::printable,
    tr,
};

/// A bar under the view, if a model has clips.
pub fn timeline(ui: &mut Ui, shown: Shown, actions: &mut Vec<Action>) {
    let Some(model) = animated_model(shown.document) else { return };
    let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 6));
    let bar = Panel::bottom("timeline").exact_size(theme::ROW_HEIGHT + 14.0).resizable(false).frame(frame);
    bar.show_or_hide(ui, |ui| clips::show(ui, shown.document, model, actions));
}

/// The side panel's section. It shows nothing for a scene without models.
pub fn controls(ui: &mut Ui, shown: Shown, output: &mut Output) {
    let document = shown.document;
    let scene = document.scene();
    let choice = document.opened_model().filter(|(model, _)| model.scenes.len() > 1);
    let snap = document.selected().and_then(|index| Some((index, Snap::of(scene, index)?)));
    super::model_notes::show(ui, scene);
    if choice.is_none() && snap.is_none() {
        return;
    }
    heading(ui, &tr!("models-heading"));
    if let Some((model, current)) = choice {
        scene_menu(ui, model, current, output);
    }
    if let Some((index, snap)) = snap {
        let node = scene.node(index);
        let target = scene.node(snap.target).label();
        let button = ui.add(Button::new(tr!("snap", node = node.label(), target = &*target)).truncate());
        if button.on_hover_text(tr!("snap-tip", node = node.label(), target = target)).clicked() {
            output.actions.push(Action::Snap(node.id));
        }
    }
}

/// The nearest model with clips at or above the selection, so that a sword offers the clips of the hand that holds it.
fn animated_model(document: &Document) -> Option<&Arc<ModelFile>> {
    let scene = document.scene();
    let above = document.selected().into_iter().flat_map(|index| scene.lineage(index));
    let near = above.filter_map(|index| Some(&scene.node(index).link.as_ref()?.file));
    near.chain(scene.models()).find(|model| !model.clips.is_empty())
}

fn scene_menu(ui: &mut Ui, model: &ModelFile, current: usize, output: &mut Output) {
    let title = |index: usize| match model.scenes.get(index).filter(|name| !name.trim().is_empty()) {
        Some(name) => tr!("models-scene-named", index = index, name = printable(name)),
        None => tr!("models-scene", index = index),
    };
    dropdown(ui, title(current), |ui| {
        if let Some(chosen) = choose(ui, (0..model.scenes.len()).map(title), current).filter(|&index| index != current)
        {
            output.file_request = Some(FileRequest::OpenScene(chosen));
        }
    });
}

/// The items of a menu that may be long. Gives the one that was clicked.
fn choose(ui: &mut Ui, titles: impl Iterator<Item = String>, current: usize) -> Option<usize> {
    const LONGEST_TITLE: usize = 48;
    let list = ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
        let clicked = |(index, mut title): (usize, String)| {
            if let Some((end, _)) = title.char_indices().nth(LONGEST_TITLE) {
                title.replace_range(end.., "…");
            }
            ui.add(Button::selectable(index == current, title)).clicked().then_some(index)
        };
        titles.enumerate().map(clicked).fold(None, Option::or)
    });
    list.inner
}
