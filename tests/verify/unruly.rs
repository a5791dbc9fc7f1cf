//! Programs that give no answer.

use std::sync::LazyLock;

use serde_json::json;

use super::{compiled, report};
use crate::support::{Folder, assert_mentions};

static UNRULY: LazyLock<String> = LazyLock::new(|| compiled("unruly", include_str!("unruly.rs.in")));

/// The message and the standard error of a program that fails the first stage without a cause.
#[track_caller]
fn complaint(folder: &Folder, options: &[&str], behaviour: &str) -> String {
    let report = report(folder, options, &[&UNRULY, behaviour]);
    assert_eq!((&report["same"], &report["causes"], &report["passed"]), (&json!(false), &json!([]), &json!([])));
    format!("{}\n{}", report["failed"]["message"].as_str().unwrap(), report["failed"]["stderr"])
}

#[test]
fn a_crash_a_hang_and_endless_printing_each_get_their_message() {
    let folder = Folder::new();
    assert_mentions(&complaint(&folder, &[], "panic"), &["crashed", "101", "index out of bounds"]);
    assert_mentions(&complaint(&folder, &["--timeout", "0.2"], "hang"), &["after 0.2 s", "stopped"]);
    assert_mentions(&complaint(&folder, &["--timeout", "0.2"], "endless-errors"), &["after 0.2 s"]);
    assert_mentions(&complaint(&folder, &["--timeout", "120"], "endless"), &["more than 1 MB"]);
}

#[test]
fn printing_something_else_gets_a_message_that_quotes_it() {
    let world = |list: &str| format!(r#"{{"nodes": [{{"id": "craft", "world": {list}}}]}}"#);
    let cases = [
        (" ".to_owned(), "printed nothing"),
        ("{}\nhello\u{1b}[2J".to_owned(), "Line 2 has:\n  hello\\u{1b}[2J"),
        (format!("\"{}", "矩".repeat(500)), "not one JSON object"),
        ("[1, 2]".to_owned(), "another shape:\n  [1,2]"),
        (r#"{"nodes": 3}"#.to_owned(), "another shape"),
        (r#"{"nodes": [7]}"#.to_owned(), "no node with the id “craft”"),
        (r#"{"nodes": [{"id": "craft"}, {"id": "craft"}]}"#.to_owned(), "2 nodes with the id"),
        (world("[[1, 0], [0, 1]]"), "one flat list of 16 numbers"),
        (world("[1, -nan, 0]"), "NaN"),
        (world("[1, null, 0]"), "NaN"),
        (world(&format!("{:?}", [1e300; 16])), "overflowed"),
        (world(&format!("{:?}", [0; 16])), "0, 0, 0, 0 at the indices 3, 7, 11 and 15"),
        (world("[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]"), "“craft” is wrong"),
    ];
    let folder = Folder::new();
    for (printed, wanted) in cases {
        assert_mentions(&complaint(&folder, &[], &printed), &[wanted]);
    }
    assert_mentions(&complaint(&folder, &["--flight"], r#"{"right": [1, 0, 0]}"#), &["another shape", "\"look\""]);
    let flat = r#"{"right": [0, 0, 0], "up": [0, 0, 0], "look": [0, 0, 0]}"#;
    assert_mentions(&complaint(&folder, &["--flight"], flat), &["No known mistake"]);
}

#[test]
fn a_program_that_cannot_be_started_is_bad_input() {
    let folder = Folder::new();
    assert_mentions(&folder.refusal(&["verify", "--", "./absent"]), &["no program “./absent”"]);
    folder.write("pipeline.py", "print()");
    for path in ["pipeline.py", "./pipeline.py"] {
        assert_mentions(&folder.refusal(&["verify", "--", path]), &["cannot be started", "interpreter"]);
    }
    assert_mentions(&folder.refusal(&["verify"]), &["PROGRAM"]);
    assert_mentions(&folder.refusal(&["verify", "--timeout", "nan", "--", "x"]), &["seconds"]);
}

#[cfg(target_os = "linux")]
mod children {
    use std::{fs, process::Stdio, thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[track_caller]
    fn eventually(is_done: impl Fn() -> bool) {
        for _ in 0..3000 {
            if is_done() {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("it never happened");
    }

    fn child_id(folder: &Folder) -> String {
        fs::read_to_string(folder.path("child")).unwrap_or_default()
    }

    /// A process that has ended has no command line, even before it is reaped.
    fn has_child_ended(folder: &Folder) -> bool {
        assert!(!child_id(folder).is_empty());
        fs::read(format!("/proc/{}/cmdline", child_id(folder))).unwrap_or_default().is_empty()
    }

    #[test]
    fn a_child_that_holds_the_pipe_is_reported_and_stopped() {
        let folder = Folder::new();
        assert_mentions(&complaint(&folder, &[], "leave-child"), &["keeps its output open"]);
        eventually(|| has_child_ended(&folder));
    }

    #[test]
    fn an_interrupt_stops_the_program_and_its_child() {
        let folder = Folder::new();
        let mut command = folder.command(&["verify", "--timeout", "100", "--", &UNRULY, "hang-with-child"]);
        let mut verify = command.stdout(Stdio::null()).spawn().unwrap();
        eventually(|| !child_id(&folder).is_empty());
        kill_process(Pid::from_child(&verify), Signal::INT).unwrap();
        assert_eq!(verify.wait().unwrap().code(), Some(130));
        eventually(|| has_child_ended(&folder));
    }
}
