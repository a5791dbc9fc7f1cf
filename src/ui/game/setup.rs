//! What to put in a game that has not answered yet.

use egui::{Align2, Area, Frame, Id, Label, Order, RichText, Ui};

use crate::{
    game::{Status, setup_lines},
    tr,
    ui::{
        Lab,
        theme::{self, Colors},
        widgets::{note, paragraph},
    },
};

const WIDTH: f32 = 520.0;

/// A card in the middle of the empty view.
pub fn show(lab: &Lab, ui: &Ui) {
    if !lab.workspaces.active().edits_document() {
        return;
    }
    let Some(game) = lab.shown_document().game() else { return };
    let Status::Silent(silence) = game.status() else { return };
    if game.has_frame() {
        return;
    }
    let lines = setup_lines(game.address(), lab.page_address.as_deref().map(origin_of));
    let view = lab.picture().lens.map_or(ui.ctx().content_rect(), |lens| lens.rect);
    let card = |ui: &mut Ui| {
        let colors = Colors::of(ui);
        ui.set_width(WIDTH.min(ui.ctx().content_rect().width() - 48.0));
        paragraph(ui, &silence.describe(), colors.text);
        note(ui, tr!("game-needs"));
        Frame::new().fill(colors.ground).corner_radius(theme::RADIUS).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(RichText::new(&lines).font(theme::mono(theme::CODE)).color(colors.text)).wrap());
        });
        ui.horizontal(|ui| {
            if ui.button(tr!("game-copy-lines")).clicked() {
                ui.ctx().copy_text(lines.clone());
            }
            note(ui, tr!("game-keeps-asking"));
        });
    };
    let area = Area::new(Id::new("game setup")).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    area.fixed_pos(view.center()).show(ui.ctx(), |ui| Frame::popup(ui.style()).inner_margin(14).show(ui, card));
}

/// The scheme, the host and the port.
fn origin_of(address: &str) -> &str {
    address.match_indices('/').nth(2).map_or(address, |(path, _)| &address[..path])
}
