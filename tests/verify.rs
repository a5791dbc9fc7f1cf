//! `verify`, run on real programs.

mod chance;
mod shown;
mod starters;
mod unruly;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use serde_json::{Value, json};
use transform_lab::{diagnose::Mistake, math::Convention};

use crate::support::{Folder, assert_mentions};

/// The Rust starter with a student's maths, which makes the mistakes that its arguments name.
static STUDENT: LazyLock<String> =
    LazyLock::new(|| compiled("student", &filled_in("rust", include_str!("verify/maths.rs.in"))));

fn starter(language: &str) -> String {
    Folder::new().run(&["verify", "--starter", language])
}

/// A starter with `maths` in place of the lines between its two marks.
fn filled_in(language: &str, maths: &str) -> String {
    let starter = starter(language);
    let line_of = |mark| starter[..starter.find(mark).unwrap()].rfind('\n').unwrap() + 1;
    [&starter[..line_of("Your maths starts")], maths, &starter[line_of("Your maths ends")..]].concat()
}

/// The path of a Rust program, built as the starter says.
fn compiled(name: &str, source: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("verify");
    fs::create_dir_all(&folder).unwrap();
    let program: PathBuf = folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    fs::write(program.with_extension("rs"), source).unwrap();
    succeed(Command::new("rustc").args(["-D", "warnings", "-o"]).arg(&program).arg(program.with_extension("rs")));
    program.to_string_lossy().into_owned()
}

#[track_caller]
fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The JSON report, which must agree with the exit status.
#[track_caller]
fn report(folder: &Folder, options: &[&str], program: &[&str]) -> Value {
    let output = folder.command(&[&["verify", "--json"], options, &["--"], program].concat()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(output.status.code(), Some(i32::from(report["same"] == false)));
    report
}

fn student(options: &[&str], convention: Convention, habits: &[&str]) -> Value {
    let name = convention.name();
    report(&Folder::new(), &[&["--from", name], options].concat(), &[&[STUDENT.as_str(), name], habits].concat())
}

/// The report stops at that stage, and names that mistake and no other.
#[track_caller]
fn assert_names(report: &Value, stage: &str, code: &str) {
    let codes: Vec<&Value> = report["causes"].as_array().unwrap().iter().map(|cause| &cause["mistakes"]).collect();
    assert_eq!((&report["failed"]["stage"], codes), (&json!(stage), vec![&json!([code])]), "{report}");
    assert!(report["causes"][0]["only"].is_null());
}

#[test]
fn a_right_program_passes_in_every_convention_even_in_f32_or_with_six_decimals() {
    for convention in Convention::ALL {
        for habits in [&[][..], &["f32"], &["six-decimals"]] {
            let report = student(&[], convention, habits);
            assert_eq!((&report["same"], &report["causes"]), (&json!(true), &json!([])), "{report}");
            assert_eq!(report["passed"].as_array().unwrap().len(), 12);
        }
        let report = student(&["--flight"], convention, &["f32"]);
        assert_eq!(report["passed"].as_array().unwrap().len(), 8, "{report}");
    }
}

#[test]
fn every_mistake_of_break_the_pipeline_is_named_in_every_convention() {
    let stages = ["trs", "euler", "turns", "turns", "parent", "parent", "shear"];
    for convention in Convention::ALL {
        for (mistake, stage) in Mistake::IN_PIPELINE.into_iter().zip(stages) {
            assert_names(&student(&[], convention, &[mistake.code(), "f32", "six-decimals"]), stage, mistake.code());
        }
    }
}

#[test]
fn other_mistakes_of_a_pipeline_are_named() {
    for convention in [Convention::Bevy, Convention::Direct3d, Convention::Unreal] {
        assert_names(&student(&[], convention, &["by-rows"]), "translation", "transposed");
        assert_names(&student(&[], convention, &["sign"]), "turns", "sign");
        assert_names(&student(&[], convention, &["axis-swap"]), "turns", "axis-swap");
        assert_names(&student(&[], convention, &["doubled-parent"]), "parent", "doubled-parent");
        assert_names(&student(&[], convention, &["skipped-ancestor"]), "chain", "skipped-ancestor");
    }
    assert_names(&student(&[], Convention::Bevy, &["one-order"]), "orders", "euler-order");
}

#[test]
fn of_two_mistakes_the_earlier_stage_names_its_own() {
    assert_names(&student(&[], Convention::Bevy, &["missing-parent", "euler-order"]), "euler", "euler-order");
}

#[test]
fn every_mistake_of_a_flight_is_named_in_every_convention() {
    let cases: [(&[&str], &str, &str); 11] = [
        (&["radians"], "yaw", "radians"),
        (&["handedness"], "yaw", "handedness"),
        (&["stale-vector", "drift"], "yaw", "stale-vector"),
        (&["overwritten", "drift"], "yaw", "stale-vector"),
        (&["sign"], "roll", "sign"),
        (&["axis-swap"], "roll", "axis-swap"),
        (&["fixed-axes"], "own-axes", "fixed-axes"),
        (&["added-angles"], "own-axes", "added-angles"),
        (&["one-way"], "other-keys", "sign"),
        (&["euler-order"], "together", "euler-order"),
        (&["drift"], "drift", "drift"),
    ];
    for convention in Convention::ALL {
        for (habits, stage, code) in cases {
            assert_names(&student(&["--flight"], convention, &[habits, &["f32"]].concat()), stage, code);
        }
    }
}

#[test]
fn a_fault_outside_the_catalogue_fails_without_a_cause() {
    for options in [&[][..], &["--flight"]] {
        let report = student(options, Convention::Bevy, &["short-pi"]);
        assert_eq!(report["causes"], json!([]), "{report}");
        assert_mentions(report["failed"]["message"].as_str().unwrap(), &["π"]);
    }
    let report = student(&[], Convention::Bevy, &["no-mirror"]);
    assert_eq!((&report["failed"]["stage"], &report["causes"]), (&json!("mirror"), &json!([])), "{report}");
}

#[test]
fn the_text_lists_the_stages_and_explains_the_one_that_fails() {
    let folder = Folder::new();
    let text = |options: &[&str]| {
        let mut command = folder.command(&[&["verify"], options, &["--", &STUDENT, "bevy", "parent-order"]].concat());
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let english = text(&[]);
    assert_mentions(&english, &[" 5/12  pass", " 6/12  FAIL", "“child”", "Parent on the wrong side", "--open"]);
    assert!(!english.contains("7/12"));
    assert_mentions(&text(&["--lang", "zh-CN"]), &["父矩阵乘错了一侧", "parent-order"]);
    assert_mentions(&folder.run(&["verify", "--", &STUDENT]), &["12/12  pass", "right in all 12 scenes"]);
}
