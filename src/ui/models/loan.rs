//! How well another file's clip suits the rig that is playing it.

use egui::{Align, CollapsingHeader, Label, Layout, RichText, ScrollArea, TextStyle, Ui};

use crate::{
    document::{Action, Cue, Loan},
    text::number,
    tr,
    ui::{
        theme::Colors,
        widgets::{named_heading, note, paragraph},
    },
};

pub fn show(ui: &mut Ui, loan: &Loan, actions: &mut Vec<Action>) {
    let colors = Colors::of(ui);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.small_button(tr!("loan-end")).on_hover_text(tr!("loan-end-tip")).clicked() {
                actions.push(Action::Animate(Cue::EndLoan(loan.rig.clone())));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                named_heading(ui, &loan.lender.title(), |file| tr!("loan-heading", file = file));
            });
        });
    });
    if loan.only_in_lender.is_empty() && loan.only_in_rig.is_empty() {
        paragraph(ui, &tr!("loan-all-match", count = loan.matched), colors.good);
    }
    names(ui, "lender", tr!("loan-only-in-lender", count = loan.only_in_lender.len()), &loan.only_in_lender);
    names(ui, "rig", tr!("loan-only-in-rig", count = loan.only_in_rig.len()), &loan.only_in_rig);
    if let Some(ratio) = loan.size_ratio {
        note(ui, tr!("loan-size", ratio = number::significant(ratio, 3)));
        let mut fits = loan.fits_positions;
        if ui.checkbox(&mut fits, tr!("loan-fit")).on_hover_text(tr!("loan-fit-tip")).changed() {
            actions.push(Action::Animate(Cue::FitPositions(loan.rig.clone(), fits)));
        }
    }
}

/// Every name can be read, in a list that scrolls once it is long.
fn names(ui: &mut Ui, id: &str, title: String, names: &[String]) {
    const MOST_ROWS: f32 = 4.5;
    if names.is_empty() {
        return;
    }
    let colors = Colors::of(ui);
    let row = ui.text_style_height(&TextStyle::Body);
    let height = MOST_ROWS * (row + ui.spacing().item_spacing.y);
    let header = CollapsingHeader::new(RichText::new(title).color(colors.amber)).id_salt(id).default_open(true);
    header.show(ui, |ui| {
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.auto_shrink([false, true]).show_rows(ui, row, names.len(), |ui, rows| {
            for name in &names[rows] {
                ui.add(Label::new(RichText::new(name).color(colors.dim)).truncate());
            }
        });
    });
}
