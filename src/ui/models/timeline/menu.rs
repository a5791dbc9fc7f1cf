//! Choosing a clip: the model's own, or another file's.

use egui::{ScrollArea, Ui};

use super::Bar;
use crate::{
    document::Cue,
    tr,
    ui::{
        FileRequest, Output,
        models::menu_item,
        widgets::{dropdown, named_heading},
    },
};

/// A long name gives way to the other controls.
const WIDEST_BUTTON: f32 = 220.0;

impl Bar<'_> {
    pub(super) fn menu(&mut self, ui: &mut Ui, output: &mut Output) {
        let title = self.track.map_or_else(|| tr!("clip-none"), |track| track.clip().name.clone());
        let size = egui::vec2(ui.available_width().min(WIDEST_BUTTON), ui.available_height());
        ui.allocate_ui(size, |ui| {
            let menu = dropdown(ui, title, |ui| {
                ScrollArea::vertical().max_height(320.0).show(ui, |ui| self.clips(ui));
                ui.separator();
                if ui.button(tr!("loan-choose")).on_hover_text(tr!("loan-choose-tip")).clicked() {
                    output.file_request = Some(FileRequest::BrowseClips(self.model.path.clone()));
                }
            });
            menu.on_hover_text(tr!("models-animation", file = self.model.title()));
        });
    }

    fn clips(&mut self, ui: &mut Ui) {
        let model = self.model;
        let current = self.track.map(|track| (track.loan.as_ref().map(|loan| &loan.lender), track.index));
        named_heading(ui, &model.title(), |file| tr!("models-animation", file = file));
        if menu_item(ui, &tr!("clip-none"), current.is_none()) {
            self.cues.push(Cue::Choose(model.clone(), None));
        }
        for (index, clip) in model.clips.iter().enumerate() {
            if menu_item(ui, &clip.name, current == Some((None, index))) {
                self.cues.push(Cue::Choose(model.clone(), Some(index)));
            }
        }
        for loan in self.shown.document.playback().loans_to(model) {
            named_heading(ui, &loan.lender.title(), |file| tr!("loan-heading", file = file));
            for (index, clip) in loan.clips.iter().enumerate() {
                if menu_item(ui, &clip.name, current == Some((Some(&loan.lender), index))) {
                    self.cues.push(Cue::ChooseLent { rig: model.clone(), lender: loan.lender.clone(), index });
                }
            }
        }
    }
}
