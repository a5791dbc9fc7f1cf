//! The list of what is wrong in the scene.

use std::collections::HashMap;

use egui::{Color32, Ui};

use super::pieces::{Entry, Pages, all_clear, labelled_text, scope};
use crate::{
    diagnose::{self, Check, CheckScope, FindingCode, NodeFinding, Reported, RigCheck},
    document::{Action, Cue},
    math::Convention,
    scene::{Scene, Stamp},
    text::{Language, number},
    tr,
    ui::{
        FileRequest, Output, Shown,
        hierarchy::NodeMarks,
        theme::Colors,
        widgets::{heading, note},
    },
};

/// A few milliseconds' worth.
const NODES_A_FRAME: usize = 6_000;
/// How many findings of a kind are listed at first.
const FIRST_OF_A_KIND: usize = 5;

#[derive(Default)]
pub struct Findings {
    /// Warnings first.
    pub list: Vec<NodeFinding>,
    pub nodes: NodeMarks,
    scope: CheckScope,
    made_for: Option<(Stamp, Option<Stamp>, Convention, bool, Language)>,
    /// While this goes on, the list is the one from before the edit.
    check: Option<Check>,
    rigs: RigCheck,
    /// Of the scene that the list's indices belong to.
    shape_stamp: Stamp,
    /// How far the list of each kind is unfolded.
    pages: HashMap<String, Pages>,
    /// Set by a click, for the view to go to the node.
    pub wants_view: Option<usize>,
}

pub fn color_of(code: FindingCode, colors: &Colors) -> Color32 {
    if code.is_warning() { colors.amber } else { colors.info }
}

impl Findings {
    pub fn refresh(&mut self, ui: &Ui, shown: Shown) {
        let scene = shown.document.scene();
        let reported = shown.document.reported();
        let key = Some((
            scene.stamp(),
            reported.map(Reported::stamp),
            shown.convention,
            ui.visuals().dark_mode,
            Language::current(),
        ));
        if std::mem::replace(&mut self.shape_stamp, scene.shape_stamp()) != scene.shape_stamp() {
            self.list.clear();
            self.nodes = NodeMarks::default();
            self.scope = CheckScope::of(scene).with(reported);
        }
        // The first check is part of opening the scene, and a screenshot must not come before its end.
        let budget = if self.made_for.is_none() { usize::MAX } else { NODES_A_FRAME };
        if std::mem::replace(&mut self.made_for, key) != key {
            self.check = Some(Check::default());
            // The frame of an edit has enough to do in a large scene, and another edit may follow.
            if scene.len() > budget {
                return ui.ctx().request_repaint();
            }
        }
        let Some(check) = &mut self.check else { return };
        let Some(list) = check.go_on(scene, shown.convention, budget) else { return ui.ctx().request_repaint() };
        self.list = list;
        self.check = None;
        self.list.extend(self.rigs.findings(scene));
        if let Some(reported) = reported {
            reported.add_findings(&mut self.list, scene, shown.convention);
        }
        self.list.sort_by_key(|finding| (!finding.code.is_warning(), finding.node));
        self.nodes = self.list.iter().map(|finding| (finding.node, color_of(finding.code, Colors::of(ui)))).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        // An all-clear would be about nothing.
        if shown.document.game().is_some_and(|game| !game.has_frame()) {
            note(ui, tr!("game-hint-waiting"));
            return;
        }
        if self.list.is_empty() && self.check.is_some() {
            note(ui, tr!("findings-checking"));
            return;
        } else if self.list.is_empty() {
            let reach = tr!("findings-looked-for", examined = self.scope.examined());
            all_clear(ui, &tr!("check-clean"), &reach, self.scope.left_out());
            ui.add_space(4.0);
            self.buttons(ui, shown, output);
            note(ui, tr!("findings-next"));
            return;
        }
        heading(ui, &if self.check.is_some() { tr!("findings-checking") } else { diagnose::summary(&self.list) });
        self.buttons(ui, shown, output);
        for kind in diagnose::by_kind(&self.list) {
            let name = &kind[0].title();
            let pages = self.pages.entry(name.clone()).or_insert_with(|| Pages::starting_with(FIRST_OF_A_KIND));
            for (place, finding) in kind.iter().enumerate() {
                let is_open = Some(finding.node) == shown.document.selected();
                if place < pages.limit() || is_open {
                    let card = Card { finding, is_open, is_current: self.check.is_none() };
                    if ui.push_id((name, place), |ui| card.show(ui, shown, output)).inner {
                        self.wants_view = Some(finding.node);
                    }
                }
            }
            if kind.len() > pages.limit() {
                ui.push_id(name, |ui| pages.more_button(ui, kind.len()));
            }
        }
        ui.add_space(4.0);
        scope(ui, &self.scope.examined(), self.scope.left_out());
    }

