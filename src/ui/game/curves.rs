//! The selected entity's numbers over the last ten seconds. Each has a lane and a range of its own, so that a small
//! jitter shows beside a long way.

use egui::{Align2, Pos2, Rangef, Rect, Shape, Stroke, Ui, pos2, remap};

use crate::{
    game::{Attachment, KEPT_SECONDS, Sighting},
    math::{Axis, Convention},
    scene::Rotation,
    text::number,
    tr,
    ui::{
        Shown,
        theme::{self, Colors},
    },
};

/// The scrubber's knob stops this far from the ends of its rail.
const INSET: f32 = 7.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Quantity {
    #[default]
    WorldPosition,
    Translation,
    Rotation,
    Scale,
}

impl Quantity {
    pub const ALL: [Self; 4] = [Self::WorldPosition, Self::Translation, Self::Rotation, Self::Scale];

    pub fn title(self) -> String {
        match self {
            Self::WorldPosition => tr!("game-curves-world"),
            Self::Translation => tr!("game-curves-translation"),
            Self::Rotation => tr!("game-curves-rotation"),
            Self::Scale => tr!("game-curves-scale"),
        }
    }

    fn numbers(self, seen: &Sighting, convention: Convention) -> Vec<f64> {
        let export = convention.export();
        match self {
            Self::WorldPosition => export.position(seen.global.translation).to_array().into(),
            Self::Translation => export.position(seen.transform.translation).to_array().into(),
            Self::Scale => export.scale(seen.transform.scale).to_array().into(),
            Self::Rotation => match Rotation::Quaternion(seen.transform.rotation).converted(export) {
                Rotation::Quaternion(q) => q.to_array().into(),
                other => other.to_quat().to_array().into(),
            },
        }
    }
}

/// The lanes' names and values take `gutter` points at the left of `rect`.
pub fn paint(ui: &Ui, rect: Rect, gutter: f32, shown: Shown, game: &Attachment, quantity: Quantity) {
    let colors = Colors::of(ui);
    let painter = ui.painter_at(rect);
    let plot = rect.with_min_x(rect.left() + gutter);
    painter.rect_filled(plot, theme::RADIUS, colors.ground);
    let selected = shown.document.selected().map(|index| shown.document.scene().node(index).id);
    let sightings = selected.map(|node| game.sightings(node)).unwrap_or_default();
    if sightings.is_empty() {
        let text = tr!("game-curves-empty");
        painter.text(plot.center(), Align2::CENTER_CENTER, text, theme::plain(theme::SMALL), colors.dim);
        return;
    }

    let rail = plot.x_range().shrink(INSET);
    let x_of = |seconds: f64| remap(seconds as f32, -KEPT_SECONDS as f32..=0.0, rail);
    let time = -game.paused().unwrap_or(0.0);
    let on_show = sightings.partition_point(|seen| seen.seconds <= time).checked_sub(1);
    let rows: Vec<Vec<f64>> = sightings.iter().map(|seen| quantity.numbers(seen, shown.convention)).collect();
    let lanes = rows[0].len();
    let lane_height = plot.height() / lanes as f32;
    for lane in 0..lanes {
        let top = plot.top() + lane as f32 * lane_height;
        let heights = Rangef::new(top, top + lane_height).shrink(2.5);
        let (letter, color) = match Axis::ALL.get(lane) {
            Some(&axis) => (axis.letter(), colors.axis(axis)),
            None => ("W", colors.dim),
        };
        let values: Vec<f64> = rows.iter().map(|row| row[lane]).collect();
        let ys = heights_of(&values, heights);
        let points: Vec<Pos2> = sightings.iter().zip(ys).map(|(seen, y)| pos2(x_of(seen.seconds), y)).collect();
        // NaN leaves a break in the line.
        for stretch in points.split(|point| !point.is_finite()) {
            painter.add(Shape::line(stretch.to_vec(), Stroke::new(1.3, color)));
        }
        let font = theme::mono(theme::CAPTION);
        painter.text(pos2(rect.left(), heights.center()), Align2::LEFT_CENTER, letter, font.clone(), color);
        if let Some(value) = on_show.map(|place| values[place]) {
            let text =
                if value.is_finite() { number::Style::suiting([value], 3).write(value) } else { "NaN".to_owned() };
            painter.text(pos2(plot.left() - 8.0, heights.center()), Align2::RIGHT_CENTER, text, font, colors.text);
        }
    }
    if game.paused().is_some() {
        painter.vline(x_of(time), plot.y_range(), Stroke::new(1.0, colors.text));
    }
}

/// Values fill their lane, unless only the rounding of `f32` tells them apart.
fn heights_of(values: &[f64], lane: Rangef) -> Vec<f32> {
    let lowest = values.iter().copied().fold(f64::INFINITY, f64::min);
    let highest = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let middle = (lowest + highest) / 2.0;
    let span = (highest - lowest).max(1e-5 * middle.abs().max(1.0));
    values.iter().map(|value| lane.center() - ((value - middle) / span) as f32 * lane.span()).collect()
}
