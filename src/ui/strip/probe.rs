//! A point, direction or normal, typed in either space and shown in both.

use egui::{Stroke, Ui};
use serde::{Deserialize, Serialize};

use crate::{
    engine,
    math::{Vec3, VectorKind},
    scene::{pipeline, serialize::VectorKindByName},
    tr,
    ui::{
        Shown,
        view::Canvas,
        widgets::{converted_fields, formula, heading, labelled_row, note, segmented, vector_row},
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Probe {
    #[serde(with = "VectorKindByName")]
    kind: VectorKind,
    /// What was last typed, in Bevy's axes, and whether it was typed in local space.
    typed: Vec3,
    is_local: bool,
}

impl Default for Probe {
    fn default() -> Self {
        Self { kind: VectorKind::Point, typed: Vec3::new(1.0, 1.0, 0.0), is_local: true }
    }
}

impl Probe {
    /// The typed vector in the other space, by hand.
    fn answer(&self, shown: Shown, index: usize) -> Option<Vec3> {
        let world_from_local = shown.comparison.by_hand[index];
        let matrix = match (self.is_local, shown.mistake) {
            (true, _) => world_from_local,
            (false, None) => pipeline::local_from_world(shown.document.posed(), Some(index)).ok()?,
            (false, Some(_)) => world_from_local.inverse()?,
        };
        matrix.apply(self.kind, self.typed).filter(|answer| answer.is_finite())
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, index: usize) {
        let node = shown.document.posed().node(index).label();
        let width = ((ui.available_width() - 48.0) / 3.0).min(330.0);
        let column = |ui: &mut Ui, content: &mut dyn FnMut(&mut Ui)| {
            ui.vertical(|ui| {
                ui.set_width(width);
                content(ui);
            });
            ui.add_space(18.0);
        };
        ui.horizontal_top(|ui| {
            column(ui, &mut |ui| self.choose_kind(ui, shown));
            column(ui, &mut |ui| self.space(ui, shown, index, true, &tr!("probe-local", node = &*node)));
            column(ui, &mut |ui| self.space(ui, shown, index, false, &tr!("probe-world")));
        });
    }

    fn choose_kind(&mut self, ui: &mut Ui, shown: Shown) {
        let kinds = [
            (VectorKind::Point, tr!("probe-point")),
            (VectorKind::Direction, tr!("probe-direction")),
            (VectorKind::Normal, tr!("probe-normal")),
        ];
        segmented(ui, &mut self.kind, kinds);
        let (matrix, vector, why) = match (self.kind, self.is_local) {
            (VectorKind::Point, is_local) => {
                (if is_local { "M" } else { "M⁻¹" }, "(x, y, z, 1)", tr!("probe-point-why"))
            }
            (VectorKind::Direction, is_local) => {
                (if is_local { "M" } else { "M⁻¹" }, "(x, y, z, 0)", tr!("probe-direction-why"))
            }
            (VectorKind::Normal, is_local) => {
                (if is_local { "(M⁻¹)ᵀ" } else { "Mᵀ" }, "(x, y, z)", tr!("probe-normal-why"))
            }
        };
        let result = if self.is_local { tr!("word-world") } else { tr!("word-local") };
        formula(ui, format!("{result} = {}", shown.convention.product([matrix, vector])));
        note(ui, why);
    }

    fn space(&mut self, ui: &mut Ui, shown: Shown, index: usize, is_local: bool, title: &str) {
        let export = shown.convention.export();
        let is_source = is_local == self.is_local;
        ui.add_space(5.0);
        heading(ui, title);
        ui.push_id(is_local, |ui| {
            let ours = if is_source { Some(self.typed) } else { self.answer(shown, index) };
            let Some(ours) = ours else {
                let is_zero = self.kind == VectorKind::Normal && self.typed == Vec3::ZERO;
                note(ui, if is_zero { tr!("probe-zero-normal") } else { tr!("probe-no-answer") });
                if ui.button(tr!("probe-type-here")).clicked() {
                    *self = Self { kind: self.kind, is_local, ..Self::default() };
                }
                return;
            };
            let label = if is_source { tr!("probe-typed") } else { tr!("by-hand") };
            if let Some(typed) =
                labelled_row(ui, label, |ui| converted_fields(ui, title, shown.convention, self.kind, ours))
            {
                self.typed = typed;
                self.is_local = is_local;
            }
            let bevy = engine::probe(&shown.comparison.bevy[index], self.kind, self.typed, self.is_local);
            match bevy {
                _ if is_source => _ = note(ui, tr!("probe-either-side")),
                Some(bevy) => _ = vector_row(ui, &shown.comparison.side_title(), export.vector(self.kind, bevy), false),
                None if shown.comparison.reporter().is_some() => _ = note(ui, tr!("reported-no-answer")),
                None => _ = note(ui, tr!("probe-no-bevy-answer")),
            }
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, shown: Shown, index: usize) {
        let in_world = if self.is_local { self.answer(shown, index) } else { Some(self.typed) };
        let (Some(vector), origin) = (in_world, shown.comparison.by_hand[index].translation) else { return };
        let color = canvas.colors.text;
        let unit = 1.3 * canvas.lens.arrow_length() * canvas.lens.units_per_point(origin);
        let tip = match self.kind {
            VectorKind::Point => {
                canvas.dashed_line(origin, vector, Stroke::new(1.2, color));
                canvas.dot(vector, 5.0, color);
                vector
            }
            VectorKind::Direction => origin + vector,
            VectorKind::Normal => {
                let Some(normal) = vector.normalized() else { return };
                let u = normal.any_perpendicular() * (unit * 0.6);
                let patch = [u, normal.cross(u), -u, -normal.cross(u), u].map(|corner| origin + corner);
                canvas.fill(&patch.map(|corner| (corner, color.gamma_multiply(0.1)))[..4]);
                canvas.path(patch, Stroke::new(1.0, color));
                origin + normal * unit
            }
        };
        if self.kind != VectorKind::Point {
            canvas.arrow(origin, tip, Stroke::new(2.5, color));
        }
        canvas.label(tip, &tr!("strip-probe"), color);
    }
}
