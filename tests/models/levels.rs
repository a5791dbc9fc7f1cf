//! A large scene is drawn whole, and only what has moved is worked out again.

use std::collections::HashSet;

use egui::{Pos2, vec2};
use serde_json::{Value, json};
use transform_lab::{
    diagnose::Mistake,
    document::{Action, Visibility},
    math::Vec3,
    ui::{
        Tab,
        view::{Look, Picture, Scenery},
    },
};

use super::builder::*;
use crate::{harness::Window, support::*};

const SIDE: usize = 70;

/// A wall of triangles, three units apart, in a root that is moved by one.
pub fn level(side: usize) -> Gltf {
    let mut nodes =
        vec![json!({"name": "Level", "translation": [1, 0, 0], "children": Vec::from_iter(1..=side * side)})];
    for place in 0..side * side {
        let translation = [3 * (place % side), 3 * (place / side), 0];
        nodes.push(json!({"name": format!("Tile {place}"), "mesh": place % 2, "translation": translation}));
    }
    let mut file = Gltf::new(Value::Array(nodes));
    file.mesh(&TRIANGLE);
    file.mesh(&TRIANGLE);
    file
}

/// The nodes that the renderer is asked to draw in a layer.
fn drawn(picture: &Picture, layer: usize) -> HashSet<usize> {
    let runs = picture.runs.iter().filter(|run| run.layer == layer);
    runs.flat_map(|run| &picture.scenery.layers[layer].batches.copies[run.copies.clone()])
        .map(|copy| copy.node)
        .collect()
}

fn on_screen(window: &Window, point: Vec3) -> Pos2 {
    window.lab().picture().lens.unwrap().project(point).unwrap()
}

#[test]
fn every_mesh_of_a_level_is_drawn_with_one_call_for_each_primitive() {
    for tab in [Tab::Hierarchy, Tab::Debug] {
        let window = Window::new(level(SIDE).open(), tab);
        let picture = window.lab().picture();
        assert_eq!((drawn(picture, Scenery::SOLID).len(), picture.runs.len()), (SIDE * SIDE, 2));
    }
}

#[test]
fn orbiting_changes_no_batch_and_an_edit_changes_one_cell() {
    let mut window = Window::new(level(SIDE).open(), Tab::Hierarchy);
    let stamps = |window: &Window| {
        let batches = &window.lab().picture().scenery.layers[Scenery::SOLID].batches;
        (batches.layout, Vec::from_iter(batches.cells.iter().map(|cell| cell.stamp)))
    };
    let before = stamps(&window);
    let lens = window.lab().picture().lens.unwrap();
    window.drag(lens.rect.center(), lens.rect.center() + vec2(60.0, 10.0));
    assert_ne!(window.lab().picture().lens.unwrap().eye, lens.eye);
    assert_eq!(stamps(&window), before);

    let tile = id(&window.lab().document, "Tile 4000");
    window.lab_mut().document.apply(Action::SetLocal(tile, moved([0.0, 0.0, 9.0])));
    window.frames(2);
    let after = stamps(&window);
    assert_eq!((after.0, after.1.iter().zip(&before.1).filter(|(a, b)| a != b).count()), (before.0, 1));
    let copies = &window.lab().picture().scenery.layers[Scenery::SOLID].batches.copies;
    assert_eq!(copies.iter().find(|copy| copy.node == 4001).unwrap().matrix.translation, Vec3::new(1.0, 0.0, 9.0));
}

#[test]
fn culling_leaves_out_much_and_nothing_that_is_in_view() {
    let rng = &mut fastrand::Rng::with_seed(5);
    let mut window = Window::new(level(SIDE).open(), Tab::Hierarchy);
    let world = world_matrices(window.lab().document.scene());
    let mut fewest = usize::MAX;
    for round in 0..12 {
        let tile = window.lab().document.scene().node(rng.usize(1..=SIDE * SIDE)).id;
        window.lab_mut().document.apply(Action::Select(Some(tile)));
        window.press(egui::Modifiers::NONE, egui::Key::F);
        if round == 6 {
            window.press(egui::Modifiers::NONE, egui::Key::Num5);
        }
        let centre = window.lab().picture().lens.unwrap().rect.center();
        window.drag(centre, centre + vec2(rng.f32() * 200.0 - 100.0, rng.f32() * 100.0 - 50.0));
        let picture = window.lab().picture();
        let drawn = drawn(picture, Scenery::SOLID);
        for (node, matrix) in world.iter().enumerate().skip(1) {
            let corners = [Vec3::ZERO, Vec3::X, Vec3::Y * 2.0].map(|corner| matrix.point(corner));
            assert!(drawn.contains(&node) || !corners.iter().any(|&corner| picture.lens.unwrap().sees(corner)));
        }
        fewest = fewest.min(drawn.len());
    }
    assert!(fewest < SIDE * SIDE / 4, "{fewest}");
}

