//! The nodes where another program first departs from `parent · local`, and why it does.

use std::{
    collections::HashMap,
    fmt::Debug,
    sync::{Mutex, PoisonError},
};

use super::{Allowance, Reported, Reporter, allowances, stale::Stale};
use crate::{
    diagnose::{
        Answer, Cause, FindingCode, Frame, NamedCause, NodeFinding, Printed, Roundings, findings::readable, why_at_node,
    },
    math::{Affine, Convention},
    scene::{Local, Scene, pipeline},
    text::{self, Language, number},
    tr,
};

/// Searching the catalogue takes milliseconds, so only so many of a report's findings get a cause.
const MOST_SEARCHED: usize = 24;

/// A cause that is known from more than the numbers, such as the components of a game's entity.
pub trait OwnCause: Debug + Send + Sync {
    /// The title of its card. Findings with one title are listed together, and should have one fix.
    fn title(&self) -> String;
    fn why(&self) -> String;
    fn fix(&self) -> String;
    /// Its names in JSON.
    fn codes(&self) -> Vec<&'static str>;
}

/// The findings by index in the reported scene. They are kept, since no edit changes them.
#[derive(Debug, Default)]
pub(super) struct Cache(Mutex<Option<(Convention, Language, Vec<NodeFinding>)>>);

impl Reported {
    /// The `world-differs` findings of those nodes that `scene` still has, by index in `scene`.
    pub fn findings(&self, scene: &Scene, convention: Convention) -> Vec<NodeFinding> {
        let language = Language::current();
        let mut cache = self.findings.0.lock().unwrap_or_else(PoisonError::into_inner);
        cache.take_if(|kept| kept.0 != convention || kept.1 != language);
        let (.., findings) = cache.get_or_insert_with(|| (convention, language, self.find(convention)));
        let in_scene = |finding: &NodeFinding| {
            Some(NodeFinding { node: scene.index_of(self.scene.node(finding.node).id)?, ..finding.clone() })
        };
        findings.iter().filter_map(in_scene).collect()
    }

    /// Puts [`Self::findings`] in front of the scene's own. One whose cause the scene's check has found too only lends
    /// that finding its words.
    pub fn add_findings(&self, list: &mut Vec<NodeFinding>, scene: &Scene, convention: Convention) {
        let places: HashMap<_, _> =
            list.iter().enumerate().map(|(place, known)| ((known.node, known.code.name()), place)).collect();
        let mut added = Vec::new();
        for finding in self.findings(scene, convention) {
            let code = finding.cause.as_ref().and_then(|cause| cause.codes.first().copied());
            let is_own = self.own_causes.contains_key(&scene.node(finding.node).id);
            match code.and_then(|code| places.get(&(finding.node, code))) {
                Some(&place) if is_own => {
                    list[place].why = finding.why;
                    list[place].cause = finding.cause;
                }
                _ => added.push(finding),
            }
        }
        list.splice(0..0, added);
    }

    fn find(&self, convention: Convention) -> Vec<NodeFinding> {
        let mut findings = Vec::new();
        for (&node, own) in &self.own_causes {
            if let Some(index) = self.scene.index_of(node) {
                let cause = NamedCause { title: own.title(), fix: own.fix(), codes: own.codes() };
                findings.push(finding(index, own.why(), Some(cause)));
            }
        }
        let mut unexplained = self.first_departures();
        unexplained.retain(|&index| !self.own_causes.contains_key(&self.scene.node(index).id));
        let allowances = allowances(&self.scene, &self.worlds, self.precision);
        for (place, index) in unexplained.into_iter().enumerate() {
            if !self.worlds[index].is_finite() {
                let cause =
                    NamedCause { title: tr!("not-finite"), fix: tr!("not-finite-fix"), codes: vec!["not-finite"] };
                findings.push(finding(index, tr!("not-finite-why", side = self.reporter.phrase()), Some(cause)));
                continue;
            }
            // Such a node has no local matrix to measure a gap from, or to find a mistake in.
            if let Some(reason) = &self.scene.node(index).incomplete {
                let title = tr!("not-finite-local");
                let cause = NamedCause { title, fix: tr!("not-finite-fix"), codes: vec!["not-finite"] };
                findings.push(finding(index, reason.to_string(), Some(cause)));
                continue;
            }
            let (cause, why) = if place < MOST_SEARCHED {
                self.search(index, &allowances, convention)
            } else {
                (None, tr!("departure-not-searched", most = MOST_SEARCHED))
            };
            let gap = self.describe_gap(index, allowances[index], convention);
            findings.push(finding(index, format!("{gap} {why}"), cause));
        }
        findings.sort_by_key(|finding| finding.node);
        findings
    }

