//! Finding an adapter that can show its pictures in the window.
//!
//! Bevy needs its adapter before there is a window to try it on, and a process can open only one event loop. So when
//! the adapter turns out to be of no use, the program starts itself again and passes over that one.

use std::{env, process::Command, sync::Arc};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    winit::{DisplayHandleWrapper, WINIT_WINDOWS},
};

use super::{
    cannot_start,
    renderer::adapters::{self, Gpu},
};
use crate::{text, tr};

/// Tells a new start how many adapters have been tried.
const TRIED: &str = "TRANSFORM_LAB_ADAPTERS_TRIED";

/// Ends the program with a message if no adapter is left.
pub fn choose_adapter(app: &mut App) -> RenderCreation {
    let tried = env::var(TRIED).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let mut gpus = adapters::in_order(Some(display));
    let failed: Vec<String> = gpus.by_ref().take(tried).map(|gpu| gpu.name()).collect();
    let Some(gpu) = gpus.next() else {
        if failed.is_empty() {
            cannot_start::give_up(&tr!("missing-driver"));
        }
        cannot_start::give_up(&tr!("cannot-present", adapters = text::list(failed)));
    };
    let creation = RenderCreation::manual(
        gpu.device.clone().into(),
        RenderQueue(Arc::new(WgpuWrapper::new(gpu.queue.clone()))),
        RenderAdapterInfo(WgpuWrapper::new(gpu.adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(gpu.adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(gpu.instance.clone()))),
    );
    // winit's windows belong to the main thread.
    app.add_systems(PreStartup, move |_: NonSendMarker| {
        if !WINIT_WINDOWS.with_borrow(|all| all.windows.values().all(|window| can_present(&gpu, window))) {
            let error = start_again(tried + 1);
            cannot_start::give_up(&format!("{} ({error})", tr!("cannot-present", adapters = gpu.name())));
        }
    });
    creation
}

/// Some drivers offer no format for a window, and others offer one and then fail to use it.
fn can_present(gpu: &Gpu, window: &winit::window::Window) -> bool {
    let Ok(surface) = gpu.instance.create_surface(window) else { return false };
    let size = window.inner_size();
    let Some(configuration) = surface.get_default_config(&gpu.adapter, size.width.max(1), size.height.max(1)) else {
        return false;
    };
    let filters = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::OutOfMemory];
    let scopes = filters.map(|filter| gpu.device.push_error_scope(filter));
    surface.configure(&gpu.device, &configuration);
    let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| bevy::tasks::block_on(scope.pop())).collect();
    errors.is_empty()
}

/// Comes back only if the program could not be started.
fn start_again(tried: usize) -> std::io::Error {
    let mut command = match env::current_exe() {
        Ok(program) => Command::new(program),
        Err(error) => return error,
    };
    command.args(env::args_os().skip(1)).env(TRIED, tried.to_string());
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    match command.spawn() {
        Ok(_) => std::process::exit(0),
        Err(error) => error,
    }
}
