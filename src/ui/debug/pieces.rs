//! What the Debug tools are built from.

use egui::{Align, Button, Color32, CursorIcon, Frame, Label, Layout, Margin, RichText, Sense, Stroke, Ui, UiBuilder};

use crate::{
    diagnose::{Cause, usual_angles},
    math::Convention,
    scene::{Local, Parts, Rotation},
    text::number,
    tr,
    ui::{
        theme::{self, Colors},
        widgets::{note, paragraph, vector_row},
    },
};

/// How many cards a list starts with, and grows by.
const PAGE: usize = 30;

pub fn card<R>(ui: &mut Ui, border: Option<Color32>, content: impl FnOnce(&mut Ui) -> R) -> egui::InnerResponse<R> {
    let colors = Colors::of(ui);
    let stroke = Stroke::new(1.0, border.unwrap_or(colors.line));
    let frame = Frame::new().fill(colors.ground).stroke(stroke).corner_radius(6).inner_margin(Margin::symmetric(10, 7));
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    })
}

/// The first line of a card in a list.
pub struct Entry<'a> {
    pub title: &'a str,
    pub node: &'a str,
    pub color: Color32,
    pub is_open: bool,
}

impl Entry<'_> {
    /// Tells whether the card was clicked. `details` are shown while it is open.
    pub fn show(self, ui: &mut Ui, details: impl FnOnce(&mut Ui)) -> bool {
        let scope = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            let colors = Colors::of(ui);
            let border = if self.is_open {
                Some(colors.ground.lerp_to_gamma(self.color, 0.7))
            } else if ui.response().hovered() {
                Some(colors.faint)
            } else {
                None
            };
            card(ui, border, |ui| {
                ui.scope(|ui| {
                    ui.spacing_mut().interact_size.y = 18.0;
                    ui.horizontal(|ui| {
                        ui.label(RichText::new(self.title).font(theme::bold(theme::BODY)).color(self.color));
                        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                            ui.add(Label::new(self.node).truncate())
                        });
                    });
                });
                if self.is_open {
                    details(ui);
                }
            });
        });
        scope.response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// A sentence with a word in front that says what it is.
pub fn labelled_text(ui: &mut Ui, label: &str, text: &str) {
    let colors = Colors::of(ui);
    ui.horizontal_top(|ui| {
        let width = ui.label(RichText::new(label).color(colors.dim).line_height(Some(17.5))).rect.width();
        ui.add_space((38.0 - width).max(0.0));
        ui.vertical(|ui| paragraph(ui, text, colors.text));
    });
}

pub fn cause(ui: &mut Ui, cause: &Cause) {
    ui.add(Label::new(RichText::new(cause.title()).font(theme::bold(theme::BODY)).color(Colors::of(ui).amber)).wrap());
    labelled_text(ui, &tr!("label-why"), &cause.what);
    labelled_text(ui, &tr!("label-fix"), &cause.fix);
}

/// Says that nothing was found. `reach` says what that holds for, and `left_out` what it does not.
pub fn all_clear(ui: &mut Ui, title: &str, reach: &str, left_out: Option<String>) {
    card(ui, None, |ui| {
        ui.label(RichText::new(format!("✓ {title}")).font(theme::bold(theme::BODY)).color(Colors::of(ui).good));
        scope(ui, reach, left_out);
    });
}

/// What was examined, and more brightly what was not.
pub fn scope(ui: &mut Ui, reach: &str, left_out: Option<String>) {
    note(ui, reach);
    if let Some(left_out) = left_out {
        paragraph(ui, &left_out, Colors::of(ui).text);
    }
}

/// Shows a long list a page at a time.
pub struct Pages {
    limit: usize,
}

impl Default for Pages {
    fn default() -> Self {
        Self::starting_with(PAGE)
    }
}

impl Pages {
    pub fn starting_with(limit: usize) -> Self {
        Self { limit }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn more_button(&mut self, ui: &mut Ui, total: usize) {
        let hidden = total.saturating_sub(self.limit());
        if hidden > 0 && ui.add(Button::new(tr!("list-more", count = number::count(hidden)))).clicked() {
            self.limit += PAGE;
        }
    }
}

/// Position, Euler angles and scale, as an inspector of `convention` shows them. Gives the transform if it was edited.
pub fn pose_rows(ui: &mut Ui, local: &Local, convention: Convention, is_editable: bool) -> Option<Local> {
    let shown = local.converted(convention.export());
    let euler = usual_angles(&shown, convention);
    let parts = Parts { rotation: Rotation::Euler(euler), ..shown.to_parts() };
    let position = vector_row(ui, &tr!("pose-position"), parts.position, is_editable);
    let angles = vector_row(ui, &tr!("pose-rotation"), convention.list_angles(&euler).into(), is_editable);
    let scale = vector_row(ui, &tr!("pose-scale"), parts.scale, is_editable);
    let rotation = angles.map(|angles| Rotation::Euler(convention.euler_from_list(euler.order, angles.to_array())));
    let edited = position.map(|position| shown.with_position(position));
    let edited = edited.or(rotation.map(|rotation| Parts { rotation, ..parts }.into()));
    let edited = edited.or(scale.map(|scale| Parts { scale, ..parts }.into()));
    edited.filter(Local::is_valid).map(|local| local.converted(convention.import()))
}
