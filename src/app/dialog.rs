//! The questions that guard against losing work.

use egui::{Align, Frame, Id, Layout, Modal, Ui};

use crate::tr;

/// Gives the answer that was chosen. Enter chooses the first, and Escape the last.
pub fn ask(ui: &Ui, question: &str, answers: &[String]) -> Option<usize> {
    ask_with(ui, |ui| _ = ui.label(question), answers)
}

pub fn ask_with(ui: &Ui, question: impl FnOnce(&mut Ui), answers: &[String]) -> Option<usize> {
    let modal = Modal::new(Id::new("question")).frame(Frame::window(ui.style())).show(ui.ctx(), |ui| {
        ui.set_width(380.0);
        question(ui);
        ui.add_space(12.0);
        let buttons = |ui: &mut Ui| {
            let clicked = |(index, answer): (usize, &String)| {
                ui.add(egui::Button::new(answer).selected(index == 0)).clicked().then_some(index)
            };
            answers.iter().enumerate().map(clicked).fold(None, Option::or)
        };
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
    });
    let entered = ui.input(|input| input.key_pressed(egui::Key::Enter)).then_some(0);
    modal.inner.or(entered).or(modal.should_close().then_some(answers.len() - 1))
}

/// The answers are save, discard and cancel.
pub fn ask_to_save(ui: &Ui, question: &str) -> Option<usize> {
    ask(ui, question, &[tr!("save"), tr!("discard"), tr!("cancel")])
}

/// The answers are save as, replace and cancel.
pub fn ask_to_replace(ui: &Ui, question: &str) -> Option<usize> {
    ask(ui, question, &[tr!("save-as"), tr!("replace"), tr!("cancel")])
}
