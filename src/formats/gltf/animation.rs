//! Animations and skins.

use std::collections::HashMap;

use super::{
    accessor::Accessors,
    content::{Animation, AnimationSampler, Skin, TargetPath},
    notes::{given_name, shortened},
    tolerant::Whole,
};
use crate::{
    math::{Affine, Vec3},
    scene::asset::{Channel, Clip, Interpolation, Joint, Property},
    text::printable,
    tr,
};

/// Morph weights move no node, so they are read only `for_drawing`.
pub fn clip(entry: &Animation, index: usize, for_drawing: bool, accessors: &mut Accessors) -> Result<Clip, String> {
    let name =
        given_name(&entry.name).map_or_else(|| tr!("clip-unnamed", index = index), |name| printable(name).into());
    let mut clip = Clip { name, duration: 0.0, frame_rate: None, channels: HashMap::new(), curves: HashMap::new() };
    for listed in entry.channels.entries().flatten() {
        let property = match *listed.target.path {
            Some(TargetPath::Translation) => Property::Position,
            Some(TargetPath::Rotation) => Property::Rotation,
            Some(TargetPath::Scale) => Property::Scale,
            Some(TargetPath::Weights) if for_drawing => Property::MorphWeights,
            _ => continue,
        };
        let Some(node) = listed.target.node.get() else { continue };
        let (_, sampler) = entry.samplers.entry("samplers", listed.sampler)?;
        let channel = channel(sampler, property, accessors)?;
        clip.duration = channel.times.last().map_or(0.0, |&last| f64::from(last)).max(clip.duration);
        clip.channels.entry(node).or_default().push(channel);
    }
    Ok(clip)
}

fn channel(sampler: &AnimationSampler, property: Property, accessors: &mut Accessors) -> Result<Channel, String> {
    let (interpolation, per_key) = match sampler.interpolation.as_deref() {
        None | Some("LINEAR") => (Interpolation::Linear, 1),
        Some("STEP") => (Interpolation::Step, 1),
        Some("CUBICSPLINE") => (Interpolation::CubicSpline, 3),
        Some(other) => return Err(tr!("model-interpolation", name = shortened(other))),
    };
    let times = accessors.numbers(sampler.input, &[1])?.values;
    accessors.buffers.allowance.spend(times.len(), 1)?;
    if times.is_empty() || !times.is_sorted() {
        return Err(tr!("model-times"));
    }
    let element = match property {
        Property::Position | Property::Scale => 3,
        Property::Rotation => 4,
        Property::MorphWeights => 1,
    };
    let values = accessors.numbers(sampler.output, &[element])?.values;
    let elements = times.len() * per_key;
    let width = if property == Property::MorphWeights { values.len() / elements } else { element };
    accessors.buffers.allowance.spend(width, 8)?;
    if values.len() != elements * width {
        return Err(tr!("model-counts-differ"));
    }
    Ok(Channel { property, interpolation, times, values, width })
}

/// `parents` has an entry for each node of the file.
pub fn skin(entry: &Skin, parents: &[Option<usize>], accessors: &mut Accessors) -> Result<Vec<Joint>, String> {
    let node = |joint: &Whole| joint.get().filter(|&node| node < parents.len());
    let parts: Option<Vec<usize>> = entry.joints.iter().map(node).collect();
    let parts = parts.ok_or_else(|| tr!("model-no-such-entry", list = "nodes"))?;
    let matrices = match entry.inverse_bind_matrices {
        Whole::Absent => None,
        index => Some(accessors.any_numbers(index, &[16])?),
    };
    if matrices.as_ref().is_some_and(|matrices| matrices.count() < parts.len()) {
        return Err(tr!("model-counts-differ"));
    }
    let slots: HashMap<usize, usize> = parts.iter().copied().zip(0..).collect();
    let mut joints = Vec::new();
    for (slot, &part) in parts.iter().enumerate() {
        let numbers = match &matrices {
            Some(matrices) => matrices.element::<16>(slot).map(f64::from),
            None => Affine::IDENTITY.to_array(),
        };
        let parent = parents[part].and_then(|parent| slots.get(&parent).copied());
        let mut joint = Joint { part, joint_from_mesh: Affine::IDENTITY, last_row: [f64::NAN; 4], parent };
        if numbers.iter().all(|number| number.is_finite()) {
            let column = |at: usize| Vec3::new(numbers[at], numbers[at + 1], numbers[at + 2]);
            joint.joint_from_mesh = Affine::from_columns([0, 4, 8, 12].map(column));
            joint.last_row = [3, 7, 11, 15].map(|at| numbers[at]);
        }
        joints.push(joint);
    }
    Ok(joints)
}
