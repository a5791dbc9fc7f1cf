//! How the selected node's values change through the clip, in the axes and the unit that are on show.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, TextFormat, lerp, pos2, text::LayoutJob, vec2};

use super::{Bar, Span};
use crate::{
    math::{Axis, Convention, Euler, Vec3},
    scene::{
        Local, Parts,
        asset::{Channel, Property},
    },
    text::number::{self, Style},
    tr,
    ui::theme::{self, Colors},
};

/// A face can have fifty morph targets, which would be a tangle.
const MOST_WEIGHTS: usize = 3;
/// The points between two samples of a curve.
const SAMPLE_GAP: f32 = 3.0;
const TITLE_HEIGHT: f32 = 15.0;

/// A channel's numbers at one time.
struct Sample {
    seconds: f64,
    is_key: bool,
    numbers: Vec<f64>,
}

/// Reads a channel as the inspector would show it.
struct Reading<'a> {
    channel: &'a Channel,
    convention: Convention,
    /// The angles at the sample before, so that a turn past 180° makes no jump in the curve.
    angles: Option<Euler>,
}

impl Reading<'_> {
    fn at(&mut self, seconds: f64) -> Vec<f64> {
        let mut parts = Parts::default();
        self.channel.apply(seconds, &mut parts);
        let parts = Local::Parts(parts).converted(self.convention.export()).to_parts();
        match self.channel.property {
            Property::Position => parts.position.to_array().into(),
            Property::Scale => parts.scale.to_array().into(),
            Property::MorphWeights => self.channel.sample(seconds),
            Property::Rotation => {
                let q = parts.rotation.to_quat();
                let order = self.convention.default_order();
                let angles = match self.channel.sample(seconds)[..] {
                    // An FBX file has the angles themselves.
                    [x, y, z] => self.convention.export().euler(&Euler::about_axes(order, Vec3::new(x, y, z))),
                    _ => self.angles.map_or_else(|| Euler::from_quat(q, order), |before| before.follow(q)),
                };
                self.angles = Some(angles);
                let mut by_axis = vec![0.0; 3];
                for (axis, degrees) in self.convention.with_angle_signs(&angles).turns() {
                    by_axis[axis as usize] = degrees;
                }
                by_axis
            }
        }
    }
}

impl Bar<'_> {
    /// One lane for each property that changes.
    pub(super) fn curves(&self, painter: &Painter, rect: Rect, span: Span, colors: &Colors) {
        let document = self.shown.document;
        let channels = self.selected_channels();
        let mut lanes: Vec<&Channel> = channels.iter().copied().filter(|channel| !channel.is_constant()).collect();
        if lanes.is_empty() {
            lanes = channels;
        }
        lanes.sort_by_key(|channel| channel.property as usize);
        lanes.dedup_by_key(|channel| channel.property);
        if lanes.is_empty() {
            let text = match document.selected() {
                Some(index) => tr!("timeline-no-keys", node = document.scene().node(index).label()),
                None => tr!("timeline-no-selection"),
            };
            let galley = painter.layout(text, theme::plain(theme::LABEL), colors.dim, rect.width() - 24.0);
            let place = Align2::CENTER_CENTER.anchor_size(rect.center(), galley.size());
            painter.rect_filled(place.expand(4.0), 4, colors.ground);
            painter.galley(place.min, galley, colors.dim);
        }
        let height = rect.height() / lanes.len() as f32;
        for (place, channel) in lanes.into_iter().enumerate() {
            let lane = Rect::from_min_size(rect.min + vec2(0.0, height * place as f32), vec2(rect.width(), height));
            if place > 0 {
                painter.hline(painter.clip_rect().x_range(), lane.top(), Stroke::new(1.0, colors.line));
            }
            self.lane(painter, lane, span, channel, colors);
        }
    }

    fn lane(&self, painter: &Painter, rect: Rect, span: Span, channel: &Channel, colors: &Colors) {
        let reading = || Reading { channel, convention: self.shown.convention, angles: None };
        let samples = samples(reading(), span, (rect.width() / SAMPLE_GAP).max(1.0) as usize);
        let lines = lines_of(channel, &samples, colors);
        // Each curve lies about its own middle, and all have one scale. A large offset would otherwise flatten them.
        let ranges: Vec<Range> = lines.iter().map(|line| Range::of(&samples, line.slot)).collect();
        let height = ranges.iter().map(Range::size).fold(0.0, f64::max);
        let largest = ranges.iter().map(|range| range.low.abs().max(range.high.abs())).fold(0.0, f64::max);
        let noise = if channel.property == Property::Rotation { 0.01 } else { 1e-5 * largest };
        let heights = rect.bottom() - 5.0..=rect.top() + TITLE_HEIGHT + 5.0;
        let keys = || samples.iter().filter(|sample| sample.is_key);
        let has_room_for_dots = keys().count() as f32 * 9.0 < rect.width();
        for (line, range) in lines.iter().zip(&ranges) {
            let is_still = range.size() <= noise.max(height / 200.0);
            let point = |sample: &Sample| {
                let share = if is_still { 0.5 } else { 0.5 + (sample.numbers[line.slot] - range.middle()) / height };
                pos2(span.x_of(sample.seconds, rect.x_range()), lerp(heights.clone(), share as f32))
            };
            let points: Vec<Pos2> = samples.iter().map(point).collect();
            let stroke =
                if is_still { Stroke::new(1.0, line.color.gamma_multiply(0.3)) } else { Stroke::new(1.5, line.color) };
            // One path would grow a long spur at a spike, where it doubles back.
            painter.extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
            if has_room_for_dots && !is_still {
                painter.extend(keys().map(|key| Shape::circle_filled(point(key), 2.2, line.color)));
            }
        }

        let (name, unit, decimals) = match channel.property {
            Property::Position => (tr!("position"), "", 2),
            Property::Rotation => (tr!("timeline-rotation"), "°", 1),
            Property::Scale => (tr!("scale"), "", 2),
            Property::MorphWeights => (tr!("timeline-weights"), "", 2),
        };
        let style = Style::suiting([largest], decimals);
        let widest = style.write(-largest).chars().count();
        let now = reading().at(self.seconds());
        let mut title = LayoutJob::simple_singleline(name, theme::bold(theme::CAPTION), colors.dim);
        for line in &lines {
            let text = format!("{} {:>widest$}{unit}", line.name, style.write(now[line.slot]));
            title.append(&text, 12.0, TextFormat::simple(theme::mono(theme::CAPTION), line.color));
        }
        let title = painter.layout_job(title);
        let title_place = Rect::from_min_size(rect.min + vec2(4.0, 2.0), title.size());
        painter.rect_filled(title_place, 0, colors.ground);
        painter.galley(title_place.min, title, colors.dim);

        let range = if height > noise {
            tr!("timeline-range", amount = number::significant(height, 3) + unit)
        } else {
            tr!("timeline-still")
        };
        let range = painter.layout_no_wrap(range, theme::plain(theme::CAPTION), colors.faint);
        let range_place = Align2::RIGHT_TOP.anchor_size(rect.right_top() + vec2(-4.0, 2.0), range.size());
        if range_place.left() > title_place.right() + 8.0 {
            painter.rect_filled(range_place, 0, colors.ground);
            painter.galley(range_place.min, range, colors.faint);
        }
    }
}

