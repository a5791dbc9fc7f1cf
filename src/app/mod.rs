//! The window: Bevy's plugins, and the wiring between Bevy and the panels.

mod dialog;
mod display;
pub mod files;
mod frame;
mod input;
mod job;
mod lesson_files;
pub mod loading;
mod missing;
mod picker;
pub mod picture;
mod reloading;
mod renderer;
mod screenshot;
pub mod settings;
mod watcher;

use std::{path::PathBuf, time::Duration};

use bevy::{
    a11y::AccessibilityPlugin,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{WgpuLimits, WgpuSettings},
    },
    time::TimePlugin,
    window::{ExitCondition, WindowResizeConstraints},
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};
use bevy_egui::EguiPlugin;

use crate::{tr, ui::Lab};

pub struct Options {
    pub size: [u32; 2],
    /// Draw, save a PNG here, and exit.
    pub screenshot: Option<PathBuf>,
    /// A file that is still being read.
    pub loading: Option<loading::Loading>,
}

/// Runs until the window is closed. Fails with a message for the user.
pub fn run(lab: Lab, options: Options) -> Result<(), String> {
    missing::explain_failures_to_start();
    let mut app = App::new();
    app.add_plugins(LogPlugin { level: Level::ERROR, ..default() });
    add_bevy(&mut app, &options);
    app.add_plugins((EguiPlugin::default(), display::plugin, input::plugin, renderer::plugin));
    frame::install(&mut app, lab, files::Files::new(options.loading));
    // A screenshot looks the same for everyone, and leaves no trace.
    if options.screenshot.is_none() {
        app.add_plugins(settings::plugin);
    }
    let failure = options.screenshot.map(|path| screenshot::install(&mut app, path));

    // Frames are drawn for input and for egui's repaint requests, and never merely because time passes.
    let when_needed = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: when_needed, unfocused_mode: when_needed });
    app.run();
    failure.and_then(|failure| failure.try_recv().ok()).map_or(Ok(()), Err)
}

fn add_bevy(app: &mut App, options: &Options) {
    let mut window = Window {
        title: tr!("app-name"),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: options.size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        ..default()
    };
    if options.screenshot.is_some() {
        window.resolution.set_scale_factor_override(Some(1.0));
    }
    // Closing has to ask about unsaved work first.
    let exit_condition = ExitCondition::OnPrimaryClosed;
    let window =
        WindowPlugin { primary_window: Some(window), close_when_requested: false, exit_condition, ..default() };
    // No frame is drawn after the last change, so a frame may not wait for a shader.
    let render =
        RenderPlugin { synchronous_pipeline_compilation: true, render_creation: plain_gpu().into(), ..default() };
    app.add_plugins((
        (TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin, InputPlugin),
        (window, AccessibilityPlugin, AssetPlugin::default(), WinitPlugin::default()),
        (render, ImagePlugin::default(), MeshPlugin, CameraPlugin),
    ));
}

/// Asks no more of a GPU than WebGL 2 offers. Bevy then sets up no compute passes, which a few models do not repay.
fn plain_gpu() -> WgpuSettings {
    let limits = WgpuLimits {
        max_texture_dimension_2d: u32::MAX,
        max_buffer_size: u64::MAX,
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    WgpuSettings { constrained_limits: Some(limits), ..default() }
}
