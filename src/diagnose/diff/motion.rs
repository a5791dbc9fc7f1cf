//! What two clips do to one pair of nodes. They are sampled, so it does not matter how their keys are stored.
//!
//! The nodes agree at a time if their local transforms do, if they are in one place in the world, or if they have moved
//! alike from their rest. The last two hold where an exporter has applied a scale or given the bones other axes.

use std::array;

use super::{
    clips::{ClipOf, Timing},
    matching::Pair,
    paired::Paired,
};
use crate::{
    math::{Affine, Mat3, Vec3},
    scene::{
        Local, Scene,
        asset::{Bounds, Channel, Property, animated, animated_weights},
    },
};

/// Keys that are at most this many seconds apart are the frames of a baked clip.
const LONGEST_FRAME: f64 = 0.07;
/// An exporter may put a node's pivots and turns in a chain of added parents. It is this long at most.
const MOST_ADDED_PARENTS: usize = 16;

// What compression can do to a key.
const DEGREES_ROUNDING: f64 = 0.2;
const SCALE_ROUNDING: f64 = 2e-3;
const WEIGHT_ROUNDING: f64 = 0.01;
const SHARE_OF_TRAVEL: f64 = 1e-3;
const SHARE_OF_OFFSET: f64 = 1e-4;
/// The same for positions that have been cut to 12 bits, as meshopt does.
const COARSE_SHARE_OF_OFFSET: f64 = 1e-3;

const PROPERTIES: [Property; 4] = [Property::Position, Property::Rotation, Property::Scale, Property::MorphWeights];

/// How far two poses are apart in each property: in metres, in degrees, as a share of the scale, and in weight.
#[derive(Clone, Copy, Default)]
pub struct Gap([f64; 4]);

impl Gap {
    pub fn of(self, property: Property) -> f64 {
        self.0[property as usize]
    }

    fn between(a: &Pose, b: &Pose) -> Self {
        let lengths = [a, b].map(|pose| pose.matrix.linear.column_lengths());
        let stretch = (lengths[0] - lengths[1]).largest() / lengths[0].largest().max(lengths[1].largest()).max(1e-30);
        let weight = |pose: &Pose, slot: usize| pose.weights.get(slot).copied().unwrap_or(0.0);
        let weights = (0..a.weights.len().max(b.weights.len())).map(|slot| (weight(a, slot) - weight(b, slot)).abs());
        Self([
            (a.matrix.translation - b.matrix.translation).length(),
            degrees_between(&a.matrix.linear, &b.matrix.linear),
            stretch,
            weights.fold(0.0, f64::max),
        ])
    }

    fn combined(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(array::from_fn(|slot| combine(self.0[slot], other.0[slot])))
    }
}

/// For rotations that differ by θ, the squares of their axes' differences add up to 8·sin²(θ/2).
fn degrees_between(a: &Mat3, b: &Mat3) -> f64 {
    let mut squares = 0.0;
    for (a, b) in a.columns().into_iter().zip(b.columns()) {
        if let (Some(a), Some(b)) = (a.normalized(), b.normalized()) {
            squares += (a - b).dot(a - b);
        }
    }
    2.0 * (squares / 8.0).sqrt().min(1.0).asin().to_degrees()
}

#[derive(Clone)]
struct Pose {
    matrix: Affine,
    weights: Vec<f64>,
}

impl Pose {
    fn with(&self, linear: Mat3, translation: Vec3) -> Self {
        Self { matrix: Affine { linear, translation }, weights: self.weights.clone() }
    }
}

/// One node in one clip, relative to its nearest ancestor that the other file has too.
struct Motion<'a> {
    /// The node and then its added parents, each with its transform at rest.
    chain: Vec<(Local, &'a [Channel])>,
    /// The channels with the keys that the file has. A reader may add more to follow an FBX curve.
    keyed: Vec<&'a Channel>,
    weights_at_rest: &'a [f64],
    /// The ancestor's world matrix, at rest.
    parent: Affine,
    rest: Affine,
    delay: f64,
    /// The times of all the keys, less the delay, rising.
    times: Vec<f64>,
}

impl<'a> Motion<'a> {
    fn of(scene: &'a Scene, index: usize, partners: &[Option<usize>], world: &[Affine], clip: &'a ClipOf) -> Self {
        let added = scene.lineage(index).skip(1).take_while(|&above| partners[above].is_none());
        let nodes: Vec<usize> = [index].into_iter().chain(added.take(MOST_ADDED_PARENTS)).collect();
        let with_channels = |&index: &usize| {
            let node = scene.node(index);
            (node.local, clip.clip().channels_of(&clip.model, node.link.as_deref()))
        };
        let link = scene.node(index).link.as_deref();
        let weights = link.and_then(|link| Some(link.found_part()?.weights.as_ref().unwrap_or(&link.mesh()?.weights)));
        let keyed = |&index: &usize| clip.clip().typed_channels_of(&clip.model, scene.node(index).link.as_deref());
        Self {
            keyed: nodes.iter().flat_map(keyed).collect(),
            chain: nodes.iter().map(with_channels).collect(),
            weights_at_rest: weights.map_or(&[], Vec::as_slice),
            parent: scene.parent(nodes[nodes.len() - 1]).map_or(Affine::IDENTITY, |parent| world[parent]),
            rest: world[index],
            delay: 0.0,
            times: Vec::new(),
        }
    }

