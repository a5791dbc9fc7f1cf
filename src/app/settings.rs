//! Keeps the settings in a file: read once at the start, and written whenever they change.

use std::{fs, io, path::PathBuf};

use bevy::prelude::*;

use super::frame::Running;
use crate::{
    document::{FileError, Notice, write_atomically},
    settings::Settings,
    tr,
    ui::Lab,
};

#[derive(Resource)]
pub struct SettingsFile {
    path: PathBuf,
    saved: Settings,
}

/// Uses the user's own configuration folder, where there is one.
pub fn plugin(app: &mut App) {
    let Some(folders) = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME")) else { return };
    let lab = &mut app.world_mut().resource_mut::<Running>().into_inner().lab;
    let file = SettingsFile::open(folders.config_dir().join("settings.toml"), lab);
    app.insert_resource(file)
        .add_systems(Last, |mut file: ResMut<SettingsFile>, mut running: ResMut<Running>| file.keep(&mut running.lab));
}

impl SettingsFile {
    /// Hands the file's settings to the lab. A missing or damaged file gives the defaults.
    pub fn open(path: PathBuf, lab: &mut Lab) -> Self {
        let saved = Settings::parse(&fs::read_to_string(&path).unwrap_or_default());
        lab.display.restore(saved.display.clone());
        lab.workspaces.flight.settings = saved.flight.clone();
        lab.workspaces.lessons.resume(saved.lessons.clone());
        lab.link_settings = saved.links.clone();
        Self { path, saved }
    }

    /// Writes the lab's settings if they have changed. A failure is reported once, and not tried every frame.
    pub fn keep(&mut self, lab: &mut Lab) {
        let current = Settings {
            display: lab.display.settings.clone(),
            flight: lab.workspaces.flight.settings.clone(),
            lessons: lab.workspaces.lessons.settings.clone(),
            links: lab.link_settings.clone(),
        };
        if current != self.saved {
            self.saved = current;
            if let Err(cause) = self.write() {
                let error = FileError::new(&self.path, cause.to_string()).to_string();
                lab.notice = Some(Notice::Refusal(tr!("could-not-save", error = error)));
            }
        }
    }

    fn write(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_atomically(&self.path, self.saved.to_text().as_bytes())
    }
}
