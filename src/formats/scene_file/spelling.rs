//! What a node is in a file: its keys, and the TOML text of each value.

use toml_edit::TableLike;

use super::{
    chain::write_chain,
    link::write_link,
    rectangle::{write_rect, write_scaler},
    toml_text::{braces, list, quoted},
    unit,
};
use crate::{
    math::{Convention, Vec3},
    scene::{Local, Node, Rotation, Scene},
    text::number::exact,
};

pub enum Want {
    Absent,
    /// The default value, which is written only over a key that is already there.
    Implied(String),
    Written(String),
}

pub type Wants = [(&'static str, Want); 18];

impl Want {
    fn new(value: String, is_default: bool) -> Self {
        if is_default { Self::Implied(value) } else { Self::Written(value) }
    }

    fn optional(value: Option<String>) -> Self {
        value.map_or(Self::Absent, Self::Written)
    }
}

/// The keys and values of a node that has not been typed.
pub fn entries(scene: &Scene, index: usize, convention: Convention) -> impl Iterator<Item = (&'static str, String)> {
    let written = |(key, want)| if let Want::Written(value) = want { Some((key, value)) } else { None };
    wants(scene, index, convention, None).into_iter().filter_map(written)
}

/// A rectangle's anchors give all of its position but the depth.
pub fn written_local(node: &Node) -> Local {
    if node.rect.is_some() { node.local.with_position(Vec3::Z * node.local.position().z) } else { node.typed_local() }
}

pub fn wants(scene: &Scene, index: usize, convention: Convention, typed: Option<&dyn TableLike>) -> Wants {
    let node @ Node { key, name, model, rect, scaler, incomplete, .. } = scene.node(index);
    let is_typed_in = |table| move |key: &str| typed.and_then(|typed| typed.get(table)?.get(key)).is_some();
    let [mut position, mut euler, mut order, mut quaternion, mut axis, mut angle, mut scale, mut matrix] =
        [const { Want::Absent }; 8];
    match written_local(node).converted(convention.export().without_unit()) {
        Local::Matrix(affine) => matrix = Want::Written(list_in("matrix", &affine.to_array(), convention)),
        Local::Parts(parts) => {
            position =
                Want::new(list_in("position", &parts.position.to_array(), convention), parts.position == Vec3::ZERO);
            scale = Want::new(list(&parts.scale.to_array()), parts.scale == Vec3::ONE);
            match parts.rotation {
                Rotation::Euler(angles) => {
                    euler = Want::new(list(&convention.list_angles(&angles)), angles.degrees == [0.0; 3]);
                    let is_usual = angles.order == convention.default_order();
                    order = Want::new(quoted(&convention.order_name(angles.order)), is_usual);
                }
                Rotation::Quaternion(q) => {
                    quaternion = Want::Written(braces(["x", "y", "z", "w"].into_iter().zip(q.to_array().map(exact))));
                }
                Rotation::AxisAngle { axis: direction, degrees } => {
                    axis = Want::Written(list(&direction.to_array()));
                    angle = Want::Written(exact(degrees));
                }
            }
        }
    }
    [
        ("name", Want::Written(quoted(name))),
        ("id", Want::new(quoted(key), key == name)),
        ("parent", Want::optional(scene.parent(index).map(|parent| quoted(&scene.node(parent).key)))),
        ("model", Want::optional(model.map(|model| quoted(model.name())))),
        ("from", Want::optional(write_link(node, is_typed_in("from")))),
        ("position", position),
        ("euler", euler),
        ("order", order),
        ("quaternion", quaternion),
        ("axis", axis),
        ("angle", angle),
        ("scale", scale),
        ("matrix", matrix),
        ("fbx", Want::optional(node.chain.as_deref().map(|&chain| write_chain(chain, is_typed_in("fbx"))))),
        ("rect", Want::optional(rect.as_deref().map(|rect| write_rect(rect, is_typed_in("rect"))))),
        ("scaler", Want::optional(scaler.as_deref().copied().map(write_scaler))),
        ("active", Want::new(node.is_active.to_string(), node.is_active)),
        ("incomplete", Want::optional(incomplete.as_deref().map(quoted))),
    ]
}

/// [`list`], with the lengths among the key's numbers in the unit of `convention`.
fn list_in(key: &str, numbers: &[f64], convention: Convention) -> String {
    let spell = |(place, &value)| unit::write(value, unit::exponent_at(key, place, convention));
    format!("[{}]", Vec::from_iter(numbers.iter().enumerate().map(spell)).join(", "))
}
