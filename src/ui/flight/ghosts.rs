//! The quaternion ghost and the Euler ghost: their page, and how they are drawn.

use egui::{Align, Color32, Layout, RichText, Stroke, Ui};
use serde::{Deserialize, Serialize};

use super::Flight;
use crate::{
    math::Affine,
    scene::{
        Model,
        asset::Placed,
        flight::{Simulation, State, rig},
    },
    text::number,
    tr,
    ui::{
        theme::{self, rgb},
        view::{Canvas, Look, NodeDrawing, shape_of},
        widgets::note,
    },
};

/// How far to either side they fly in formation.
const SPACING: f64 = 4.7;
/// How many of a model's nodes a ghost is made of.
const MOST_NODES: usize = 2000;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GhostView {
    pub shows_quaternion: bool,
    pub shows_euler: bool,
    /// Whether they go where they point, instead of keeping beside the craft.
    pub flies_free: bool,
    #[serde(skip)]
    pub was_introduced: bool,
}

impl GhostView {
    /// The first visit to their page brings both out.
    pub fn introduce(&mut self, simulation: &mut Simulation) {
        if !std::mem::replace(&mut self.was_introduced, true) {
            self.show_both();
            simulation.regroup_ghosts();
        }
    }

    fn show_both(&mut self) {
        self.shows_quaternion = true;
        self.shows_euler = true;
    }

    pub fn shows_any(&self) -> bool {
        self.shows_quaternion || self.shows_euler
    }

    pub fn is_in_formation(&self) -> bool {
        self.shows_any() && !self.flies_free
    }
}

/// Neither is the colour of an axis.
fn looks(is_dark: bool) -> [(String, Color32); 2] {
    let [teal, pink] = if is_dark { [0x5ee6dc, 0xf59bf0] } else { [0x00706b, 0xa21c9a] }.map(rgb);
    [(tr!("form-quaternion"), teal), (tr!("form-euler"), pink)]
}

pub fn show(flight: &mut Flight, ui: &mut Ui) {
    let view = &mut flight.ghosts;
    let simulation = &mut flight.simulation;
    let State { ghosts, craft, .. } = simulation.shown();
    let notes = [tr!("flight-quaternion-note"), tr!("flight-euler-note")];
    for (ghost, ((name, color), text)) in looks(ui.visuals().dark_mode).into_iter().zip(notes).enumerate() {
        ui.horizontal(|ui| {
            let is_shown = if ghost == 0 { &mut view.shows_quaternion } else { &mut view.shows_euler };
            ui.checkbox(is_shown, RichText::new(name).font(theme::bold(theme::BODY)).color(color));
            let degrees = number::fixed(ghosts.rotations()[ghost].degrees_to(craft.rotation()), 1);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.monospace(tr!("flight-apart", degrees = degrees))
            });
        });
        note(ui, text);
        ui.add_space(4.0);
    }
    if ui.checkbox(&mut view.flies_free, tr!("flight-fly-free")).on_hover_text(tr!("flight-fly-free-tip")).changed() {
        simulation.regroup_ghosts();
    }
    ui.horizontal(|ui| {
        if ui.button(tr!("flight-show-lock")).on_hover_text(tr!("flight-show-lock-tip")).clicked() {
            flight.ghosts.show_both();
            flight.demonstrate(Simulation::demonstrate_lock);
        }
        if ui.button(tr!("flight-regroup")).on_hover_text(tr!("flight-regroup-tip")).clicked() {
            flight.simulation.regroup_ghosts();
        }
    });
}

/// With `own_model`, they take the shape of the model that flies in the aircraft's place.
pub fn draw(canvas: &mut Canvas, view: &GhostView, state: &State, own_model: Option<NodeDrawing>) {
    let ghosts = state.ghosts.matrices().into_iter().zip(looks(true)).enumerate();
    let is_shown = [view.shows_quaternion, view.shows_euler];
    for (ghost, (local, (name, color))) in ghosts.filter(|(ghost, _)| is_shown[*ghost]) {
        let mut world = state.world_from_parent() * local;
        if !view.flies_free {
            let side = if ghost == 0 { -SPACING } else { SPACING };
            world.translation = state.in_world().position + canvas.lens.eye.axes.x * side;
        }
        match own_model {
            Some(nodes) => draw_model(canvas, nodes, &world, color),
            None => draw_shape(canvas, Model::Aircraft, &world, color),
        }
        let is_locked = ghost == 1 && state.ghosts.is_locked();
        if is_locked {
            // The one axis that both yaw and roll now turn about.
            let vertical = state.world_from_parent().linear.y * 3.5;
            canvas.dashed_line(world.translation - vertical, world.translation + vertical, Stroke::new(2.0, color));
        }
        let name = if is_locked { tr!("flight-locked") } else { name };
        let screen = canvas.lens.eye.axes;
        canvas.label(world.translation + screen.y * 1.5 - screen.x * 0.9, &name, color);
    }
}

fn draw_shape(canvas: &mut Canvas, model: Model, world: &Affine, color: Color32) {
    // The usual tint is too faint against a landscape.
    let shape = shape_of(model);
    for face in &shape.faces {
        canvas.fill(&face.corners.map(|corner| (world.point(corner), color.gamma_multiply(0.3))));
    }
    canvas.outline(shape, world, Stroke::new(1.3, color));
}

/// Everything under the craft, as if the craft were at `world`.
fn draw_model(canvas: &mut Canvas, nodes: NodeDrawing, world: &Affine, color: Color32) {
    let by_hand = &nodes.comparison.by_hand;
    let Some(craft_from_world) = by_hand[rig::CRAFT].inverse() else { return };
    let moved = *world * craft_from_world;
    for index in nodes.hidden.gaps(nodes.scene.branch(rig::CRAFT)).into_iter().flatten().take(MOST_NODES) {
        if let Some(placed) = Placed::of(nodes.scene, by_hand, index) {
            canvas.mesh(&Placed { matrix: moved * placed.matrix, ..placed }, Look::Ghost(color));
        }
        if let Some(model) = nodes.scene.node(index).model {
            draw_shape(canvas, model, &(moved * by_hand[index]), color);
        }
    }
}
