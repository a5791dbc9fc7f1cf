//! The row that chooses the lesson and the step.

use egui::{Align, Button, Layout, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use super::{Lessons, Place, lesson_at};
use crate::{
    diagnose::Verdict,
    lessons::{Lesson, course},
    text::printable,
    tr,
    ui::{
        Shown, Workspace,
        theme::{self, Colors},
        widgets::{badge, dropdown, panels::Hideable, veil},
    },
};

/// A longer lesson shows only the steps around the open one.
const MOST_STEPS: usize = 7;

/// Tells whether the open step is to be removed.
pub fn show(lessons: &mut Lessons, ui: &mut Ui, shown: Shown) -> bool {
    let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 0));
    let mut is_removed = false;
    Panel::top("lesson bar").exact_size(38.0).resizable(false).frame(frame).show_or_hide(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let width = (ui.available_width() - 480.0).clamp(200.0, 370.0);
            let layout = Layout::centered_and_justified(egui::Direction::LeftToRight).with_main_align(Align::Min);
            ui.allocate_ui_with_layout(vec2(width, theme::ROW_HEIGHT), layout, |ui| is_removed = contents(lessons, ui));
            steps(lessons, ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let hide = Button::new(tr!("lesson-hide")).selected(veil::is_down(ui));
                if ui.add(hide).on_hover_text(tr!("lesson-hide-tip")).clicked() {
                    veil::toggle(ui);
                }
                // A count of nodes would mean nothing here, where each factor is one.
                match shown.comparison.verdict {
                    _ if ui.available_width() < 110.0 => {}
                    Verdict::Match => {
                        let text = RichText::new(tr!("lesson-matches-bevy")).color(Colors::of(ui).good);
                        ui.add_space(4.0);
                        ui.label(text).on_hover_text(tr!("verdict-match-tip"));
                    }
                    verdict => _ = badge(ui, lessons.stage(shown.document).0, verdict),
                }
            });
        });
    });
    is_removed
}

fn title(index: usize, lesson: &Lesson) -> String {
    let title = printable(lesson.title.get());
    if index < course().len() { format!("{}. {title}", index + 1) } else { title.into_owned() }
}

fn contents(lessons: &mut Lessons, ui: &mut Ui) -> bool {
    let Lessons { own, place, next, settings, .. } = lessons;
    let Some(open) = lesson_at(own, place.lesson) else { return false };
    let mut is_removed = false;
    dropdown(ui, title(place.lesson, open), |ui| {
        let height = ui.ctx().content_rect().height() - 110.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (index, lesson) in course().iter().chain(own.lesson()).enumerate() {
                let exercises = || (0..lesson.steps.len()).filter(|&step| lesson.steps[step].is_exercise);
                let solved = exercises().filter(|&step| settings.is_solved(&lesson.id, step)).count();
                let progress = match solved {
                    _ if index >= course().len() => RichText::new(if own.has_unsaved_work() { "•" } else { "" }),
                    _ if solved == exercises().count() => RichText::new("✓").color(Colors::of(ui).good),
                    _ => RichText::new(format!("{solved}/{}", exercises().count())).color(Colors::of(ui).dim),
                };
                if ui
                    .add(Button::selectable(index == place.lesson, title(index, lesson)).right_text(progress))
                    .clicked()
                {
                    *next = Some(Place { lesson: index, step: 0 });
                }
            }
            let is_plain_step = open.steps.get(place.step).is_some_and(|step| !step.is_exercise);
            if place.lesson >= course().len() && open.steps.len() > 1 && is_plain_step {
                ui.separator();
                is_removed = ui.add(Button::selectable(false, tr!("lesson-remove-step"))).clicked();
            }
        });
    });
    is_removed
}

fn steps(lessons: &mut Lessons, ui: &mut Ui) {
    let (place, colors) = (lessons.place, Colors::of(ui));
    let Some(lesson) = lesson_at(&lessons.own, place.lesson) else { return };
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut chosen = None;
    let mut button = |text: RichText, tip: &str, target: Option<Place>| {
        let button = Button::selectable(target == Some(place), text).stroke(egui::Stroke::NONE);
        let response = ui.add_enabled(target.is_some(), button.min_size(vec2(26.0, 0.0)));
        if response.on_hover_text(tip).clicked() {
            chosen = target;
        }
    };
    button("←".into(), &tr!("lesson-key-back"), lessons.neighbour(false));
    let first = (place.step + MOST_STEPS / 2 + 1).min(lesson.steps.len()).saturating_sub(MOST_STEPS);
    for (index, step) in lesson.steps.iter().enumerate().skip(first).take(MOST_STEPS) {
        let is_solved = place.lesson < course().len() && lessons.settings.is_solved(&lesson.id, index);
        let (text, color) = match step.is_exercise {
            true if is_solved => ("✓".to_owned(), colors.good),
            true => ((index + 1).to_string(), colors.amber),
            false => ((index + 1).to_string(), if index == place.step { colors.text } else { colors.dim }),
        };
        button(RichText::new(text).color(color), &super::story::title(step), Some(Place { step: index, ..place }));
    }
    button("→".into(), &tr!("lesson-next"), lessons.neighbour(true));
    lessons.next = chosen.or(lessons.next);
    ui.spacing_mut().item_spacing.x = 6.0;
}
