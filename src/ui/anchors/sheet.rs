//! One canvas laid flat on the screen, whichever way it stands in the world.

use std::ops::Range;

use egui::{Pos2, Rect, pos2};

use crate::{
    math::{Affine, Mat3, Vec2},
    scene::{Branches, Scene, anchors::Area, pipeline},
};

/// Far enough out that nothing there is seen, and near enough that drawing to it stays quick and exact.
const FARTHEST: f64 = 1e6;

#[derive(Clone, Copy)]
pub struct Camera {
    pub view: Rect,
    pub centre: Vec2,
    /// Points on screen for each unit.
    pub zoom: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { view: Rect::ZERO, centre: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Camera {
    /// A distance on screen, in units and with y up.
    pub fn units(&self, points: egui::Vec2) -> Vec2 {
        Vec2::new(points.x.into(), (-points.y).into()) * self.zoom.recip()
    }

    pub fn zoom_about(&mut self, pointer: Pos2, factor: f64) {
        let under_pointer = self.centre + self.units(pointer - self.view.center());
        self.zoom = (self.zoom * factor).clamp(1e-40, 1e12);
        self.centre = under_pointer - self.units(pointer - self.view.center());
    }

    /// Leaves room for the caption above, and for anchors and the legend around.
    pub fn frame(&mut self, points: &[Vec2]) {
        let bound = |pick: fn(f64, f64) -> f64| {
            Vec2::from_fn(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
        };
        let min = bound(f64::min);
        let max = bound(f64::max);
        let room = (self.view.size() - egui::vec2(72.0, 122.0)).max(egui::Vec2::splat(40.0));
        let zoom = (f64::from(room.x) / (max.x - min.x)).min(f64::from(room.y) / (max.y - min.y));
        self.zoom = if zoom.is_normal() { zoom.clamp(1e-40, 1e12) } else { 1.0 };
        let centre = (min + max) * 0.5 + self.units(egui::vec2(0.0, -1.0));
        self.centre = centre.map(|value| if value.is_finite() { value } else { 0.0 });
    }
}

/// A larger canvas is drawn only this far around its selection.
const MOST_DRAWN: usize = 3000;

pub struct Sheet<'a> {
    pub scene: &'a Scene,
    pub canvas: usize,
    pub camera: Camera,
    /// The nodes near the selection, and how each lies on the sheet.
    near: Range<usize>,
    laid: Vec<Laid>,
    shows_inactive: bool,
    pub hidden: &'a Branches,
}

#[derive(Clone, Copy)]
struct Laid {
    sheet_from_local: Affine,
    /// Whether it is or is under an inactive node that does not hold the selection.
    is_switched_off: bool,
}

/// Lays nodes of a canvas on its sheet. The canvas's own rotation and scale are left out, so that it is seen square on.
fn lay(scene: &Scene, canvas: usize, selected: Option<usize>, nodes: Range<usize>) -> Vec<Laid> {
    let mut laid = vec![Laid { sheet_from_local: Affine::IDENTITY, is_switched_off: false }; nodes.len()];
    pipeline::run_with(scene, nodes.start, &mut laid, |index, parent: Option<&Laid>| {
        let local = scene.local_matrix(index);
        let holds_selection = selected.is_some_and(|selected| scene.branch(index).contains(&selected));
        let own = match parent {
            Some(parent) if index > canvas => Laid {
                sheet_from_local: parent.sheet_from_local * local,
                is_switched_off: parent.is_switched_off || !(scene.node(index).is_active || holds_selection),
            },
            _ => Laid { sheet_from_local: Affine::from_translation(local.translation), is_switched_off: false },
        };
        (own, own)
    });
    laid
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &'a Scene, canvas: usize, selected: Option<usize>, camera: Camera, shows_inactive: bool) -> Self {
        let end = (selected.unwrap_or(0) + MOST_DRAWN / 2).max(canvas + MOST_DRAWN).min(scene.branch(canvas).end);
        let near = end.saturating_sub(MOST_DRAWN).max(canvas)..end;
        Self {
            scene,
            canvas,
            camera,
            laid: lay(scene, canvas, selected, near.clone()),
            near,
            shows_inactive,
            hidden: Branches::NONE,
        }
    }

    /// Whether all of the canvas is drawn.
    pub fn is_whole(&self) -> bool {
        self.near == self.nodes()
    }

    pub fn nodes(&self) -> Range<usize> {
        self.scene.branch(self.canvas)
    }

    /// Those that are drawn, starting with the canvas.
    pub fn rectangles(&self) -> impl Iterator<Item = usize> {
        let is_drawn = |&index: &usize| {
            let is_hidden = !self.shows_inactive && self.laid[index - self.near.start].is_switched_off;
            index != self.canvas && self.scene.node(index).rect.is_some() && !is_hidden && !self.hidden.contains(index)
        };
        [self.canvas].into_iter().chain(self.near.clone().filter(is_drawn))
    }

    pub fn own_space(&self, index: usize) -> Affine {
        if self.near.contains(&index) {
            self.laid[index - self.near.start].sheet_from_local
        } else {
            lay(self.scene, self.canvas, None, index..index + 1)[0].sheet_from_local
        }
    }

    pub fn parent_space(&self, index: usize) -> Affine {
        match self.scene.parent(index) {
            Some(parent) if index != self.canvas => self.own_space(parent),
            _ => Affine::IDENTITY,
        }
    }

    pub fn corners(&self, index: usize) -> [Vec2; 4] {
        self.scene
            .area(Some(index))
            .corners()
            .map(|corner| Vec2::from_xy(self.own_space(index).point(corner.with_z(0.0))))
    }

    pub fn outline(&self, index: usize) -> [Pos2; 4] {
        self.corners(index).map(|corner| self.project(&Affine::IDENTITY, corner))
    }

    /// The box between two points of a space.
    pub fn outline_between(&self, space: &Affine, lo: Vec2, hi: Vec2) -> [Pos2; 4] {
        Area::CORNERS.map(|corner| self.project(space, lo + (hi - lo).times(corner)))
    }

    pub fn project(&self, space: &Affine, point: Vec2) -> Pos2 {
        let offset = (Vec2::from_xy(space.point(point.with_z(0.0))) - self.camera.centre) * self.camera.zoom;
        let offset = offset.map(|value| if value.is_nan() { FARTHEST } else { value.clamp(-FARTHEST, FARTHEST) });
        pos2(offset.x as f32, -offset.y as f32) + self.camera.view.center().to_vec2()
    }

    /// A distance on screen, along the axes of a space. A space that is seen edge on has none.
    pub fn unproject(&self, space: &Affine, points: egui::Vec2) -> Option<Vec2> {
        let Mat3 { x, y, .. } = space.linear;
        let wanted = self.camera.units(points);
        let determinant = x.x * y.y - y.x * x.y;
        let solved = Vec2::new(wanted.x * y.y - y.x * wanted.y, x.x * wanted.y - wanted.x * x.y) * determinant.recip();
        let is_solved = determinant.abs() > 1e-6 * x.length() * y.length() && solved.with_z(0.0).is_finite();
        if is_solved { Some(solved) } else { None }
    }

    pub fn contains(&self, index: usize, pointer: Pos2) -> bool {
        let space = self.own_space(index);
        let area = self.scene.area(Some(index));
        let from_corner = self.unproject(&space, pointer - self.project(&space, area.min()));
        from_corner.is_some_and(|point| (0..2).all(|axis| (0.0..=1.0).contains(&(point[axis] / area.size[axis]))))
    }
}
