//! Models in the Hierarchy workspace.

use egui::{Key, Modifiers, vec2};
use serde_json::json;
use transform_lab::{
    diagnose::Mistake,
    document::{Action, Example},
    math::Vec3,
    ui::{
        FileRequest, Tab,
        view::{Canvas, Dress, Look, NodeDrawing, Picture},
    },
};

use super::{builder::*, reloading::moved_sword};
use crate::{harness::Window, support::*};

pub fn window(folder: &Folder, file: &Gltf) -> Window {
    Window::new(open(&folder.write("model.glb", file.glb())), Tab::Hierarchy)
}

/// Runs frames until another thread's work shows.
fn wait_for(window: &mut Window, is_there: impl Fn(&Window) -> bool) {
    for _ in 0..3000 {
        window.frames(2);
        if is_there(window) {
            return window.frames(2);
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("it never showed");
}

#[test]
fn a_scene_without_models_has_no_controls() {
    let window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    assert!(!window.has("MODEL") && !window.has("No clip"));
}

#[test]
fn a_clip_is_played_scrubbed_and_switched_off() {
    let folder = Folder::new();
    let mut window = window(&folder, &arm());
    window.click("Hand");
    window.click("Play the clip");
    assert!(window.number("Clip time") > 0.0 && window.has("overrides this node’s rotation"));
    let rail = window.centre("Clip time");
    window.drag(rail, rail + vec2(400.0, 0.0));
    assert!(!window.lab().document.playback().is_playing());
    assert_close(window.0.state().engine.comparison.bevy[2].linear.x, Vec3::Y, 1e-6);
    window.click_first("Wave ▾");
    window.click("No clip");
    assert!(!window.has("overrides") && !window.lab().document.can_undo());
    window.press(Modifiers::NONE, Key::Space);
    assert!(window.lab().document.playback().is_playing());
}

#[test]
fn another_scene_is_chosen_from_the_panel() {
    let (folder, mut file) = (Folder::new(), arm());
    file.json["scenes"] = json!([{"nodes": [0, 1]}, {"name": "Bones", "nodes": [1]}]);
    let mut window = window(&folder, &file);
    window.click("Scene 0");
    window.click("Scene 1: Bones");
    assert!(window.lab().document.scene().len() == 2 && window.has("Scene 1: Bones"));
}

#[test]
fn a_model_is_added_and_snapped() {
    let folder = Folder::new();
    let mut window = window(&folder, &arm());
    let hand = id(&window.lab().document, "Hand");
    window.lab_mut().file_request = Some(FileRequest::AddModel(folder.write("sword.glb", sword().glb()), Some(hand)));
    window.frames(4);
    window.click("Grip");
    window.click("Snap Grip onto Hand");
    assert_close(world(&window.lab().document, "Grip").translation, Vec3::Y, 1e-9);
}

#[test]
fn meshes_are_framed_and_picked_from_millimetres_to_kilometres() {
    for size in [1e-3, 1.0, 1e4] {
        let mut file = Gltf::new(json!([{"name": "Origin"}, {"name": "Sail", "mesh": 0, "scale": [size, size, size]}]));
        file.mesh(&TRIANGLE.map(|n| n + 100.0));
        let folder = Folder::new();
        let mut window = window(&folder, &file);
        let lens = window.lab().picture().lens.unwrap();
        let on_screen = |x: f64, y: f64| lens.project((Vec3::new(x, y, 0.0) + Vec3::splat(100.0)) * size).unwrap();
        assert!([on_screen(0.0, 0.0), on_screen(0.0, 2.0)].iter().all(|&corner| lens.rect.contains(corner)));
        assert!(on_screen(0.0, 0.0).distance(on_screen(0.0, 2.0)) > lens.rect.height() / 2.0);
        window.drag(on_screen(0.3, 0.6), on_screen(0.3, 0.6));
        assert_eq!(window.lab().document.selected(), Some(1));
    }
}

#[test]
fn a_mistake_parts_an_amber_ghost_from_the_skin() {
    let folder = Folder::new();
    let mut window = window(&folder, &arm());
    let shoulder = id(&window.lab().document, "Shoulder");
    window.lab_mut().document.apply(Action::SetLocal(shoulder, turned([0.0, 0.0, 40.0])));
    window.frames(2);
    let [before] = window.lab().picture().pieces.clone().try_into().ok().unwrap();
    window.lab_mut().workspaces.hierarchy.mistake = Some(Mistake::MissingParent);
    window.frames(2);
    let [solid, ghost] = &window.lab().picture().pieces[..] else { panic!() };
    assert!(*solid == before && matches!(ghost.look, Look::Ghost(_)) && ghost.deformation != solid.deformation);
}

#[test]
fn seeing_through_makes_the_skin_glass_and_the_bones_solid() {
    let folder = Folder::new();
    let window = window(&folder, &arm());
    let (lab, comparison) = (window.lab(), &window.0.state().engine.comparison);
    let hidden = &lab.document.hidden();
    let nodes =
        NodeDrawing { scene: lab.document.posed(), comparison, selected: None, convention: lab.convention, hidden };
    egui_kittest::Harness::new_ui(|ui| {
        let mut picture = Picture::default();
        let dress = Dress { shows_bones: true, ..Dress::default() };
        nodes.draw_among(&mut Canvas::new(ui, lab.picture().lens.unwrap(), &mut picture), 0..3, dress);
        assert_eq!((picture.pieces[0].look, picture.solids.len()), (Look::SeeThrough, 1));
    });
    assert!(lab.picture().solids.is_empty());
}

#[test]
fn the_window_follows_its_file_and_asks_before_replacing_edits() {
    let folder = Folder::new();
    let mut window = window(&folder, &sword());
    let eye = window.lab().picture().lens.unwrap().eye;
    folder.write("model.glb", moved_sword().glb());
    wait_for(&mut window, |window| window.has("Tip"));
    assert_eq!((window.number("Position X"), window.lab().picture().lens.unwrap().eye), (9.0, eye));

    window.type_into("Position X", "5");
    folder.write("model.glb", sword().glb());
    wait_for(&mut window, |window| window.has("unsaved edits"));
    assert_eq!(window.number("Position X"), 5.0);
    window.click("Reload");
    assert_eq!(window.number("Position X"), 3.0);
}

#[test]
fn the_inspector_of_an_animated_model_ends_above_the_strip() {
    let folder = Folder::new();
    let window = window(&folder, &arm());
    assert!(window.centre("World, Bevy Z").y + 30.0 < window.centre("Local to world").y);
}