    fn channels(&self) -> impl Iterator<Item = &'a Channel> {
        self.chain.iter().flat_map(|(_, channels)| *channels)
    }

    fn has_coarse_positions(&self) -> bool {
        const LAST_BITS: u32 = 0xfff;
        let positions = self.channels().filter(|channel| channel.property == Property::Position);
        let mut numbers = positions.flat_map(|channel| channel.values.iter()).peekable();
        numbers.peek().is_some() && numbers.all(|number| number.to_bits() & LAST_BITS == 0)
    }

    fn list_times(&mut self, delay: f64) {
        self.delay = delay;
        let channels = if self.keyed.is_empty() { self.channels().collect() } else { self.keyed.clone() };
        let times = channels.into_iter().flat_map(|channel| channel.times.iter());
        self.times = in_order(times.map(|&time| f64::from(time) - delay).collect());
    }

    fn at(&self, seconds: f64) -> Pose {
        // A delayed key's time is the other's only to within rounding, and a step must have been taken by then.
        let seconds = if self.delay == 0.0 { seconds } else { seconds + self.delay + SAME_TIME };
        let locals = self.chain.iter().rev().map(|(local, channels)| animated(*local, channels, seconds).to_matrix());
        let weights = animated_weights(self.chain[0].1, seconds).unwrap_or_else(|| self.weights_at_rest.to_vec());
        Pose { matrix: locals.product(), weights }
    }

    /// Where the node is while its ancestors rest. `change` applies to that world.
    fn in_world(&self, pose: &Pose, change: Affine) -> Pose {
        Pose { matrix: change * self.parent * pose.matrix, weights: pose.weights.clone() }
    }

    /// How the node has turned, grown and moved in the world since its rest.
    fn since_rest(&self, pose: &Pose, change: Affine) -> Option<Pose> {
        let now = self.in_world(pose, change).matrix;
        let rest = change * self.rest;
        Some(pose.with(now.linear * rest.linear.inverse()?, now.translation - rest.translation))
    }

    /// The times of the keys on either side, unless there is a key at this very time.
    fn keys_around(&self, seconds: f64) -> Option<[f64; 2]> {
        let next = self.times.partition_point(|&time| time < seconds);
        let [before, after] = [*self.times.get(next.checked_sub(1)?)?, *self.times.get(next)?];
        (seconds - before > SAME_TIME && after - seconds > SAME_TIME).then_some([before, after])
    }

    /// Blender blends two quaternions number by number, where glTF turns at a steady speed. Over a turn of θ radians
    /// the two part by less than θ³/200. FBX blends the Euler angles of two frames, which strays by a share of θ.
    fn lost_by_blending(&self, keys: [f64; 2]) -> Gap {
        let [from, to] = keys.map(|seconds| self.at(seconds).matrix.linear);
        let turn = degrees_between(&from, &to).to_radians();
        let between_frames = if keys[1] - keys[0] <= LONGEST_FRAME { turn / 10.0 } else { 0.0 };
        let mut gap = Gap::default();
        gap.0[Property::Rotation as usize] = between_frames.max(turn.powi(3) / 200.0).to_degrees();
        gap
    }

    /// How much of this motion another file would miss if it were baked into frames of this length.
    fn lost_between_frames(&self, seconds: f64, frame: f64) -> Gap {
        let [before, now, after] = [seconds - frame, seconds, seconds + frame].map(|seconds| self.at(seconds));
        let columns = array::from_fn(|slot| before.matrix.columns()[slot].lerp(after.matrix.columns()[slot], 0.5));
        let weights = before.weights.iter().zip(&after.weights).map(|(a, b)| (a + b) / 2.0).collect();
        let halfway = Pose { matrix: Affine::from_columns(columns), weights };
        let [now, halfway] =
            [now, halfway].map(|pose| pose.with(pose.matrix.linear, self.parent.direction(pose.matrix.translation)));
        Gap(Gap::between(&now, &halfway).0.map(|gap| 2.0 * gap))
    }
}

/// Two keys that are nearer than this are at one time.
const SAME_TIME: f64 = 1e-5;

fn in_order(mut times: Vec<f64>) -> Vec<f64> {
    times.sort_by(f64::total_cmp);
    times.dedup();
    times
}

/// Where two motions differ most.
#[derive(Clone, Copy)]
pub struct Worst {
    pub seconds: f64,
    pub property: Property,
    pub gap: Gap,
    /// The gap as a multiple of what rounding explains.
    pub excess: f64,
}

