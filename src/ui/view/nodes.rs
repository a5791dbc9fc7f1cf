//! A scene in the view: solids from Bevy's matrices, outlines from ours.

use std::ops::Range;

use egui::{Pos2, Stroke};

use super::{Canvas, Lens, Look, Ray, models::BONE, shape_of};
use crate::{
    diagnose::{Agreement, Comparison},
    math::{Affine, Axis, Convention, Mat3, Vec3},
    scene::{Branches, Scene, asset::Placed},
};

/// A larger scene is drawn only this far around its selection. All of it is still computed and compared.
const MOST_DRAWN: usize = 3000;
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
    /// The indices of the nodes that are drawn.
    pub fn range(&self) -> Range<usize> {
        let end = (self.selected.unwrap_or(0) + MOST_DRAWN / 2).max(MOST_DRAWN).min(self.scene.len());
        end.saturating_sub(MOST_DRAWN)..end
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for index in self.range() {
            self.draw_node(canvas, index);
        }
    }

    /// Only the meshes and built-in shapes, without the marks of bones, origins, cameras and lights.
    pub fn draw_solids(&self, canvas: &mut Canvas, nodes: Range<usize>) {
        for index in self.hidden.gaps(nodes).into_iter().flatten() {
            self.draw_mesh(canvas, index, Look::Solid);
            if self.scene.node(index).has_built_in_solid() {
                self.draw_model(canvas, index);
            }
        }
    }

    pub(super) fn is_detailed(&self) -> bool {
        self.range().len() <= MOST_DETAILED
    }

    pub fn draw_node(&self, canvas: &mut Canvas, index: usize) {
        if self.hidden.contains(index) {
            return;
        }
        self.draw_mesh(canvas, index, Look::Solid);
        self.draw_device(canvas, index);
        match self.scene.node(index).model {
            Some(_) => self.draw_model(canvas, index),
            None if self.scene.node(index).rect.is_some() => self.draw_rectangle(canvas, index),
            None if self.is_dressed(index) => self.draw_inner_node(canvas, index),
            None => self.draw_joint(canvas, index),
        }
    }

    fn draw_model(&self, canvas: &mut Canvas, index: usize) {
        let Some(shape) = self.scene.node(index).model.map(shape_of) else { return };
        let ours = &self.comparison.by_hand[index];
        let amber = canvas.colors.amber;
        canvas.solid(shape, &self.comparison.bevy[index]);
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

    /// The node under the pointer: a small one whose origin is near it, or else the first model that it points at.
    pub fn pick(&self, lens: &Lens, pointer: Pos2) -> Option<usize> {
        self.pick_among(self.range(), lens, pointer)
    }

    pub fn pick_among(&self, nodes: Range<usize>, lens: &Lens, pointer: Pos2) -> Option<usize> {
        let bevy = &self.comparison.bevy;
        let nearest = |distance: &dyn Fn(usize) -> Option<f64>| {
            let shown = nodes.clone().filter(|&index| !self.hidden.contains(index));
            let measured = shown.filter_map(|index| Some((index, distance(index)?)));
            measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        let by_origin = |reach: f32, takes_meshes: bool| {
            nearest(&|index| {
                let has_mesh = self.scene.node(index).link.as_ref().is_some_and(|link| link.mesh().is_some());
                let distance = lens.project(bevy[index].translation)?.distance(pointer);
                (distance < reach && (takes_meshes || !has_mesh)).then_some(distance.into())
            })
        };
        let Ray { origin, direction } = lens.ray(pointer);
        let by_model = || {
            nearest(&|index| {
                let shape = self.scene.node(index).model.map(shape_of);
                let built_in = shape.and_then(|shape| shape.hit(&bevy[index], origin, direction));
                built_in.or_else(|| self.hit_mesh(index, origin, direction))
            })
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
