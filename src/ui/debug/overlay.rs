//! Nodes drawn where they are not: in another file, at a wanted pose, or at a wrong one.

use egui::{Color32, Stroke};

use crate::{
    math::{Affine, Convention},
    scene::{Branches, Scene, asset::Placed},
    ui::{
        Shown,
        view::{Canvas, Look, NodeDrawing, shape_of},
    },
};

const MOST_DRAWN: usize = 1500;
/// Past this many nodes, models are left out and only bones are drawn.
const MOST_MODELS: usize = 64;

pub struct Outline<'a> {
    pub scene: &'a Scene,
    pub color: Color32,
}

impl Outline<'_> {
    /// A node and what hangs from it, with the node at `pose`.
    pub fn branch(&self, canvas: &mut Canvas, shown: Shown, index: usize, pose: Affine) {
        let Shown { comparison, convention, .. } = shown;
        let nodes = NodeDrawing { scene: self.scene, comparison, selected: None, convention, hidden: Branches::NONE };
        let mut poses: Vec<Affine> = Vec::new();
        for (place, node) in self.scene.branch(index).take(MOST_DRAWN).enumerate() {
            let parent = if node == index { None } else { self.scene.parent(node).map(|parent| poses[parent - index]) };
            poses.push(parent.map_or(pose, |parent| parent * self.scene.node(node).local.to_matrix()));
            self.node(canvas, node, &poses[place], parent.as_ref(), place < MOST_MODELS);
            if place < MOST_MODELS {
                canvas.mesh_ghost(&nodes, node, &poses[place], self.color);
            }
        }
    }

    /// The whole scene, or as much of it as can be drawn around one node.
    pub fn around(&self, canvas: &mut Canvas, index: usize, world: &[Affine]) {
        for node in (index.saturating_sub(MOST_DRAWN / 2)..self.scene.len()).take(MOST_DRAWN) {
            let parent = self.scene.parent(node).map(|parent| &world[parent]);
            let with_model = node.abs_diff(index) < MOST_MODELS;
            self.node(canvas, node, &world[node], parent, with_model);
            if with_model && let Some(placed) = Placed::of(self.scene, world, node) {
                canvas.mesh(&placed, Look::Ghost(self.color));
            }
        }
    }

    fn node(&self, canvas: &mut Canvas, index: usize, pose: &Affine, parent: Option<&Affine>, with_model: bool) {
        match self.scene.node(index).model {
            Some(model) if with_model => canvas.ghost(shape_of(model), pose, self.color),
            _ => {
                canvas.is_in_front = true;
                if let Some(parent) = parent {
                    canvas.line(parent.translation, pose.translation, Stroke::new(1.5, self.color));
                }
                canvas.is_in_front = false;
                canvas.dot(pose.translation, 2.5, self.color);
            }
        }
    }

    /// A pose's axes and its name.
    pub fn mark(&self, canvas: &mut Canvas, pose: &Affine, convention: Convention, name: &str) {
        canvas.axes(pose, convention, 0.5, 0.8, None);
        canvas.label(pose.translation, name, self.color);
    }
}
