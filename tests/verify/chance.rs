//! Answers that no mistake explains get no cause.

use fastrand::Rng;
use serde_json::json;
use transform_lab::{
    math::{Affine, Convention, Vec3},
    verify::{Exam, FlightExam, PipelineExam},
};

use crate::support::{random_quat, random_vector};

#[test]
fn a_random_answer_fails_and_is_given_no_cause() {
    let mut rng = Rng::with_seed(18);
    for _ in 0..20 {
        let world = Affine::from_trs(random_vector(&mut rng, 4.0), random_quat(&mut rng), Vec3::ONE);
        let printed = json!({"nodes": [{"id": "craft", "world": world.to_array()}]}).to_string();
        for place in [0, 1, 3, 4] {
            let fault = PipelineExam::new(Convention::Bevy).mark(place, &printed).unwrap_err();
            assert_eq!(fault.causes, []);
        }
        let [right, up, back] = world.linear.columns().map(Vec3::to_array);
        let printed = json!({"right": right, "up": up, "look": back.map(|number| -number)}).to_string();
        let mut exam = FlightExam::new(Convention::Bevy);
        for place in 0..exam.stages().len() {
            assert_eq!(exam.mark(place, &printed).unwrap_err().causes, []);
        }
    }
}
