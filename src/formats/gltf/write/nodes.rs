//! Writing the tree as it was edited. The file's nodes keep their order, and new ones come after them.

use std::collections::HashMap;

use serde_json::Value;

use super::{
    Changes,
    json::{copy_of, list, list_mut, push, remove, set, set_at, set_list, whole, wholes},
    removal::remove_nodes,
    rewriting::Rewriting,
};
use crate::{
    formats::{
        ReadError,
        gltf::{outline::Outline, tree},
    },
    math::{Quat, SHEAR_NOISE, Vec3},
    scene::{Local, Rotation},
    text::printable,
    tr,
};

pub struct NodeChange<'a> {
    /// Its index in the file, unless it was added. Any later node with the same index is a duplicate.
    pub part: Option<usize>,
    /// Duplicated skins follow the joints that have the same number here.
    pub copy: u32,
    /// An index into the changes.
    pub parent: Option<usize>,
    pub name: &'a str,
    /// Nothing, if it is as the file has it.
    pub local: Option<Local>,
}

/// A scene file does not say which of a model's scenes it was made from, but its nodes do.
pub fn scene_of(outline: &Outline, changes: &Changes) -> Result<Option<usize>, ReadError> {
    if outline.scenes.is_empty() {
        return Ok(None);
    }
    let preferred = changes.scene.or(outline.scene.map(usize::from)).unwrap_or(0);
    let parents = tree::parents(&outline.nodes)?;
    let first = changes.nodes.iter().find_map(|node| node.part).filter(|&part| part < parents.len());
    let root = std::iter::successors(first, |&node| parents[node]).last();
    let has_root = |scene: &usize| Some(outline.scenes.get(*scene)?.nodes.contains(&root?));
    let found = [preferred].into_iter().chain(0..outline.scenes.len()).find(|scene| has_root(scene) == Some(true));
    Ok(Some(found.unwrap_or(preferred)))
}

/// Gives the index in the file of each of the changes' nodes.
pub fn write(
    file: &mut Rewriting,
    outline: &Outline,
    scene: Option<usize>,
    changes: &Changes,
) -> Result<Vec<Option<usize>>, ReadError> {
    let old_parents = tree::parents(&outline.nodes)?;
    let old_roots = tree::roots(outline, scene, &old_parents)?;
    let slots = write_entries(&mut file.json, outline, changes)?;
    follow_duplicated_joints(&mut file.json, changes, &slots);

    let mut parents = old_parents.clone();
    parents.resize(list(&file.json, "nodes").len(), None);
    // Siblings are written in the order of the changes.
    let mut ranks = vec![usize::MAX; parents.len()];
    for (rank, (node, &slot)) in changes.nodes.iter().zip(&slots).enumerate() {
        let parent = node.parent.map(|parent| slots[parent]);
        let mut lineage = std::iter::successors(parents[slot], |&above| old_parents.get(above).copied().flatten());
        if slot >= old_parents.len() || lineage.find(|&above| above < changes.shown_parts) != parent {
            parents[slot] = parent;
        }
        ranks[slot] = rank;
    }
    write_children(&mut file.json, &parents, &ranks);
    let roots: Vec<usize> = slots.iter().copied().filter(|&slot| parents[slot].is_none()).collect();
    if let Some(scene) = scene
        && roots != old_roots
    {
        set_list(&mut list_mut(&mut file.json, "scenes")[scene], "nodes", roots);
    }

    // A node of this scene that the changes lack has been deleted, and a hidden one goes with its parent.
    let mut is_deleted = vec![false; parents.len()];
    let mut waiting: Vec<(usize, bool)> = old_roots.iter().map(|&root| (root, false)).collect();
    while let Some((node, is_parent_deleted)) = waiting.pop() {
        is_deleted[node] = if node < changes.shown_parts { ranks[node] == usize::MAX } else { is_parent_deleted };
        waiting.extend(outline.nodes[node].children.iter().map(|&child| (child, is_deleted[node])));
    }
    for (_, other) in outline.scenes.iter().enumerate().filter(|(index, _)| Some(*index) != scene) {
        let is_disturbed =
            |&&root: &&usize| parents.get(root) != old_parents.get(root) || is_deleted.get(root) == Some(&true);
        if let Some(&root) = other.nodes.iter().find(is_disturbed) {
            return Err(tr!("write-other-scene", node = name_of(&file.json, root)).into());
        }
    }
    let places = remove_nodes(&mut file.json, &is_deleted)?;
    Ok(slots.into_iter().map(|slot| places[slot]).collect())
}

pub fn name_of(root: &Value, node: usize) -> String {
    match root["nodes"][node]["name"].as_str() {
        Some(name) if !name.trim().is_empty() => printable(name).into_owned(),
        _ => tr!("unnamed-node", id = node.to_string()),
    }
}

