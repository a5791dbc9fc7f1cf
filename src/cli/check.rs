//! `check`: what is wrong in some files.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, Status, complain, report};
use crate::{
    diagnose::{self, CheckScope, NodeFinding},
    document,
    scene::{Node, Scene},
    text::{number, printable},
    tr,
};

/// How many findings of a kind are listed, unless all are asked for.
const MOST_LISTED: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = tr!("usage-files"))]
    files: Vec<PathBuf>,
    #[arg(long, help = tr!("usage-json"))]
    json: bool,
    #[arg(long, help = tr!("usage-all"))]
    all: bool,
}

#[derive(Default, Serialize)]
struct Report {
    findings: Vec<FindingReport>,
    errors: Vec<ErrorReport>,
    files: Vec<FileReport>,
}

/// What the findings of one file cover.
#[derive(Serialize)]
struct FileReport {
    file: String,
    node_count: usize,
    examined: Vec<&'static str>,
    not_examined: Vec<&'static str>,
}

#[derive(Serialize)]
struct FindingReport {
    file: String,
    node: String,
    name: String,
    code: &'static str,
    severity: &'static str,
    message: String,
    fix: String,
    /// For a code that has many causes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<&'static str>,
}

#[derive(Serialize)]
struct ErrorReport {
    file: String,
    message: String,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<Status, Failure> {
    let mut status = Status::Clean;
    let mut json = Report::default();
    for path in &arguments.files {
        let file = path.to_string_lossy();
        match super::input::read(path, document::load_rigs) {
            Ok(opened) => {
                let reported = opened.reported.as_deref();
                let findings = diagnose::check_reported(&opened.scene, reported, opened.convention);
                status = status.max(Status::found_if(findings.iter().any(|finding| finding.code.is_warning())));
                let scope = CheckScope::of(&opened.scene).with(reported);
                if arguments.json {
                    let reported = |finding: &NodeFinding| report_of(&file, opened.scene.node(finding.node), finding);
                    json.findings.extend(findings.iter().map(reported));
                    json.files.push(FileReport {
                        file: file.into_owned(),
                        node_count: scope.nodes,
                        examined: scope.names(),
                        not_examined: scope.not_examined.iter().map(|content| content.name()).collect(),
                    });
                } else {
                    write_text(&file, &opened.scene, &findings, &scope, arguments.all, out)?;
                }
            }
            Err(error) => {
                // Flushing first keeps the complaint in its place among the reports.
                out.flush()?;
                complain(&error.to_string());
                json.errors.push(ErrorReport { file: file.into_owned(), message: error.error.to_string() });
                status = Status::BadInput;
            }
        }
    }
    if arguments.json {
        report::json(out, &json)?;
    }
    Ok(status)
}

fn report_of(file: &str, node: &Node, finding: &NodeFinding) -> FindingReport {
    FindingReport {
        file: file.to_owned(),
        node: node.key.clone(),
        name: node.name.clone(),
        code: finding.code.name(),
        severity: if finding.code.is_warning() { "warning" } else { "note" },
        message: format!("{} {}", finding.symptom(), finding.why),
        fix: finding.fix(),
        causes: finding.cause.as_ref().map(|cause| cause.codes.clone()).unwrap_or_default(),
    }
}

fn write_text(
    file: &str,
    scene: &Scene,
    findings: &[NodeFinding],
    scope: &CheckScope,
    lists_all: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}: {}", printable(file), diagnose::summary(findings))?;
    report::scope(out, &scope.examined(), scope.left_out())?;
    for kind in diagnose::by_kind(findings) {
        write_kind(scene, &kind, lists_all, out)?;
    }
    if findings.is_empty() { Ok(()) } else { writeln!(out) }
}

/// The effect and the fix are the same for a whole kind, so they stand once.
fn write_kind(scene: &Scene, kind: &[&NodeFinding], lists_all: bool, out: &mut impl Write) -> io::Result<()> {
    let Some(first) = kind.first() else { return Ok(()) };
    let name = |finding: &NodeFinding| report::node_name(scene.node(finding.node));
    let mut rows = vec![vec![tr!("label-seen"), first.symptom()]];
    if let Some(cause) = &first.cause {
        rows.push(vec![tr!("label-cause"), cause.title.clone()]);
    }
    let subject = if kind.len() == 1 {
        rows.push(vec![tr!("label-why"), first.why.clone()]);
        name(first)
    } else {
        let listed = if lists_all || kind.len() <= MOST_LISTED + 1 { kind.len() } else { MOST_LISTED };
        for (place, finding) in kind[..listed].iter().enumerate() {
            let label = if place == 0 { tr!("label-why") } else { String::new() };
            rows.push(vec![label, format!("{}: {}", name(finding), finding.why)]);
        }
        if listed < kind.len() {
            rows.push(vec![String::new(), tr!("check-more", number = number::count(kind.len() - listed))]);
        }
        tr!("check-times", number = number::count(kind.len()))
    };
    rows.push(vec![tr!("label-fix"), first.fix()]);
    writeln!(out, "\n  {} ({}): {subject}", first.code.severity(), first.code.name())?;
    report::table(out, 4, &rows, |_| false)
}
