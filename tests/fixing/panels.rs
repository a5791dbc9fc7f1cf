//! From the findings to a saved model, in the window.

use std::fs;

use egui::{Key, Modifiers, vec2};
use transform_lab::{document::Example, ui::Tab};

use super::{findings::found, robot::Robot};
use crate::{harness::Window, models::builder::*, support::*};

fn tall(document: transform_lab::document::Document) -> Window {
    Window::sized(document, Tab::Debug, vec2(1280.0, 1400.0))
}

#[test]
fn a_finding_leads_to_its_moment_and_its_repair_is_undone() {
    let mut window = tall(Example::BROKEN_ROBOT.open());
    window.click_first("Key spikes");
    let document = &window.lab().document;
    let track = document.playback().track(&document.scene().models()[0]).unwrap();
    assert_eq!((track.clip().name.as_str(), track.seconds), ("Walk", 0.375));
    window.click("Smooth the key");
    assert!(!window.has("Key spikes") && window.has("Wrong bind matrix"));
    window.press(Modifiers::COMMAND, Key::Z);
    assert!(window.has("Key spikes"));
}

#[test]
fn the_badge_tells_of_a_torn_skin() {
    assert!(Window::new(Example::BROKEN_ROBOT.open(), Tab::Hierarchy).has("see 6 warnings in Debug"));
    assert!(!Window::new(Robot::sound().to_gltf().open(), Tab::Hierarchy).has("in Debug"));
}

#[test]
fn save_offers_a_fixed_copy_beside_the_model() {
    let folder = Folder::new();
    let original = Robot::broken().to_gltf().glb();
    let mut window = tall(open(&folder.write("hero.glb", &original)));
    window.click("Make all 7 repairs");
    window.press(Modifiers::COMMAND, Key::S);
    window.click("Save");
    assert!(window.has("Wrote hero-fixed.glb"));
    assert_eq!(
        found(&open(&folder.path("hero-fixed.glb"))),
        ["unit-scale Export", "unit-scale Armature", "root-motion Hips"]
    );
    assert_eq!(fs::read(folder.path("hero.glb")).unwrap(), original);
    assert!(!window.lab().document.has_unsaved_work());

    // The dialog has the keyboard, so nothing is undone behind it.
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.0.ctx.memory_mut(|memory| memory.stop_text_input());
    window.press(Modifiers::COMMAND, Key::Z);
    window.click("Save");
    assert_eq!(found(&open(&folder.path("hero.toml"))).len(), 3);
}
