//! WebP images, through image-webp. An animated one gives its first frame.

use std::io::Cursor;

use image_webp::WebPDecoder;

use crate::formats::decoders::Failure;

fn open(bytes: &[u8]) -> Result<WebPDecoder<Cursor<&[u8]>>, Failure> {
    // The library makes up the missing rows of a lossy image that is cut short.
    let claimed = bytes.get(4..).and_then(<[u8]>::first_chunk).ok_or(Failure::Damaged)?;
    if u64::from(u32::from_le_bytes(*claimed)) + 8 > bytes.len() as u64 {
        return Err(Failure::Damaged);
    }
    WebPDecoder::new(Cursor::new(bytes)).map_err(|_| Failure::Damaged)
}

pub fn size(bytes: &[u8]) -> Result<[u32; 2], Failure> {
    Ok(open(bytes)?.dimensions().into())
}

pub fn pixels(bytes: &[u8]) -> Result<Vec<u8>, Failure> {
    let mut decoder = open(bytes)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(Failure::TooLarge)?];
    decoder.read_image(&mut samples).map_err(|_| Failure::Damaged)?;
    Ok(samples)
}
