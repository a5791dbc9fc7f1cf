//! A step's text, revealed part by part: predict, try, explain.

use egui::{
    Align, Button, Color32, DragValue, Label, Layout, Margin, RichText, ScrollArea, TextFormat, Ui, text::LayoutJob,
    vec2,
};

use super::{Visit, answer, controls};
use crate::{
    lessons::{Lesson, Phase, Quantity, Step},
    text::Language,
    tr,
    ui::{
        theme::{self, Colors},
        widgets::{heading, wrapped},
    },
};

pub const BANNER_HEIGHT: f32 = 114.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    Next,
    Again,
}

pub struct Story<'a> {
    pub lesson: &'a Lesson,
    pub place: usize,
    pub step: &'a Step,
    pub seed: &'a mut u32,
    pub has_next: bool,
}

/// An exercise without a title is named after its kind.
pub fn title(step: &Step) -> String {
    match step.answer {
        _ if !step.title.is_empty() => step.title.get().to_owned(),
        Some(Quantity::Ghost) => tr!("lesson-kind-ghost"),
        Some(asked) if asked.is_matrix() => tr!("lesson-kind-matrix"),
        _ => tr!("lesson-kind-predict"),
    }
}

impl Story<'_> {
    /// A view that has just been kept has no words yet, and needs no room for them.
    pub fn banner_height(&self) -> f32 {
        let parts = [&self.step.ask, &self.step.invitation, &self.step.explanation];
        if parts.iter().all(|part| part.is_empty()) { 44.0 } else { BANNER_HEIGHT }
    }

    /// The title and the question stay in sight while the rest scrolls.
    pub fn show(&mut self, ui: &mut Ui, visit: &mut Visit) -> Option<Asked> {
        let area = |name: &str, top, bottom| {
            ScrollArea::vertical().id_salt(name).content_margin(Margin { left: 12, right: 12, top, bottom })
        };
        let head = area("question", 12, 0).auto_shrink([false, true]).max_height(ui.available_height() * 0.6);
        head.show(ui, |ui| self.question(ui, visit));
        let rest = area("rest", 0, 12).auto_shrink(false).show(ui, |ui| self.after_question(ui, visit));
        if rest.state.offset.y > 0.0 {
            let edge = rest.inner_rect;
            ui.painter().hline(edge.x_range(), edge.top(), ui.visuals().window_stroke);
        }
        rest.inner
    }

    fn question(&self, ui: &mut Ui, visit: &Visit) {
        let step = self.step;
        ui.add(Label::new(RichText::new(title(step)).font(theme::bold(17.0))).wrap());
        if !step.ask.is_empty() {
            heading(ui, &self.ask_heading());
            prose(ui, &step.ask.filled(&visit.attempt.start), part_color(ui, Phase::Predict, visit));
        }
    }

    fn after_question(&mut self, ui: &mut Ui, visit: &mut Visit) -> Option<Asked> {
        let (step, phase, colors) = (self.step, visit.attempt.phase, Colors::of(ui));
        let has_news = std::mem::take(&mut visit.has_news);
        // A heading that comes first would leave no space above itself.
        ui.add_space(2.0);
        if !step.ask.is_empty() {
            answer::show(ui, step, visit);
        }
        if phase >= Phase::Try && !step.invitation.is_empty() {
            heading(ui, &tr!("lesson-try"));
            prose(ui, &step.invitation.filled(&visit.attempt.start), part_color(ui, Phase::Try, visit));
        }
        if !visit.is_guessing(step) {
            controls::show(ui, step, &mut visit.attempt.setup);
        }
        if phase == Phase::Explain && !step.explanation.is_empty() {
            heading(ui, &tr!("lesson-why"));
            prose(ui, &step.explanation.filled(&visit.attempt.start), colors.text);
        }
        ui.add_space(6.0);
        let asked = ui.horizontal_wrapped(|ui| self.buttons(ui, visit)).inner;
        if step.is_exercise {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.label(RichText::new(tr!("lesson-seed")).color(colors.dim)).on_hover_text(tr!("lesson-seed-tip"));
                ui.add(DragValue::new(self.seed).speed(0.05).update_while_editing(false));
            });
        }
        if has_news {
            ui.add_space(8.0);
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
        if visit.has_news {
            ui.ctx().request_repaint();
        }
        asked
    }

    /// Above a whole workspace there is room for one part at a time.
    pub fn banner(&mut self, ui: &mut Ui, visit: &mut Visit) -> Option<Asked> {
        let (step, phase) = (self.step, visit.attempt.phase);
        let parts = [&step.ask, &step.invitation, &step.explanation];
        let names = [self.ask_heading(), tr!("lesson-try"), tr!("lesson-why")];
        let part = (0..=phase as usize).rev().find(|&part| !parts[part].is_empty());
        let text = |ui: &mut Ui| {
            ui.set_min_size(ui.available_size());
            ui.horizontal(|ui| {
                ui.add(Label::new(RichText::new(title(step)).font(theme::bold(15.0))).truncate());
                part.map(|part| heading(ui, &names[part]));
            });
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
                ui.set_max_width(ui.available_width().min(980.0));
                part.inspect(|&part| prose(ui, &parts[part].filled(&visit.attempt.start), Colors::of(ui).text));
            });
        };
        let (room, layout) = match part {
            Some(_) => (120.0, Layout::top_down(Align::Max)),
            None => (220.0, Layout::right_to_left(Align::Min)),
        };
        let size = ui.available_size() - vec2(room, 0.0);
        let whole = ui.available_rect_before_wrap();
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), text);
        let corner = egui::UiBuilder::new().max_rect(whole).layout(layout);
        self.buttons(&mut ui.new_child(corner), visit)
    }

    fn ask_heading(&self) -> String {
        let count = |steps: &[Step]| steps.iter().filter(|step| step.is_exercise).count();
        let (number, count) = (count(&self.lesson.steps[..=self.place]), count(&self.lesson.steps));
        if self.step.is_exercise {
            tr!("lesson-exercise", number = number, count = count)
        } else {
            tr!("lesson-predict")
        }
    }

    fn buttons(&self, ui: &mut Ui, visit: &mut Visit) -> Option<Asked> {
        let step = self.step;
        let main =
            |ui: &mut Ui, text: String| ui.add(Button::new(text).selected(true).min_size(vec2(72.0, 0.0))).clicked();
        let phase = visit.attempt.phase;
        let (mut is_revealed, mut asked) = (false, None);
        match phase {
            Phase::Predict if step.answer.is_some() => {
                if main(ui, tr!("lesson-check")) {
                    visit.check(step);
                }
                if visit.attempt.hints_shown < step.hints.len() && ui.button(tr!("lesson-hint")).clicked() {
                    (visit.attempt.hints_shown, visit.has_news) = (visit.attempt.hints_shown + 1, true);
                }
                is_revealed = ui.button(tr!("lesson-reveal")).clicked();
            }
            Phase::Predict => is_revealed = main(ui, tr!("lesson-reveal")),
            Phase::Try => is_revealed = main(ui, tr!("lesson-explain")),
            Phase::Explain => asked = (self.has_next && main(ui, tr!("lesson-next"))).then_some(Asked::Next),
        }
        if is_revealed {
            visit.reveal(step);
            ui.ctx().request_repaint();
        }
        let has_changed = phase != Phase::Predict || visit.attempt.setup != visit.attempt.start;
        (has_changed && ui.button(tr!("lesson-again")).clicked()).then_some(Asked::Again).or(asked)
    }
}

/// What was read before steps back, so that the eye finds the new part.
fn part_color(ui: &Ui, part: Phase, visit: &Visit) -> Color32 {
    if part == visit.attempt.phase { Colors::of(ui).text } else { Colors::of(ui).dim }
}

pub fn prose(ui: &mut Ui, text: &str, color: Color32) {
    let colors = Colors::of(ui);
    accented_prose(ui, text, color, if color == colors.text { colors.info } else { color });
}

/// Words between asterisks are bold. The Chinese font has one weight, so there they take the `accent`.
pub fn accented_prose(ui: &mut Ui, text: &str, color: Color32, accent: Color32) {
    let accent = if Language::current() == Language::Chinese { accent } else { color };
    let mut job = LayoutJob::default();
    for (place, part) in text.split('*').enumerate() {
        let (font, color) = if place % 2 == 1 { (theme::bold(14.0), accent) } else { (theme::plain(14.0), color) };
        job.append(part, 0.0, TextFormat { line_height: Some(20.0), ..TextFormat::simple(font, color) });
    }
    job.wrap.max_width = ui.available_width();
    ui.add(Label::new(wrapped(ui.painter(), job)));
}
