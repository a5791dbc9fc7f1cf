//! Vertices on the GPU. Each mesh goes there once, when it is first in view.

use std::{collections::HashMap, sync::Arc};

use wgpu::{Buffer, BufferUsages, Device, util::DeviceExt};

use super::{copies::Copies, linear};
use crate::{
    math::Vec3,
    scene::asset::Primitive,
    ui::view::{Picture, Shape},
};

#[derive(Clone, PartialEq)]
pub struct Mesh {
    pub vertices: Buffer,
    pub indices: Option<Buffer>,
    pub corners: u32,
}

#[derive(Default)]
pub struct Meshes {
    /// By the address of the shape, which lives as long as the program.
    shapes: HashMap<usize, Option<Mesh>>,
    primitives: Copies<Primitive, (), Option<Mesh>>,
    wires: Copies<Primitive, (), Option<Mesh>>,
}

/// Nothing, if there are no values or more than the GPU takes.
pub fn buffer<T: bytemuck::Pod>(device: &Device, usage: BufferUsages, values: &[T]) -> Option<Buffer> {
    let contents: &[u8] = bytemuck::cast_slice(values);
    let fits = (1..=device.limits().max_buffer_size).contains(&(contents.len() as u64));
    if !fits {
        return None;
    }
    Some(device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage }))
}

impl Mesh {
    fn indexed(device: &Device, vertices: Buffer, indices: &[u32]) -> Option<Self> {
        let corners = indices.len() as u32;
        Some(Self { vertices, indices: Some(buffer(device, BufferUsages::INDEX, indices)?), corners })
    }
}

impl Meshes {
    pub fn of_shape(&mut self, device: &Device, shape: &'static Shape) -> Option<Mesh> {
        self.shapes.entry(std::ptr::from_ref(shape).addr()).or_insert_with(|| flat_faces(device, shape)).clone()
    }

    pub fn of_primitive(&mut self, device: &Device, primitive: &Arc<Primitive>) -> Option<Mesh> {
        self.primitives.get(primitive, (), || at_rest(device, primitive)).clone()
    }

    /// The edges of a primitive's triangles as lines, since WebGL 2 cannot draw a triangle as its outline.
    pub fn wires_of(&mut self, device: &Device, primitive: &Arc<Primitive>) -> Option<Mesh> {
        let Mesh { vertices, .. } = self.of_primitive(device, primitive)?;
        self.wires.get(primitive, (), || Mesh::indexed(device, vertices, edges(primitive).as_flattened())).clone()
    }

    pub fn drop_unused(&mut self) {
        self.primitives.drop_unused();
        self.wires.drop_unused();
    }
}

fn flat_faces(device: &Device, shape: &Shape) -> Option<Mesh> {
    let corners = shape.faces.iter().flat_map(|face| {
        let [red, green, blue, _] = linear(face.color);
        let lit = f32::from(!face.glows);
        face.corners.map(|Vec3 { x, y, z }| [x as f32, y as f32, z as f32, red, green, blue, lit])
    });
    let corners: Vec<_> = corners.collect();
    Some(Mesh {
        vertices: buffer(device, BufferUsages::VERTEX, &corners)?,
        indices: None,
        corners: corners.len() as u32,
    })
}

/// One shader draws every mesh, so an attribute that the file lacks gets a neutral value.
fn at_rest(device: &Device, primitive: &Primitive) -> Option<Mesh> {
    let mut numbers: Vec<f32> = Vec::with_capacity(12 * primitive.positions.len());
    for (vertex, position) in primitive.positions.iter().enumerate() {
        numbers.extend(position);
        numbers.extend(primitive.normals.get(vertex).unwrap_or(&[0.0; 3]));
        numbers.extend(primitive.uvs.get(vertex).unwrap_or(&[0.0; 2]));
        numbers.extend(primitive.colors.get(vertex).unwrap_or(&[1.0; 4]));
    }
    Mesh::indexed(device, buffer(device, BufferUsages::VERTEX, &numbers)?, &primitive.indices)
}

/// An edge that two triangles share is listed once.
fn edges(primitive: &Primitive) -> Vec<[u32; 2]> {
    let mut edges = Vec::new();
    for &[a, b, c] in primitive.indices.as_chunks::<3>().0 {
        edges.extend([(a, b), (b, c), (c, a)].map(|(from, to)| [from.min(to), from.max(to)]));
    }
    edges.sort_unstable();
    edges.dedup();
    edges
}

/// The picture's lines and fills.
pub fn paint(device: &Device, picture: &Picture) -> Option<Mesh> {
    let Picture { window, pixels_per_point, .. } = *picture;
    let vertices = picture.vertices.iter().map(|vertex| {
        let x = 2.0 * vertex.point.x / window.x - 1.0;
        let y = 1.0 - 2.0 * vertex.point.y / window.y;
        let [red, green, blue, alpha] = linear(vertex.color);
        let [across, half_width] = [vertex.across, vertex.half_width].map(|points| points * pixels_per_point);
        [x, y, vertex.depth, red, green, blue, alpha, across, half_width]
    });
    Mesh::indexed(device, buffer(device, BufferUsages::VERTEX, &vertices.collect::<Vec<_>>())?, &picture.indices)
}
