//! The binary container, `.glb`: a header, a chunk of JSON and a chunk of data.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use crate::{
    formats::{ReadError, decode},
    tr,
};

/// The file's header and the JSON chunk's.
const JSON_START: u64 = 20;

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub struct Unpacked<'a> {
    pub json: Cow<'a, [u8]>,
    /// Where a binary file's data chunk would start.
    pub binary_chunk: Option<u64>,
}

/// Takes a text file as well as a binary one.
pub fn unpack(bytes: &[u8]) -> Result<Unpacked<'_>, ReadError> {
    if !bytes.starts_with(b"glTF") {
        return Ok(Unpacked { json: bytes.into(), binary_chunk: None });
    }
    match (word(bytes, 4), word(bytes, 8).map(|length| length as usize)) {
        (Some(version), _) if version != 2 => Err(tr!("error-gltf-version", version = version).into()),
        // The library subtracts its 12-byte header from the length without a check.
        (_, Some(length)) if (12..=bytes.len()).contains(&length) => {
            let glb = ::gltf::Glb::from_slice(&bytes[..length]);
            let json = glb.map_err(|error| tr!("error-glb-damaged", cause = error.to_string()))?.json;
            Ok(Unpacked { binary_chunk: Some(JSON_START + json.len() as u64), json })
        }
        (_, length) => Err(tr!("error-glb-cut", claimed = length.unwrap_or(12), actual = bytes.len()).into()),
    }
}

/// Reads a file of `length` bytes. A whole `.glb` comes back as one without its data chunk, which may be gigabytes.
pub fn load_without_data(file: &mut dyn Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(JSON_START).read_to_end(&mut bytes)?;
    let json_end = json_end(&bytes, length);
    if let Some(end) = json_end {
        bytes[8..12].copy_from_slice(&end.to_le_bytes());
    }
    let rest = json_end.map_or(length, u64::from).saturating_sub(JSON_START);
    bytes.try_reserve_exact(rest as usize)?;
    file.take(rest).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where the JSON ends, if these are the headers of a binary file that is as long as they claim.
fn json_end(headers: &[u8], length: u64) -> Option<u32> {
    let claimed = word(headers, 8)?;
    let end = word(headers, 12)?.checked_add(JSON_START as u32)?;
    (headers.starts_with(b"glTF") && end <= claimed && u64::from(claimed) <= length).then_some(end)
}

/// Whether a file mentions data that takes one of the decoders. Its JSON is not parsed for this.
pub fn names_a_decoder(bytes: &[u8]) -> bool {
    const SIGNS: [&str; 5] =
        ["KHR_draco_mesh_compression", "_meshopt_compression", "EXT_texture_webp", "image/webp", "KHR_texture_basisu"];
    let Ok(unpacked) = unpack(bytes) else { return false };
    decode(&unpacked.json).is_ok_and(|json| SIGNS.iter().any(|sign| json.contains(sign)))
}
