//! The exam of a flight: three vectors and a list of keys in, and the three vectors out.

use serde::Serialize;

use super::{Difference, Exam, Fault, Pose, Stage, answer, without_cause};
use crate::{
    diagnose::Flight,
    math::{Affine, Convention, Vec3},
    scene::{
        Local, Model, Node, NodeId, Scene,
        flight::{Control, Craft, Held, Turns},
    },
    tr,
};

const SHAPE: &str = r#"{"right": [x, y, z], "up": [x, y, z], "look": [x, y, z]}"#;

/// The Flight workspace's usual keys.
const KEYS: [(char, Control); 6] = [
    ('Q', Control::YawLeft),
    ('E', Control::YawRight),
    ('A', Control::RollLeft),
    ('D', Control::RollRight),
    ('W', Control::NoseDown),
    ('S', Control::NoseUp),
];

/// Steps so large that one of them shows a mistake, and steps as small as a game's.
const LARGE: Turns = Turns { yaw: 23.0, pitch: 37.0, roll: 52.0 };
const SMALL: Turns = Turns { yaw: 0.8, pitch: 1.3, roll: 2.2 };

/// Where the craft is drawn, clear of the ground.
const SHOWN_AT: Vec3 = Vec3::new(0.0, 2.0, 0.0);

struct Plan {
    id: &'static str,
    start: Craft,
    degrees: Turns,
    /// The keys that are held in each step.
    keys: Vec<&'static str>,
}

impl Plan {
    fn flight(&self) -> Flight {
        let mut steps = Vec::new();
        for keys in &self.keys {
            let held: Held =
                KEYS.into_iter().filter(|(key, _)| keys.contains(*key)).map(|(_, control)| control).collect();
            steps.push(Turns::from_fn(|turn| held.stick()[turn] * self.degrees[turn]));
        }
        Flight { start: self.start, steps }
    }
}

fn plans() -> Vec<Plan> {
    let level = Craft::at(SHOWN_AT);
    let from_level = |id, keys: &[&'static str]| Plan { id, start: level, degrees: LARGE, keys: keys.to_vec() };
    let bent = Craft {
        right: Vec3::new(0.98, 0.03, 0.01),
        up: Vec3::new(0.02, 1.03, -0.03),
        look: Vec3::new(0.01, 0.02, -1.02),
        ..level
    };
    let together = from_level("together", &["EDS"]);
    let tilted = together.flight().end();
    let tour = ["D", "DS", "S", "ES", "", "QAW", "A", "QE", "W", "EDW", "QS", "AS"];
    vec![
        from_level("yaw", &["E"]),
        from_level("roll", &["D"]),
        from_level("pitch", &["S"]),
        // A turn has to come back after another, or added angles could give the right answer.
        from_level("own-axes", &["D", "S", "E", "D", "S"]),
        from_level("other-keys", &["A", "W", "Q"]),
        together,
        Plan { id: "drift", start: bent, degrees: SMALL, keys: vec!["E"] },
        Plan {
            id: "long",
            start: tilted,
            degrees: SMALL,
            keys: tour.into_iter().flat_map(|keys| [keys; 20]).collect(),
        },
    ]
}

pub struct FlightExam {
    convention: Convention,
    plans: Vec<Plan>,
}

#[derive(Serialize)]
struct Input<'a> {
    convention: &'static str,
    right: [f64; 3],
    up: [f64; 3],
    look: [f64; 3],
    degrees: Turns,
    keys: &'a [&'static str],
}

impl FlightExam {
    pub fn new(convention: Convention) -> Self {
        Self { convention, plans: plans() }
    }

    fn exported(&self, craft: &Craft) -> [Vec3; 3] {
        craft.vectors().map(|vector| self.convention.export().direction(vector))
    }

    fn input(&self, plan: &Plan) -> String {
        let [right, up, look] = self.exported(&plan.start).map(Vec3::to_array);
        let input =
            Input { convention: self.convention.name(), right, up, look, degrees: plan.degrees, keys: &plan.keys };
        serde_json::to_string(&input).unwrap_or_default()
    }

    fn read_craft(&self, printed: &str) -> Result<Craft, String> {
        let answer = answer::parse(printed, SHAPE)?;
        let vector = |name: &str| -> Result<Vec3, String> {
            let list = answer.get(name).ok_or_else(|| answer::other_shape(&answer, SHAPE))?;
            Ok(self.convention.import().direction(answer::numbers::<3>(list, &format!("\"{name}\""))?.into()))
        };
        Ok(Craft { position: SHOWN_AT, right: vector("right")?, up: vector("up")?, look: vector("look")? })
    }
}

impl Exam for FlightExam {
    fn stages(&self) -> Vec<Stage> {
        self.plans.iter().map(|plan| Stage { id: plan.id, input: self.input(plan) }).collect()
    }

    fn mark(&mut self, place: usize, printed: &str) -> Result<(), Fault> {
        let flight = self.plans[place].flight();
        let got = self.read_craft(printed)?;
        if flight.ends_at(&got) {
            return Ok(());
        }
        let right = flight.end();
        let causes = flight.causes(&got, self.convention);
        let verdict = if !causes.is_empty() {
            tr!("why-causes", count = causes.len())
        } else if got.to_matrix().is_close_to(&flight.start.to_matrix()) {
            tr!("verify-unturned")
        } else {
            without_cause(got.to_matrix().gap(&right.to_matrix()))
        };
        let difference = Difference {
            scene: scene_of(right.to_matrix()),
            worlds: vec![got.to_matrix()],
            node: 0,
            expected: Pose::Vectors(self.exported(&right)),
            got: Pose::Vectors(self.exported(&got)),
        };
        let message = format!("{}\n{verdict}", tr!("verify-wrong-vectors"));
        Err(Fault { message, causes, difference: Some(Box::new(difference)) })
    }

    fn all_clear(&self) -> String {
        tr!("verify-flight-passes", flights = self.plans.len())
    }
}

fn scene_of(pose: Affine) -> Scene {
    let local = Local::Matrix(pose).to_parts().into();
    let craft = Node { local, model: Some(Model::Aircraft), ..Node::new(NodeId(0), "craft") };
    Scene::from_nodes(vec![craft]).unwrap_or_default()
}
