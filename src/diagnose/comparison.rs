//! Our world matrices beside Bevy's, and whether `f32` rounding explains the gaps.
//!
//! A node's gap is its parent's gap, carried through the local matrix, plus the rounding of one product.
//! Carrying the gap that was measured, not a worst case, keeps the bound tight at any depth.

use std::ops::Range;

use super::Mistake;
use crate::{
    math::{Affine, Mat3, SHEAR_NOISE, Vec3},
    scene::{
        LARGEST_NUMBER, Scene, Stamp,
        pipeline::{self, Visit},
    },
    text::number,
    tr,
};

const EPSILON: f64 = f32::EPSILON as f64;
/// An entry of R·S takes about 14 roundings of half an epsilon on its way from the quaternion into a product.
const AXIS_ROUNDING: f64 = 8.0 * EPSILON;
/// A position takes five: its own, a multiplication and three additions.
const POSITION_ROUNDING: f64 = 3.0 * EPSILON;
/// Where Bevy's value has underflowed, the gap is all of ours, and `f64` rounding counts too.
const OWN_ROUNDING: f64 = 1.0 + 16.0 * f64::EPSILON;
/// Below this size `f32` loses relative precision.
const UNDERFLOW: f64 = f32::MIN_POSITIVE as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agreement {
    Agrees,
    /// The node's matrix has shear, which a Bevy `Transform` cannot hold.
    Shear,
    /// An ancestor's has.
    UnderShear,
    /// Bevy's result is too large for `f32`.
    Overflow,
    Differs,
}

impl Agreement {
    pub fn describe(self) -> String {
        match self {
            Self::Agrees => tr!("agreement-agrees"),
            Self::Shear => tr!("agreement-shear"),
            Self::UnderShear => tr!("agreement-under-shear"),
            Self::Overflow => tr!("agreement-overflow"),
            Self::Differs => tr!("agreement-differs"),
        }
    }
}

/// The whole scene in one word, with the index of the first node that it applies to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Match,
    Shear(usize),
    Overflow(usize),
    Differs(usize),
}

impl Verdict {
    fn of(agreements: &[Agreement]) -> Self {
        let mut verdict = Self::Match;
        for (index, agreement) in agreements.iter().enumerate().filter(|(_, found)| **found != Agreement::Agrees) {
            match (verdict, agreement) {
                (_, Agreement::Differs) => return Self::Differs(index),
                (Self::Match, Agreement::Shear) => verdict = Self::Shear(index),
                (Self::Match, Agreement::Overflow) => verdict = Self::Overflow(index),
                _ => {}
            }
        }
        verdict
    }

    pub fn node(self) -> Option<usize> {
        match self {
            Self::Match => None,
            Self::Shear(index) | Self::Overflow(index) | Self::Differs(index) => Some(index),
        }
    }

    pub fn describe(self, scene: &Scene) -> String {
        match self {
            Self::Match => tr!("verdict-match", count = scene.len(), nodes = number::count(scene.len())),
            Self::Shear(index) => tr!("verdict-shear", node = scene.node(index).label()),
            Self::Overflow(index) => tr!("verdict-overflow", node = scene.node(index).label()),
            Self::Differs(index) => tr!("verdict-differs", node = scene.node(index).label()),
        }
    }
}

/// Both sides' results for one scene, by node index. The buffers are reused from frame to frame.
#[derive(Debug, Default)]
pub struct Comparison {
    pub by_hand: Vec<Affine>,
    pub bevy: Vec<Affine>,
    pub agreements: Vec<Agreement>,
    pub verdict: Verdict,
    made_for: Option<(Stamp, Option<Mistake>)>,
}

/// What a node hands to its children.
struct Handed {
    gap: Affine,
    agreement: Agreement,
    /// The nearest agreement other than `Agrees`, from the node up. A gap can vanish at one node, under a
    /// flattened axis, and show again further down.
    trouble: Option<Agreement>,
}

impl Comparison {
    /// Runs our pipeline and compares it with what has been read into `bevy`.
    pub fn update(&mut self, scene: &Scene, mistake: Option<Mistake>) {
        self.update_among(0..scene.len(), scene, mistake);
    }

    /// [`Self::update`] for when no other node has moved since the last one, by its own edit or an ancestor's.
    pub fn update_among(&mut self, nodes: Range<usize>, scene: &Scene, mistake: Option<Mistake>) {
        self.by_hand.resize(scene.len(), Affine::IDENTITY);
        self.agreements.resize(scene.len(), Agreement::Agrees);
        let first = nodes.start;
        match mistake {
            None => pipeline::run_from(scene, first, &mut self.by_hand[nodes.clone()]),
            Some(mistake) => mistake.run_pipeline(scene, first, &mut self.by_hand[nodes.clone()]),
        }
        let judge = Judge { scene, by_hand: &self.by_hand, bevy: &self.bevy };
        pipeline::run_with(scene, first, &mut self.agreements[nodes], |visit| judge.node(&visit));
        self.verdict = Verdict::of(&self.agreements);
        self.made_for = Some((scene.stamp(), mistake));
    }

