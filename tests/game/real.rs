//! The example game, which is real Bevy. `FAULTY_GAME` is the path of its binary.

use std::{
    net::TcpListener,
    process::{Child, Command},
};

use transform_lab::{
    document::{Action, Document},
    game::Control,
    math::Convention,
    scene::{Local, Parts},
};

use super::mock::{attached, follow_frames, follow_until, index_named, is_live, reported_position, warnings};
use crate::support::{Folder, assert_mentions};

const PLANTED: [&str; 5] = [
    "Buoy: written-global",
    "Crate: parent-without-transform",
    "Gull: late-transform",
    "Searchlight: not-finite",
    "Turret: non-unit-quaternion",
];

struct Game(Child);

impl Game {
    fn start(port: u16, options: &[&str]) -> Self {
        let binary = std::env::var_os("FAULTY_GAME").expect("FAULTY_GAME names the built examples/game");
        Self(Command::new(binary).args(["--port", &port.to_string()]).args(options).spawn().unwrap())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs the example game"]
fn the_planted_faults_are_found_an_entity_is_moved_and_a_kill_is_survived() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let address = format!("http://127.0.0.1:{port}");
    let game = Game::start(port, &[]);
    let mut document = attached(&address);
    follow_until(&mut document, "the faults are found", |document| warnings(document) == PLANTED);
    follow_until(&mut document, "a flare goes up", |document| index_named(document, "Flare").is_some());
    follow_until(&mut document, "it burns out", |document| index_named(document, "Flare").is_none());

    let checked = Folder::new().command(&["check", &address]).current_dir(".").output().unwrap();
    assert_eq!(checked.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&checked.stdout).contains("Transform written after propagation"));

    document.apply(Action::Game(Control::AllowEditing(true)));
    let node = document.scene().node(index_named(&document, "Lighthouse").unwrap());
    let moved = Local::Parts(Parts { position: [4.0, 0.5, -8.0].into(), ..node.local.to_parts() });
    assert_eq!(document.apply(Action::SetLocal(node.id, moved)), None);
    document.apply(Action::EndGesture);
    follow_until(&mut document, "it has moved", |document| {
        reported_position(document, "Lighthouse") == [4.0, 0.5, -8.0]
    });
    document.apply(Action::Undo);
    follow_until(&mut document, "it is back", |document| {
        reported_position(document, "Lighthouse") == [-6.0, 0.0, -2.0]
    });

    drop(game);
    follow_until(&mut document, "the game is missed", |document| !is_live(document));
    assert_eq!(warnings(&document), PLANTED);

    let folder = Folder::new();
    document.save_over(&folder.path("last.json"), Convention::Bevy).unwrap();
    let saved = warnings(&Document::open(&folder.path("last.json")).unwrap().0);
    assert_mentions(&saved.join(" "), &["Buoy", "Crate", "Gull", "Searchlight: not-finite", "Turret"]);

    let _corrected = Game::start(port, &["--sound"]);
    follow_until(&mut document, "it is found again", is_live);
    for _ in 0..20 {
        follow_frames(&mut document, 1);
        assert_eq!(warnings(&document), [""; 0]);
    }
}
