//! What a converter has made of an FBX file's chains: helper nodes in their place, or a part of them left out.

use super::{
    difference::{Difference, DifferenceKind},
    matching::Matching,
};
use crate::{
    math::{Affine, Vec3},
    scene::{
        Scene,
        fbx::{FbxChain, HELPER_SUFFIX, Inherit, ScalesAbove},
    },
    text::{self, number},
    tr,
};

/// What Assimp puts into the name of each node that it makes for one factor of a chain.
const ASSIMP_MARK: &str = "_$AssimpFbx$_";

/// Rewords the differences between the nodes, if exactly one of the scenes is from an FBX file.
pub fn explain(differences: &mut Vec<Difference>, scenes: [&Scene; 2], matching: &Matching) {
    let [first, second] = scenes.map(|scene| scene.models().iter().any(|model| model.is_fbx));
    let conversion = match (first, second) {
        (true, false) => Conversion { fbx: scenes[0], copy: scenes[1], originals: &matching.of_b, is_fbx_first: true },
        (false, true) => Conversion { fbx: scenes[1], copy: scenes[0], originals: &matching.of_a, is_fbx_first: false },
        _ => return,
    };
    differences.retain_mut(|difference| conversion.reword(difference));
    differences.extend(conversion.helpers());
}

struct Conversion<'a> {
    fbx: &'a Scene,
    copy: &'a Scene,
    /// For each node of the copy, its partner in the FBX file.
    originals: &'a [Option<usize>],
    is_fbx_first: bool,
}

impl Conversion<'_> {
    fn is_helper(&self, index: usize) -> bool {
        let name = &self.copy.node(index).name;
        self.originals[index].is_none() && (name.contains(ASSIMP_MARK) || name.ends_with(HELPER_SUFFIX))
    }

    /// A node's parent in the copy and its matrix there, looking through any helpers between the two.
    fn through_helpers(&self, index: usize) -> (Option<usize>, Affine) {
        let mut local = self.copy.local_matrix(index);
        let mut parent = self.copy.parent(index);
        while let Some(helper) = parent
            && self.is_helper(helper)
        {
            local = self.copy.local_matrix(helper) * local;
            parent = self.copy.parent(helper);
        }
        (parent, local)
    }

    /// One difference for all the helpers.
    fn helpers(&self) -> Option<Difference> {
        let helpers: Vec<usize> = (0..self.copy.len()).filter(|&index| self.is_helper(index)).collect();
        let first = *helpers.first()?;
        let is_helped = |&index: &usize| {
            !self.is_helper(index) && self.copy.parent(index).is_some_and(|parent| self.is_helper(parent))
        };
        let names = text::list((0..self.copy.len()).filter(is_helped).map(|index| self.copy.node(index).label()));
        let message =
            tr!("fbx-diff-helpers", count = helpers.len(), number = number::count(helpers.len()), names = names);
        Some(if self.is_fbx_first {
            Difference::new(DifferenceKind::Added, None, Some(first), message)
        } else {
            Difference::new(DifferenceKind::Removed, Some(first), None, message)
        })
    }

    /// Tells whether the difference is still worth listing.
    fn reword(&self, difference: &mut Difference) -> bool {
        let [original, copied] =
            if self.is_fbx_first { [difference.a, difference.b] } else { [difference.b, difference.a] };
        let Some(copied) = copied else { return true };
        let Some(original) = original else {
            let is_lone = matches!(difference.kind, DifferenceKind::Added | DifferenceKind::Removed);
            return !(is_lone && self.has_only_helpers(copied));
        };
        let (parent, local) = self.through_helpers(copied);
        if parent.map(|parent| self.originals[parent]) != self.fbx.parent(original).map(Some) {
            return true;
        }
        match difference.kind {
            DifferenceKind::Moved => false,
            DifferenceKind::Pose => match self.fate(original, &local) {
                // Without a helper or a parent's geometric transform, the difference is real, though tiny.
                Fate::Kept => {
                    local == self.copy.local_matrix(copied) && is_near(&local, &self.fbx.local_matrix(original))
                }
                Fate::Changed(message) => {
                    difference.message = message;
                    difference.causes.clear();
                    true
                }
                Fate::Unknown => true,
            },
            _ => true,
        }
    }

    /// Whether all that only the copy has from this node down, as far as the next node with a partner, is helpers.
    fn has_only_helpers(&self, top: usize) -> bool {
        let mut index = top;
        while index < self.copy.branch(top).end {
            if self.originals[index].is_some() {
                index = self.copy.branch(index).end;
            } else if self.is_helper(index) {
                index += 1;
            } else {
                return false;
            }
        }
        true
    }

    /// `copied` is the node's local matrix in the copy.
    fn fate(&self, index: usize, copied: &Affine) -> Fate {
        let node = self.fbx.node(index);
        let chain = node.chain_or_plain();
        // A parent that has taken in its geometric transform must keep it from its children.
        let above = self
            .fbx
            .parent(index)
            .map_or(Affine::IDENTITY, |parent| self.fbx.node(parent).chain_or_plain().geometric_matrix());
        let fits = |local: Affine| is_near(copied, &local) || is_near(&(above * *copied), &local);
        let local = node.local.to_matrix();
        if fits(local) {
            return Fate::Kept;
        }
        if fits(local * chain.geometric_matrix()) {
            return Fate::Changed(tr!("fbx-diff-geometric"));
        }
        let zero = Vec3::ZERO;
        let unpivoted = FbxChain {
            rotation_offset: zero,
            rotation_pivot: zero,
            scaling_offset: zero,
            scaling_pivot: zero,
            ..chain
        };
        let slips = [
            ("fbx-diff-inherit", FbxChain { inherit: Inherit::Matrix, above: ScalesAbove::NONE, ..chain }),
            ("fbx-diff-pivots", unpivoted),
            ("fbx-diff-fixed-turns", FbxChain { pre_rotation: zero, post_rotation: zero, ..chain }),
            ("fbx-diff-chain", FbxChain::plain(chain.own)),
        ];
        match slips.into_iter().find(|(_, slip)| fits(slip.local().to_matrix())) {
            Some((message, _)) => Fate::Changed(tr!(message)),
            None => Fate::Unknown,
        }
    }
}

enum Fate {
    Kept,
    Changed(String),
    Unknown,
}

/// Equal but for the rounding of a file that holds `f32`.
fn is_near(a: &Affine, b: &Affine) -> bool {
    (a.linear - b.linear).largest() <= 1e-5 * b.linear.largest()
        && (a.translation - b.translation).largest() <= 1e-5 * b.translation.largest().max(b.linear.largest())
}
