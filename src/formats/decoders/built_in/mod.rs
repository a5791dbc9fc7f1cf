//! The calls into each library.

mod draco;
mod fbx;
mod ktx2;
mod meshopt;
mod webp;

use super::{Failure, ImageKind, Job};

/// A library that panics on a damaged file costs only that job.
pub fn decode(job: &Job, bytes: &[u8]) -> Result<Vec<u8>, Failure> {
    std::panic::catch_unwind(|| run(job, bytes)).unwrap_or(Err(Failure::Damaged))
}

fn run(job: &Job, bytes: &[u8]) -> Result<Vec<u8>, Failure> {
    let size_as_bytes = |size: [u32; 2]| size.map(u32::to_le_bytes).concat();
    match job {
        Job::Draco { attributes, most_bytes } => draco::decode(bytes, attributes, *most_bytes),
        Job::Fbx(detail) => Ok(fbx::unpack(bytes, *detail)),
        Job::Meshopt { mode, filter, count, stride } => meshopt::decode(bytes, mode, filter, *count, *stride),
        Job::ImageSize(ImageKind::Webp) => webp::size(bytes).map(size_as_bytes),
        Job::ImageSize(ImageKind::Ktx2) => ktx2::size(bytes).map(size_as_bytes),
        Job::ImagePixels(ImageKind::Webp) => webp::pixels(bytes),
        Job::ImagePixels(ImageKind::Ktx2) => ktx2::pixels(bytes),
    }
}
