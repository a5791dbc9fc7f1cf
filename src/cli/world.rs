//! `world`: every node's world transform, by hand and from Bevy.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, parse_convention, parse_screen, rectangle::RectReport, report};
use crate::{
    diagnose::{self, Agreement, Comparison},
    document::{self, FileError},
    engine::Headless,
    formats::ReadOptions,
    math::{Affine, Convention, Vec2},
    scene::Scene,
    text, tr,
};

/// The file, and how to read and print it.
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = tr!("usage-scene-file"))]
    pub file: PathBuf,
    #[arg(long = "as", value_name = "CONVENTION", value_parser = parse_convention, help = tr!("usage-as"))]
    convention: Option<Convention>,
    #[arg(long, value_name = "N", help = tr!("usage-scene"))]
    scene: Option<usize>,
    #[arg(long, value_name = "N", help = tr!("usage-animation"))]
    animation: Option<usize>,
    #[arg(help = tr!("usage-time"))]
    #[arg(long, value_name = "SECONDS", requires = "animation", allow_negative_numbers = true, value_parser = parse_seconds)]
    time: Option<f64>,
    #[arg(long, value_name = "WxH", value_parser = parse_screen, help = tr!("usage-screen"))]
    screen: Option<Vec2>,
    #[arg(long, help = tr!("usage-json-exact"))]
    pub json: bool,
}

pub(super) fn parse_seconds(text: &str) -> Result<f64, String> {
    text.trim().parse().ok().filter(|seconds: &f64| seconds.is_finite()).ok_or_else(|| tr!("error-seconds"))
}

/// A file's scene after both pipelines have run.
pub struct Computed {
    pub scene: Scene,
    pub comparison: Comparison,
    pub convention: Convention,
    /// The name of the animation that posed it, and the time.
    pub posed_by: Option<(String, f64)>,
}

#[derive(Serialize)]
pub struct NodeReport<'a> {
    id: &'a str,
    name: &'a str,
    parent: Option<&'a str>,
    local: [f64; 16],
    world: [f64; 16],
    bevy: [f64; 16],
    error: f64,
    agrees: bool,
    /// Why the pose is not certain.
    #[serde(skip_serializing_if = "Option::is_none")]
    incomplete: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rect: Option<RectReport>,
}

impl Computed {
    pub fn new(arguments: &Arguments) -> Result<Self, Failure> {
        let options = ReadOptions { scene: arguments.scene, screen: arguments.screen };
        let mut opened = super::input::read(&arguments.file, |file| document::load(file, options))?;
        let seconds = arguments.time.unwrap_or(0.0);
        let clip = arguments.animation.map(|animation| document::animate(&mut opened.scene, animation, seconds));
        let posed_by =
            clip.transpose().map_err(|error| FileError::new(&arguments.file, error))?.map(|clip| (clip, seconds));
        let mut engine = Headless::default();
        engine.compare_with(opened.reported.as_deref(), &opened.scene, None);
        let convention = arguments.convention.unwrap_or(opened.convention);
        Ok(Self { scene: opened.scene, comparison: engine.comparison, convention, posed_by })
    }

