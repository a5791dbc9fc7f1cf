//! Pairing two files' clips, and saying where a pair differs.

use std::{ptr, sync::Arc};

use super::{
    difference::{Difference, DifferenceKind, Moment},
    matching::Pair,
    motion::{Gap, Motions, Worst},
    paired::{Paired, in_metres},
};
use crate::{
    scene::{
        Scene,
        asset::{Channel, Clip, ModelFile, Property},
    },
    text::{self, number},
    tr,
};

/// With more pairs than this among the clips that have no namesake, they are not tried against each other.
const MOST_TRIED: usize = 64;

/// One clip of one of a scene's models.
#[derive(Clone, Debug, PartialEq)]
pub struct ClipOf {
    pub model: Arc<ModelFile>,
    pub index: usize,
}

impl ClipOf {
    pub fn clip(&self) -> &Clip {
        &self.model.clips[self.index]
    }

    fn all_in(scene: &Scene) -> Vec<Self> {
        let of_model = |model: &Arc<ModelFile>| {
            Vec::from_iter((0..model.clips.len()).map(|index| Self { model: model.clone(), index }))
        };
        scene.models().iter().flat_map(of_model).collect()
    }

    fn name(&self) -> &str {
        &self.clip().name
    }

    /// The time of its first key.
    fn start(&self) -> f64 {
        let firsts = self.clip().channels.values().flatten().filter_map(|channel| channel.times.first());
        firsts.copied().min_by(f32::total_cmp).map_or(0.0, f64::from)
    }

    /// The time from which nothing moves any more.
    fn last_change(&self) -> f64 {
        self.clip().channels.values().flatten().map(Channel::last_change).fold(0.0, f64::max)
    }
}

/// How two clips are laid side by side.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The second is sampled this many seconds later than the first.
    pub delay: f64,
    has_same_length: bool,
    /// The last of the first clip's times that counts.
    pub end: f64,
}

impl Timing {
    fn of(a: &ClipOf, b: &ClipOf, delay: f64) -> Self {
        // Resampling rounds a clip's length to its own frames, and so may cut off a part of one.
        let frame = a.clip().frames_per_second().min(b.clip().frames_per_second()).recip();
        let ends = [a.clip().duration, b.clip().duration - delay];
        let has_same_length = (ends[0] - ends[1]).abs() < 0.99 * frame;
        let mut end = f64::INFINITY;
        if has_same_length {
            let shorter = ends[0].min(ends[1]);
            end = shorter;
            // An FBX clip has a length of its own, and holds its last whole frame until then.
            for held_from in [a.last_change(), b.last_change() - delay] {
                if shorter - held_from < 0.99 * frame {
                    end = end.min(held_from);
                }
            }
        }
        Self { delay, has_same_length, end }
    }
}

/// The differences, and the pairs of clips that were compared.
pub fn differences(paired: &Paired) -> (Vec<Difference>, Vec<[ClipOf; 2]>) {
    let mut lone = [paired.a, paired.b].map(ClipOf::all_in);
    let mut pairs = take_pairs(&mut lone, |a, b| a.name() == b.name());
    // Blender puts the armature's name and a bar before a clip's.
    let has_part = |whole: &ClipOf, part: &ClipOf| whole.name().split('|').any(|piece| piece == part.name());
    pairs.extend(take_pairs(&mut lone, |a, b| has_part(a, b) || has_part(b, a)));
    if lone[0].len() * lone[1].len() <= MOST_TRIED {
        let is_only_choice = pairs.is_empty() && lone.iter().all(|clips| clips.len() == 1);
        pairs.extend(take_pairs(&mut lone, |a, b| is_only_choice || compare(paired, a, b).is_none()));
    }

    let mut found = Vec::new();
    let about_no_node = |message| Difference::new(DifferenceKind::Clip, None, None, message);
    for (clips, id) in lone.iter().zip(["diff-clips-lost", "diff-clips-gained"]) {
        if !clips.is_empty() {
            let names = text::list(clips.iter().map(|clip| format!("“{}”", clip.name())));
            found.push(about_no_node(tr!(id, count = clips.len(), names = names)));
        }
    }
    for [a, b] in &pairs {
        if a.name() != b.name() {
            found.push(about_no_node(tr!("diff-clip-renamed", first = a.name(), second = b.name())));
        }
        found.extend(compare(paired, a, b));
    }
    (found, pairs)
}

