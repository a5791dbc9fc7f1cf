//! Opening and saving on disk.

use std::fs;

use transform_lab::{
    document::{self, Action, Document, Example, Origin, SaveError},
    formats::{Format, ReadOptions},
    math::Convention::{Bevy, Blender, Unity},
    scene::NodeId,
};

use crate::{scene_file::VERSION_1, support::*};

const MODEL: &str = r#"{"asset": {"version": "2.0"}, "nodes": [{"translation": [1, 2, 3]}, {}]}"#;
const ADD: Action = Action::Add { parent: None };

fn edited(path: &std::path::Path) -> Document {
    let mut document = Document::open(path).unwrap().0;
    document.apply(ADD);
    document
}

#[test]
fn an_untouched_file_is_saved_byte_for_byte() {
    let odd = "\u{feff}version = 1\r\n[[ node ]]\nname = 'a'\n[[\"node\"]]\r\nname = 'b' # no final line break";
    let utf16: Vec<u8> = odd.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new();
    for bytes in [VERSION_1.as_bytes(), odd.as_bytes(), &utf16] {
        let path = folder.write("scene.toml", bytes);
        let mut document = edited(&path);
        document.save(&path, Blender).unwrap();
        assert_same_content(Document::open(&path).unwrap().0.scene(), document.scene());
        document.apply(Action::Undo);
        document.save(&path, Blender).unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1, "no temporary file is left");
}

#[test]
fn a_typed_file_keeps_its_convention_and_any_other_takes_the_one_shown() {
    let folder = Folder::new();
    let copy = folder.path("copy.TOML");
    for (mut document, convention) in
        [(edited(&folder.write("a.toml", VERSION_1)), Unity), (Example::AIRCRAFT.open(), Blender)]
    {
        document.save(&copy, Blender).unwrap();
        assert_eq!(document.origin().path(), Some(&*copy));
        let (reopened, written_in) = Document::open(&copy).unwrap();
        assert_eq!(written_in, convention);
        assert_same_content(reopened.scene(), document.scene());
    }
}

#[test]
fn work_is_unsaved_whenever_it_is_not_what_was_saved() {
    let folder = Folder::new();
    let path = folder.write("scene.toml", VERSION_1);
    let mut document = Document::open(&path).unwrap().0;
    let drag = |x| Action::SetLocal(NodeId(0), moved([x, 0.0, 0.0]));
    document.apply(drag(1.0));
    assert!(document.has_unsaved_work());
    document.save(&path, Bevy).unwrap();
    assert!(!document.has_unsaved_work());
    for (action, is_unsaved) in [
        (drag(2.0), true),
        (Action::Undo, false),
        (Action::Undo, true),
        (Action::Redo, false),
        (Action::Select(None), false),
        (Action::Reset, true),
        (Action::Undo, false),
    ] {
        document.apply(action.clone());
        assert_eq!(document.has_unsaved_work(), is_unsaved, "after {action:?}");
    }
}

#[test]
fn an_imported_file_is_never_overwritten() {
    let folder = Folder::new();
    let model = folder.write("model.gltf", MODEL);
    let mut document = edited(&model);
    assert_eq!(*document.origin(), Origin::Imported(model.clone()));
    assert!(matches!(document.save(&model, Bevy), Err(SaveError::Failed(_))));
    assert_mentions(&document.save_over(&model, Bevy).unwrap_err().to_string(), &["model.gltf", ".toml"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&model, folder.path("link.toml")).unwrap();
        assert!(document.save_over(&folder.path("link.toml"), Bevy).is_err());
    }
    assert_eq!(fs::read_to_string(&model).unwrap(), MODEL);

    document.save(&folder.path("model.toml"), Bevy).unwrap();
    assert_same_content(Document::open(&folder.path("model.toml")).unwrap().0.scene(), document.scene());
}

#[test]
fn a_failed_save_leaves_the_file_whole_and_the_work_unsaved() {
    let folder = Folder::new();
    let path = folder.write("scene.toml", VERSION_1);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut document = edited(&path);
    for (target, cause) in [(&path, "read-only"), (&folder.path("absent/scene.toml"), "no such file or folder")] {
        assert_mentions(&document.save_over(target, Bevy).unwrap_err().to_string(), &["scene.toml", cause]);
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_1);
    assert!(document.has_unsaved_work());
}

#[test]
fn another_programs_change_is_lost_only_on_request() {
    let folder = Folder::new();
    let path = folder.write("scene.toml", VERSION_1);
    let mut document = edited(&path);
    folder.write("scene.toml", "version = 1");
    fs::create_dir(folder.path("inner")).unwrap();
    for spelling in [&path, &folder.path("inner/../scene.toml")] {
        assert_eq!(document.save(spelling, Bevy), Err(SaveError::ChangedOnDisk));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "version = 1");
    fs::File::create(&path).unwrap().set_len(Format::SceneFile.most_bytes() + 1).unwrap();
    assert_eq!(document.save(&path, Bevy), Err(SaveError::ChangedOnDisk), "one that cannot be read has changed too");
    document.save_over(&path, Bevy).unwrap();
    assert_eq!(document.save(&path, Bevy), Ok(()));
    fs::remove_file(&path).unwrap();
    assert_eq!(document.save(&path, Bevy), Ok(()));
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let real = folder.write("real.toml", VERSION_1);
    let link = folder.path("link.toml");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    edited(&link).save(&link, Bevy).unwrap();
    assert!(link.is_symlink());
    assert_eq!(Document::open(&real).unwrap().0.scene().len(), 5);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_that_cannot_be_opened_is_named_with_the_cause() {
    let folder = Folder::new();
    fs::File::create(folder.path("huge.toml")).unwrap().set_len(Format::SceneFile.most_bytes() + 1).unwrap();
    fs::create_dir(folder.path("folder.toml")).unwrap();
    folder.write("model.obj", "");
    folder.write("notes.txt", "");
    for (name, cause) in [
        ("absent.toml", "no such file"),
        ("huge.toml", "1024 MB"),
        ("folder.toml", "is a folder"),
        ("model.obj", "Export the model as glTF"),
        ("notes.txt", ".toml"),
    ] {
        let error = document::load(&folder.path(name), ReadOptions::default()).unwrap_err();
        assert_mentions(&error.to_string(), &[name, cause]);
    }
}
