//! Mistakes in the inverse bind matrix of a single joint.

use super::Search;
use crate::{
    diagnose::rig::{rest::diagonal, skeleton::bound_at},
    math::Affine,
    text::number,
    tr,
};

/// Every pair of this many suspects is tried for a swap.
const MOST_SUSPECTS: usize = 32;
/// How many of a joint's bones are asked where it belongs.
const MOST_WITNESSES: usize = 4;

/// What another matrix would do to the bones at a joint.
#[derive(Default)]
struct Effect {
    mended: usize,
    spoiled: usize,
    /// Whether it mends both the bone to its parent and one to a child.
    mends_both_sides: bool,
}

impl Search<'_> {
    pub(super) fn check_each_joint(&mut self) {
        for joint in 0..self.binds.len() {
            if self.skeleton.bones_at(joint).any(|bone| self.skeleton.is_broken(bone, &self.binds)) {
                self.check_reversed(joint);
            }
        }
        let suspects: Vec<usize> = (0..self.binds.len()).filter(|&joint| self.fits_no_bone(joint)).collect();
        if suspects.len() <= MOST_SUSPECTS {
            for (place, &first) in suspects.iter().enumerate() {
                for &second in &suspects[place + 1..] {
                    self.check_swap(first, second);
                }
            }
        }
        let broken = self.skeleton.bones.iter().filter(|bone| self.skeleton.is_broken(bone, &self.binds)).count();
        for joint in suspects {
            if self.fits_no_bone(joint) {
                // Where many bones have other lengths at rest, the rig stretches, and one more proves little.
                let elsewhere = broken.saturating_sub(self.skeleton.bones_at(joint).count());
                self.check_place(joint, 4 * elsewhere <= self.skeleton.bones.len());
            }
        }
    }

    fn fits_no_bone(&self, joint: usize) -> bool {
        let mut bones = self.skeleton.bones_at(joint).peekable();
        bones.peek().is_some() && bones.all(|bone| self.skeleton.is_broken(bone, &self.binds))
    }

    fn effect_of(&mut self, joint: usize, guess: Affine) -> Effect {
        let listed = self.binds[joint];
        let mut effect = Effect::default();
        let mut mends_parent = false;
        for bone in self.skeleton.bones_at(joint) {
            let was_broken = self.skeleton.is_broken(bone, &self.binds);
            self.binds[joint] = guess;
            if was_broken && self.skeleton.is_tight(bone, &self.binds) {
                effect.mended += 1;
                effect.mends_both_sides |= mends_parent;
                mends_parent |= bone.child == joint && !bone.is_between_siblings;
            } else if !was_broken && self.skeleton.is_broken(bone, &self.binds) {
                effect.spoiled += 1;
            }
            self.binds[joint] = listed;
        }
        effect
    }

    /// These guesses have nothing to adjust, so one bone that fits exactly is proof enough.
    fn check_reversed(&mut self, joint: usize) {
        let listed = self.binds[joint];
        let Some(inverse) = listed.inverse() else { return };
        let turned_back = Affine { linear: listed.linear.transposed(), ..listed };
        for (guess, why, label) in [
            (inverse, tr!("bind-inverted"), tr!("repair-invert")),
            (turned_back, tr!("bind-axes-transposed"), tr!("repair-transpose")),
        ] {
            let effect = self.effect_of(joint, guess);
            if effect.mended > 0 && effect.spoiled == 0 {
                return self.report(joint, why, label, vec![(joint, guess)]);
            }
        }
    }

    fn check_swap(&mut self, first: usize, second: usize) {
        if !self.fits_no_bone(first) || !self.fits_no_bone(second) {
            return;
        }
        self.binds.swap(first, second);
        let mut bones = self.skeleton.bones_at(first).chain(self.skeleton.bones_at(second));
        let fits = bones.all(|bone| self.skeleton.is_tight(bone, &self.binds));
        self.binds.swap(first, second);
        if fits {
            let why = tr!("bind-swapped", other = self.name(second));
            let right = vec![(first, self.binds[second]), (second, self.binds[first])];
            self.report(first, why, tr!("repair-swap-binds"), right);
        }
    }

    /// These guesses are made to fit one bone, so they need more: a second bone, or the joint's vertices.
    fn check_place(&mut self, joint: usize, is_rig_rigid: bool) {
        let listed = self.binds[joint];
        let (Some(moved), Some(before)) =
            (self.skeleton.moved[joint], self.skeleton.distance_to_vertices(joint, &listed))
        else {
            return;
        };
        let mut guesses = self.moved_to_fit(joint);
        // An exporter that has no matrix for a joint writes the identity, and then the rotation is wrong too.
        let place = if listed == Affine::IDENTITY { 0 } else { guesses.len() };
        guesses.splice(place..place, self.rebuilt(joint));

        let mut best: Option<(usize, Affine)> = None;
        for guess in guesses {
            let Some(after) = self.skeleton.distance_to_vertices(joint, &guess) else { continue };
            let effect = self.effect_of(joint, guess);
            let is_far_from_vertices = before > diagonal(&moved).max(0.1 * self.skeleton.size) / 2.0;
            let returns_to_vertices = is_far_from_vertices && after < before / 4.0;
            let is_held_on_both_sides = effect.mends_both_sides && is_rig_rigid && after <= before;
            if (returns_to_vertices || is_held_on_both_sides) && effect.mended > best.map_or(0, |(most, _)| most) {
                best = Some((effect.mended, guess));
            }
        }
        let Some((_, right)) = best else { return };
        let (Some(now), Some(wanted)) = (bound_at(&listed), bound_at(&right)) else { return };
        let percent = number::short(100.0 * (now - wanted).length() / self.skeleton.size, 0);
        if right.linear == listed.linear {
            self.report(joint, tr!("bind-displaced", percent = percent), tr!("repair-move-bind"), vec![(joint, right)]);
        } else {
            self.report(
                joint,
                tr!("bind-foreign", percent = percent),
                tr!("repair-rebuild-bind"),
                vec![(joint, right)],
            );
        }
    }

    /// The joint's matrix, with the translation that each of its bones asks for.
    fn moved_to_fit(&self, joint: usize) -> Vec<Affine> {
        let linear = self.binds[joint].linear;
        let mut guesses = Vec::new();
        for bone in self.skeleton.bones_at(joint).take(MOST_WITNESSES) {
            if bone.child == joint {
                if let Some(parent) = self.binds[bone.parent].inverse() {
                    guesses.push(Affine { linear, translation: -(linear * parent.point(bone.rest.translation)) });
                }
            } else if let Some(child) = bound_at(&self.binds[bone.child]) {
                guesses.push(Affine { linear, translation: bone.rest.translation - linear * child });
            }
        }
        guesses
    }
}
