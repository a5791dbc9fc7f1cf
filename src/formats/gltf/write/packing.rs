//! Gathering a file's data into one buffer. Buffer views keep their indices, and their bytes are copied as they are.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{
    container::Packed,
    json::{copy_of, list, list_mut, push, remove, set, set_at, set_list, take_list, whole},
    plain::DRACO,
    rewriting::Rewriting,
};
use crate::{
    formats::gltf::{notes::shortened, tolerant::Whole},
    text::{self, printable},
    tr,
};

const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

/// `in_use` are the views that were in use before the file was edited.
pub fn pack(mut file: Rewriting, in_use: BTreeSet<usize>) -> Result<Packed, String> {
    let fresh = place_new_accessors(&mut file, &in_use);
    let mut packer = Packer { data: Vec::new(), fallback_length: 0, fallback_extension: None };
    let mut views = take_list(&mut file.json, "bufferViews");
    for (index, view) in views.iter_mut().enumerate() {
        match fresh.get(&index) {
            Some(bytes) => packer.put(view, bytes),
            None => packer.copy(view, &mut file)?,
        }
    }
    set_list(&mut file.json, "bufferViews", views);
    embed_images(&mut file, &mut packer);
    forget_unused_compression(&mut file.json);

    let mut buffers = Vec::new();
    if !packer.data.is_empty() {
        let mut buffer = copy_of(&file.json, "buffers", Some(0));
        remove(&mut buffer, "uri");
        if MESHOPT.iter().any(|name| buffer["extensions"].get(name).is_some()) {
            remove(&mut buffer, "extensions");
        }
        set(&mut buffer, "byteLength", packer.data.len());
        buffers.push(buffer);
    }
    if let Some(name) = packer.fallback_extension {
        buffers.push(json!({ "byteLength": packer.fallback_length, "extensions": { name: { "fallback": true } } }));
    }
    set_list(&mut file.json, "buffers", buffers);
    Ok(Packed { json: file.json, data: packer.data, notes: file.notes })
}

/// The views that accessors, images and Draco streams name.
pub fn views_in_use(root: &Value) -> BTreeSet<usize> {
    let mut views = BTreeSet::new();
    for accessor in list(root, "accessors") {
        for owner in [accessor, &accessor["sparse"]["indices"], &accessor["sparse"]["values"]] {
            views.extend(whole(&owner["bufferView"]));
        }
    }
    views.extend(list(root, "images").iter().filter_map(|image| whole(&image["bufferView"])));
    views.extend(primitives(root).filter_map(|primitive| whole(&primitive["extensions"][DRACO]["bufferView"])));
    views
}

fn primitives(root: &Value) -> impl Iterator<Item = &Value> {
    list(root, "meshes").iter().flat_map(|mesh| list(mesh, "primitives"))
}

/// Writes the new accessors' entries, and gives the bytes of each view that is new. They reuse the views that they have
/// made idle, so that the old numbers do not stay in the file.
fn place_new_accessors(file: &mut Rewriting, were_in_use: &BTreeSet<usize>) -> HashMap<usize, Vec<u8>> {
    let mut waiting = Vec::new();
    for (index, accessor) in file.settle_accessors() {
        let old_view = whole(&copy_of(&file.json, "accessors", accessor.replaces)["bufferView"]);
        let target = copy_of(&file.json, "bufferViews", old_view).get("target").cloned();
        match list_mut(&mut file.json, "accessors").get_mut(index) {
            Some(old) => *old = accessor.entry,
            None => _ = push(&mut file.json, "accessors", accessor.entry),
        }
        waiting.push((index, accessor.views, target));
    }
    let count = list(&file.json, "bufferViews").len();
    let still_in_use = views_in_use(&file.json);
    let mut idle = were_in_use.difference(&still_in_use).copied().filter(|&view| view < count);
    let mut fresh = HashMap::new();
    for (accessor, views, target) in waiting {
        for (owner, bytes) in views {
            let index = idle.next().unwrap_or_else(|| push(&mut file.json, "bufferViews", Value::Null));
            list_mut(&mut file.json, "bufferViews")[index] = match &target {
                Some(target) if owner.is_empty() => json!({ "target": target }),
                _ => json!({}),
            };
            set_at(&mut file.json, &format!("/accessors/{accessor}{owner}"), "bufferView", index);
            fresh.insert(index, bytes);
        }
    }
    // Removing a view would renumber the others, and a view may not be empty.
    for index in idle {
        list_mut(&mut file.json, "bufferViews")[index] = json!({});
        fresh.insert(index, vec![0; 4]);
    }
    fresh
}

