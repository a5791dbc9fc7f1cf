//! Checking someone else's program: it is run on one stage after another, and the first wrong answer is explained.

mod answer;
mod flight;
mod pipeline;
mod program;
mod scenes;
mod shown;
mod starters;

pub use flight::FlightExam;
pub use pipeline::PipelineExam;
pub use program::{Program, Run, stop_program_and_exit};
pub use starters::Starter;

use crate::{
    diagnose::Cause,
    math::{Affine, Vec3},
    scene::Scene,
    tr,
};

/// How far a printed number may be from the true one, in metres for a position. Four decimals are enough.
const ROUNDING: f64 = 6e-5;
/// An answer that is off by less than this, in metres or in a unit vector, is more likely rounded than mistaken.
const NEAR_MISS: f64 = 0.02;

/// A list of stages, the simplest first.
pub trait Exam {
    fn stages(&self) -> Vec<Stage>;

    /// Judges what the program printed at the stage in that place. Stages are marked in order.
    fn mark(&mut self, place: usize, printed: &str) -> Result<(), Fault>;

    /// What passing every stage shows.
    fn all_clear(&self) -> String;
}

pub struct Stage {
    pub id: &'static str,
    /// The JSON that the program reads.
    pub input: String,
}

impl Stage {
    pub fn title(&self) -> String {
        tr!(format!("verify-stage-{}", self.id))
    }

    /// What it asks of a program that the stages before it did not.
    pub fn rule(&self) -> String {
        tr!(format!("verify-stage-{}-rule", self.id))
    }
}

/// Why a stage failed.
pub struct Fault {
    pub message: String,
    /// The likeliest first.
    pub causes: Vec<Cause>,
    /// There is none if the program gave no answer that can be compared.
    pub difference: Option<Box<Difference>>,
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self { message, causes: Vec::new(), difference: None }
    }
}

pub struct Difference {
    pub scene: Scene,
    /// The program's world matrix for each node of the scene, in Bevy's axes.
    pub worlds: Vec<Affine>,
    /// The first node that is wrong.
    pub node: usize,
    pub expected: Pose,
    pub got: Pose,
}

/// A result in the program's own convention.
pub enum Pose {
    Matrix(Affine),
    /// Right, up and look.
    Vectors([Vec3; 3]),
}

/// What to say of a wrong answer that no mistake explains.
fn without_cause(gap: f64) -> String {
    if gap < NEAR_MISS { tr!("verify-near-miss") } else { tr!("verify-no-cause") }
}
