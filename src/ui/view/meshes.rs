//! The meshes of model files in the view, and the skeletons inside them.

use egui::{Color32, Stroke};

use super::{Canvas, Look, NodeDrawing};
use crate::{
    diagnose::Agreement,
    math::Affine,
    scene::asset::{Bounds, Placed},
};

/// How much of a box's edge each corner's mark covers.
const BRACKET: f64 = 0.2;
/// The marks around a bent mesh go by about this many of each primitive's vertices, since they are placed in each frame.
const MOST_SAMPLED: usize = 4000;

impl NodeDrawing<'_> {
    /// Our matrices place amber corners around the selected mesh. A mesh that could not be read has only its box.
    pub(super) fn draw_mesh_box(&self, canvas: &mut Canvas, index: usize) {
        let Some(mesh) = self.scene.node(index).link.as_ref().and_then(|link| link.mesh()) else { return };
        let is_unread = mesh.primitives.is_empty();
        if is_unread && let Some(placed) = Placed::of(self.scene, &self.comparison.bevy, index) {
            canvas.box_around(&placed, 0.5, Stroke::new(1.0, canvas.colors.faint));
        }
        let has_parted = self.comparison.agreements[index] != Agreement::Agrees;
        if (self.selected == Some(index) || (is_unread && has_parted))
            && let Some(ours) = Placed::of(self.scene, &self.comparison.by_hand, index)
        {
            canvas.box_around(&ours, BRACKET, Stroke::new(1.3, canvas.colors.amber));
        }
    }

    /// Whether the node is from a model that has a picture, which solid bones would only clutter.
    pub(super) fn is_dressed(&self, index: usize) -> bool {
        self.scene.node(index).link.as_ref().is_some_and(|link| link.file.has_picture())
    }

    pub(super) fn is_skin_joint(&self, index: usize) -> bool {
        self.scene.node(index).is_joint()
    }

    /// A skin's joints are a fine line drawing that shows through it. Other nodes without a mesh are small axes.
    pub(super) fn draw_inner_node(&self, canvas: &mut Canvas, index: usize) {
        if !self.is_skin_joint(index) {
            let has_mesh = self.scene.node(index).link.as_ref().and_then(|link| link.mesh()).is_some();
            if !has_mesh {
                self.draw_origin(canvas, index);
            }
            return;
        }
        let ours = &self.comparison.by_hand;
        let amber = canvas.colors.amber;
        let was_in_front = std::mem::replace(&mut canvas.is_in_front, true);
        if let Some(parent) = self.scene.parent(index).filter(|&parent| self.is_skin_joint(parent)) {
            let from = ours[parent].translation;
            let to = ours[index].translation;
            let width = if self.selected == Some(parent) { 2.2 } else { 1.0 };
            // An edge keeps the line clear on a skin of its own colour.
            if self.is_detailed() {
                canvas.line(from, to, Stroke::new(width + 1.6, canvas.colors.ground.gamma_multiply(0.55)));
            }
            canvas.line(
                from,
                to,
                Stroke::new(width, if self.is_detailed() { amber } else { amber.gamma_multiply(0.5) }),
            );
        }
        canvas.is_in_front = was_in_front;
        if self.is_detailed() {
            canvas.dot(ours[index].translation, 2.0, amber);
        }
    }
}

/// A box around a mesh, in the space that [`Placed::matrix`] takes to the world.
fn own_box(placed: &Placed) -> Option<Bounds> {
    let mut bounds = placed.mesh.bounds?;
    if placed.deformation.is_some() {
        let samples = placed.mesh.primitives.iter().flat_map(|primitive| {
            let count = primitive.positions.len();
            (0..count).step_by(count / MOST_SAMPLED + 1).map(|vertex| placed.bent(primitive, vertex))
        });
        bounds = Bounds::around(samples).unwrap_or(bounds);
    }
    placed.instances.iter().map(|instance| bounds.moved(instance)).reduce(Bounds::joined)
}

impl Canvas<'_> {
    /// Each edge is drawn from both its ends, for `share` of its length.
    fn box_around(&mut self, placed: &Placed, share: f64, stroke: Stroke) {
        let Some(bounds) = own_box(placed) else { return };
        let corners = bounds.corners().map(|corner| placed.matrix.point(corner));
        for (index, &corner) in corners.iter().enumerate() {
            for neighbour in [1, 2, 4].map(|bit| corners[index ^ bit]) {
                self.line(corner, corner.lerp(neighbour, share), stroke);
            }
        }
    }

    /// A node's mesh as tinted glass, somewhere else. A skinned mesh does not go where its node does.
    pub fn mesh_ghost(&mut self, nodes: &NodeDrawing, index: usize, world: &Affine, color: Color32) {
        let placed = Placed::of(nodes.scene, &nodes.comparison.by_hand, index);
        if !nodes.scene.node(index).is_skinned()
            && let Some(placed) = placed
        {
            self.mesh(&Placed { matrix: *world, ..placed }, Look::Ghost(color));
        }
    }
}
