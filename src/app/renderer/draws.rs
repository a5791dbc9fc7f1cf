//! A frame as draw calls: solids, opaque pieces, blended pieces from the back, lines and fills, then the panels.

use std::{collections::HashMap, ops::Range, sync::Arc};

use bevy::prelude::{Resource, Vec4};
use bevy_egui::EguiRenderOutput;
use egui::Rect;
use wgpu::{BindGroup, Buffer, BufferUsages, Device, Extent3d, PrimitiveTopology, Queue, RenderPass, TextureFormat};

use super::{
    bind, linear,
    meshes::{self, Mesh, Meshes},
    panels::{Content, CustomPaint, Panels},
    pipelines::{Kind, Pipelines},
    surfaces::Surfaces,
};
use crate::{
    engine::to_bevy,
    math::Affine,
    scene::asset::{Alpha, Topology},
    ui::view::{Look, Picture, Piece},
};

/// What is to be drawn, beside the lab's picture.
#[derive(Resource, Default)]
pub struct Frame {
    pub panels: EguiRenderOutput,
    pub pixels_per_point: f32,
    pub samples: u32,
}

struct Draw {
    kind: Kind,
    mesh: Mesh,
    surface: Option<BindGroup>,
    /// The places of its matrices.
    instances: Range<u32>,
}

pub struct Draws {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    meshes: Meshes,
    surfaces: Surfaces,
    /// `View` in `view.wgsl`.
    view_buffer: Buffer,
    view_group: BindGroup,
    list: Vec<Draw>,
    matrices: Option<Buffer>,
    /// In points. Panels cover the rest, so no model is shaded there.
    seen: Rect,
    /// The first five rows of `View`.
    lens: [[f32; 4]; 5],
    panels: Panels,
    pixels_per_point: f32,
    pub samples: u32,
    pub background: [f32; 4],
}

impl Draws {
    pub fn new(device: &Device, queue: &Queue) -> Self {
        let pipelines = Pipelines::new(device);
        let uniform = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[[f32; 4]; 6]>() as u64,
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let group = bind(device, &pipelines.view_layout, [uniform.as_entire_binding()]);
        Self {
            device: device.clone(),
            queue: queue.clone(),
            pipelines,
            meshes: Meshes::default(),
            surfaces: Surfaces::default(),
            view_buffer: uniform,
            view_group: group,
            list: Vec::new(),
            matrices: None,
            seen: Rect::ZERO,
            lens: Default::default(),
            panels: Panels::default(),
            pixels_per_point: 1.0,
            samples: 1,
            background: [0.0; 4],
        }
    }

    pub fn prepare(&mut self, picture: &Picture, frame: &Frame) {
        self.pixels_per_point = frame.pixels_per_point;
        self.samples = frame.samples.max(1);
        self.background = linear(picture.background.to_opaque());
        self.panels.prepare((&self.device, &self.queue), &self.pipelines.panel_layout, &frame.panels);
        self.list.clear();
        let mut matrices = Vec::new();
        if let Some(lens) = &picture.lens {
            let [x, y, z, w] = lens.window_from_eye(picture.window).columns.map(|column| column.map(|n| n as f32));
            let haze =
                picture.haze.map_or(Vec4::ZERO, |haze| Vec4::from(linear(haze.color)).with_w(haze.distance.recip()));
            self.lens = [x, y, z, w, haze.to_array()];
            self.seen = lens.rect.expand(1.0);
            self.add_solids(picture, &mut matrices);
            self.add_pieces(picture, &mut matrices);
        }
        self.matrices = meshes::buffer(&self.device, BufferUsages::VERTEX, &matrices);
        let paint = meshes::paint(&self.device, picture);
        self.list.extend(paint.map(|mesh| Draw { kind: Kind::Paint, mesh, surface: None, instances: 0..1 }));
        self.meshes.drop_unused(&picture.pieces);
        self.surfaces.drop_unused();
    }

    fn add_solids(&mut self, picture: &Picture, matrices: &mut Vec<[f32; 12]>) {
        // Solids of one shape are drawn together. Shapes keep their order, so a picture can list the largest first.
        let mut solids = Vec::from_iter(&picture.solids);
        let mut places = HashMap::new();
        solids.sort_by_cached_key(|solid| {
            let next = places.len();
            *places.entry(std::ptr::from_ref(solid.shape)).or_insert(next)
        });
        for solid in solids {
            if let Some(mesh) = self.meshes.of_shape(&self.device, solid.shape) {
                self.add((Kind::Solid, mesh, None), &solid.matrix, matrices);
            }
        }
    }