    /// The cause if there is one, and a sentence either way.
    fn search(&self, index: usize, allowances: &[Allowance], convention: Convention) -> (Option<NamedCause>, String) {
        let named_stale = |stale: Stale| (Some(self.stale_cause()), stale.describe(self, convention));
        if let Some(stale) = Stale::plain(self, index, allowances[index]) {
            return named_stale(stale);
        }
        let answer = self.ask_why(index, convention);
        let is_unclear = answer.as_ref().is_some_and(|answer| answer.is_unclear);
        let causes = answer.map(|answer| answer.causes).unwrap_or_default();
        let stale = Stale::likely(self, index, allowances);
        // Mistakes that fit only as chance would are not named, but they do keep a stale matrix from being named.
        if is_unclear {
            return (None, stale.map_or_else(|| tr!("why-unclear"), |stale| stale.describe(self, convention)));
        }
        if causes.first().is_none_or(|cause| cause.only.is_some())
            && let Some(stale) = stale
        {
            return named_stale(stale);
        }
        let Some((likeliest, others)) = causes.split_first() else { return (None, tr!("departure-no-cause")) };
        let mut others: Vec<String> = others.iter().map(Cause::title).collect();
        if let Some(stale) = stale {
            // Round numbers let many causes fit, and then favour none of them.
            if !others.is_empty() {
                let all = text::list(causes.iter().map(Cause::title));
                return (None, tr!("departure-other-causes", why = stale.describe(self, convention), others = all));
            }
            others.push(tr!("stale"));
        }
        let mut why = likeliest.what.clone();
        if !others.is_empty() {
            why = tr!("departure-other-causes", why = why, others = text::list(others));
        }
        let codes = likeliest.mistakes.iter().map(|mistake| mistake.code()).collect();
        (Some(NamedCause { title: likeliest.title(), fix: likeliest.fix.clone(), codes }), why)
    }

    /// The program's matrix for a node of `scene` as a value to ask `why` about, unless it is not finite. `worlds` are
    /// those of [`Self::follow`].
    pub fn printed(&self, scene: &Scene, worlds: &[Affine], index: usize) -> Option<Printed> {
        let departs = |index: usize| self.scene.index_of(scene.node(index).id).is_some_and(|own| self.departs[own]);
        // What the comparison puts down to rounding must not be given a cause.
        if !scene.lineage(index).any(departs) {
            return Some(Printed::exact(Local::Matrix(pipeline::world_from_local(scene, Some(index)))));
        }
        // The search starts from our matrix for the parent, so the rounding of every level above counts.
        let levels = (scene.depth(index) + 1) as f64;
        let share = levels * (4.0 * f64::from(f32::EPSILON) + self.precision.relative);
        let world = worlds[index];
        let above = scene.parent(index).map_or(0.0, |parent| worlds[parent].translation.length());
        let way = world.translation.length() + above;
        let printed = levels * self.precision.axes;
        let roundings = Roundings {
            position: levels * self.precision.position + (share + printed) * way,
            rotation: (share + printed) * world.linear.largest() + printed,
            ..Roundings::default()
        };
        if world.is_finite() { Some(Printed { roundings, ..Printed::exact(Local::Matrix(world)) }) } else { None }
    }

    fn ask_why(&self, index: usize, convention: Convention) -> Option<Answer> {
        let got = self.printed(&self.scene, &self.worlds, index)?;
        why_at_node(&self.scene, index, &got, Frame::World, convention).pop()
    }

    fn stale_cause(&self) -> NamedCause {
        let engine = match &self.reporter {
            Reporter::Engine(name) => name.to_lowercase(),
            _ => String::new(),
        };
        NamedCause {
            title: tr!("stale"),
            fix: tr!("stale-fix", engine = engine.replace('.', "")),
            codes: vec!["stale"],
        }
    }

    fn describe_gap(&self, index: usize, allowance: Allowance, convention: Convention) -> String {
        let world = self.worlds[index];
        let right = self.parent_world(index) * self.scene.local_matrix(index);
        let side = self.reporter.phrase();
        let distance = readable(convention.export().length((world.translation - right.translation).length()));
        let gap = if allowance.covers_axes(&world, &right) {
            tr!("departure-position", side = side, distance = distance)
        } else if allowance.covers_position(&world, &right) {
            tr!("departure-axes", side = side)
        } else {
            tr!("departure-both", side = side, distance = distance)
        };
        let further = self.scene.branch(index).skip(1).filter(|&below| self.departs[below]).count();
        if further == 0 {
            return gap;
        }
        tr!("departure-further", gap = gap, count = further, number = number::count(further))
    }
}

fn finding(node: usize, why: String, cause: Option<NamedCause>) -> NodeFinding {
    NodeFinding { node, code: FindingCode::WorldDiffers, why, repair: None, moment: None, cause }
}
