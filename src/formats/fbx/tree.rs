//! From a package's nodes to a scene, and to the parts of its model.

use std::sync::Arc;

use super::{
    open,
    package::{Description, Detail, NodeEntry},
};
use crate::{
    formats::{Opened, ReadError, ReadOptions, Siblings},
    math::{Convention, Mat3, Vec3},
    scene::{
        Node, NodeId, Parts, Scene,
        asset::{Device, DeviceKind, ModelFile, ModelLink, Part},
        fbx::{FbxChain, Inherit},
    },
    tr,
};

pub fn read(bytes: &[u8], options: ReadOptions, _: &mut dyn Siblings) -> Result<Opened, ReadError> {
    options.refuse_later_scenes()?;
    let description = open(bytes, Detail::Nodes)?.description;
    let bare = scene(&description)?;
    let file = Arc::new(describe(&description, &bare));
    let mut nodes = bare.nodes().to_vec();
    for (index, node) in nodes.iter_mut().enumerate() {
        node.link = Some(ModelLink::new(file.clone(), Some(index), file.parts[index].name.clone()).into());
    }
    Ok(Opened { scene: Scene::from_nodes(nodes)?, convention: Convention::Gltf, reported: None })
}

/// The nodes keep their places, and have no links yet.
pub fn scene(description: &Description) -> Result<Scene, ReadError> {
    let mut nodes: Vec<Node> = Vec::new();
    for (index, entry) in description.nodes.iter().enumerate() {
        let chain = chain(entry);
        let parent_scale = entry.parent.map_or(Vec3::ONE, |parent| nodes[parent].typed_local().to_parts().scale);
        let ignores_zero = chain.inherit == Inherit::IgnoreParentScale && parent_scale.to_array().contains(&0.0);
        nodes.push(Node {
            parent: entry.parent.map(|parent| NodeId(parent as u32)),
            key: index.to_string(),
            local: chain.own.into(),
            chain: if chain.is_plain() { None } else { Some(Box::new(chain)) },
            incomplete: if ignores_zero { Some(tr!("fbx-ignores-zero-scale").into()) } else { None },
            ..Node::new(NodeId(index as u32), &entry.name)
        });
    }
    Ok(Scene::from_nodes(nodes)?)
}

fn chain(entry: &NodeEntry) -> FbxChain {
    let mut chain = FbxChain::plain(Parts { rotation: entry.no_rotation(), ..Parts::default() });
    chain.inherit = Inherit::from_name(&entry.inherit).unwrap_or(Inherit::Matrix);
    for &(property, value) in &entry.values {
        chain.set(entry.setting(property), value);
    }
    chain
}

/// In FBX a camera looks along its node's +X, and a light shines along its −Y.
fn device(kind: DeviceKind) -> Device {
    let axes = match kind {
        DeviceKind::Camera { .. } => Mat3 { x: Vec3::Z, y: Vec3::Y, z: -Vec3::X },
        _ => Mat3 { x: Vec3::X, y: -Vec3::Z, z: Vec3::Y },
    };
    Device { kind, axes }
}

/// The model with its parts, and with no mesh, skin or clip yet.
pub fn describe(description: &Description, scene: &Scene) -> ModelFile {
    let part = |(entry, node): (&NodeEntry, &Node)| Part {
        name: entry.name.as_str().into(),
        parent: entry.parent,
        local: Some(node.local),
        chain: node.chain.clone(),
        mesh: entry.mesh,
        skin: entry.skin,
        device: entry.device.map(device),
        ..Part::default()
    };
    ModelFile {
        is_fbx: true,
        parts: description.nodes.iter().zip(scene.nodes()).map(part).collect(),
        clip_count: description.clip_count,
        ..ModelFile::default()
    }
}
