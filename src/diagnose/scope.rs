//! What a check or a diff examined, and what it did not. An all-clear holds for no more than that.

use crate::{
    scene::{Node, Scene},
    text::{self, number},
    tr,
};

/// What a model file gives its nodes, besides their transforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Meshes,
    Skins,
    Clips,
}

impl Content {
    const ALL: [Self; 3] = [Self::Meshes, Self::Skins, Self::Clips];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meshes => "meshes",
            Self::Skins => "skins",
            Self::Clips => "clips",
        }
    }

    fn is_in(self, scene: &Scene) -> bool {
        if scene.models().is_empty() {
            return false;
        }
        match self {
            Self::Meshes => scene.nodes().iter().any(has_mesh),
            Self::Skins => scene.nodes().iter().any(Node::is_skinned),
            Self::Clips => clip_count(scene) > 0,
        }
    }

    pub(super) fn in_any_of(scenes: &[&Scene]) -> Vec<Self> {
        Self::ALL.into_iter().filter(|content| scenes.iter().any(|scene| content.is_in(scene))).collect()
    }

    pub(super) fn list(contents: &[Self]) -> String {
        text::list(contents.iter().map(|content| tr!(format!("content-{}", content.name()))))
    }
}

pub(super) fn has_mesh(node: &Node) -> bool {
    node.link.as_ref().and_then(|link| link.found_part()).is_some_and(|part| part.mesh.is_some())
}

pub(super) fn clip_count(scene: &Scene) -> usize {
    scene.models().iter().map(|model| model.clip_count).sum()
}

/// The reach of [`super::check()`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckScope {
    pub nodes: usize,
    /// What the scene has and the check does not look into.
    pub not_examined: Vec<Content>,
}

impl CheckScope {
    /// The names in JSON of what is examined.
    pub const EXAMINED: [&str; 1] = ["transforms"];

    pub fn of(scene: &Scene) -> Self {
        Self { nodes: scene.len(), not_examined: Content::in_any_of(&[scene]) }
    }

    pub fn examined(&self) -> String {
        tr!("check-examined", count = self.nodes, nodes = number::count(self.nodes))
    }

    pub fn left_out(&self) -> Option<String> {
        if self.not_examined.is_empty() {
            return None;
        }
        Some(tr!("check-not-examined", contents = Content::list(&self.not_examined)))
    }
}
