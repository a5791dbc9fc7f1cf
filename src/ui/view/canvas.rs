//! Drawing in world coordinates: solids, and the lines and fills that solids can hide.

use std::{ops::Range, sync::Arc};

use egui::{Color32, FontId, Painter, Pos2, Rect, Stroke, Ui};

use super::{Lens, Look, Picture, Piece, Shape, Solid, Vertex, compass::Compass};
use crate::{
    math::{Affine, Vec3},
    scene::asset::{Deformation, Placed, Primitive},
    ui::{
        theme::{self, Colors},
        widgets::panels,
    },
};

/// How much thicker lines are in projector mode.
const PROJECTED_LINES: f32 = 1.7;
/// In projector mode, text in the view is enlarged at least this much, even where the panels cannot be.
const PROJECTED_TYPE: f32 = 1.25;

pub struct Canvas<'a> {
    pub lens: Lens,
    pub colors: &'static Colors,
    /// Draws over everything in the view.
    pub overlay: Painter,
    pub picture: &'a mut Picture,
    /// While this is set, no solid hides the lines and fills that are drawn.
    pub is_in_front: bool,
    /// The places that text has taken, so that labels never pile up.
    pub(super) taken: Vec<Rect>,
    /// Points on the joints and arrows that have been drawn, which labels would rather not cover.
    pub(super) marks: Vec<Pos2>,
    pub line_scale: f32,
    type_scale: f32,
    pub(super) are_panels_hidden: bool,
    /// The grid's vertices in the picture.
    pub(super) grid: Range<usize>,
    /// The side of the smallest squares that can be seen in it.
    pub(super) grid_square: f64,
    pub(super) names_grid_unit: bool,
    pub(super) compass: Option<Compass>,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &Ui, lens: Lens, picture: &'a mut Picture) -> Self {
        let colors = Colors::of(ui);
        picture.lens = Some(lens);
        picture.window = ui.ctx().viewport_rect().size();
        picture.pixels_per_point = ui.pixels_per_point();
        let (line_scale, type_scale) = if theme::is_projected(ui) {
            (PROJECTED_LINES, (PROJECTED_TYPE / ui.ctx().zoom_factor()).clamp(1.0, PROJECTED_TYPE))
        } else {
            (1.0, 1.0)
        };
        let overlay = ui.painter_at(lens.rect);
        Self {
            lens,
            colors,
            overlay,
            picture,
            is_in_front: false,
            taken: Vec::new(),
            marks: Vec::new(),
            grid: 0..0,
            grid_square: 1.0,
            names_grid_unit: false,
            compass: None,
            line_scale,
            type_scale,
            are_panels_hidden: panels::are_hidden(ui),
        }
    }

    /// A stroke to paint on the overlay with. The canvas's own methods thicken theirs themselves.
    pub fn stroke(&self, width: f32, color: Color32) -> Stroke {
        Stroke::new(width * self.line_scale, color)
    }

    /// A font at the size for this view.
    pub fn font(&self, font: FontId) -> FontId {
        FontId { size: font.size * self.type_scale, ..font }
    }

    /// A canvas for one part of this one's rectangle, with the same eye. Its solids are not clipped to it.
    pub fn pane(&mut self, rect: Rect) -> Canvas<'_> {
        if rect.left() > self.lens.rect.left() {
            self.overlay.vline(rect.left(), rect.y_range(), Stroke::new(1.0, self.colors.line));
        }
        let lens = Lens::new(self.lens.eye, rect);
        let overlay = self.overlay.with_clip_rect(rect);
        Canvas {
            lens,
            overlay,
            colors: self.colors,
            picture: self.picture,
            is_in_front: false,
            taken: self.taken.clone(),
            marks: Vec::new(),
            line_scale: self.line_scale,
            type_scale: self.type_scale,
            are_panels_hidden: self.are_panels_hidden,
            grid: 0..0,
            grid_square: 1.0,
            names_grid_unit: false,
            compass: None,
        }
    }

    /// Keeps labels and hints out of a place.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// How far up from the bottom edge the lower half of the view is taken, within `width` of its left edge.
    pub fn taken_at_bottom_left(&self, width: f32) -> f32 {
        let view = self.lens.rect;
        let in_the_way =
            self.taken.iter().filter(|taken| taken.top() > view.center().y && taken.left() < view.left() + width);
        in_the_way.map(|taken| (view.bottom() - taken.top()).round()).fold(0.0, f32::max)
    }

    pub fn solid(&mut self, shape: &'static Shape, world: &Affine) {
        let solid = self.around_eye(world).map(|matrix| Solid { shape, matrix });
        self.picture.solids.extend(solid);
    }

    pub fn mesh(&mut self, placed: &Placed, look: Look) {
        for matrix in placed.matrices() {
            self.pieces(&placed.mesh.primitives, &placed.deformation, &matrix, look);
        }
    }

    pub(super) fn pieces(
        &mut self,
        primitives: &[Arc<Primitive>],
        deformation: &Option<Arc<Deformation>>,
        world: &Affine,
        look: Look,
    ) {
        let Some(matrix) = self.around_eye(world) else { return };
        // Many models are centred on their origin, and the grid would cross out their lower half.
        self.send_grid_back();
        let piece = |primitive| Piece { primitive, deformation: deformation.clone(), matrix, look };
        self.picture.pieces.extend(primitives.iter().cloned().map(piece));
    }

    /// Puts the grid behind everything else.
    pub(super) fn send_grid_back(&mut self) {
        for vertex in &mut self.picture.vertices[std::mem::take(&mut self.grid)] {
            vertex.depth = 1e-12;
        }
    }

    fn around_eye(&self, world: &Affine) -> Option<Affine> {
        let matrix = Affine { translation: world.translation - self.lens.eye.position, ..*world };
        let matrix = self.picture.lens.map_or(matrix, |whole| Affine::from(self.lens.reframed_for(&whole)) * matrix);
        matrix.is_finite().then_some(matrix)
    }

    /// A shape's creases and silhouette.
    pub fn outline(&mut self, shape: &Shape, world: &Affine, stroke: Stroke) {
        let faces_eye = shape.faces_towards(world, self.lens.eye.position);
        for edge in &shape.edges {
            let [first, second] = edge.faces.map(|face| faces_eye[face]);
            if first != second || (first && edge.is_crease) {
                self.line(world.point(edge.ends[0]), world.point(edge.ends[1]), stroke);
            }
        }
    }

    /// A shape as tinted glass with an outline.
    pub fn ghost(&mut self, shape: &Shape, world: &Affine, color: Color32) {
        let faces_eye = shape.faces_towards(world, self.lens.eye.position);
        for (face, _) in shape.faces.iter().zip(faces_eye).filter(|(_, faces_eye)| *faces_eye) {
            self.fill(&face.corners.map(|corner| (world.point(corner), color.gamma_multiply(0.045))));
        }
        self.outline(shape, world, Stroke::new(1.3, color));
    }

    pub fn line(&mut self, a: Vec3, b: Vec3, stroke: Stroke) {
        self.shaded_line((a, stroke.color), (b, stroke.color), stroke.width);
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, stroke: Stroke) {
        let mut last = None;
        for point in points {
            if let Some(last) = last {
                self.line(last, point, stroke);
            }
            last = Some(point);
        }
    }

    pub fn dashed_line(&mut self, a: Vec3, b: Vec3, stroke: Stroke) {
        let Some((from, to)) = self.lens.clip(self.lens.to_view(a), self.lens.to_view(b)) else { return };
        let [a, b] = [from, to].map(|share| a.lerp(b, share));
        let Some([start, end]) = self.lens.project_segment(a, b) else { return };
        let dashes = (start.distance(end) / 9.0).ceil().min(300.0);
        for dash in 0..dashes as usize {
            let at = |share: f64| a.lerp(b, (dash as f64 + share) / f64::from(dashes));
            self.line(at(0.0), at(0.55), stroke);
        }
    }

    /// A line whose colour runs from one end's to the other's.
    pub fn shaded_line(&mut self, (a, color_a): (Vec3, Color32), (b, color_b): (Vec3, Color32), width: f32) {
        let a = self.lens.to_view(a);
        let b = self.lens.to_view(b);
        let Some((from, to)) = self.lens.clip(a, b) else { return };
        let end = |t: f64| Some((self.lens.view_to_screen(a.lerp(b, t))?, color_a.lerp_to_gamma(color_b, t as f32)));
        let (Some(start), Some(finish)) = (end(from), end(to)) else { return };
        let width = width * self.line_scale;
        let reach = width / 2.0 + 1.0;
        let side = (finish.0.0 - start.0.0).normalized().rot90();
        let lens = self.lens;
        let corners = [(start, reach), (start, -reach), (finish, -reach), (finish, reach)];
        self.polygon(corners.map(|(((point, depth), color), across)| Vertex {
            point: point + side * across,
            depth: lens.lifted(depth).min(1.0),
            color,
            across,
            half_width: width / 2.0,
        }));
    }

    /// A convex polygon with a colour at each corner.
    pub fn fill(&mut self, corners: &[(Vec3, Color32)]) {
        let mut corners: Vec<_> = corners.iter().map(|&(point, color)| (self.lens.to_view(point), color)).collect();
        for plane in 0..5 {
            let margin = |corner: &(Vec3, Color32)| self.lens.margins(corner.0)[plane];
            if corners.iter().all(|corner| margin(corner) >= 0.0) {
                continue;
            }
            let mut kept = Vec::with_capacity(corners.len() + 1);
            for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                kept.extend((margin(a) >= 0.0).then_some(*a));
                if (margin(a) >= 0.0) != (margin(b) >= 0.0) {
                    let t = margin(a) / (margin(a) - margin(b));
                    kept.push((a.0.lerp(b.0, t), a.1.lerp_to_gamma(b.1, t as f32)));
                }
            }
            corners = kept;
        }
        let lens = self.lens;
        self.polygon(corners.into_iter().filter_map(|(view, color)| {
            let (point, depth) = lens.view_to_screen(view)?;
            Some(Vertex { point, depth: depth.min(1.0), color, across: 0.0, half_width: 8.0 })
        }));
    }

    fn polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.picture.vertices.len() as u32;
        let nearest = if self.is_in_front { 1.0 } else { 0.0 };
        self.picture
            .vertices
            .extend(corners.into_iter().map(|corner| Vertex { depth: corner.depth.max(nearest), ..corner }));
        let end = self.picture.vertices.len() as u32;
        self.picture.indices.extend((first + 2..end).flat_map(|corner| [first, corner - 1, corner]));
    }
}
