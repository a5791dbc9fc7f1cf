//! Following the pointer. Everything is measured in the handle's own space, so the grabbed point stays under the
//! pointer however the parent is turned, scaled or mirrored.

use egui::{Pos2, Stroke, Vec2, vec2};

use super::{
    Tool,
    layout::{HandleLayout, Part},
};
use crate::{
    math::{Affine, Axis, Vec3, tidy, wrap},
    scene::{Local, grip::Grip},
    text::number::{self, Style},
    ui::{theme, view::Canvas, widgets::with_unit},
};

const SNAP_DEGREES: f64 = 15.0;
const SNAP_FACTOR: f64 = 0.25;
/// A ring that is seen more edge-on than this cosine is dragged along its tangent.
const EDGE_ON: f64 = 0.15;

pub struct Drag {
    grip: Grip,
    layout: HandleLayout,
    part: Part,
    press: Pos2,
    pub start: Local,
    /// The turn so far, unsnapped. It counts whole turns, which the pointer's place alone does not tell.
    degrees: f64,
    /// The move in the convention's unit, the angle or the factor that was last applied.
    amount: Vec3,
    has_moved: bool,
}

impl Drag {
    pub fn new(grip: Grip, layout: HandleLayout, part: Part, press: Pos2, start: Local) -> Self {
        let amount = if layout.tool == Tool::Scale { Vec3::ONE } else { Vec3::ZERO };
        Self { grip, layout, part, press, start, degrees: 0.0, amount, has_moved: false }
    }

    pub fn made_a_matrix(&self, result: &Local) -> bool {
        matches!((self.start, result), (Local::Parts(_), Local::Matrix(_)))
    }

    /// The node's local transform for this place of the pointer. `current` keeps Euler angles from jumping.
    pub fn follow(&mut self, pointer: Pos2, snaps: bool, current: &Local) -> Option<Local> {
        // A click without a drag changes nothing.
        self.has_moved |= pointer.distance(self.press) > 1.0;
        let snapped = |value: f64, step: f64| if snaps { tidy((value / step).round() * step) } else { value };
        let amount = match (self.layout.tool, self.part) {
            _ if !self.has_moved => return None,
            (Tool::Move, part) => {
                let offset = self.point_under(pointer, part)? - self.point_under(self.press, part)?;
                let export = self.grip.convention().export();
                Axis::ALL.map(|axis| export.length(snapped(offset[axis], self.move_step(axis)))).into()
            }
            (Tool::Scale, Part::Centre) => {
                let along = f64::from((pointer - self.press).dot(vec2(1.0, -1.0)));
                Vec3::splat(snapped((along / 160.0).exp2(), SNAP_FACTOR).max(if snaps { SNAP_FACTOR } else { 0.0 }))
            }
            (Tool::Scale, part @ Part::Axis(axis)) => {
                let mut factors = Vec3::ONE;
                let ratio = self.point_under(pointer, part)?[axis] / self.point_under(self.press, part)?[axis];
                factors[axis] = snapped(ratio, SNAP_FACTOR);
                factors
            }
            (Tool::Turn, Part::Axis(axis)) => {
                self.degrees += wrap(self.turn_to(pointer, axis)? - self.degrees);
                axis.unit() * snapped(self.degrees, SNAP_DEGREES)
            }
            (Tool::Turn, Part::Centre) => return None,
        };
        if std::mem::replace(&mut self.amount, amount) == amount {
            return None;
        }
        let local = match (self.layout.tool, self.part) {
            (Tool::Turn, Part::Axis(axis)) => {
                let form = if matches!(self.start, Local::Parts(_)) { current } else { &self.start };
                self.grip.about_pivot(form.with_rotation(self.grip.turned(axis, amount[axis])))
            }
            (Tool::Scale, _) => self.grip.stretched(amount),
            _ => self.grip.moved(amount),
        };
        if local.is_valid() { Some(local) } else { None }
    }

    /// A round step of about a fifth of the arrow.
    fn move_step(&self, axis: Axis) -> f64 {
        let wanted = self.layout.arm(axis) / 4.0;
        let power = 10_f64.powf(wanted.log10().floor());
        [5.0, 2.5, 1.0].into_iter().map(|times| times * power).find(|&step| step <= wanted).unwrap_or(power)
    }

