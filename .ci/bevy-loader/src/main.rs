//! Prints where Bevy's own loader, animation and propagation put the vertices of a glTF file.

use std::path::PathBuf;

use bevy::{
    asset::UnapprovedPathMode,
    mesh::{
        MeshPlugin, VertexAttributeValues,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
    time::TimePlugin,
    world_serialization::WorldSerializationPlugin,
};
use bevy_gltf::{Gltf, GltfLoaderSettings, GltfPlugin};

const MOST_CLIPS: usize = 9;

fn main() {
    let path = PathBuf::from(std::env::args_os().nth(1).expect("a path"));
    println!("{}", serde_json::json!({ "poses": poses(path) }));
}

/// At rest, then part of the way into each clip.
fn poses(path: PathBuf) -> Option<Vec<Vec<[f32; 3]>>> {
    let mut app = App::new();
    let assets = AssetPlugin { unapproved_path_mode: UnapprovedPathMode::Allow, ..default() };
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, TransformPlugin, assets, WorldSerializationPlugin));
    app.add_plugins((ImagePlugin::default(), MeshPlugin, AnimationPlugin, GltfPlugin::default()));
    app.finish();
    app.cleanup();
    let server = app.world().resource::<AssetServer>().clone();
    let without_images = |settings: &mut GltfLoaderSettings| settings.load_materials = default();
    let handle: Handle<Gltf> = server.load_builder().with_settings(without_images).load(path);
    while !server.is_loaded(&handle) {
        app.update();
        if server.load_state(&handle).is_failed() {
            return None;
        }
    }
    let gltf = app.world().resource::<Assets<Gltf>>().get(&handle)?;
    let scene = gltf.default_scene.clone().or(gltf.scenes.first().cloned())?;
    let clips: Vec<_> = gltf.animations.iter().take(MOST_CLIPS).cloned().map(Some).collect();
    Some([None].into_iter().chain(clips).map(|clip| posed(&mut app, scene.clone(), clip)).collect())
}

fn posed(app: &mut App, scene: Handle<WorldAsset>, clip: Option<Handle<AnimationClip>>) -> Vec<[f32; 3]> {
    let root = app.world_mut().spawn(WorldAssetRoot(scene)).id();
    settle(app);
    if let Some(clip) = clip {
        let world = app.world_mut();
        let seconds = 0.37 * world.resource::<Assets<AnimationClip>>().get(&clip).expect("a clip").duration();
        let (graph, index) = AnimationGraph::from_clip(clip);
        let graph = world.resource_mut::<Assets<AnimationGraph>>().add(graph);
        for entity in Vec::from_iter(world.query_filtered::<Entity, With<AnimationPlayer>>().iter(world)) {
            let mut player = AnimationPlayer::default();
            player.play(index).seek_to(seconds).set_speed(0.0);
            world.entity_mut(entity).insert((player, AnimationGraphHandle(graph.clone())));
        }
        settle(app);
    }
    let mut vertices = Vec::new();
    collect(app.world(), root, &mut vertices);
    app.world_mut().despawn(root);
    vertices
}

fn settle(app: &mut App) {
    for _ in 0..4 {
        app.update();
    }
}

fn collect(world: &World, entity: Entity, vertices: &mut Vec<[f32; 3]>) {
    let global = |entity: Entity| world.get::<GlobalTransform>(entity).expect("a transform").to_matrix();
    if let Some(mesh) = world.get::<Mesh3d>(entity).and_then(|mesh| world.resource::<Assets<Mesh>>().get(mesh)) {
        let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(VertexAttributeValues::as_float3);
        for (vertex, &position) in positions.unwrap_or_default().iter().enumerate() {
            let mut matrix = global(entity);
            // This is the sum in Bevy's skinning shader.
            if let Some(skin) = world.get::<SkinnedMesh>(entity)
                && let Some(VertexAttributeValues::Uint16x4(joints)) = mesh.attribute(Mesh::ATTRIBUTE_JOINT_INDEX)
                && let Some(VertexAttributeValues::Float32x4(weights)) = mesh.attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT)
                && let Some(binds) =
                    world.resource::<Assets<SkinnedMeshInverseBindposes>>().get(&skin.inverse_bindposes)
            {
                let term =
                    |(joint, weight): (u16, f32)| global(skin.joints[joint as usize]) * binds[joint as usize] * weight;
                matrix = joints[vertex].into_iter().zip(weights[vertex]).map(term).sum();
            }
            vertices.push((matrix * Vec3::from(position).extend(1.0)).truncate().to_array());
        }
    }
    for &child in world.get::<Children>(entity).into_iter().flatten() {
        collect(world, child, vertices);
    }
}
