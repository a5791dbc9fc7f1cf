//! The key to the colours of weights.

use egui::{Align2, Mesh, Pos2, Rect, Stroke, StrokeKind, text::LayoutJob, text::TextWrapping, vec2};

use crate::{
    document::Document,
    text::number,
    tr,
    ui::{
        theme,
        view::{Canvas, FAULTY_WEIGHTS, WEIGHT_RAMP},
    },
};

const WIDTH: f32 = 196.0;
const PADDING: f32 = 8.0;
const LINE: f32 = 18.0;
const SWATCH: f32 = 10.0;

/// `faults` is how many vertices have faulty weights. Gives the room that the legend takes.
pub fn draw(canvas: &Canvas, document: &Document, bottom_left: Pos2, faults: usize) -> Rect {
    let scene = document.scene();
    let colors = canvas.colors;
    let painter = &canvas.overlay;
    let lines = if faults > 0 { 3.0 } else { 2.0 };
    let card = Align2::LEFT_BOTTOM.anchor_size(bottom_left, vec2(WIDTH, lines * LINE + PADDING));
    painter.rect(card, theme::RADIUS, colors.ground, Stroke::new(1.0, colors.line), StrokeKind::Inside);
    let start_of = |line: f32| card.left_top() + vec2(PADDING, PADDING / 2.0 + (line + 0.5) * LINE);
    let write = |start: Pos2, text: String, color| {
        let mut job = LayoutJob::simple_singleline(text, theme::plain(theme::SMALL), color);
        job.wrap = TextWrapping::truncate_at_width(card.right() - PADDING - start.x);
        let galley = painter.layout_job(job);
        painter.galley(start - vec2(0.0, galley.size().y / 2.0), galley, color);
    };

    let title = match document.selected().filter(|&index| scene.node(index).is_joint()) {
        Some(joint) => tr!("weights-of", joint = scene.node(joint).label()),
        None => tr!("weights-invitation"),
    };
    write(start_of(0.0), title, colors.text);

    let bar =
        Align2::LEFT_CENTER.anchor_size(start_of(1.0) + vec2(12.0, 0.0), vec2(WIDTH - 2.0 * PADDING - 24.0, SWATCH));
    write(start_of(1.0), "0".to_owned(), colors.dim);
    painter.text(bar.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, "1", theme::plain(theme::SMALL), colors.dim);
    painter.add(ramp(bar));

    if faults > 0 {
        painter.rect_filled(Align2::LEFT_CENTER.anchor_size(start_of(2.0), vec2(SWATCH, SWATCH)), 2, FAULTY_WEIGHTS);
        let text = tr!("weights-faulty", count = faults, vertices = number::count(faults));
        write(start_of(2.0) + vec2(SWATCH + 6.0, 0.0), text, colors.dim);
    }
    card
}

fn ramp(bar: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    for (color, stop) in WEIGHT_RAMP.into_iter().zip(0..) {
        let share = stop as f32 / (WEIGHT_RAMP.len() - 1) as f32;
        mesh.colored_vertex(bar.lerp_inside(vec2(share, 0.0)), color);
        mesh.colored_vertex(bar.lerp_inside(vec2(share, 1.0)), color);
        if stop > 0 {
            mesh.add_triangle(2 * stop - 2, 2 * stop - 1, 2 * stop);
            mesh.add_triangle(2 * stop - 1, 2 * stop, 2 * stop + 1);
        }
    }
    mesh
}
