//! A wrong answer in the window.

use std::time::Duration;

use transform_lab::{
    math::Convention,
    ui::Tab,
    verify::{Exam, Fault, FlightExam, PipelineExam, Program},
};

use super::STUDENT;
use crate::harness::Window;

/// Only one test may call this, since a process runs one program at a time.
fn first_fault(exam: &mut dyn Exam, habit: &str) -> Fault {
    let arguments = vec!["unity".into(), habit.into()];
    let program = Program { path: STUDENT.as_str().into(), arguments, time_limit: Duration::from_secs(100) };
    for (place, stage) in exam.stages().into_iter().enumerate() {
        let printed = program.run(&stage.input).unwrap().output.unwrap();
        if let Err(fault) = exam.mark(place, &printed) {
            return fault;
        }
    }
    panic!("{habit} passed");
}

#[test]
fn the_window_has_the_programs_result_as_its_other_side_and_names_the_same_mistake() {
    let cases: [(&mut dyn Exam, &str, &str, &str); 2] = [
        (&mut PipelineExam::new(Convention::Unity), "parent-order", "child", "Parent on the wrong side"),
        (&mut FlightExam::new(Convention::Unity), "fixed-axes", "craft", "Turned about the world’s axes"),
    ];
    for (exam, habit, node, title) in cases {
        let fault = first_fault(exam, habit);
        let document = fault.to_document().unwrap();
        assert_eq!(document.scene().node(document.selected().unwrap()).key, node);
        assert!(Window::new(document, Tab::Hierarchy).has(&format!("{node} is first to differ from your program")));
        assert!(Window::new(fault.to_document().unwrap(), Tab::Debug).has(title));
    }
}
