//! What is missing from a model's picture, and why.

use egui::{CollapsingHeader, Frame, Margin, RichText, Stroke, Ui};

use super::{
    theme::{self, Colors},
    widgets::paragraph,
};
use crate::{scene::Scene, text, tr};

const MOST_NAMES: usize = 20;

/// Every note is shown whole, and the panel scrolls if it must. The box can be folded once it has been read.
pub fn show(ui: &mut Ui, scene: &Scene) {
    let notes = notes(scene);
    if notes.is_empty() {
        return;
    }
    let colors = Colors::of(ui);
    let frame = Frame::new().stroke(Stroke::new(1.0, colors.info.gamma_multiply(0.5))).corner_radius(theme::RADIUS);
    frame.inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let title = RichText::new(tr!("model-notes", count = notes.len())).color(colors.info);
        // New notes are worth opening the box for again.
        let header = CollapsingHeader::new(title).id_salt(&notes).default_open(true);
        header.show_unindented(ui, |ui| {
            for note in &notes {
                paragraph(ui, note, colors.text);
                ui.add_space(2.0);
            }
        });
    });
    ui.add_space(4.0);
}

fn notes(scene: &Scene) -> Vec<String> {
    let mut notes = Vec::new();
    for model in scene.models() {
        notes.extend(model.notes.iter().map(|note| format!("{}: {note}", model.title())));
    }
    let lost = scene.lost_parts();
    if !lost.is_empty() {
        let names = lost.iter().take(MOST_NAMES).map(|&index| scene.node(index).label());
        notes.push(tr!("model-parts-lost", count = lost.len(), names = text::list(names)));
    }
    notes
}
