//! The meshes of model files in the view, and the skeletons inside them.

use std::ops::Range;

use egui::{Color32, Stroke};

use super::{Canvas, Look, NodeDrawing, shape_of};
use crate::{
    diagnose::Agreement,
    math::{Affine, Vec3},
    scene::asset::{Bounds, Placed},
};

/// How much of a box's edge each corner's mark covers.
const BRACKET: f64 = 0.2;

impl NodeDrawing<'_> {
    /// Like [`Self::draw`], but with every model as glass, so that its bones and origins show.
    pub fn draw_bones_through(&self, canvas: &mut Canvas, nodes: Range<usize>) {
        for index in nodes.filter(|&index| !self.hidden.contains(index)) {
            let node = self.scene.node(index);
            self.draw_mesh(canvas, index, Look::SeeThrough);
            self.draw_device(canvas, index);
            if let Some(model) = node.model {
                let color = if self.selected == Some(index) { canvas.colors.amber } else { canvas.colors.faint };
                canvas.ghost(shape_of(model), &self.comparison.bevy[index], color);
            }
            match node.rect {
                Some(_) => self.draw_rectangle(canvas, index),
                None => self.draw_joint(canvas, index),
            }
        }
    }

    /// Bevy's matrices place the mesh. Ours place its amber marks, and an amber ghost where the two part.
    pub(super) fn draw_mesh(&self, canvas: &mut Canvas, index: usize, look: Look) {
        let Some(placed) = Placed::of(self.scene, &self.comparison.bevy, index) else { return };
        let amber = canvas.colors.amber;
        let has_parted = self.has_mesh_parted(index);
        canvas.mesh(&placed, look);
        if placed.mesh.primitives.is_empty()
            && let Some(bounds) = placed.mesh.bounds
        {
            canvas.box_edges(&bounds, &placed.matrix, 0.5, Stroke::new(1.0, canvas.colors.faint));
        }
        let is_selected = self.selected == Some(index);
        if !has_parted && !is_selected {
            return;
        }
        let Some(ours) = Placed::of(self.scene, &self.comparison.by_hand, index) else { return };
        if has_parted {
            canvas.mesh(&ours, Look::Ghost(amber));
        }
        // A mesh that could not be read has only its box to show where ours is.
        let has_triangles = !ours.mesh.primitives.is_empty();
        if has_triangles && !is_selected {
            return;
        }
        let (bounds, matrix) = if has_triangles && ours.deformation.is_some() {
            let vertices = ours.mesh.primitives.iter().flat_map(|primitive| ours.vertices(primitive));
            (Bounds::around(vertices), Affine::IDENTITY)
        } else {
            (ours.mesh.bounds, ours.matrix)
        };
        if let Some(bounds) = bounds {
            canvas.box_edges(&bounds, &matrix, BRACKET, Stroke::new(1.3, amber));
        }
    }

    fn has_mesh_parted(&self, index: usize) -> bool {
        let has_parted = |index: usize| self.comparison.agreements[index] != Agreement::Agrees;
        match self.scene.node(index).link.as_deref().filter(|link| !link.joints().is_empty()) {
            Some(link) => link.joints().iter().filter_map(|joint| self.scene.joint(link, joint.part)).any(has_parted),
            None => has_parted(index),
        }
    }

    /// Whether the node is from a model that has a picture, which solid bones would only clutter.
    pub(super) fn is_dressed(&self, index: usize) -> bool {
        self.scene.node(index).link.as_ref().is_some_and(|link| link.file.has_picture())
    }

    pub(super) fn is_skin_joint(&self, index: usize) -> bool {
        self.scene.node(index).link.as_ref().and_then(|link| link.found_part()).is_some_and(|part| part.is_joint)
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

    /// How far along a ray it first meets the node's mesh.
    pub(super) fn hit_mesh(&self, index: usize, origin: Vec3, ray: Vec3) -> Option<f64> {
        Placed::of(self.scene, &self.comparison.bevy, index)?.hit(origin, ray)
    }
}

impl Canvas<'_> {
    /// Each edge is drawn from both its ends, for `share` of its length.
    fn box_edges(&mut self, bounds: &Bounds, world: &Affine, share: f64, stroke: Stroke) {
        let corners = bounds.corners().map(|corner| world.point(corner));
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
