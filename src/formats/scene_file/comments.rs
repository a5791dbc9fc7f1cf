//! Finding the comments that would be lost with a key or a node.

use toml_edit::{Decor, RawString, Table, TableLike, Value};

/// Every comment above, beside or inside a key's value, each on a line of its own.
pub fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let around = |decor: &Decor| format!("{}\n{}\n", raw(decor.prefix()), raw(decor.suffix()));
    let mut text = table.key(key).map(|key| around(key.leaf_decor())).unwrap_or_default();
    let Some(item) = table.get(key) else { return text };
    if let Some(list) = item.as_array() {
        text.extend(list.iter().map(|value| around(value.decor())));
        text += raw(Some(list.trailing()));
    }
    if let Some(nested) = item.as_table_like() {
        text.extend(nested.iter().map(|(key, _)| comments_of(nested, key)));
        text += raw(item.as_inline_table().map(|inline| inline.trailing()));
        text += "\n";
    }
    text.extend(item.as_value().map(Value::decor).or(item.as_table().map(Table::decor)).map(around));
    text.lines().filter_map(|line| Some(format!("#{}\n", line.split_once('#')?.1))).collect()
}

pub fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// Of the text above a table, the comments that a blank line sets apart from it. They are not about that table.
pub fn detached(above: &str) -> &str {
    let lines: Vec<&str> = above.split_inclusive('\n').collect();
    let blank = lines.iter().rposition(|line| line.ends_with('\n') && line.trim().is_empty());
    let apart = &above[..lines[..blank.unwrap_or(0)].iter().map(|line| line.len()).sum()];
    if apart.contains('#') { apart } else { "" }
}
