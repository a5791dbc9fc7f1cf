//! Where a handle's parts are, how they look, and which one the pointer is on.

use egui::{Pos2, Rect, Shape, Stroke, Vec2};

use super::Tool;
use crate::{
    math::{Affine, Axis, Mat3, Vec3},
    ui::view::{Canvas, Lens},
};

/// How near the pointer must be, in points.
const REACH: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Axis(Axis),
    /// Moves across the screen, or scales evenly.
    Centre,
}

#[derive(Clone, Copy)]
pub struct HandleLayout {
    pub tool: Tool,
    pub world_from_handle: Affine,
    pub handle_from_world: Affine,
    pub lens: Lens,
    /// The handle's size in the world, which keeps it one size on screen.
    pub size: f64,
}

impl HandleLayout {
    pub fn new(tool: Tool, world_from_handle: Affine, lens: Lens) -> Option<Self> {
        lens.project(world_from_handle.translation)?;
        let size = 1.1 * lens.arrow_length() * lens.units_per_point(world_from_handle.translation);
        Some(Self { tool, world_from_handle, handle_from_world: world_from_handle.inverse()?, lens, size })
    }

    pub fn origin(&self) -> Vec3 {
        self.world_from_handle.translation
    }

    /// The length of an axis's arrow, in the handle's own units.
    pub fn arm(&self, axis: Axis) -> f64 {
        self.size / self.world_from_handle.linear[axis].length()
    }

    /// The point of an axis's ring at an angle.
    pub fn on_ring(&self, axis: Axis, degrees: f64) -> Vec3 {
        let radius = self.arm(axis.next()).min(self.arm(axis.next().next()));
        self.world_from_handle.point(Mat3::from_turn(axis, degrees) * axis.next().unit() * radius)
    }

    /// An axis's arrow or ring, on screen. An arrow that points at the eye cannot be dragged, so it is left out.
    fn outline(&self, axis: Axis) -> Vec<Pos2> {
        if self.tool == Tool::Turn {
            return (0..=72).filter_map(|step| self.lens.project(self.on_ring(axis, f64::from(step) * 5.0))).collect();
        }
        let ends = self.lens.project_segment(self.origin(), self.world_from_handle.point(axis.unit() * self.arm(axis)));
        ends.filter(|[start, tip]| start.distance(*tip) > 14.0).map(Vec::from).unwrap_or_default()
    }

    pub fn part_at(&self, pointer: Pos2) -> Option<Part> {
        if self.tool != Tool::Turn && self.lens.project(self.origin())?.distance(pointer) <= REACH + 1.0 {
            return Some(Part::Centre);
        }
        let to_segment = |ends: &[Pos2]| {
            let along = ends[1] - ends[0];
            let share = ((pointer - ends[0]).dot(along) / along.length_sq().max(1e-6)).clamp(0.0, 1.0);
            pointer.distance(ends[0] + along * share)
        };
        let distances =
            Axis::ALL.map(|axis| (axis, self.outline(axis).windows(2).map(to_segment).fold(f32::MAX, f32::min)));
        let nearest = distances.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance <= REACH).map(|(axis, _)| Part::Axis(axis))
    }

    /// With `alone`, the parts that are not `lit` are left out.
    pub fn draw(&self, canvas: &mut Canvas, lit: Option<Part>, alone: bool) {
        for axis in
            Axis::ALL.into_iter().filter(|&axis| !alone || lit == Some(Part::Axis(axis)) || lit == Some(Part::Centre))
        {
            let stroke = Stroke::new(if lit == Some(Part::Axis(axis)) { 4.5 } else { 2.6 }, canvas.colors.axis(axis));
            let line = canvas.stroke(stroke.width, stroke.color);
            let edge = Stroke::new(line.width + 2.0, canvas.colors.ground);
            let outline = self.outline(axis);
            let letter_at = match (self.tool, &outline[..]) {
                (Tool::Move, &[start, tip]) => canvas.flat_arrow(start, tip, stroke),
                (Tool::Scale, &[start, tip]) => {
                    canvas.overlay.extend([edge, line].map(|stroke| Shape::line_segment([start, tip], stroke)));
                    canvas.overlay.rect_filled(
                        Rect::from_center_size(tip, Vec2::splat(8.0 + line.width)),
                        2,
                        stroke.color,
                    );
                    tip + (tip - start).normalized() * 17.0
                }
                (Tool::Turn, [_, ..]) => {
                    canvas.overlay.extend([edge, line].map(|stroke| Shape::line(outline.clone(), stroke)));
                    // Between the places where the other rings cross, on the side nearest to the eye.
                    let depth = |point: &Vec3| -self.lens.to_view(*point).z;
                    let places = [45.0, 135.0, 225.0, 315.0].map(|degrees| self.on_ring(axis, degrees));
                    let nearest = places.into_iter().min_by(|a, b| depth(a).total_cmp(&depth(b)));
                    nearest.and_then(|point| self.lens.project(point)).unwrap_or(outline[0])
                }
                _ => continue,
            };
            canvas.axis_letter(letter_at, axis, stroke.color);
        }
        if self.tool != Tool::Turn
            && let Some(centre) = self.lens.project(self.origin())
        {
            let radius = if lit == Some(Part::Centre) { 8.0 } else { 6.0 };
            canvas.overlay.circle(centre, radius, canvas.colors.text, Stroke::new(1.5, canvas.colors.ground));
        }
    }
}
