//! A channel's keys, and how far apart two of them are.

use super::rest::Rest;
use crate::{
    math::{Mat3, Quat, Vec3},
    scene::asset::{Channel, Interpolation, ModelFile, Property},
    text::number,
    tr,
};

/// Which channel of which clip.
#[derive(Clone, Copy)]
pub struct ChannelPlace {
    pub clip: usize,
    pub part: usize,
    pub channel: usize,
}

pub struct Keys<'a> {
    pub place: ChannelPlace,
    pub channel: &'a Channel,
    /// From the parent's space to the world.
    pub above: Mat3,
    model_size: f64,
}

/// The channels of a clip that move, turn or scale a node, in the order of the parts.
pub fn keys_in<'a>(model: &'a ModelFile, rest: &Rest, clip: usize) -> Vec<Keys<'a>> {
    let mut all = Vec::new();
    for (&part, channels) in &model.clips[clip].channels {
        let Some(above) = rest.above.get(part) else { continue };
        for (index, channel) in channels.iter().enumerate() {
            if matches!(channel.property, Property::Position | Property::Rotation | Property::Scale) {
                let place = ChannelPlace { clip, part, channel: index };
                all.push(Keys { place, channel, above: above.linear, model_size: rest.size });
            }
        }
    }
    all.sort_by_key(|keys| keys.place.part);
    all
}

/// How a remedy names a clip. A clip without a name goes by its number, which is the same in every language.
pub fn clip_key(model: &ModelFile, clip: usize) -> String {
    let name = &model.clips[clip].name;
    if *name == tr!("clip-unnamed", index = clip) { format!("#{clip}") } else { name.clone() }
}

/// Where a key's value starts among the channel's numbers. A spline has a tangent on each side of it.
pub fn start_of(channel: &Channel, key: usize) -> usize {
    let element = if channel.interpolation == Interpolation::CubicSpline { 3 * key + 1 } else { key };
    element * channel.width
}

pub fn vector_at(values: &[f32], start: usize) -> Vec3 {
    Vec3::from([0, 1, 2].map(|offset| f64::from(values[start + offset])))
}

pub fn quat_at(values: &[f32], start: usize) -> Quat {
    Quat::from([0, 1, 2, 3].map(|offset| f64::from(values[start + offset])))
}

impl Keys<'_> {
    pub fn count(&self) -> usize {
        self.channel.times.len()
    }

    pub fn seconds(&self, key: usize) -> f64 {
        self.channel.times[key].into()
    }

    pub fn vector(&self, key: usize) -> Vec3 {
        vector_at(&self.channel.values, start_of(self.channel, key))
    }

    /// One measure for every property. It is 1 for a quarter turn, for half the model's size, and for a scale of 4 times.
    pub fn distance(&self, from: usize, to: usize) -> f64 {
        match self.channel.property {
            Property::Rotation => {
                let quat = |key| quat_at(&self.channel.values, start_of(self.channel, key)).unit();
                quat(from).degrees_to(quat(to)) / 90.0
            }
            Property::Position if self.model_size > 0.0 => {
                2.0 * (self.above * (self.vector(to) - self.vector(from))).length() / self.model_size
            }
            Property::Scale => {
                let doublings = |key| self.vector(key).map(|factor| factor.abs().max(1e-6).log2());
                (doublings(to) - doublings(from)).largest() / 2.0
            }
            _ => 0.0,
        }
    }

    /// A [`Self::distance`] in words.
    pub fn describe(&self, distance: f64) -> String {
        match self.channel.property {
            Property::Rotation => tr!("key-turns", degrees = number::short(90.0 * distance, 0)),
            Property::Position => tr!("key-moves", percent = number::short(50.0 * distance, 0)),
            _ => tr!("key-scales", factor = number::short(4f64.powf(distance), 1)),
        }
    }
}
