//! A clip's curves as the plain position, rotation and scale that glTF and engines animate.
//!
//! A turn about a pivot moves the node's origin on an arc, and Euler angles take another way than quaternions do. So
//! the chain is evaluated, and new keys are fitted to what it gives.

use super::{budget::Budget, fit::Fit, package::Fault};
use crate::{
    math::Vec3,
    scene::{
        Scene,
        asset::{Channel, Clip, Property},
        fbx::{Curves, FbxChain, Inherit, ScalesAbove, Setting},
    },
};

/// For a quaternion, that is about a thousandth of a degree.
const TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Track {
    Position,
    Rotation,
    Scale,
    /// These two take the place of the scale where the node is sheared: `undoing · rotation · inner scale`.
    Undoing,
    InnerScale,
}

/// How one clip moves one node.
pub struct Motion<'a> {
    pub node: usize,
    rest: FbxChain,
    curves: Option<&'a Curves>,
    /// The ancestors whose scales the inherit mode works with, from the top down. Empty if none of those is animated.
    ancestors: Vec<Ancestor<'a>>,
}

struct Ancestor<'a> {
    rest: FbxChain,
    scaling: Option<&'a Channel>,
}

impl<'a> Motion<'a> {
    /// In the order of the tree.
    pub fn all(clip: &'a Clip, scene: &Scene, budget: &mut Budget) -> Result<Vec<Self>, Fault> {
        budget.spend(scene.len(), 8)?;
        let scaling = |node: usize| {
            let mut curves = clip.curves.get(&node)?.0.iter();
            curves.find(|(setting, _)| *setting == Setting::Scaling).map(|(_, channel)| channel)
        };
        let inherits_plainly =
            |node: usize| scene.node(node).chain.as_ref().is_none_or(|chain| chain.inherit == Inherit::Matrix);
        let mut motions = Vec::new();
        let mut is_scaled_from_above = vec![false; scene.len()];
        for node in 0..scene.len() {
            let mut ancestors = Vec::new();
            if let Some(parent) = scene.parent(node)
                && !inherits_plainly(node)
                && (is_scaled_from_above[parent] || scaling(parent).is_some())
            {
                is_scaled_from_above[node] = true;
                for ancestor in scene.lineage(parent) {
                    budget.spend(1, size_of::<Ancestor>())?;
                    ancestors
                        .push(Ancestor { rest: scene.node(ancestor).chain_or_plain(), scaling: scaling(ancestor) });
                    if !is_scaled_from_above[ancestor] {
                        break;
                    }
                }
                ancestors.reverse();
            }
            let curves = clip.curves.get(&node);
            if curves.is_some() || !ancestors.is_empty() {
                motions.push(Self { node, rest: scene.node(node).chain_or_plain(), curves, ancestors });
            }
        }
        Ok(motions)
    }

    /// There is none for a track that the clip leaves alone.
    pub fn channel(&self, track: Track, budget: &mut Budget) -> Result<Option<Channel>, Fault> {
        let times = self.key_times(track, budget)?;
        if times.is_empty() {
            return Ok(None);
        }
        let function = |seconds| {
            let chain = self.chain_at(seconds, track);
            match track {
                Track::Position => chain.origin().to_array().to_vec(),
                Track::Rotation => chain.whole_rotation().to_quat().to_array().to_vec(),
                Track::Scale => chain.folded().to_parts().scale.to_array().to_vec(),
                Track::Undoing => chain.folded().undoing.to_array().to_vec(),
                Track::InnerScale => chain.folded().scale.to_array().to_vec(),
            }
        };
        let fit = Fit { function: &function, start: 0.0, tolerance: TOLERANCE, effort: self.effort(track), budget };
        let property = match track {
            Track::Position => Property::Position,
            Track::Rotation => Property::Rotation,
            Track::Scale | Track::Undoing | Track::InnerScale => Property::Scale,
        };
        Ok(Some(fit.through(times)?.into_channel(property)))
    }

