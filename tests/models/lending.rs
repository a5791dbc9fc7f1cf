//! Another file's clips on a rig.

use serde_json::json;
use transform_lab::{
    document::{Action, Addition, Cue, Document, Notice},
    math::{Affine, Vec3},
    ui::FileRequest,
};

use super::{builder::*, panels::window};
use crate::support::*;

/// The arm, with no clip of its own.
fn rig() -> Gltf {
    let mut file = arm();
    file.json["animations"] = json!([]);
    file
}

/// Only bones, in another order, with a prefix and in centimetres. The shoulder walks, the hand turns, and a tail wags.
fn lender() -> Gltf {
    let mut file = Gltf::new(json!([
        {"name": "mixamorig:Tail"},
        {"name": "mixamorig:Hand", "translation": [0, 100, 0]},
        {"name": "mixamorig:Shoulder", "children": [0, 1]},
    ]));
    let turn = [0.0, 0.0, 0.0, 1.0, HALF, 0.0, 0.0, HALF];
    file.clip("Walk", (2, "translation"), "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 0.0, 0.0, 300.0]);
    file.clip("Turn", (1, "rotation"), "LINEAR", &[0.0, 1.0], &turn);
    file.clip("Wag", (0, "rotation"), "LINEAR", &[0.0, 1.0], &turn);
    file
}

fn borrow(document: &mut Document, folder: &Folder, file: &Gltf) -> Notice {
    let rig = document.scene().models()[0].path.clone();
    document.borrow_clips(&rig, Addition::read(&folder.write("moves.glb", file.glb()), &|_| true).unwrap())
}

fn shoulder_at_end(document: &mut Document) -> Vec3 {
    document.apply(Action::Animate(Cue::Seek(document.scene().models()[0].clone(), 1.0)));
    world(document, "Shoulder").translation
}

#[test]
fn a_clip_plays_by_names_through_a_prefix_and_the_strays_are_listed() {
    let folder = Folder::new();
    let mut window = window(&folder, &rig());
    window.0.state_mut().touches_files = false;
    window.click("No clip");
    window.click("From another file…");
    window.0.state_mut().touches_files = true;
    let rig = window.lab().document.scene().models()[0].path.clone();
    window.lab_mut().file_request =
        Some(FileRequest::BorrowClips { lender: folder.write("moves.glb", lender().glb()), rig });
    window.frames(4);
    assert!(
        window.has("One animated bone is not in this rig") && window.has("mixamorig:Tail") && window.has("100 times")
    );
    window.click_first("Walk ▾");
    window.click("Turn");
    window.type_into("Time in seconds", "1");
    assert_eq!(corners(&window.lab().document, "Skin")[2], [0.0, 1.0, 1.0]);
    window.click("Remove");
    assert!(!window.has("mixamorig:Tail") && !window.lab().document.has_unsaved_work());
    assert_eq!(corners(&window.lab().document, "Skin")[2], [0.0, 2.0, 0.0]);
}

#[test]
fn positions_are_fitted_to_the_rig_unless_that_is_switched_off() {
    let mut document = rig().open();
    borrow(&mut document, &Folder::new(), &lender());
    assert_eq!(shoulder_at_end(&mut document), Vec3::Z * 3.0);
    document.apply(Action::Animate(Cue::FitPositions(document.scene().models()[0].clone(), false)));
    assert_eq!(shoulder_at_end(&mut document), Vec3::Z * 300.0);
}

#[test]
fn a_borrowed_clip_outlives_a_draft_a_reload_and_a_change_of_size() {
    let folder = Folder::new();
    let mut document = open(&folder.write("rig.glb", rig().glb()));
    borrow(&mut document, &folder, &lender());
    let mut document = document.copy_for_draft(None).to_draft().clone().restore().unwrap();
    assert_eq!(shoulder_at_end(&mut document), Vec3::Z * 3.0);

    let mut exported_again = lender();
    exported_again.json["nodes"][1]["translation"] = json!([0, 50, 0]);
    folder.write("moves.glb", exported_again.glb());
    document.finish_reload(document.start_reload().read(&|_| true));
    assert_eq!(shoulder_at_end(&mut document), Vec3::Z * 6.0);

    document.apply(Action::TransformRoots(Affine::from_translation(Vec3::X)));
    assert_eq!(shoulder_at_end(&mut document), Vec3::new(1.0, 0.0, 6.0));
}

#[test]
fn an_armature_keeps_its_own_unit() {
    let with_armature = |scale: f32| {
        let mut file = rig();
        file.push("nodes", json!({"name": "Armature", "children": [1], "scale": [scale, scale, scale]}));
        file
    };
    let mut in_centimetres = with_armature(100.0);
    in_centimetres.clip("Walk", (3, "translation"), "LINEAR", &[0.0, 1.0], &[0.0, 0.0, 0.0, 0.0, 0.0, 300.0]);
    in_centimetres.clip("Stand", (3, "scale"), "LINEAR", &[0.0, 1.0], &[100.0; 6]);
    let mut document = with_armature(1.0).open();
    borrow(&mut document, &Folder::new(), &in_centimetres);
    assert_eq!(shoulder_at_end(&mut document), Vec3::Z * 3.0);
    let rig = document.scene().models()[0].clone();
    let lender = document.playback().loans_to(&rig).next().unwrap().lender.clone();
    document.apply(Action::Animate(Cue::ChooseLent { rig, lender, index: 1 }));
    assert_eq!(world(&document, "Hand").translation, Vec3::Y);
}

#[test]
fn renaming_a_bone_makes_it_match() {
    let mut file = lender();
    for (node, name) in ["Tail", "Hand", "Hips"].into_iter().enumerate() {
        file.json["nodes"][node]["name"] = name.into();
    }
    let mut document = rig().open();
    borrow(&mut document, &Folder::new(), &file);
    let model = document.scene().models()[0].clone();
    let loan = document.playback().loans_to(&model).next().unwrap().clone();
    assert_eq!((loan.only_in_lender.join(" "), loan.only_in_rig.join(" ")), ("Tail Hips".into(), "Shoulder".into()));
    document.apply(Action::Rename(id(&document, "Shoulder"), "Hips".into()));
    document.apply(Action::Animate(Cue::Seek(model, 1.0)));
    assert_eq!(world(&document, "Hips").translation, Vec3::Z * 3.0);
}

#[test]
fn a_file_with_nothing_for_the_rig_is_refused_with_the_reason() {
    let mut stranger = sword();
    stranger.clip("Swing", (1, "scale"), "STEP", &[0.0], &[1.0; 3]);
    for (file, words) in [(sword(), "moves.glb has no clip"), (stranger, "animates: Grip")] {
        let mut document = arm().open();
        let Notice::Refusal(reason) = borrow(&mut document, &Folder::new(), &file) else { panic!("it played") };
        assert_mentions(&reason, &[words]);
        assert!(!document.playback().is_playing() && document.sources().len() == 1);
    }
}
