//! The flight as a scene: the carrier, the craft, and the craft's moving parts as its children.

use super::State;
use crate::{
    math::{Quat, Vec3},
    scene::{Local, Model, Node, NodeId, Parts, Rotation, Scene},
    tr,
};

/// Indices in the scene, which are the same on and off the carrier.
pub const CARRIER: usize = 0;
pub const CRAFT: usize = 1;

const DEFLECTION_DEGREES: f64 = 32.0;

/// Brings `scene` up to date as the flight of the aircraft. Only what has moved is written, as in a game.
pub fn pose(scene: &mut Scene, state: &State) {
    let nodes = nodes(state);
    let is_aircraft = || scene.node(CRAFT).model.is_some() && scene.node(CRAFT).name == tr!(nodes[CRAFT].0);
    if scene.len() != nodes.len() || scene.parent(CRAFT).is_some() != state.carrier.is_parent || !is_aircraft() {
        *scene = Scene::from_nodes(built(state)).unwrap_or_default();
    } else {
        move_nodes(scene, state, nodes.len());
    }
}

/// Moves only the first `count` of the flight's nodes.
pub fn move_nodes(scene: &mut Scene, state: &State, count: usize) {
    for (index, (_, _, local)) in nodes(state).into_iter().enumerate().take(count) {
        if scene.node(index).local != local {
            scene.set_local(index, local);
        }
    }
}

pub(super) fn built(state: &State) -> Vec<Node> {
    let mut built = Vec::new();
    for (index, (name, model, local)) in nodes(state).into_iter().enumerate() {
        let parent = match index {
            CARRIER => None,
            CRAFT if state.carrier.is_parent => Some(NodeId(CARRIER as u32)),
            CRAFT => None,
            _ => Some(NodeId(CRAFT as u32)),
        };
        built.push(Node { parent, model: Some(model), local, ..Node::new(NodeId(index as u32), &tr!(name)) });
    }
    built
}

fn nodes(state: &State) -> [(&'static str, Model, Local); 9] {
    let part = |position: [f64; 3], rotation: Quat| {
        Local::from(Parts { position: position.into(), rotation: Rotation::Quaternion(rotation), scale: Vec3::ONE })
    };
    let about = Quat::from_axis_angle;
    // A surface's trailing edge moves towards the side that the craft then turns to.
    let deflected = |hinge: Vec3, stick: f64| about(hinge, stick * DEFLECTION_DEGREES);
    let aileron = |side: f64| {
        let along_wing = about(Vec3::Y, 2.9 * side) * about(Vec3::Z, 4.8 * side);
        part([1.25 * side, 0.008, 0.246], along_wing * deflected(-Vec3::X, state.stick.roll * side))
    };
    let lamp = |side: f64| part([1.8 * side, 0.05, 0.0], Quat::IDENTITY);
    [
        ("model-carrier", Model::Carrier, Local::Matrix(state.carrier.to_matrix()).to_parts().into()),
        ("model-aircraft", Model::Aircraft, Local::Matrix(state.craft.to_matrix())),
        ("model-propeller", Model::Propeller, part([0.0, 0.0, -1.5], about(-Vec3::Z, state.propeller_degrees))),
        ("flight-left-lamp", Model::Lamp, lamp(-1.0)),
        ("flight-right-lamp", Model::Lamp, lamp(1.0)),
        ("flight-left-aileron", Model::Aileron, aileron(-1.0)),
        ("flight-right-aileron", Model::Aileron, aileron(1.0)),
        ("model-elevator", Model::Elevator, part([0.0, 0.12, 1.42], deflected(-Vec3::X, state.stick.pitch))),
        ("model-rudder", Model::Rudder, part([0.0, 0.18, 1.42], deflected(Vec3::Y, state.stick.yaw))),
    ]
}