/// The least and the greatest value of a curve.
struct Range {
    low: f64,
    high: f64,
}

impl Range {
    fn of(samples: &[Sample], slot: usize) -> Self {
        let values = || samples.iter().map(|sample| sample.numbers[slot]);
        Self { low: values().fold(f64::INFINITY, f64::min), high: values().fold(f64::NEG_INFINITY, f64::max) }
    }

    fn size(&self) -> f64 {
        self.high - self.low
    }

    fn middle(&self) -> f64 {
        (self.low + self.high) / 2.0
    }
}

/// Even steps across the span, and every key, so that no spike falls between two samples.
fn samples(mut reading: Reading, span: Span, steps: usize) -> Vec<Sample> {
    let even = (0..=steps).map(|step| (span.start + span.length * step as f64 / steps as f64, false));
    let mut times: Vec<(f64, bool)> = span.keys_of(reading.channel).map(|time| (time, true)).chain(even).collect();
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    times.into_iter().map(|(seconds, is_key)| Sample { seconds, is_key, numbers: reading.at(seconds) }).collect()
}

/// One of a sample's numbers, as a curve.
struct Line {
    slot: usize,
    name: String,
    color: Color32,
}

/// One for each axis, or for each of the morph weights that change most.
fn lines_of(channel: &Channel, samples: &[Sample], colors: &Colors) -> Vec<Line> {
    if channel.property != Property::MorphWeights {
        let line = |axis: Axis| Line { slot: axis as usize, name: axis.letter().to_owned(), color: colors.axis(axis) };
        return Axis::ALL.map(line).into();
    }
    let mut travel: Vec<(usize, f64)> = (0..channel.width).map(|slot| (slot, 0.0)).collect();
    for pair in samples.windows(2) {
        for (slot, sum) in &mut travel {
            *sum += (pair[1].numbers[*slot] - pair[0].numbers[*slot]).abs();
        }
    }
    travel.sort_by(|a, b| b.1.total_cmp(&a.1));
    travel.truncate(MOST_WEIGHTS);
    travel.sort_by_key(|(slot, _)| *slot);
    let line = |((slot, _), color): ((usize, f64), Color32)| Line { slot, name: format!("#{slot}"), color };
    travel.into_iter().zip(colors.series).map(line).collect()
}