    /// The two steps from a broken model to a fixed file.
    fn buttons(&self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        let count = self.list.iter().filter(|finding| finding.is_safe_to_repair()).count();
        let offers_repairs = count > 1 && self.check.is_none();
        let offers_saving = shown.document.has_unsaved_work() && shown.document.is_one_model();
        if !offers_repairs && !offers_saving {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let label = tr!("repair-all", count = count, number = number::count(count));
            if offers_repairs && ui.button(label).on_hover_text(tr!("repair-all-tip")).clicked() {
                let safe = self.list.iter().filter(|finding| finding.is_safe_to_repair());
                output.actions.push(Action::repairing(shown.document.scene(), safe));
            }
            if offers_saving && ui.button(tr!("save-model")).on_hover_text(tr!("save-model-tip")).clicked() {
                output.file_request = Some(FileRequest::SaveModel { applies_transforms: false });
            }
        });
    }
}

struct Card<'a> {
    finding: &'a NodeFinding,
    is_open: bool,
    /// A repair from before an edit would undo the edit.
    is_current: bool,
}

impl Card<'_> {
    /// Tells whether it was clicked.
    fn show(&self, ui: &mut Ui, shown: Shown, output: &mut Output) -> bool {
        let finding = self.finding;
        let scene = shown.document.scene();
        let node = scene.node(finding.node);
        let color = color_of(finding.code, Colors::of(ui));
        let entry = Entry { title: &finding.title(), node: &node.label(), color, is_open: self.is_open };
        let is_clicked = entry.show(ui, |ui| {
            labelled_text(ui, &tr!("label-seen"), &finding.symptom());
            labelled_text(ui, &tr!("label-why"), &finding.why);
            labelled_text(ui, &tr!("label-fix"), &finding.fix());
            if let Some(repair) = &finding.repair
                && self.is_current
                && ui.button(&repair.label).on_hover_text(tr!("repair-tip")).clicked()
            {
                output.actions.push(Action::repairing(scene, [finding]));
            }
            if finding.code == FindingCode::UnitScale
                && shown.document.is_one_model()
                && ui.button(tr!("save-model-applied")).on_hover_text(tr!("save-model-applied-tip")).clicked()
            {
                output.file_request = Some(FileRequest::SaveModel { applies_transforms: true });
            }
        });
        if is_clicked {
            output.actions.push(Action::Select(Some(node.id)));
            go_to_moment(scene, finding, &mut output.actions);
        }
        is_clicked
    }
}

/// Stops the clip at the time of a fault.
fn go_to_moment(scene: &Scene, finding: &NodeFinding, actions: &mut Vec<Action>) {
    if let Some(moment) = finding.moment
        && let Some(link) = &scene.node(finding.node).link
    {
        let choose = Cue::Choose(link.file.clone(), Some(moment.clip));
        let seek = Cue::Seek(link.file.clone(), moment.seconds);
        actions.extend([choose, Cue::Play(false), seek].map(Action::Animate));
    }
}
