//! One thing that is wrong at a node, with its words and its repair, and lists of those.

use super::findings::FindingCode;
use crate::{
    scene::{Local, asset::Remedy},
    text::{self, number},
    tr,
};

#[derive(Clone, Debug, PartialEq)]
pub struct NodeFinding {
    pub node: usize,
    pub code: FindingCode,
    pub why: String,
    pub repair: Option<Repair>,
    /// When a fault in a clip shows.
    pub moment: Option<Moment>,
    /// For a code that has many causes, each with a title and a fix of its own.
    pub cause: Option<NamedCause>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedCause {
    pub title: String,
    pub fix: String,
    /// Its names in JSON.
    pub codes: Vec<&'static str>,
}

/// A time in one of the clips of the node's model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub clip: usize,
    pub seconds: f64,
}

/// What removes the cause, and the words for its button.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub label: String,
    pub mend: Mend,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mend {
    /// Another transform for the node.
    Local(Local),
    /// A change to the skins or clips of the node's model.
    Model(Remedy),
}

impl NodeFinding {
    pub fn title(&self) -> String {
        self.cause.as_ref().map_or_else(|| tr!(format!("check-{}", self.topic())), |cause| cause.title.clone())
    }

    /// What the user will see.
    pub fn symptom(&self) -> String {
        tr!(format!("check-{}-seen", self.topic()))
    }

    pub fn fix(&self) -> String {
        self.cause.as_ref().map_or_else(|| tr!(format!("check-{}-fix", self.topic())), |cause| cause.fix.clone())
    }

    /// Whether it has a repair that nobody would regret. Root motion is as often meant as not.
    pub fn is_safe_to_repair(&self) -> bool {
        self.repair.is_some() && self.code != FindingCode::RootMotion
    }

    fn topic(&self) -> &'static str {
        if self.code == FindingCode::FlatSprite { "flat-sprite" } else { self.code.name() }
    }
}

/// The findings of each kind together. Warnings come first, and otherwise the kinds are in the order that they appear.
pub fn by_kind(findings: &[NodeFinding]) -> Vec<Vec<&NodeFinding>> {
    let mut kinds: Vec<Vec<&NodeFinding>> = Vec::new();
    for finding in findings {
        match kinds.iter_mut().find(|kind| kind[0].code == finding.code && kind[0].cause == finding.cause) {
            Some(kind) => kind.push(finding),
            None => kinds.push(vec![finding]),
        }
    }
    kinds.sort_by_key(|kind| !kind[0].code.is_warning());
    kinds
}

/// How many warnings and notes there are, in words.
pub fn summary(findings: &[NodeFinding]) -> String {
    if findings.is_empty() {
        return tr!("check-clean");
    }
    let warnings = findings.iter().filter(|finding| finding.code.is_warning()).count();
    let counts = [("check-warnings", warnings), ("check-notes", findings.len() - warnings)];
    let phrases = counts.into_iter().filter(|(_, count)| *count > 0);
    text::list(phrases.map(|(id, count)| tr!(id, count = count, number = number::count(count))))
}
