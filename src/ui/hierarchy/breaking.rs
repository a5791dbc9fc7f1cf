//! Breaking the pipeline on purpose.

use egui::{Button, Ui};

use crate::{
    diagnose::{Hidden, Mistake, Verdict},
    document::Action,
    math::Convention,
    tr,
    ui::{
        Shown,
        widgets::{dropdown, heading, note},
    },
};

fn title(mistake: Option<Mistake>) -> String {
    mistake.map_or_else(|| tr!("break-none"), Mistake::title)
}

fn choices(ui: &mut Ui, chosen: &mut Option<Mistake>) {
    for mistake in [None].into_iter().chain(Mistake::IN_PIPELINE.map(Some)) {
        if ui.add(Button::selectable(*chosen == mistake, title(mistake))).clicked() {
            *chosen = mistake;
        }
    }
}

/// The menu alone, to stand among other buttons.
pub fn button(ui: &mut Ui, chosen: &mut Option<Mistake>) {
    let menu = dropdown(ui, tr!("break-button"), |ui| {
        heading(ui, &tr!("break-heading"));
        choices(ui, chosen);
    });
    menu.on_hover_text(tr!("break-invitation"));
}

pub fn section(ui: &mut Ui, shown: Shown, chosen: &mut Option<Mistake>, actions: &mut Vec<Action>) {
    heading(ui, &tr!("break-heading"));
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
        dropdown(ui, title(*chosen), |ui| choices(ui, chosen));
    });
    ui.add_space(2.0);
    match (shown.mistake, shown.comparison.hidden) {
        (Some(mistake), Some(hidden)) => {
            if hidden != Hidden::SameMistake
                && ui.button(tr!("break-expose")).on_hover_text(tr!("break-expose-tip")).clicked()
            {
                actions.push(Action::Expose(mistake));
            }
            note(ui, hidden.describe(mistake, shown.document.posed()))
        }
        (Some(Mistake::LossyScale), None) if shown.convention == Convention::Unreal => {
            ui.label(tr!("break-unreal-rule"))
        }
        (Some(mistake), None) => ui.label(mistake.why()),
        (None, _) if matches!(shown.comparison.verdict, Verdict::Shear(_)) => note(ui, tr!("verdict-shear-tip")),
        (None, _) if shown.comparison.reporter().is_some() => note(ui, tr!("reported-break-invitation")),
        (None, _) => note(ui, tr!("break-invitation")),
    };
}
