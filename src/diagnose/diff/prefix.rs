//! A prefix, such as `mixamorig:`, that a tool has put before many names, taken off them or changed.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::{scene::Scene, text::printable, tr};

const MOST_SAMPLED: usize = 200;
const LONGEST_PREFIX: usize = 80;

/// The names that two scenes' nodes are matched by.
pub struct Names<'a> {
    /// For each scene, by node index: the name without the prefix.
    pub stems: [Vec<&'a str>; 2],
    /// What stands before the stems in each scene. Both are empty if no prefix was found.
    prefixes: [&'a str; 2],
}

impl<'a> Names<'a> {
    pub fn of(a: &'a Scene, b: &'a Scene) -> Self {
        Self::between([a, b].map(|scene| scene.nodes().iter().map(|node| node.name.as_str()).collect()))
    }

    /// From any two lists of names.
    pub fn between(mut stems: [Vec<&'a str>; 2]) -> Self {
        // A name that both scenes have was not changed.
        let lone = [lone_places(&stems[0], &stems[1]), lone_places(&stems[1], &stems[0])];
        let [lone_a, lone_b] =
            [0, 1].map(|side| lone[side].iter().map(|&index| stems[side][index]).collect::<Vec<_>>());
        let prefixes = likeliest_prefixes(&lone_a, &lone_b);
        for side in 0..2 {
            for &index in &lone[side] {
                let name = stems[side][index];
                stems[side][index] = name.strip_prefix(prefixes[side]).unwrap_or(name);
            }
        }
        Self { stems, prefixes }
    }

    pub fn describe_change(&self, count: usize) -> String {
        match self.prefixes.map(printable) {
            [first, second] if first.is_empty() => tr!("diff-prefix-gained", count = count, prefix = second),
            [first, second] if second.is_empty() => tr!("diff-prefix-lost", count = count, prefix = first),
            [first, second] => tr!("diff-prefix-changed", count = count, first = first, second = second),
        }
    }
}

fn lone_places(own: &[&str], other: &[&str]) -> Vec<usize> {
    if own == other {
        return Vec::new();
    }
    let other: HashSet<&str> = other.iter().copied().collect();
    (0..own.len()).filter(|&index| !other.contains(own[index])).collect()
}

/// The two prefixes whose removal makes most of the names equal.
fn likeliest_prefixes<'a>(a: &[&'a str], b: &[&'a str]) -> [&'a str; 2] {
    let mut votes = count_shared_stems(a, b);
    for ([of_b, of_a], count) in count_shared_stems(b, a) {
        let known = votes.entry([of_a, of_b]).or_default();
        *known = count.max(*known);
    }
    // Of equals the shortest is taken, since the start of the stems may be alike too.
    let best = votes.into_iter().max_by_key(|&([of_a, of_b], count)| (count, usize::MAX - of_a.len() - of_b.len()));
    match best {
        // One name alone is a difference of its own.
        Some((prefixes, count)) if count >= 2 => prefixes,
        _ => [""; 2],
    }
}

/// How many names of a sample of `tried` end in the stem of a `known` name, by the two prefixes.
fn count_shared_stems<'a>(known: &[&'a str], tried: &[&'a str]) -> BTreeMap<[&'a str; 2], usize> {
    // A known prefix is empty or ends in a separator. A stem that follows several, such as `L`, tells nothing.
    let mut prefix_of: HashMap<&str, Option<&str>> = HashMap::new();
    for (prefix, stem) in known.iter().flat_map(|name| cuts(name)) {
        if !prefix.ends_with(char::is_alphanumeric) {
            let found = prefix_of.entry(stem).or_insert(Some(prefix));
            if *found != Some(prefix) {
                *found = None;
            }
        }
    }
    let mut votes = BTreeMap::new();
    for name in tried.iter().step_by(tried.len() / MOST_SAMPLED + 1) {
        for (prefix, stem) in cuts(name) {
            if let Some(&Some(known_prefix)) = prefix_of.get(stem)
                && stem.contains(char::is_alphabetic)
            {
                *votes.entry([known_prefix, prefix]).or_default() += 1;
            }
        }
    }
    votes
}

/// Each way to part a name into a prefix and a stem.
fn cuts(name: &str) -> impl Iterator<Item = (&str, &str)> {
    name.char_indices().take(LONGEST_PREFIX).map(|(place, _)| name.split_at(place))
}
