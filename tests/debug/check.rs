//! Findings in whole scenes.

use fastrand::Rng;
use transform_lab::{
    diagnose::{Mend, check},
    math::{Affine, Convention, Quat, Vec3},
    scene::{Local, Model, Parts, Rotation, Scene},
};

use crate::support::*;

fn found(scene: &Scene) -> Vec<(&'static str, usize)> {
    check(scene, Convention::Bevy).iter().map(|finding| (finding.code.name(), finding.node)).collect()
}

#[test]
fn each_finding_is_reported_once_where_it_starts() {
    let tilted = turned([0.0, 0.0, 45.0]);
    let mirror = scaled([-1.0, 1.0, 1.0]);
    let far = moved([1e6, 0.0, 0.0]);
    let near = moved([0.01, 0.0, 0.0]);
    assert_eq!(found(&chain([scaled([2.0, 1.0, 1.0]), near, tilted, tilted])), [("shear", 2)]);
    assert_eq!(found(&chain([tilted, sheared(), tilted])), [("shear", 1)]);
    assert_eq!(found(&chain([tilted, mirror, tilted, mirror])), [("mirrored", 1)]);
    assert_eq!(found(&chain([scaled([1.0, 0.0, 1.0]), tilted, mirror])), [("singular", 0)]);
    assert_eq!(found(&chain([far, near, near])), [("precision", 1)]);
    assert_eq!(found(&chain([scaled([0.01; 3]), scaled([100.0; 3])])), [("unit-scale", 0)]);
}

#[test]
fn scale_is_reported_as_it_accumulates() {
    let hundred = scaled([100.0; 3]);
    let nested = chain([hundred, moved([1.0, 0.0, 0.0]), hundred]);
    assert_eq!(found(&nested), [("unit-scale", 0), ("unit-scale", 2)]);
    assert!(check(&nested, Convention::Bevy)[1].why.contains("10000"));
    assert_eq!(found(&chain([scaled([10.0; 3]), scaled([10.0; 3])])), [("unit-scale", 1)]);
    assert_eq!(found(&chain([scaled([3.0; 3]), scaled([7.0; 3])])), []);
}

#[test]
fn lookalikes_raise_nothing() {
    assert_eq!(found(&chain([scaled([-1.0, -1.0, 1.0])])), []);
    assert_eq!(found(&chain([scaled([2.0, 1.0, 1.0]), turned([0.0, 0.0, 90.0])])), []);
    assert_eq!(found(&chain([moved([1e6, 0.0, 0.0]), moved([0.0, 0.01, 0.0])])), []);
    assert_eq!(found(&chain([moved([3.0, 0.0, 0.0]), moved([1e-8, 0.0, 0.0])])), []);
}

#[test]
fn rounding_in_a_healthy_file_raises_nothing_at_any_depth() {
    let rng = &mut Rng::with_seed(4);
    let round = |value: f64| (value * 1e3).round() / 1e3;
    let mut healthy = || {
        let position = random_vector(rng, 2.0);
        let q = random_quat(rng);
        let matrix = Affine::from_trs(position, q, Vec3::ONE);
        let rotation = Rotation::Quaternion(Quat::from(q.to_array().map(round)));
        if rng.bool() {
            Local::Matrix(Affine::from_columns(matrix.columns().map(|column| column.map(round))))
        } else {
            Parts { position, rotation, scale: Vec3::ONE + random_vector(rng, 1e-4) }.into()
        }
    };
    assert_eq!(found(&chain((0..2000).map(|_| healthy()))), []);
}

#[test]
fn a_repair_removes_its_finding() {
    let long = Parts { rotation: Rotation::Quaternion(Quat::from([0.0, 1.0, 0.0, 1.0])), ..Parts::default() };
    for local in [long.into(), scaled([2.0, 0.0, 2.0])] {
        let repair = check(&chain([local]), Convention::Bevy).remove(0).repair.unwrap();
        let Mend::Local(local) = repair.mend else { panic!("a node's own repair is a transform") };
        assert_eq!(found(&chain([local])), []);
    }
}

#[test]
fn an_incomplete_node_is_noted_with_its_reason() {
    let mut nodes = chain([Local::default(); 2]).nodes().to_vec();
    nodes[0].incomplete = Some("Its prefab is missing.".into());
    let scene = Scene::from_nodes(nodes).unwrap();
    assert_eq!(found(&scene), [("incomplete", 0)]);
    assert_eq!(check(&scene, Convention::Bevy)[0].why, "Its prefab is missing.");
}

#[test]
fn a_sprite_without_depth_is_a_note_unless_something_is_lost_by_it() {
    let warns = |scene: &Scene| check(scene, Convention::Bevy).iter().any(|finding| finding.code.is_warning());
    let sprite = trs([4.0, 2.0, -1.0], [0.0, 0.0, 30.0], [2.0, 2.0, 0.0]);
    let flipped = trs([1.0, 0.0, 0.0], [0.0, 180.0, 0.0], [1.0, 1.0, 0.0]);
    let scene = chain([sprite, moved([1.0, 1.0, 0.0]), flipped]);
    assert_eq!(found(&scene), [("singular", 0)]);
    assert!(!warns(&scene));

    for child in [moved([0.0, 0.0, 1.0]), turned([40.0, 0.0, 0.0]), scaled([0.0, 1.0, 1.0]), sheared()] {
        assert!(warns(&chain([sprite, child])), "{child:?}");
    }
    let mut solid = chain([sprite]);
    solid.set_model(0, Some(Model::House));
    assert!(warns(&solid));
}
