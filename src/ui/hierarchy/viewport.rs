//! The Hierarchy workspace's 3D view.

use egui::{Align2, Key, Rect, Response, Sense, Stroke, Ui, text::LayoutJob, vec2};

use super::label_nodes;
use crate::{
    document::{Action, Origin},
    math::{Affine, Vec3},
    text::number,
    tr,
    ui::{
        Output, Shown,
        appearance::Appearance,
        game,
        handles::{Handled, Handles},
        models,
        shortcuts::key_pressed,
        strip::{Cues, LitColumn, Playback, Strip},
        theme,
        view::{AngleArc, Canvas, Lens, NodeDrawing, Orbit, extent_points, shape_of},
    },
};

/// A parent that is nearer to the selection than this many points has no arrows, which would tangle with its child's.
const CROWDED: f32 = 60.0;
/// How much of a branch travels with its node while the scrubber plays.
const MOST_PLAYED: usize = 64;

/// What the panels have asked the view to show.
pub struct Extras<'a> {
    pub strip: &'a Strip,
    pub cues: Cues,
    pub arc: Option<AngleArc>,
    /// The node whose position the side panel shows.
    pub watched: Option<usize>,
}

#[derive(Default)]
pub struct Viewport {
    orbit: Orbit,
    has_framed: bool,
    pub handles: Handles,
    pub appearance: Appearance,
}

impl Viewport {
    pub fn show(&mut self, ui: &mut Ui, shown: Shown, extras: Extras, output: &mut Output) {
        let view = ui.allocate_rect(ui.available_rect_before_wrap(), Sense::CLICK | Sense::DRAG);
        let scene = shown.document.posed();
        let selected = shown.document.selected();
        let hidden = &shown.document.hidden();
        let nodes = NodeDrawing { scene, comparison: shown.comparison, selected, convention: shown.convention, hidden };
        let toolbar = self.handles.toolbar(ui, view.rect);
        let movable =
            selected.filter(|&index| !shown.document.is_held_in_bind_pose(index) && !self.appearance.picks_vertex());
        let handled = movable.map(|index| Handled { scene, index, convention: shown.convention });
        let dragged = self.handles.interact(ui, &view, Lens::new(self.orbit.eye(), view.rect), handled, output);
        if let (Some(index), Some(local)) = (selected, dragged) {
            output.actions.push(Action::SetLocal(scene.node(index).id, local));
        }
        if !self.handles.is_dragging() {
            self.orbit.steer(ui, &view);
            self.orbit.steer_by_keys(ui, shown.convention);
        }
        let is_example = matches!(shown.document.origin(), Origin::Example(_));
        self.frame(ui, &view, nodes, is_example, extras.cues.has_started_playing);
        models::frame_view(ui, "hierarchy", &mut self.orbit, view.rect);
        let lens = Lens::new(self.orbit.eye(), view.rect);
        let pointer = if view.dragged() || self.handles.has_pointer() { None } else { view.hover_pos() };
        let pointed_at = self.appearance.point(&nodes, &output.picture.scenery, &lens, pointer, &view);
        // A click on nothing keeps the selection, since the panels would be empty without one.
        if view.clicked()
            && let Some(index) = pointed_at
        {
            output.actions.push(Action::Select(Some(scene.node(index).id)));
        }

        let canvas = &mut Canvas::new(ui, lens, &mut output.picture);
        canvas.reserve(toolbar);
        canvas.grid(self.orbit.target, self.orbit.distance * 1.1);
        canvas.name_grid_unit(scene);
        nodes.draw_among(canvas, 0..scene.len(), self.appearance.dress());
        captions(canvas, shown, nodes, extras.cues.playback.as_ref(), self.appearance.hint());
        canvas.steer_by_compass(ui, &mut self.orbit);
        self.appearance.draw(canvas, &nodes);
        models::draw(canvas, shown);
        game::draw(canvas, shown);
        if let Some(index) = selected {
            let is_busy = extras.arc.is_some() || extras.cues.playback.is_some() || self.appearance.picks_vertex();
            let has_handles = !is_busy && extras.cues.lit.is_none() && self.handles.draw(canvas, handled);
            mark_selection(canvas, shown, index, extras.cues.lit, !is_busy && !has_handles);
            if let Some(playback) = &extras.cues.playback {
                draw_playback(canvas, nodes, index, playback);
            }
        }
        if let Some(arc) = &extras.arc {
            canvas.angle_arc(arc);
        }
        extras.strip.draw(canvas, shown);
        label_nodes(canvas, nodes, pointed_at, extras.watched, 0..scene.len());
        self.appearance.controls(ui, canvas, shown, &mut output.actions);
    }

    /// Nothing, until the view has been drawn and so has framed the scene.
    pub fn framed_orbit(&self) -> Option<Orbit> {
        self.has_framed.then_some(self.orbit)
    }

    pub fn set_orbit(&mut self, orbit: Orbit) {
        self.orbit = orbit;
        self.has_framed = true;
    }

    /// Frames everything in the next frame.
    pub fn frame_again(&mut self) {
        self.has_framed = false;
    }

