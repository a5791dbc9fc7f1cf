//! The points that an FBX node turns and scales about, in the view.

use egui::Stroke;

use crate::{
    math::Vec3,
    scene::fbx::Role,
    ui::{Shown, view::Canvas},
};

/// Marks that would be nearer to each other than this many points are one.
const CLOSEST: f32 = 8.0;

pub fn draw(canvas: &mut Canvas, shown: Shown, index: usize) {
    let Some(chain) = &shown.document.posed().node(index).chain else { return };
    let world = shown.comparison.by_hand[index];
    let color = canvas.colors.info;
    let mut marked = vec![world.translation];
    for (pivot, role) in [(chain.turning_point(), Role::RotationPivot), (chain.scaling_pivot, Role::ScalingPivot)] {
        let place = world.point(pivot);
        let is_apart = |other: &Vec3| match (canvas.lens.project(place), canvas.lens.project(*other)) {
            (Some(a), Some(b)) => a.distance(b) > CLOSEST,
            _ => false,
        };
        if marked.iter().all(is_apart) {
            canvas.dashed_line(world.translation, place, Stroke::new(1.2, color));
            canvas.dot(place, 4.0, color);
            canvas.label(place, &role.title(), color);
            marked.push(place);
        }
    }
}
