//! The window: Bevy's plugins, and the wiring between Bevy and the panels.

mod dialog;
mod display;
pub mod draft;
pub mod files;
mod frame;
mod input;
mod job;
pub mod loading;
mod materials;
mod meshes;
mod missing;
mod picker;
pub mod picture;
mod reloading;
mod renderer;
mod screenshot;
pub mod settings;
mod surfaces;
mod watcher;

use std::{path::PathBuf, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    pbr::PbrPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{WgpuLimits, WgpuSettings},
    },
    window::{ExitCondition, WindowResizeConstraints},
    winit::{UpdateMode, WinitSettings},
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
    app.add_plugins((
        bevy_plugins(&options),
        EguiPlugin::default(),
        display::plugin,
        input::plugin,
        materials::plugin,
        renderer::plugin,
    ));
    frame::install(&mut app, lab, files::Files::new(options.loading));
    // A screenshot looks the same for everyone, and leaves no trace.
    if options.screenshot.is_none() {
        app.add_plugins((settings::plugin, draft::store::plugin));
    }
    let failure = options.screenshot.map(|path| screenshot::install(&mut app, path));

    // Frames are drawn for input and for egui's repaint requests, and never merely because time passes.
    let when_needed = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: when_needed, unfocused_mode: when_needed });
    app.run();
    failure.and_then(|failure| failure.try_recv().ok()).map_or(Ok(()), Err)
}

fn bevy_plugins(options: &Options) -> impl PluginGroup {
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
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // Closing has to ask about unsaved work first.
            close_when_requested: false,
            exit_condition: ExitCondition::OnPrimaryClosed,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // No frame is drawn after the last change, so a frame may neither wait for a shader nor lag behind.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, render_creation: plain_gpu().into(), ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // It would hold a terminal's Ctrl+C back until the next frame, which an idle window never draws.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .set(PbrPlugin { add_default_deferred_lighting_plugin: false, ..default() })
}

/// Asks no more of a GPU than WebGL 2 offers. Bevy then sets up no compute passes, which a few models do not repay.
fn plain_gpu() -> WgpuSettings {
    let limits = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::downlevel_webgl2_defaults() };
    WgpuSettings { constrained_limits: Some(limits), ..default() }
}