    /// The point of the part's line or plane that is under the pointer, in the handle's space.
    fn point_under(&self, pointer: Pos2, part: Part) -> Option<Vec3> {
        let HandleLayout { lens, world_from_handle, handle_from_world, .. } = self.layout;
        let Part::Axis(axis) = part else {
            return Some(handle_from_world.point(self.on_plane(pointer, lens.eye.axes.z)?));
        };
        // The line is met on screen first, where "nearest to the pointer" means what the user sees.
        let origin = self.layout.origin();
        let along = world_from_handle.linear[axis];
        let start = lens.project(origin)?;
        let direction = (lens.project(origin + along * (self.layout.arm(axis) * 0.2))? - start).normalized();
        let pointer = start + direction * (pointer - start).dot(direction);
        let facing = along.cross(along.cross(origin - lens.eye.position));
        Some(axis.unit() * handle_from_world.point(self.on_plane(pointer, facing)?)[axis])
    }

    /// Where the pointer's ray meets a plane through the handle.
    fn on_plane(&self, pointer: Pos2, normal: Vec3) -> Option<Vec3> {
        let ray = self.layout.lens.ray(pointer);
        let to_origin = self.layout.origin() - ray.origin;
        let distance = to_origin.dot(normal) / ray.direction.dot(normal);
        let is_within_reach = distance > 0.0 && distance < 200.0 * to_origin.length();
        if is_within_reach { Some(ray.origin + ray.direction * distance) } else { None }
    }

    fn ring_angle(&self, pointer: Pos2, axis: Axis) -> Option<f64> {
        let normal = self.layout.world_from_handle.linear.cofactors()[axis].normalized()?;
        if normal.dot(self.layout.lens.ray(self.press).direction).abs() < EDGE_ON {
            return None;
        }
        let point = self.layout.handle_from_world.point(self.on_plane(pointer, normal)?);
        Some(point[axis.next().next()].atan2(point[axis.next()]).to_degrees())
    }

    /// The angle on the ring at which it was grabbed. Edge-on, that is the front of the ring.
    fn grabbed_angle(&self, axis: Axis) -> f64 {
        let eye = self.layout.handle_from_world.point(self.layout.lens.eye.position);
        self.ring_angle(self.press, axis).unwrap_or(eye[axis.next().next()].atan2(eye[axis.next()]).to_degrees())
    }

    fn turn_to(&self, pointer: Pos2, axis: Axis) -> Option<f64> {
        let grabbed = self.grabbed_angle(axis);
        if self.ring_angle(self.press, axis).is_some() {
            return Some(self.ring_angle(pointer, axis)? - grabbed);
        }
        let at = |degrees| self.layout.lens.project(self.layout.on_ring(axis, degrees));
        let a_degree: Vec2 = at(grabbed + 0.5)? - at(grabbed - 0.5)?;
        Some(f64::from((pointer - self.press).dot(a_degree) / a_degree.length_sq()))
            .filter(|degrees| degrees.is_finite())
    }

    /// `now` is the handle where the node has got to.
    pub fn draw(&self, canvas: &mut Canvas, now: &HandleLayout) {
        let colors = canvas.colors;
        let convention = self.grip.convention();
        let (value, color) = match self.part {
            Part::Axis(axis) => (self.amount[axis], colors.axis(axis)),
            Part::Centre if self.layout.tool == Tool::Move => (self.amount.length(), colors.text),
            Part::Centre => (self.amount.x, colors.text),
        };
        let reading = match (self.layout.tool, self.part) {
            (Tool::Turn, Part::Axis(axis)) => {
                let grabbed = self.grabbed_angle(axis);
                let rim =
                    (0..=48).map(|step| self.layout.on_ring(axis, grabbed + value % 360.0 * f64::from(step) / 48.0));
                canvas.fan(self.layout.origin(), rim, color);
                self.layout.draw(canvas, Some(self.part), true);
                format!("{}°", number::fixed(value * convention.angle_sign(axis), 1))
            }
            (Tool::Scale, _) => {
                // The arms stretch with the node, so the grabbed end stays under the pointer.
                let stretched = self.layout.world_from_handle * Affine::from_scale(self.amount.map(f64::signum));
                let size = self.layout.size * value.abs();
                HandleLayout { world_from_handle: stretched, size, ..self.layout }.draw(canvas, Some(self.part), true);
                format!("× {}", number::fixed(value, 2))
            }
            _ => {
                canvas.dashed_line(self.layout.origin(), now.origin(), Stroke::new(1.5, color));
                canvas.dot(self.layout.origin(), 3.0, color);
                HandleLayout { size: self.layout.size, ..*now }.draw(canvas, Some(self.part), true);
                with_unit(Style::suiting([value], 2).write(value), convention)
            }
        };
        if let Some(centre) = canvas.lens.project(now.origin()) {
            canvas.text(centre + vec2(0.0, 24.0), &reading, theme::mono(theme::BODY), color);
        }
    }
}
