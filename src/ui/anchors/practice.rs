//! An example that stands in for a scene with no rectangles, for as long as the tab is open.
//!
//! The two documents trade places, so undo and saving work on either. Neither is dropped with unsaved work in it.

use std::mem;

use egui::{Align, Label, Layout, Margin, Panel, RichText, Ui};

use super::Anchors;
use crate::{
    document::{Action, Document, Example, Origin},
    tr,
    ui::{
        Lab, Tab,
        theme::{self, Colors},
        widgets::panels::Hideable,
    },
};

#[derive(Default)]
pub struct Practice {
    /// Whichever of the user's scene and the example is not open.
    pub aside: Option<Document>,
    pub is_open: bool,
    wants_own_canvas: bool,
}

impl Practice {
    pub fn show(&mut self, ui: &mut Ui) {
        let Some(own) = self.aside.as_ref().filter(|own| self.is_open && !is_disposable(own)) else { return };
        let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 0));
        Panel::top("practice").exact_size(36.0).resizable(false).frame(frame).show_or_hide(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let title = own.origin().title();
                let button = ui.button(tr!("practice-add")).on_hover_text(tr!("practice-add-tip", file = &title));
                if button.clicked() {
                    self.wants_own_canvas = true;
                    ui.ctx().request_repaint();
                }
                let text = RichText::new(tr!("practice-banner", file = title)).color(Colors::of(ui).info);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).truncate()));
            });
        });
    }
}

fn is_disposable(document: &Document) -> bool {
    matches!(document.origin(), Origin::Example(_)) && !document.can_undo() && !document.can_redo()
}

impl Lab {
    /// Call it after the tab has changed.
    pub(in crate::ui) fn swap_practice_for_tab(&mut self) {
        let practice = &mut self.workspaces.anchors.practice;
        let has_edits = !is_disposable(&self.document);
        match (self.next_tab == Tab::Anchors, practice.is_open) {
            (true, false) if !self.document.scene().has_rectangles() => {
                practice.aside.get_or_insert_with(|| Example::ANCHORED_MENU.open());
                self.swap_practice();
            }
            // Work done on the example goes along to the other tabs, where it displaces nothing of the user's.
            (false, true) if has_edits && practice.aside.as_ref().is_some_and(is_disposable) => {
                *practice = Practice::default();
                self.workspaces.hierarchy = Default::default();
            }
            (false, true) => self.swap_practice(),
            _ => {}
        }
    }

    pub(in crate::ui) fn add_own_canvas_if_asked(&mut self) {
        if mem::take(&mut self.workspaces.anchors.practice.wants_own_canvas) {
            self.swap_practice();
            self.output.actions.push(Action::AddRect { parent: None });
        }
    }

    /// Before the documents go: opens the one that was set aside if it has unsaved work, in place of the open one.
    pub fn bring_back_unsaved_work(&mut self) -> bool {
        let practice = &mut self.workspaces.anchors.practice;
        let Some(unsaved) = practice.aside.take_if(|aside| aside.has_unsaved_work()) else { return false };
        self.open(unsaved, self.convention);
        true
    }

    fn swap_practice(&mut self) {
        let mut practice = mem::take(&mut self.workspaces.anchors.practice);
        practice.aside.iter_mut().for_each(|aside| mem::swap(aside, &mut self.document));
        practice.is_open = !practice.is_open;
        self.workspaces.anchors = Anchors { practice, ..Anchors::default() };
        self.notice = None;
    }
}
