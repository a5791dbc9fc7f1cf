//! What is wrong in a model's skins and clips, and how to put it right.
//!
//! A model is judged by its own file alone, so that posing it in the window never raises a finding.

mod binds;
mod keys;
mod loops;
mod repairing;
mod rest;
mod skeleton;
mod spikes;
mod weights;
mod weights_repair;

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

pub(crate) use repairing::{carry_out_remedies, repaired};
pub(crate) use weights_repair::mended_weights;

use self::{loops::Travel, repairing::Edit, rest::Rest};
use super::{FindingCode, Mend, Moment, NodeFinding, Repair};
use crate::{
    scene::{
        Scene,
        asset::{ModelFile, Remedy},
    },
    text::{Language, printable},
    tr,
};

struct Fault {
    part: usize,
    code: FindingCode,
    why: String,
    moment: Option<Moment>,
    /// For root motion, whose length and speed follow the scene as it is edited. Its `why` is empty.
    travel: Option<Travel>,
    cure: Option<Cure>,
}

struct Cure {
    /// The words for its button.
    label: String,
    remedy: Remedy,
    edit: Edit,
}

fn faults_of(model: &ModelFile) -> Vec<Fault> {
    let mut faults = binds::faults(model);
    faults.extend(weights::faults(model));
    if !model.clips.is_empty() {
        let rest = Rest::of(model);
        for clip in 0..model.clips.len() {
            faults.extend(spikes::faults(model, &rest, clip));
            faults.extend(loops::faults(model, &rest, clip));
        }
    }
    faults
}

fn part_name(model: &ModelFile, part: usize) -> String {
    match model.parts[part].name.trim() {
        "" => tr!("unnamed-node", id = part.to_string()),
        name => printable(name).into_owned(),
    }
}

/// Examines each model once, however often its nodes are edited.
#[derive(Clone, Default)]
pub(crate) struct RigCheck {
    examined: Vec<Examined>,
}

#[derive(Clone)]
struct Examined {
    model: Weak<ModelFile>,
    language: Language,
    faults: Arc<[Fault]>,
}

impl RigCheck {
    fn faults(&mut self, model: &Arc<ModelFile>) -> Arc<[Fault]> {
        self.examined.retain(|old| old.model.strong_count() > 0 && old.language == Language::current());
        if let Some(known) = self.examined.iter().find(|known| known.model.as_ptr() == Arc::as_ptr(model)) {
            return known.faults.clone();
        }
        let faults: Arc<[Fault]> = faults_of(model).into();
        let language = Language::current();
        self.examined.push(Examined { model: Arc::downgrade(model), language, faults: faults.clone() });
        faults
    }

    /// How many warnings the skins and clips of the scene's models have.
    pub fn warnings(&mut self, scene: &Scene) -> usize {
        let rigged = scene.models().iter().filter(|model| !model.skins.is_empty() || !model.clips.is_empty());
        rigged.map(|model| self.faults(model).iter().filter(|fault| fault.code.is_warning()).count()).sum()
    }

    /// Each fault at the first node that came from its part.
    pub fn findings(&mut self, scene: &Scene) -> Vec<NodeFinding> {
        let mut findings = Vec::new();
        for model in scene.models() {
            let faults = self.faults(model);
            if faults.is_empty() {
                continue;
            }
            let nodes = first_nodes(scene, model);
            for fault in faults.iter() {
                let Some(&node) = nodes.get(&fault.part) else { continue };
                let repair = |cure: &Cure| Repair { label: cure.label.clone(), mend: Mend::Model(cure.remedy.clone()) };
                let finding = NodeFinding {
                    node,
                    code: fault.code,
                    why: fault.travel.as_ref().map_or(fault.why.clone(), |travel| travel.describe(scene, node)),
                    repair: fault.cure.as_ref().map(repair),
                    moment: fault.moment,
                    cause: None,
                };
                // Skins that share their joints often share a fault.
                if findings.iter().rev().take(MOST_REPEATS).all(|earlier| *earlier != finding) {
                    findings.push(finding);
                }
            }
        }
        findings
    }
}

const MOST_REPEATS: usize = 256;

/// The node for each of a model's parts.
fn first_nodes(scene: &Scene, model: &Arc<ModelFile>) -> HashMap<usize, usize> {
    let mut nodes = HashMap::new();
    for (index, node) in scene.nodes().iter().enumerate() {
        if let Some(link) = &node.link
            && Arc::ptr_eq(&link.file, model)
            && let Some(part) = link.found()
        {
            nodes.entry(part).or_insert(index);
        }
    }
    nodes
}