/// Each clip goes with the first that suits it.
fn take_pairs([first, second]: &mut [Vec<ClipOf>; 2], suits: impl Fn(&ClipOf, &ClipOf) -> bool) -> Vec<[ClipOf; 2]> {
    let mut pairs = Vec::new();
    first.retain(|a| match second.iter().position(|b| suits(a, b)) {
        Some(place) => {
            pairs.push([a.clone(), second.remove(place)]);
            false
        }
        None => true,
    });
    pairs
}

fn compare(paired: &Paired, a: &ClipOf, b: &ClipOf) -> Option<Difference> {
    if ptr::eq(a.clip(), b.clip()) {
        return None;
    }
    let mut timing = Timing::of(a, b, 0.0);
    let mut differing = differing_nodes(paired, a, b, timing);
    // Some exporters count frames from 1, which delays the whole clip.
    if b.start() != a.start() && (!differing.is_empty() || !timing.has_same_length) {
        let delayed = Timing::of(a, b, b.start() - a.start());
        let left = differing_nodes(paired, a, b, delayed);
        if left.len() < differing.len() || left.is_empty() && delayed.has_same_length {
            timing = delayed;
            differing = left;
        }
    }

    let seconds = |seconds: f64| number::short(seconds, 3);
    let mut sentences = Vec::new();
    let mut difference = Difference::new(DifferenceKind::Clip, None, None, String::new());
    if timing.delay != 0.0 {
        let id = if differing.is_empty() { "diff-clip-only-delayed" } else { "diff-clip-delayed" };
        sentences.push(tr!(id, clip = a.name(), first = seconds(a.start()), second = seconds(b.start())));
    }
    if !timing.has_same_length {
        let [first, second] = [a, b].map(|clip| seconds(clip.clip().duration));
        sentences.push(tr!("diff-clip-length", clip = a.name(), first = first, second = second));
    }
    if let Some(&(pair, worst)) = differing.iter().max_by(|a, b| a.1.excess.total_cmp(&b.1.excess)) {
        let label = |pair: Pair| paired.a.node(pair.a).label();
        sentences.push(tr!(
            "diff-clip-moves",
            clip = a.name(),
            node = label(pair),
            seconds = seconds(worst.seconds),
            change = in_words(worst.property, worst.gap)
        ));
        if differing.len() > 1 {
            let others = differing.iter().filter(|(other, _)| *other != pair).map(|&(other, _)| label(other));
            sentences.push(tr!("diff-clip-others", count = differing.len() - 1, names = text::list(others)));
        }
        difference.a = Some(pair.a);
        difference.b = Some(pair.b);
        difference.moment = Some(Moment { clip: a.clone(), seconds: worst.seconds });
    }
    difference.message = sentences.join(" ");
    if sentences.is_empty() { None } else { Some(difference) }
}

fn differing_nodes(paired: &Paired, a: &ClipOf, b: &ClipOf, timing: Timing) -> Vec<(Pair, Worst)> {
    let worst_of = |pair: Pair| Some((pair, Motions::of(paired, pair, [a, b], timing)?.worst()?));
    paired.matching.pairs().filter_map(worst_of).collect()
}

fn in_words(property: Property, gap: Gap) -> String {
    let amount = gap.of(property);
    match property {
        Property::Position => tr!("diff-clip-position", distance = in_metres(amount)),
        Property::Rotation => tr!("diff-clip-rotation", degrees = number::significant(amount, 3)),
        Property::Scale => tr!("diff-clip-scale", percent = number::significant(100.0 * amount, 3)),
        Property::MorphWeights => tr!("diff-clip-weights", amount = number::significant(amount, 3)),
    }
}
