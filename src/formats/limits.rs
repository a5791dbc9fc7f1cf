//! How much a file may ask for. `docs/files.md` lists these.

/// A browser has 4 GB for everything, so most limits are lower there.
const fn megabytes(desktop: u64, browser: u64) -> u64 {
    (if usize::BITS > 32 { desktop } else { browser }) << 20
}

pub const SCENE_FILE_BYTES: u64 = megabytes(1024, 256);
pub const GLTF_FILE_BYTES: u64 = megabytes(4096, 1536);
pub const FBX_FILE_BYTES: u64 = megabytes(2048, 256);
pub const UNITY_FILE_BYTES: u64 = megabytes(2048, 512);
pub const SNAPSHOT_BYTES: u64 = megabytes(512, 128);

/// What the TOML library is given at once: a lesson file, or one node. A token takes about 200 bytes there.
pub const TOML_BYTES: u64 = 128 << 20;
pub const TOML_TOKENS: usize = 2_000_000;

/// One accessor or image.
pub const READ_BYTES: u64 = megabytes(2048, 512);
/// One model's vertices and keys in memory, their copy on the GPU included.
pub const GEOMETRY_BYTES: u64 = megabytes(8192, 1536);
pub const TEXTURE_BYTES: u64 = megabytes(2048, 512);
/// The JSON that describes a model's meshes and animations, once it is parsed.
pub const DESCRIPTION_BYTES: u64 = megabytes(2048, 512);

/// Any model may unpack to this much. Beyond it, the model must have the data to show for it.
pub const UNPROVEN_BYTES: u64 = megabytes(512, 256);
pub const GROWTH: u64 = 16;
