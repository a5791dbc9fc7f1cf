//! One thing that differs between two scenes.

use super::clips::ClipOf;
use crate::{
    diagnose::why::Cause,
    scene::{Node, Scene},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DifferenceKind {
    WholeScene,
    Wrapper,
    Pose,
    Renamed,
    Moved,
    Added,
    Removed,
    Mesh,
    Skin,
    Clip,
}

impl DifferenceKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::WholeScene => "whole-scene",
            Self::Wrapper => "wrapper",
            Self::Pose => "pose",
            Self::Renamed => "renamed",
            Self::Moved => "moved",
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Mesh => "mesh",
            Self::Skin => "skin",
            Self::Clip => "clip",
        }
    }

    pub fn title(self) -> String {
        tr!(format!("diff-kind-{}", self.name()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub kind: DifferenceKind,
    /// The node's index in the first scene, and in the second.
    pub a: Option<usize>,
    pub b: Option<usize>,
    pub message: String,
    pub causes: Vec<Cause>,
    /// For a clip that moves a node differently.
    pub moment: Option<Moment>,
}

/// The first file's clip, and the time at which it differs most.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub clip: ClipOf,
    pub seconds: f64,
}

impl Difference {
    /// One that has no cause.
    pub(super) fn new(kind: DifferenceKind, a: Option<usize>, b: Option<usize>, message: String) -> Self {
        Self { kind, a, b, message, causes: Vec::new(), moment: None }
    }

    /// The node, from whichever scene has it. A change to the whole scene belongs to none.
    pub fn node<'a>(&self, a: &'a Scene, b: &'a Scene) -> Option<&'a Node> {
        if self.kind == DifferenceKind::WholeScene {
            return None;
        }
        self.a.map(|index| a.node(index)).or(self.b.map(|index| b.node(index)))
    }
}