/// Finds or adds the entry of each node, and writes its name and transform.
fn write_entries(root: &mut Value, outline: &Outline, changes: &Changes) -> Result<Vec<usize>, String> {
    let mut is_taken = vec![false; outline.nodes.len()];
    let mut slots = Vec::new();
    let mut originals = Vec::new();
    for node in changes.nodes {
        let slot = match node.part {
            Some(part) if part >= is_taken.len() => return Err(tr!("write-file-changed")),
            Some(part) if !is_taken[part] => {
                is_taken[part] = true;
                part
            }
            original => {
                let mut entry = copy_of(root, "nodes", original);
                remove(&mut entry, "children");
                let slot = push(root, "nodes", entry);
                originals.extend(original.map(|original| (slot, original)));
                slot
            }
        };
        slots.push(slot);
    }
    copy_channels(root, &originals);
    for (node, &slot) in changes.nodes.iter().zip(&slots) {
        if root["nodes"][slot]["name"].as_str().unwrap_or_default() != node.name {
            set(&mut list_mut(root, "nodes")[slot], "name", node.name);
        }
        let in_file = node.part.and_then(|part| outline.nodes[part].local().ok());
        if let Some(local) = node.local.filter(|local| Some(*local) != in_file) {
            if matches!(local, Local::Matrix(matrix) if matrix.linear.shear() > SHEAR_NOISE) {
                return Err(tr!("write-sheared", node = name_of(root, slot)));
            }
            // The specification lets no clip move a node that is a matrix.
            write_local(&mut list_mut(root, "nodes")[slot], &local.to_parts().into());
        }
    }
    Ok(slots)
}

/// Defaults are left out.
pub fn write_local(entry: &mut Value, local: &Local) {
    for key in ["matrix", "translation", "rotation", "scale"] {
        remove(entry, key);
    }
    let parts = match local {
        Local::Matrix(matrix) => return set(entry, "matrix", matrix.to_array().to_vec()),
        Local::Parts(parts) => parts,
    };
    let rotation = match parts.rotation {
        Rotation::Quaternion(q) if (q.length() - 1.0).abs() < 1e-7 => q,
        rotation => rotation.to_quat(),
    };
    if parts.position != Vec3::ZERO {
        set(entry, "translation", parts.position.to_array().to_vec());
    }
    if rotation != Quat::IDENTITY {
        set(entry, "rotation", rotation.to_array().map(|number| number.clamp(-1.0, 1.0)).to_vec());
    }
    if parts.scale != Vec3::ONE {
        set(entry, "scale", parts.scale.to_array().to_vec());
    }
}

/// A clip moves a duplicate as it moves the original. Each pair is a duplicate and its original.
fn copy_channels(root: &mut Value, originals: &[(usize, usize)]) {
    let mut duplicates: HashMap<usize, Vec<usize>> = HashMap::new();
    for &(duplicate, original) in originals {
        duplicates.entry(original).or_default().push(duplicate);
    }
    for clip in list_mut(root, "animations") {
        for channel in 0..list(clip, "channels").len() {
            let target = whole(&clip["channels"][channel]["target"]["node"]);
            for &duplicate in target.and_then(|target| duplicates.get(&target)).into_iter().flatten() {
                let mut copy = copy_of(clip, "channels", Some(channel));
                set_at(&mut copy, "/target", "node", duplicate);
                push(clip, "channels", copy);
            }
        }
    }
}

/// A skinned node that was duplicated together with its joints gets a skin of those joints.
fn follow_duplicated_joints(root: &mut Value, changes: &Changes, slots: &[usize]) {
    let mut by_copy_and_part = HashMap::new();
    for (node, &slot) in changes.nodes.iter().zip(slots) {
        if let Some(part) = node.part {
            by_copy_and_part.entry((node.copy, part)).or_insert(slot);
        }
    }
    let mut new_skins = HashMap::new();
    for (node, &slot) in changes.nodes.iter().zip(slots) {
        let Some(skin) = whole(&root["nodes"][slot]["skin"]) else { continue };
        let own = |part: usize| by_copy_and_part.get(&(node.copy, part)).copied().unwrap_or(part);
        let listed = wholes(&root["skins"][skin], "joints");
        let joints: Vec<usize> = listed.iter().map(|&joint| own(joint)).collect();
        if joints == listed {
            continue;
        }
        let new_skin = *new_skins.entry((node.copy, skin)).or_insert_with(|| {
            let mut entry = copy_of(root, "skins", Some(skin));
            set(&mut entry, "joints", joints);
            if let Some(skeleton) = whole(&entry["skeleton"]) {
                set(&mut entry, "skeleton", own(skeleton));
            }
            push(root, "skins", entry)
        });
        set(&mut list_mut(root, "nodes")[slot], "skin", new_skin);
    }
}

fn write_children(root: &mut Value, parents: &[Option<usize>], ranks: &[usize]) {
    let mut children = vec![Vec::new(); parents.len()];
    for (child, parent) in parents.iter().enumerate() {
        if let Some(parent) = parent {
            children[*parent].push(child);
        }
    }
    for (entry, mut children) in list_mut(root, "nodes").iter_mut().zip(children) {
        let listed = wholes(entry, "children");
        // The nodes of other scenes have no rank, and keep their order.
        let places: HashMap<usize, usize> = listed.iter().copied().zip(0..).collect();
        children.sort_by_key(|child| (ranks[*child], places.get(child).copied()));
        if children != listed {
            set_list(entry, "children", children);
        }
    }
}
