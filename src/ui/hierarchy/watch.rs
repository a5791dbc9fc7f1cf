//! One node's local position beside its world position.

use egui::{Align, Button, Layout, Popup, Ui};
use serde::{Deserialize, Serialize};

use crate::{
    diagnose::Reporter,
    kept::{id_of, key_of},
    scene::{Node, NodeId, Scene},
    tr,
    ui::{
        Shown,
        widgets::{named_heading, vector_fields},
    },
};

/// A larger scene is somebody's work, and no demonstration.
const MOST_IN_DEMONSTRATION: usize = 12;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Following {
    Selection,
    /// The last node under the selection, which an edit moves in the world but not in its parent.
    Tip,
}

#[derive(Default)]
pub struct Watch {
    /// Until the user chooses, that depends on the scene.
    following: Option<Following>,
    /// It is followed whatever is selected.
    pinned: Option<NodeId>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptWatch {
    following: Option<Following>,
    pinned: Option<String>,
}

impl KeptWatch {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

impl Watch {
    pub fn keep(&self, scene: &Scene) -> KeptWatch {
        KeptWatch { following: self.following, pinned: key_of(scene, self.pinned) }
    }

    pub fn restored(scene: &Scene, kept: KeptWatch) -> Self {
        Self { following: kept.following, pinned: id_of(scene, kept.pinned.as_deref()) }
    }

    /// A few built-in shapes are there to show how a parent carries its children. Elsewhere one asks about the selection.
    fn following(&self, scene: &Scene) -> Following {
        let is_small = scene.len() <= MOST_IN_DEMONSTRATION && scene.models().is_empty();
        let is_demonstration = is_small && scene.nodes().iter().any(Node::has_built_in_solid);
        self.following.unwrap_or(if is_demonstration { Following::Tip } else { Following::Selection })
    }

    fn pinned(&self, scene: &Scene) -> Option<usize> {
        scene.index_of(self.pinned?)
    }

    /// The node whose position is shown.
    pub fn watched(&self, scene: &Scene, selected: usize) -> usize {
        self.pinned(scene).unwrap_or(match self.following(scene) {
            Following::Selection => selected,
            Following::Tip => scene.branch(selected).end - 1,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, selected: usize) {
        let scene = shown.document.posed();
        let index = self.watched(scene, selected);
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.menu(ui, scene, selected);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    named_heading(ui, &scene.node(index).label(), |name| tr!("watch-heading", node = name));
                });
            });
        });
        positions(ui, shown, index);
    }

    fn menu(&mut self, ui: &mut Ui, scene: &Scene, selected: usize) {
        let pinned = self.pinned(scene);
        let title = if pinned.is_some() { tr!("watch-pinned") } else { tr!("watch-follow") };
        let title = egui::RichText::new(format!("{title} ▾")).weak();
        let button = ui.add(Button::new(title).frame_when_inactive(false));
        Popup::menu(&button).show(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for (following, title) in
                [(Following::Selection, tr!("watch-selection")), (Following::Tip, tr!("watch-tip"))]
            {
                if ui.selectable_label(pinned.is_none() && self.following(scene) == following, title).clicked() {
                    *self = Self { following: Some(following), pinned: None };
                }
            }
            let node = scene.node(selected);
            if ui.selectable_label(pinned == Some(selected), tr!("watch-pin", node = node.label())).clicked() {
                self.pinned = Some(node.id);
            }
        });
    }
}

fn positions(ui: &mut Ui, shown: Shown, index: usize) {
    let scene = shown.document.posed();
    let export = shown.convention.export();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 20.0;
    let other_side = shown.comparison.reporter().map_or_else(|| tr!("watch-bevy"), Reporter::title);
    for (label, position) in [
        (tr!("watch-local"), scene.node(index).local.position()),
        (tr!("watch-world"), shown.comparison.by_hand[index].translation),
        (other_side, shown.comparison.bevy[index].translation),
    ] {
        ui.horizontal(|ui| {
            let width = ui.label(&label).rect.width();
            ui.add_space((92.0 - width).max(0.0));
            ui.spacing_mut().item_spacing.x = 5.0;
            vector_fields(ui, &label, export.position(position), false);
        });
    }
}
