//! Applying scale and rotation, so that nothing looks different.
//!
//! Each node gets a new space, and `C` leads from its old space into the new one. Then its vertices become `C·v`, its
//! inverse bind matrix `C·B⁻¹`, and its transform `C_parent · local · C⁻¹`, at rest and at every key. In any product
//! down the tree, each `C⁻¹` meets a `C`.

mod clips;
mod meshes;
mod skins;
mod spaces;

use super::{
    json::{extensions_used, list, list_mut, set_list, whole},
    nodes::{name_of, write_local},
    removal::{extension_tied_to_nodes, remove_nodes},
    rewriting::Rewriting,
};
use crate::{
    formats::{
        ReadError,
        gltf::{notes::shortened, outline::Outline, tree},
    },
    math::Mat3,
    text::{self, printable},
    tr,
};

/// Extensions that hold nothing in a node's space, or that are carried over here.
const UNDERSTOOD: [&str; 12] = [
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "KHR_lights_punctual",
    "KHR_mesh_quantization",
    "KHR_draco_mesh_compression",
    "KHR_meshopt_compression",
    "EXT_meshopt_compression",
    "EXT_mesh_gpu_instancing",
    "KHR_animation_pointer",
    "KHR_node_visibility",
    "KHR_xmp",
];

/// An `added` root is dissolved into its children. This gives the new index of each node.
pub fn apply(
    file: &mut Rewriting,
    outline: &Outline,
    scene: Option<usize>,
    added: &[usize],
) -> Result<Vec<Option<usize>>, ReadError> {
    if let Some(extension) = extension_tied_to_nodes(&file.json) {
        return Err(tr!("apply-extension", extension = printable(&shortened(extension)).into_owned()).into());
    }
    let roots = tree::roots(outline, scene, &tree::parents(&outline.nodes)?)?;
    let plan = spaces::plan(file, outline, &roots, added)?;

    let skin_changes = skins::apply(file, &plan.spaces)?;
    let mut mesh_changes = Vec::new();
    for (node, space) in list(&file.json, "nodes").iter().zip(&plan.spaces) {
        let of_skin = whole(&node["skin"]).and_then(|skin| skin_changes.get(skin).copied());
        mesh_changes.push(of_skin.or(space.map(|space| space.own)).unwrap_or(Mat3::IDENTITY));
    }
    meshes::apply(file, &mesh_changes)?;
    clips::apply(file, &plan.spaces)?;
    for (entry, space) in list_mut(&mut file.json, "nodes").iter_mut().zip(&plan.spaces) {
        if let Some(space) = space.filter(|space| !space.changes_nothing()) {
            write_local(entry, &space.new_local);
        }
    }

    if !plan.still_turned.is_empty() {
        let names = text::list(plan.still_turned.iter().map(|&node| name_of(&file.json, node)));
        file.notes.push(tr!("apply-still-turned", names = names));
    }
    let is_unknown = |name: &&str| UNDERSTOOD.iter().all(|prefix| !name.starts_with(prefix));
    let unknown: Vec<String> = extensions_used(&file.json).filter(is_unknown).map(shortened).collect();
    if !unknown.is_empty() {
        file.notes.push(tr!("apply-unknown-extensions", names = printable(&text::list(unknown)).into_owned()));
    }
    if plan.roots != roots
        && let Some(entry) = scene.and_then(|scene| list_mut(&mut file.json, "scenes").get_mut(scene))
    {
        set_list(entry, "nodes", plan.roots);
    }
    Ok(remove_nodes(&mut file.json, &plan.is_dissolved)?)
}
