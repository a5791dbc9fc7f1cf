//! Cycles that do not end where they began: in one joint, which pops, or as a whole, which is root motion.

use super::{
    Cure, Fault,
    keys::{Keys, clip_key, keys_in},
    repairing::Edit,
    rest::Rest,
};
use crate::{
    diagnose::{FindingCode, Moment, findings::readable},
    math::Vec3,
    scene::{
        Scene,
        asset::{Interpolation, ModelFile, Property, Remedy},
        pipeline,
    },
    tr,
};

/// A channel that never goes further than this from its first key stands still. It is 2° for a rotation.
const STILL: f64 = 2.0 / 90.0;
/// A smaller seam than this is hardly seen. It is 10° for a rotation.
const SMALLEST_SEAM: f64 = 10.0 / 90.0;
/// No file says which of its clips loop. One does if this many moving channels close, and few others do not.
const FEWEST_CLOSED: usize = 4;
const CLOSED_FOR_EACH_OPEN: usize = 4;
/// Root motion carries the character at least this share of its size.
const SHORTEST_TRAVEL: f64 = 0.15;

pub(super) fn faults(model: &ModelFile, rest: &Rest, clip: usize) -> Vec<Fault> {
    let mut closed = 0;
    let mut open = Vec::new();
    let mut travelling = Vec::new();
    for keys in keys_in(model, rest, clip) {
        if (1..keys.count()).all(|key| keys.distance(0, key) <= STILL) {
            continue;
        }
        if travel_of(&keys).length() > SHORTEST_TRAVEL * rest.size && carries_skeleton(model, &keys) {
            travelling.push(keys);
        } else if gap_of(&keys) <= STILL / 4.0 {
            closed += 1;
        } else {
            open.push(keys);
        }
    }
    if closed < FEWEST_CLOSED || closed < CLOSED_FOR_EACH_OPEN * open.len() {
        return Vec::new();
    }
    let mut faults = Vec::new();
    for keys in &travelling {
        faults.extend(root_motion(model, keys));
    }
    for keys in open.iter().filter(|keys| is_seam(keys)) {
        faults.push(seam(model, keys));
    }
    faults
}

fn gap_of(keys: &Keys) -> f64 {
    keys.distance(0, keys.count() - 1)
}

/// How far a channel carries its node over the ground, in the world.
fn travel_of(keys: &Keys) -> Vec3 {
    if keys.channel.property != Property::Position {
        return Vec3::ZERO;
    }
    let travel = keys.above * (keys.vector(keys.count() - 1) - keys.vector(0));
    // A character that lies on its back walks along the world's up axis.
    if travel.y.abs() > 0.99 * travel.length() { travel } else { Vec3 { y: 0.0, ..travel } }
}

/// Whether most joints of the largest skin are at or under the channel's node.
fn carries_skeleton(model: &ModelFile, keys: &Keys) -> bool {
    const MOST_LEVELS: usize = 64;
    const MOST_JOINTS: usize = 256;
    let Some(joints) = model.skins.iter().max_by_key(|joints| joints.len()) else { return false };
    let joints = &joints[..joints.len().min(MOST_JOINTS)];
    let is_carried = |part: usize| {
        let mut lineage = std::iter::successors(Some(part), |&part| model.parts[part].parent).take(MOST_LEVELS);
        lineage.any(|ancestor| ancestor == keys.place.part)
    };
    2 * joints.iter().filter(|joint| is_carried(joint.part)).count() > joints.len()
}

/// A wheel or a clock's hand that stops one step short of its first key goes on smoothly.
fn is_seam(keys: &Keys) -> bool {
    let last = keys.count() - 1;
    let step = keys.distance(0, 1).max(keys.distance(last - 1, last));
    keys.channel.interpolation != Interpolation::Step && gap_of(keys) > SMALLEST_SEAM.max(1.5 * step)
}

fn seam(model: &ModelFile, keys: &Keys) -> Fault {
    let clip = keys.place.clip;
    let why = tr!("loop-has-seam", clip = model.clips[clip].name.as_str(), jump = keys.describe(gap_of(keys)));
    let remedy = Remedy::LoopSeam(clip_key(model, clip));
    let cure = Cure { label: tr!("repair-seam"), remedy, edit: Edit::Close { place: keys.place } };
    let moment = Some(Moment { clip, seconds: keys.seconds(keys.count() - 1) });
    Fault { part: keys.place.part, code: FindingCode::LoopSeam, why, moment, travel: None, cure: Some(cure) }
}

fn root_motion(model: &ModelFile, keys: &Keys) -> Option<Fault> {
    let clip = keys.place.clip;
    let offset = keys.above.inverse()? * travel_of(keys);
    let end = keys.seconds(keys.count() - 1);
    let edit = Edit::Hold { place: keys.place, travel: offset };
    Some(Fault {
        part: keys.place.part,
        code: FindingCode::RootMotion,
        why: String::new(),
        moment: Some(Moment { clip, seconds: end }),
        travel: Some(Travel { clip: model.clips[clip].name.clone(), offset, seconds: end - keys.seconds(0) }),
        cure: Some(Cure { label: tr!("repair-in-place"), remedy: Remedy::RootMotion(clip_key(model, clip)), edit }),
    })
}

/// How far one cycle carries a node.
pub(super) struct Travel {
    clip: String,
    /// In the parent's space.
    offset: Vec3,
    seconds: f64,
}

impl Travel {
    pub fn describe(&self, scene: &Scene, node: usize) -> String {
        let metres = pipeline::world_from_local(scene, scene.parent(node)).direction(self.offset).length();
        tr!(
            "loop-travels",
            clip = self.clip.as_str(),
            metres = readable(metres),
            speed = readable(metres / self.seconds)
        )
    }
}
