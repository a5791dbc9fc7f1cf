//! Editing JSON of any shape. Indexing a `Value` to change it would panic where the file has another type.

use serde_json::{Value, json};

use crate::{formats::gltf::tolerant::cause_of, tr};

pub fn parse(text: &str) -> Result<Value, String> {
    serde_json::from_str(text.trim_end_matches('\0')).map_err(|error| tr!("error-json", cause = cause_of(&error)))
}

pub fn list<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().map_or(&[], Vec::as_slice)
}

pub fn list_mut<'a>(object: &'a mut Value, key: &str) -> &'a mut [Value] {
    object.get_mut(key).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

/// The values of the object at a JSON pointer.
pub fn members_mut<'a>(object: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.pointer_mut(pointer).and_then(Value::as_object_mut).into_iter().flat_map(|members| members.values_mut())
}

/// Some exporters write an index as `3.0`.
pub fn whole(value: &Value) -> Option<usize> {
    let number = value.as_f64()?;
    if number >= 0.0 && number.fract() == 0.0 { Some(number as usize) } else { None }
}

pub fn wholes(object: &Value, key: &str) -> Vec<usize> {
    list(object, key).iter().filter_map(whole).collect()
}

pub fn set(object: &mut Value, key: &str, value: impl Into<Value>) {
    if let Some(members) = object.as_object_mut() {
        members.insert(key.to_owned(), value.into());
    }
}

pub fn set_at(root: &mut Value, pointer: &str, key: &str, value: impl Into<Value>) {
    if let Some(object) = root.pointer_mut(pointer) {
        set(object, key, value);
    }
}

pub fn remove(object: &mut Value, key: &str) -> Option<Value> {
    object.as_object_mut()?.remove(key)
}

/// glTF forbids empty lists, so the key goes with the last entry.
pub fn set_list<T: Into<Value>>(object: &mut Value, key: &str, entries: Vec<T>) {
    if entries.is_empty() {
        remove(object, key);
    } else {
        set(object, key, entries);
    }
}

pub fn take_list(object: &mut Value, key: &str) -> Vec<Value> {
    match remove(object, key) {
        Some(Value::Array(entries)) => entries,
        _ => Vec::new(),
    }
}

/// Adds an entry to a list, and gives its index.
pub fn push(object: &mut Value, key: &str, entry: Value) -> usize {
    let mut entries = take_list(object, key);
    entries.push(entry);
    let index = entries.len() - 1;
    set(object, key, entries);
    index
}

/// A copy of an entry of a list, or else an empty object.
pub fn copy_of(object: &Value, key: &str, index: Option<usize>) -> Value {
    let entry = index.and_then(|index| list(object, key).get(index));
    entry.filter(|entry| entry.is_object()).cloned().unwrap_or_else(|| json!({}))
}

pub fn extensions_used(root: &Value) -> impl Iterator<Item = &str> {
    list(root, "extensionsUsed").iter().filter_map(Value::as_str)
}
