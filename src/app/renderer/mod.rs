//! Draws the picture that the panels have asked for, in one pass under egui's.
//!
//! Bevy's own 3D renderer is left out. A picture needs none of its lights and prepasses, which would be most of a
//! software renderer's frame and of the web page's download.

mod copies;
mod draws;
mod meshes;
mod pipelines;
mod surfaces;

use bevy::{
    asset::AssetEventSystems,
    core_pipeline::{Core2d, Core2dSystems, schedule::camera_driver},
    prelude::*,
    render::{
        Extract, RenderApp,
        camera::CameraRenderGraph,
        renderer::{
            PendingCommandBuffers, RenderAdapterInfo, RenderContext, RenderDevice, RenderGraph, RenderGraphSystems,
            RenderQueue, ViewQuery,
        },
        texture::TextureCache,
        view::ViewTarget,
    },
};
use bevy_egui::{EguiPostUpdateSet, render::egui_pass};
use wgpu::util::TextureBlitter;

use self::draws::Draws;
use super::frame::Running;
use crate::{
    math::Affine,
    ui::view::{Lens, Piece},
};

pub fn plugin(app: &mut App) {
    // Otherwise a new glyph would reach the GPU a frame after the text that needs it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Startup, spawn_camera).add_systems(Last, (choose_samples, choose_background));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .add_systems(ExtractSchedule, upload)
        .add_systems(Core2d, (draw.in_set(Core2dSystems::MainPass), copy_to_window.after(egui_pass)))
        .add_systems(
            RenderGraph,
            (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit)),
        );
}

/// The camera only stands for the window. Each picture brings its own lens.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera::default(), CameraRenderGraph::new(Core2d), Projection::default()));
}

fn choose_background(running: Res<Running>, mut camera: Single<&mut Camera>) {
    let [red, green, blue, _] = running.lab.picture().background.to_array();
    camera.clear_color = Color::srgb_u8(red, green, blue).into();
}

/// Multisampling doubles a software renderer's frame time, so there it waits until the solids stand still.
fn choose_samples(
    running: Res<Running>,
    adapter: Res<RenderAdapterInfo>,
    mut msaa: Single<&mut Msaa>,
    mut last: Local<(Option<Lens>, Vec<Affine>, Vec<Piece>)>,
) {
    let picture = running.lab.picture();
    let now = (picture.lens, picture.solids.iter().map(|solid| solid.matrix).collect(), picture.pieces.clone());
    let is_still =
        std::mem::replace(&mut *last, now) == *last && !(picture.solids.is_empty() && picture.pieces.is_empty());
    let is_software = adapter.device_type == wgpu::DeviceType::Cpu;
    msaa.set_if_neq(if is_still || !is_software { Msaa::Sample4 } else { Msaa::Off });
}

fn upload(
    mut commands: Commands,
    running: Extract<Res<Running>>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    draws: Option<ResMut<Draws>>,
) {
    match draws {
        Some(mut draws) => draws.prepare(running.lab.picture()),
        None => commands.insert_resource(Draws::new(device.wgpu_device(), &queue)),
    }
}

fn draw(
    view: ViewQuery<(&ViewTarget, &Msaa)>,
    mut draws: ResMut<Draws>,
    mut textures: ResMut<TextureCache>,
    mut context: RenderContext,
) {
    let (target, msaa) = view.into_inner();
    let size = target.main_texture().size();
    let depth = wgpu::TextureDescriptor {
        label: Some("depth"),
        size,
        mip_level_count: 1,
        sample_count: msaa.samples(),
        dimension: wgpu::TextureDimension::D2,
        format: pipelines::DEPTH_FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    let depth = textures.get(context.render_device(), depth);
    let mut pass = context.command_encoder().begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth.default_view,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store: wgpu::StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    draws.record(&mut pass, (target.main_texture_format(), msaa.samples()), [size.width, size.height]);
}

fn copy_to_window(
    view: ViewQuery<&ViewTarget>,
    mut blitter: Local<Option<(wgpu::TextureFormat, TextureBlitter)>>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    // Bevy presents the window only if it has been asked for as an attachment.
    let (Some(window), Some(format)) = (target.out_texture_color_attachment(None), target.out_texture_view_format())
    else {
        return;
    };
    let device = context.render_device().wgpu_device().clone();
    blitter.take_if(|(known, _)| *known != format);
    let (_, blitter) = blitter.get_or_insert_with(|| (format, TextureBlitter::new(&device, format)));
    blitter.copy(&device, context.command_encoder(), target.main_texture_view(), window.view);
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}

/// Premultiplied, in linear light.
fn linear(color: egui::Color32) -> [f32; 4] {
    egui::Rgba::from(color).to_array()
}
