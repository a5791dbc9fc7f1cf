//! Links and drafts.

pub mod drafts;
mod format;
mod reloading;
mod sight;
mod version_1;
mod views;

use transform_lab::{
    document::{Document, Example},
    ui::{FileRequest, Tab},
};

use crate::{harness::Window, support::Folder};

const TYPED: &str = "version = 1\n\n# The only node.\n[[node]]\nname = \"Solo\"\nposition = [1, 2, 3] # metres\n";
const BOAT: &str = r#"{
    "asset": {"version": "2.0"},
    "meshes": [{"primitives": []}],
    "nodes": [{"name": "Hull", "mesh": 0, "translation": [4, 5, 6]}]
}"#;

fn fresh(tab: Tab) -> Window {
    Window::new(Example::AIRCRAFT.open(), tab)
}

/// A window on a file, with one unsaved edit.
fn edited(folder: &Folder, name: &str, text: &str) -> Window {
    let mut window = Window::new(Document::open(&folder.write(name, text)).unwrap().0, Tab::Hierarchy);
    window.type_into("Position X", "7");
    window
}

pub fn request(window: &mut Window, request: FileRequest) {
    window.lab_mut().file_request = Some(request);
    window.frames(4);
}

fn first_position(window: &Window) -> [f64; 3] {
    window.lab().document.scene().node(0).local.position().to_array()
}
