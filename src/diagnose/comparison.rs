//! Our world matrices beside Bevy's, and whether `f32` rounding explains the gaps.
//!
//! A node's gap is its parent's gap, carried through the local matrix, plus the rounding of one product.
//! Carrying the gap that was measured, not a worst case, keeps the bound tight at any depth.

use std::{array, ops::Range};

use super::Mistake;
use crate::{
    math::{Affine, SHEAR_NOISE, Vec3},
    scene::{LARGEST_NUMBER, Scene, Stamp, pipeline},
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
/// Further down, gaps have added up to more than the shortcut allows, and trying it is wasted.
const DEEPEST_PLAIN: usize = 64;
const ALL_COLUMNS: [bool; 4] = [true; 4];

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
    /// Whether rounding explains the gap in each column.
    is_explained: [bool; 4],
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
        pipeline::run_with(scene, first, &mut self.agreements[nodes], |index, above| judge.node(index, above));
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
    fn node(&self, index: usize, from_parent: Option<&Handed>) -> (Agreement, Handed) {
        let explained_above = from_parent.map_or(ALL_COLUMNS, |parent| parent.is_explained);
        let may_be_plain = explained_above == ALL_COLUMNS && self.scene.depth(index) <= DEEPEST_PLAIN;
        let is_explained = match may_be_plain && self.is_plainly_rounding(index) {
            true => ALL_COLUMNS,
            false => self.explained_columns(index, explained_above),
        };
        // No sum of a dozen `f32` values overflows an `f64`, so one test does for all.
        let is_finite = self.bevy[index].point(Vec3::ONE).dot(Vec3::ONE).is_finite();
        let agreement = match (is_finite, is_explained == ALL_COLUMNS) {
            (false, _) => Agreement::Overflow,
            (true, true) => Agreement::Agrees,
            (true, false) => self.explain_gap(index, from_parent),
        };
        let trouble = if agreement == Agreement::Agrees {
            from_parent.and_then(|parent| parent.trouble)
        } else {
            Some(agreement)
        };
        (agreement, Handed { is_explained, agreement, trouble })
    }

    /// The size of the difference in each entry.
    #[inline(always)]
    fn gap(&self, index: usize) -> Affine {
        let (ours, bevy) = (&self.by_hand[index], &self.bevy[index]);
        sizes(&Affine { linear: ours.linear - bevy.linear, translation: ours.translation - bevy.translation })
    }

    /// A shortcut that most nodes pass. It allows less than [`Self::explained_columns`], since all that it carries
    /// down is the gap in the parent's position.
    #[inline(always)]
    fn is_plainly_rounding(&self, index: usize) -> bool {
        let (gap, rounding) = (self.gap(index), self.fresh_rounding(index));
        let inherited = self.scene.parent(index).map_or(Vec3::ZERO, |parent| self.gap(parent).translation);
        is_within(gap.linear.x, rounding.linear.x)
            && is_within(gap.linear.y, rounding.linear.y)
            && is_within(gap.linear.z, rounding.linear.z)
            && is_within(gap.translation, rounding.translation + inherited)
    }

    /// Whether each column's gap is no more than the parent's, carried through the local matrix, and fresh rounding.
    #[inline(never)]
    fn explained_columns(&self, index: usize, explained_above: [bool; 4]) -> [bool; 4] {
        let gap_above = match self.scene.parent(index) {
            Some(parent) if explained_above == ALL_COLUMNS => self.gap(parent),
            Some(parent) => self.explained_gap(parent, explained_above),
            None => Affine::from_columns([Vec3::ZERO; 4]),
        };
        let inherited = gap_above * sizes(&self.scene.local_matrix(index));
        let (gap, rounding) = (self.gap(index), self.fresh_rounding(index));
        let explains = |gap, rounding: Vec3, inherited: Vec3| is_within(gap, rounding + inherited * OWN_ROUNDING);
        [
            explains(gap.linear.x, rounding.linear.x, inherited.linear.x),
            explains(gap.linear.y, rounding.linear.y, inherited.linear.y),
            explains(gap.linear.z, rounding.linear.z, inherited.linear.z),
            explains(gap.translation, rounding.translation, inherited.translation),
        ]
    }

    /// A gap that rounding does not explain excuses nothing below it.
    #[cold]
    fn explained_gap(&self, index: usize, is_explained: [bool; 4]) -> Affine {
        let (gap, rounding) = (self.gap(index).columns(), self.fresh_rounding(index).columns());
        Affine::from_columns(array::from_fn(|column| if is_explained[column] { gap[column] } else { rounding[column] }))
    }

    /// A bound on what `f32` loses in each entry of `parent · local`.
    #[inline(always)]
    fn fresh_rounding(&self, index: usize) -> Affine {
        let parent = sizes(self.scene.parent(index).map_or(&Affine::IDENTITY, |parent| &self.bevy[parent]));
        let (shares, position) = match (self.scene.raw_matrix(index), &self.scene.poses()[index]) {
            (Some(local), _) => (local.linear.column_lengths() * (2.0 * SHEAR_NOISE), local.translation),
            (None, pose) => (pose.scale.abs() * AXIS_ROUNDING, pose.position),
        };
        let row_sizes = parent.linear * Vec3::ONE;
        let floor = row_sizes * UNDERFLOW + Vec3::splat(4.0 * UNDERFLOW);
        let axis = |share: f64| row_sizes * share + floor;
        let offset = parent.direction(position.abs()) * POSITION_ROUNDING + parent.translation * EPSILON + floor;
        Affine::from_columns([axis(shares.x), axis(shares.y), axis(shares.z), offset])
    }

    /// Whose fault a gap is that rounding does not explain.
    #[cold]
    fn explain_gap(&self, index: usize, from_parent: Option<&Handed>) -> Agreement {
        let (local, is_raw) = (self.scene.local_matrix(index), self.scene.raw_matrix(index).is_some());
        let right = self.scene.parent(index).map_or(local, |parent| self.by_hand[parent] * local);
        match from_parent.and_then(|parent| parent.trouble) {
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

#[inline]
fn is_within(gap: Vec3, allowed: Vec3) -> bool {
    (gap.x <= allowed.x) & (gap.y <= allowed.y) & (gap.z <= allowed.z)
}

#[inline]
fn sizes(matrix: &Affine) -> Affine {
    Affine { linear: matrix.linear.map(Vec3::abs), translation: matrix.translation.abs() }
}
