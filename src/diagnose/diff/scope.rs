//! What a diff examined, and what it did not. An all-clear holds for no more than that.

use crate::{
    diagnose::scope::Content,
    scene::{Scene, asset::ModelLink},
    text::{self, number},
    tr,
};

/// The reach of [`super::diff()`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DiffScope {
    /// How many nodes both scenes have.
    pub nodes: usize,
    /// Whether both files say what meshes, skins and clips they have.
    pub has_counted_contents: bool,
    /// What either scene has, and the diff has looked into.
    pub looked_into: Vec<Content>,
    /// What either scene has and the diff could not look into, or not all of it.
    pub not_examined: Vec<Content>,
}

impl DiffScope {
    pub(super) fn of(scenes: [&Scene; 2], nodes: usize, has_counted_contents: bool) -> Self {
        let is_known = |content: &Content| has_counted_contents && scenes.iter().all(|scene| is_read(*content, scene));
        let (looked_into, not_examined) = Content::in_any_of(&scenes).into_iter().partition(is_known);
        Self { nodes, has_counted_contents, looked_into, not_examined }
    }

    /// The names in JSON of what was examined.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names = vec!["names", "parents", "transforms"];
        if self.has_counted_contents {
            names.extend(["mesh-presence", "skin-presence", "clip-count"]);
        }
        for content in &self.looked_into {
            names.extend(match content {
                Content::Meshes => &["mesh-bounds"][..],
                Content::Skins => &["bind-matrices", "skin-weights"],
                Content::Clips => &["clip-motion"],
            });
        }
        names
    }

    pub fn examined(&self) -> String {
        let nodes = tr!("diff-examined", count = self.nodes, nodes = number::count(self.nodes));
        if self.looked_into.is_empty() {
            return nodes;
        }
        let contents = self.looked_into.iter().map(|content| tr!(format!("diff-examined-{}", content.name())));
        format!("{nodes} {}", tr!("diff-examined-too", contents = text::list(contents)))
    }

    pub fn left_out(&self) -> Option<String> {
        let mut sentences = Vec::new();
        if !self.not_examined.is_empty() {
            let id = if self.has_counted_contents { "diff-not-read" } else { "diff-not-examined" };
            sentences.push(tr!(id, contents = Content::list(&self.not_examined)));
        }
        if self.looked_into.contains(&Content::Meshes) {
            sentences.push(tr!("diff-not-surfaces"));
        }
        if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
    }
}

/// Whether all that a scene has of this kind could be read.
pub(super) fn is_read(content: Content, scene: &Scene) -> bool {
    let links = scene.nodes().iter().filter_map(|node| node.link.as_deref());
    let mut wearers = links.filter(|link| link.found_part().is_some_and(|part| part.mesh.is_some()));
    let has_whole_skin = |link: &ModelLink| {
        let has_vertices = link.mesh().is_some_and(|mesh| !mesh.primitives.is_empty());
        link.found_part().is_some_and(|part| part.skin.is_none()) || (has_vertices && !link.joints().is_empty())
    };
    match content {
        Content::Meshes => wearers.all(|link| link.mesh().is_some_and(|mesh| mesh.bounds.is_some())),
        Content::Skins => wearers.all(has_whole_skin),
        Content::Clips => scene.models().iter().all(|model| model.clips.len() == model.clip_count),
    }
}
