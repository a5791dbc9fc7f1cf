//! Asking why of a program, whose other results can tell apart the slips that fit one node alike.

use super::{
    answer::Answer,
    fit::Judge,
    printed::{Frame, PartSet, Printed},
    question::{Question, Setting, Stage},
    slip::{Attempt, Slip},
};
use crate::{
    math::Convention,
    scene::{Local, Scene},
};

/// A root, and the world matrix that the same program gave it.
pub struct Witness {
    pub local: Local,
    pub got: Printed,
}

impl Witness {
    fn judge(&self, convention: Convention) -> Judge {
        let expected = Printed::exact(self.local).converted(convention.export());
        let start = Attempt { above: None, local: expected.local };
        Judge::new(start, &expected, &self.got.converted(convention.export()), PartSet::ALL)
    }
}

/// Compares a program's world matrix with a node's. A slip is not named if it would have spoilt a root that the
/// program got right, and one that explains every root comes before all others.
pub fn why_in_program(
    scene: &Scene,
    index: usize,
    got: &Printed,
    witnesses: &[Witness],
    convention: Convention,
) -> Option<Answer> {
    let expected = Printed::exact(scene.node(index).local);
    let mut judges: Vec<Judge> = witnesses.iter().map(|witness| witness.judge(convention)).collect();
    let setting_for = |judges: &[Judge]| {
        let setting = Setting::of_node(scene, index, Frame::World, convention);
        setting.keeping(|slip| judges.iter().all(|judge| allows(judge, slip)))
    };

    let explaining_all = setting_for(&judges);
    let mut question = Question::new(&explaining_all, &expected, got)?;
    question.search(Stage::Single, 1);
    if question.answer.is_same || !question.answer.causes.is_empty() {
        return Some(question.answer);
    }
    judges.retain(|judge| judge.fits(&[]));
    Question::new(&setting_for(&judges), &expected, got).map(Question::into_answer)
}

fn allows(root: &Judge, slip: &Slip) -> bool {
    // A root says nothing of the slips that need a parent.
    if matches!(slip, Slip::Above { .. } | Slip::Throughout { .. } | Slip::ParentLast) {
        return true;
    }
    let can_be_made = root.predict(&[*slip]).is_some();
    if can_be_made { root.fits(&[*slip]) } else { root.fits(&[]) }
}
