//! The craft's world matrix with its vectors named, beside Bevy's.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::basis::{self, Activity};
use crate::{
    math::Axis,
    scene::flight::rig,
    tr,
    ui::{
        Shown,
        theme::{self, Colors},
        widgets::{Card, operator},
    },
};

/// Wide enough for positions in the thousands, so that the card holds still as they grow.
const CARD_WIDTH: f32 = 250.0;
pub const NAMES_HEIGHT: f32 = 18.0;
const NAMES_WIDTH: f32 = 58.0;
const SIGN_ROOM: f32 = 8.0;
/// What Bevy's card adds to the width.
pub const BEVY_WIDTH: f32 = Card::SIGN_WIDTH + SIGN_ROOM + CARD_WIDTH;

pub fn width(shown: Shown) -> f32 {
    CARD_WIDTH + if shown.convention.has_row_vectors() { NAMES_WIDTH } else { 0.0 }
}

/// Gives the vector that is pointed at.
pub fn show(ui: &mut Ui, rect: Rect, title: String, shown: Shown, activity: Activity, has_bevy: bool) -> Option<Axis> {
    let convention = shown.convention;
    let colors = Colors::of(ui);
    let [ours, bevy] = [&shown.comparison.by_hand, &shown.comparison.bevy]
        .map(|matrices| convention.export().affine(&matrices[rig::CRAFT]));
    // The vector in each of the convention's columns, and whether the column points along Bevy's axis.
    let held_in = |column: usize| Axis::ALL.get(column).map(|&axis| convention.import().axis(axis));
    let mut card = Card::new(title, &ours, Card::FULL, convention);
    card.border = Some(colors.amber);
    card.lit = [0, 1, 2, 3].map(|column| held_in(column).is_some_and(|(axis, _)| activity.moves(axis)));

    let has_rows = convention.has_row_vectors();
    let inset = if has_rows { vec2(NAMES_WIDTH, NAMES_HEIGHT / 2.0) } else { vec2(0.0, NAMES_HEIGHT) };
    let layout = egui::Layout::left_to_right(egui::Align::Min);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(Rect { min: rect.min + inset, ..rect }).layout(layout));
    ui.spacing_mut().item_spacing.x = 0.0;
    // Centimetres take two more digits.
    let font_size = if convention.is_in_centimetres() { theme::CAPTION } else { theme::BODY };
    let place = |ui: &mut Ui, card: &Card| card.show(ui, font_size, (CARD_WIDTH - card.width(font_size)).max(0.0));
    let placed = place(ui, &card);
    if has_bevy {
        operator(ui, "≈", colors.dim, SIGN_ROOM);
        place(ui, &Card::styled_like(tr!("bevy-global"), &bevy, &ours, Card::FULL, convention));
    }

    for (column, band) in placed.bands.into_iter().enumerate() {
        let color = colors.column(column);
        let name = match held_in(column) {
            Some((axis, sign)) => {
                // Bevy's X and Y are right and up, but its Z points out of the tail.
                let is_reversed = if axis == Axis::Z { sign > 0.0 } else { sign < 0.0 };
                if is_reversed { format!("−{}", basis::name(axis)) } else { basis::name(axis) }
            }
            None => tr!("flight-position"),
        };
        let (at, align) = if has_rows {
            (pos2(placed.response.rect.left() - 7.0, band.center().y), Align2::RIGHT_CENTER)
        } else {
            (pos2(band.center().x + 3.0, rect.top() + 7.0), Align2::CENTER_CENTER)
        };
        ui.painter().text(at, align, name, theme::bold(theme::LABEL), color);
        if held_in(column).is_some_and(|(axis, _)| activity.is_pivot(axis)) {
            ui.painter().rect_stroke(band, 4, Stroke::new(1.5, color), StrokeKind::Inside);
        }
    }
    placed.hovered_column.and_then(held_in).map(|(axis, _)| axis)
}
