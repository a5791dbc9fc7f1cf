//! Our poses and vertices beside those that ufbx works out itself, and beside those of the `.glb` file that we write.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use transform_lab::{
    document::Document,
    formats::{ReadError, Siblings, fbx::to_glb},
    math::{Affine, Vec3},
    scene::{Scene, asset::Placed},
};

use crate::support::*;

pub struct Beside(pub PathBuf);

impl Siblings for Beside {
    fn read(&mut self, path: Option<&Path>, _: Option<Range<u64>>) -> Result<Vec<u8>, ReadError> {
        Ok(fs::read(self.0.with_file_name(path.unwrap()))?)
    }
}

pub fn as_glb(path: &Path) -> Vec<u8> {
    to_glb(&fs::read(path).unwrap(), &mut Beside(path.to_owned()), &Scene::default()).unwrap().bytes
}

/// The scene at rest, or at a time of a clip.
pub fn posed(document: &Document, moment: Option<(usize, f64)>) -> Scene {
    let mut scene = document.scene().clone();
    if let Some((clip, seconds)) = moment {
        let model = &document.scene().models()[0];
        model.clips[clip].pose(model, seconds, &mut scene);
    }
    scene
}

pub fn vertices(scene: &Scene, world: &[Affine], index: usize) -> Vec<Vec3> {
    let Some(placed) = Placed::of(scene, world, index) else { return Vec::new() };
    placed.mesh.primitives.iter().flat_map(|primitive| placed.vertices(primitive)).collect()
}

fn moments(document: &Document) -> Vec<Option<(usize, f64)>> {
    let mut moments = vec![None];
    for (index, clip) in document.scene().models().iter().flat_map(|model| &model.clips).enumerate() {
        moments.extend([0.0013, 0.137, 0.3719, 0.6113, 0.9371].map(|share| Some((index, share * clip.duration))));
    }
    moments
}

fn affine(m: &ufbx::Matrix) -> Affine {
    let columns = [[m.m00, m.m10, m.m20], [m.m01, m.m11, m.m21], [m.m02, m.m12, m.m22], [m.m03, m.m13, m.m23]];
    Affine::from_columns(columns.map(Vec3::from))
}

fn depth_first<'a>(node: &'a ufbx::Node, nodes: &mut Vec<&'a ufbx::Node>) {
    nodes.push(node);
    for child in &node.children {
        depth_first(child, nodes);
    }
}

/// The gap between two sets of world matrices, as a share of the scene's size, and the node where it is widest.
fn widest_gap(ours: &[Affine], theirs: &[Affine]) -> (f64, usize) {
    assert_eq!(ours.len(), theirs.len());
    let size = theirs.iter().map(|m| m.translation.largest().max(m.linear.largest())).fold(f64::MIN_POSITIVE, f64::max);
    let gaps = ours.iter().zip(theirs).map(|(ours, theirs)| ours.gap(theirs) / size);
    gaps.zip(0..).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[track_caller]
pub fn assert_agrees_with_ufbx(path: &Path) {
    let document = Document::open(path).unwrap().0;
    let options = ufbx::LoadOpts {
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        evaluate_skinning: true,
        ..Default::default()
    };
    let rest = ufbx::load_memory(&fs::read(path).unwrap(), options).unwrap();
    for moment in moments(&document) {
        let scene = posed(&document, moment);
        let evaluated = moment.map(|(clip, seconds)| {
            let name = &scene.models()[0].clips[clip].name;
            let stack = rest.anim_stacks.iter().find(|stack| *stack.element.name == *name).unwrap();
            let options = ufbx::EvaluateOpts { evaluate_skinning: true, ..Default::default() };
            ufbx::evaluate_scene(&rest, &stack.anim, stack.time_begin + seconds, options).unwrap()
        });
        let mut nodes = Vec::new();
        depth_first(&evaluated.as_ref().unwrap_or(&rest).root_node, &mut nodes);
        let ours = world_matrices(&scene);
        let (gap, node) = widest_gap(&ours, &Vec::from_iter(nodes.iter().map(|node| affine(&node.node_to_world))));
        assert!(gap < if moment.is_some() { 5e-5 } else { 4e-6 }, "{path:?} {moment:?}: node {node} is off by {gap:e}");

        for (index, node) in nodes.iter().enumerate() {
            let Some(mesh) = node.mesh.as_ref().filter(|mesh| mesh.num_triangles > 0) else { continue };
            let matrix = if mesh.skinned_is_local { affine(&node.geometry_to_world) } else { Affine::IDENTITY };
            let theirs =
                Vec::from_iter(mesh.skinned_position.values.iter().map(|v| matrix.point(Vec3::new(v.x, v.y, v.z))));
            let size = theirs.iter().map(|vertex| vertex.largest()).fold(1e-9, f64::max);
            let drawn = vertices(&scene, &ours, index);
            assert!(!drawn.is_empty(), "{path:?}: node {index} has no mesh");
            for vertex in drawn.iter().step_by(1 + drawn.len() / 100) {
                let gap = theirs.iter().map(|other| (*other - *vertex).length()).fold(f64::INFINITY, f64::min) / size;
                assert!(gap < 1e-4, "{path:?} {moment:?}: a vertex of node {index} is off by {gap:e}");
            }
        }
    }
}

/// The `.glb` file is read by the glTF reader, which knows nothing of chains.
#[track_caller]
pub fn assert_same_as_glb(path: &Path) {
    let fbx = Document::open(path).unwrap().0;
    let glb = Document::open(&Folder::new().write("model.glb", as_glb(path))).unwrap().0;
    for moment in moments(&fbx) {
        let [before, after] = [&fbx, &glb].map(|document| posed(document, moment));
        let [expected, world] = [&before, &after].map(world_matrices);
        let twins = Vec::from_iter(before.nodes().iter().map(|node| after.index_of_key(&node.key).unwrap()));
        let (gap, node) = widest_gap(&Vec::from_iter(twins.iter().map(|&twin| world[twin])), &expected);
        assert!(gap < 1e-4, "{path:?} {moment:?}: node {node} of the .glb is off by {gap:e}");
        for (index, &twin) in twins.iter().enumerate() {
            assert_eq!(after.node(twin).name, before.node(index).name);
            let [drawn, written] = [vertices(&before, &expected, index), vertices(&after, &world, twin)];
            assert_eq!(drawn.len(), written.len());
            let size = drawn.iter().map(|vertex| vertex.largest()).fold(1e-9, f64::max);
            for (drawn, written) in drawn.into_iter().zip(written) {
                assert_close(written, drawn, 2e-4 * size);
            }
        }
    }
}
