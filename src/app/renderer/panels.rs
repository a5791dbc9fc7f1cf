//! egui's triangles and its font.
//!
//! Plain fills cover half of the window. They get a shader of their own, which a software renderer runs many times faster.

use std::ops::Range;

use bevy_egui::EguiRenderOutput;
use egui::{
    ImageData, Rect, TextureId,
    epaint::{ImageDelta, Primitive, Vertex, WHITE_UV},
};
use wgpu::{BindGroup, BindGroupLayout, Buffer, BufferUsages, Device, Queue, Texture};

use super::meshes::buffer;

/// In square points. A smaller triangle would not repay a change of shader.
const LARGE_AREA: f32 = 600.0;

pub struct Run {
    pub is_plain: bool,
    /// In points.
    pub clip: Rect,
    pub corners: Range<u32>,
}

#[derive(Default)]
pub struct Panels {
    /// The only texture that the panels use.
    pub font: Option<(Texture, BindGroup)>,
    /// The vertices and their indices.
    pub buffers: Option<(Buffer, Buffer)>,
    pub runs: Vec<Run>,
    /// Empty between frames, and kept for its room.
    spare: (Vec<Vertex>, Vec<u32>),
}

impl Panels {
    pub fn prepare(&mut self, gpu: (&Device, &Queue), layout: &BindGroupLayout, output: &EguiRenderOutput) {
        for change in output.textures_delta.set.get(&TextureId::default()).into_iter().flatten() {
            self.change_font(gpu, layout, change);
        }
        let (mut vertices, mut indices) = std::mem::take(&mut self.spare);
        self.runs.clear();
        for job in &output.paint_jobs {
            let Primitive::Mesh(mesh) = &job.primitive else { continue };
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let start = indices.len() as u32;
                self.add(triangle.map(|index| mesh.vertices[index as usize]), job.clip_rect, start);
                indices.extend(triangle.map(|index| index + vertices.len() as u32));
            }
            vertices.extend(&mesh.vertices);
        }
        self.buffers = buffer(gpu.0, BufferUsages::VERTEX, &vertices).zip(buffer(gpu.0, BufferUsages::INDEX, &indices));
        vertices.clear();
        indices.clear();
        self.spare = (vertices, indices);
    }

    fn add(&mut self, corners @ [a, b, c]: [Vertex; 3], clip: Rect, start: u32) {
        let last = self.runs.last_mut().filter(|last| last.clip == clip);
        let is_large = (b.pos - a.pos).rot90().dot(c.pos - a.pos).abs() / 2.0 >= LARGE_AREA;
        let is_plain = (is_large || last.as_ref().is_some_and(|last| last.is_plain))
            && a.color.is_opaque()
            && corners.iter().all(|corner| corner.uv == WHITE_UV && corner.color == a.color);
        match last.filter(|last| last.is_plain == is_plain) {
            Some(last) => last.corners.end += 3,
            None => self.runs.push(Run { is_plain, clip, corners: start..start + 3 }),
        }
    }

    fn change_font(&mut self, (device, queue): (&Device, &Queue), layout: &BindGroupLayout, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let size =
            wgpu::Extent3d { width: image.width() as u32, height: image.height() as u32, depth_or_array_layers: 1 };
        if change.is_whole() {
            let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
            let texture = device.create_texture(&super::texture(size, wgpu::TextureFormat::R8Unorm, usage));
            let smooth = wgpu::FilterMode::Linear;
            let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: smooth,
                min_filter: smooth,
                ..Default::default()
            });
            let view = texture.create_view(&Default::default());
            let resources = [wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&sampler)];
            self.font = Some((texture, super::bind(device, layout, resources)));
        }
        let Some((texture, _)) = &self.font else { return };
        let [x, y] = change.pos.unwrap_or_default().map(|place| place as u32);
        let place = wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() };
        let rows = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(size.width), ..Default::default() };
        let cover: Vec<u8> = image.pixels.iter().map(|pixel| pixel.a()).collect();
        queue.write_texture(place, &cover, rows, size);
    }
}
