//! The timeline, and the inspector while a clip is on.

use egui::{Event, Key, Modifiers, PointerButton};
use transform_lab::{
    document::{Action, Cue, Document, Notice},
    math::{Quat, Vec3},
    scene::turn::Space,
    ui::Tab,
};

use super::builder::*;
use crate::{harness::Window, support::*};

/// The hand rises from y = 1 to y = 3, with keys on frames 0, 5, 12 and 24 of 24 a second.
fn lifting_arm() -> Gltf {
    let mut file = arm();
    file.json["animations"] = serde_json::json!([]);
    let heights = [1.0, 1.5, 2.0, 3.0].map(|y| [0.0, y, 0.0]);
    file.clip("Lift", (2, "translation"), "LINEAR", &[0.0, 5.0 / 24.0, 0.5, 1.0], heights.as_flattened());
    file
}

fn on_hand(file: &Gltf, tab: Tab) -> Window {
    let mut window = Window::new(file.open(), tab);
    window.click("Hand");
    window
}

#[test]
fn keys_and_frames_are_stepped_through_in_both_workspaces() {
    for tab in [Tab::Hierarchy, Tab::Debug] {
        let mut window = on_hand(&lifting_arm(), tab);
        let steps = [
            ("Next key", 5.0),
            ("Next key", 12.0),
            ("Next frame", 13.0),
            ("Previous key", 12.0),
            ("Previous key", 5.0),
            ("Previous frame", 4.0),
            ("Previous key", 0.0),
            ("Previous frame", 24.0),
            ("Next key", 0.0),
        ];
        for (button, frame) in steps {
            window.click(button);
            assert_close(window.number("Clip time") * 24.0, frame, 1e-5);
        }
        window.press(Modifiers::NONE, Key::CloseBracket);
        assert_eq!(world(&window.lab().document, "Hand").translation, Vec3::Y * 1.5);
        window.press(Modifiers::NONE, Key::Comma);
        assert_close(window.number("Clip time") * 24.0, 4.0, 1e-5);
        assert!(!window.lab().document.can_undo());
    }
}

#[test]
fn a_typed_time_shows_in_the_inspector_whose_other_fields_stay_editable() {
    let mut window = on_hand(&lifting_arm(), Tab::Hierarchy);
    window.type_into("Time in seconds", "3/4");
    assert_eq!(window.number("Position Y"), 2.5);
    window.type_into("Position Y", "9");
    assert!(!window.lab().document.can_undo());
    window.type_into("Scale X", "2");
    assert_eq!(window.lab().notice, None);
    assert_eq!(
        window.lab().document.scene().node(2).local.to_matrix(),
        trs([0.0, 1.0, 0.0], [0.0; 3], [2.0, 1.0, 1.0]).to_matrix()
    );
    window.type_into("Time in seconds", "99");
    assert_eq!(window.number("Clip time"), 1.0);
}

#[test]
fn a_press_seeks_before_the_button_is_let_go() {
    let mut window = on_hand(&arm(), Tab::Hierarchy);
    let pos = window.centre("Clip time");
    window.0.event(Event::PointerMoved(pos));
    window.0.event(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    window.frames(2);
    assert_close(world(&window.lab().document, "Hand").linear.x, [HALF.into(), HALF.into(), 0.0], 0.01);
}

#[test]
fn a_clip_plays_at_the_chosen_speed() {
    let mut window = on_hand(&arm(), Tab::Hierarchy);
    window.click("1×");
    window.click("0.25×");
    let document = &mut window.lab_mut().document;
    seek(document, 0.0);
    document.apply(Action::Animate(Cue::Play(true)));
    document.advance(4.0);
    assert_close(world(document, "Hand").linear.x, [HALF.into(), HALF.into(), 0.0], 1e-6);
}

#[test]
fn curves_are_drawn_for_every_kind_of_channel() {
    let mut file = arm();
    file.json["animations"] = serde_json::json!([]);
    file.clip("One key", (2, "scale"), "STEP", &[0.0], &[1.0, 0.0, 1.0]);
    file.clip("Huge", (2, "translation"), "CUBICSPLINE", &[0.0, 1e30], &[3e38; 18]);
    file.clip("Face", (2, "weights"), "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.5, 0.0, 0.2, 0.9]);
    file.clip("Early", (2, "rotation"), "LINEAR", &[-2.0, -1.0], &[0.0; 8]);
    let mut window = on_hand(&file, Tab::Debug);
    let model = window.lab().document.scene().models()[0].clone();
    for (index, title) in ["Scale", "Position", "Morph weights", "Rotation"].into_iter().enumerate() {
        window.lab_mut().document.apply(Action::Animate(Cue::Choose(model.clone(), Some(index))));
        window.click("Next frame");
        window.click("Previous key");
        let is_title = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Text(text) if text.galley.text().starts_with(title));
        assert!(window.0.output().shapes.iter().any(is_title), "{title}");
    }
}

#[test]
fn only_an_edit_that_the_clip_hides_is_warned_of() {
    let mut document = arm().open();
    seek(&mut document, 1.0);
    let hand = id(&document, "Hand");
    let moved_on_show = |document: &Document| document.posed().node(2).local.with_position(Vec3::X);
    assert_eq!(document.apply(Action::SetLocal(hand, moved_on_show(&document))), None);
    document.apply(Action::EndGesture);
    let turn = Action::Turn { node: hand, space: Space::ALL[0], turn: Quat::from_axis_angle(Vec3::X, 10.0) };
    let Some(Notice::Note(warning)) = document.apply(turn) else { panic!("no warning") };
    assert_mentions(&warning, &["“Wave” overrides this node’s rotation"]);
}
