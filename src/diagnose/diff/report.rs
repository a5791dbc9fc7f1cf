//! The differences between the nodes of two scenes that have been paired.

use super::{
    difference::{Difference, DifferenceKind},
    matching::{Matching, Pair},
    prefix::Names,
    side::Side,
    tolerance::Tolerance,
};
use crate::{
    diagnose::why::{Cause, PartSet, Printed, Remainder, Roundings, causes_of_edit},
    math::{Affine, Convention},
    scene::{Local, Scene, pipeline},
    tr,
};

/// Naming a cause takes milliseconds, so only this many poses get one.
const MOST_EXPLAINED: usize = 100;

pub struct Report<'a> {
    first: &'a Side<'a>,
    second: &'a Side<'a>,
    matching: &'a Matching,
    tolerance: Tolerance,
    convention: Convention,
    explained: usize,
    pub differences: Vec<Difference>,
}

/// The change between two transforms.
struct Change {
    words: String,
    causes: Vec<Cause>,
}

/// Where a node of the second scene is in the world.
#[derive(Clone, Copy)]
struct Placed {
    world: Affine,
    /// Where it would be if its ancestors were where the first scene has them.
    under_first: Affine,
}

impl<'a> Report<'a> {
    pub fn new(
        first: &'a Side,
        second: &'a Side,
        matching: &'a Matching,
        tolerance: Tolerance,
        convention: Convention,
    ) -> Self {
        Self { first, second, matching, tolerance, convention, explained: 0, differences: Vec::new() }
    }

    fn add(&mut self, kind: DifferenceKind, pair: Pair, message: String, causes: Vec<Cause>) {
        self.differences.push(Difference { causes, ..Difference::new(kind, Some(pair.a), Some(pair.b), message) });
    }

    fn explain(&mut self, from: Local, to: Local, tolerance: Tolerance) -> Change {
        let mut causes = Vec::new();
        if self.explained < MOST_EXPLAINED {
            self.explained += 1;
            let roundings = Roundings { position: tolerance.position(), rotation: 5e-5, ..Roundings::default() };
            let [from, to] = [from, to].map(|local| Printed { roundings, ..Printed::exact(local) });
            causes = causes_of_edit(&from, &to, self.convention);
        }
        let [from, to] = [from, to].map(|local| local.converted(self.convention.export()));
        Change { words: Remainder::between(&from, &to, PartSet::ALL).describe(), causes }
    }

    pub fn whole_scene(&mut self, cause: Cause) {
        let root = self.matching.roots.first();
        self.differences.push(Difference {
            kind: DifferenceKind::WholeScene,
            a: root.map(|root| root.a),
            b: root.map(|root| root.b),
            message: tr!("diff-every-node"),
            causes: vec![cause],
            moment: None,
        });
    }

    /// One difference for all the names that differ only in their prefix.
    pub fn prefix(&mut self, names: &Names) {
        let has_other_name = |pair: &Pair| self.first.scene.node(pair.a).name != self.second.scene.node(pair.b).name;
        let pairs: Vec<Pair> =
            self.matching.pairs().filter(has_other_name).filter(|&pair| self.has_same_stem(pair)).collect();
        if let Some(&first) = pairs.first() {
            self.add(DifferenceKind::Renamed, first, names.describe_change(pairs.len()), Vec::new());
        }
    }

    fn has_same_stem(&self, pair: Pair) -> bool {
        self.first.prints[pair.a].name == self.second.prints[pair.b].name
    }

    /// Reports wrappers, and a change that all roots share. Gives the first scene's roots that this accounts for.
    pub fn roots(&mut self) -> Vec<bool> {
        let Self { first, second, matching, tolerance, .. } = *self;
        let around_a: Affine = matching.wrappers[0].iter().map(|&index| first.locals[index]).product();
        let around_b: Affine = matching.wrappers[1].iter().map(|&index| second.locals[index]).product();
        let agrees = |left: Affine, right: Affine, root: &Pair| {
            tolerance.accepts(&(left * first.locals[root.a]), &(right * second.locals[root.b]))
        };
        let mut settled = vec![false; first.scene.len()];
        for root in &matching.roots {
            settled[root.a] = agrees(around_a, around_b, root);
        }

        let [a, b] = [0, 1].map(|side| matching.wrappers[side].first().copied());
        if a.or(b).is_some() {
            let message = if a.is_some() { tr!("diff-wrapper-first") } else { tr!("diff-wrapper-second") };
            let mut wrapper = Difference::new(DifferenceKind::Wrapper, a, b, message);
            if !matching.roots.iter().all(|root| settled[root.a]) && !tolerance.accepts(&around_a, &around_b) {
                let change = self.explain(Local::Matrix(around_a), Local::Matrix(around_b), tolerance);
                wrapper.message = format!("{} {}", wrapper.message, change.words);
                wrapper.causes = change.causes;
            }
            self.differences.push(wrapper);
        } else if let [root, _, ..] = matching.roots[..]
            && let Some(shared) = first.locals[root.a].inverse().map(|inverse| second.locals[root.b] * inverse)
            && !settled[root.a]
            && matching.roots.iter().all(|root| agrees(shared, Affine::IDENTITY, root))
        {
            let change = self.explain(Local::default(), Local::Matrix(shared), tolerance);
            self.add(DifferenceKind::WholeScene, root, tr!("diff-every-root", change = change.words), change.causes);
            for root in &matching.roots {
                settled[root.a] = true;
            }
        }
        settled
    }

