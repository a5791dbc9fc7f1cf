//! `verify`: someone's own program, run on staged scenes or flights.

use std::{
    ffi::OsString,
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bevy::app::ctrlc;
use serde_json::{Value, json};

use super::{
    Failure, Status, parse_convention, report,
    why::{CauseReport, write_cause},
};
use crate::{
    app,
    document::Notice,
    math::{Convention, Vec3},
    text, tr,
    ui::{Lab, Tab},
    verify::{self, Exam, Fault, FlightExam, PipelineExam, Pose, Program, Stage, Starter},
};

/// What a shell reports of a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
const MOST_SECONDS: f64 = 3600.0;

static IS_WINDOW_OPEN: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "CONVENTION", value_parser = parse_convention, help = tr!("usage-verify-from"))]
    from: Option<Convention>,
    #[arg(long, help = tr!("usage-verify-flight"))]
    flight: bool,
    #[arg(long, help = tr!("usage-verify-open"))]
    open: bool,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_time_limit)]
    #[arg(help = tr!("usage-verify-timeout"))]
    timeout: Duration,
    #[arg(long, value_name = "LANGUAGE", value_parser = parse_starter, help = tr!("usage-verify-starter"))]
    #[arg(conflicts_with_all = ["program", "from", "open", "json"])]
    starter: Option<Starter>,
    #[arg(long, help = tr!("usage-json"))]
    json: bool,
    #[arg(value_name = "PROGRAM", trailing_var_arg = true, required_unless_present = "starter")]
    #[arg(help = tr!("usage-verify-program"))]
    program: Vec<OsString>,
}

/// The stage at which the exam stopped.
struct Failed<'a> {
    stage: &'a Stage,
    fault: Fault,
    /// The last lines of the program's standard error.
    errors: Vec<String>,
}

pub fn run(arguments: Arguments, is_language_given: bool, out: &mut impl Write) -> Result<Status, Failure> {
    let Some((path, rest)) = arguments.program.split_first() else {
        out.write_all(arguments.starter.map_or("", |starter| starter.source).as_bytes())?;
        return Ok(Status::Clean);
    };
    let program = Program { path: path.clone(), arguments: rest.to_vec(), time_limit: arguments.timeout };
    let convention = arguments.from.unwrap_or_default();
    let mut exam: Box<dyn Exam> =
        if arguments.flight { Box::new(FlightExam::new(convention)) } else { Box::new(PipelineExam::new(convention)) };
    stop_program_on_interrupt();

    let stages = exam.stages();
    let mut passed = Vec::new();
    let mut failed = None;
    for (place, stage) in stages.iter().enumerate() {
        let run = program.run(&stage.input).map_err(Failure::BadInput)?;
        let marked = run.output.map_err(Fault::from).and_then(|printed| exam.mark(place, &printed));
        if !arguments.json {
            write_progress(&stages, place, marked.is_ok(), convention, out)?;
        }
        if let Err(fault) = marked {
            failed = Some(Failed { stage, fault, errors: run.errors });
            break;
        }
        passed.push(stage.id);
    }

    match &failed {
        _ if arguments.json => write_json(&passed, failed.as_ref(), out)?,
        Some(failed) => write_failure(failed, convention, arguments.open, out)?,
        None => writeln!(out, "\n{}", exam.all_clear())?,
    }
    out.flush()?;
    let status = Status::found_if(failed.is_some());
    if arguments.open
        && let Some(failed) = failed
    {
        open_window(&failed.fault, convention, is_language_given)?;
    }
    Ok(status)
}

fn open_window(fault: &Fault, convention: Convention, is_language_given: bool) -> Result<(), Failure> {
    let Some(document) = fault.to_document() else { return Ok(()) };
    let mut lab = Lab::new(document, convention, Tab::Hierarchy);
    lab.notice = Some(Notice::Note(fault.headline()));
    lab.display.is_language_given = is_language_given;
    IS_WINDOW_OPEN.store(true, Ordering::Relaxed);
    let options = app::desktop::Options { size: [1280, 720], screenshot: None, loading: None };
    app::desktop::run(lab, options).map_err(Failure::BadInput)
}

