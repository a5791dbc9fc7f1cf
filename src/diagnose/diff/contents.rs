//! Meshes, skins and clips that one file has and the other lacks.

use super::{
    difference::{Difference, DifferenceKind},
    matching::Matching,
    scope::is_read,
};
use crate::{
    diagnose::scope::{Content, clip_count, has_mesh},
    scene::{Node, Scene},
    text::{self, number},
    tr,
};

pub fn differences(a: &Scene, b: &Scene, matching: &Matching) -> Vec<Difference> {
    let mut found = Vec::new();
    for kind in [DifferenceKind::Mesh, DifferenceKind::Skin] {
        let has_it = if kind == DifferenceKind::Mesh { has_mesh } else { Node::is_skinned };
        let lost = only_in(a, b, [&matching.of_a, &matching.of_b], has_it);
        if let Some(&first) = lost.first() {
            let message = in_words(&format!("{}-lost", kind.name()), a, &lost);
            found.push(Difference::new(kind, Some(first), matching.of_a[first], message));
        }
        let gained = only_in(b, a, [&matching.of_b, &matching.of_a], has_it);
        if let Some(&first) = gained.first() {
            let message = in_words(&format!("{}-gained", kind.name()), b, &gained);
            found.push(Difference::new(kind, matching.of_b[first], Some(first), message));
        }
    }
    // Clips that could be read are compared one by one.
    let [first, second] = [a, b].map(clip_count);
    if first != second && !(is_read(Content::Clips, a) && is_read(Content::Clips, b)) {
        let message = tr!("diff-clips", first = first, second = second);
        found.push(Difference::new(DifferenceKind::Clip, None, None, message));
    }
    found
}

/// The node itself, or else the child that an exporter has added to wear its mesh, as quantising does.
pub fn wearer(scene: &Scene, index: usize, partners: &[Option<usize>]) -> usize {
    let mut child = index + 1;
    while !has_mesh(scene.node(index)) && child < scene.branch(index).end {
        if partners[child].is_none() && has_mesh(scene.node(child)) {
            return child;
        }
        child = scene.branch(child).end;
    }
    index
}

/// The nodes of `own` that have something which their partners lack.
fn only_in(
    own: &Scene,
    other: &Scene,
    [partners, partners_of_other]: [&[Option<usize>]; 2],
    has_it: fn(&Node) -> bool,
) -> Vec<usize> {
    // A node without a partner is listed as added or removed, which is enough unless the other file has none left.
    let has_other_none = !other.nodes().iter().any(has_it);
    let lacks_it = |partner: Option<usize>| {
        partner.map_or(has_other_none, |partner| !has_it(other.node(wearer(other, partner, partners_of_other))))
    };
    (0..own.len()).filter(|&index| has_it(own.node(index)) && lacks_it(partners[index])).collect()
}

fn in_words(change: &str, scene: &Scene, nodes: &[usize]) -> String {
    let names = text::list(nodes.iter().map(|&index| scene.node(index).label()));
    tr!(format!("diff-only-{change}"), count = nodes.len(), number = number::count(nodes.len()), names = names)
}
