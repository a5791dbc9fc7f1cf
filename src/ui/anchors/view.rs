//! The flat view: moving about in it, and dragging what it shows.

use egui::{Align2, Key, PointerButton, Pos2, Response, Sense, TextFormat, Ui, text::LayoutJob};
use serde::{Deserialize, Serialize};

use super::{
    dimension,
    drawing::Drawing,
    grip::Grip,
    picking::{Pile, first_canvas},
    shared::place,
    sheet::{Camera, Sheet},
};
use crate::{
    document::{Action, Example, Origin},
    math::Vec2,
    scene::{
        NodeId,
        anchors::{Placement, Quantity},
    },
    tr,
    ui::{
        Output, Shown,
        shortcuts::key_pressed,
        theme,
        view::{Canvas, Lens, Orbit},
    },
};

/// What the panels have asked the view to show.
#[derive(Clone, Copy)]
pub struct Cues {
    pub canvas: Option<usize>,
    pub lit: Option<Quantity>,
    pub step: Option<Quantity>,
    pub is_raw: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    node: NodeId,
    grip: Grip,
    start: Placement,
    origin: Pos2,
}

#[derive(Default)]
pub struct View {
    pub camera: Camera,
    /// Whether the camera keeps the whole canvas in sight, which it does until the user moves it.
    pub follows_canvas: bool,
    pub shows_inactive: bool,
    canvas: Option<NodeId>,
    drag: Option<Drag>,
    is_panning: bool,
    /// Whether the camera comes from a kept view, and so stays when its canvas first appears.
    is_kept: bool,
}

#[derive(Serialize, Deserialize)]
pub struct KeptFlatCamera {
    centre: crate::math::Vec2,
    /// Points on screen for each unit.
    zoom: f64,
}

impl View {
    /// A camera that follows the canvas is not kept, so that it fits whichever window plays the step.
    pub fn keep(&self) -> Option<KeptFlatCamera> {
        let has_been_placed = self.is_kept || self.canvas.is_some() && !self.follows_canvas;
        if has_been_placed { Some(KeptFlatCamera { centre: self.camera.centre, zoom: self.camera.zoom }) } else { None }
    }

    pub fn restore(&mut self, kept: KeptFlatCamera) {
        self.camera.centre = kept.centre;
        self.camera.zoom = kept.zoom.clamp(1e-9, 1e9);
        self.is_kept = true;
    }