/// The program is in a process group of its own, which the terminal's Ctrl+C does not reach. A process can have only
/// one handler, so this one also serves the window.
fn stop_program_on_interrupt() {
    _ = ctrlc::set_handler(|| {
        if IS_WINDOW_OPEN.load(Ordering::Relaxed) {
            return app::desktop::interrupt();
        }
        verify::stop_program_and_exit(INTERRUPTED);
    });
}

fn write_progress(
    stages: &[Stage],
    place: usize,
    has_passed: bool,
    convention: Convention,
    out: &mut impl Write,
) -> io::Result<()> {
    if place == 0 {
        writeln!(out, "{}: {}\n", convention.title(), tr!(format!("convention-{}", convention.name())))?;
    }
    let mark = if has_passed { tr!("verify-passed") } else { tr!("verify-failed") };
    writeln!(out, "{:>2}/{}  {mark}  {}", place + 1, stages.len(), stages[place].title())?;
    out.flush()
}

fn write_failure(failed: &Failed, convention: Convention, opens: bool, out: &mut impl Write) -> io::Result<()> {
    let Failed { stage, fault, errors } = failed;
    writeln!(out, "\n{}", fault.message)?;
    for cause in &fault.causes {
        writeln!(out)?;
        write_cause(cause, 2, out)?;
    }
    if let Some(difference) = &fault.difference {
        write_pose(&tr!("why-expected"), &difference.expected, convention, out)?;
        write_pose(&tr!("why-got"), &difference.got, convention, out)?;
        writeln!(out, "\n{}\n  {}", tr!("verify-rule"), stage.rule())?;
    }
    if !errors.is_empty() {
        writeln!(out, "\n{}\n  {}", tr!("verify-errors"), errors.join("\n  "))?;
    }
    writeln!(out, "\n{}\n  {}", tr!("verify-input"), stage.input)?;
    match (fault.difference.is_some(), opens) {
        (true, false) => writeln!(out, "\n{}", tr!("verify-offer-window")),
        (false, true) => writeln!(out, "\n{}", tr!("verify-nothing-to-open")),
        _ => Ok(()),
    }
}

fn write_pose(title: &str, pose: &Pose, convention: Convention, out: &mut impl Write) -> io::Result<()> {
    match pose {
        Pose::Matrix(matrix) => report::matrix(out, title, matrix, convention),
        Pose::Vectors(vectors) => {
            let mut rows = Vec::new();
            for (name, vector) in ["right", "up", "look"].into_iter().zip(vectors) {
                let mut row = vec![name.to_owned()];
                row.extend(report::cells(*vector).map(|cell| format!("{cell:>8}")));
                rows.push(row);
            }
            writeln!(out, "\n{title}")?;
            report::table(out, 2, &rows, |column| column > 0)
        }
    }
}

fn write_json(passed: &[&str], failed: Option<&Failed>, out: &mut impl Write) -> io::Result<()> {
    let causes: Vec<_> = failed.iter().flat_map(|failed| &failed.fault.causes).map(CauseReport::of).collect();
    let failure = failed.map(|Failed { stage, fault, errors }| {
        let difference = fault.difference.as_ref();
        json!({
            "stage": stage.id,
            "message": fault.message,
            "input": serde_json::from_str::<Value>(&stage.input).ok(),
            "node": difference.map(|difference| &difference.scene.node(difference.node).key),
            "expected": difference.map(|difference| pose_report(&difference.expected)),
            "got": difference.map(|difference| pose_report(&difference.got)),
            "stderr": errors,
        })
    });
    report::json(out, &json!({"same": failed.is_none(), "causes": causes, "passed": passed, "failed": failure}))
}

fn pose_report(pose: &Pose) -> Value {
    match pose {
        Pose::Matrix(matrix) => json!(matrix.to_array()),
        Pose::Vectors(vectors) => {
            let [right, up, look] = vectors.map(Vec3::to_array);
            json!({"right": right, "up": up, "look": look})
        }
    }
}

fn parse_time_limit(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST_SECONDS => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(tr!("verify-bad-timeout", most = MOST_SECONDS)),
    }
}

fn parse_starter(language: &str) -> Result<Starter, String> {
    let known = || text::list(Starter::ALL.map(|starter| starter.language));
    Starter::named(language).ok_or_else(|| tr!("error-choose", known = known()))
}
