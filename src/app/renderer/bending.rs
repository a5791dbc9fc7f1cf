//! The tables that `bending.wgsl` reads to morph and skin a mesh. An entry is four words, and one pixel of a texture.

use std::{collections::HashMap, sync::Arc};

use wgpu::{BindGroup, BindGroupLayout, BindingResource, Device, Queue, TextureFormat, util::DeviceExt};

use super::copies::Copies;
use crate::{
    math::Axis,
    scene::asset::{Deformation, Morph, Primitive, VertexWeights},
};

type Entry = [u32; 4];

#[derive(Default)]
pub struct Bending {
    /// By the number of joints, which decides what weights are usable.
    meshes: Copies<Primitive, usize, Option<BindGroup>>,
    /// This frame's poses, and where each starts by its address.
    poses: Vec<Entry>,
    starts: HashMap<usize, u32>,
}

impl Bending {
    /// What never changes about a primitive. It is nothing if the GPU has no texture large enough.
    pub fn mesh_table(
        &mut self,
        gpu: (&Device, &Queue),
        layout: &BindGroupLayout,
        primitive: &Arc<Primitive>,
        joint_count: usize,
    ) -> Option<BindGroup> {
        let table = |morphs| upload(gpu, layout, mesh_entries(primitive, morphs, joint_count));
        self.meshes.get(primitive, joint_count, || table(&primitive.morphs).or_else(|| table(&[]))).clone()
    }

    /// Gives where the pose starts: a count, that many morph targets with their weights, then three rows a joint.
    pub fn add_pose(&mut self, deformation: &Arc<Deformation>) -> u32 {
        *self.starts.entry(Arc::as_ptr(deformation).addr()).or_insert_with(|| {
            let start = self.poses.len();
            self.poses.push([0; 4]);
            for (morph, &weight) in deformation.weights.iter().enumerate() {
                if weight != 0.0 {
                    self.poses[start][0] += 1;
                    self.poses.push([morph as u32, bits(weight), 0, 0]);
                }
            }
            for joint in &deformation.joints {
                self.poses.extend(Axis::ALL.map(|row| joint.columns().map(|column| bits(column[row]))));
            }
            start as u32
        })
    }

    /// Ends a frame, and gives its poses.
    pub fn finish(&mut self, gpu: (&Device, &Queue), layout: &BindGroupLayout) -> Option<BindGroup> {
        self.meshes.drop_unused();
        self.starts.clear();
        upload(gpu, layout, std::mem::take(&mut self.poses))
    }
}

fn bits(value: f64) -> u32 {
    (value as f32).to_bits()
}

/// The first entry has where the influences start, how many each vertex has, and the number of morph targets. Then
/// each target has an entry with where its positions and its normals start.
fn mesh_entries(primitive: &Primitive, morphs: &[Morph], joint_count: usize) -> Vec<Entry> {
    let mut entries = vec![[0; 4]; 1 + morphs.len()];
    for (place, morph) in morphs.iter().enumerate() {
        for (word, offsets) in [&morph.positions, &morph.normals].into_iter().enumerate() {
            if !offsets.is_empty() {
                entries[1 + place][word] = entries.len() as u32;
                entries.extend(offsets.iter().map(|&[x, y, z]| [x, y, z, 0.0].map(f32::to_bits)));
            }
        }
    }
    let vertex_count = if joint_count == 0 { 0 } else { primitive.positions.len() };
    let vertices = (0..vertex_count).map(|vertex| VertexWeights { primitive, vertex, joint_count });
    let most_influences = vertices.clone().map(|weights| weights.shares().count()).max().unwrap_or(0);
    entries[0] = [entries.len() as u32, most_influences as u32, morphs.len() as u32, 0];
    for weights in vertices {
        let end = entries.len() + most_influences;
        let is_faulty = u32::from(weights.fault().is_some());
        entries.extend(weights.shares().map(|share| [share.joint as u32, bits(share.weight), is_faulty, 0]));
        entries.resize(end, [0; 4]);
    }
    entries
}

/// Nothing, if there are no entries or more than a texture holds.
fn upload((device, queue): (&Device, &Queue), layout: &BindGroupLayout, mut entries: Vec<Entry>) -> Option<BindGroup> {
    let limits = device.limits();
    let longest_side = limits.max_texture_dimension_2d as usize;
    let width = entries.len().clamp(1, longest_side);
    let height = entries.len().div_ceil(width);
    if !(1..=longest_side).contains(&height) || (width * height * size_of::<Entry>()) as u64 > limits.max_buffer_size {
        return None;
    }
    entries.resize(width * height, [0; 4]);
    let size = wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 };
    let descriptor = super::texture(size, TextureFormat::Rgba32Uint, wgpu::TextureUsages::TEXTURE_BINDING);
    let bytes = bytemuck::cast_slice(&entries);
    let view =
        device.create_texture_with_data(queue, &descriptor, Default::default(), bytes).create_view(&Default::default());
    Some(super::bind(device, layout, [BindingResource::TextureView(&view)]))
}
