//! From accepted remedies to a repaired copy of a model.

use std::sync::Arc;

use super::{
    binds::LAST_ROW,
    faults_of,
    keys::{ChannelPlace, quat_at, start_of, vector_at},
    mended_weights,
};
use crate::{
    math::{Affine, Quat, Vec3},
    scene::{
        Scene,
        asset::{Channel, Interpolation, ModelFile, Property, Remedy, Repaired},
    },
};

/// Putting one fault right can bring another to light, which the user may have accepted too.
const MOST_ROUNDS: usize = 4;

pub(super) enum Edit {
    Binds {
        skin: usize,
        right: Vec<(usize, Affine)>,
    },
    Weights {
        mesh: usize,
        joints: usize,
    },
    /// Puts a key on the way between its neighbours.
    Smooth {
        place: ChannelPlace,
        key: usize,
    },
    /// Makes the last key equal the first.
    Close {
        place: ChannelPlace,
    },
    /// Takes a steady travel, in the parent's space, out of a position.
    Hold {
        place: ChannelPlace,
        travel: Vec3,
    },
}

/// Links the nodes to models that have just the repairs which the nodes have accepted.
pub(crate) fn carry_out_remedies(scene: &mut Scene) {
    let mut current: Vec<Arc<ModelFile>> = Vec::new();
    for model in scene.models() {
        if !current.contains(model) {
            let remedies = scene.remedies_for(model);
            current.push(if remedies == model.remedies() {
                model.clone()
            } else {
                repaired(model.as_read(), remedies)
            });
        }
    }
    scene.relink(|old| current.iter().find(|model| *model == old).cloned());
}

pub(crate) fn repaired(as_read: &Arc<ModelFile>, remedies: Vec<(usize, Remedy)>) -> Arc<ModelFile> {
    if remedies.is_empty() {
        return as_read.clone();
    }
    let mut model = ModelFile::clone(as_read);
    for _ in 0..MOST_ROUNDS {
        let mut is_done = true;
        for fault in faults_of(&model) {
            if let Some(cure) = fault.cure
                && remedies.binary_search(&(fault.part, cure.remedy)).is_ok()
            {
                cure.edit.apply(&mut model);
                is_done = false;
            }
        }
        if is_done {
            break;
        }
    }
    model.repaired = Some(Repaired { as_read: as_read.clone(), remedies });
    Arc::new(model)
}

impl Edit {
    fn apply(self, model: &mut ModelFile) {
        match self {
            Self::Binds { skin, right } => {
                for (place, matrix) in right {
                    let joint = &mut model.skins[skin][place];
                    joint.joint_from_mesh = matrix;
                    joint.last_row = LAST_ROW;
                }
            }
            Self::Weights { mesh, joints } => {
                for primitive in &mut model.meshes[mesh].primitives {
                    if let Some(sets) = mended_weights(primitive, joints) {
                        Arc::make_mut(primitive).influences = sets;
                    }
                }
            }
            Self::Smooth { place, key } => edit_values(model, place, |channel, values| smooth(channel, key, values)),
            Self::Close { place } => edit_values(model, place, close),
            Self::Hold { place, travel } => edit_values(model, place, |channel, values| hold(channel, travel, values)),
        }
    }
}

/// Channels may share their values, so the edit is made in a copy.
fn edit_values(model: &mut ModelFile, place: ChannelPlace, edit: impl FnOnce(&Channel, &mut [f32])) {
    let clip = &mut model.clips[place.clip];
    // An FBX file's own curves would overrule the repaired keys.
    clip.curves.remove(&place.part);
    let Some(channels) = clip.channels.get_mut(&place.part) else { return };
    let channel = &mut channels[place.channel];
    let mut values = channel.values.to_vec();
    edit(channel, &mut values);
    channel.values = values.into();
}

fn store(values: &mut [f32], start: usize, numbers: &[f64]) {
    for (value, &number) in values[start..].iter_mut().zip(numbers) {
        *value = number as f32;
    }
}

/// How far a key is on the way from one key to another, from 0 to 1.
fn share(channel: &Channel, from: usize, key: usize, to: usize) -> f64 {
    let span = channel.times[to] - channel.times[from];
    if span > 0.0 { f64::from((channel.times[key] - channel.times[from]) / span) } else { 0.0 }
}

fn smooth(channel: &Channel, key: usize, values: &mut [f32]) {
    let [before, own, after] = [key - 1, key, key + 1].map(|key| start_of(channel, key));
    let t = share(channel, key - 1, key, key + 1);
    if channel.property == Property::Rotation {
        store(values, own, &quat_at(values, before).unit().slerp(quat_at(values, after).unit(), t).to_array());
    } else {
        store(values, own, &vector_at(values, before).lerp(vector_at(values, after), t).to_array());
    }
    if channel.interpolation == Interpolation::CubicSpline {
        // The tangents on either side of the key were bent towards it.
        let span = (channel.times[key + 1] - channel.times[key - 1]).max(1e-6);
        for offset in 0..channel.width {
            let slope = (values[after + offset] - values[before + offset]) / span;
            for tangent in [before + channel.width, own - channel.width, own + channel.width, after - channel.width] {
                values[tangent + offset] = slope;
            }
        }
    }
}

/// The correction is spread over the whole clip, so that it adds no jump of its own.
fn close(channel: &Channel, values: &mut [f32]) {
    let last = channel.times.len() - 1;
    let [start, end] = [0, last].map(|key| start_of(channel, key));
    if channel.property != Property::Rotation {
        return hold(channel, vector_at(values, end) - vector_at(values, start), values);
    }
    let correction = quat_at(values, start).unit() * quat_at(values, end).unit().inverse();
    let elements = values.len() / channel.width / channel.times.len();
    for key in 0..=last {
        let turn = Quat::IDENTITY.slerp(correction, share(channel, 0, key, last));
        for element in key * elements..(key + 1) * elements {
            store(values, 4 * element, &(turn * quat_at(values, 4 * element)).to_array());
        }
    }
}

fn hold(channel: &Channel, travel: Vec3, values: &mut [f32]) {
    let last = channel.times.len() - 1;
    let velocity = travel / f64::from(channel.times[last] - channel.times[0]).max(1e-6);
    for key in 0..=last {
        let own = start_of(channel, key);
        store(values, own, &(vector_at(values, own) - travel * share(channel, 0, key, last)).to_array());
        if channel.interpolation == Interpolation::CubicSpline {
            for tangent in [own - channel.width, own + channel.width] {
                store(values, tangent, &(vector_at(values, tangent) - velocity).to_array());
            }
        }
    }
}
