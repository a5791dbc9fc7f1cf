//! The key `from`, which names the model that a node came from, in both directions.

use std::{collections::HashMap, sync::Arc};

use super::{
    fields::Fields,
    toml_text::{braces, quoted},
};
use crate::{
    formats::ReadError,
    scene::{
        Node,
        asset::{ModelFile, ModelLink, Remedy},
    },
    tr,
};

/// The models named so far. They are not read here, and their paths stay as typed.
pub type Models = HashMap<String, Arc<ModelFile>>;

pub fn read_link(node: &Fields, name: &str, models: &mut Models) -> Result<Option<ModelLink>, ReadError> {
    let Some(fields) = node.table("from", "{ file = \"fox.glb\", node = 0 }")? else { return Ok(None) };
    fields.allow_only(&["file", "node", "name", "copy", "repair"])?;
    let path = fields.string("file")?.ok_or_else(|| fields.missing("file"))?;
    let whole = |key: &str, least: u32| match fields.number(key)? {
        Some(number) if number.fract() != 0.0 || !(f64::from(least)..=f64::from(u32::MAX)).contains(&number) => {
            Err(fields.error(key, tr!("error-expected-whole", key = key, least = least)))
        }
        number => Ok(number.map(|number| number as u32)),
    };
    let file =
        models.entry(plain_spelling(path)).or_insert_with_key(|path| ModelFile::unread(path.into()).into()).clone();
    let part = whole("node", 0)?.map(|part| part as usize);
    let name = if part.is_some() { fields.string("name")?.unwrap_or(name) } else { "" };
    let mut remedies = Vec::new();
    for text in fields.words("repair")?.unwrap_or_default() {
        let unknown = || fields.error("repair", tr!("error-unknown-repair", name = text.as_str()));
        remedies.push(Remedy::from_text(&text).ok_or_else(unknown)?);
    }
    Ok(Some(ModelLink { copy: whole("copy", 1)?.unwrap_or(1), remedies, ..ModelLink::new(file, part, name.into()) }))
}

/// A default is left out, unless it `is_typed` already.
pub fn write_link(node: &Node, is_typed: impl Fn(&str) -> bool) -> Option<String> {
    let link = node.link.as_deref()?;
    let mut entries = vec![("file", quoted(&plain_spelling(&link.file.path.to_string_lossy())))];
    if let Some(part) = link.part {
        entries.push(("node", part.to_string()));
        if *link.name != node.name || is_typed("name") {
            entries.push(("name", quoted(&link.name)));
        }
    }
    if link.copy != 1 || is_typed("copy") {
        entries.push(("copy", link.copy.to_string()));
    }
    if !link.remedies.is_empty() {
        let texts: Vec<String> = link.remedies.iter().map(|remedy| quoted(&remedy.to_string())).collect();
        entries.push(("repair", format!("[{}]", texts.join(", "))));
    }
    Some(braces(entries))
}

/// A path with forward slashes, and without the prefix `\\?\` that Windows may put before a drive or a share.
fn plain_spelling(path: &str) -> String {
    let path = path.replace('\\', "/");
    if let Some(share) = path.strip_prefix("//?/UNC/") {
        return format!("//{share}");
    }
    match path.strip_prefix("//?/") {
        Some(on_drive) if matches!(on_drive.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..]) => on_drive.into(),
        _ => path,
    }
}
