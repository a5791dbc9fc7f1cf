//! Where each copy of a mesh stands. A scene's copies stay on the GPU, and only those that move are written again.

use std::ops::Range;

use wgpu::{Buffer, BufferUsages, Device, Queue};

use super::meshes::buffer;
use crate::{
    math::{Affine, Vec3},
    scene::Stamp,
    ui::view::Batches,
};

/// How many instances one buffer holds, which is well within what any GPU allows.
const PAGE: usize = 1 << 20;

/// The bits of `Placement` in `view.wgsl`.
pub type Instance = [u32; 16];

/// The nearest `f32`s, and what they leave over.
pub fn split(point: Vec3) -> [Vec3; 2] {
    let nearest = point.map(|value| f64::from(value as f32));
    [nearest, point - nearest]
}

/// A matrix that `f32` cannot hold becomes zero, which draws nothing.
pub fn instance(world: &Affine, pose: u32) -> Instance {
    let [origin, rest] = split(world.translation);
    let [x, y, z] = world.linear.columns();
    let columns = [x, y, z, origin, rest].map(|column| column.to_array().map(|value| value as f32));
    let mut words = [0; 16];
    if columns.as_flattened().iter().all(|value| value.is_finite()) {
        words[..15].copy_from_slice(bytemuck::cast_slice(&columns));
    }
    words[15] = pose;
    words
}

#[derive(Default)]
pub struct KeptInstances {
    pages: Vec<Buffer>,
    /// The batches' stamps as they were when last written.
    layout: Stamp,
    stamp: Stamp,
    cell_stamps: Vec<Stamp>,
}

impl KeptInstances {
    pub fn follow(&mut self, (device, queue): (&Device, &Queue), batches: &Batches) {
        if std::mem::replace(&mut self.stamp, batches.stamp) == batches.stamp {
            return;
        }
        let instances = |copies: Range<usize>| -> Vec<Instance> {
            batches.copies[copies].iter().map(|copy| instance(&copy.matrix, 0)).collect()
        };
        if std::mem::replace(&mut self.layout, batches.layout) != batches.layout {
            let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
            let page = |copies| buffer(device, usage, &instances(copies));
            self.pages = by_page(0..batches.copies.len()).filter_map(page).collect();
        } else {
            for copies in self.moved(batches).into_iter().flat_map(by_page) {
                let offset = (copies.start % PAGE * size_of::<Instance>()) as u64;
                queue.write_buffer(&self.pages[copies.start / PAGE], offset, bytemuck::cast_slice(&instances(copies)));
            }
        }
        self.cell_stamps = batches.cells.iter().map(|cell| cell.stamp).collect();
    }

    /// The copies of the cells that have changed. Neighbours are joined, since each write has a cost of its own.
    fn moved(&self, batches: &Batches) -> Vec<Range<usize>> {
        let mut moved: Vec<Range<usize>> = Vec::new();
        for (cell, &written) in batches.cells.iter().zip(&self.cell_stamps) {
            match moved.last_mut() {
                _ if cell.stamp == written => {}
                Some(last) if last.end == cell.copies.start => last.end = cell.copies.end,
                _ => moved.push(cell.copies.clone()),
            }
        }
        moved
    }

    /// The buffers that hold some copies, and the places of the copies in each.
    pub fn places(&self, copies: Range<usize>) -> impl Iterator<Item = (Buffer, Range<u32>)> {
        by_page(copies).map(|copies| {
            let start = (copies.start % PAGE) as u32;
            (self.pages[copies.start / PAGE].clone(), start..start + copies.len() as u32)
        })
    }
}

fn by_page(copies: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let pages = copies.start / PAGE..copies.end.div_ceil(PAGE);
    pages.map(move |page| copies.start.max(page * PAGE)..copies.end.min((page + 1) * PAGE))
}
