//! Draco's meshes and point clouds, through draco-core.

use draco_core::{DecodeLimits, DecoderBuffer, ErrorKind, Mesh, MeshDecoder};

use crate::formats::decoders::{DracoAttribute, Failure};

/// What the library's tables take while it works, with room to spare.
const BYTES_PER_TRIANGLE: u64 = 128;
const BYTES_PER_POINT: u64 = 64;
/// It holds an attribute as integers, as corrections to them and as the result.
const COPIES_OF_A_VALUE: u64 = 4;

pub fn decode(bytes: &[u8], attributes: &[DracoAttribute], most_bytes: u64) -> Result<Vec<u8>, Failure> {
    let limits = DecodeLimits::default()
        .with_max_faces(most_bytes / BYTES_PER_TRIANGLE)
        .with_max_points(most_bytes / BYTES_PER_POINT)
        .with_max_decoded_bytes(most_bytes / COPIES_OF_A_VALUE);
    let mut mesh = Mesh::new();
    let decoded = MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh);
    decoded.map_err(|error| match error.kind() {
        ErrorKind::LimitExceeded => Failure::TooLarge,
        ErrorKind::UnsupportedVersion | ErrorKind::BitstreamVersionUnsupported => Failure::Unsupported,
        _ => Failure::Damaged,
    })?;

    // The library holds only a cloud to its limit of points, and not a mesh.
    let points = mesh.num_points();
    if points as u64 > limits.max_points {
        return Err(Failure::TooLarge);
    }
    let width: u64 = attributes.iter().map(|attribute| attribute.width as u64).sum();
    let length = 4 * (2 + 3 * mesh.num_faces() as u64 + width * points as u64);
    if length > most_bytes / 2 {
        return Err(Failure::TooLarge);
    }
    let mut result = Vec::with_capacity(length as usize);
    result.extend((points as u32).to_le_bytes());
    result.extend((mesh.num_faces() as u32).to_le_bytes());
    for corner in mesh.faces().as_flattened() {
        result.extend(corner.0.to_le_bytes());
    }
    for wanted in attributes {
        let found = u32::try_from(wanted.id).ok().and_then(|id| mesh.attribute_by_unique_id(id));
        let attribute = found.ok_or(Failure::Damaged)?;
        if usize::from(attribute.num_components()) < wanted.width {
            return Err(Failure::Damaged);
        }
        for value in attribute.read_f32s(points, wanted.width) {
            result.extend(value.to_le_bytes());
        }
    }
    Ok(result)
}
