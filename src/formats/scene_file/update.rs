//! Changing a typed node's values, and keeping its comments and the spelling of the rest.

use toml_edit::{Item, TableLike, Value};

use super::{
    comments::{comments_of, raw},
    spelling::{Want, Wants},
    unit,
};
use crate::math::Convention;

pub fn update_table(table: &mut dyn TableLike, wants: Wants, convention: Convention) -> Option<()> {
    let mut stray_comments = String::new();
    let mut added = None;
    for (key, want) in wants {
        match (table.get_mut(key), want) {
            (None, Want::Absent | Want::Implied(_)) => {}
            (None, Want::Written(value)) => {
                table.insert(key, Item::Value(value.parse().ok()?));
                added.get_or_insert(key);
            }
            (Some(_), Want::Absent) => {
                stray_comments += &comments_of(table, key);
                table.remove(key);
            }
            (Some(item), Want::Implied(value) | Want::Written(value)) => {
                update_item(item, value.parse().ok()?, key, convention)
            }
        }
    }
    // The comments of a key that had to go move to the key that replaces it, or else to the name.
    if !stray_comments.is_empty()
        && let Some(mut key) = table.key_mut(added.unwrap_or("name"))
    {
        let prefix = stray_comments + raw(key.leaf_decor().prefix());
        key.leaf_decor_mut().set_prefix(prefix);
    }
    Some(())
}

fn update_item(item: &mut Item, wanted: Value, key: &str, convention: Convention) {
    if let (Some(table), Value::InlineTable(parts)) = (item.as_table_like_mut(), &wanted) {
        let typed: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
        for key in typed.iter().filter(|key| !parts.contains_key(key)) {
            table.remove(key);
        }
        for (key, value) in parts {
            match table.get_mut(key) {
                Some(item) => update_item(item, value.clone(), key, convention),
                None => add_key(table, key, value.clone()),
            }
        }
    } else if let Some(value) = item.as_value_mut() {
        update_value(value, wanted, key, convention);
    }
}

/// The space before a closing brace belongs to the last value, so it moves to the new one.
fn add_key(table: &mut dyn TableLike, key: &str, mut value: Value) {
    value.decor_mut().clear();
    let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
    if let Some(last) = last
        && raw(last.decor().suffix()) == " "
    {
        last.decor_mut().set_suffix("");
    }
    table.insert(key, Item::Value(value));
}

fn update_value(value: &mut Value, wanted: Value, key: &str, convention: Convention) {
    match (&mut *value, &wanted) {
        (Value::Array(items), Value::Array(wanted)) if key != "repair" => {
            for (place, (item, wanted)) in items.iter_mut().zip(wanted).enumerate() {
                if !is_same_number(item, wanted, unit::exponent_at(key, place, convention)) {
                    replace(item, wanted.clone());
                }
            }
        }
        (Value::String(typed), Value::String(wanted))
            if typed.value() == wanted.value()
                || matches!(key, "order" | "model") && typed.value().eq_ignore_ascii_case(wanted.value()) => {}
        (typed, wanted) if is_same_number(typed, wanted, 0) => {}
        _ => replace(value, wanted),
    }
}

/// Whether reading the file would give the same number for both.
fn is_same_number(typed: &Value, wanted: &Value, exponent: i32) -> bool {
    let read = |value: &Value| match value {
        Value::Integer(whole) => unit::read(&whole.value().to_string(), exponent),
        Value::Float(float) => unit::read(&float.display_repr().replace('_', ""), exponent),
        _ => None,
    };
    read(typed).is_some() && read(typed) == read(wanted)
}

fn replace(value: &mut Value, mut wanted: Value) {
    *wanted.decor_mut() = value.decor().clone();
    *value = wanted;
}
