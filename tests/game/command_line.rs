//! An address in the place of a file.

use serde_json::{Value, json};

use super::mock::*;
use crate::support::{Folder, assert_mentions};

#[test]
fn the_subcommands_read_a_game_of_either_dialect() {
    for is_0_16 in [false, true] {
        let mock = Mock::start(World { things: ship(), is_0_16, ..World::default() });
        let address = mock.address.as_str();
        let folder = Folder::new();
        let printed = folder.run(&["world", address, "--json"]);
        let flag = &serde_json::from_str::<Value>(&printed).unwrap()["nodes"][2];
        assert_eq!(
            (&flag["id"], &flag["name"], &flag["agrees"]),
            (&json!("2v2147483647"), &json!("Flag"), &json!(true))
        );
        assert_eq!(flag["bevy"].as_array().unwrap()[12..15], [1.0, 6.0, 1.0]);
        assert_mentions(&folder.run(&["explain", address, "Flag"]), &["Mast", "the game"]);
        assert_mentions(&folder.run(&["check", address]), &["No findings", "the game"]);
        folder.run(&["diff", address, address]);
        folder.run(&["why", address, "Flag", "--got", "position 1 6 1"]);
        assert_eq!(mock.writes(), 0);
    }
}

#[test]
fn a_game_that_does_not_answer_gets_the_lines_that_it_needs() {
    let mock = Mock::start(World { raw: Some(String::new()), ..World::default() });
    let port = mock.address.rsplit(':').next().unwrap();
    let message = Folder::new().refusal(&["check", &mock.address]);
    assert_mentions(&message, &["No game answers", "bevy_remote", "RemotePlugin", &format!("with_port({port})")]);
}

#[test]
fn a_strange_answer_is_refused_with_its_cause() {
    let looped = json!({"result": [{"entity": 7, "components": {"bevy_ecs::hierarchy::ChildOf": 7}}]});
    let short = json!({"result": [{"entity": 7, "components": {GLOBAL: [1, 2]}}]});
    let unregistered = json!({"error": {"code": -23402, "message": "Component `ChildOf` isn't registered"}});
    for (raw, wanted) in [
        (response("<html>"), "not one that a Bevy game gives"),
        (response("{}"), "neither a result nor an error"),
        (response(&looped.to_string()), "its own ancestor"),
        (response(&short.to_string()), "length 12"),
        (response(&unregistered.to_string()), "register_type"),
        (response(r#"{"error": {"code": -32601, "message": ""}}"#), "0.16 to 0.20"),
    ] {
        let mock = Mock::start(World { raw: Some(raw), ..World::default() });
        assert_mentions(&Folder::new().refusal(&["world", &mock.address]), &[wanted]);
    }
}

#[test]
fn requests_go_to_no_proxy_and_follow_no_redirection() {
    let other = Mock::of(ship());
    let raw = format!("HTTP/1.1 303 See Other\r\nlocation: {}\r\ncontent-length: 0\r\n\r\n", other.address);
    let mock = Mock::start(World { raw: Some(raw), ..World::default() });
    let mut command = Folder::new().command(&["world", &mock.address]);
    command.current_dir(".").env("ALL_PROXY", &other.address).env("HTTP_PROXY", &other.address);
    let output = command.env_remove("NO_PROXY").env_remove("no_proxy").output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stderr), &["HTTP 303"]);
    assert!(other.world().methods.is_empty());
}
