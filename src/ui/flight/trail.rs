//! What shows the craft's motion: its ribbon, its shadow, and motes in the air.

use std::collections::VecDeque;

use egui::Color32;

use crate::{
    math::{Vec3, sin_cos},
    scene::flight::{Craft, FULL_SPEED, HISTORY_STEPS, State, terrain},
    ui::{theme::rgb, view::Canvas},
};

const HALF_WIDTH: f64 = 0.75;
/// The ribbon's edges have the colours of the wings.
const EDGES: [(f64, Color32); 2] = [(-HALF_WIDTH, rgb(0xe9f1ff)), (HALF_WIDTH, rgb(0xff8f45))];
/// The motes fill a cube of this side, which repeats through all of space.
const MOTE_CELL: f64 = 56.0;

pub fn draw_ribbon(canvas: &mut Canvas, trail: &VecDeque<Craft>, craft: &Craft) {
    let eye = canvas.lens.eye.position;
    let section = |(age, craft): (usize, &Craft)| {
        // It fades with age, and near the eye, where it would fill the view.
        let nearness = (((craft.position - eye).length() - 4.0) / 14.0).clamp(0.0, 1.0);
        let opacity = (nearness * (2.0 - 2.0 * age as f64 / HISTORY_STEPS as f64).clamp(0.0, 1.0)) as f32;
        EDGES.map(|(side, color)| (craft.position + craft.right * side - craft.up * 0.1, color.gamma_multiply(opacity)))
    };
    let sections: Vec<_> = [craft].into_iter().chain(trail.iter().rev()).enumerate().map(section).collect();
    for pair in sections.windows(2) {
        let [[a, b], [d, c]] = [pair[0], pair[1]];
        canvas.fill(&[a, b, c, d].map(|(point, color)| (point, color.gamma_multiply(0.45))));
        canvas.shaded_line(a, d, 1.4);
        canvas.shaded_line(b, c, 1.4);
    }
}

/// Straight below the craft, so that height can be judged. A model of some size casts an oval in place of the aircraft's.
pub fn draw_shadow(canvas: &mut Canvas, craft: &Craft, model_size: Option<Vec3>) {
    let height = craft.position.y - terrain::height(craft.position.x, craft.position.z);
    let color = Color32::from_black_alpha((130.0 - height * 2.0).clamp(0.0, 130.0) as u8);
    let wings = [(0.0, 0.7), (1.76, 0.2), (1.76, -0.3), (-1.76, -0.3), (-1.76, 0.2)];
    let body = [(0.0, -0.3), (0.2, -0.3), (0.0, -1.6), (-0.2, -0.3), (0.0, -0.3)];
    let oval = |size: Vec3| {
        let turns = (0..16).map(|step| sin_cos(f64::from(step) * 22.5));
        turns.map(|(sin, cos)| (cos * size.x / 2.0, sin * size.z / 2.0)).collect()
    };
    let outlines = match model_size {
        Some(size) => vec![oval(size)],
        None => vec![wings.to_vec(), body.to_vec()],
    };
    for outline in outlines {
        let on_ground = |(right, ahead): (f64, f64)| {
            let point = craft.position + craft.right * right + craft.look * ahead;
            (Vec3 { y: terrain::height(point.x, point.z) + 0.15, ..point }, color)
        };
        canvas.fill(&Vec::from_iter(outline.into_iter().map(on_ground)));
    }
}

/// Streaks that hang still in the air. They show speed where the ground is far away or out of sight.
pub fn draw_motes(canvas: &mut Canvas, state: &State) {
    let eye = canvas.lens.eye.position;
    let strength = (state.speed.abs() / FULL_SPEED).min(1.6);
    let streak = state.in_world().look * (state.speed * 0.045);
    if strength == 0.0 {
        return;
    }
    for mote in 0..90 {
        let home = Vec3::from([1, 2, 3].map(|axis| terrain::scatter(mote, axis))) * MOTE_CELL;
        let offset = (home - eye).map(|along| along.rem_euclid(MOTE_CELL) - MOTE_CELL / 2.0);
        let opacity = (1.0 - offset.length() / (MOTE_CELL / 2.0)).max(0.0) * strength * 0.6;
        let color = Color32::WHITE.gamma_multiply(opacity as f32);
        canvas.shaded_line((eye + offset, color), (eye + offset + streak, Color32::TRANSPARENT), 1.3);
    }
}
