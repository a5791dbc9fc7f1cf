//! One frame: input → actions → scene → Bevy's `Transform`s → Bevy's propagation → comparison → panels.

use std::collections::HashMap;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, RequestRedraw, WindowCloseRequested},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::{files::Files, waking::wake_window_with};
use crate::{
    diagnose::Comparison,
    engine::Mirror,
    tr,
    ui::{FileRequest, Lab, Tab, theme},
};

/// After a longer stall, moving things carry on from where they were instead of jumping.
const LONGEST_STEP: f64 = 0.1;
/// Fonts, shaders and egui's layout each take a frame or two to settle.
pub(super) const WARM_UP_FRAMES: u32 = 8;

#[derive(Resource)]
pub struct Running {
    pub lab: Lab,
    pub files: Files,
    /// Each workspace keeps its entities, so that changing tabs respawns nothing.
    mirrors: HashMap<Tab, Mirror>,
    comparison: Comparison,
    frames: u32,
}

/// Bevy drops its world on every way out, also on those that give no last frame: Cmd+Q, a closing tab and a panic.
impl Drop for Running {
    fn drop(&mut self) {
        self.files.write_last_draft(&mut self.lab);
    }
}

pub fn install(app: &mut App, lab: Lab, files: Files) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()) {
        wake_window_with(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    }
    app.insert_resource(Running { lab, files, mirrors: default(), comparison: default(), frames: 0 })
        .add_systems(Update, (ask_before_closing, advance).chain())
        .add_systems(PostUpdate, compare.after(TransformSystems::Propagate).before(EguiPostUpdateSet::EndPass))
        .add_systems(EguiPrimaryContextPass, show_panels)
        .add_systems(Last, retitle);
}

fn ask_before_closing(mut requests: MessageReader<WindowCloseRequested>, mut running: ResMut<Running>) {
    if requests.read().count() > 0 {
        running.lab.file_request = Some(FileRequest::Quit);
    }
}

fn advance(world: &mut World) {
    let seconds = world.resource::<Time<Real>>().delta_secs_f64().min(LONGEST_STEP);
    world.resource_scope(|world, running: Mut<Running>| {
        let Running { lab, mirrors, frames, .. } = running.into_inner();
        *frames = frames.saturating_add(1);
        lab.advance(seconds);
        if lab.staged_report().is_none() {
            mirrors.entry(lab.workspaces.tab()).or_default().write(world, lab.stage().0);
        }
        if *frames <= WARM_UP_FRAMES {
            world.write_message(RequestRedraw);
        }
    });
}

fn compare(world: &mut World) {
    world.resource_scope(|world, running: Mut<Running>| {
        let Running { lab, mirrors, comparison, .. } = running.into_inner();
        let (scene, mistake) = lab.stage();
        match lab.staged_report() {
            Some(reported) => comparison.compare_reported(reported, scene, mistake),
            None => mirrors.entry(lab.workspaces.tab()).or_default().compare(world, scene, mistake, comparison),
        }
    });
}

pub fn show_panels(
    mut contexts: EguiContexts,
    running: ResMut<Running>,
    mut themed_in: Local<Option<u32>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Running { lab, files, comparison, frames, .. } = running.into_inner();
    if themed_in.is_none() {
        set_up(ctx);
    }
    // The fonts arrive a frame after they are set, and the window's size with them.
    if *themed_in.get_or_insert(*frames) == *frames {
        return Ok(());
    }
    let ui = &mut whole_window(ctx);
    lab.show(ui, comparison);
    files.show(ui, lab);
    if files.may_quit() {
        exit.write(AppExit::Success);
    }
    Ok(())
}

pub(super) fn set_up(ctx: &egui::Context) {
    // A second pass could meet a document that was opened in the first, and has not been compared.
    ctx.options_mut(|options| options.max_passes = std::num::NonZeroUsize::MIN);
    theme::install(ctx);
}

pub(super) fn whole_window(ctx: &egui::Context) -> egui::Ui {
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    egui::Ui::new(ctx.clone(), "window".into(), whole)
}

pub fn retitle(running: Res<Running>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let document = running.lab.shown_document();
    let mark = if document.has_unsaved_work() { "• " } else { "" };
    let title = format!("{mark}{} – {}", document.origin().title(), tr!("app-name"));
    if window.title != title {
        window.title = title;
    }
}
