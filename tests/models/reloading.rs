//! Files that change under an open document.

use serde_json::json;
use transform_lab::{
    document::{Action, Document, ReloadOutcome, Source},
    math::{Convention, Vec3},
};

use super::builder::*;
use crate::support::*;

pub fn reload(document: &mut Document) -> ReloadOutcome {
    let outcome = document.finish_reload(document.start_reload().read(&|_| true));
    assert!(!has_changed(document), "it would be read again and again");
    outcome
}

fn has_changed(document: &Document) -> bool {
    document.sources().iter().any(|source| *source != Source::now(&source.path))
}

/// The sword as exported again, with its nodes renumbered and its blade moved.
pub fn moved_sword() -> Gltf {
    let mut file = sword();
    file.json["nodes"] = json!([{"name": "Grip"}, {"name": "Tip"}, {"name": "Blade", "mesh": 0, "children": [1, 0], "translation": [9, 0, 0]}]);
    file
}

#[test]
fn a_reload_keeps_the_selection_and_the_clip() {
    let folder = Folder::new();
    let mut document = open(&folder.write("sword.glb", sword().glb()));
    document.apply(Action::Select(Some(id(&document, "Grip"))));
    folder.write("sword.glb", moved_sword().glb());
    assert!(has_changed(&document) && matches!(reload(&mut document), ReloadOutcome::Done));
    assert_eq!((document.selected(), world(&document, "Blade").translation.x), (Some(2), 9.0));
    assert!(!document.has_unsaved_work() && document.is_as_opened());

    let mut document = open(&folder.write("arm.glb", arm().glb()));
    seek(&mut document, 2.0);
    let mut exported = arm();
    exported.clip("Shrug", (1, "scale"), "STEP", &[0.0], &[3.0; 3]);
    exported.json["animations"].as_array_mut().unwrap().reverse();
    folder.write("arm.glb", exported.glb());
    reload(&mut document);
    assert_close(world(&document, "Hand").linear.x, Vec3::Y, 1e-9);
}

#[test]
fn unsaved_edits_stay_until_asked_and_can_then_be_undone_to() {
    let folder = Folder::new();
    let mut document = open(&folder.write("sword.glb", sword().glb()));
    document.apply(Action::SetLocal(id(&document, "Blade"), moved([4.0, 4.0, 4.0])));
    let edited = document.scene().clone();
    folder.write("sword.glb", moved_sword().glb());
    let ReloadOutcome::WouldLoseEdits(waiting) = reload(&mut document) else { panic!() };
    assert!(*document.scene() == edited);

    document.accept_reload(*waiting);
    assert_eq!(document.scene().len(), 3);
    folder.write("sword.glb", sword().glb());
    assert!(matches!(reload(&mut document), ReloadOutcome::Done));
    document.apply(Action::Undo);
    document.apply(Action::Undo);
    assert!(document.has_unsaved_work());
    assert_eq!(corners(&document, "Blade")[0], [4.0; 3]);
}

#[test]
fn nodes_that_were_not_edited_follow_their_model() {
    for is_saved in [false, true] {
        let folder = Folder::new();
        let mut document = open(&folder.write("arm.glb", arm().glb()));
        add(&mut document, &folder.write("sword.glb", sword().glb()), "Hand");
        document.apply(Action::SetLocal(id(&document, "Shoulder"), moved([1.0, 0.0, 0.0])));
        if is_saved {
            document.save(&folder.path("armed.toml"), Convention::Unity).unwrap();
            document = open(&folder.path("armed.toml"));
        }
        let mut exported = arm();
        exported.json["nodes"][1]["translation"] = json!([0, 0, 8]);
        exported.json["nodes"][2]["translation"] = json!([0, 5, 0]);
        folder.write("arm.glb", exported.glb());
        assert!(matches!(reload(&mut document), ReloadOutcome::Done) && document.has_unsaved_work());
        assert_eq!(world(&document, "Blade").translation, Vec3::new(4.0, 5.0, 0.0));
        document.apply(Action::Undo);
        assert_eq!(world(&document, "Blade").translation, Vec3::new(4.0, 1.0, 0.0));
    }
}

#[test]
fn new_vertices_arrive_under_unsaved_edits() {
    let folder = Folder::new();
    let mut document = open(&folder.write("arm.glb", arm().glb()));
    add(&mut document, &sword().write_pair(&folder, "sword"), "Shoulder");
    let mut longer = Gltf::new(json!([]));
    longer.mesh(&[TRIANGLE.map(|n| n * 10.0), TRIANGLE].concat());
    folder.write("sword.bin", longer.data);
    assert!(has_changed(&document) && matches!(reload(&mut document), ReloadOutcome::Done));
    document.apply(Action::Undo);
    document.apply(Action::Redo);
    assert_eq!(corners(&document, "Blade")[2], [3.0, 40.0, 0.0]);
}

#[test]
fn half_written_files_leave_the_last_good_scene() {
    let folder = Folder::new();
    let mut document = open(&sword().write_pair(&folder, "sword"));
    folder.write("sword.gltf", &moved_sword().embedded()[..60]);
    assert!(matches!(reload(&mut document), ReloadOutcome::Unreadable(_)));
    moved_sword().write_pair(&folder, "sword");
    folder.write("sword.bin", [0; 8]);
    assert!(matches!(reload(&mut document), ReloadOutcome::WouldLosePicture(..)));
    assert_eq!(corners(&document, "Blade")[0], [3.0, 0.0, 0.0]);
    moved_sword().write_pair(&folder, "sword");
    assert!(has_changed(&document) && matches!(reload(&mut document), ReloadOutcome::Done));
    assert_eq!(corners(&document, "Blade")[0], [9.0, 0.0, 0.0]);
}

#[test]
fn saving_is_no_change_and_outdates_a_reload() {
    let folder = Folder::new();
    let mut document = open(&folder.write("sword.glb", sword().glb()));
    let reloaded = document.start_reload().read(&|_| true);
    document.save(&folder.path("sword.toml"), Convention::Bevy).unwrap();
    assert!(!has_changed(&document) && matches!(document.finish_reload(reloaded), ReloadOutcome::Outdated));
    folder.write("sword.glb", moved_sword().glb());
    assert!(has_changed(&document));
}