    fn frame(&mut self, ui: &Ui, view: &Response, nodes: NodeDrawing, is_example: bool, has_started_playing: bool) {
        let NodeDrawing { scene, comparison, selected, .. } = nodes;
        let extent = |range: std::ops::Range<usize>| {
            let shown = nodes.hidden.gaps(range.clone());
            // A hidden selection can still be gone to.
            let stretches = if shown.is_empty() { vec![range] } else { shown };
            Vec::from_iter(stretches.into_iter().flat_map(|stretch| extent_points(scene, &comparison.bevy, stretch)))
        };
        let points = match selected {
            // An example that opens on an empty pivot is about to be turned, so it needs room on every side.
            Some(pivot) if !self.has_framed && is_example && scene.node(pivot).model.is_none() => {
                let centre = comparison.bevy[pivot].translation;
                extent(0..scene.len()).into_iter().flat_map(|point| [point, centre * 2.0 - point]).collect()
            }
            _ if !self.has_framed || key_pressed(ui, Key::Home) => extent(0..scene.len()),
            Some(index) if key_pressed(ui, Key::F) || view.double_clicked() => extent(scene.branch(index)),
            // The scrubber starts from the world's origin, so that has to be in sight.
            Some(index) if has_started_playing && !Lens::new(self.orbit.eye(), view.rect).sees(Vec3::ZERO) => {
                extent(scene.branch(index)).into_iter().chain([Vec3::ZERO]).collect()
            }
            _ => return,
        };
        if !self.has_framed && !scene.models().is_empty() {
            self.orbit.face(&points);
        }
        self.orbit.frame(&points, view.rect);
        self.has_framed = true;
    }
}

fn captions(
    canvas: &mut Canvas,
    shown: Shown,
    nodes: NodeDrawing,
    playback: Option<&Playback>,
    of_tool: Option<String>,
) {
    let hint = match shown.document.origin() {
        _ if nodes.scene.is_empty() => tr!("hint-empty"),
        Origin::Example(example) => example.hint(),
        _ => tr!("hint-file"),
    };
    let hint = match playback {
        Some(playback) => canvas.headline(&playback.caption),
        None => canvas.hint(&of_tool.or_else(|| game::hint(shown)).unwrap_or(hint)),
    };
    note_thinned_markers(canvas, hint);
    match shown.comparison.reporter() {
        Some(reporter) => canvas.reported_legend(reporter, shown.convention),
        None => canvas.comparison_legend(shown.convention),
    }
}

/// Says under the hint that a large scene has only some of its markers.
pub fn note_thinned_markers(canvas: &mut Canvas, hint: Rect) {
    if let Some(count) = canvas.picture.scenery.thinned_markers() {
        let text = tr!("hint-markers-thinned", count = number::count(count));
        let job = LayoutJob::simple_singleline(text, theme::plain(theme::LABEL), canvas.colors.dim);
        canvas.caption(Align2::LEFT_TOP, vec2(0.0, hint.height() + 6.0), job);
    }
}

/// The selection's axes and its parent's, the line between them, and the line down to the ground.
fn mark_selection(canvas: &mut Canvas, shown: Shown, index: usize, lit: Option<LitColumn>, has_axes: bool) {
    let scene = shown.document.posed();
    let world = &shown.comparison.by_hand;
    let colors = canvas.colors;
    let origin = world[index].translation;
    canvas.dashed_line(origin, Vec3 { y: 0.0, ..origin }, Stroke::new(1.0, colors.faint.gamma_multiply(0.8)));
    let parent = scene.parent(index);
    if let Some(parent) = parent {
        canvas.dashed_line(world[parent].translation, origin, Stroke::new(1.1, colors.dim));
    }
    if !has_axes && lit.is_none() {
        return;
    }
    let lit_ancestor = lit.map(|lit| lit.node).filter(|&node| node != index && Some(node) != parent);
    let on_screen = |node: usize| canvas.lens.project(world[node].translation);
    let is_crowded = parent.and_then(on_screen).zip(on_screen(index)).is_some_and(|(a, b)| a.distance(b) < CROWDED);
    let is_parent_lit = lit.is_some_and(|lit| Some(lit.node) == parent);
    let parent = if is_crowded && !is_parent_lit { None } else { parent };
    for node in lit_ancestor.into_iter().chain(parent).chain([index]) {
        let column = lit.map(|lit| if lit.node == node { lit.column } else { usize::MAX });
        let opacity = if node == index { 1.0 } else { 0.75 };
        canvas.axes(&world[node], shown.convention, if node == index { 1.0 } else { 0.85 }, opacity, column);
    }
    if let Some(LitColumn { node, column: 3, is_local }) = lit {
        let from = match scene.parent(node) {
            Some(parent) if is_local => world[parent].translation,
            _ => Vec3::ZERO,
        };
        canvas.dot(from, 3.5, colors.amber);
        canvas.arrow(from, world[node].translation, Stroke::new(4.0, colors.amber));
    }
}

/// The node and what hangs from it, part of the way along its chain.
fn draw_playback(canvas: &mut Canvas, nodes: NodeDrawing, index: usize, playback: &Playback) {
    let scene = nodes.scene;
    let mut matrices: Vec<Affine> = Vec::new();
    canvas.is_in_front = true;
    for node in scene.branch(index).take(MOST_PLAYED) {
        let parent = if node == index { None } else { scene.parent(node).map(|parent| matrices[parent - index]) };
        let matrix = parent.map_or(playback.matrix, |parent| parent * scene.node(node).local.to_matrix());
        matrices.push(matrix);
        canvas.mesh_ghost(&nodes, node, if node == index { &playback.mesh } else { &matrix }, canvas.colors.amber);
        match (scene.node(node).model, parent) {
            (Some(model), _) => canvas.ghost(shape_of(model), &matrix, canvas.colors.amber),
            (None, Some(parent)) => {
                canvas.line(parent.translation, matrix.translation, Stroke::new(1.5, canvas.colors.amber))
            }
            (None, None) => {}
        }
    }
    canvas.is_in_front = false;
    canvas.axes(&playback.matrix, nodes.convention, 1.0, 1.0, None);
    canvas.dot(Vec3::ZERO, 3.0, canvas.colors.text);
    canvas.label(Vec3::ZERO, &tr!("world-origin"), canvas.colors.dim);
}
