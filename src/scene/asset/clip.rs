//! Animation clips, sampled as the glTF specification's appendix on interpolation says.

use std::{array, collections::HashMap, sync::Arc};

use super::{ModelFile, ModelLink};
use crate::{
    math::{Quat, Vec3},
    scene::{Local, Parts, Rotation, Scene, fbx::Curves},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Position,
    Rotation,
    Scale,
    MorphWeights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    Step,
    Linear,
    /// Each key holds an in-tangent, a value and an out-tangent.
    CubicSpline,
}

#[derive(Clone, PartialEq)]
pub struct Channel {
    pub property: Property,
    pub interpolation: Interpolation,
    /// Never empty and never falling.
    pub times: Arc<[f32]>,
    pub values: Arc<[f32]>,
    /// How many numbers make one value. A rotation is a quaternion, but among an FBX file's own curves three angles.
    pub width: usize,
}

impl Channel {
    /// Before the first key and after the last, the value is that key's.
    pub fn sample(&self, seconds: f64) -> Vec<f64> {
        // Times are stored as `f32`, so 0.1 must reach a key at `0.1_f32`, which is a little later.
        let passed = self.times.partition_point(|&time| time <= seconds as f32);
        let key = passed.saturating_sub(1);
        if passed == 0 || passed == self.times.len() || self.interpolation == Interpolation::Step {
            return self.value(key).collect();
        }
        let start = f64::from(self.times[key]);
        let end = f64::from(self.times[key + 1]);
        let t = ((seconds - start) / (end - start)).clamp(0.0, 1.0);
        let ends = self.value(key).zip(self.value(key + 1));
        match (self.interpolation, self.property) {
            (Interpolation::CubicSpline, _) => {
                let tangents = self.element(3 * key + 2).zip(self.element(3 * key + 3));
                let t2 = t * t;
                let t3 = t2 * t;
                let span = end - start;
                let hermite = |((from, to), (leaving, arriving)): ((f64, f64), (f64, f64))| {
                    (2.0 * t3 - 3.0 * t2 + 1.0) * from
                        + (t3 - 2.0 * t2 + t) * span * leaving
                        + (3.0 * t2 - 2.0 * t3) * to
                        + (t3 - t2) * span * arriving
                };
                ends.zip(tangents).map(hermite).collect()
            }
            (_, Property::Rotation) if self.width == 4 => {
                let [from, to] = [key, key + 1].map(|key| Quat::from(first(&Vec::from_iter(self.value(key)))).unit());
                from.slerp(to, t).to_array().into()
            }
            _ => ends.map(|(from, to)| from + (to - from) * t).collect(),
        }
    }

    /// The time of the last key at or before `seconds`, and that of the first key after it.
    pub fn keys_around(&self, seconds: f64) -> [Option<f64>; 2] {
        let passed = self.times.partition_point(|&time| time <= seconds as f32);
        [passed.checked_sub(1), Some(passed)].map(|key| Some(f64::from(*self.times.get(key?)?)))
    }

    /// Whether every key has the first one's value.
    pub fn is_constant(&self) -> bool {
        (1..self.times.len()).all(|key| self.are_alike(0, key))
    }

    /// The time of the key from which on all have the last one's value.
    pub fn last_change(&self) -> f64 {
        let last = self.times.len() - 1;
        let held_from = (0..last).rfind(|&key| !self.are_alike(last, key)).map_or(0, |key| key + 1);
        self.times[held_from].into()
    }

    /// Whether two keys have one value, but for rounding.
    fn are_alike(&self, key: usize, other: usize) -> bool {
        let size = self.value(key).map(f64::abs).fold(0.0, f64::max);
        self.value(key).zip(self.value(other)).all(|(a, b)| (a - b).abs() <= 1e-5 * size + 1e-7)
    }

    /// Sets the part of a transform that the channel animates.
    pub fn apply(&self, seconds: f64, parts: &mut Parts) {
        let value = self.sample(seconds);
        match self.property {
            Property::Position => parts.position = Vec3::from(first(&value)),
            Property::Scale => parts.scale = Vec3::from(first(&value)),
            Property::Rotation => parts.rotation = Rotation::Quaternion(Quat::from(first(&value)).unit()),
            Property::MorphWeights => {}
        }
    }

    fn value(&self, key: usize) -> impl Iterator<Item = f64> {
        self.element(if self.interpolation == Interpolation::CubicSpline { 3 * key + 1 } else { key })
    }

    fn element(&self, index: usize) -> impl Iterator<Item = f64> {
        self.values[index * self.width..][..self.width].iter().copied().map(f64::from)
    }
}

fn first<const N: usize>(numbers: &[f64]) -> [f64; N] {
    array::from_fn(|index| numbers.get(index).copied().unwrap_or(0.0))
}

