//! Blend shapes, as glTF's morph targets. A channel that passes through several shapes gives a target for each.

use ufbx::{BlendChannel, Mesh};

use super::{narrowed, vector};
use crate::{
    formats::fbx::{budget::Budget, package::Fault},
    math::Affine,
};

pub fn channels(mesh: &Mesh) -> impl Iterator<Item = &BlendChannel> {
    let channels = mesh.blend_deformers.iter().flat_map(|deformer| &deformer.channels);
    channels.filter(|channel| !channel.keyframes.is_empty())
}

pub fn names(mesh: &Mesh) -> Vec<&str> {
    let mut names = Vec::new();
    for channel in channels(mesh) {
        match &*channel.keyframes {
            [_] => names.push(&*channel.element.name),
            stops => names.extend(stops.iter().map(|stop| &*stop.shape.element.name)),
        }
    }
    names
}

/// For each target, how far it moves each vertex.
pub fn offsets(mesh: &Mesh, geometric: &Affine, budget: &mut Budget) -> Result<Vec<Vec<[f32; 3]>>, Fault> {
    let mut targets = Vec::new();
    for stop in channels(mesh).flat_map(|channel| &channel.keyframes) {
        let shape = &stop.shape;
        budget.spend(1 + mesh.vertices.len() + shape.num_offsets, 12)?;
        let mut offsets = vec![[0.0; 3]; mesh.vertices.len()];
        for (place, (&vertex, &offset)) in shape.offset_vertices.iter().zip(&shape.position_offsets).enumerate() {
            if let Some(moved) = offsets.get_mut(vertex as usize) {
                let share = shape.offset_weights.get(place).copied().unwrap_or(1.0);
                *moved = narrowed(geometric.direction(vector(offset) * share));
            }
        }
        targets.push(offsets);
    }
    Ok(targets)
}

/// The weight of each target, given that of each channel.
pub fn weights(mesh: &Mesh, weight_of: impl Fn(&BlendChannel) -> f64) -> Vec<f64> {
    let mut weights = Vec::new();
    for channel in channels(mesh) {
        // Each shape is reached at a weight of its own, and the plain mesh at zero.
        let mut stops = vec![(0.0, None)];
        for stop in &channel.keyframes {
            stops.push((stop.target_weight, Some(weights.len())));
            weights.push(0.0);
        }
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        let weight = weight_of(channel);
        let after = stops.partition_point(|stop| stop.0 <= weight).clamp(1, stops.len() - 1);
        let (low, low_target) = stops[after - 1];
        let (high, high_target) = stops[after];
        let share = (weight - low) / (high - low);
        for (target, share) in [(low_target, 1.0 - share), (high_target, share)] {
            if let Some(target) = target
                && high > low
            {
                weights[target] = share;
            }
        }
    }
    weights
}
