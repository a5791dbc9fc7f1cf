//! Choosing a file to open, or a name to save under.

#[cfg_attr(target_arch = "wasm32", path = "picker/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "picker/desktop.rs")]
mod platform;

use std::path::{Path, PathBuf};

use egui::Ui;
pub use platform::*;

use crate::{document::Origin, formats::Format, text::printable, tr, ui::Tab};

pub enum Choice {
    Pending,
    Picked(PathBuf),
    Cancelled,
}

pub fn for_opening(ui: &Ui, origin: &Origin) -> Picker {
    Picker::opening(ui, origin.path(), tr!("dialog-open-title"), tr!("dialog-kinds"), |path| Format::of(path).is_ok())
}

pub fn for_adding(ui: &Ui, origin: &Origin) -> Picker {
    for_a_model(ui, origin, tr!("dialog-add-title"))
}

pub fn for_clips(ui: &Ui, origin: &Origin) -> Picker {
    for_a_model(ui, origin, tr!("dialog-clips-title"))
}

fn for_a_model(ui: &Ui, origin: &Origin, title: String) -> Picker {
    let is_model = |path: &Path| Format::of(path).is_ok_and(Format::is_model);
    Picker::opening(ui, origin.path(), title, tr!("dialog-models"), is_model)
}

pub fn for_saving(ui: &Ui, origin: &Origin) -> Picker {
    let stem = match origin {
        Origin::Example(example) => example.name.into(),
        Origin::Linked | Origin::New => "scene".into(),
        _ => origin.path().and_then(Path::file_stem).unwrap_or_default().to_string_lossy(),
    };
    Picker::saving(ui, origin.path(), tr!("dialog-save-title"), tr!("dialog-scene-files"), &stem, "toml")
}

pub fn for_lesson(ui: &Ui, path: Option<&Path>) -> Picker {
    let stem = path.and_then(Path::file_stem).map_or("lesson".into(), |stem| stem.to_string_lossy());
    Picker::saving(ui, path, tr!("lesson-save"), tr!("lesson-files"), &stem, "toml")
}

pub fn for_picture(ui: &Ui, origin: &Origin, tab: Tab) -> Picker {
    Picker::saving(ui, origin.path(), tr!("dialog-picture-title"), tr!("dialog-png-files"), tab.name(), "png")
}

/// The path with `.toml` added if it lacks that, and a question to ask if a file of the longer name exists.
pub fn as_toml(mut path: PathBuf) -> (PathBuf, Option<String>) {
    // The dialog has already asked about the name as it was typed.
    if Format::of(&path) == Ok(Format::SceneFile) {
        return (path, None);
    }
    path.add_extension("toml");
    if !path.exists() {
        return (path, None);
    }
    let question = tr!("ask-exists", file = printable(&path.to_string_lossy()).into_owned());
    (path, Some(question))
}