fn part_in(file: &ModelFile, link: Option<&ModelLink>) -> Option<usize> {
    link.filter(|link| std::ptr::eq(&*link.file, file)).and_then(ModelLink::found)
}

#[derive(Clone)]
pub struct Clip {
    pub name: String,
    /// The time of the last key, in seconds.
    pub duration: f64,
    /// In frames a second, if the file says.
    pub frame_rate: Option<f64>,
    /// By the index of the part that they move.
    pub channels: HashMap<usize, Vec<Channel>>,
    /// An FBX file's own curves, by part. They pose the nodes, and `channels` say the same in plain `T·R·S`.
    pub curves: HashMap<usize, Curves>,
}

impl Clip {
    /// The channels that move a node. `file` is the one that the clip is from.
    pub fn channels_of(&self, file: &ModelFile, link: Option<&ModelLink>) -> &[Channel] {
        part_in(file, link).and_then(|part| self.channels.get(&part)).map_or(&[], Vec::as_slice)
    }

    pub fn curves_of(&self, file: &ModelFile, link: Option<&ModelLink>) -> Option<&Curves> {
        self.curves.get(&part_in(file, link)?)
    }

    /// The channels of the numbers that a node's author sees. For an FBX node those are T, R and S of its chain.
    pub fn typed_channels_of(&self, file: &ModelFile, link: Option<&ModelLink>) -> Vec<&Channel> {
        let channels = self.channels_of(file, link).iter();
        match self.curves_of(file, link) {
            Some(curves) => {
                curves.usual().chain(channels.filter(|channel| channel.property == Property::MorphWeights)).collect()
            }
            None => channels.collect(),
        }
    }

    /// The same for all nodes.
    pub fn typed_channels(&self) -> impl Iterator<Item = &Channel> {
        let is_typed =
            |part, channel: &Channel| !self.curves.contains_key(part) || channel.property == Property::MorphWeights;
        let plain = self
            .channels
            .iter()
            .flat_map(move |(part, channels)| channels.iter().filter(move |channel| is_typed(part, channel)));
        plain.chain(self.curves.values().flat_map(Curves::usual))
    }

    /// The file's own rate, or else the usual one whose frames the keys lie on, or else 30. glTF stores only times.
    pub fn frames_per_second(&self) -> f64 {
        const USUAL: [f64; 7] = [30.0, 24.0, 25.0, 60.0, 50.0, 48.0, 120.0];
        const KEYS_TRIED: usize = 32;
        let times = || self.typed_channels().flat_map(|channel| channel.times.iter().take(KEYS_TRIED));
        let is_whole = |frames: f64| (frames - frames.round()).abs() < 0.02;
        // A clip may end between two frames, so its last key tells only where there is no other.
        let is_inner = |time: &f64| *time > 0.0 && *time < self.duration - 1e-5;
        let has_inner = times().any(|&time| is_inner(&time.into()));
        let telling = || times().map(|&time| f64::from(time)).filter(|time| !has_inner || is_inner(time));
        let fits = |rate: &f64| telling().all(|time| is_whole(time * rate));
        self.frame_rate.or_else(|| USUAL.into_iter().find(fits)).unwrap_or(USUAL[0])
    }

    /// Whether it sets any of a part's position, rotation and scale.
    pub fn moves(&self, part: usize) -> bool {
        self.channels.get(&part).into_iter().flatten().any(|channel| channel.property != Property::MorphWeights)
    }

    /// Overrides what the clip animates, in every node that came from `file`.
    pub fn pose(&self, file: &ModelFile, seconds: f64, scene: &mut Scene) {
        for index in 0..scene.len() {
            let link = scene.node(index).link.as_deref();
            let channels = self.channels_of(file, link);
            if let Some(curves) = self.curves_of(file, link) {
                curves.pose(seconds, scene, index);
            } else if !channels.is_empty() {
                scene.set_local(index, animated(scene.node(index).local, channels, seconds));
            }
            if let Some(weights) = animated_weights(channels, seconds) {
                scene.set_morph_weights(index, weights);
            }
        }
    }
}

/// A node's transform with the parts that its channels animate replaced.
pub fn animated(mut local: Local, channels: &[Channel], seconds: f64) -> Local {
    for channel in channels.iter().filter(|channel| channel.property != Property::MorphWeights) {
        let mut parts = local.to_parts();
        channel.apply(seconds, &mut parts);
        // A spline can overshoot the range that a scene holds.
        if Local::Parts(parts).is_valid() {
            local = parts.into();
        }
    }
    local
}

pub fn animated_weights(channels: &[Channel], seconds: f64) -> Option<Vec<f64>> {
    Some(channels.iter().rfind(|channel| channel.property == Property::MorphWeights)?.sample(seconds))
}
