//! Signs that a world matrix was right once, and has not been worked out again since.
//!
//! Any matrix at all is `parent · local` for some other local, so that alone is no sign. Each of these needs numbers that
//! agree, as they would rarely do by chance.

use super::{Allowance, Reported};
use crate::{
    diagnose::findings::readable,
    math::{Affine, Convention, Vec3},
    text, tr,
};

/// No more siblings than this are asked whether they saw the same parent.
const MOST_SIBLINGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stale {
    /// The matrix is still the identity.
    NeverComputed,
    /// It is still the parent's.
    StillAtParent,
    /// It and a sibling's fit one and the same other matrix for their parent.
    ParentMoved { sibling: usize },
    /// It fits another local position, with the axes as they are.
    Moved { from: Vec3 },
    /// It fits another local rotation, with the position and the scale as they are.
    Turned { degrees: f64 },
    /// It fits another local scale, with the position and the rotation as they are.
    Resized { from: Vec3 },
}

impl Stale {
    /// The signs that no mistake of the catalogue should be named over.
    pub fn plain(reported: &Reported, index: usize, allowance: Allowance) -> Option<Self> {
        let world = reported.worlds[index];
        // With no transform of its own, a node that has lost its parent looks the same.
        if reported.scene.local_matrix(index).is_close_to(&Affine::IDENTITY) {
            None
        } else if world == Affine::IDENTITY {
            Some(Self::NeverComputed)
        } else if allowance.covers(&world, &reported.parent_world(index)) {
            Some(Self::StillAtParent)
        } else {
            None
        }
    }

    pub fn likely(reported: &Reported, index: usize, allowances: &[Allowance]) -> Option<Self> {
        Self::of_parent(reported, index, allowances).or_else(|| Self::of_one_part(reported, index, allowances[index]))
    }

    fn of_parent(reported: &Reported, index: usize, allowances: &[Allowance]) -> Option<Self> {
        let scene = &reported.scene;
        let parent = scene.parent(index)?;
        let local = scene.local_matrix(index);
        let former_parent = reported.worlds[index] * local.inverse()?;
        let mut sibling = parent + 1;
        let mut witness = None;
        for _ in 0..MOST_SIBLINGS {
            if sibling >= scene.branch(parent).end {
                break;
            }
            let own = scene.local_matrix(sibling);
            let allowance = allowances[sibling].times(4.0);
            if !allowance.covers(&reported.worlds[sibling], &(former_parent * own)) {
                return None;
            }
            // A twin would fit whatever the cause.
            if !own.is_close_to(&local) {
                witness.get_or_insert(sibling);
            }
            sibling = scene.branch(sibling).end;
        }
        witness.map(|sibling| Self::ParentMoved { sibling })
    }

    fn of_one_part(reported: &Reported, index: usize, allowance: Allowance) -> Option<Self> {
        let world = reported.worlds[index];
        let parent = reported.parent_world(index);
        let local = reported.scene.local_matrix(index);
        let former = parent.inverse()? * world;
        if allowance.covers_axes(&world, &(parent * local)) {
            return Some(Self::Moved { from: former.translation });
        }
        let now = local.decompose();
        let then = former.decompose();
        let fits = |rotation, scale| {
            allowance.times(2.0).covers(&world, &(parent * Affine::from_trs(now.translation, rotation, scale)))
        };
        if fits(then.rotation, now.scale) {
            let (_, degrees) = (then.rotation.inverse() * now.rotation).to_axis_angle();
            Some(Self::Turned { degrees: degrees.min(360.0 - degrees) })
        } else if fits(now.rotation, then.scale) {
            Some(Self::Resized { from: then.scale })
        } else {
            None
        }
    }

    pub fn describe(self, reported: &Reported, convention: Convention) -> String {
        let numbers = |vector: Vec3| {
            // What inverting the parent leaves of a zero would show as a tiny number.
            let noise = 1e-5 * vector.largest().max(1.0);
            text::list(vector.to_array().map(|value| readable(if value.abs() < noise { 0.0 } else { value })))
        };
        match self {
            Self::NeverComputed => tr!("stale-never-computed"),
            Self::StillAtParent => tr!("stale-still-at-parent"),
            Self::ParentMoved { sibling } => tr!("stale-parent-moved", sibling = reported.scene.node(sibling).label()),
            Self::Moved { from } => tr!("stale-moved", position = numbers(convention.export().position(from))),
            Self::Turned { degrees } => tr!("stale-turned", degrees = readable(degrees)),
            Self::Resized { from } => tr!("stale-resized", scale = numbers(convention.export().scale(from))),
        }
    }
}
