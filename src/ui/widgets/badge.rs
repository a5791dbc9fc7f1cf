//! The comparison's verdict.

use egui::{Button, Color32, Id, RichText, Stroke, Ui, vec2};

use crate::{
    diagnose::{Comparison, RigCheck, Verdict},
    scene::Scene,
    tr,
    ui::theme::{self, Colors},
};

/// Bevy's own limits are calm blue. Only a fault of ours is red.
pub fn verdict_color(colors: &Colors, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Match => colors.good,
        Verdict::Shear(_) | Verdict::Overflow(_) => colors.info,
        Verdict::Differs(_) => colors.bad,
    }
}

/// Tells whether it was clicked.
pub fn badge(ui: &mut Ui, scene: &Scene, comparison: &Comparison) -> bool {
    let verdict = comparison.verdict;
    let colors = Colors::of(ui);
    let mut color = verdict_color(colors, verdict);
    let (mut sign, mut tip) = match verdict {
        Verdict::Match => match comparison.reporter() {
            Some(reporter) => ("✓ ", tr!("reported-match-tip", side = reporter.phrase())),
            None => ("✓ ", tr!("verdict-match-tip")),
        },
        Verdict::Shear(_) => ("", tr!("verdict-shear-tip")),
        Verdict::Overflow(_) => ("", tr!("verdict-overflow-tip")),
        Verdict::Differs(_) => ("≠ ", tr!("verdict-differs-tip")),
    };
    // A skin can be torn apart, or a clip pop, while every node is in its place.
    let faults = ui.data_mut(|data| data.get_temp_mut_or_default::<RigCheck>(Id::NULL).warnings(scene));
    let mut words = comparison.describe_verdict(scene);
    if verdict == Verdict::Match && faults > 0 {
        words = tr!("verdict-match-but-skins", verdict = words, count = faults);
        tip = tr!("verdict-skins-tip");
        sign = "";
        color = colors.amber;
    }
    let text = RichText::new(format!("{sign}{words}")).font(theme::plain(theme::BODY)).color(color);
    let button = Button::new(text)
        .fill(colors.ground.lerp_to_gamma(color, 0.1))
        .stroke(Stroke::new(1.0, colors.ground.lerp_to_gamma(color, 0.45)))
        .min_size(vec2(0.0, 26.0));
    ui.add(button.truncate()).on_hover_text(format!("{words}\n{tip}")).clicked()
}
