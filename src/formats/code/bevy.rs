//! A Rust expression that needs only Bevy's prelude.

use super::{
    form::{Form, Written},
    literal::{list, single, vector},
    unshear::Nested,
};
use crate::{
    math::{Affine, Quat, tidy},
    scene::Rotation,
    tr,
};

pub fn write(form: &Form) -> Vec<String> {
    match form {
        Form::Parts(parts) => transform(parts),
        Form::Sheared(matrix) => entity_with_child(matrix),
    }
}

fn transform(parts: &Written) -> Vec<String> {
    let fields = [
        parts.position.map(|position| format!("    translation: Vec3::new({}),", vector(position, single))),
        parts.rotation.map(|rotation| format!("    rotation: {},", quat(rotation))),
        parts.scale.map(|scale| format!("    scale: Vec3::new({}),", vector(scale, single))),
    ];
    let has_defaults = fields.contains(&None);
    let mut lines = vec!["Transform {".to_owned()];
    lines.extend(fields.into_iter().flatten());
    if has_defaults {
        lines.push("    ..default()".to_owned());
    }
    lines.push("}".to_owned());
    lines
}

/// The components of an entity that wears `model`, each with its comma.
pub fn attached(form: &Form, model: &str) -> Vec<String> {
    let (mut lines, last) = match form {
        Form::Parts(parts) => (transform(parts), format!("{model},")),
        Form::Sheared(matrix) => {
            let (outer, inner) = outer_and_inner(matrix);
            (outer, format!("Visibility::default(), children![({inner}, {model})],"))
        }
    };
    if let Some(closing) = lines.last_mut() {
        closing.push(',');
    }
    lines.push(last);
    lines
}

/// A `GlobalTransform` could hold the matrix, but it is a world value, and Bevy's propagation overwrites it.
fn entity_with_child(matrix: &Affine) -> Vec<String> {
    let (outer, inner) = outer_and_inner(matrix);
    let outer: Vec<String> = outer.iter().map(|line| format!("    {line}")).collect();
    vec![
        format!("// {}", tr!("code-shear-bevy")),
        "(".to_owned(),
        format!("{},", outer.join("\n")),
        format!("    children![{inner}],"),
        ")".to_owned(),
    ]
}

/// The two transforms that make up a matrix with shear.
fn outer_and_inner(matrix: &Affine) -> (Vec<String>, String) {
    let Nested { outer, inner } = Nested::of(matrix);
    let tidied = |q: Quat| Rotation::Quaternion(q.to_array().map(tidy).into());
    let outer = Written {
        position: Some(outer.translation),
        rotation: Some(tidied(outer.rotation)),
        scale: Some(outer.scale),
        matrix: *matrix,
    };
    (transform(&outer), format!("Transform::from_rotation({})", quat(tidied(inner))))
}

fn quat(rotation: Rotation) -> String {
    let radians = |degrees| format!("{}_f32.to_radians()", single(degrees));
    match rotation {
        Rotation::Euler(euler) => {
            format!("Quat::from_euler(EulerRot::{}, {})", euler.order.letters(), list(euler.degrees, radians))
        }
        Rotation::Quaternion(q) => format!("Quat::from_xyzw({})", list(q.to_array(), single)),
        Rotation::AxisAngle { axis, degrees } => {
            format!("Quat::from_axis_angle(Vec3::new({}), {})", vector(axis, single), radians(degrees))
        }
    }
}
