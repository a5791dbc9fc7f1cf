//! A picture as a list of draw calls: solids, opaque pieces, blended pieces from the back, then lines and fills.

use std::{ops::Range, sync::Arc};

use bevy::{
    math::{Mat4, Vec4},
    prelude::Resource,
};
use egui::Rect;
use wgpu::{BindGroup, Buffer, BufferUsages, Device, PrimitiveTopology, Queue, RenderPass};

use super::{
    linear,
    meshes::{self, Mesh, Meshes},
    pipelines::{Kind, Pipelines, Target},
    surfaces::Surfaces,
};
use crate::{
    engine::to_bevy,
    math::Affine,
    scene::asset::{Alpha, Topology},
    ui::view::{Lens, Look, Picture, Piece},
};

struct Draw {
    kind: Kind,
    mesh: Mesh,
    surface: Option<BindGroup>,
    /// The places of its matrices.
    instances: Range<u32>,
}

#[derive(Resource)]
pub struct Draws {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    meshes: Meshes,
    surfaces: Surfaces,
    /// `View` in `view.wgsl`.
    view: (Buffer, BindGroup),
    list: Vec<Draw>,
    matrices: Option<Buffer>,
    /// In pixels. Panels cover the rest, so no model is shaded there.
    seen: Rect,
}

impl Draws {
    pub fn new(device: &Device, queue: &Queue) -> Self {
        let pipelines = Pipelines::new(device);
        let uniform = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[[f32; 4]; 5]>() as u64,
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let entries = &[wgpu::BindGroupEntry { binding: 0, resource: uniform.as_entire_binding() }];
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipelines.view_layout,
            entries,
        });
        Self {
            device: device.clone(),
            queue: queue.clone(),
            pipelines,
            meshes: Meshes::default(),
            surfaces: Surfaces::default(),
            view: (uniform, group),
            list: Vec::new(),
            matrices: None,
            seen: Rect::ZERO,
        }
    }

    pub fn prepare(&mut self, picture: &Picture) {
        self.list.clear();
        let mut matrices = Vec::new();
        if let Some(lens) = &picture.lens {
            let [x, y, z, w] = clip_from_eye(lens, picture.window).to_cols_array_2d();
            let haze =
                picture.haze.map_or(Vec4::ZERO, |haze| Vec4::from(linear(haze.color)).with_w(haze.distance.recip()));
            self.queue.write_buffer(&self.view.0, 0, bytemuck::cast_slice(&[x, y, z, w, haze.to_array()]));
            self.seen = (lens.rect * picture.pixels_per_point).expand(1.0);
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
        let mut solids: Vec<_> = picture.solids.iter().collect();
        solids.sort_by_key(|solid| std::ptr::from_ref(solid.shape).addr());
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
            let (gpu, layout) = ((&self.device, &self.queue), &self.pipelines.surface_layout);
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

    pub fn record(&mut self, pass: &mut RenderPass, target: Target, [width, height]: [u32; 2]) {
        let [left, right] = [self.seen.left(), self.seen.right()].map(|x| (x as u32).min(width));
        let [top, bottom] = [self.seen.top(), self.seen.bottom()].map(|y| (y as u32).min(height));
        pass.set_scissor_rect(left, top, right - left, bottom - top);
        pass.set_bind_group(0, &self.view.1, &[]);
        for Draw { kind, mesh, surface, instances } in &self.list {
            if *kind == Kind::Paint {
                pass.set_scissor_rect(0, 0, width, height);
            }
            pass.set_pipeline(self.pipelines.get(&self.device, *kind, target));
            surface.iter().for_each(|surface| pass.set_bind_group(1, surface, &[]));
            let matrices = self.matrices.as_ref().filter(|_| *kind != Kind::Paint);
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
}

/// Covers the whole window, with its centre in the middle of the lens. Depth is 1 at the near plane and 0 at infinity.
fn clip_from_eye(lens: &Lens, window: egui::Vec2) -> Mat4 {
    let (zoom, centre) =
        (egui::Vec2::splat(2.0 * lens.focal() as f32) / window, 2.0 * lens.rect.center().to_vec2() / window);
    let clip_from_view = Mat4::from_cols(
        Vec4::X * zoom.x,
        Vec4::Y * zoom.y,
        Vec4::new(1.0 - centre.x, centre.y - 1.0, 0.0, -1.0),
        Vec4::Z * lens.eye.near as f32,
    );
    clip_from_view * to_bevy(&lens.eye.axes.transposed().into()).to_matrix()
}