    pub fn node_report(&self, index: usize) -> NodeReport<'_> {
        let node = self.scene.node(index);
        let export = self.convention.export();
        NodeReport {
            id: &node.key,
            name: &node.name,
            parent: self.scene.parent(index).map(|parent| self.scene.node(parent).key.as_str()),
            local: export.affine(&node.local.to_matrix()).to_array(),
            world: export.affine(&self.comparison.by_hand[index]).to_array(),
            bevy: export.affine(&self.comparison.bevy[index]).to_array(),
            error: self.gap(index),
            agrees: self.comparison.agreements[index] == Agreement::Agrees,
            incomplete: self.scene.why_incomplete(index),
            rect: self.scene.layout(index).map(|layout| {
                let output_from_world = Affine::from(export.to_matrix() * export.length(1.0));
                RectReport::new(&layout, &(output_from_world * self.comparison.by_hand[index]))
            }),
        }
    }

    /// The largest difference between the two world matrices, as they are printed.
    pub fn gap(&self, index: usize) -> f64 {
        if !self.comparison.bevy[index].is_finite() {
            return f64::INFINITY;
        }
        let export = self.convention.export();
        export.affine(&self.comparison.by_hand[index]).gap(&export.affine(&self.comparison.bevy[index]))
    }

    /// Says so if the convention's own engine would change one of `nodes`.
    pub fn write_engine_note(&self, nodes: impl Iterator<Item = usize>, out: &mut impl Write) -> io::Result<()> {
        match diagnose::unreal_note(&self.scene, &self.comparison.by_hand, nodes, self.convention) {
            Some(note) => writeln!(out, "{note}"),
            None => Ok(()),
        }
    }

    pub fn write_convention(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}: {}", self.convention.title(), tr!(format!("convention-{}", self.convention.name())))?;
        if let Some((clip, seconds)) = &self.posed_by {
            writeln!(out, "{}", tr!("posed-by", clip = clip.as_str(), seconds = text::number::exact(*seconds)))?;
        }
        Ok(())
    }
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let computed = Computed::new(&arguments)?;
    Ok(if arguments.json { write_json(&computed, out) } else { write_table(&computed, out) }?)
}

fn write_json(computed: &Computed, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct World<'a> {
        convention: &'a str,
        #[serde(serialize_with = "one_by_one")]
        nodes: &'a Computed,
    }
    fn one_by_one<S: serde::Serializer>(computed: &&Computed, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..computed.scene.len()).map(|index| computed.node_report(index)))
    }
    report::json(out, &World { convention: computed.convention.name(), nodes: computed })
}

fn write_table(computed: &Computed, out: &mut impl Write) -> io::Result<()> {
    const DEEPEST_INDENT: usize = 16;
    let Computed { scene, comparison, convention, .. } = computed;
    let positions = |side: String| [format!("{side} x"), "y".to_owned(), "z".to_owned()];
    let header = [tr!("column-id"), tr!("column-node")].into_iter().chain(positions(tr!("by-hand")));
    let mut rows: Vec<Vec<String>> =
        vec![header.chain(positions(comparison.side_title())).chain([tr!("column-gap")]).collect()];
    for (index, node) in scene.nodes().iter().enumerate() {
        let indent = "  ".repeat(scene.depth(index).min(DEEPEST_INDENT));
        let mut row = vec![text::printable(&node.key).into_owned(), format!("{indent}{}", node.label())];
        for side in [&comparison.by_hand, &comparison.bevy] {
            row.extend(report::cells(convention.export().position(side[index].translation)));
        }
        row.push(report::gap(computed.gap(index)));
        if comparison.agreements[index] != Agreement::Agrees {
            row.push(comparison.describe_agreement(index));
        }
        if !scene.is_certain(index) {
            row.push(tr!("incomplete"));
        }
        rows.push(row);
    }
    let has_ids = scene.nodes().iter().any(|node| node.key != node.name);
    if !has_ids {
        for row in &mut rows {
            row.remove(0);
        }
    }
    let first_number = if has_ids { 2 } else { 1 };

    computed.write_convention(out)?;
    writeln!(out)?;
    report::table(out, 0, &rows, |column| (first_number..first_number + 7).contains(&column))?;
    writeln!(out, "\n{}", comparison.describe_verdict(scene))?;
    computed.write_engine_note(0..scene.len(), out)?;
    write_doubts(scene, out)
}

/// Each reason once, with the nodes where it starts.
fn write_doubts(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let mut starts = BTreeMap::<_, Vec<_>>::new();
    for (reason, node) in scene.nodes().iter().filter_map(|node| Some((node.incomplete.as_deref()?, node))) {
        starts.entry(reason).or_default().push(node.label());
    }
    if !starts.is_empty() {
        writeln!(out, "\n{}", tr!("incomplete-summary", count = scene.uncertain_count()))?;
    }
    for (reason, nodes) in starts {
        writeln!(out, "  {}\n    {}", text::list(nodes), text::printable(reason))?;
    }
    Ok(())
}
