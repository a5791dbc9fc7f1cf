//! Carrying keys into the nodes' new spaces.

use std::collections::HashMap;

use super::spaces::{Similarity, Space, turned_scale};
use crate::{
    formats::gltf::{
        tolerant::Whole,
        write::{
            json::{list, whole},
            repairs::set_output,
            rewriting::Rewriting,
        },
    },
    math::{Affine, Quat, Vec3},
};

/// What all the clips do to one node.
#[derive(Clone, Default)]
pub struct Motion {
    is_turned: bool,
    /// Every scale that a key gives it.
    pub scales: Vec<Vec3>,
}

impl Motion {
    pub fn is_turned_or_scaled(&self) -> bool {
        self.is_turned || !self.scales.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Path {
    Translation,
    Rotation,
    Scale,
}

struct Track {
    clip: usize,
    channel: usize,
    node: usize,
    path: Path,
    output: usize,
    /// Whether each value has a tangent on either side.
    is_spline: bool,
    shares_sampler: bool,
}

fn tracks(file: &Rewriting) -> Vec<Track> {
    let mut tracks = Vec::new();
    for (clip, entry) in list(&file.json, "animations").iter().enumerate() {
        let mut users: HashMap<Option<usize>, usize> = HashMap::new();
        for listed in list(entry, "channels") {
            *users.entry(whole(&listed["sampler"])).or_default() += 1;
        }
        for (channel, listed) in list(entry, "channels").iter().enumerate() {
            let path = match listed["target"]["path"].as_str() {
                Some("translation") => Path::Translation,
                Some("rotation") => Path::Rotation,
                Some("scale") => Path::Scale,
                _ => continue,
            };
            if let Some(node) = whole(&listed["target"]["node"])
                && let Some(sampler) = whole(&listed["sampler"]).map(|sampler| &entry["samplers"][sampler])
                && let Some(output) = whole(&sampler["output"])
            {
                let is_spline = sampler["interpolation"] == "CUBICSPLINE";
                let shares_sampler = users[&whole(&listed["sampler"])] > 1;
                tracks.push(Track { clip, channel, node, path, output, is_spline, shares_sampler });
            }
        }
    }
    tracks
}

fn vectors(values: &[f32]) -> impl Iterator<Item = Vec3> {
    values.as_chunks::<3>().0.iter().map(|vector| Vec3::from(vector.map(f64::from)))
}

pub fn motions(file: &mut Rewriting, nodes: usize) -> Result<Vec<Motion>, String> {
    let mut motions = vec![Motion::default(); nodes];
    for track in tracks(file) {
        let Some(motion) = motions.get_mut(track.node) else { continue };
        motion.is_turned |= track.path == Path::Rotation;
        if track.path == Path::Scale {
            let numbers = file.accessors.numbers(Whole::Given(track.output), &[3])?;
            file.accessors.buffers.allowance.keep(numbers.count(), size_of::<Vec3>())?;
            motion.scales.extend(vectors(&numbers.values));
            motion.scales.dedup();
        }
    }
    Ok(motions)
}

pub fn apply(file: &mut Rewriting, spaces: &[Option<Space>]) -> Result<(), String> {
    // Channels that shared their values go on sharing them, where the change is the same too.
    let mut written = HashMap::new();
    for track in tracks(file) {
        let Some(space) = spaces.get(track.node).copied().flatten() else { continue };
        let Some(change) = KeyChange::of(track.path, &space) else { continue };
        let key = (track.output, track.path, track.is_spline, change.numbers().map(f64::to_bits));
        let output = match written.get(&key) {
            Some(&output) => output,
            None => {
                let output = write_keys(file, &track, &change)?;
                written.insert(key, output);
                output
            }
        };
        set_output(&mut file.json, track.clip, track.channel, output, track.shares_sampler);
    }
    Ok(())
}

enum KeyChange {
    Position(Affine),
    /// The turns on the left and on the right.
    Rotation(Quat, Quat),
    Scale(Similarity),
}

impl KeyChange {
    /// Nothing, where the keys stay as they are.
    fn of(path: Path, space: &Space) -> Option<Self> {
        if path == Path::Translation {
            return if space.above == Affine::IDENTITY { None } else { Some(Self::Position(space.above)) };
        }
        let above = Similarity::of(&space.above.linear)?;
        let own = Similarity::of(&space.own)?;
        let size = above.size / own.size;
        match path {
            Path::Rotation if above.turn == Quat::IDENTITY && own.turn == Quat::IDENTITY => None,
            Path::Rotation => Some(Self::Rotation(above.turn, own.turn.inverse())),
            _ if size == 1.0 && own.turn == Quat::IDENTITY => None,
            _ => Some(Self::Scale(Similarity { turn: own.turn, size })),
        }
    }

    fn numbers(&self) -> [f64; 16] {
        let mut numbers = [0.0; 16];
        match self {
            Self::Position(above) => numbers = above.to_array(),
            Self::Rotation(left, right) => {
                numbers[..8].copy_from_slice([*left, *right].map(Quat::to_array).as_flattened())
            }
            Self::Scale(change) => {
                numbers[..4].copy_from_slice(&change.turn.to_array());
                numbers[4] = change.size;
            }
        }
        numbers
    }
}

fn write_keys(file: &mut Rewriting, track: &Track, change: &KeyChange) -> Result<usize, String> {
    let width = if track.path == Path::Rotation { 4 } else { 3 };
    let old = file.accessors.numbers(Whole::Given(track.output), &[width])?.values;
    file.accessors.buffers.allowance.keep(old.len(), 4)?;
    let is_tangent = |element: usize| track.is_spline && element % 3 != 1;
    let mut new: Vec<f64> = Vec::with_capacity(old.len());
    match change {
        KeyChange::Position(above) => {
            for (element, vector) in vectors(&old).enumerate() {
                new.extend(if is_tangent(element) { above.direction(vector) } else { above.point(vector) }.to_array());
            }
        }
        KeyChange::Rotation(left, right) => {
            for (element, numbers) in old.as_chunks::<4>().0.iter().enumerate() {
                let turned = *left * Quat::from(numbers.map(f64::from)) * *right;
                new.extend(if is_tangent(element) { turned } else { turned.unit() }.to_array());
            }
        }
        KeyChange::Scale(change) => {
            for scale in vectors(&old) {
                new.extend((turned_scale(change.turn, scale).unwrap_or(scale) * change.size).to_array());
            }
        }
    }
    let new: Vec<f32> = new.into_iter().map(|number| number as f32).collect();
    Ok(file.add_floats(Some(track.output), width, &new))
}
