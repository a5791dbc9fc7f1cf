//! Keeps the settings: read once at the start, and written whenever they change.

#[cfg_attr(target_arch = "wasm32", path = "settings/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "settings/desktop.rs")]
mod platform;

use bevy::prelude::*;
pub use platform::Store;

use super::frame::Running;
use crate::{document::Notice, settings::Settings, tr, ui::Lab};

#[derive(Resource)]
pub struct KeptSettings {
    store: Store,
    /// This window's settings when it last read or wrote them.
    known: Settings,
}

pub fn install(app: &mut App, store: Store) {
    let lab = &mut app.world_mut().resource_mut::<Running>().into_inner().lab;
    let kept = KeptSettings::open(store, lab);
    app.insert_resource(kept)
        .add_systems(Last, |mut kept: ResMut<KeptSettings>, mut running: ResMut<Running>| kept.keep(&mut running.lab));
}

impl KeptSettings {
    /// Hands the stored settings to the lab. Missing or damaged ones give the defaults.
    pub fn open(store: Store, lab: &mut Lab) -> Self {
        let saved = Settings::parse(&store.read());
        lab.display.restore(saved.display.clone());
        lab.workspaces.flight.settings = saved.flight.clone();
        lab.workspaces.lessons.resume(saved.lessons.clone());
        lab.link_settings = saved.links.clone();
        Self { store, known: saved }
    }

    /// Writes what has changed in the lab's settings. A failure is reported once, and not tried every frame.
    pub fn keep(&mut self, lab: &mut Lab) {
        let current = Settings {
            display: lab.display.settings.clone(),
            flight: lab.workspaces.flight.settings.clone(),
            lessons: lab.workspaces.lessons.settings.clone(),
            links: lab.link_settings.clone(),
        };
        if current != self.known {
            let text = current.written_over(&self.store.read(), &self.known);
            self.known = current;
            if let Err(error) = self.store.write(&text) {
                lab.notice = Some(Notice::Refusal(tr!("could-not-save", error = error.to_string())));
            }
        }
    }
}
