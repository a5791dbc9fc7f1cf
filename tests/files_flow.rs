//! Opening, saving and quitting from the window.

use std::fs;

use egui::{Key, Modifiers};
use transform_lab::{
    document::{Document, Example, Origin},
    ui::{FileRequest, Tab},
};

use crate::{harness::Window, support::*};

const TYPED: &str = "version = 1\n\n# The only node.\n[[node]]\nname = \"Solo\"\nposition = [1, 2, 3] # metres\n";

/// A window on a typed file, with one unsaved edit.
fn edited(folder: &Folder) -> Window {
    let mut window = Window::new(Document::open(&folder.write("solo.toml", TYPED)).unwrap().0, Tab::Hierarchy);
    window.type_into("Position X", "7");
    window
}

fn request(window: &mut Window, request: FileRequest) {
    window.lab_mut().file_request = Some(request);
    window.frames(4);
}

#[test]
fn quitting_over_unsaved_work_asks_and_can_save_it() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    request(&mut window, FileRequest::Quit);
    window.click("Cancel");
    assert!(!window.0.state().files.may_quit());

    request(&mut window, FileRequest::Quit);
    window.click("Save");
    assert!(window.0.state().files.may_quit());
    assert_eq!(fs::read_to_string(folder.path("solo.toml")).unwrap(), TYPED.replace("[1, 2", "[7, 2"));
}

#[test]
fn opening_over_unsaved_work_asks_first() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    request(&mut window, FileRequest::OpenExample(Example::AIRCRAFT));
    assert!(window.has("not saved") && window.lab().document.scene().len() == 1);
    window.click("Don’t save");
    assert_eq!(window.lab().document.origin(), &Origin::Example(Example::AIRCRAFT));
    assert_eq!(fs::read_to_string(folder.path("solo.toml")).unwrap(), TYPED);
}

#[test]
fn a_new_scene_asks_about_unsaved_work_and_starts_with_one_selected_node() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    window.press(Modifiers::COMMAND, Key::N);
    window.click("Cancel");
    assert_eq!(window.lab().document.scene().node(0).name, "Solo");

    window.click("Open");
    window.click("New scene");
    window.click("Save");
    assert_mentions(&fs::read_to_string(folder.path("solo.toml")).unwrap(), &["[7, 2, 3]"]);
    let document = &window.lab().document;
    assert_eq!((document.origin(), document.scene().len(), document.selected()), (&Origin::New, 1, Some(0)));
    assert_eq!(document.scene().node(0).local, moved([0.0; 3]));
    assert!(!document.has_unsaved_work() && !document.can_undo());
}

#[test]
fn a_broken_file_is_named_and_leaves_the_scene_as_it_was() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    request(&mut window, FileRequest::Open(folder.write("broken.toml", TYPED.replace("position", "postion"))));
    assert!(window.has("broken.toml: line 6, column 1: unknown key “postion”"));
    assert_eq!(window.lab().document.scene().node(0).local.position().x, 7.0);
    assert!(window.lab().document.can_undo());
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let folder = Folder::new();
    let mut window = Window::new(Example::AIRCRAFT.open(), Tab::Flight);
    window.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(folder.write("solo.toml", TYPED))));
    window.frames(4);
    assert!(window.has("Solo, IN THE WORLD"));
}

#[test]
fn a_half_typed_number_is_saved_too() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    window.click("Position Y");
    window.0.event(egui::Event::Text("8".to_owned()));
    window.press(Modifiers::COMMAND, Key::S);
    assert_mentions(&fs::read_to_string(folder.path("solo.toml")).unwrap(), &["[7, 8, 3] # metres"]);
}

#[test]
fn another_programs_changes_are_replaced_only_when_asked() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    folder.write("solo.toml", "version = 1 # theirs\n");
    request(&mut window, FileRequest::Save);
    assert_mentions(&fs::read_to_string(folder.path("solo.toml")).unwrap(), &["theirs"]);
    window.click("Replace");
    assert_mentions(&fs::read_to_string(folder.path("solo.toml")).unwrap(), &["[7, 2, 3]"]);
}

#[test]
fn saving_an_imported_file_writes_a_copy_beside_it() {
    let folder = Folder::new();
    let model = r#"{"asset": {"version": "2.0"}, "nodes": [{"name": "Hull"}]}"#;
    let mut window = Window::new(Document::open(&folder.write("boat.gltf", model)).unwrap().0, Tab::Hierarchy);
    window.type_into("Position X", "4");
    request(&mut window, FileRequest::Save);
    window.click("Save");
    assert_eq!(fs::read_to_string(folder.path("boat.gltf")).unwrap(), model);
    let (copy, _) = Document::open(&folder.path("boat-fixed.glb")).unwrap();
    assert_eq!((copy.scene().node(0).name.as_str(), copy.scene().node(0).local.position().x), ("Hull", 4.0));
}

#[test]
fn saving_under_a_models_name_never_offers_to_replace_the_model() {
    let folder = Folder::new();
    let mut window = edited(&folder);
    folder.write("boat.glb", "model");
    let save_as = |window: &mut Window, name: &str| {
        request(window, FileRequest::SaveAs);
        window.press(Modifiers::COMMAND, Key::A);
        window.type_and_enter(name);
    };
    save_as(&mut window, "boat.glb");
    assert!(!window.has("Replace") && window.lab().document.has_unsaved_work());
    save_as(&mut window, "solo.toml");
    window.click("Replace");
    assert!(!window.lab().document.has_unsaved_work());
    assert_eq!(fs::read_to_string(folder.path("boat.glb")).unwrap(), "model");
}
