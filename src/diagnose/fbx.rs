//! Notes on what an FBX file has and engines do not: pivots, geometric transforms, inherit modes, a unit and axes.

use super::findings::{FindingCode, readable};
use crate::{
    math::{Axis, Convention, Mat3, Vec3},
    scene::{
        Local, Node, Scene,
        fbx::{FbxChain, Inherit},
    },
    text::{self, number},
    tr,
};

/// A pivot nearer to the origin than this is an exporter's noise.
const SMALLEST_PIVOT: f64 = 1e-6;
const UNITS: [(f64, &str); 5] =
    [(0.001, "millimetres"), (0.01, "centimetres"), (0.0254, "inches"), (0.3048, "feet"), (1000.0, "kilometres")];

/// Each with the sentence that says why. The numbers are in the axes and the unit of `convention`.
pub(super) fn notes(scene: &Scene, index: usize, convention: Convention) -> Vec<(FindingCode, String)> {
    let node = scene.node(index);
    let mut notes = Vec::new();
    let mut add = |code, why: Option<String>| notes.extend(why.map(|why| (code, why)));
    if let Some(in_file) = added_root(node) {
        add(FindingCode::FbxUnit, unit(scene, index, &in_file));
        add(FindingCode::FbxAxes, axes(&node.local, &in_file));
    }
    if let Some(chain) = &node.chain {
        add(FindingCode::FbxPivot, pivot(chain, convention));
        add(FindingCode::FbxGeometric, geometric(chain));
        add(FindingCode::FbxInherit, inherit(scene, index, chain, convention));
    }
    notes
}

/// The transform that the file gives it, if the node is the root that holds an FBX file's axes and unit.
fn added_root(node: &Node) -> Option<Local> {
    let link = node.link.as_deref()?;
    if link.file.is_fbx && link.part == Some(0) { link.found_part()?.local } else { None }
}

fn triple(vector: Vec3) -> String {
    // An exporter's noise beside a real number would only distract.
    let cleaned = vector.map(|number| if number.abs() < 1e-6 * vector.largest() { 0.0 } else { number });
    format!("({})", text::list(cleaned.to_array().map(readable)))
}

fn unit(scene: &Scene, root: usize, in_file: &Local) -> Option<String> {
    let scale = in_file.to_parts().scale;
    let metres = scale.largest();
    if metres == 1.0 || scene.node(root).local.to_parts().scale != scale {
        return None;
    }
    let factor = number::significant(metres, 6);
    let mut why = match UNITS.into_iter().find(|(known, _)| (metres / known - 1.0).abs() < 1e-6) {
        Some((_, name)) => tr!("fbx-unit-named", unit = tr!(format!("fbx-in-{name}")), factor = factor),
        None => tr!("fbx-unit-other", factor = factor),
    };
    let undoes_it = |&index: &usize| {
        scene.parent(index) == Some(root)
            && (scene.node(index).local.to_parts().scale * metres - Vec3::ONE).largest() < 1e-4
    };
    if let Some(child) = scene.branch(root).find(undoes_it) {
        why = tr!("fbx-unit-undone", why = why, node = scene.node(child).label(), factor = readable(metres.recip()));
    }
    Some(why)
}

fn axes(now: &Local, in_file: &Local) -> Option<String> {
    let axes = in_file.to_parts().unit_axes();
    if (axes - Mat3::IDENTITY).largest() < 1e-9 || (axes - now.to_parts().unit_axes()).largest() > 1e-9 {
        return None;
    }
    // The file's axis that the root turns onto one of glTF's.
    let [right, up, front] = axes.transposed().columns().map(|direction| {
        let axis = Axis::ALL.into_iter().find(|&axis| direction[axis].abs() > 0.5).unwrap_or(Axis::X);
        format!("{}{}", if direction[axis] < 0.0 { "−" } else { "+" }, axis.letter())
    });
    Some(tr!("fbx-axes-are", right = right, up = up, front = front))
}

fn pivot(chain: &FbxChain, convention: Convention) -> Option<String> {
    let shown = |position: Vec3| triple(convention.export().position(position));
    let is_set = |vector: Vec3| vector.largest() > SMALLEST_PIVOT;
    let mut sentences = Vec::new();
    if is_set(chain.rotation_pivot) {
        sentences.push(tr!("fbx-turns-about", pivot = shown(chain.rotation_pivot)));
    } else if is_set(chain.scaling_pivot) {
        sentences.push(tr!("fbx-scales-about", pivot = shown(chain.scaling_pivot)));
    }
    if is_set(chain.origin() - chain.own.position) {
        sentences.push(tr!("fbx-position-differs", typed = shown(chain.own.position), origin = shown(chain.origin())));
    }
    sentences.into_iter().reduce(|first, second| tr!("fbx-two-sentences", first = first, second = second))
}

fn geometric(chain: &FbxChain) -> Option<String> {
    let parts = [
        ("fbx-geometric-moved", chain.geometric_translation, Vec3::ZERO),
        ("fbx-geometric-turned", chain.geometric_rotation, Vec3::ZERO),
        ("fbx-geometric-scaled", chain.geometric_scaling, Vec3::ONE),
    ];
    let mut changes = Vec::new();
    for (message, value, nothing) in parts {
        if (value - nothing).largest() > 100.0 * SMALLEST_PIVOT {
            changes.push(tr!(message, by = triple(value)));
        }
    }
    if changes.is_empty() { None } else { Some(tr!("fbx-geometric-is", changes = text::list(changes))) }
}

fn inherit(scene: &Scene, index: usize, chain: &FbxChain, convention: Convention) -> Option<String> {
    // A scale that is 1 but for an exporter's noise makes no difference that anybody sees.
    if !chain.inherits_otherwise() || (chain.above.undone - Vec3::ONE).largest() < 1e-3 {
        return None;
    }
    let parent = scene.node(scene.parent(index)?).label();
    let scale = triple(convention.export().scale(chain.above.undone));
    let why = match chain.inherit {
        Inherit::IgnoreParentScale => tr!("fbx-ignores-scale", parent = parent, scale = scale),
        _ => tr!("fbx-scales-by-component", parent = parent, scale = scale),
    };
    Some(if chain.folded().is_sheared() {
        tr!("fbx-two-sentences", first = why, second = tr!("fbx-inherit-shears"))
    } else {
        why
    })
}
