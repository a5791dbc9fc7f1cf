//! The bar under the view: the game's state, the last ten seconds, and the switch for editing.

use egui::{Align, Button, Checkbox, Color32, Id, Key, Label, Layout, Margin, Panel, RichText, Sense, Ui, Vec2, vec2};

use super::curves::{self, Quantity};
use crate::{
    document::Action,
    game::{Attachment, Control, KEPT_SECONDS, Silence, Status},
    text::number,
    tr,
    ui::{
        Output, Shown, shortcuts,
        theme::{self, Colors},
        widgets::{Slider, dropdown, panels::Hideable},
    },
};

const CURVES_HEIGHT: f32 = 66.0;
/// With less than this for the view and the bar together, the curves wait to be asked for.
const ROOM_FOR_CURVES: f32 = 420.0;
/// With less than this for the status and the curves' menu, that menu has a short name.
const ROOM_FOR_TITLE: f32 = 320.0;
/// The curves' names and values stand left of their time axis, and so do the buttons left of the scrubber's.
const GUTTER: f32 = 96.0;
/// The view is said to lag only when whole frames are further apart than this.
const NOTICEABLE_SECONDS: f64 = 0.25;

/// What the user has chosen. Every workspace shows the same bar, so egui's memory holds it.
#[derive(Clone, Copy, Default)]
struct Settings {
    wants_curves: Option<bool>,
    quantity: Quantity,
}

pub fn show(ui: &mut Ui, shown: Shown, output: &mut Output) {
    let Some(game) = shown.document.game() else { return };
    let id = Id::new("game bar settings");
    let mut settings: Settings = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let has_curves = game.has_frame() && settings.wants_curves.unwrap_or(ui.available_height() >= ROOM_FOR_CURVES);
    let mut height = theme::ROW_HEIGHT + 13.0;
    if game.has_frame() {
        height += theme::ROW_HEIGHT + 4.0;
    }
    if has_curves {
        height += CURVES_HEIGHT + 4.0;
    }

    let mut controls = Vec::new();
    let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 6));
    Panel::bottom("game bar").exact_size(height).resizable(false).frame(frame).show_or_hide(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                switches(ui, game, &mut controls);
                if game.has_frame() {
                    curves_menu(ui, &mut settings, has_curves);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| status(ui, game));
            });
        });
        if has_curves {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), CURVES_HEIGHT), Sense::hover());
            curves::paint(ui, rect, GUTTER, shown, game, settings.quantity);
        }
        if game.has_frame() {
            ui.horizontal(|ui| scrubber(ui, game, &mut controls));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, settings));
    output.actions.extend(controls.into_iter().map(Action::Game));
}

fn status(ui: &mut Ui, game: &Attachment) {
    let colors = Colors::of(ui);
    let (text, color) = describe(game, colors);
    let (dot, _) = ui.allocate_exact_size(Vec2::splat(8.0), Sense::hover());
    ui.painter().circle_filled(dot.center(), 4.0, color);
    let tip = match game.status() {
        Status::Silent(silence) => format!("{} {}", silence.describe(), tr!("game-keeps-asking")),
        _ => tr!("game-status-tip", address = game.address().to_string()),
    };
    ui.add(Label::new(&text).truncate().show_tooltip_when_elided(false)).on_hover_text(format!("{text}\n{tip}"));
}

fn describe(game: &Attachment, colors: &Colors) -> (String, Color32) {
    let address = game.address().short();
    let seconds = game.seconds_between_wholes();
    match game.status() {
        _ if game.paused().is_some() => (tr!("game-status-paused"), colors.dim),
        Status::Connecting => (tr!("game-status-connecting", address = address), colors.dim),
        Status::Silent(_) if !game.has_frame() => (tr!("game-status-waiting", address = address), colors.amber),
        Status::Silent(Silence::NoAnswer) => (tr!("game-status-gone"), colors.amber),
        Status::Silent(silence) => (silence.describe(), colors.amber),
        Status::Live if seconds > NOTICEABLE_SECONDS => {
            (tr!("game-status-paced", seconds = number::significant(seconds, 2)), colors.info)
        }
        Status::Live => (tr!("game-status-live"), colors.info),
    }
}

fn switches(ui: &mut Ui, game: &Attachment, controls: &mut Vec<Control>) {
    if ui.button(tr!("game-detach")).on_hover_text(tr!("game-detach-tip")).clicked() {
        controls.push(Control::Detach);
    }
    let mut is_editing = game.is_editing();
    let switch = ui.add_enabled(*game.status() == Status::Live, Checkbox::new(&mut is_editing, tr!("game-editing")));
    if switch.on_hover_text(tr!("game-editing-tip")).changed() {
        controls.push(Control::AllowEditing(is_editing));
    }
}

fn curves_menu(ui: &mut Ui, settings: &mut Settings, has_curves: bool) {
    let title = if has_curves && ui.available_width() >= ROOM_FOR_TITLE {
        settings.quantity.title()
    } else {
        tr!("game-curves")
    };
    dropdown(ui, title, |ui| {
        for quantity in Quantity::ALL {
            if ui.selectable_label(has_curves && settings.quantity == quantity, quantity.title()).clicked() {
                *settings = Settings { wants_curves: Some(true), quantity };
            }
        }
        if ui.selectable_label(!has_curves, tr!("game-curves-none")).clicked() {
            settings.wants_curves = Some(false);
        }
    });
}

fn scrubber(ui: &mut Ui, game: &Attachment, controls: &mut Vec<Control>) {
    let colors = Colors::of(ui);
    let left = ui.cursor().left();
    let (sign, name, toggle) = match game.paused() {
        Some(_) => ("▶", tr!("game-resume"), Control::Resume),
        None => ("■", tr!("game-pause"), Control::Pause(0.0)),
    };
    let button = ui.add(Button::new(sign).min_size(vec2(32.0, 0.0)));
    button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
    if button.on_hover_text(tr!("game-pause-tip")).clicked() || shortcuts::key_pressed(ui, Key::Space) {
        controls.push(toggle);
    }
    let mut seconds = -game.paused().unwrap_or(0.0);
    let time = tr!("game-seconds", seconds = number::fixed(seconds, 1));
    ui.label(RichText::new(time).font(theme::mono(theme::CAPTION)).color(colors.dim));
    ui.add_space((left + GUTTER - ui.cursor().left()).max(0.0));
    let slider = Slider { range: -KEPT_SECONDS..=0.0, step: 1.0 / 60.0, color: colors.text, parts: 10 };
    if slider.show(ui, &tr!("game-scrubber"), ui.available_width(), &mut seconds).changed() {
        controls.push(Control::Pause(-seconds));
    }
}
