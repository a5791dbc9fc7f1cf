//! Copying a transform as code.

use egui::{Align, Frame, Label, Layout, RichText, ScrollArea, Ui};

use super::{
    Output,
    theme::{self, Colors},
    widgets::{dropdown, heading, segmented},
};
use crate::{
    document::Notice,
    formats::code::{self, Importer, Target},
    math::Convention,
    scene::Local,
    tr,
};

#[derive(Default)]
pub struct CopyBox {
    /// Until the user chooses, the target follows the convention.
    pub chosen: Option<Target>,
    asks_for_importer: bool,
    /// The one that was last chosen, which may be another target's.
    importer: Option<Importer>,
    /// What Bevy gets in place of a bare transform, for a model that hangs from a bone.
    pub attaching_code: Option<String>,
}

impl CopyBox {
    /// For nodes that reach an engine through one of its importers.
    pub fn for_imported_nodes() -> Self {
        Self { asks_for_importer: true, ..Self::default() }
    }

    pub fn target(&self, convention: Convention) -> Target {
        self.chosen.unwrap_or(Target::usual_in(convention))
    }

    fn importer(&self, target: Target) -> Option<Importer> {
        if !self.asks_for_importer {
            return None;
        }
        let offered = Importer::all_of(target);
        self.importer.filter(|chosen| offered.contains(chosen)).or(offered.first().copied())
    }

    pub fn show(&mut self, ui: &mut Ui, local: &Local, convention: Convention, height: f32, output: &mut Output) {
        let target = self.target(convention);
        let local = self.importer(target).map_or(*local, |importer| importer.applied_to(local));
        let code = match &self.attaching_code {
            Some(code) if target == Target::Bevy => code.clone(),
            _ => code::write(target, &local, convention),
        };
        ui.horizontal(|ui| {
            heading(ui, &tr!("copy-heading"));
            dropdown(ui, target.title(), |ui| {
                for other in Target::ALL {
                    if ui.selectable_label(other == target, other.title()).clicked() {
                        self.chosen = Some(other);
                    }
                }
            });
            if ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button(tr!("copy")).clicked()).inner {
                ui.ctx().copy_text(code.clone());
                output.notice = Some(Notice::Note(tr!("copied-code", target = target.title())));
            }
        });
        if let Some(mut importer) = self.importer(target) {
            ui.horizontal(|ui| {
                ui.weak(tr!("importer"));
                segmented(ui, &mut importer, Importer::all_of(target).iter().map(|&one| (one, one.title())));
            });
            ui.add(Label::new(RichText::new(importer.note()).small().weak()).wrap());
            self.importer = Some(importer);
        }
        Frame::new().fill(Colors::of(ui).ground).corner_radius(theme::RADIUS).inner_margin(6).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("code").auto_shrink(false).min_scrolled_height(0.0);
            area.max_height(height - 12.0).show(ui, |ui| {
                ui.add(Label::new(RichText::new(code).font(theme::mono(theme::CODE))).wrap());
            });
        });
    }
}
