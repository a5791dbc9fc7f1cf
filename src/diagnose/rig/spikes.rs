//! A single key that is far from a motion which goes smoothly on without it.

use super::{
    Cure, Fault,
    keys::{Keys, clip_key, keys_in},
    repairing::Edit,
    rest::Rest,
};
use crate::{
    diagnose::{FindingCode, Moment},
    scene::asset::{Interpolation, ModelFile, Property, Remedy},
    text::number,
    tr,
};

/// A smaller jump is hardly seen. It is 20° for a rotation.
const SMALLEST: f64 = 20.0 / 90.0;
/// A spike is this many times as large as any step around it.
const STANDS_OUT: f64 = 3.0;
/// Knees and toes snap by up to this much in sound fast clips, so a smaller jump must stand out far more.
const SNAP: f64 = 50.0 / 90.0;
const SNAP_STANDS_OUT: f64 = 10.0;
/// Going out and back in more seconds than this is a gesture, such as a nod.
const LONGEST: f64 = 0.21;
/// A channel with more spikes than this is shaking on purpose.
const MOST_SPIKES: usize = 3;

pub(super) fn faults(model: &ModelFile, rest: &Rest, clip: usize) -> Vec<Fault> {
    let mut faults = Vec::new();
    for keys in keys_in(model, rest, clip) {
        // Steps are jumps by design.
        if keys.channel.interpolation == Interpolation::Step || keys.count() < 5 {
            continue;
        }
        let steps: Vec<f64> = (1..keys.count()).map(|key| keys.distance(key - 1, key)).collect();
        let spikes: Vec<usize> = (1..keys.count() - 1).filter(|&key| is_spike(&keys, &steps, key)).collect();
        if spikes.len() > MOST_SPIKES {
            continue;
        }
        for key in spikes {
            let seconds = keys.seconds(key);
            let why = tr!(
                "key-spikes",
                clip = model.clips[clip].name.as_str(),
                seconds = number::short(seconds, 3),
                jump = keys.describe(steps[key - 1].min(steps[key]))
            );
            let remedy = Remedy::KeySpike(clip_key(model, clip));
            let cure = Cure { label: tr!("repair-spike"), remedy, edit: Edit::Smooth { place: keys.place, key } };
            let moment = Some(Moment { clip, seconds });
            faults.push(Fault {
                part: keys.place.part,
                code: FindingCode::KeySpike,
                why,
                moment,
                travel: None,
                cure: Some(cure),
            });
        }
    }
    faults
}

/// `steps` has the distance from each key to the next.
fn is_spike(keys: &Keys, steps: &[f64], key: usize) -> bool {
    let jump = steps[key - 1].min(steps[key]);
    if jump < SMALLEST || keys.seconds(key + 1) - keys.seconds(key - 1) > LONGEST {
        return false;
    }
    // Scaling to or from nothing is how a clip blinks an eye or flashes a muzzle.
    if keys.channel.property == Property::Scale {
        let smallest = |key| keys.vector(key).abs().to_array().into_iter().fold(f64::INFINITY, f64::min);
        if smallest(key - 1) < 0.05 || keys.vector(key).largest() <= keys.vector(key - 1).largest() {
            return false;
        }
    }
    let before = &steps[key.saturating_sub(3)..key - 1];
    let after = &steps[key + 1..steps.len().min(key + 3)];
    let around = before.iter().chain(after).copied().fold(0.0, f64::max);
    // Without the key, its neighbours are two ordinary steps apart.
    let without = keys.distance(key - 1, key + 1) / 2.0;
    let factor = if jump < SNAP { SNAP_STANDS_OUT } else { STANDS_OUT };
    jump > factor * around.max(without)
}
