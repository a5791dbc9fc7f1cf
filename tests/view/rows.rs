//! The tree of a real file: its room, hiding branches, and the position that is followed.

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;
use serde_json::json;
use transform_lab::{
    document::{Action, Document, Example, Visibility},
    scene::{Branches, NodeId},
    ui::{FileRequest, Tab},
};

use crate::{
    harness::Window,
    models::{builder::*, reloading::reload},
    sharing::{drafts::restored, request},
    support::*,
};

/// Chains of ten joints, named as Mixamo names them.
fn rig() -> Document {
    let joint = |index: usize| {
        let children = if index % 10 == 9 { vec![] } else { vec![index + 1] };
        json!({"name": format!("mixamorig:RightHandMiddle{index}"), "children": children, "translation": [0, 1, 0]})
    };
    Gltf::new((0..60).map(joint).collect()).open()
}

fn rows_in_sight(window: &Window) -> usize {
    window.0.query_all_by_label_contains("mixamorig").filter(|row| row.rect().height() == 20.0).count()
}

#[test]
fn a_long_tree_has_the_height_of_a_laptop_and_the_width_of_its_names() {
    let mut window = Window::sized(rig(), Tab::Hierarchy, vec2(1366.0, 768.0));
    window.frames(2);
    assert!(rows_in_sight(&window) >= 30 && !window.has("BREAK THE PIPELINE"));
    // A name that is cut has a tooltip.
    window.0.hover_at(window.centre("mixamorig:RightHandMiddle19"));
    window.frames(60);
    assert_eq!(window.0.query_all_by_label("mixamorig:RightHandMiddle19").count(), 1);

    window.click("Break ▾");
    window.click("Parent missing");
    assert!(window.has("BREAK THE PIPELINE"));
}

#[test]
fn the_whole_tree_folds_and_a_selection_opens_its_own_way() {
    let mut window = Window::new(rig(), Tab::Hierarchy);
    window.click("Edit ▾");
    window.click("Fold all");
    assert_eq!(rows_in_sight(&window), 6);
    window.lab_mut().document.apply(Action::Select(Some(NodeId(13))));
    window.frames(3);
    assert_eq!(rows_in_sight(&window), 9);
}

#[test]
fn a_hidden_branch_is_neither_drawn_nor_an_edit_and_outlives_a_reload_and_a_link() {
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    let solids = |window: &Window| window.lab().picture().solids.len();
    assert_eq!(solids(&window), 4);
    window.click("Hide the branch");
    assert_eq!(solids(&window), 1);
    assert!(window.has("All 4 nodes match Bevy") && !window.lab().document.can_undo());
    assert_eq!(solids(&restored(&window)), 1);
    let mut student = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    request(&mut student, FileRequest::OpenLink(window.lab().link(false).unwrap().to_fragment().unwrap()));
    assert_eq!(solids(&student), 1);

    window.click_first("Debug");
    assert_eq!(solids(&window), 1);
    // A node cannot show while its parent is hidden.
    window.click("Propeller");
    window.press(Modifiers::NONE, Key::H);
    assert_eq!(solids(&window), 4);
    window.press(Modifiers::NONE, Key::H);
    assert_eq!(solids(&window), 3);
    window.press(Modifiers::SHIFT, Key::H);
    assert_eq!(solids(&window), 4);
}

#[test]
fn a_hidden_mesh_is_not_picked() {
    let mut document = sword().open();
    document.apply(Action::Select(Some(id(&document, "Grip"))));
    let on_blade = world(&document, "Blade").point([0.3, 0.6, 0.0].into());
    let blade = id(&document, "Blade");
    let mut window = Window::new(document, Tab::Hierarchy);
    let at = window.lab().picture().lens.unwrap().project(on_blade).unwrap();
    for (visibility, selected) in [(Visibility::Hide(blade), 1), (Visibility::ShowAll, 0)] {
        window.lab_mut().document.apply(Action::SetVisibility(visibility));
        window.frames(30);
        window.drag(at, at);
        assert_eq!(window.lab().document.selected(), Some(selected));
    }
}

#[test]
fn branches_hold_just_the_nodes_under_their_tops() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..200 {
        let scene = random_scene(&mut rng, 30, |_| moved([0.0; 3]));
        let tops = Vec::from_iter((0..30).filter(|_| rng.u8(..8) == 0));
        let branches = Branches::under(&scene, tops.iter().rev().copied());
        let is_under = |index: usize| scene.lineage(index).any(|above| tops.contains(&above));
        assert!((0..30).all(|index| branches.contains(index) == is_under(index)));
        let nodes = rng.usize(..15)..rng.usize(15..=30);
        assert!(branches.gaps(nodes.clone()).into_iter().flatten().eq(nodes.filter(|&index| !is_under(index))));
    }
}

#[test]
fn the_position_shown_is_the_selections_until_a_node_is_pinned() {
    let mut window = Window::new(arm().open(), Tab::Hierarchy);
    window.click("Shoulder");
    assert!(window.has("POSITION OF Shoulder"));
    window.click("Hand");
    window.click("Follow ▾");
    window.click("Pin Hand");
    window.click("Shoulder");
    assert!(window.has("POSITION OF Hand"));
    window.click("Pinned ▾");
    window.click("The selection");
    assert!(window.has("POSITION OF Shoulder"));

    assert!(Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy).has("POSITION OF Wing lamp"));
}

#[test]
fn a_hidden_branch_is_found_again_when_an_export_renumbers_the_nodes() {
    let folder = Folder::new();
    let file = |nodes| Gltf::new(nodes).glb();
    let mut document = open(&folder.write("set.glb", file(json!([{"name": "Roof"}, {"name": "Floor"}]))));
    document.apply(Action::SetVisibility(Visibility::Hide(id(&document, "Roof"))));
    folder.write("set.glb", file(json!([{"name": "Door"}, {"name": "Floor"}, {"name": "Roof"}])));
    reload(&mut document);
    assert_eq!(document.hidden_keys(), ["2"]);
}
