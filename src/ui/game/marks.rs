//! A game in the view: a dart for each entity, and the selection's trail.

use std::sync::LazyLock;

use egui::Stroke;

use crate::{
    diagnose::Agreement,
    game::{Attachment, KEPT_SECONDS},
    math::{Affine, Vec3},
    tr,
    ui::{
        Shown,
        theme::rgb,
        view::{Canvas, Shape, ShapeBuilder},
    },
};

/// In a larger tree, only the selection and this many entities that differ get a dart.
const MOST_DARTS: usize = 200;
const DART_POINTS: f64 = 20.0;
/// No more of the selection's lineage is drawn between whole frames.
const MOST_FOLLOWED: usize = 16;

/// The protocol sends no meshes. A dart points along −Z with its ridge up, and its right side is the orange one.
static DART: LazyLock<Shape> = LazyLock::new(|| {
    let tail = vec![Vec3::new(0.55, -0.1, 0.6), Vec3::new(0.0, 0.35, 0.6), Vec3::new(-0.55, -0.1, 0.6)];
    let nose = vec![Vec3::new(0.0, 0.0, -1.0); 3];
    let color = |_, side| if side == 0 { rgb(0xee8443) } else { rgb(0xe4e9f1) };
    ShapeBuilder::default().loft(&[tail, nose], color).finish()
});

/// What to try, in the place of a view's usual hint.
pub fn hint(shown: Shown) -> Option<String> {
    Some(if !shown.document.game()?.has_frame() {
        tr!("game-hint-waiting")
    } else if shown.document.scene().is_empty() {
        tr!("game-hint-empty")
    } else {
        tr!("game-hint")
    })
}

pub fn draw(canvas: &mut Canvas, shown: Shown) {
    let Some(game) = shown.document.game() else { return };
    darts(canvas, shown);
    if let Some(index) = shown.document.selected() {
        trail(canvas, shown, game, index);
        followed(canvas, shown, game, index);
    }
}

/// What makes a dart at `world` the usual size on screen.
fn sizing(canvas: &Canvas, world: &Affine) -> Affine {
    let length = DART_POINTS * canvas.lens.units_per_point(world.translation);
    Affine::from_scale(Vec3::splat(length / world.linear.column_lengths().largest()))
}

fn darts(canvas: &mut Canvas, shown: Shown) {
    let comparison = shown.comparison;
    let count = shown.document.scene().len();
    let hidden = shown.document.hidden();
    let differs = |index: usize| comparison.agreements[index] != Agreement::Agrees;
    let has_dart = |&index: &usize| (count <= MOST_DARTS || differs(index)) && Some(index) != shown.document.selected();
    let amber = canvas.colors.amber;
    for index in (0..count).filter(has_dart).take(MOST_DARTS).chain(shown.document.selected()) {
        // Both sides are sized alike, so that a wrong scale shows.
        let sizing = sizing(canvas, &comparison.by_hand[index]);
        if hidden.contains(index) || !sizing.is_finite() {
            continue;
        }
        if comparison.bevy[index].is_finite() {
            canvas.solid(&DART, &(comparison.bevy[index] * sizing));
        }
        let ours = comparison.by_hand[index] * sizing;
        if differs(index) {
            canvas.ghost(&DART, &ours, amber);
        } else {
            canvas.outline(&DART, &ours, Stroke::new(0.9, amber));
        }
    }
}

/// It has a dot for each sighting, so that uneven steps show.
fn trail(canvas: &mut Canvas, shown: Shown, game: &Attachment, index: usize) {
    let mut points = Vec::new();
    for seen in game.sightings(shown.document.scene().node(index).id) {
        let opacity = 1.0 + 0.8 * seen.seconds / KEPT_SECONDS;
        if seen.global.is_finite() {
            points.push((seen.global.translation, canvas.colors.info.gamma_multiply(opacity as f32)));
        }
    }
    points.dedup_by_key(|(point, _)| *point);
    for pair in points.windows(2) {
        canvas.shaded_line(pair[0], pair[1], 1.2);
        canvas.dot(pair[0].0, 1.4, pair[0].1);
    }
}

/// The selection and its ancestors, where they were seen after the last whole frame. They come from different
/// frames, so they are drawn and never compared.
fn followed(canvas: &mut Canvas, shown: Shown, game: &Attachment, index: usize) {
    let scene = shown.document.scene();
    for member in scene.lineage(index).take(MOST_FOLLOWED) {
        let Some(seen) = game.newer_sighting(scene.node(member).id) else { continue };
        let dart = seen.global * sizing(canvas, &seen.global);
        if dart.is_finite() && seen.global != shown.comparison.bevy[member] {
            canvas.ghost(&DART, &dart, canvas.colors.info);
        }
    }
}
