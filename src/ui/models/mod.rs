//! The controls for models: their size, which scene, which clip, and attaching one to another.

mod attaching;
mod loan;
mod size;
mod timeline;

pub(super) use attaching::bevy_code;
pub(super) use size::{draw, frame_view};
pub(super) use timeline::show as timeline;

use egui::{Button, ScrollArea, Ui};

use super::{FileRequest, Output, Shown, model_notes, widgets::dropdown};
use crate::{scene::asset::ModelFile, text::printable, tr};

/// The side panel's section. It shows nothing for a scene without models.
pub fn controls(ui: &mut Ui, shown: Shown, output: &mut Output) {
    let document = shown.document;
    model_notes::show(ui, document.scene());
    if let Some((model, current)) = document.opened_model().filter(|(model, _)| model.scenes.len() > 1) {
        scene_menu(ui, model, current, output);
    }
    size::show(ui, shown, &mut output.actions);
    attaching::show(ui, document, output);
    let track = timeline::animated_model(document).and_then(|model| document.playback().track(model));
    if let Some(loan) = track.and_then(|track| track.loan.as_ref()) {
        loan::show(ui, loan, &mut output.actions);
    }
}

fn scene_menu(ui: &mut Ui, model: &ModelFile, current: usize, output: &mut Output) {
    let title = |index: usize| match model.scenes.get(index).filter(|name| !name.trim().is_empty()) {
        Some(name) => tr!("models-scene-named", index = index, name = printable(name)),
        None => tr!("models-scene", index = index),
    };
    dropdown(ui, title(current), |ui| {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for index in 0..model.scenes.len() {
                if menu_item(ui, &title(index), index == current) && index != current {
                    output.file_request = Some(FileRequest::OpenScene(index));
                }
            }
        });
    });
}

/// An item whose title comes from a file, and so may be long. Tells whether it was clicked.
fn menu_item(ui: &mut Ui, title: &str, is_current: bool) -> bool {
    const LONGEST_TITLE: usize = 48;
    let title = match title.char_indices().nth(LONGEST_TITLE) {
        Some((end, _)) => format!("{}…", &title[..end]),
        None => title.to_owned(),
    };
    ui.add(Button::selectable(is_current, title)).clicked()
}
