//! Bevy code that spawns one model in a bone of another.
//!
//! It names files and bones, so each name goes in as an escaped string literal, and never into a comment.

use std::path::Path;

use super::{bevy, form::Form};
use crate::{
    math::Convention,
    scene::{Local, Scene, asset::ModelLink, reparent::premultiplied, whole_model::WholeModel},
    tr,
};

/// A model that was added under a node of another model.
pub struct Attachment<'a> {
    scene: &'a Scene,
    pub carrier: usize,
    /// The nearest node above the carrier that the other model's file has.
    pub bone: usize,
}

impl<'a> Attachment<'a> {
    /// For the model that this node belongs to.
    pub fn of(scene: &'a Scene, index: usize) -> Option<Self> {
        let WholeModel::Added(carrier) = WholeModel::around(scene, Some(index))? else { return None };
        let bone = scene.lineage(carrier).skip(1).find(|&above| scene.node(above).link.is_some())?;
        scene.node(bone).link.as_ref()?.part?;
        scene.branch(carrier).contains(&index).then_some(Self { scene, carrier, bone })
    }

    /// `rig_scene` is the index of the rig's scene, where that is not its file's default.
    pub fn bevy_code(&self, rig_scene: Option<usize>) -> String {
        let links = [self.bone, self.carrier].map(|index| self.scene.node(index).link.as_deref());
        let [Some(bone), Some(held)] = links else { return String::new() };
        let rig = root(&bone.file.path, rig_scene.unwrap_or(bone.file.default_scene));
        let held_root = root(&held.file.path, held.file.default_scene);
        let names = self.names_leading_to(bone);
        let transform = bevy::attached(&Form::new(&self.local(), Convention::Bevy), &held_root).join("\n            ");
        let mut comment = format!("{}\n// {}", tr!("code-attach"), tr!("code-attach-unedited"));
        if !is_gltf(&bone.file.path) || !is_gltf(&held.file.path) {
            comment = format!("{comment}\n// {}", tr!("code-attach-convert"));
        }
        format!(
            "// {comment}
commands.spawn({rig}).observe(
    |ready: On<bevy::world_serialization::WorldInstanceReady>,
     children: Query<&Children>,
     names: Query<&Name, Without<Mesh3d>>,
     asset_server: Res<AssetServer>,
     mut commands: Commands| {{
        let mut bone = ready.entity;
        for wanted in {names:?} {{
            let is_wanted = |entity: &Entity| names.get(*entity).is_ok_and(|name| name.as_str() == wanted);
            let Some(found) = children.iter_descendants(bone).find(is_wanted) else {{
                return warn!(\"no bone is named {{wanted}}\");
            }};
            bone = found;
        }}
        commands.spawn((
            ChildOf(bone),
            {transform}
        ));
    }},
);"
        )
    }

    /// The carrier's transform in the bone, through any nodes that the user has put between them.
    fn local(&self) -> Local {
        let between = self.scene.lineage(self.carrier).skip(1).take_while(|&above| above != self.bone);
        between.fold(self.scene.node(self.carrier).local, |local, above| {
            premultiplied(self.scene.local_matrix(above), &local)
        })
    }

    /// The bone's name in Bevy. If another node or a scene has that name too, its ancestors' names come before it.
    fn names_leading_to(&self, bone: &ModelLink) -> Vec<String> {
        let parts = bone.file.parts.iter().map(|part| &*part.name);
        let namesakes = parts.chain(bone.file.scenes.iter().map(String::as_str)).filter(|name| *name == &*bone.name);
        if bone.name.is_empty() || namesakes.count() <= 1 {
            return vec![name_in_bevy(bone)];
        }
        let path = self.scene.path_to(self.bone).into_iter().filter_map(|index| self.scene.node(index).link.as_deref());
        path.filter(|link| link.is_same_copy(bone) && link.part.is_some()).map(name_in_bevy).collect()
    }
}

/// Bevy's loader makes up a name for a node that has none.
fn name_in_bevy(link: &ModelLink) -> String {
    match link.part {
        Some(part) if link.name.is_empty() => format!("GltfNode{part}"),
        _ => link.name.to_string(),
    }
}

fn is_gltf(path: &Path) -> bool {
    path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("glb") || kind.eq_ignore_ascii_case("gltf"))
}

/// The component that spawns a scene of the file.
fn root(path: &Path, scene: usize) -> String {
    let path = if is_gltf(path) { path.to_owned() } else { path.with_extension("glb") };
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    format!("WorldAssetRoot(asset_server.load(GltfAssetLabel::Scene({scene}).from_asset({file:?})))")
}
