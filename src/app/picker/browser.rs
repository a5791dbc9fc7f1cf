//! The browser's own picker, and a question for the name of a download.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
};

use egui::{TextEdit, Ui};

use super::Choice;
use crate::{
    app::{browser::page, dialog},
    document::{Source, fs},
    formats::Format,
    tr,
};

pub enum Picker {
    Opening { accepts: fn(&Path) -> bool },
    Naming { title: String, name: String, extension: String },
}

impl Picker {
    /// The browser shows every file, since a model's buffers and textures are picked with it.
    pub fn opening(_: &Ui, _: Option<&Path>, _: String, _: String, accepts: fn(&Path) -> bool) -> Self {
        page::PICKED.take();
        page::pick();
        Self::Opening { accepts }
    }

    pub fn saving(_: &Ui, _: Option<&Path>, title: String, _: String, stem: &str, extension: &str) -> Self {
        Self::Naming { title, name: format!("{stem}.{extension}"), extension: extension.to_owned() }
    }

    pub fn show(&mut self, ui: &Ui) -> Choice {
        match self {
            Self::Opening { accepts } => match page::PICKED.take() {
                None => Choice::Pending,
                Some(paths) => {
                    let (accepted, others): (Vec<_>, _) = paths.into_iter().partition(|path| accepts(path));
                    main_file(if accepted.is_empty() { others } else { accepted }, &[])
                        .map_or(Choice::Cancelled, Choice::Picked)
                }
            },
            Self::Naming { title, name, extension } => {
                let question = |ui: &mut Ui| {
                    ui.label(title.as_str());
                    let field = ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY).margin(6.0));
                    if ui.memory(|memory| memory.focused().is_none()) {
                        field.request_focus();
                    }
                };
                match dialog::ask_with(ui, question, &[tr!("download"), tr!("cancel")]) {
                    Some(0) if !name.trim().is_empty() => Choice::Picked(download_path(name.trim(), extension)),
                    Some(1) => Choice::Cancelled,
                    _ => Choice::Pending,
                }
            }
        }
    }
}

/// Each download has a folder of its own, so that it replaces no file that is open.
fn download_path(name: &str, extension: &str) -> PathBuf {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let folder = format!("/download-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let name = name.replace(['/', '\\'], "-");
    let has_extension = Path::new(&name).extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension));
    Path::new(&folder).join(if has_extension { name } else { format!("{name}.{extension}") })
}

/// Of files that arrive together, the one to open: a scene before the models and prefabs that it may use.
///
/// Buffers and textures that come alone are given to the open document if it looked for them, and then none is opened.
pub fn main_file(mut paths: Vec<PathBuf>, sought: &[Source]) -> Option<PathBuf> {
    let rank = |path: &Path| match Format::of(path) {
        Ok(Format::SceneFile) => 0,
        Ok(Format::Unity) if path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("unity")) => 1,
        Ok(_) => 2,
        Err(_) => 3,
    };
    paths.sort_by_cached_key(|path| (rank(path), path.components().count()));
    let first = paths.first()?;
    let is_missing = |source: &&Source| fs::metadata(&source.path).is_err();
    let place_of =
        |path: &PathBuf| sought.iter().filter(is_missing).find(|source| source.path.file_name() == path.file_name());
    let completes = Format::of(first).is_err() && paths.iter().any(|path| place_of(path).is_some());
    if !completes {
        return Some(first.clone());
    }
    for (path, source) in paths.iter().filter_map(|path| Some((path, place_of(path)?))) {
        fs::hold(source.path.clone(), fs::read(path).ok()?);
    }
    None
}
