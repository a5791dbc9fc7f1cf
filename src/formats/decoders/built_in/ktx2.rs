//! KTX2 images of the two kinds that `KHR_texture_basisu` allows, ETC1S and UASTC, through basisu.

use basisu::{DecodeFlags, TargetFormat, Transcoder};

use crate::formats::decoders::Failure;

// Where the header has these numbers.
const VULKAN_FORMAT: usize = 12;
const WIDTH: usize = 20;
const HEIGHT: usize = 24;
const LAYERS: usize = 32;
const FACES: usize = 36;
const SUPERCOMPRESSION: usize = 44;
/// The unpacked length of the largest level, which has 64 bits.
const UNPACKED_LENGTH: usize = 96;

const ZSTANDARD: u32 = 2;

fn word(bytes: &[u8], at: usize) -> Result<u32, Failure> {
    let word = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or(Failure::Damaged)?;
    Ok(u32::from_le_bytes(*word))
}

/// The library sets memory aside for whatever the header claims, so the header is checked here first.
pub fn size(bytes: &[u8]) -> Result<[u32; 2], Failure> {
    let is_one_picture = word(bytes, LAYERS)? <= 1 && word(bytes, FACES)? == 1;
    let is_basis = word(bytes, VULKAN_FORMAT)? == 0 && word(bytes, SUPERCOMPRESSION)? <= ZSTANDARD;
    if !is_one_picture || !is_basis {
        return Err(Failure::Unsupported);
    }
    let size = [word(bytes, WIDTH)?, word(bytes, HEIGHT)?];
    // A block of 4×4 pixels takes 16 bytes.
    let blocks = u64::from(size[0].div_ceil(4)) * u64::from(size[1].div_ceil(4));
    if u64::from(word(bytes, UNPACKED_LENGTH)? / 16) > blocks || word(bytes, UNPACKED_LENGTH + 4)? != 0 {
        return Err(Failure::Damaged);
    }
    Ok(size)
}

pub fn pixels(bytes: &[u8]) -> Result<Vec<u8>, Failure> {
    let image = Transcoder::new(bytes).map_err(|_| Failure::Damaged)?;
    if !image.supports(TargetFormat::Rgba32) || image.is_video() {
        return Err(Failure::Unsupported);
    }
    image.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(|_| Failure::Damaged)
}
