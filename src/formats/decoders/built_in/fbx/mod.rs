//! All use of ufbx: from the bytes of an FBX file to those of a [`Package`].
//!
//! ufbx parses the file, cuts polygons into triangles and blends animation layers. The matrices that it works out for
//! the nodes are not used.

mod clips;
mod materials;
mod meshes;
mod morphs;
mod nodes;
mod skins;

use ufbx::{AllocatorOpts, ErrorType, FileFormat, LoadOpts};

use crate::{
    formats::fbx::{
        budget::Budget,
        package::{Description, Detail, Package, Refusal},
    },
    math::{Affine, Vec3},
    scene::{MOST_LEVELS, MOST_NODES},
};

const BINARY_START: &[u8] = b"Kaydara FBX Binary";
/// The last bytes of every whole binary file.
const BINARY_END: [u8; 16] = *b"\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";

pub fn unpack(bytes: &[u8], detail: Detail) -> Vec<u8> {
    Package::to_bytes(package(bytes, detail))
}

fn package(bytes: &[u8], detail: Detail) -> Result<Package, Refusal> {
    let mut budget = Budget::for_file(bytes.len());
    let scene = load(bytes, detail, budget.bytes_left() as usize)?;
    if scene.nodes.len() > MOST_NODES {
        return Err(Refusal::TooManyNodes);
    }
    let tree = nodes::Tree::of(&scene);
    let mut description = Description { nodes: tree.entries(&scene)?, ..Description::default() };
    description.frame_rate = Some(scene.settings.frames_per_second).filter(|rate| (1.0..=1000.0).contains(rate));
    let mut document = meshes::dress(&tree, &mut description, detail, &mut budget);
    let keys = clips::add(&scene, &tree, &mut description, detail, &mut budget);
    Ok(Package { description, gltf: document.finish(Some(Package::BUFFER)), buffer: document.buffer, keys })
}

fn load(bytes: &[u8], detail: Detail, memory_limit: usize) -> Result<ufbx::SceneRoot, Refusal> {
    let is_binary = bytes.starts_with(BINARY_START);
    let head = &bytes[..bytes.len().min(1 << 16)];
    if !head.windows(3).any(|word| word == b"FBX") {
        return Err(Refusal::NotFbx);
    }
    let is_drawn = detail == Detail::Everything;
    // No option here lets ufbx open another file.
    let options = LoadOpts {
        temp_allocator: AllocatorOpts { memory_limit, ..AllocatorOpts::default() },
        result_allocator: AllocatorOpts { memory_limit, ..AllocatorOpts::default() },
        file_format: FileFormat::Fbx,
        node_depth_limit: MOST_LEVELS as u32 - 1,
        ignore_geometry: !is_drawn,
        ignore_embedded: !is_drawn,
        ignore_animation: detail == Detail::Nodes,
        generate_missing_normals: true,
        use_blender_pbr_material: true,
        ..LoadOpts::default()
    };
    let is_cut = if is_binary { !bytes.ends_with(&BINARY_END) } else { !closes_every_brace(bytes) };
    // Since version 6, a section near the end says what each object hangs from.
    let is_unconnected = |scene: &ufbx::Scene| {
        scene.metadata.version >= 6000
            && scene.nodes.len() > 1
            && !bytes.windows(11).rev().any(|word| word == b"Connections")
    };
    match ufbx::load_memory(bytes, options) {
        // ufbx reads a text file as far as it goes, and a cut one would open with its nodes unconnected.
        Ok(scene) if !is_binary && (is_cut || is_unconnected(&scene)) => Err(Refusal::Cut),
        Ok(scene) => Ok(scene),
        Err(error) => Err(match error.type_ {
            ErrorType::MemoryLimit | ErrorType::AllocationLimit | ErrorType::OutOfMemory => Refusal::TooLarge,
            ErrorType::NodeDepthLimit => Refusal::TooDeep,
            ErrorType::UnsupportedVersion => Refusal::Version,
            _ if is_cut => Refusal::Cut,
            ErrorType::UnrecognizedFileFormat => Refusal::NotFbx,
            _ => Refusal::Damaged,
        }),
    }
}

/// Braces in strings and comments do not count.
fn closes_every_brace(text: &[u8]) -> bool {
    let mut depth = 0_i64;
    for line in text.split(|&byte| byte == b'\n') {
        let mut is_quoted = false;
        for &byte in line {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b';' if !is_quoted => break,
                b'{' if !is_quoted => depth += 1,
                b'}' if !is_quoted => depth -= 1,
                _ => {}
            }
        }
    }
    depth <= 0
}

fn vector(vector: ufbx::Vec3) -> Vec3 {
    Vec3::new(vector.x, vector.y, vector.z)
}

fn triple(vector: ufbx::Vec4) -> Vec3 {
    Vec3::new(vector.x, vector.y, vector.z)
}

fn narrowed(vector: Vec3) -> [f32; 3] {
    vector.to_array().map(|number| number as f32)
}

fn affine(m: &ufbx::Matrix) -> Affine {
    let columns = [[m.m00, m.m10, m.m20], [m.m01, m.m11, m.m21], [m.m02, m.m12, m.m22], [m.m03, m.m13, m.m23]];
    Affine::from_columns(columns.map(Vec3::from))
}
