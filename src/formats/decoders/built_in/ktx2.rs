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
const METADATA_LENGTH: usize = 60;
// These have 64 bits. The last three are of the largest level.
const GLOBAL_DATA_OFFSET: usize = 64;
const LEVEL_OFFSET: usize = 80;
const LEVEL_LENGTH: usize = 88;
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
    if u64::from(word(bytes, UNPACKED_LENGTH)? / 16) > blocks {
        return Err(Failure::Damaged);
    }
    for long_number in [GLOBAL_DATA_OFFSET, LEVEL_OFFSET, LEVEL_LENGTH, UNPACKED_LENGTH] {
        if word(bytes, long_number + 4)? != 0 {
            return Err(Failure::Damaged);
        }
    }
    Ok(size)
}

pub fn pixels(bytes: &[u8]) -> Result<Vec<u8>, Failure> {
    // The library panics on metadata that is not padded, and a picture needs none of it.
    let mut bytes = bytes.to_vec();
    bytes.get_mut(METADATA_LENGTH..METADATA_LENGTH + 4).ok_or(Failure::Damaged)?.fill(0);
    let image = Transcoder::new(&bytes).map_err(|_| Failure::Damaged)?;
    if !image.supports(TargetFormat::Rgba32) {
        return Err(Failure::Unsupported);
    }
    image.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(|_| Failure::Damaged)
}
