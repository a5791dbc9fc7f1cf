//! The binary container, `.glb`: a header, a chunk of JSON and a chunk of data.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use crate::{formats::ReadError, tr};

/// The file's header and the JSON chunk's.
const JSON_START: u64 = 20;

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The JSON of either kind of file, and where a binary one's data chunk would start.
pub fn unpack(bytes: &[u8]) -> Result<(Cow<'_, [u8]>, Option<u64>), ReadError> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    match (word(bytes, 4), word(bytes, 8).map(|length| length as usize)) {
        (Some(version), _) if version != 2 => Err(tr!("error-gltf-version", version = version).into()),
        // The library subtracts its 12-byte header from the length without a check.
        (_, Some(length)) if (12..=bytes.len()).contains(&length) => {
            let glb = ::gltf::Glb::from_slice(&bytes[..length]);
            let json = glb.map_err(|error| tr!("error-glb-damaged", cause = error.to_string()))?.json;
            let data_start = JSON_START + json.len() as u64;
            Ok((json, Some(data_start)))
        }
        (_, length) => Err(tr!("error-glb-cut", claimed = length.unwrap_or(12), actual = bytes.len()).into()),
    }
}

/// Reads a file of `length` bytes. A whole `.glb` comes back as one without its data chunk, which may be gigabytes.
pub fn read_without_data(mut file: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.by_ref().take(JSON_START).read_to_end(&mut bytes)?;
    let sizes = word(&bytes, 8).zip(word(&bytes, 12)).filter(|_| bytes.starts_with(b"glTF"));
    let json_end = sizes.and_then(|(claimed, json)| {
        json.checked_add(JSON_START as u32).filter(|&end| end <= claimed && u64::from(claimed) <= length)
    });
    if let Some(end) = json_end {
        bytes[8..12].copy_from_slice(&end.to_le_bytes());
    }
    let rest = json_end.map_or(length, u64::from).saturating_sub(JSON_START);
    bytes.try_reserve_exact(rest as usize)?;
    file.take(rest).read_to_end(&mut bytes)?;
    Ok(bytes)
}
