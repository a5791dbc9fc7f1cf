//! What gives the view a sense of size: the grid's unit, and a person.

use std::sync::LazyLock;

use egui::Color32;

use super::{Canvas, Shape, ShapeBuilder};
use crate::{
    math::{Axis, Vec3},
    scene::Scene,
    text::number,
    tr,
    ui::theme::rgb,
};

const BODY: Color32 = rgb(0x8d9bb3);
const SHOES: Color32 = rgb(0x46536a);

/// A figure 1.8 m tall that stands on the origin and faces +Z.
pub static PERSON: LazyLock<Shape> = LazyLock::new(|| {
    // Each row is a level ring: its x and its height, then half its width and half its depth.
    let rings = |side: f64, rows: &[[f64; 4]]| -> Vec<Vec<Vec3>> {
        let ring = |&[x, y, width, depth]: &[f64; 4]| {
            ShapeBuilder::ring(Vec3::new(x * side, y, 0.0), Axis::Y, 12, [depth, width])
        };
        rows.iter().map(ring).collect()
    };
    let trunk = [
        [0.0, 0.86, 0.15, 0.09],
        [0.0, 0.96, 0.175, 0.11],
        [0.0, 1.12, 0.145, 0.095],
        [0.0, 1.36, 0.18, 0.115],
        [0.0, 1.47, 0.19, 0.08],
        [0.0, 1.52, 0.055, 0.05],
        [0.0, 1.6, 0.048, 0.048],
    ];
    let head = [
        [0.0, 1.56, 0.035, 0.05],
        [0.0, 1.61, 0.068, 0.085],
        [0.0, 1.7, 0.083, 0.1],
        [0.0, 1.77, 0.063, 0.078],
        [0.0, 1.8, 0.025, 0.03],
    ];
    let leg =
        [[0.11, 0.06, 0.036, 0.04], [0.105, 0.35, 0.056, 0.062], [0.1, 0.5, 0.052, 0.056], [0.088, 0.92, 0.085, 0.09]];
    let arm = [
        [0.29, 0.72, 0.012, 0.025],
        [0.29, 0.81, 0.022, 0.044],
        [0.285, 0.88, 0.024, 0.028],
        [0.255, 1.14, 0.04, 0.042],
        [0.215, 1.42, 0.052, 0.055],
        [0.19, 1.475, 0.025, 0.035],
    ];
    let parts = &mut ShapeBuilder::default();
    parts.loft(&rings(1.0, &trunk), |_, _| BODY).loft(&rings(1.0, &head), |_, _| BODY);
    parts.cuboid([-0.012, 1.65, 0.08], [0.012, 1.69, 0.118], BODY);
    for side in [1.0, -1.0] {
        parts.loft(&rings(side, &leg), |_, _| BODY).loft(&rings(side, &arm), |_, _| BODY);
        parts.cuboid([0.11 * side - 0.045, 0.0, -0.06], [0.11 * side + 0.045, 0.07, 0.19], SHOES);
    }
    parts.finish()
});

impl Canvas<'_> {
    /// Has the legend say how wide the grid's squares are, if the scene has a model whose size matters.
    pub fn name_grid_unit(&mut self, scene: &Scene) {
        self.names_grid_unit = scene.models().iter().any(|model| model.has_picture());
    }

    pub(super) fn grid_unit(&self) -> Option<String> {
        let length = match self.grid_square {
            _ if !self.names_grid_unit => return None,
            metres @ 999.0.. => tr!("size-kilometres", length = number::significant(metres / 1e3, 1)),
            metres @ 0.9.. => tr!("size-metres", length = number::significant(metres, 1)),
            metres @ 0.009.. => tr!("size-centimetres", length = number::significant(metres * 1e2, 1)),
            metres => tr!("size-millimetres", length = number::significant(metres * 1e3, 1)),
        };
        Some(tr!("size-grid", length = length))
    }
}
