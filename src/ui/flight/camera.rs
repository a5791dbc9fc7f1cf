//! The three cameras. Chase and cockpit take their up from the craft and not the world, so a loop cannot flip them.

use egui::{Response, Ui};
use serde::{Deserialize, Serialize};

use crate::{
    kept::Projection,
    math::{Axis, Mat3, Vec3},
    scene::flight::{Carrier, FULL_SPEED, State, terrain},
    tr,
    ui::view::{Eye, Orbit},
};

const PILOT: Vec3 = Vec3::new(0.0, 0.66, 0.05);
/// How near the eye may come to the ground, and to the deck, which would be a mere line from lower down.
const CLEARANCE: f64 = 0.3;
const DECK_CLEARANCE: f64 = 1.5;
/// Nearer than this, the craft would not fit in the chase camera's picture.
const NEAREST: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Viewpoint {
    #[default]
    Chase,
    Cockpit,
    Orbit,
}

impl Viewpoint {
    pub const ALL: [Self; 3] = [Self::Chase, Self::Cockpit, Self::Orbit];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn title(self) -> String {
        tr!(["flight-chase", "flight-cockpit", "flight-orbit"][self as usize])
    }
}

/// What the chase camera adapts to. The shares run from 0 to 1, so that it glides.
#[derive(Clone, Copy)]
pub struct Framing {
    /// Until the craft first moves it is seen from one side, where look is not hidden behind up.
    pub parked: f64,
    /// Ghosts alongside are seen from further back, so that perspective does not skew them.
    pub formation: f64,
    pub aspect: f64,
}

#[derive(Default)]
pub struct Camera {
    viewpoint: Viewpoint,
    /// Its target is measured from the craft.
    pub(super) orbit: Orbit,
    /// Where the user was watching from before a demonstration.
    borrowed_from: Option<Viewpoint>,
}

impl Camera {
    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    /// An orbit starts behind the craft and to one side, where all three vectors can be seen.
    pub fn choose(&mut self, viewpoint: Viewpoint, state: &State) {
        let look = state.in_world().look;
        let yaw = (-look.x).atan2(-look.z).to_degrees() + 35.0;
        *self = Self {
            viewpoint,
            orbit: Orbit { target: Vec3::ZERO, distance: 13.0, yaw, pitch: -20.0, ..Orbit::default() },
            borrowed_from: None,
        };
    }

    /// A demonstration is watched from outside, where it is the craft that turns and not the world.
    pub(super) fn borrow(&mut self, state: &State) {
        let before = self.borrowed_from.unwrap_or(self.viewpoint);
        self.choose(Viewpoint::Orbit, state);
        self.borrowed_from = Some(before);
    }

    pub(super) fn give_back(&mut self) {
        self.viewpoint = self.borrowed_from.take().unwrap_or(self.viewpoint);
    }

    /// Dragging the view takes the camera in hand.
    pub(super) fn steer(&mut self, ui: &Ui, view: &Response, state: &State) {
        if self.viewpoint != Viewpoint::Orbit && view.drag_started() {
            self.choose(Viewpoint::Orbit, state);
            self.orbit.yaw -= 35.0;
        }
        if self.viewpoint == Viewpoint::Orbit {
            self.orbit.steer(ui, view);
            self.orbit.distance = self.orbit.distance.clamp(4.0, 600.0);
        }
    }

    pub fn eye(&self, state: &State, Framing { parked, formation, aspect }: Framing) -> Eye {
        // A narrow window shows less to either side, so the camera stands back.
        let breadth = ((1.1 + formation) / aspect).clamp(1.0, 3.0);
        let craft = state.in_world();
        let pace = state.speed.max(0.0) / FULL_SPEED;
        let eye = match self.viewpoint {
            Viewpoint::Chase => {
                let behind = state.lagging.to_matrix() * Mat3::from_turn(Axis::Y, 24.0 * parked * (1.0 - formation));
                Eye {
                    position: craft.position + behind * Vec3::new(0.0, 2.9, 7.4) * (breadth * (1.0 + 0.5 * formation)),
                    axes: behind * Mat3::from_turn(Axis::X, -12.0 - 1.5 * formation),
                    // A view that widens with speed makes the speed felt.
                    vertical_degrees: 48.0 + 5.0 * pace - 13.0 * formation,
                    near: 0.3,
                    orthographic_at: None,
                }
            }
            Viewpoint::Cockpit => {
                let axes = craft.rotation().to_matrix();
                let position = craft.position + axes * PILOT;
                Eye { position, axes, vertical_degrees: 62.0 + 3.0 * pace, near: 0.05, orthographic_at: None }
            }
            Viewpoint::Orbit => {
                let target = craft.position + self.orbit.target;
                let distance = self.orbit.distance * breadth;
                // A sky and a horizon need perspective.
                Orbit { target, distance, projection: Projection::Perspective, ..self.orbit }.eye()
            }
        };
        let eye = if self.viewpoint == Viewpoint::Chase { swung_clear(eye, state) } else { eye };
        let floor = terrain::height(eye.position.x, eye.position.z) + CLEARANCE;
        Eye { position: Vec3 { y: eye.position.y.max(floor), ..eye.position }, ..eye }
    }
}

/// A craft that pulls up near the deck or the ground swings the chase camera down through it. The camera slides out to
/// the side instead, and turns to keep the craft where it was in the picture.
fn swung_clear(eye: Eye, state: &State) -> Eye {
    let craft = state.in_world();
    let lifted = |position: Vec3, up: Vec3, depth: f64| {
        if depth <= 0.0 {
            return position;
        }
        let level = |vector: Vec3| vector - up * vector.dot(up);
        let aside = position + (up + level(eye.axes.x) * 0.9) * depth;
        // With the wings tilted, sliding may lead towards the craft. The camera then passes over it.
        let crowding = NEAREST - level(aside - craft.position).length();
        aside + up * crowding.clamp(0.0, depth)
    };
    let deck = state.carrier.to_matrix();
    let in_deck_space = |point: Vec3| deck.linear.transposed() * (point - deck.translation);
    // The deck stops mattering as the craft leaves it, gradually, so that the camera never jumps.
    let floor = DECK_CLEARANCE - 2.0 * Carrier::distance_from_deck(in_deck_space(craft.position));
    let mut position = lifted(eye.position, deck.linear.y, floor - in_deck_space(eye.position).y);
    position = lifted(position, Vec3::Y, terrain::height(position.x, position.z) + CLEARANCE - position.y);

    let before = craft.position - eye.position;
    let after = craft.position - position;
    let Some(axis) = before.cross(after).normalized() else { return eye };
    let degrees = before.cross(after).length().atan2(before.dot(after)).to_degrees();
    Eye { position, axes: Mat3::from_axis_angle(axis, degrees) * eye.axes, ..eye }
}
