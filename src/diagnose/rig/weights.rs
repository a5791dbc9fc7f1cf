//! Skin weights that are not numbers, or do not add up to 1.

use std::collections::HashSet;

use super::{Cure, Fault, repairing::Edit};
use crate::{
    diagnose::FindingCode,
    scene::asset::{ModelFile, Remedy, VertexWeights, WeightFault},
    text::number,
    tr,
};

/// Each kind, with the name of its message.
const KINDS: [(WeightFault, &str); 5] = [
    (WeightFault::NotANumber, "nan"),
    (WeightFault::Negative, "negative"),
    (WeightFault::UnknownJoint, "no-joint"),
    (WeightFault::AllZero, "none"),
    (WeightFault::WrongSum, "sum"),
];

pub(super) fn faults(model: &ModelFile) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut seen = HashSet::new();
    for (index, part) in model.parts.iter().enumerate() {
        let joints = part.skin.and_then(|skin| model.skins.get(skin)).map_or(0, Vec::len);
        if let Some(mesh) = part.mesh
            && mesh < model.meshes.len()
            && joints > 0
            && seen.insert((mesh, joints))
        {
            faults.extend(fault_of(model, index, mesh, joints));
        }
    }
    faults
}

fn fault_of(model: &ModelFile, part: usize, mesh: usize, joints: usize) -> Option<Fault> {
    let mut counts = [0; KINDS.len()];
    let mut worst_sum: f64 = 1.0;
    let mut has_cure = false;
    for primitive in model.meshes[mesh].primitives.iter().filter(|primitive| !primitive.influences.is_empty()) {
        let mut has_fault = false;
        let mut has_weights = false;
        for vertex in 0..primitive.positions.len() {
            let weights = VertexWeights { primitive, vertex, joint_count: joints };
            let fault = weights.fault();
            has_weights |= matches!(fault, None | Some(WeightFault::WrongSum));
            let Some(fault) = fault else { continue };
            has_fault = true;
            counts[fault as usize] += 1;
            if fault == WeightFault::WrongSum && (weights.sum() - 1.0).abs() > (worst_sum - 1.0).abs() {
                worst_sum = weights.sum();
            }
        }
        has_cure |= has_fault && has_weights;
    }
    let mut sentences = Vec::new();
    for (kind, name) in KINDS {
        let count = counts[kind as usize];
        if count > 0 {
            let sum = number::short(worst_sum, 2);
            sentences.push(tr!(format!("weights-{name}"), count = count, number = number::count(count), sum = sum));
        }
    }
    if sentences.is_empty() {
        return None;
    }
    let cure = Cure { label: tr!("repair-weights"), remedy: Remedy::SkinWeights, edit: Edit::Weights { mesh, joints } };
    let cure = if has_cure { Some(cure) } else { None };
    Some(Fault { part, code: FindingCode::SkinWeights, why: sentences.join(" "), moment: None, travel: None, cure })
}
