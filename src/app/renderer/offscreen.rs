//! Drawing a frame with no window, and reading its pixels back.

use std::sync::mpsc::{Receiver, channel};

use wgpu::{BufferUsages, Extent3d, TextureFormat, TextureUsages};

use super::{
    Draws, Frame,
    adapters::{self, Gpu},
};
use crate::ui::view::Picture;

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

pub struct Offscreen {
    gpu: Gpu,
    draws: Draws,
    errors: Receiver<String>,
}

impl Offscreen {
    /// One on each adapter, the best first.
    pub fn on_each_adapter() -> impl Iterator<Item = Self> {
        adapters::in_order(None).map(|gpu| {
            let (report, errors) = channel();
            gpu.device.on_uncaptured_error(std::sync::Arc::new(move |error| _ = report.send(error.to_string())));
            Self { draws: Draws::new(&gpu.device, &gpu.queue), gpu, errors }
        })
    }

    pub fn name(&self) -> String {
        self.gpu.name()
    }

    /// Red, green and blue, row by row from the top. It fails with the driver's own words.
    pub fn draw(
        &mut self,
        picture: &Picture,
        frame: &Frame,
        [width, height]: [u32; 2],
    ) -> Result<Vec<[u8; 3]>, String> {
        let Gpu { device, queue, .. } = &self.gpu;
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let target = device.create_texture(&super::texture(size, FORMAT, usage));
        self.draws.prepare(picture, frame);
        self.draws.draw(&target.create_view(&Default::default()), FORMAT, size);

        let row_bytes = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(height),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), destination, size);
        queue.submit([encoder.finish()]);
        let (report, mapping) = channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = report.send(outcome));
        device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| error.to_string())?;
        if let Ok(error) = self.errors.try_recv() {
            return Err(error.split_whitespace().collect::<Vec<_>>().join(" "));
        }
        mapping.try_recv().unwrap_or(Err(wgpu::BufferAsyncError)).map_err(|error| error.to_string())?;

        let mut pixels = Vec::new();
        for row in buffer.get_mapped_range(..).chunks(row_bytes as usize) {
            pixels.extend(row.as_chunks::<4>().0[..width as usize].iter().map(|&[r, g, b, _]| [r, g, b]));
        }
        Ok(pixels)
    }
}