    /// Whether the inherit mode shears the node at a key, or between two.
    pub fn is_ever_sheared(&self, budget: &mut Budget) -> Result<bool, Fault> {
        if !self.may_undo_unevenly() {
            return Ok(false);
        }
        let mut times = self.key_times(Track::Scale, budget)?;
        budget.spend(times.len() * self.effort(Track::Scale), 48)?;
        times.sort_by(f64::total_cmp);
        let between = times.windows(2).map(|pair| pair[0] + 0.4 * (pair[1] - pair[0]));
        Ok(times
            .iter()
            .copied()
            .chain(between)
            .any(|seconds| self.chain_at(seconds, Track::Scale).folded().is_sheared()))
    }

    fn effort(&self, track: Track) -> usize {
        1 + self.ancestors_for(track).len()
    }

    fn may_undo_unevenly(&self) -> bool {
        let undone = self.rest.above.undone;
        !self.ancestors.is_empty() || undone != Vec3::splat(undone.x)
    }

    fn has_pivots(&self) -> bool {
        let is_pivot =
            |setting| matches!(setting, Setting::RotationPivot | Setting::ScalingPivot | Setting::ScalingOffset);
        let FbxChain { rotation_pivot, scaling_pivot, scaling_offset, .. } = self.rest;
        [rotation_pivot, scaling_pivot, scaling_offset] != [Vec3::ZERO; 3]
            || self.own_curves().any(|curve| is_pivot(curve.0))
    }

    fn own_curves(&self) -> impl Iterator<Item = &'a (Setting, Channel)> + use<'a> {
        self.curves.into_iter().flat_map(|curves| &curves.0)
    }

    /// The node's own curves that have a say in a track.
    fn curves_for(&self, track: Track) -> impl Iterator<Item = &'a (Setting, Channel)> {
        self.own_curves().filter(move |(setting, _)| {
            let is_turn = matches!(setting, Setting::Rotation(_) | Setting::PreRotation | Setting::PostRotation);
            let is_scaling = *setting == Setting::Scaling;
            match track {
                Track::Position => !(is_turn || is_scaling) || self.has_pivots(),
                Track::Rotation => is_turn,
                Track::Scale => is_scaling || (is_turn && self.may_undo_unevenly()),
                Track::InnerScale => is_scaling,
                Track::Undoing => false,
            }
        })
    }

    fn ancestors_for(&self, track: Track) -> &[Ancestor<'a>] {
        if matches!(track, Track::Position | Track::Rotation) { &[] } else { &self.ancestors }
    }

    fn key_times(&self, track: Track, budget: &mut Budget) -> Result<Vec<f64>, Fault> {
        let inherited = self.ancestors_for(track).iter().filter_map(|ancestor| ancestor.scaling);
        let mut times = Vec::new();
        for channel in self.curves_for(track).map(|(_, channel)| channel).chain(inherited) {
            budget.spend(channel.times.len(), 8)?;
            times.extend(channel.times.iter().copied().map(f64::from));
        }
        Ok(times)
    }

    /// Only what has a say in the track is brought to that time.
    fn chain_at(&self, seconds: f64, track: Track) -> FbxChain {
        let mut parent: Option<FbxChain> = None;
        let under = |mut chain: FbxChain, parent: Option<FbxChain>| {
            if let Some(parent) = parent {
                chain.above = ScalesAbove::new(chain.inherit, &parent);
            }
            chain
        };
        for ancestor in self.ancestors_for(track) {
            let mut chain = under(ancestor.rest, parent);
            if let Some(channel) = ancestor.scaling {
                chain.follow(Setting::Scaling, channel, seconds);
            }
            parent = Some(chain);
        }
        let mut chain = under(self.rest, parent);
        for (setting, channel) in self.curves_for(track) {
            chain.follow(*setting, channel, seconds);
        }
        chain
    }
}
