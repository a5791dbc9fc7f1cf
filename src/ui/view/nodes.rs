//! A scene in the view: solids from Bevy's matrices, outlines from ours.

use std::ops::Range;

use egui::{Pos2, Stroke};

use super::{Canvas, Lens, Ray, Scenery, models::BONE, shape_of};
use crate::{
    diagnose::{Agreement, Comparison},
    math::{Affine, Axis, Convention, Mat3, Vec3},
    scene::{Branches, Scene, asset::Placed},
};

/// Past this many nodes, bones are plain lines and only the selected model has an outline.
const MOST_DETAILED: usize = 300;

#[derive(Clone, Copy)]
pub struct NodeDrawing<'a> {
    pub scene: &'a Scene,
    pub comparison: &'a Comparison,
    pub selected: Option<usize>,
    pub convention: Convention,
    /// These are neither drawn nor picked.
    pub hidden: &'a Branches,
}

impl NodeDrawing<'_> {
    pub(super) fn is_detailed(&self) -> bool {
        self.scene.len() <= MOST_DETAILED
    }

    /// One node, with its built-in model. Meshes from files are drawn with the whole scene.
    pub fn draw_node(&self, canvas: &mut Canvas, index: usize) {
        if let Some(model) = self.scene.node(index).model {
            canvas.solid(shape_of(model), &self.comparison.bevy[index]);
        }
        self.draw_marks(canvas, index);
    }

    /// All of a node but the surface of what it wears.
    pub(super) fn draw_marks(&self, canvas: &mut Canvas, index: usize) {
        self.draw_device(canvas, index);
        match self.scene.node(index).model {
            Some(_) => self.outline_model(canvas, index),
            None if self.scene.node(index).rect.is_some() => self.draw_rectangle(canvas, index),
            None if self.is_dressed(index) => self.draw_inner_node(canvas, index),
            None => self.draw_joint(canvas, index),
        }
    }

    fn outline_model(&self, canvas: &mut Canvas, index: usize) {
        let Some(shape) = self.scene.node(index).model.map(shape_of) else { return };
        let ours = &self.comparison.by_hand[index];
        let amber = canvas.colors.amber;
        if !self.is_detailed() && self.selected != Some(index) {
            return;
        }
        if self.comparison.agreements[index] != Agreement::Agrees {
            canvas.outline(shape, &self.comparison.bevy[index], Stroke::new(0.8, canvas.colors.faint));
            canvas.ghost(shape, ours, amber);
        } else if self.selected == Some(index) {
            canvas.outline(shape, ours, Stroke::new(1.3, amber));
        } else {
            canvas.outline(shape, ours, Stroke::new(0.8, amber.lerp_to_gamma(canvas.colors.ground, 0.35)));
        }
    }

    /// A node without a model is three small axes, with a bone from its parent if that has no model either.
    pub(super) fn draw_joint(&self, canvas: &mut Canvas, index: usize) {
        let bevy = &self.comparison.bevy;
        let ours = &self.comparison.by_hand;
        let has_parted = self.comparison.agreements[index] != Agreement::Agrees;
        let amber = canvas.colors.amber;
        if let Some(parent) = self.scene.parent(index).filter(|&parent| self.scene.node(parent).model.is_none()) {
            let ends = |side: &[Affine]| (side[parent].translation, side[index].translation);
            if self.is_detailed() {
                let lens = canvas.lens;
                bone(&lens, ends(bevy)).inspect(|matrix| canvas.solid(&BONE, matrix));
                let color =
                    if has_parted || self.selected == Some(parent) { amber } else { amber.gamma_multiply(0.55) };
                bone(&lens, ends(ours)).inspect(|matrix| canvas.outline(&BONE, matrix, Stroke::new(0.9, color)));
            } else {
                canvas.line(ends(bevy).0, ends(bevy).1, Stroke::new(1.4, canvas.colors.dim));
                canvas.line(ends(ours).0, ends(ours).1, Stroke::new(0.6, amber));
            }
        }
        self.draw_origin(canvas, index);
    }

    pub(super) fn draw_origin(&self, canvas: &mut Canvas, index: usize) {
        let bevy = &self.comparison.bevy;
        let ours = &self.comparison.by_hand;
        let amber = canvas.colors.amber;
        let points = if self.is_detailed() { 16.0 } else { 5.0 };
        let small_axes = |canvas: &mut Canvas, world: &Affine, color: Option<egui::Color32>| {
            let scale =
                points * canvas.lens.units_per_point(world.translation) / world.linear.column_lengths().largest();
            for axis in Axis::ALL {
                let tip = world.point(self.convention.import().direction(axis.unit()) * scale);
                canvas.line(world.translation, tip, Stroke::new(1.3, color.unwrap_or(canvas.colors.axis(axis))));
            }
        };
        small_axes(canvas, &bevy[index], None);
        if self.comparison.agreements[index] != Agreement::Agrees {
            small_axes(canvas, &ours[index], Some(amber));
        }
        if self.is_detailed() {
            canvas.dot(ours[index].translation, 2.5, amber);
        }
    }

    /// The node under the pointer, in a scene that is drawn node by node.
    pub fn pick(&self, lens: &Lens, pointer: Pos2) -> Option<usize> {
        self.pick_among(&Vec::from_iter(0..self.scene.len()), &Scenery::default(), lens, pointer)
    }

    /// The same, in a scene that is drawn whole. `scenery` is what the last frame drew.
    pub fn pick_in(&self, scenery: &Scenery, lens: &Lens, pointer: Pos2) -> Option<usize> {
        if !scenery.is_of(self.scene) {
            return None;
        }
        self.pick_among(&scenery.markers(self.selected), scenery, lens, pointer)
    }

    /// A small node whose origin is near the pointer, or else the first model that it points at.
    fn pick_among(&self, marked: &[usize], scenery: &Scenery, lens: &Lens, pointer: Pos2) -> Option<usize> {
        let bevy = &self.comparison.bevy;
        let nearest = |distance: &dyn Fn(usize) -> Option<f64>| {
            let measured = marked.iter().filter_map(|&index| Some((index, distance(index)?)));
            measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        let by_origin = |reach: f32, takes_meshes: bool| {
            nearest(&|index| {
                let has_mesh = self.scene.node(index).link.as_ref().is_some_and(|link| link.mesh().is_some());
                let distance = lens.project(bevy[index].translation)?.distance(pointer);
                (distance < reach && (takes_meshes || !has_mesh)).then_some(distance.into())
            })
        };
        let ray @ Ray { origin, direction } = lens.ray(pointer);
        let by_model = || {
            let shape = |index: usize| shape_of(self.scene.node(index).model?).hit(&bevy[index], origin, direction);
            let built_in = nearest(&shape).and_then(|index| Some((index, shape(index)?)));
            let met = built_in.into_iter().chain(scenery.hit(self, ray));
            met.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        // A skin's bones are drawn in front of it, so they are picked before it.
        let by_bone = |is_in_skin: bool| {
            nearest(&|index| {
                let is_drawn = |&parent: &usize| {
                    if self.is_dressed(index) {
                        is_in_skin && self.is_skin_joint(index) && self.is_skin_joint(parent)
                    } else {
                        !is_in_skin && self.scene.node(parent).model.is_none()
                    }
                };
                let parent = self.scene.parent(index).filter(is_drawn)?;
                BONE.hit(&bone(lens, (bevy[parent].translation, bevy[index].translation))?, origin, direction)
            })
            .and_then(|index| self.scene.parent(index))
        };
        let in_front = by_origin(7.0, false).or_else(|| by_bone(true));
        in_front.or_else(by_model).or_else(|| by_bone(false)).or_else(|| by_origin(18.0, true))
    }
}

/// The matrix that lays a bone between two points, never thicker on screen than a finger.
fn bone(lens: &Lens, (from, to): (Vec3, Vec3)) -> Option<Affine> {
    let z = to - from;
    let thickness = (z.length() * 0.09).min(7.0 * lens.units_per_point(from));
    let x = z.any_perpendicular();
    Some(Affine { linear: Mat3 { x: x * thickness, y: z.normalized()?.cross(x) * thickness, z }, translation: from })
}

/// Points that span some nodes and their models, for framing them.
pub fn extent_points(scene: &Scene, world: &[Affine], nodes: Range<usize>) -> Vec<Vec3> {
    let meshes = nodes.clone().filter_map(|index| Placed::of(scene, world, index));
    let mut points: Vec<Vec3> = meshes.flat_map(|placed| placed.outposts()).collect();
    // A model is often far from its own origin, and would be a speck if that had to be in sight too.
    let has_meshes = !points.is_empty();
    let in_sight = nodes.clone().filter(|&index| !has_meshes || scene.node(index).link.is_none());
    points.extend(in_sight.map(|index| world[index].translation));
    let rectangles = nodes.clone().filter(|&index| scene.node(index).rect.is_some());
    points.extend(rectangles.flat_map(|index| scene.area(Some(index)).world_corners(&world[index])));
    let shapes = nodes.filter_map(|index| Some((index, shape_of(scene.node(index).model?))));
    for (index, shape) in shapes.take(MOST_DETAILED) {
        points.extend(shape.faces.iter().map(|face| world[index].point(face.corners[0])));
    }
    points
}
