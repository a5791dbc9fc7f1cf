//! The bytes that a glTF file refers to: its binary chunk, data URIs and the files beside it.

use std::{
    collections::HashMap,
    ops::Range,
    path::{Path, PathBuf},
};

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{
    allowance::{Allowance, Store},
    json::{Content, item, shortened, whole},
};
use crate::tr;

const LONGEST_PATH: usize = 4096;

/// The reader's way to a model's own file and those beside it.
pub trait Siblings {
    /// Exactly that range, or else all, of a file. The path is relative to the model's folder; none is the model.
    fn read(&mut self, path: Option<&Path>, range: Option<Range<u64>>) -> Result<Vec<u8>, String>;

    /// Hears what share of the work is done, and says whether to go on.
    fn report(&mut self, share: f64) -> bool;
}

pub struct Buffers<'a> {
    pub content: &'a Content,
    pub siblings: &'a mut dyn Siblings,
    pub allowance: Allowance,
    /// Where a `.glb` file's binary chunk would start.
    binary_chunk: Option<u64>,
    /// What each buffer's URI turned out to be.
    sources: HashMap<usize, Result<Source, String>>,
}

enum Source {
    Embedded(Vec<u8>),
    File(PathBuf),
}

impl<'a> Buffers<'a> {
    pub fn new(content: &'a Content, binary_chunk: Option<u64>, siblings: &'a mut dyn Siblings) -> Self {
        Self { content, siblings, binary_chunk, sources: HashMap::new(), allowance: Allowance::default() }
    }

    /// All that a URI names.
    pub fn at_uri(&mut self, uri: &str) -> Result<Vec<u8>, String> {
        match source(uri)? {
            Source::Embedded(bytes) => Ok(bytes),
            Source::File(path) => self.siblings.read(Some(&path), None),
        }
    }

    /// A range of a buffer view, or all of it.
    pub fn in_view(&mut self, view: &Value, range: Option<Range<usize>>) -> Result<Vec<u8>, String> {
        let (_, view) = item(&self.content.buffer_views, "bufferViews", view)?;
        let (index, buffer) = item(&self.content.buffers, "buffers", &view["buffer"])?;
        let is_meshopt = |vendor| view["extensions"].get(format!("{vendor}_meshopt_compression")).is_some();
        let (start, length) = (whole(&view["byteOffset"]).unwrap_or(0), whole(&view["byteLength"]).unwrap_or(0));
        let range = range.unwrap_or(0..length);
        let claimed = whole(&buffer["byteLength"]).unwrap_or(0);
        if range.end > length || start.checked_add(length).is_none_or(|end| end > claimed) {
            return Err(tr!("model-out-of-bounds"));
        }
        let bytes = self.charged(index, start + range.start..start + range.end);
        // A packed view's own buffer is a fallback, which may be absent.
        let is_packed = || ["EXT", "KHR"].into_iter().any(is_meshopt);
        bytes.map_err(|cause| if is_packed() { tr!("model-compressed", method = "meshopt") } else { cause })
    }

    fn charged(&mut self, buffer: usize, range: Range<usize>) -> Result<Vec<u8>, String> {
        let uri = self.content.buffers[buffer]["uri"].as_str();
        let store = match uri.map(|uri| self.sources.entry(buffer).or_insert_with(|| source(uri))) {
            None => Store::BinaryChunk,
            Some(Ok(Source::Embedded(_))) => Store::DataUri(buffer),
            Some(Ok(Source::File(path))) => Store::File(path.clone()),
            Some(Err(cause)) => return Err(cause.clone()),
        };
        // Reading the last byte shows that the data is there.
        if !self.allowance.is_proven(&store, range.end as u64) {
            self.in_buffer(buffer, range.end - 1..range.end)?;
            self.allowance.prove(store, range.end as u64);
        }
        self.allowance.spend(range.len(), 1)?;
        self.in_buffer(buffer, range)
    }

    fn in_buffer(&mut self, buffer: usize, range: Range<usize>) -> Result<Vec<u8>, String> {
        let wide = range.start as u64..range.end as u64;
        match self.sources.get(&buffer) {
            Some(Ok(Source::Embedded(bytes))) => {
                bytes.get(range).map(Vec::from).ok_or_else(|| tr!("model-out-of-bounds"))
            }
            Some(Ok(Source::File(path))) => self.siblings.read(Some(path), Some(wide)),
            _ => self.in_binary_chunk(buffer, wide),
        }
    }

    fn in_binary_chunk(&mut self, buffer: usize, range: Range<u64>) -> Result<Vec<u8>, String> {
        let start = self.binary_chunk.filter(|_| buffer == 0).ok_or_else(|| tr!("model-no-data"))?;
        let header = self.siblings.read(None, Some(start..start + 8))?;
        match header.split_first_chunk() {
            Some((&length, b"BIN\0")) if range.end <= u32::from_le_bytes(length).into() => {
                self.siblings.read(None, Some(start + 8 + range.start..start + 8 + range.end))
            }
            _ => Err(tr!("model-out-of-bounds")),
        }
    }
}

/// Only data URIs and relative paths are followed, so nothing can name another machine.
fn source(uri: &str) -> Result<Source, String> {
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    if uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:")) {
        let bytes = uri.split_once(',').and_then(|(kind, data)| match kind.ends_with(";base64") {
            true => BASE64.decode(data).ok(),
            false => Some(percent_decode_str(data).collect()),
        });
        return bytes.map(Source::Embedded).ok_or_else(|| tr!("model-bad-data-uri"));
    }
    let path = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    match path.starts_with('/') || path.contains(':') || path.len() > LONGEST_PATH {
        true => Err(tr!("model-not-relative", uri = shortened(uri))),
        false => Ok(Source::File(path.into())),
    }
}