struct Packer {
    data: Vec<u8>,
    /// meshopt's views name a second buffer, which has a length and no data.
    fallback_length: usize,
    fallback_extension: Option<&'static str>,
}

impl Packer {
    /// Appends the bytes, and makes `owner` point to them.
    fn put(&mut self, owner: &mut Value, bytes: &[u8]) {
        set(owner, "buffer", 0);
        set(owner, "byteOffset", self.data.len());
        set(owner, "byteLength", bytes.len());
        self.data.extend_from_slice(bytes);
        self.data.resize(self.data.len().next_multiple_of(4), 0);
    }

    fn copy(&mut self, view: &mut Value, file: &mut Rewriting) -> Result<(), String> {
        for name in MESHOPT {
            let Some(packed) = view.pointer_mut(&format!("/extensions/{name}")) else { continue };
            let bytes = bytes_of(packed, file)?;
            self.put(packed, &bytes);
            // A file that does not require meshopt has the same data in plain form too.
            if list(&file.json, "extensionsRequired").iter().any(|required| required == name) {
                let length = whole(&view["byteLength"]).unwrap_or(0).min(u32::MAX as usize / 2);
                set(view, "buffer", 1);
                set(view, "byteOffset", self.fallback_length);
                self.fallback_length = self.fallback_length.saturating_add(length.next_multiple_of(4));
                self.fallback_extension = Some(name);
                return Ok(());
            }
        }
        let bytes = bytes_of(view, file)?;
        self.put(view, &bytes);
        Ok(())
    }
}

fn bytes_of(owner: &Value, file: &mut Rewriting) -> Result<Vec<u8>, String> {
    let buffer = whole(&owner["buffer"]).map_or(Whole::Absent, Whole::Given);
    let start = whole(&owner["byteOffset"]).unwrap_or(0);
    let length = whole(&owner["byteLength"]).unwrap_or(0);
    file.accessors.buffers.in_slice(buffer, start, length, 0..length)
}

/// An image that cannot be read keeps its path, as nothing of it would be lost.
fn embed_images(file: &mut Rewriting, packer: &mut Packer) {
    let mut images = take_list(&mut file.json, "images");
    let mut left_outside = Vec::new();
    for image in &mut images {
        let Some(uri) = image["uri"].as_str().filter(|uri| !uri.starts_with("data:")) else { continue };
        let bytes = file.accessors.buffers.at_uri(uri).unwrap_or_default();
        let Some(kind) = media_type(&bytes) else {
            left_outside.push(printable(&shortened(uri)).into_owned());
            continue;
        };
        let mut view = json!({});
        packer.put(&mut view, &bytes);
        remove(image, "uri");
        set(image, "mimeType", kind);
        set(image, "bufferView", push(&mut file.json, "bufferViews", view));
    }
    set_list(&mut file.json, "images", images);
    if !left_outside.is_empty() {
        file.notes.push(tr!("write-images-outside", names = text::list(left_outside)));
    }
}

/// Only images are taken in, so a model cannot make its copy carry some other file of the user's.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        [0xab, b'K', b'T', b'X', b' ', b'2', ..] => Some("image/ktx2"),
        [_, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', b'f', ..] => Some("image/avif"),
        [b'D', b'D', b'S', b' ', ..] => Some("image/vnd-ms.dds"),
        _ => None,
    }
}

/// A loader would refuse the file for a decoder that it no longer needs.
fn forget_unused_compression(root: &mut Value) {
    for name in [DRACO, MESHOPT[0], MESHOPT[1]] {
        if primitives(root).chain(list(root, "bufferViews")).all(|owner| owner["extensions"].get(name).is_none()) {
            for key in ["extensionsUsed", "extensionsRequired"] {
                let mut names = take_list(root, key);
                names.retain(|listed| listed != name);
                set_list(root, key, names);
            }
        }
    }
}