pub struct Motions<'a> {
    paired: &'a Paired<'a>,
    a: Motion<'a>,
    b: Motion<'a>,
    end: f64,
}

impl<'a> Motions<'a> {
    /// Nothing, if neither clip moves its node, or both have the very same keys.
    pub fn of(paired: &'a Paired, pair: Pair, clips: [&'a ClipOf; 2], timing: Timing) -> Option<Self> {
        let mut a = Motion::of(paired.a, pair.a, &paired.matching.of_a, &paired.world_a, clips[0]);
        let mut b = Motion::of(paired.b, pair.b, &paired.matching.of_b, &paired.world_b, clips[1]);
        a.channels().chain(b.channels()).next()?;
        let is_stored_alike = a.chain == b.chain && a.weights_at_rest == b.weights_at_rest;
        if is_stored_alike && timing.delay == 0.0 && paired.undoing == Affine::IDENTITY {
            return None;
        }
        a.list_times(0.0);
        b.list_times(timing.delay);
        Some(Self { paired, a, b, end: timing.end })
    }

    /// Every key of both, and two times inside each longer stretch, where another kind of curve would show.
    fn times(&self) -> Vec<f64> {
        let keys = self.a.times.iter().chain(&self.b.times);
        let keys = in_order(keys.map(|time| time.min(self.end)).collect());
        let stretches = keys.windows(2).filter(|ends| ends[1] - ends[0] > LONGEST_FRAME);
        let inside = stretches.flat_map(|ends| [0.25, 0.75].map(|share| ends[0] + share * (ends[1] - ends[0])));
        in_order(inside.chain(keys.iter().copied()).collect())
    }

    pub fn worst(&self) -> Option<Worst> {
        let samples: Vec<(f64, Pose)> = self.times().into_iter().map(|seconds| (seconds, self.a.at(seconds))).collect();
        let rounding = self.rounding(&samples)?;
        let mut worst: Option<Worst> = None;
        for (seconds, pose) in samples {
            let Some(gap) = self.unexplained_gap(seconds, &pose, rounding) else { continue };
            for property in PROPERTIES {
                let excess = gap.of(property) / rounding.of(property);
                if excess > worst.map_or(1.0, |worst| worst.excess) {
                    worst = Some(Worst { seconds, property, gap, excess });
                }
            }
        }
        worst
    }

    fn rounding(&self, samples: &[(f64, Pose)]) -> Option<Gap> {
        let parent = self.a.parent;
        let path = Bounds::around(samples.iter().map(|(_, pose)| parent.direction(pose.matrix.translation)))?;
        let at_rest = self.paired.tolerance.under(&parent).position() * parent.linear.column_lengths().largest();
        // Round numbers in both files were typed, and not cut.
        let is_cut = self.a.has_coarse_positions() != self.b.has_coarse_positions();
        let share_of_offset = if is_cut { COARSE_SHARE_OF_OFFSET } else { SHARE_OF_OFFSET };
        let distance = SHARE_OF_TRAVEL * path.size().length() + share_of_offset * path.centre().length() + at_rest;
        Some(Gap([distance.max(1e-9), DEGREES_ROUNDING, SCALE_ROUNDING, WEIGHT_ROUNDING]))
    }

    /// The gap at a time, with zero for each property that rounding, resampling or another space explains.
    fn unexplained_gap(&self, seconds: f64, own: &Pose, rounding: Gap) -> Option<Gap> {
        let Self { paired, a, b, .. } = self;
        let other = b.at(seconds);
        let in_metres = |pose: &Pose, matrix: Affine| pose.with(matrix.linear, a.parent.direction(matrix.translation));
        let mut gap = Gap::between(
            &in_metres(own, own.matrix),
            &in_metres(&other, paired.undoing * other.matrix * paired.redoing),
        );
        if PROPERTIES.into_iter().all(|property| gap.of(property) <= rounding.of(property)) {
            return None;
        }
        for &change in &paired.world_changes {
            gap = gap.combined(Gap::between(&a.in_world(own, Affine::IDENTITY), &b.in_world(&other, change)), f64::min);
            if let (Some(own), Some(other)) = (a.since_rest(own, Affine::IDENTITY), b.since_rest(&other, change)) {
                gap = gap.combined(Gap::between(&own, &other), f64::min);
            }
        }
        let mut allowed = rounding;
        for (blended, source) in [(a, b), (b, a)] {
            let Some(keys) = blended.keys_around(seconds) else { continue };
            let frame = keys[1] - keys[0];
            let mut lost = blended.lost_by_blending(keys);
            if frame <= LONGEST_FRAME {
                // A zigzag can look straight over one reach, but not over both.
                for reach in [frame, frame / 2.0] {
                    lost = lost.combined(source.lost_between_frames(seconds, reach), f64::max);
                }
            }
            allowed = allowed.combined(lost, |sum, lost| sum + lost);
        }
        Some(gap.combined(allowed, |gap, allowed| if gap > allowed { gap } else { 0.0 }))
    }
}