#[test]
fn the_last_mesh_of_a_level_can_be_picked_and_hidden() {
    let mut window = Window::new(level(SIDE).open(), Tab::Hierarchy);
    let last = SIDE * SIDE;
    let at = on_screen(&window, world_matrices(window.lab().document.scene())[last].point(Vec3::new(0.3, 0.6, 0.0)));
    window.drag(at, at);
    assert_eq!(window.lab().document.selected(), Some(last));
    let node = window.lab().document.scene().node(last).id;
    window.lab_mut().document.apply(Action::SetVisibility(Visibility::Hide(node)));
    window.frames(2);
    let drawn = drawn(window.lab().picture(), Scenery::SOLID);
    assert!(drawn.len() == last - 1 && !drawn.contains(&last));
}

#[test]
fn another_reading_of_the_same_file_replaces_what_is_drawn() {
    let folder = Folder::new();
    let read = |file: &Gltf| open(&folder.write("model.glb", file.glb()));
    let mut window = Window::new(read(&sword()), Tab::Hierarchy);
    let mut longer = sword();
    longer.json["nodes"][0]["mesh"] = 1.into();
    longer.mesh(&TRIANGLE.map(|number| number * 2.0));
    let mut scene = window.lab().document.scene().clone();
    scene.relink(|_| Some(read(&longer).scene().models()[0].clone()));
    window.lab_mut().document = document(scene);
    window.frames(2);
    assert_eq!(window.lab().picture().runs[0].primitive.positions[2], [0.0, 4.0, 0.0]);
}

#[test]
fn a_mistake_gives_every_mesh_a_ghost() {
    let mut window = Window::new(level(SIDE).open(), Tab::Hierarchy);
    window.lab_mut().workspaces.hierarchy.mistake = Some(Mistake::MissingParent);
    window.frames(2);
    let picture = window.lab().picture();
    assert_eq!(drawn(picture, Scenery::GHOST).len(), SIDE * SIDE);
    assert!(matches!(picture.runs.last().unwrap().look, Look::Ghost(_)));
}

#[test]
fn gpu_instances_are_drawn_framed_and_picked() {
    let mut file = Gltf::new(json!([{"name": "Other"}, {"name": "Forest", "mesh": 0, "scale": [2, 2, 2]}]));
    file.mesh(&TRIANGLE);
    let places = file.floats(3, &[5.0, 0.0, 0.0, 10.0, 0.0, 0.0, 15.0, 0.0, 0.0]);
    file.json["nodes"][1]["extensions"] = json!({"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": places}}});
    let mut window = Window::new(file.open(), Tab::Hierarchy);
    let picture = window.lab().picture();
    let copies = &picture.scenery.layers[Scenery::SOLID].batches.copies[picture.runs[0].copies.clone()];
    let origins = Vec::from_iter(copies.iter().map(|copy| copy.matrix.translation));
    assert_eq!(origins, [10.0, 20.0, 30.0].map(|x| Vec3::X * x));
    assert!(origins.iter().all(|&origin| picture.lens.unwrap().sees(origin)));
    let at = on_screen(&window, Vec3::new(30.6, 1.2, 0.0));
    window.drag(at, at);
    assert_eq!(window.lab().document.selected(), Some(1));
}

#[test]
fn markers_thin_out_but_reach_both_ends_and_the_selection() {
    let nodes = Vec::from_iter((0..9000).map(|place| json!({"translation": [place, 0, 0]})));
    let window = Window::new(Gltf::new(Value::Array(nodes)).open(), Tab::Hierarchy);
    let markers = window.lab().picture().scenery.markers(Some(4321));
    assert!(markers.len() <= 3000 && [0, 4320, 4321, 4322].iter().all(|node| markers.contains(node)));
    assert!(markers.iter().any(|&node| node > 8990));
}
