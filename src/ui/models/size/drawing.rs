//! In the view: the box around the model with its dimensions, and a figure for scale.

use egui::{Rect, Stroke, Ui, vec2};

use super::{PERSON_METRES, State, with_unit};
use crate::{
    math::{Affine, Axis, Convention, Mat3, Vec3},
    scene::{asset::Bounds, placing},
    tr,
    ui::{
        Shown, theme,
        view::{Canvas, Orbit, PERSON},
    },
};

/// The figure is kept in sight unless it is this many times as large as the model.
const MOST_DWARFED: f64 = 20.0;
const PERSON_HALF_WIDTH: f64 = 0.35;

pub fn draw(canvas: &mut Canvas, shown: Shown) {
    let state = State::load(canvas.overlay.ctx());
    if !state.is_open {
        return;
    }
    let Some(measured) = state.measured else { return };
    let bounds = measured.bounds;
    draw_box(canvas, bounds, shown.convention);

    let feet = person_place(bounds);
    let turn = if placing::models_face(shown.convention) == Vec3::Z { 0.0 } else { 180.0 };
    canvas.solid(&PERSON, &Affine { linear: Mat3::from_turn(Axis::Y, turn), translation: feet });
    let head = feet + Vec3::Y * PERSON_METRES;
    match canvas.lens.project_segment(feet, head) {
        Some([low, high]) if low.distance(high) >= 12.0 => {
            let height = with_unit(PERSON_METRES, PERSON_METRES);
            canvas.text(high - vec2(0.0, 12.0), &height, theme::bold(theme::SMALL), canvas.colors.dim);
        }
        // Beside a giant, the figure is too small to be recognised.
        _ => {
            canvas.dot(feet, 2.5, canvas.colors.text);
            canvas.label(head, &tr!("size-person", length = PERSON_METRES), canvas.colors.dim);
        }
    }

    if let Some(direction) = state.pointed_at {
        let reach = (bounds.size().dot(direction.abs()) + bounds.size().largest() * 0.6) / 2.0;
        canvas.is_in_front = true;
        canvas.arrow(bounds.centre(), bounds.centre() + direction * reach, Stroke::new(4.0, canvas.colors.text));
        canvas.is_in_front = false;
    }
}

/// On the ground at a corner of the box, where the model hides it neither from the front nor from the side.
fn person_place(bounds: Bounds) -> Vec3 {
    Vec3::new(bounds.low.x - PERSON_HALF_WIDTH - 0.1 * bounds.size().largest(), 0.0, bounds.high.z)
}

fn draw_box(canvas: &mut Canvas, bounds: Bounds, convention: Convention) {
    let corners = bounds.corners();
    let size = bounds.size();
    for axis in Axis::ALL {
        let bit = 1 << axis as usize;
        let mut edges: Vec<[Vec3; 2]> =
            (0..8).filter(|from| from & bit == 0).map(|from| [corners[from], corners[from | bit]]).collect();
        // The number goes on an edge at the rim of the picture: the rightmost upright one, or else the lowest.
        let outwards = |edge: &[Vec3; 2]| {
            let middle = canvas.lens.project(edge[0].lerp(edge[1], 0.5));
            middle.map_or(f32::NEG_INFINITY, |middle| if axis == Axis::Y { middle.x } else { middle.y })
        };
        edges.sort_by(|a, b| outwards(b).total_cmp(&outwards(a)));
        for [from, to] in &edges[1..] {
            canvas.line(*from, *to, Stroke::new(1.0, canvas.colors.faint.gamma_multiply(0.7)));
        }
        let [from, to] = edges[0];
        let color = canvas.colors.axis(convention.export().axis(axis).0);
        canvas.line(from, to, Stroke::new(1.8, color));
        if let Some([start, end]) = canvas.lens.project_segment(from, to)
            && start.distance(end) > 24.0
        {
            canvas.text(start.lerp(end, 0.5), &with_unit(size[axis], size.largest()), theme::bold(theme::SMALL), color);
        }
    }
}

/// Fits the view to the model and the figure when the section opens, and whenever the model has changed a lot.
/// `name` tells the views of the workspaces apart.
pub fn frame_view(ui: &Ui, name: &'static str, orbit: &mut Orbit, view: Rect) {
    let mut state = State::load(ui.ctx());
    if !state.is_open {
        return;
    }
    let Some(bounds) = state.measured.map(|measured| measured.bounds) else { return };
    let is_much_the_same = |framed: Bounds| {
        let change = (framed.low - bounds.low).largest().max((framed.high - bounds.high).largest());
        change <= 0.25 * framed.size().largest().min(bounds.size().largest())
    };
    if state.framed.is_some_and(|(view, framed)| view == name && is_much_the_same(framed)) {
        return;
    }
    let mut points = bounds.corners().to_vec();
    let size = bounds.size().largest();
    let is_near_ground = bounds.centre().y.abs() < MOST_DWARFED * size;
    if size * MOST_DWARFED >= PERSON_METRES && is_near_ground {
        let edge = person_place(bounds) - Vec3::X * PERSON_HALF_WIDTH;
        points.extend([edge, edge + Vec3::Y * PERSON_METRES]);
    }
    orbit.frame(&points, view);
    state.framed = Some((name, bounds));
    state.store(ui.ctx());
}
