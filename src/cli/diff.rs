//! `diff`: where two files differ.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    Failure, Status, report,
    why::{CauseReport, write_cause},
};
use crate::{
    diagnose::{self, Compared, Diff},
    document,
    formats::Format,
    scene::Scene,
    tr,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = tr!("usage-first"))]
    first: PathBuf,
    #[arg(help = tr!("usage-second"))]
    second: PathBuf,
    #[arg(long, help = tr!("usage-json"))]
    json: bool,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<Status, Failure> {
    let first = super::input::read(&arguments.first, document::load_shapes)?;
    let second = super::input::read(&arguments.second, document::load_shapes)?;
    let is_model = |path: &Path| Format::of(path).is_ok_and(Format::is_model);
    let a = Compared { scene: &first.scene, is_model: is_model(&arguments.first) };
    let b = Compared { scene: &second.scene, is_model: is_model(&arguments.second) };
    let diff = diagnose::diff_files(a, b, first.convention);
    if arguments.json {
        write_json(a.scene, b.scene, &diff, out)?;
    } else {
        write_text(a.scene, b.scene, &diff, out)?;
    }
    Ok(Status::found_if(!diff.differences.is_empty()))
}

fn write_json(a: &Scene, b: &Scene, Diff { differences, scope, .. }: &Diff, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        same: bool,
        differences: Vec<DifferenceReport<'a>>,
        node_count: usize,
        examined: Vec<&'a str>,
        not_examined: Vec<&'a str>,
    }
    #[derive(Serialize)]
    struct DifferenceReport<'a> {
        kind: &'a str,
        a: Option<&'a str>,
        b: Option<&'a str>,
        message: &'a str,
        causes: Vec<CauseReport<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        clip: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        time: Option<f64>,
    }
    let reports = differences.iter().map(|difference| DifferenceReport {
        kind: difference.kind.name(),
        a: difference.a.map(|index| a.node(index).key.as_str()),
        b: difference.b.map(|index| b.node(index).key.as_str()),
        message: &difference.message,
        causes: difference.causes.iter().map(CauseReport::of).collect(),
        clip: difference.moment.as_ref().map(|moment| moment.clip.clip().name.as_str()),
        time: difference.moment.as_ref().map(|moment| moment.seconds),
    });
    let report = Report {
        same: differences.is_empty(),
        differences: reports.collect(),
        node_count: scope.nodes,
        examined: scope.names(),
        not_examined: scope.not_examined.iter().map(|content| content.name()).collect(),
    };
    report::json(out, &report)
}

fn write_text(a: &Scene, b: &Scene, Diff { differences, scope, .. }: &Diff, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", tr!("diff-count", count = differences.len()))?;
    report::scope(out, &scope.examined(), scope.left_out())?;
    for difference in differences {
        let node = difference.node(a, b).map(|node| format!(": {}", report::node_name(node))).unwrap_or_default();
        writeln!(out, "\n  {}{node}\n    {}", difference.kind.title(), difference.message)?;
        for cause in &difference.causes {
            write_cause(cause, 4, out)?;
        }
    }
    Ok(())
}
