//! The comparison with another program's report in Bevy's place, and the words for whichever side it was.

use super::{Agreement, Comparison, Hidden, Verdict};
use crate::{
    diagnose::{
        Mistake, Reported, Reporter,
        reported::{Followed, allowances},
    },
    math::Affine,
    scene::{LARGEST_NUMBER, Scene, Stamp, pipeline},
    text::number,
    tr,
};

/// What a comparison keeps of the report that it was made with.
#[derive(Debug)]
pub(super) struct Report {
    reporter: Reporter,
    /// How many nodes follow an edit, which the program has not seen.
    moved: usize,
    made_for: (Stamp, Stamp, Option<Mistake>),
}

impl Comparison {
    /// Does nothing unless the report, the scene or the mistake has changed.
    pub fn compare_reported(&mut self, reported: &Reported, scene: &Scene, mistake: Option<Mistake>) {
        let made_for = (reported.stamp(), scene.stamp(), mistake);
        if self.report.as_ref().is_some_and(|report| report.made_for == made_for) {
            return;
        }
        let Followed { worlds, departs, moved } = reported.follow(scene);
        self.bevy = worlds;
        self.by_hand.resize(scene.len(), Affine::IDENTITY);
        match mistake {
            None => pipeline::run_from(scene, 0, &mut self.by_hand),
            Some(mistake) => mistake.run_pipeline(scene, 0, &mut self.by_hand),
        }
        self.agreements.clear();
        for (index, allowance) in allowances(scene, &self.bevy, reported.precision()).into_iter().enumerate() {
            let ours = &self.by_hand[index];
            let is_right = |parent: usize| self.agreements[parent] == Agreement::Agrees && !departs[parent];
            // Under a parent that is right, the node's own step decides, just as it does for the findings.
            let agrees = if mistake.is_none() && scene.parent(index).is_none_or(is_right) {
                !departs[index]
            } else {
                allowance.times((scene.depth(index) + 1) as f64).covers(ours, &self.bevy[index])
            };
            let is_too_large = ours.linear.largest().max(ours.translation.largest()) > LARGEST_NUMBER;
            self.agreements.push(if agrees {
                Agreement::Agrees
            } else if is_too_large {
                Agreement::Overflow
            } else {
                Agreement::Differs
            });
        }
        self.verdict = Verdict::of(&self.agreements);
        self.hidden = match (mistake, self.verdict) {
            (None, _) | (_, Verdict::Differs(_)) => None,
            (Some(_), _) if departs.contains(&true) => Some(Hidden::SameMistake),
            (Some(mistake), _) => Some(Hidden::find(mistake, scene, &self.by_hand, &self.agreements)),
        };
        self.last_update = (self.stamp, 0..scene.len());
        self.stamp = Stamp::fresh();
        self.made_for = None;
        self.report = Some(Report { reporter: reported.reporter().clone(), moved, made_for });
    }

    /// Who the other side is, unless it is our own copy of Bevy.
    pub fn reporter(&self) -> Option<&Reporter> {
        self.report.as_ref().map(|report| &report.reporter)
    }

    /// The other side's name, for a column or a row.
    pub fn side_title(&self) -> String {
        self.reporter().map_or_else(|| tr!("bevy"), Reporter::title)
    }

    /// The title of the other side's world matrix.
    pub fn matrix_title(&self) -> String {
        match &self.report {
            None => tr!("bevy-global"),
            Some(report) if report.moved > 0 => tr!("reported-matrix-edited", side = report.reporter.title()),
            Some(report) => tr!("reported-matrix", side = report.reporter.title()),
        }
    }

    pub fn describe_agreement(&self, index: usize) -> String {
        match (self.reporter(), self.agreements[index]) {
            (Some(reporter), Agreement::Agrees) => tr!("reported-agrees", side = reporter.phrase()),
            (Some(reporter), Agreement::Differs) => tr!("reported-differs", side = reporter.phrase()),
            (_, agreement) => agreement.describe(),
        }
    }

    pub fn describe_verdict(&self, scene: &Scene) -> String {
        let Some(report) = &self.report else { return self.verdict.describe(scene) };
        let side = report.reporter.phrase();
        let label = |index: usize| scene.node(index).label();
        match self.verdict {
            Verdict::Match if report.moved > 0 => {
                tr!("reported-match-edited", side = side, count = report.moved, nodes = number::count(report.moved))
            }
            Verdict::Match => {
                tr!("reported-match", side = side, count = scene.len(), nodes = number::count(scene.len()))
            }
            Verdict::Overflow(index) => tr!("reported-overflow", node = label(index)),
            Verdict::Shear(index) | Verdict::Differs(index) => tr!("reported-first", side = side, node = label(index)),
        }
    }
}
