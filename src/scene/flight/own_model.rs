//! Another scene in the aircraft's place, turned and sized to fly as the aircraft does.

use super::{State, rig};
use crate::{
    math::{Affine, Mat3, Vec3},
    scene::{Local, Node, NodeId, Scene, TreeError, asset::Bounds},
    tr,
};

/// The flight's scene has the carrier, the craft, the node that fits the model to the craft, and then the model.
pub const FIRST_NODE: usize = rig::CRAFT + 2;
/// The model's longest side becomes this long, which is the aircraft's span.
const LENGTH: f64 = 3.6;

/// From the model's space to the craft's, whose look is −Z and whose up is +Y. The model's middle goes to the origin.
pub fn craft_from_model(bounds: &Bounds, nose: Vec3, up: Vec3) -> Option<Affine> {
    let scale = LENGTH / (bounds.high - bounds.low).largest();
    let linear = Mat3::looking(nose, up)?.transposed() * scale;
    let fit = Affine::from(linear) * Affine::from_translation(-bounds.centre());
    Local::Matrix(fit).is_valid().then_some(fit)
}

/// The flight's scene, with a copy of `model` under the craft.
pub fn mount(model: &Scene, name: &str, craft_from_model: Affine, state: &State) -> Result<Scene, TreeError> {
    let id = |index: usize| NodeId(index as u32);
    let mut nodes = rig::built(state);
    nodes.truncate(rig::CRAFT + 1);
    nodes[rig::CRAFT].model = None;
    name.clone_into(&mut nodes[rig::CRAFT].name);
    let fit = id(nodes.len());
    let local = Local::Matrix(craft_from_model).to_parts().into();
    nodes.push(Node { parent: Some(id(rig::CRAFT)), local, ..Node::new(fit, &tr!("flight-fit-node")) });
    for (index, node) in model.nodes().iter().enumerate() {
        let parent = model.parent(index).map_or(fit, |parent| id(FIRST_NODE + parent));
        nodes.push(Node { id: id(FIRST_NODE + index), parent: Some(parent), ..node.clone() });
    }
    Scene::from_nodes(nodes)
}
