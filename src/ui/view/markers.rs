//! Arrows, arcs and dots, drawn over the solids.

use egui::{Color32, Pos2, Shape, Stroke};

use super::Canvas;
use crate::{
    math::{Affine, Axis, Convention, Euler, Mat3, Vec3},
    text::number,
    ui::theme::{self, Colors},
};

/// A turn about an axis, drawn so that its positive direction can be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AngleArc {
    /// Takes the space that the turn happens in, in the convention's axes, to Bevy's world.
    pub frame: Affine,
    pub unit_axis: Vec3,
    /// The turn so far. Without one, only the positive direction is shown.
    pub degrees: Option<f64>,
    pub color: Color32,
}

impl AngleArc {
    /// The same arc, with its + and its number as `convention` signs an angle about `axis`.
    pub fn signed_by(self, convention: Convention, axis: Axis) -> Self {
        let sign = convention.angle_sign(axis);
        Self { unit_axis: self.unit_axis * sign, degrees: self.degrees.map(|degrees| degrees * sign), ..self }
    }

    /// One of three Euler angles. The turns outside it have already moved its axis.
    pub fn of_euler(euler: &Euler, slot: usize, colors: &Colors) -> Self {
        let turns = euler.turns();
        let frame = turns[..slot].iter().map(|&(axis, degrees)| Affine::from(Mat3::from_turn(axis, degrees))).product();
        let (axis, degrees) = turns[slot];
        Self { frame, unit_axis: axis.unit(), degrees: Some(degrees), color: colors.axis(axis) }
    }
}

impl Canvas<'_> {
    /// Gives the place just past the tip, for a label.
    pub fn arrow(&mut self, from: Vec3, to: Vec3, stroke: Stroke) -> Option<Pos2> {
        let [start, tip] = self.lens.project_segment(from, to)?;
        Some(self.flat_arrow(start, tip, stroke))
    }

    /// [`Self::arrow`] between two places on screen.
    pub fn flat_arrow(&mut self, start: Pos2, tip: Pos2, stroke: Stroke) -> Pos2 {
        let stroke = self.stroke(stroke.width, stroke.color);
        let along = (tip - start).normalized();
        let head = (6.0 + 2.2 * stroke.width).min(start.distance(tip));
        let neck = tip - along * head;
        // An edge keeps the arrow readable across a model of its own colour.
        let edge = self.colors.ground;
        self.overlay.line_segment([start, neck], Stroke::new(stroke.width + 1.8, edge));
        self.arrow_head(neck - along * 1.2, tip + along * 3.0, edge);
        self.overlay.line_segment([start, neck], stroke);
        self.arrow_head(neck, tip, stroke.color);
        self.mark_line(start, tip);
        tip + along * 12.0
    }

    fn arrow_head(&self, neck: Pos2, tip: Pos2, color: Color32) {
        let side = (tip - neck).rot90() * 0.42;
        self.overlay.add(Shape::convex_polygon(vec![tip, neck - side, neck + side], color, Stroke::NONE));
    }

    /// A matrix's three columns as lettered arrows. The longest is `size` times the usual length.
    pub fn axes(&mut self, world: &Affine, convention: Convention, size: f64, opacity: f32, lit: Option<usize>) {
        let longest = world.linear.column_lengths().largest();
        let scale = size * self.lens.arrow_length() * self.lens.units_per_point(world.translation) / longest;
        for axis in Axis::ALL {
            let column = world.direction(convention.import().direction(axis.unit())) * scale;
            let (width, opacity) = match lit {
                Some(column) if column == axis as usize => (4.0, 1.0),
                Some(_) => (1.5, opacity * 0.35),
                None => (if opacity < 1.0 { 1.5 } else { 2.2 }, opacity),
            };
            let color = self.colors.ground.lerp_to_gamma(self.colors.axis(axis), opacity);
            if let Some(past_tip) = self.arrow(world.translation, world.translation + column, Stroke::new(width, color))
            {
                self.axis_letter(past_tip, axis, color);
            }
        }
    }

    pub fn dot(&mut self, world: Vec3, radius: f32, color: Color32) {
        if let Some(point) = self.lens.project(world) {
            self.overlay.circle(point, radius, color, Stroke::new(1.0, self.colors.ground));
            self.marks.push(point);
        }
    }

    /// A tinted sector with a bold rim.
    pub fn fan(&mut self, centre: Vec3, rim: impl Iterator<Item = Vec3>, color: Color32) {
        let Some(centre) = self.lens.project(centre) else { return };
        let rim: Vec<Pos2> = rim.filter_map(|point| self.lens.project(point)).collect();
        let mut fan = egui::Mesh::default();
        for &point in std::iter::once(&centre).chain(&rim) {
            fan.colored_vertex(point, color.gamma_multiply(0.16));
        }
        for corner in 2..=rim.len() as u32 {
            fan.add_triangle(0, corner - 1, corner);
        }
        self.overlay.add(fan);
        self.overlay.add(Shape::line(rim, self.stroke(3.0, color)));
    }

    /// A ring about the axis with an arrow marked + going the positive way, and the angle swept so far.
    pub fn angle_arc(&mut self, arc: &AngleArc) {
        let AngleArc { frame, unit_axis, color, .. } = *arc;
        let radius = 1.35 * self.lens.arrow_length() * self.lens.units_per_point(frame.translation);
        let radius = radius / frame.linear.column_lengths().largest();
        let named = Axis::ALL.into_iter().find(|axis| axis.unit() == unit_axis.map(f64::abs));
        let zero = named.map_or_else(|| unit_axis.any_perpendicular(), |axis| axis.next().unit());
        let at =
            |degrees: f64, reach: f64| frame.point(Mat3::from_axis_angle(unit_axis, degrees) * zero * (radius * reach));
        let lens = self.lens;
        let curve = |from: f64, to: f64, reach: f64| -> Vec<Pos2> {
            (0..=60).filter_map(|step| lens.project(at(from + (to - from) * f64::from(step) / 60.0, reach))).collect()
        };

        self.overlay.add(Shape::line(curve(0.0, 360.0, 1.0), self.stroke(1.0, color.gamma_multiply(0.5))));
        if let Some(ends) = lens.project_segment(frame.point(unit_axis * -radius), frame.point(unit_axis * radius)) {
            self.overlay.extend(Shape::dashed_line(&ends, self.stroke(1.0, color.gamma_multiply(0.7)), 5.0, 4.0));
        }
        let swept = arc.degrees.map_or(0.0, |degrees| degrees % 360.0);
        if let Some(degrees) = arc.degrees {
            self.fan(frame.translation, (0..=60).map(|step| at(swept * f64::from(step) / 60.0, 1.0)), color);
            if let Some(point) = lens.project(at(swept / 2.0, 0.72)) {
                self.text(point, &format!("{}°", number::fixed(degrees, 0)), theme::bold(theme::BODY), color);
            }
        }

        let lead = curve(swept, swept + 38.0, 1.12);
        if let [.., before, neck] = lead[..] {
            let along = (neck - before).normalized();
            self.overlay.add(Shape::line(lead, self.stroke(2.0, color)));
            self.arrow_head(neck, neck + along * 11.0, color);
            self.text(neck + along * 21.0, "+", theme::bold(theme::SIGN), color);
        }
    }
}
