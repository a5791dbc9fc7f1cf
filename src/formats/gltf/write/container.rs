//! The two forms of a written file. Each is whole in itself.

use std::path::Path;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;

use super::json::set_at;
use crate::{formats::limits::GLTF_FILE_BYTES, tr};

pub struct Packed {
    pub json: Value,
    /// The first buffer.
    pub data: Vec<u8>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Binary,
    Text,
}

impl Container {
    /// Goes by the name's extension.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "glb" => Some(Self::Binary),
            "gltf" => Some(Self::Text),
            _ => None,
        }
    }

    pub(super) fn wrap(self, Packed { mut json, data, .. }: Packed) -> Result<Vec<u8>, String> {
        let bytes = match self {
            Self::Binary => {
                let header = ::gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
                let bin = if data.is_empty() { None } else { Some(data.into()) };
                let glb = ::gltf::Glb { header, json: json.to_string().into_bytes().into(), bin };
                glb.to_vec().map_err(|error| error.to_string())?
            }
            Self::Text => {
                let uri = format!("data:application/octet-stream;base64,{}", STANDARD.encode(data));
                set_at(&mut json, "/buffers/0", "uri", uri);
                format!("{json:#}\n").into_bytes()
            }
        };
        if bytes.len() as u64 >= GLTF_FILE_BYTES {
            return Err(tr!("error-save-too-large", megabytes = GLTF_FILE_BYTES >> 20));
        }
        Ok(bytes)
    }
}
