//! What a check or a diff examined, and what it did not. An all-clear holds for no more than that.

use super::{Reported, Reporter};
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
    skins: usize,
    clips: usize,
    /// The other program whose world matrices are examined too.
    reporter: Option<Reporter>,
    /// What the scene has and the check does not look into, or could not read.
    pub not_examined: Vec<Content>,
}

impl CheckScope {
    pub fn of(scene: &Scene) -> Self {
        let mut scope = Self { nodes: scene.len(), ..Self::default() };
        let mut has_unread_skin = false;
        for link in scene.nodes().iter().filter(|node| node.is_skinned()).filter_map(|node| node.link.as_deref()) {
            has_unread_skin |= link.joints().is_empty() || link.mesh().is_none_or(|mesh| mesh.primitives.is_empty());
        }
        for model in scene.models() {
            scope.skins += model.skins.iter().filter(|joints| !joints.is_empty()).count();
            scope.clips += model.clips.len();
        }
        if Content::Meshes.is_in(scene) {
            scope.not_examined.push(Content::Meshes);
        }
        if has_unread_skin {
            scope.skins = 0;
            scope.not_examined.push(Content::Skins);
        }
        if scope.clips < clip_count(scene) {
            scope.clips = 0;
            scope.not_examined.push(Content::Clips);
        }
        scope
    }

    pub fn with(self, reported: Option<&Reported>) -> Self {
        Self { reporter: reported.map(|reported| reported.reporter().clone()), ..self }
    }

    /// The names in JSON of what is examined.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names = vec!["transforms"];
        if self.skins > 0 {
            names.push(Content::Skins.name());
        }
        if self.clips > 0 {
            names.push(Content::Clips.name());
        }
        if self.reporter.is_some() {
            names.push("worlds");
        }
        names
    }

    pub fn examined(&self) -> String {
        let mut sentences = vec![tr!("check-examined", count = self.nodes, nodes = number::count(self.nodes))];
        if self.skins > 0 {
            sentences.push(tr!("check-examined-skins", count = self.skins));
        }
        if self.clips > 0 {
            sentences.push(tr!("check-examined-clips", count = self.clips));
        }
        if let Some(reporter) = &self.reporter {
            sentences.push(tr!("check-examined-worlds", side = reporter.phrase()));
        }
        sentences.join(" ")
    }

    pub fn left_out(&self) -> Option<String> {
        if self.not_examined.is_empty() {
            return None;
        }
        Some(tr!("check-not-examined", contents = Content::list(&self.not_examined)))
    }
}