    pub fn nodes(&mut self, settled: &[bool]) {
        let Self { first, second, matching, .. } = *self;
        let mut world = Vec::new();
        pipeline::run(first.scene, &mut world);
        let placed = if matching.is_moved.contains(&true) { self.place_second(&world) } else { Vec::new() };
        for pair @ Pair { a, b } in matching.pairs() {
            if !self.has_same_stem(pair) {
                let message = tr!("diff-renamed", name = second.scene.node(b).label());
                self.add(DifferenceKind::Renamed, pair, message, Vec::new());
            }
            let parent_world = first.scene.parent(a).map_or(Affine::IDENTITY, |parent| world[parent]);
            let tolerance = self.tolerance.under(&parent_world);
            if matching.is_moved[a] {
                let reach = (world[a].translation - parent_world.translation).length();
                self.moved(pair, world[a], placed[b], self.tolerance.at_reach(reach));
            } else if !settled[a] && !tolerance.accepts(&first.locals[a], &second.locals[b]) {
                let change = self.explain(first.local(a), second.local(b), tolerance);
                self.add(DifferenceKind::Pose, pair, change.words, change.causes);
            }
        }
    }

    fn place_second(&self, first_world: &[Affine]) -> Vec<Placed> {
        let mut placed: Vec<Placed> = Vec::new();
        for (index, &local) in self.second.locals.iter().enumerate() {
            let Some(parent) = self.second.scene.parent(index) else {
                placed.push(Placed { world: local, under_first: local });
                continue;
            };
            let above = self.matching.of_b[parent].map_or(placed[parent].under_first, |partner| first_world[partner]);
            placed.push(Placed { world: placed[parent].world * local, under_first: above * local });
        }
        placed
    }

    /// Local transforms under two parents cannot be compared, so a node with another parent is compared in the world.
    fn moved(&mut self, pair: Pair, was: Affine, now: Placed, tolerance: Tolerance) {
        let parent = |scene: &Scene, index| {
            scene.parent(index).map_or_else(|| tr!("diff-top"), |parent| scene.node(parent).label().into())
        };
        let message =
            tr!("diff-moved", from = parent(self.first.scene, pair.a), to = parent(self.second.scene, pair.b));
        self.add(DifferenceKind::Moved, pair, message, Vec::new());
        // What it only inherits is listed at the ancestor.
        if !tolerance.accepts(&was, &now.world) && !tolerance.accepts(&was, &now.under_first) {
            let change = self.explain(Local::Matrix(was), Local::Matrix(now.under_first), self.tolerance);
            self.add(DifferenceKind::Pose, pair, tr!("diff-pose-in-world", change = change.words), change.causes);
        }
    }

    pub fn lone_branches(&mut self) {
        let Matching { of_a, of_b, wrappers, .. } = self.matching;
        for branch in lone_branches(self.first.scene, of_a, &wrappers[0]) {
            let message = tr!("diff-removed", below = branch.nodes - 1);
            self.differences.push(Difference::new(DifferenceKind::Removed, Some(branch.top), None, message));
        }
        for branch in lone_branches(self.second.scene, of_b, &wrappers[1]) {
            let message = tr!("diff-added", below = branch.nodes - 1);
            self.differences.push(Difference::new(DifferenceKind::Added, None, Some(branch.top), message));
        }
    }
}

/// A group of connected nodes that have no partners.
struct LoneBranch {
    top: usize,
    nodes: usize,
}

fn lone_branches(scene: &Scene, partners: &[Option<usize>], wrappers: &[usize]) -> Vec<LoneBranch> {
    let mut branches: Vec<LoneBranch> = Vec::new();
    let mut branch_of: Vec<Option<usize>> = vec![None; scene.len()];
    for index in (0..scene.len()).filter(|index| partners[*index].is_none() && !wrappers.contains(index)) {
        let branch = scene.parent(index).and_then(|parent| branch_of[parent]).unwrap_or(branches.len());
        if branch == branches.len() {
            branches.push(LoneBranch { top: index, nodes: 0 });
        }
        branches[branch].nodes += 1;
        branch_of[index] = Some(branch);
    }
    branches
}
