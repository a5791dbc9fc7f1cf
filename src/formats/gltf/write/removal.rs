//! Taking nodes out of a file, which renumbers those after them.

use serde_json::Value;

use super::{
    json::{extensions_used, list, list_mut, remove, set, set_list, take_list, whole, wholes},
    nodes::name_of,
};
use crate::tr;

/// Extensions that refer to nodes by index, or hold lengths and directions in a node's space.
const TIED_TO_NODES: [&str; 9] = [
    "VRM",
    "KHR_animation_pointer",
    "KHR_interactivity",
    "KHR_physics_",
    "KHR_implicit_shapes",
    "KHR_gaussian_splatting",
    "MSFT_lod",
    "OMI_physics_",
    "OMI_collider",
];

/// The first such extension that the file uses. A pointer that only animates materials or lights does not count.
pub fn extension_tied_to_nodes(root: &Value) -> Option<&str> {
    let channels = list(root, "animations").iter().flat_map(|clip| list(clip, "channels"));
    let mut pointers =
        channels.filter_map(|channel| channel["target"]["extensions"]["KHR_animation_pointer"]["pointer"].as_str());
    let points_to_nodes = pointers.any(|pointer| pointer.starts_with("/nodes/"));
    let is_tied = |name: &&str| TIED_TO_NODES.iter().any(|prefix| name.starts_with(prefix));
    extensions_used(root).filter(is_tied).find(|&name| points_to_nodes || name != "KHR_animation_pointer")
}

/// Gives the new index of each node.
pub fn remove_nodes(root: &mut Value, is_removed: &[bool]) -> Result<Vec<Option<usize>>, String> {
    let places = renumbering(is_removed);
    let Some(first) = is_removed.iter().position(|&is_removed| is_removed) else { return Ok(places) };
    let renumbers = is_removed[first..].contains(&false);
    if renumbers && let Some(extension) = extension_tied_to_nodes(root) {
        return Err(tr!("write-deleted-with-extension", node = name_of(root, first), extension = extension));
    }
    let place_of = |old: usize| places.get(old).copied().flatten();
    remove_skins(root, is_removed)?;
    retain(root, "nodes", is_removed);
    for (entries, key) in [("nodes", "children"), ("scenes", "nodes"), ("skins", "joints")] {
        for entry in list_mut(root, entries) {
            let kept = wholes(entry, key).into_iter().filter_map(place_of).collect();
            set_list(entry, key, kept);
        }
    }
    for skin in list_mut(root, "skins") {
        renumber(skin, "skeleton", &places);
    }
    let mut clips = take_list(root, "animations");
    for clip in &mut clips {
        let mut channels = take_list(clip, "channels");
        channels.retain(|channel| whole(&channel["target"]["node"]).is_none_or(|node| place_of(node).is_some()));
        for target in channels.iter_mut().filter_map(|channel| channel.get_mut("target")) {
            renumber(target, "node", &places);
        }
        set_list(clip, "channels", channels);
    }
    clips.retain(|clip| clip.get("channels").is_some());
    set_list(root, "animations", clips);
    Ok(places)
}

/// A skin that loses a joint goes too, unless a mesh still wears it.
fn remove_skins(root: &mut Value, is_node_removed: &[bool]) -> Result<(), String> {
    let is_gone = |node: &usize| is_node_removed.get(*node) == Some(&true);
    let lost_joints: Vec<Option<usize>> =
        list(root, "skins").iter().map(|skin| wholes(skin, "joints").into_iter().find(is_gone)).collect();
    for (wearer, node) in list(root, "nodes").iter().enumerate().filter(|(index, _)| !is_gone(index)) {
        if let Some(&Some(joint)) = whole(&node["skin"]).and_then(|skin| lost_joints.get(skin)) {
            return Err(tr!("write-joint-deleted", joint = name_of(root, joint), node = name_of(root, wearer)));
        }
    }
    let is_removed: Vec<bool> = lost_joints.iter().map(Option::is_some).collect();
    let places = renumbering(&is_removed);
    retain(root, "skins", &is_removed);
    for node in list_mut(root, "nodes") {
        renumber(node, "skin", &places);
    }
    Ok(())
}

fn renumbering(is_removed: &[bool]) -> Vec<Option<usize>> {
    let mut next = 0..;
    is_removed.iter().map(|&is_removed| if is_removed { None } else { next.next() }).collect()
}

fn retain(root: &mut Value, key: &str, is_removed: &[bool]) {
    let entries = take_list(root, key).into_iter().zip(is_removed);
    let kept = entries.filter(|(_, is_removed)| !**is_removed).map(|(entry, _)| entry).collect();
    set_list(root, key, kept);
}

/// A reference to an entry that is gone goes too.
fn renumber(object: &mut Value, key: &str, places: &[Option<usize>]) {
    let Some(old) = whole(&object[key]) else { return };
    match places.get(old).copied().flatten() {
        Some(new) => set(object, key, new),
        None => _ = remove(object, key),
    }
}
