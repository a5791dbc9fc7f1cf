//! Multiplying a whole scene on the left.

use bevy::math::{DMat4, DVec3};
use fastrand::Rng;
use serde_json::json;
use transform_lab::{
    document::{Action, Document, Notice},
    math::{Affine, Vec3},
    scene::Local,
};

use super::builder::*;
use crate::support::*;

/// The arm, with a prop beside it, and a clip that moves the shoulder, which is a root.
fn walker() -> Gltf {
    let mut file = arm();
    file.push("nodes", json!({"name": "Prop", "mesh": 0, "rotation": [0.0, 0.0, 0.6, 0.8], "scale": [1, 2, 1]}));
    file.json["animations"] = json!([]);
    file.clip("Walk", (1, "translation"), "LINEAR", &[0.0, 2.0], &[0.0, 0.0, 0.0, 4.0, 0.0, 1.0]);
    file
}

fn root_names(document: &Document) -> Vec<&str> {
    document.scene().roots().into_iter().map(|root| document.scene().node(root).name.as_str()).collect()
}

fn halved() -> Affine {
    trs([1.0, 0.0, 0.0], [90.0, 0.0, 0.0], [0.5; 3]).to_matrix()
}

#[test]
fn every_vertex_goes_by_the_transform_at_rest_and_in_a_clip() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..60 {
        let mut document = if round % 2 == 0 { arm().open() } else { walker().open() };
        let mut original = if round % 2 == 0 { arm().open() } else { walker().open() };
        let mut product = DMat4::IDENTITY;
        for _ in 0..2 {
            let change = if rng.u8(..5) == 0 { sheared() } else { random_local(rng) }.to_matrix();
            assert_eq!(document.apply(Action::TransformRoots(change)), None);
            product = DMat4::from_cols_array(&change.to_array()) * product;
        }
        assert!(document.scene().nodes().iter().all(|node| matches!(node.local, Local::Parts(_))));
        for seconds in [None, Some(0.7)] {
            if let Some(seconds) = seconds {
                seek(&mut document, seconds);
                seek(&mut original, seconds);
            }
            for name in ["Skin", "Prop"].into_iter().take(1 + round % 2) {
                for (got, before) in corners(&document, name).into_iter().zip(corners(&original, name)) {
                    let expected = product.transform_point3(before.into());
                    assert!(DVec3::from(got).distance(expected) < 1e-3, "round {round}: {got:?} {expected}");
                }
            }
        }
        document.apply(Action::Undo);
        document.apply(Action::Undo);
        assert!(document.is_as_opened() && document.scene().len() == original.scene().len());
    }
}

#[test]
fn a_root_that_no_clip_drives_takes_the_product_and_a_skin_does_not() {
    let mut document = arm().open();
    document.apply(Action::TransformRoots(halved()));
    assert_eq!(root_names(&document), ["Skin", "Shoulder"]);
    assert_eq!(world(&document, "Skin"), Affine::from_translation(Vec3::X * 50.0));
    assert_close(world(&document, "Hand").translation, Vec3::new(1.0, 0.0, 0.5), 1e-12);
}

#[test]
fn driven_roots_go_under_one_new_root_that_is_used_again() {
    let mut document = walker().open();
    for _ in 0..2 {
        document.apply(Action::TransformRoots(halved()));
        assert_eq!((root_names(&document), document.scene().len()), (vec!["Skin", "Scene transform"], 5));
    }
}

#[test]
fn a_mirror_is_above_the_skin_so_that_engines_turn_its_faces() {
    let mut document = arm().open();
    document.apply(Action::TransformRoots(Affine::from_scale(Vec3::new(-1.0, 1.0, 1.0))));
    assert_eq!(root_names(&document), ["Scene transform"]);
}

#[test]
fn a_product_that_is_out_of_range_changes_nothing() {
    let mut document = document(chain([scaled([1e30; 3])]));
    let before = document.scene().clone();
    let notice = document.apply(Action::TransformRoots(Affine::from_scale(Vec3::splat(1e30))));
    assert!(matches!(notice, Some(Notice::Refusal(_))) && *document.scene() == before && !document.can_undo());
}
