//! Mistakes that an exporter makes for every joint of a skin at once.

use super::Search;
use crate::{math::Affine, tr};

/// A list of matrices that might be the right one.
struct Guess {
    binds: Vec<Affine>,
    /// The joint to report it at.
    joint: usize,
    why: String,
    label: String,
    /// A joint whose matrix was made up to fit, and so is no evidence.
    made_up: Option<usize>,
}

impl Search<'_> {
    pub(super) fn check_whole_skin(&mut self) {
        let broken = self.skeleton.bones.iter().filter(|bone| self.skeleton.is_broken(bone, &self.binds));
        let Some(first_broken) = broken.map(|bone| bone.child).min() else { return };
        let mut guesses = Vec::from_iter(self.all_inverted());
        // One matrix too many or too few shifts only the rest of the list.
        let mut starts = vec![0, first_broken, first_broken.saturating_sub(1)];
        starts.dedup();
        starts.retain(|start| start + 2 <= self.binds.len());
        for start in starts {
            guesses.push(self.shifted(start, true));
            guesses.push(self.shifted(start, false));
        }
        let mut best: Option<(usize, Guess)> = None;
        for guess in guesses {
            let mended = self.bones_mended_by(&guess);
            if mended > best.as_ref().map_or(0, |(most, _)| *most) {
                best = Some((mended, guess));
            }
        }
        if let Some((_, guess)) = best {
            self.report(guess.joint, guess.why, guess.label, guess.binds.into_iter().enumerate().collect());
        }
    }

    /// It counts as none unless the guess leaves few bones broken.
    fn bones_mended_by(&self, guess: &Guess) -> usize {
        let mut mended = 0;
        let mut left = 0;
        for bone in &self.skeleton.bones {
            let is_evidence = guess.made_up.is_none_or(|joint| joint != bone.child && joint != bone.parent);
            if self.skeleton.is_broken(bone, &guess.binds) {
                left += 1;
            } else if is_evidence
                && self.skeleton.is_broken(bone, &self.binds)
                && self.skeleton.is_tight(bone, &guess.binds)
            {
                mended += 1;
            }
        }
        // Along a chain of equal bones any shift fits, and with a made-up matrix it would explain away one wrong joint.
        let fewest = if guess.made_up.is_some() { 3 } else { 1 };
        if mended >= fewest && 2 * left < mended { mended } else { 0 }
    }

    fn all_inverted(&self) -> Option<Guess> {
        let binds: Vec<Affine> = self.binds.iter().map(Affine::inverse).collect::<Option<_>>()?;
        let mut changed = (0..binds.len()).filter(|&joint| !binds[joint].is_close_to(&self.binds[joint]));
        let joint = changed.next()?;
        // With one matrix that differs from its inverse, that joint alone is to blame.
        changed.next()?;
        let why = tr!("bind-all-inverted", count = binds.len());
        Some(Guess { binds, joint, why, label: tr!("repair-invert-all"), made_up: None })
    }

    /// From `start` on, each joint has the matrix of the one before it in the list, or else of the one after it.
    fn shifted(&mut self, start: usize, is_listed_late: bool) -> Guess {
        let listed = self.binds.clone();
        let (wrapped, holder, owner) = if is_listed_late {
            self.binds[start..].rotate_left(1);
            (listed.len() - 1, start + 1, start)
        } else {
            self.binds[start..].rotate_right(1);
            (start, start, start + 1)
        };
        // The matrix that fell off one end of the list need not have come back at the other.
        let mut made_up = None;
        if self.skeleton.bones_at(wrapped).all(|bone| self.skeleton.is_broken(bone, &self.binds))
            && let Some(rebuilt) = self.rebuilt(wrapped)
        {
            self.binds[wrapped] = rebuilt;
            made_up = Some(wrapped);
        }
        let binds = std::mem::replace(&mut self.binds, listed);
        let why =
            tr!("bind-one-off", count = binds.len() - start, holder = self.name(holder), owner = self.name(owner));
        Guess { binds, joint: start, why, label: tr!("repair-shift-binds"), made_up }
    }
}
