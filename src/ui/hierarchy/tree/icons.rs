//! The tree's icons. They are drawn, so that they need no font and are sharp at any size.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use crate::{
    scene::{Scene, asset::DeviceKind},
    tr,
    ui::theme::Colors,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Mesh,
    Skin,
    Bone,
    Camera,
    Light,
    Rectangle,
    /// The node that carries a model that was added.
    File,
}

impl Kind {
    pub fn of(scene: &Scene, index: usize) -> Self {
        let node = scene.node(index);
        let link = node.link.as_deref();
        let part = link.and_then(|link| link.found_part());
        match node.device().map(|device| device.kind) {
            Some(DeviceKind::Camera { .. }) => Self::Camera,
            Some(_) => Self::Light,
            None if node.is_skinned() => Self::Skin,
            None if node.model.is_some() || part.is_some_and(|part| part.mesh.is_some()) => Self::Mesh,
            None if part.is_some_and(|part| part.is_joint) => Self::Bone,
            None if node.rect.is_some() => Self::Rectangle,
            None if link.is_some_and(|link| link.part.is_none()) => Self::File,
            None => Self::Empty,
        }
    }

    pub fn title(self) -> String {
        let name = ["empty", "mesh", "skin", "bone", "camera", "light", "rectangle", "file"][self as usize];
        tr!(format!("node-kind-{name}"))
    }

    pub fn color(self, colors: &Colors) -> Color32 {
        match self {
            Self::Mesh | Self::Skin | Self::Rectangle => colors.info,
            Self::Bone => colors.series[1],
            Self::Camera | Self::Light => colors.series[0],
            Self::Empty | Self::File => colors.dim,
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let pen = Pen { painter, centre, stroke: Stroke::new(1.1, color) };
        match self {
            Self::Empty => {
                pen.open(&[(-1.5, -5.5), (-1.5, 1.5), (5.5, 1.5)]);
                pen.open(&[(-1.5, 1.5), (-5.0, 5.0)]);
            }
            Self::Mesh => {
                pen.closed(&[(0.0, -5.8), (5.0, -3.0), (5.0, 3.0), (0.0, 5.8), (-5.0, 3.0), (-5.0, -3.0)]);
                pen.open(&[(-5.0, -3.0), (0.0, -0.2), (5.0, -3.0)]);
                pen.open(&[(0.0, -0.2), (0.0, 5.8)]);
            }
            Self::Skin => {
                pen.circle((0.0, -4.2), 1.7);
                pen.open(&[(-5.0, 0.5), (0.0, -1.2), (5.0, 0.5)]);
                pen.open(&[(0.0, -2.5), (0.0, 2.0)]);
                pen.open(&[(-3.0, 6.2), (0.0, 2.0), (3.0, 6.2)]);
            }
            Self::Bone => {
                pen.closed(&[(-3.2, 3.2), (-3.6, -0.8), (5.2, -5.2), (0.8, 3.6)]);
                pen.circle((-4.2, 4.2), 1.2);
            }
            Self::Camera => {
                pen.closed(&[(-5.5, -3.5), (2.0, -3.5), (2.0, 3.5), (-5.5, 3.5)]);
                pen.open(&[(2.0, -1.0), (6.0, -3.2), (6.0, 3.2), (2.0, 1.0)]);
            }
            Self::Light => {
                pen.circle((0.0, 0.0), 2.0);
                for ray in 0..8 {
                    let along = egui::Vec2::angled(ray as f32 * std::f32::consts::FRAC_PI_4);
                    painter.line_segment([centre + along * 4.2, centre + along * 6.2], pen.stroke);
                }
            }
            Self::Rectangle => pen.closed(&[(-5.5, -3.5), (5.5, -3.5), (5.5, 3.5), (-5.5, 3.5)]),
            Self::File => {
                pen.closed(&[(-4.5, -5.5), (1.5, -5.5), (4.5, -2.5), (4.5, 5.5), (-4.5, 5.5)]);
                pen.open(&[(1.0, -5.5), (1.0, -2.0), (4.5, -2.0)]);
            }
        }
    }
}

pub fn paint_eye(painter: &Painter, centre: Pos2, is_shut: bool, color: Color32) {
    let pen = Pen { painter, centre, stroke: Stroke::new(1.1, color) };
    let lid = |bulge: f32| [-1.0, -0.7, -0.35, 0.0, 0.35, 0.7, 1.0_f32].map(|x| (6.0 * x, bulge * (1.0 - x * x)));
    pen.open(&lid(3.8));
    pen.open(&lid(-3.8));
    if is_shut {
        pen.open(&[(-5.0, 5.0), (5.0, -5.0)]);
    } else {
        painter.circle_filled(centre, 1.8, color);
    }
}

/// Draws in points from an icon's centre.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    stroke: Stroke,
}

impl Pen<'_> {
    fn placed(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.centre + vec2(x, y)).collect()
    }

    fn open(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::line(self.placed(points), self.stroke));
    }

    fn closed(&self, points: &[(f32, f32)]) {
        self.painter.add(Shape::closed_line(self.placed(points), self.stroke));
    }

    fn circle(&self, (x, y): (f32, f32), radius: f32) {
        self.painter.circle_stroke(self.centre + vec2(x, y), radius, self.stroke);
    }
}