    /// The selection's canvas, or else the one that was shown last.
    pub fn choose_canvas(&mut self, shown: Shown) -> Option<usize> {
        let scene = shown.document.scene();
        let mut candidates = shown.document.selected().into_iter().chain(self.canvas.and_then(|id| scene.index_of(id)));
        let canvas = candidates.find_map(|index| scene.canvas_of(index)).or_else(|| first_canvas(scene));
        let id = canvas.map(|index| scene.node(index).id);
        self.follows_canvas |= std::mem::replace(&mut self.canvas, id) != id && !std::mem::take(&mut self.is_kept);
        canvas
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, cues: Cues, output: &mut Output) {
        let view = ui.allocate_rect(ui.available_rect_before_wrap(), Sense::CLICK | Sense::DRAG);
        // The 3D view's canvas brings the ground colour, the captions and the arrows. Nothing is seen through its lens.
        let canvas = &mut Canvas::new(ui, Lens::new(Orbit::default().eye(), view.rect), &mut output.picture);
        let scene = shown.document.scene();
        let Some(root) = cues.canvas else {
            canvas.hint(&tr!("anchors-hint-empty"));
            return;
        };
        self.camera.view = view.rect;
        let selected = shown.document.selected().filter(|index| scene.branch(root).contains(index));
        let hidden = shown.document.hidden();
        let mut sheet = Sheet::new(scene, root, selected, self.camera, self.shows_inactive);
        sheet.hidden = &hidden;
        let selected = selected.filter(|&index| scene.node(index).rect.is_some());
        self.steer(ui, &view, &sheet, selected);
        sheet.camera = self.camera;

        let pointer = if view.dragged() { None } else { view.hover_pos() };
        let pile = pointer.and_then(|pointer| Pile::at(&sheet, pointer));
        let beneath = pile.as_ref().and_then(|pile| pile.after(selected));
        let pointed_at = pile.as_ref().and_then(|pile| if pile.contains(selected) { None } else { Some(pile.first) });
        // A double click frames the selection, so its second click must not change it.
        if view.clicked()
            && !view.double_clicked()
            && let Some(index) = pointed_at.or(beneath)
        {
            output.actions.push(Action::Select(Some(scene.node(index).id)));
        }
        let dragged = self.drag(ui, &view, &sheet, selected, cues.is_raw, &mut output.actions);
        let held = dragged.or_else(|| Grip::at(&sheet, selected, pointer?));
        if let Some((index, grip)) = held {
            ui.ctx().set_cursor_icon(grip.cursor(&sheet, index));
        }

        let painter = canvas.overlay.clone();
        let drawing = Drawing {
            sheet: &sheet,
            painter: &painter,
            colors: canvas.colors,
            selected,
            line_scale: canvas.line_scale,
        };
        drawing.rectangles(if held.is_none() { pointed_at } else { None });
        if let Some((index, Grip::Edge(edge))) = held {
            drawing.edge(index, edge);
        }
        if let Some((index, placement)) = selected.and_then(|index| Some((index, scene.placement(index)?))) {
            drawing.handles(index, &placement, held);
            let usual = if index == root { Quantity::Size } else { Quantity::AnchoredPosition };
            let usual = Some(usual).filter(|usual| usual.of(&placement.layout) != Vec2::ZERO);
            if let Some(quantity) = cues.lit.or(cues.step).or(usual) {
                dimension::draw(canvas, &drawing, index, &placement, quantity);
            }
        }
        let is_inactive = |index| scene.lineage(index).any(|above| above > root && !scene.node(above).is_active);
        let hint = match (cues.lit, held.and_then(|(_, grip)| grip.hint(cues.is_raw)), cues.step) {
            (Some(quantity), ..) | (_, None, Some(quantity)) => {
                format!("*{}*  {}", quantity.title(), quantity.meaning())
            }
            (_, Some(hint), _) => hint,
            _ if let Some(index) = beneath => {
                // An asterisk in a name would be taken for the mark of bold words.
                tr!("anchors-hint-beneath", node = scene.node(index).label().replace('*', "∗"))
            }
            _ if !self.shows_inactive && selected.is_some_and(is_inactive) => tr!("anchors-hint-inactive"),
            _ if !sheet.is_whole() => tr!("anchors-hint-partly-drawn"),
            _ if *shown.document.origin() == Origin::Example(Example::ANCHORED_MENU) => tr!("anchors-hint-example"),
            _ => tr!("anchors-hint-file"),
        };
        canvas.hint(&hint);
        legend(canvas, sheet.rectangles().any(|index| !scene.is_certain(index)));
    }

    fn steer(&mut self, ui: &Ui, view: &Response, sheet: &Sheet, selected: Option<usize>) {
        let before = (self.camera.centre, self.camera.zoom);
        let pointer = match ui.input(|input| input.multi_touch()) {
            Some(fingers) if view.contains_pointer() => Some(fingers.center_pos),
            _ => view.hover_pos(),
        };
        if let Some(pointer) = pointer
            && self.drag.is_none()
        {
            let scroll = ui.input(|input| input.smooth_scroll_delta.y);
            let pinch = ui.input(|input| input.zoom_delta());
            if scroll != 0.0 || pinch != 1.0 {
                self.camera.zoom_about(pointer, f64::from(scroll / 300.0).exp() * f64::from(pinch));
            }
        }
        if self.is_panning {
            self.camera.centre = self.camera.centre - self.camera.units(view.drag_delta());
        }
        if let Some(index) = selected
            && (key_pressed(ui, Key::F) || view.double_clicked())
        {
            let parent = if index == sheet.canvas { index } else { sheet.scene.parent(index).unwrap_or(index) };
            self.camera.frame(&[sheet.corners(index), sheet.corners(parent)].concat());
        }
        self.follows_canvas &= before == (self.camera.centre, self.camera.zoom);
        self.follows_canvas |= key_pressed(ui, Key::Home);
        // Framing during a drag would pull the edge from under the pointer.
        if self.follows_canvas && self.drag.is_none() {
            let mut points = sheet.corners(sheet.canvas).to_vec();
            if sheet.scene.area(Some(sheet.canvas)).size.to_array().contains(&0.0) {
                points.extend(sheet.rectangles().flat_map(|index| sheet.corners(index)));
            }
            self.camera.frame(&points);
        }
    }

