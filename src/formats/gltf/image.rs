//! PNG, JPEG, WebP and KTX2 textures.

use std::io::Cursor;

use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{allowance::Allowance, buffers::Buffers, content::Image};
use crate::{
    formats::decoders::{self, ImageKind, Job},
    scene::asset::Pixels,
    tr,
};

const LARGEST_SIDE_READ: u32 = 8192;
/// All that WebGL 2 promises. Larger images are halved until they fit.
const LARGEST_SIDE_KEPT: u32 = 2048;

struct Level {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
}

pub fn read(entry: &Image, buffers: &mut Buffers) -> Result<Pixels, String> {
    // Past the limit, nothing more is even read.
    buffers.allowance.keep_texture(0)?;
    let bytes = match entry.uri.as_deref() {
        Some(uri) => buffers.at_uri(uri)?,
        None => buffers.in_view(entry.buffer_view, None)?,
    };
    buffers.allowance.keep_texture(bytes.len())?;
    let mut level = match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => png(&bytes, &mut buffers.allowance)?,
        [0xff, 0xd8, ..] => jpeg(&bytes, &mut buffers.allowance)?,
        _ => match ImageKind::of(&bytes) {
            Some(kind) => through_decoder(kind, &bytes, &mut buffers.allowance)?,
            None => return Err(tr!("model-image-kind")),
        },
    };
    while level.size.iter().any(|&side| side > LARGEST_SIDE_KEPT) {
        level = level.halved();
    }
    let mut all = Pixels { size: level.size, levels: 1, bytes: level.pixels.as_flattened().to_vec() };
    while level.size != [1, 1] {
        level = level.halved();
        all.bytes.extend(level.pixels.as_flattened());
        all.levels += 1;
    }
    Ok(all)
}

fn checked(size: [u32; 2], allowance: &mut Allowance) -> Result<[u32; 2], String> {
    if !size.iter().all(|side| (1..=LARGEST_SIDE_READ).contains(side)) {
        return Err(tr!("model-image-size", most = LARGEST_SIDE_READ));
    }
    // A large image is charged more than is kept of it, for the time that unpacking it takes.
    let pixels = size[0] * size[1];
    allowance.keep_texture(pixels.max(6 * pixels.min(LARGEST_SIDE_KEPT.pow(2))) as usize)?;
    Ok(size)
}

fn png(bytes: &[u8], allowance: &mut Allowance) -> Result<Level, String> {
    let damaged = |_| tr!("model-image-damaged");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let size = checked(decoder.read_header_info().map_err(damaged)?.size().into(), allowance)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    Level::new(size, &samples, frame.color_type.samples())
}

fn jpeg(bytes: &[u8], allowance: &mut Allowance) -> Result<Level, String> {
    let damaged = |_| tr!("model-image-damaged");
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let size = checked(decoder.info().map_or([0; 2], |info| [info.width, info.height].map(u32::from)), allowance)?;
    let samples = decoder.decode().map_err(damaged)?;
    Level::new(size, &samples, decoder.output_colorspace().map_or(3, |space| space.num_components()))
}

fn through_decoder(kind: ImageKind, bytes: &[u8], allowance: &mut Allowance) -> Result<Level, String> {
    let decode = |job| decoders::decode(&job, bytes).map_err(|failure| failure.explain(kind.name()));
    let sides = decode(Job::ImageSize(kind))?;
    let (sides, _) = sides.as_chunks::<4>();
    let size = checked([sides[0], sides[1]].map(u32::from_le_bytes), allowance)?;
    let samples = decode(Job::ImagePixels(kind))?;
    Level::new(size, &samples, samples.len() / (size[0] * size[1]) as usize)
}

impl Level {
    fn new(size: [u32; 2], samples: &[u8], channels: usize) -> Result<Self, String> {
        let widen = |pixel: &[u8]| match *pixel {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => [pixel[0], pixel[1], pixel[2], 255],
        };
        let pixels: Vec<_> = samples.chunks_exact(channels.max(1)).map(widen).collect();
        let is_whole = pixels.len() == (size[0] * size[1]) as usize;
        if is_whole { Ok(Self { size, pixels }) } else { Err(tr!("model-image-damaged")) }
    }

    fn halved(&self) -> Self {
        let [width, height] = self.size;
        let size = self.size.map(|side| (side / 2).max(1));
        let at = |x: u32, y: u32| self.pixels[(y.min(height - 1) * width + x.min(width - 1)) as usize];
        let mean = |x: u32, y: u32| {
            let [a, b, c, d] = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)].map(|p| p.map(u16::from));
            std::array::from_fn(|n| ((a[n] + b[n] + c[n] + d[n] + 2) / 4) as u8)
        };
        Self { size, pixels: (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| mean(2 * x, 2 * y))).collect() }
    }
}
