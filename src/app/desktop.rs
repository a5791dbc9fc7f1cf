//! The app in a window of its own.

use std::path::PathBuf;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiPostUpdateSet;
use directories::ProjectDirs;

use super::{files::Files, frame::Running, loading::Loading, missing, screenshot, settings};
use crate::ui::Lab;

pub struct Options {
    pub size: [u32; 2],
    /// Draw, save a PNG here, and exit.
    pub screenshot: Option<PathBuf>,
    /// A file that is still being read.
    pub loading: Option<Loading>,
}

/// Runs until the window is closed. Fails with a message for the user.
pub fn run(lab: Lab, options: Options) -> Result<(), String> {
    missing::explain_failures_to_start();
    let mut app = window_app(lab, Files::new(options.loading), options.size, options.screenshot.is_some());
    // A screenshot looks the same for everyone, and leaves no trace.
    if let Some(folders) = ProjectDirs::from("", "", env!("CARGO_PKG_NAME")).filter(|_| options.screenshot.is_none()) {
        settings::install(&mut app, settings::Store(folders.config_dir().join("settings.toml")));
        app.world_mut().resource_mut::<Running>().files.keep_drafts_in(folders.data_local_dir().join("drafts"));
    }
    let failure = options.screenshot.map(|path| screenshot::install(&mut app, path));
    app.run();
    failure.and_then(|failure| failure.try_recv().ok()).map_or(Ok(()), Err)
}

/// The window alone, which remembers nothing. `is_unscaled` makes a point one pixel on any screen.
pub fn window_app(lab: Lab, files: Files, size: [u32; 2], is_unscaled: bool) -> App {
    let mut window = Window {
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    if is_unscaled {
        window.resolution.set_scale_factor_override(Some(1.0));
    }
    let mut app = super::assemble(window, lab, files);
    app.add_systems(Startup, set_icon).add_systems(PostUpdate, fill_screen.after(EguiPostUpdateSet::EndPass));
    app
}

/// Bevy has no setting for the icon, and winit's windows belong to the main thread.
fn set_icon(_: NonSendMarker) -> Result {
    let mut png = png::Decoder::new(std::io::Cursor::new(include_bytes!("../../assets/web/icon.png"))).read_info()?;
    let mut rgba = vec![0; png.output_buffer_size().unwrap_or_default()];
    let png::OutputInfo { width, height, .. } = png.next_frame(&mut rgba)?;
    let icon = winit::window::Icon::from_rgba(rgba, width, height)?;
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone()))));
    Ok(())
}

fn fill_screen(running: Res<Running>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = match running.lab.display.is_full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
