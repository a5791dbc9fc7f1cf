//! Draws the picture that the panels have asked for, and then the panels, straight into the window.
//!
//! Bevy gives the window and the device. Its own passes are left out: a picture needs none of their lights and copies,
//! which would be most of a software renderer's frame and of the web page's download.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod adapters;
mod bending;
mod copies;
mod draws;
mod failure;
mod instances;
mod list;
mod meshes;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;
mod panel_textures;
mod panels;
mod pipelines;
mod surfaces;

use bevy::{
    prelude::*,
    render::{
        MainWorld, Render, RenderApp,
        camera::{CameraRenderGraph, ExtractedCamera},
        renderer::{RenderAdapterInfo, RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ViewTarget, create_surfaces},
    },
};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput, PrimaryEguiContext};
use wgpu::{Extent3d, TextureDescriptor, TextureFormat, TextureUsages};

pub use self::draws::{Draws, Frame};
pub(crate) use self::failure::on_failure;
#[cfg(not(target_arch = "wasm32"))]
pub use self::offscreen::Offscreen;
pub use self::panels::CustomPaint;
use super::frame::Running;
use crate::{
    math::Affine,
    scene::Stamp,
    ui::view::{Lens, Piece},
};

/// What the render world keeps. It starts empty, since there is no device yet when the plugin is added.
#[derive(Resource, Default)]
struct Uploaded {
    draws: Option<Draws>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Frame>().add_systems(Startup, spawn_cameras).add_systems(
        PostUpdate,
        (take_panels, choose_samples)
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(EguiPostUpdateSet::PostProcessOutput),
    );
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .init_resource::<Uploaded>()
        .add_systems(ExtractSchedule, upload)
        .add_systems(Render, drop_stale_targets.before(create_surfaces))
        .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
}

/// These cameras only give Bevy and egui a window to draw in, since each picture brings its own lens.
/// egui's camera is off, so that bevy_egui draws nothing.
fn spawn_cameras(mut commands: Commands, mut egui: ResMut<bevy_egui::EguiGlobalSettings>) {
    let window = || (CameraRenderGraph::new(RenderGraph), Projection::default(), Msaa::Off);
    egui.auto_create_primary_context = false;
    commands.spawn((Camera::default(), window()));
    commands.spawn((Camera { is_active: false, ..default() }, PrimaryEguiContext, window()));
}

fn take_panels(mut frame: ResMut<Frame>, egui: Single<(&mut EguiRenderOutput, &EguiOutput)>) {
    let (mut panels, output) = egui.into_inner();
    frame.panels.textures_delta.append(std::mem::take(&mut panels.textures_delta));
    frame.panels.paint_jobs = std::mem::take(&mut panels.paint_jobs);
    frame.pixels_per_point = output.pixels_per_point;
}

/// All that decides where the solids are on the screen.
#[derive(Default, PartialEq)]
struct Solids {
    lens: Option<Lens>,
    matrices: Vec<Affine>,
    pieces: Vec<Piece>,
    batches: [Stamp; 2],
}

/// Multisampling doubles a software renderer's frame time, so there it waits until the solids stand still.
fn choose_samples(
    running: Res<Running>,
    adapter: Res<RenderAdapterInfo>,
    mut frame: ResMut<Frame>,
    mut last: Local<Solids>,
) {
    let picture = running.lab.picture();
    let matrices = picture.solids.iter().map(|solid| solid.matrix).collect();
    let batches = picture.scenery.layers.each_ref().map(|layer| layer.batches.stamp);
    let now = Solids { lens: picture.lens, matrices, pieces: picture.pieces.clone(), batches };
    let is_still = now == *last && !(now.matrices.is_empty() && now.pieces.is_empty() && picture.runs.is_empty());
    *last = now;
    let is_software = adapter.device_type == wgpu::DeviceType::Cpu;
    frame.samples = if is_still || !is_software { 4 } else { 1 };
}

fn upload(
    mut main: ResMut<MainWorld>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut uploaded: ResMut<Uploaded>,
) {
    let draws = uploaded.draws.get_or_insert_with(|| Draws::new(device.wgpu_device(), &queue));
    draws.prepare(main.resource::<Running>().lab.picture(), main.resource());
    main.resource_mut::<Frame>().panels.textures_delta.clear();
}

/// Bevy leaves out the camera of a window that has no size, but leaves it a target whose texture has been destroyed.
fn drop_stale_targets(mut commands: Commands, stale: Query<Entity, (With<ViewTarget>, Without<ExtractedCamera>)>) {
    for camera in &stale {
        commands.entity(camera).remove::<ViewTarget>();
    }
}

fn draw(target: Single<&ViewTarget>, mut uploaded: ResMut<Uploaded>) {
    // Bevy presents the window only if it has been asked for as an attachment.
    let Some(window) = target.out_texture_color_attachment(None) else { return };
    let Some(format) = target.out_texture_view_format() else { return };
    let Some(draws) = &mut uploaded.draws else { return };
    draws.draw(window.view, format, target.main_texture().size());
}

/// No more than WebGL 2 offers, but for sizes. Bevy then sets up no compute passes, which the picture has no use for.
pub(super) fn plain_limits() -> wgpu::Limits {
    wgpu::Limits {
        max_texture_dimension_2d: u32::MAX,
        max_buffer_size: u64::MAX,
        ..wgpu::Limits::downlevel_webgl2_defaults()
    }
}

fn texture(size: Extent3d, format: TextureFormat, usage: TextureUsages) -> TextureDescriptor<'static> {
    let dimension = wgpu::TextureDimension::D2;
    TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension,
        format,
        usage,
        view_formats: &[],
    }
}

/// Binds resources in their order.
fn bind<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(resource, binding)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = resources.into_iter().zip(0..).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// Premultiplied, in linear light.
fn linear(color: egui::Color32) -> [f32; 4] {
    egui::Rgba::from(color).to_array()
}
