//! The row that chooses the lesson and the step.

use egui::{Align, Button, Layout, Margin, Panel, RichText, ScrollArea, Ui, vec2};

use crate::{
    diagnose::{Comparison, Verdict},
    lessons::{Lesson, OwnLesson, Place, course, lesson_at},
    scene::Scene,
    settings::LessonSettings,
    text::printable,
    tr,
    ui::{
        Output,
        theme::{self, Colors},
        widgets::{badge, dropdown, panels::Hideable, veil},
    },
};

/// A longer lesson shows only the steps around the open one.
const MOST_STEPS: usize = 7;

pub struct Bar<'a> {
    pub own: &'a OwnLesson,
    pub place: Place,
    pub progress: &'a LessonSettings,
}

pub enum Choice {
    GoTo(Place),
    RemoveOpenStep,
}

impl Bar<'_> {
    /// `comparison` is of the staged `scene`.
    pub fn show(&self, ui: &mut Ui, scene: &Scene, comparison: &Comparison, output: &mut Output) -> Option<Choice> {
        let open = lesson_at(self.own, self.place.lesson)?;
        let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 0));
        let mut choice = None;
        Panel::top("lesson bar").exact_size(38.0).resizable(false).frame(frame).show_or_hide(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let size = vec2((ui.available_width() - 480.0).clamp(200.0, 370.0), theme::ROW_HEIGHT);
                let layout = Layout::centered_and_justified(egui::Direction::LeftToRight).with_main_align(Align::Min);
                ui.allocate_ui_with_layout(size, layout, |ui| choice = self.contents(ui, open));
                if let Some(place) = self.steps(ui, open) {
                    choice = Some(Choice::GoTo(place));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| status(ui, scene, comparison, output));
            });
        });
        choice
    }

    fn contents(&self, ui: &mut Ui, open: &Lesson) -> Option<Choice> {
        let mut choice = None;
        dropdown(ui, title(self.place.lesson, open), |ui| {
            let height = ui.ctx().content_rect().height() - 110.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for (index, lesson) in course().iter().chain(self.own.lesson()).enumerate() {
                    let row = Button::selectable(index == self.place.lesson, title(index, lesson));
                    if ui.add(row.right_text(self.tally(ui, index, lesson))).clicked() {
                        choice = Some(Choice::GoTo(Place { lesson: index, step: 0 }));
                    }
                }
                let is_plain_step = open.steps.get(self.place.step).is_some_and(|step| !step.is_exercise);
                if !self.place.is_in_course() && open.steps.len() > 1 && is_plain_step {
                    ui.separator();
                    if ui.add(Button::selectable(false, tr!("lesson-remove-step"))).clicked() {
                        choice = Some(Choice::RemoveOpenStep);
                    }
                }
            });
        });
        choice
    }

    /// How many of a lesson's exercises are solved, or a dot if it has changes that are not saved.
    fn tally(&self, ui: &Ui, index: usize, lesson: &Lesson) -> RichText {
        let count = lesson.exercises().count();
        let solved =
            lesson.exercises().filter(|&step| self.progress.is_solved(lesson, Place { lesson: index, step })).count();
        if index >= course().len() && self.own.has_unsaved_work() {
            RichText::new("•")
        } else if count == 0 {
            RichText::new("")
        } else if solved == count {
            RichText::new("✓").color(Colors::of(ui).good)
        } else {
            RichText::new(format!("{solved}/{count}")).color(Colors::of(ui).dim)
        }
    }

    /// Gives the step that is clicked.
    fn steps(&self, ui: &mut Ui, lesson: &Lesson) -> Option<Place> {
        let colors = Colors::of(ui);
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut chosen = None;
        let mut button = |text: RichText, tip: &str, target: Option<Place>| {
            let button = Button::selectable(target == Some(self.place), text).stroke(egui::Stroke::NONE);
            let response = ui.add_enabled(target.is_some(), button.min_size(vec2(26.0, 0.0)));
            if response.on_hover_text(tip).clicked() {
                chosen = target;
            }
        };
        button("←".into(), &tr!("lesson-key-back"), self.place.previous(self.own));
        let first = (self.place.step + MOST_STEPS / 2 + 1).min(lesson.steps.len()).saturating_sub(MOST_STEPS);
        for (index, step) in lesson.steps.iter().enumerate().skip(first).take(MOST_STEPS) {
            let place = Place { step: index, ..self.place };
            let number = RichText::new((index + 1).to_string());
            let text = if !step.is_exercise {
                number.color(if place == self.place { colors.text } else { colors.dim })
            } else if self.progress.is_solved(lesson, place) {
                RichText::new("✓").color(colors.good)
            } else {
                number.color(colors.amber)
            };
            button(text, &step.heading(), Some(place));
        }
        button("→".into(), &tr!("lesson-next"), self.place.next(self.own));
        ui.spacing_mut().item_spacing.x = 6.0;
        chosen
    }
}

fn title(index: usize, lesson: &Lesson) -> String {
    let title = printable(lesson.title.get());
    if index < course().len() { format!("{}. {title}", index + 1) } else { title.into_owned() }
}

fn status(ui: &mut Ui, scene: &Scene, comparison: &Comparison, output: &mut Output) {
    let hide = Button::new(tr!("lesson-hide")).selected(veil::is_down(ui));
    if ui.add(hide).on_hover_text(tr!("lesson-hide-tip")).clicked() {
        output.toggles_veil = true;
    }
    if ui.available_width() < 110.0 {
        return;
    }
    if comparison.verdict == Verdict::Match {
        // The usual badge counts nodes, which would mean nothing here, where each factor is one.
        let text = RichText::new(tr!("lesson-matches-bevy")).color(Colors::of(ui).good);
        ui.add_space(4.0);
        ui.label(text).on_hover_text(tr!("verdict-match-tip"));
    } else {
        badge(ui, scene, comparison);
    }
}