    fn add_pieces(&mut self, picture: &Picture, matrices: &mut Vec<[f32; 12]>) {
        let is_blended = |piece: &Piece| piece.primitive.material.alpha == Alpha::Blend || piece.look != Look::Solid;
        let (mut blended, mut opaque): (Vec<_>, Vec<_>) =
            picture.pieces.iter().enumerate().partition(|(_, piece)| is_blended(piece));
        opaque.sort_by_key(|(_, piece)| Arc::as_ptr(&piece.primitive).addr());
        let distance = |piece: &Piece| piece.matrix.translation.length();
        blended.sort_by(|(_, a), (_, b)| distance(b).total_cmp(&distance(a)));
        for (place, piece) in opaque.into_iter().chain(blended) {
            let Some(mesh) = self.meshes.of_piece(&self.device, place, piece) else { continue };
            let topology = match piece.primitive.topology {
                Topology::Points => PrimitiveTopology::PointList,
                Topology::Lines => PrimitiveTopology::LineList,
                Topology::Triangles => PrimitiveTopology::TriangleList,
            };
            let gpu = (&self.device, &self.queue);
            let layout = &self.pipelines.surface_layout;
            let surface = self.surfaces.get(gpu, layout, &piece.primitive.material, piece.look);
            let kind = Kind::Model { topology, is_blended: is_blended(piece) };
            self.add((kind, mesh, Some(surface)), &piece.matrix, matrices);
        }
    }

    /// A repeat of the last draw becomes one more of its instances.
    fn add(
        &mut self,
        (kind, mesh, surface): (Kind, Mesh, Option<BindGroup>),
        matrix: &Affine,
        matrices: &mut Vec<[f32; 12]>,
    ) {
        let place = matrices.len() as u32;
        matrices.push(to_bevy(matrix).affine().to_cols_array());
        match self.list.last_mut() {
            Some(last) if (last.kind, &last.mesh, &last.surface) == (kind, &mesh, &surface) => last.instances.end += 1,
            _ => self.list.push(Draw { kind, mesh, surface, instances: place..place + 1 }),
        }
    }

    fn write_view(&self, size: Extent3d) {
        let window = [size.width, size.height, 0, 0].map(|pixels| pixels as f32 / self.pixels_per_point);
        self.queue.write_buffer(&self.view_buffer, 0, bytemuck::cast_slice(&[&self.lens[..], &[window]].concat()));
    }

    pub fn record_picture(&mut self, pass: &mut RenderPass, format: TextureFormat, size: Extent3d) {
        self.write_view(size);
        cut_to(pass, self.seen * self.pixels_per_point, size);
        pass.set_bind_group(0, &self.view_group, &[]);
        for Draw { kind, mesh, surface, instances } in &self.list {
            if *kind == Kind::Paint {
                cut_to(pass, Rect::EVERYTHING, size);
            }
            pass.set_pipeline(self.pipelines.get(&self.device, *kind, (format, self.samples)));
            if let Some(surface) = surface {
                pass.set_bind_group(1, surface, &[]);
            }
            let matrices = if *kind == Kind::Paint { None } else { self.matrices.as_ref() };
            for (buffer, slot) in matrices.into_iter().chain(&mesh.attributes).zip(0..) {
                pass.set_vertex_buffer(slot, buffer.slice(..));
            }
            match &mesh.indices {
                Some(indices) => {
                    pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
                    pass.draw_indexed(0..mesh.corners, 0, instances.clone());
                }
                None => pass.draw(0..mesh.corners, instances.clone()),
            }
        }
    }

    pub fn record_panels(&mut self, pass: &mut RenderPass, format: TextureFormat, size: Extent3d) {
        self.write_view(size);
        let set_viewport = |pass: &mut RenderPass, pixels: Rect| {
            pass.set_viewport(pixels.left(), pixels.top(), pixels.width(), pixels.height(), 0.0, 1.0)
        };
        let window = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.width as f32, size.height as f32));
        let mut is_set_up = false;
        for run in &self.panels.runs {
            cut_to(pass, run.clip * self.pixels_per_point, size);
            match &run.content {
                Content::Triangles { fill, texture, corners } => {
                    let Some(buffers) = &self.panels.buffers else { continue };
                    if !is_set_up {
                        set_viewport(pass, window);
                        pass.set_bind_group(0, &self.view_group, &[]);
                        pass.set_vertex_buffer(0, buffers.vertices.slice(..));
                        pass.set_index_buffer(buffers.indices.slice(..), wgpu::IndexFormat::Uint32);
                        is_set_up = true;
                    }
                    pass.set_pipeline(self.pipelines.get(&self.device, Kind::Panels(*fill), (format, 1)));
                    pass.set_bind_group(1, texture, &[]);
                    pass.draw_indexed(corners.clone(), 0, 0..1);
                }
                Content::Callback(callback) => {
                    let Some(CustomPaint(paint)) = callback.callback.downcast_ref() else { continue };
                    if callback.rect.is_positive() {
                        set_viewport(pass, callback.rect * self.pixels_per_point);
                        paint(&self.device, pass, format);
                        is_set_up = false;
                    }
                }
            }
        }
    }
}

fn cut_to(pass: &mut RenderPass, pixels: Rect, size: Extent3d) {
    let [left, right] = [pixels.left(), pixels.right()].map(|x| (x.round() as u32).min(size.width));
    let [top, bottom] = [pixels.top(), pixels.bottom()].map(|y| (y.round() as u32).min(size.height));
    pass.set_scissor_rect(left, top, right.saturating_sub(left), bottom.saturating_sub(top));
}