    /// Whether the last update was of the scene with this stamp, and with this mistake.
    pub fn is_of(&self, stamp: Stamp, mistake: Option<Mistake>) -> bool {
        self.made_for == Some((stamp, mistake))
    }

    /// The largest difference between two entries of a node's matrices.
    pub fn gap(&self, index: usize) -> f64 {
        self.by_hand[index].gap(&self.bevy[index])
    }
}

struct Judge<'a> {
    scene: &'a Scene,
    by_hand: &'a [Affine],
    bevy: &'a [Affine],
}

impl Judge<'_> {
    #[inline]
    fn node(&self, visit: &Visit<Handed>) -> (Agreement, Handed) {
        let &Visit { index, ref local, is_raw, from_parent } = visit;
        let (parent, ours, bevy) = (self.scene.parent(index), &self.by_hand[index], &self.bevy[index]);
        let rounding = fresh_rounding(parent.map_or(&Affine::IDENTITY, |parent| &self.bevy[parent]), local, is_raw);
        let trouble_above = from_parent.and_then(|handed| handed.trouble);

        let (mut agrees, mut handed_down) = (true, rounding);
        for (column, (ours, bevy)) in ours.columns().into_iter().zip(bevy.columns()).enumerate() {
            let gap = (ours - bevy).abs();
            let is_within = |allowed: Vec3| (gap.x <= allowed.x) & (gap.y <= allowed.y) & (gap.z <= allowed.z);
            let inherited = |parent: &Handed| match local.columns()[column].abs() {
                axis if column < 3 => parent.gap.direction(axis),
                position => parent.gap.point(position),
            };
            // Fresh rounding alone explains most gaps in an axis, which saves a product.
            if column < 3 && is_within(rounding[column])
                || is_within(rounding[column] + from_parent.map_or(Vec3::ZERO, inherited) * OWN_ROUNDING)
            {
                handed_down[column] = gap;
            } else {
                agrees = false;
            }
        }
        let agreement = match (bevy.is_finite(), agrees) {
            (false, _) => Agreement::Overflow,
            (true, true) => Agreement::Agrees,
            (true, false) => self.explain_gap(visit, trouble_above),
        };
        let trouble = if agreement == Agreement::Agrees { trouble_above } else { Some(agreement) };
        (agreement, Handed { gap: Affine::from_columns(handed_down), agreement, trouble })
    }

    /// Whose fault a gap is that rounding does not explain.
    #[cold]
    fn explain_gap(&self, visit: &Visit<Handed>, trouble_above: Option<Agreement>) -> Agreement {
        let &Visit { index, local, is_raw, from_parent } = visit;
        let right = self.scene.parent(index).map_or(local, |parent| self.by_hand[parent] * local);
        match trouble_above {
            _ if from_parent.is_some_and(|parent| parent.agreement == Agreement::Differs) => Agreement::Differs,
            _ if !right.is_finite() => Agreement::Overflow,
            // Nothing excuses a gap unless our own step was the right one.
            _ if !right.is_close_to(&self.by_hand[index]) => Agreement::Differs,
            // Every entry of a matrix can fit in an `f32` while its scale does not.
            _ if local.linear.column_lengths().largest() > LARGEST_NUMBER => Agreement::Overflow,
            _ if is_raw && local.linear.shear() > SHEAR_NOISE / 2.0 => Agreement::Shear,
            Some(Agreement::Shear | Agreement::UnderShear) => Agreement::UnderShear,
            Some(Agreement::Overflow) => Agreement::Overflow,
            _ => Agreement::Differs,
        }
    }
}

/// A bound on what `f32` loses in each entry of `parent · local`.
#[inline]
fn fresh_rounding(parent: &Affine, local: &Affine, is_raw: bool) -> [Vec3; 4] {
    let parent = Affine { linear: parent.linear.map(Vec3::abs), translation: parent.translation.abs() };
    let row_sizes = parent.linear * Vec3::ONE;
    let share = if is_raw { 2.0 * SHEAR_NOISE } else { AXIS_ROUNDING };
    let floor = row_sizes * UNDERFLOW + Vec3::splat(4.0 * UNDERFLOW);
    let Mat3 { x, y, z } = local.linear.map(|column| row_sizes * (share * column.length()) + floor);
    let offset = parent.direction(local.translation.abs());
    [x, y, z, offset * POSITION_ROUNDING + parent.translation * EPSILON + floor]
}
