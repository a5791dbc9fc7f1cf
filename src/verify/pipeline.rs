//! The exam of a pipeline: a scene in, and a world matrix for each node out.

use serde::Serialize;
use serde_json::Value;

use super::{Difference, Exam, Fault, Pose, ROUNDING, Stage, answer, scenes, without_cause};
use crate::{
    diagnose::{self, Cause, Mistake, Printed, Roundings, Witness},
    math::{Affine, Convention, Mat4},
    scene::{Local, Rotation, Scene, pipeline},
    text::{self, number},
    tr,
};

const SHAPE: &str = r#"{"nodes": [{"id": "…", "world": [1, 0, 0, 0, …]}]}"#;

pub struct PipelineExam {
    convention: Convention,
    scenes: Vec<(&'static str, Scene)>,
    /// What the program has made of every root so far.
    witnesses: Vec<Witness>,
}

#[derive(Serialize)]
struct Input<'a> {
    convention: &'static str,
    nodes: Vec<InputNode<'a>>,
}

#[derive(Serialize)]
struct InputNode<'a> {
    id: &'a str,
    parent: Option<&'a str>,
    position: [f64; 3],
    euler: [f64; 3],
    order: String,
    scale: [f64; 3],
}

impl PipelineExam {
    pub fn new(convention: Convention) -> Self {
        Self { convention, scenes: scenes::staged(convention), witnesses: Vec::new() }
    }

    fn input(&self, scene: &Scene) -> String {
        let convention = self.convention;
        let mut nodes = Vec::new();
        for (index, node) in scene.nodes().iter().enumerate() {
            let parts = node.local.converted(convention.export()).to_parts();
            let Rotation::Euler(euler) = parts.rotation else { continue };
            nodes.push(InputNode {
                id: &node.key,
                parent: scene.parent(index).map(|parent| scene.node(parent).key.as_str()),
                position: parts.position.to_array(),
                euler: convention.list_angles(&euler),
                order: convention.order_name(euler.order),
                scale: parts.scale.to_array(),
            });
        }
        serde_json::to_string(&Input { convention: convention.name(), nodes }).unwrap_or_default()
    }

    /// The program's world matrix for each node, in Bevy's axes.
    fn read_worlds(&self, scene: &Scene, printed: &str) -> Result<Vec<Affine>, Fault> {
        let answer = answer::parse(printed, SHAPE)?;
        let entries = answer["nodes"].as_array().ok_or_else(|| answer::other_shape(&answer, SHAPE))?;
        let mut worlds = Vec::new();
        for (index, node) in scene.nodes().iter().enumerate() {
            let id = node.key.as_str();
            let named: Vec<&Value> = entries.iter().filter(|entry| entry["id"] == id).collect();
            let [entry] = named[..] else {
                return Err(tr!("verify-node-count", id = id, count = named.len()).into());
            };
            let matrix = Mat4::from_array(answer::numbers(&entry["world"], &tr!("verify-world-of", id = id))?);
            let world = matrix.to_affine().ok_or_else(|| self.bottom_row_fault(scene, index, &matrix))?;
            worlds.push(self.convention.import().affine(&world));
        }
        Ok(worlds)
    }

    fn bottom_row_fault(&self, scene: &Scene, index: usize, matrix: &Mat4) -> Fault {
        let numbers = text::list(matrix.columns.map(|column| number::short(column[3], 4)));
        let mut fault = Fault::from(tr!("verify-bottom-row", id = scene.node(index).key.as_str(), numbers = numbers));
        let right = pipeline::world_from_local(scene, Some(index));
        if let Some(transposed) = matrix.transposed().to_affine()
            && self.convention.import().affine(&transposed).gap(&right) <= 2.0 * ROUNDING
        {
            fault.causes.push(Cause::single(Mistake::Transposed, tr!("verify-by-rows"), tr!("verify-by-rows-fix")));
        }
        fault
    }
}

impl Exam for PipelineExam {
    fn stages(&self) -> Vec<Stage> {
        self.scenes.iter().map(|(id, scene)| Stage { id, input: self.input(scene) }).collect()
    }

    fn mark(&mut self, place: usize, printed: &str) -> Result<(), Fault> {
        let (_, scene) = &self.scenes[place];
        let worlds = self.read_worlds(scene, printed)?;
        for root in scene.roots() {
            self.witnesses.push(Witness { local: scene.node(root).local, got: as_printed(worlds[root]) });
        }
        for (node, right) in pipeline::propagate(scene).into_iter().enumerate() {
            let got = worlds[node];
            let answer = diagnose::why_in_program(scene, node, &as_printed(got), &self.witnesses, self.convention);
            let Some(answer) = answer.filter(|answer| !answer.is_same) else { continue };
            let mut sentences = vec![tr!("verify-wrong-node", id = scene.node(node).key.as_str())];
            if got == Affine::IDENTITY && answer.causes.is_empty() {
                sentences.push(tr!("verify-identity"));
            } else {
                sentences.push(answer.remainder.describe());
                let has_cause = !answer.causes.is_empty();
                sentences.push(if has_cause { answer.verdict() } else { without_cause(got.gap(&right)) });
            }
            let [expected, got] = [right, got].map(|world| Pose::Matrix(self.convention.export().affine(&world)));
            let difference = Difference { scene: scene.clone(), worlds, node, expected, got };
            let message = sentences.join("\n");
            return Err(Fault { message, causes: answer.causes, difference: Some(Box::new(difference)) });
        }
        Ok(())
    }

    fn all_clear(&self) -> String {
        let nodes: usize = self.scenes.iter().map(|(_, scene)| scene.len()).sum();
        tr!("verify-pipeline-passes", scenes = self.scenes.len(), nodes = nodes)
    }
}

fn as_printed(world: Affine) -> Printed {
    let roundings = Roundings { position: ROUNDING, rotation: ROUNDING, ..Roundings::default() };
    Printed { roundings, ..Printed::exact(Local::Matrix(world)) }
}