    /// Gives what is being dragged.
    fn drag(
        &mut self,
        ui: &Ui,
        view: &Response,
        sheet: &Sheet,
        selected: Option<usize>,
        is_raw: bool,
        actions: &mut Vec<Action>,
    ) -> Option<(usize, Grip)> {
        let scene = sheet.scene;
        if view.drag_started() {
            let may_grab = view.dragged_by(PointerButton::Primary) && !ui.input(|input| input.modifiers.shift);
            self.drag = match ui.input(|input| input.pointer.press_origin()) {
                Some(origin) if may_grab => grab(sheet, selected, origin),
                _ => None,
            };
            self.is_panning = self.drag.is_none();
            if let Some(Drag { node, grip: Grip::Body, .. }) = self.drag {
                actions.push(Action::Select(Some(node)));
            }
        }
        self.is_panning &= view.dragged();
        let drag = self.drag.take()?;
        let index = scene.index_of(drag.node).filter(|index| sheet.nodes().contains(index))?;
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            actions.push(place(scene, index, drag.start));
            return None;
        }
        let points = view.interact_pointer_pos()? - drag.origin;
        let moved = drag.grip.dragged(sheet, index, drag.start, points, is_raw);
        let is_new = |moved: &Placement| scene.layout(index).is_some_and(|now| now.rect != moved.layout.rect);
        actions.extend(moved.filter(is_new).map(|moved| place(scene, index, moved)));
        if view.dragged() {
            self.drag = Some(drag);
        } else {
            ui.ctx().request_repaint();
        }
        Some((index, drag.grip))
    }
}

/// Inside the selection, a drag moves it rather than whatever lies on top. The canvas itself is not moved.
fn grab(sheet: &Sheet, selected: Option<usize>, origin: Pos2) -> Option<Drag> {
    let is_movable = |&index: &usize| index != sheet.canvas;
    let inside = selected.filter(is_movable).filter(|&index| sheet.contains(index, origin));
    let body = || Some((inside.or_else(|| Some(Pile::at(sheet, origin)?.first)).filter(is_movable)?, Grip::Body));
    let (index, grip) = Grip::at(sheet, selected, origin).or_else(body)?;
    Some(Drag { node: sheet.scene.node(index).id, grip, start: sheet.scene.placement(index)?, origin })
}

fn legend(canvas: &mut Canvas, has_doubts: bool) {
    let colors = canvas.colors;
    let mut entries = vec![("▲", tr!("legend-anchors"), colors.text), ("◉", tr!("quantity-pivot"), colors.info)];
    entries.push(("+", tr!("legend-origin"), colors.dim));
    if has_doubts {
        entries.push(("- - -", tr!("legend-incomplete"), colors.dim));
    }
    let format = |color| TextFormat::simple(theme::plain(theme::LABEL), color);
    let mut job = LayoutJob::default();
    for (place, (mark, text, color)) in entries.into_iter().enumerate() {
        job.append(mark, if place == 0 { 0.0 } else { 16.0 }, format(color));
        job.append(&text, 5.0, format(colors.dim));
    }
    canvas.caption(Align2::LEFT_BOTTOM, egui::Vec2::ZERO, job);
    let mut axes = LayoutJob::single_section(tr!("legend-right"), format(colors.axes[0]));
    axes.append(&tr!("legend-up"), 12.0, format(colors.axes[1]));
    canvas.caption(Align2::RIGHT_BOTTOM, egui::Vec2::ZERO, axes);
}
