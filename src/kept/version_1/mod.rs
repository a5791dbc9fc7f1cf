//! Version 1 of links, lessons and drafts, read into today's forms. Nothing else in the crate knows that version.
//!
//! It kept a workspace's state as numbers by name. A choice was its place in a list, so those lists are frozen here.

mod draft;
mod flight;
mod old_view;
mod rotation;
mod workspaces;

use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table};

pub(crate) use self::draft::upgrade_draft;
use self::old_view::OldView;
use super::KeptView;
use crate::formats::{ReadError, scene_file::Fields};

/// The keys of a view, beside `camera` and `scrubber`.
pub(crate) const KEYS: [&str; 8] = ["workspace", "scene", "selected", "page", "mistake", "cards", "settings", "texts"];

/// Gives nothing for a table that names neither a workspace nor a scene.
pub(crate) fn read(fields: &Fields) -> Result<Option<KeptView>, ReadError> {
    Ok(OldView::read(fields)?.map(upgraded))
}

/// Rewrites a lesson, given the view that each step was read with. Its words, its comments and its scenes stay as typed.
pub(crate) fn upgrade_lesson<'a>(lesson: &mut DocumentMut, mut views: impl Iterator<Item = Option<&'a KeptView>>) {
    if let Some(version) = lesson.get_mut("version").and_then(Item::as_value_mut) {
        let comments = version.decor().clone();
        *version = 2.into();
        *version.decor_mut() = comments;
    }
    for key in ["step", "exercise"] {
        let Some(steps) = lesson.get_mut(key).and_then(Item::as_array_of_tables_mut) else { continue };
        for step in steps.iter_mut() {
            upgrade_step(step, views.next().flatten());
        }
    }
}

fn upgrade_step(step: &mut Table, view: Option<&KeptView>) {
    for key in ["selected", "page", "mistake", "cards", "settings", "texts"] {
        step.remove(key);
    }
    let Some(view) = view else { return };
    step.remove("camera");
    step.remove("scrubber");
    if view.scene.is_none() {
        step.remove("scene");
    }
    view.write_all_but_scene(step);
}

fn upgraded(old: OldView) -> KeptView {
    let state = match old.workspace {
        "rotation" => rotation::state(&old),
        "flight" => flight::state(&old),
        "anchors" => workspaces::anchors(&old),
        "debug" => workspaces::debug(&old),
        _ => workspaces::hierarchy(&old),
    };
    let mut view = KeptView {
        workspace: old.workspace.to_owned(),
        convention: old.convention,
        state: toml::Table::try_from(without_nulls(state)).unwrap_or_default(),
        lacks_second_file: old.is_on("second-file") == Some(true),
        scene: old.scene,
        selected: old.selected,
        hidden: Vec::new(),
    };
    // The scenes of these two only stood for their values, which are now in the state.
    if matches!(old.workspace, "rotation" | "flight") {
        view.scene = None;
        view.selected = None;
    }
    view
}

/// What the old view did not say is left out, and so gets its default.
fn without_nulls(state: Value) -> Value {
    let Value::Object(entries) = state else { return state };
    let mut kept = serde_json::Map::new();
    for (key, entry) in entries {
        if !entry.is_null() {
            kept.insert(key, without_nulls(entry));
        }
    }
    Value::Object(kept)
}
