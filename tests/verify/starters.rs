//! The starters run as they are, and pass once their maths is filled in.

use std::process::Command;

use super::{compiled, filled_in, report, starter, succeed};
use crate::support::{Folder, assert_mentions};

#[track_caller]
fn assert_asks_for_maths(folder: &Folder, program: &[&str]) {
    for options in [&[][..], &["--flight"]] {
        let report = report(folder, options, program);
        assert_mentions(report["failed"]["message"].as_str().unwrap(), &["until its maths is filled in"]);
        assert!(report["causes"][0].is_null() && report["passed"][0].is_null(), "{report}");
    }
}

#[track_caller]
fn assert_passes(folder: &Folder, program: &[&str]) {
    for options in [&[][..], &["--flight"]] {
        let report = report(folder, options, program);
        assert_eq!(report["same"], true, "{report}");
    }
}

#[test]
fn rust() {
    let folder = Folder::new();
    assert_asks_for_maths(&folder, &[&compiled("starter", &starter("rust"))]);
    assert_passes(&folder, &[&super::STUDENT]);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let folder = Folder::new();
    folder.write("pipeline.py", starter("python"));
    assert_asks_for_maths(&folder, &["python3", "pipeline.py"]);
    folder.write("pipeline.py", filled_in("python", include_str!("maths.py.in")));
    assert_passes(&folder, &["python3", "pipeline.py"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let folder = Folder::new();
    let program = folder.path("pipeline");
    let build = |source: String| {
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++17", "-Wall", "-Wpedantic", "-Werror", "-o"]).arg(&program);
        succeed(compiler.arg(folder.write("pipeline.cpp", source)));
    };
    build(starter("C++"));
    assert_asks_for_maths(&folder, &["./pipeline"]);
    build(filled_in("cpp", include_str!("maths.cpp.in")));
    assert_passes(&folder, &["./pipeline"]);
}

#[test]
fn another_language_is_refused_with_the_list() {
    assert_mentions(&Folder::new().refusal(&["verify", "--starter", "cobol"]), &["python, cpp, rust"]);
}
