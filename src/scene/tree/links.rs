//! The model files that a scene's nodes came from.

use std::{collections::HashMap, sync::Arc};

use super::{ModelIndex, Scene};
use crate::scene::asset::{ModelFile, ModelLink, Remedy};

fn address(file: &Arc<ModelFile>) -> usize {
    Arc::as_ptr(file).addr()
}

impl Scene {
    /// Each file once, in the order of the tree.
    pub fn models(&self) -> &[Arc<ModelFile>] {
        &self.links.models
    }

    /// The nodes that their model no longer has, although it could be read.
    pub fn lost_parts(&self) -> &[usize] {
        &self.links.lost
    }

    /// The node that is a joint of the skin that `skinned` wears.
    pub fn joint(&self, skinned: &ModelLink, part: usize) -> Option<usize> {
        self.links.joints.get(&(address(&skinned.file), skinned.copy, part)).copied()
    }

    /// A number that no copy of the model has.
    pub fn free_copy(&self, file: &ModelFile) -> u32 {
        let links = self.nodes.iter().filter_map(|node| node.link.as_deref());
        links.filter(|link| *link.file == *file).map(|link| link.copy.saturating_add(1)).max().unwrap_or(1)
    }

    pub fn set_morph_weights(&mut self, index: usize, weights: Vec<f64>) {
        if let Some(link) = &mut self.edit(index).link {
            link.weights = Some(weights);
        }
    }

    /// The repairs that the nodes of a model have accepted, sorted and each with its part.
    pub fn remedies_for(&self, file: &ModelFile) -> Vec<(usize, Remedy)> {
        let mut remedies = Vec::new();
        for &index in &self.links.remedied {
            if let Some(link) = &self.nodes[index].link
                && *link.file == *file
                && let Some(part) = link.found()
            {
                remedies.extend(link.remedies.iter().map(|remedy| (part, remedy.clone())));
            }
        }
        remedies.sort();
        remedies.dedup();
        remedies
    }

    /// Gives back the remedies that the node had.
    pub(crate) fn replace_remedies(&mut self, index: usize, remedies: Vec<Remedy>) -> Vec<Remedy> {
        let Some(link) = &mut self.edit(index).link else { return Vec::new() };
        let old = std::mem::replace(&mut link.remedies, remedies);
        self.index_links();
        self.stamp_new_shape();
        old
    }

    /// Swaps files for other readings of them. A node whose index has changed is found again by its name.
    pub fn relink(&mut self, mut replacement: impl FnMut(&Arc<ModelFile>) -> Option<Arc<ModelFile>>) {
        let changed = |old| Some((address(old), replacement(old).filter(|new| !Arc::ptr_eq(old, new))?));
        let replacements: HashMap<_, _> = self.links.models.iter().filter_map(changed).collect();
        if replacements.is_empty() {
            return;
        }
        let mut parts_by_name = HashMap::new();
        for link in self.nodes.iter_mut().filter_map(|node| node.link.as_deref_mut()) {
            let Some(file) = replacements.get(&address(&link.file)) else { continue };
            link.file = file.clone();
            if link.part.is_some() && link.found().is_none() {
                let named = parts_by_name.entry(address(file)).or_insert_with(|| unique_names(file));
                link.part = named.get(&*link.name).copied().flatten().or(link.part);
            }
        }
        self.index_links();
        self.stamp_new_shape();
    }

    pub(super) fn index_links(&mut self) {
        let mut links = ModelIndex::default();
        let mut seen = HashMap::new();
        for (index, link) in
            self.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.link.as_ref()?)))
        {
            if links.models.last().is_none_or(|last| !Arc::ptr_eq(last, &link.file)) {
                seen.entry(address(&link.file)).or_insert_with(|| links.models.push(link.file.clone()));
            }
            if !link.remedies.is_empty() {
                links.remedied.push(index);
            }
            let found = link.found();
            if let Some(part) = found.filter(|&part| link.file.parts[part].is_joint) {
                links.joints.entry((address(&link.file), link.copy, part)).or_insert(index);
            } else if link.part.is_some() && found.is_none() && !link.file.parts.is_empty() {
                links.lost.push(index);
            }
        }
        self.links = links;
    }
}

/// Each name with its part, or with none if parts share it.
fn unique_names(file: &ModelFile) -> HashMap<&str, Option<usize>> {
    let mut named = HashMap::new();
    for (index, part) in file.parts.iter().enumerate().filter(|(_, part)| !part.name.is_empty()) {
        named.entry(&*part.name).and_modify(|found| *found = None).or_insert(Some(index));
    }
    named
}
