//! Hiding the panels, so that a view can be embedded in a slide or a page.

use egui::{Align2, Area, Button, Context, Id, InnerResponse, Panel, Rect, RichText, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::{tr, ui::theme::Colors};

/// The fewest points that a view by itself is laid out in.
pub const SMALLEST_VIEW: Vec2 = vec2(480.0, 270.0);
/// What captions leave free for the button.
pub const BUTTON_ROOM: f32 = 64.0;

fn id() -> Id {
    Id::new("panels hidden")
}

pub fn are_hidden(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id())).unwrap_or(false)
}

pub fn set_hidden(ctx: &Context, are_hidden: bool) {
    ctx.data_mut(|data| data.insert_temp(id(), are_hidden));
}

pub trait Hideable {
    /// A hidden panel still runs, unseen and taking no room, because the view draws what the panels work out.
    fn show_or_hide<R>(self, ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R>;
}

impl Hideable for Panel {
    fn show_or_hide<R>(self, ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        if !are_hidden(ui.ctx()) {
            return self.show(ui, content);
        }
        let off_screen = Rect::from_min_size(pos2(-4000.0, -4000.0), vec2(1280.0, 720.0));
        self.show(&mut ui.new_child(UiBuilder::new().max_rect(off_screen).invisible()), content)
    }
}

/// Tells whether the panels were asked for.
pub fn button(ui: &Ui) -> bool {
    let text = RichText::new(tr!("panels-show")).small().color(Colors::of(ui).dim);
    let area = Area::new(id()).anchor(Align2::RIGHT_TOP, vec2(-8.0, 8.0));
    area.show(ui.ctx(), |ui| ui.add(Button::new(text)).on_hover_text(tr!("panels-show-tip")).clicked()).inner
}
