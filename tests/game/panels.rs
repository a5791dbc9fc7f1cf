//! A game in the window.

use std::net::TcpListener;

use bevy::prelude::{Quat, Transform};
use egui::{Key, Modifiers};
use transform_lab::{
    app::draft::Snapshot,
    document::{Action, Document, Example, Notice},
    math::Convention,
    ui::{FileRequest, Tab},
};

use super::mock::*;
use crate::{
    harness::Window,
    support::{Folder, moved},
};

#[track_caller]
fn wait(window: &mut Window, what: &str, is_reached: impl Fn(&Window) -> bool) {
    eventually(what, || {
        window.frames(1);
        is_reached(window)
    });
    window.frames(2);
}

fn asking(address: &str) -> Window {
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    window.click("Open");
    window.click("A running game…");
    window.type_and_enter(address);
    window
}

fn attached_window(mock: &Mock) -> Window {
    let mut window = asking(&mock.address);
    wait(&mut window, "it is live", |window| window.has("Live"));
    window.click("Hierarchy");
    window
}

fn ship_x(mock: &Mock) -> f32 {
    mock.world().things[0].transform.unwrap().translation.x
}

#[test]
fn nothing_is_written_until_editing_is_on_and_undo_puts_the_entity_back() {
    for is_0_16 in [false, true] {
        let mock = Mock::start(World { things: ship(), is_0_16, ..World::default() });
        let mut window = attached_window(&mock);
        window.type_into("Position X", "5");
        assert!(window.has("only being read"));
        assert_eq!((window.number("Position X"), mock.writes()), (1.0, 0));

        window.click("Edit the game");
        window.type_into("Position X", "5");
        wait(&mut window, "the flag has moved", |window| reported_position(&window.lab().document, "Flag")[0] == 5.0);
        assert_eq!(warnings(&window.lab().document), [""; 0]);
        window.press(Modifiers::COMMAND, Key::Z);
        wait(&mut window, "it is back", |_| ship_x(&mock) == 1.0);
        assert_eq!(mock.world().things[0].transform, ship()[0].transform);
        window.click("Redo");
        wait(&mut window, "it is redone", |_| ship_x(&mock) == 5.0);
        window.click("Reset");
        wait(&mut window, "it is reset", |_| ship_x(&mock) == 1.0);
    }
}

#[test]
fn a_drag_is_one_step_and_the_tree_cannot_be_edited() {
    let mock = Mock::of(ship());
    let mut window = attached_window(&mock);
    window.click("Edit the game");
    let document = &mut window.lab_mut().document;
    let ship = id_named(document, "Ship");
    for x in [2.0, 3.0, 4.0] {
        document.apply(Action::SetLocal(ship, moved([x, 0.0, 0.0])));
        follow_until(document, "the ship follows", |_| ship_x(&mock) == x as f32);
    }
    document.apply(Action::EndGesture);
    assert!(matches!(document.apply(Action::Delete(ship)), Some(Notice::Refusal(_))));
    document.apply(Action::Undo);
    follow_until(document, "the ship is back", |_| ship_x(&mock) == 1.0);
    assert!(!document.can_undo());
}

#[test]
fn scrubbing_shows_an_earlier_frame() {
    let update = |things: &mut Vec<Thing>, frame| things[0].transform = Some(Transform::from_xyz(frame, 0.0, 0.0));
    let mock = Mock::start(World { things: ship(), update: Some(Box::new(update)), ..World::default() });
    let mut window = attached_window(&mock);
    wait(&mut window, "the ship has sailed", |window| window.number("Position X") > 8.0);
    window.click("Pause the view");
    let paused_at = window.number("Position X");
    let rail = window.centre("The last ten seconds");
    window.drag(rail, rail - egui::vec2(600.0, 0.0));
    assert!(window.has("Paused") && window.number("Position X") < paused_at);
    window.click("Back to live");
    wait(&mut window, "it sails on", |window| window.number("Position X") > paused_at);
}

#[test]
fn the_last_frame_stays_and_can_be_saved_and_the_game_is_found_again() {
    let mock = Mock::of(ship());
    let mut window = attached_window(&mock);
    window.click("Edit the game");
    mock.world().raw = Some(String::new());
    wait(&mut window, "the game is missed", |window| window.has("Game gone"));
    let folder = Folder::new();
    window.lab_mut().document.save_over(&folder.path("last.toml"), Convention::Bevy).unwrap();
    assert_eq!(Document::open(&folder.path("last.toml")).unwrap().0.scene().len(), 3);

    *mock.world() = World { things: vec![thing("Boat", None, Transform::IDENTITY)], is_0_16: true, ..World::default() };
    wait(&mut window, "it is back", |window| window.has("Live"));
    let document = &window.lab().document;
    assert_eq!(index_named(document, "Boat"), Some(0));
    assert!(!document.game().unwrap().is_editing() && document.origin().path().is_none());

    window.click("Detach");
    window.lab_mut().document.apply(Action::Add { parent: None });
    assert_eq!((window.lab().document.scene().len(), mock.writes()), (2, 0));
}

#[test]
fn without_an_answer_the_window_shows_the_lines_and_carries_on() {
    let mock = Mock::start(World { raw: Some(String::new()), ..World::default() });
    let mut window = asking(&mock.address);
    wait(&mut window, "the lines show", |window| window.has("RemoteHttpPlugin"));

    // This one takes the request and never answers.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut window = asking(&silent.local_addr().unwrap().to_string());
    window.click("Hierarchy");
    assert_eq!(window.lab().workspaces.tab(), Tab::Hierarchy);
}

#[test]
fn neither_a_link_nor_a_draft_connects() {
    let mock = Mock::of(ship());
    let text = Snapshot::of(attached_window(&mock).lab()).to_text();
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Hierarchy);
    window.0.state_mut().files.offer_draft(text, Box::new(|| {}));
    window.frames(3);
    window.click("Restore");
    window.frames(3);
    assert!(window.lab().document.game().is_none() && index_named(&window.lab().document, "Flag").is_some());

    let untouched = Mock::of(ship());
    for request in
        [FileRequest::OpenLink(untouched.address.clone()), FileRequest::Open(untouched.address.clone().into())]
    {
        window.lab_mut().file_request = Some(request);
        window.frames(3);
        assert!(window.lab().document.game().is_none());
    }
    assert!(untouched.world().methods.is_empty());
}

#[test]
fn a_finding_s_repair_reaches_the_game() {
    let mut things = ship();
    let turn = Quat::from_rotation_y(1.0);
    things[1].transform = Some(Transform::from_rotation(turn * 0.8));
    let mock = Mock::of(things);
    let mut window = attached_window(&mock);
    window.click("Debug");
    window.click("Edit the game");
    window.click("Quaternion is not unit length");
    assert!(window.has("length 0.8") && window.has("1 WARNING"));
    window.click("Normalise it");
    wait(&mut window, "it is sound", |window| warnings(&window.lab().document).is_empty());
    assert!(mock.world().things[1].transform.unwrap().rotation.abs_diff_eq(turn, 1e-6));
}
