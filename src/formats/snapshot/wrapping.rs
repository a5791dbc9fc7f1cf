//! Finding a snapshot's JSON in what a console or a log made of it.

use serde::de::IgnoredAny;

/// A log's prefix may hold a few objects of its own.
const MOST_TRIED: usize = 16;

/// Whether pasted text is meant as a snapshot, even if it is cut short.
pub fn looks_like_one(text: &str) -> bool {
    let has_key = |key: &str| ["\"", "\\\""].iter().any(|quote| text.contains(&format!("\"{key}{quote}")));
    has_key("nodes") && has_key("local")
}

/// The text from the start of the first object that has nodes, or else of the first object of all. What came before it
/// is blanked, so that lines and columns still count from the top.
pub(super) fn unwrapped(text: &str) -> Option<String> {
    let mut first = None;
    let mut from = 0;
    for _ in 0..MOST_TRIED {
        let Some(start) = start_of_object(text, from) else { break };
        let json = with_nulls(&unquoted(text, start));
        let mut values = serde_json::Deserializer::from_str(&json).into_iter::<IgnoredAny>();
        let is_whole = matches!(values.next(), Some(Ok(_)));
        let own = if is_whole { &json[..values.byte_offset()] } else { &json };
        let mut blanked: String = text[..start].chars().map(|c| if c == '\n' { c } else { ' ' }).collect();
        blanked.push_str(own);
        if own.contains("\"nodes\"") {
            return Some(blanked);
        }
        first.get_or_insert(blanked);
        from = start + 1;
    }
    first
}

/// A brace that a key follows.
fn start_of_object(text: &str, from: usize) -> Option<usize> {
    let opens_key = |&start: &usize| text[start + 1..].trim_start().starts_with(['"', '\\', '}']);
    text[from..].match_indices('{').map(|(offset, _)| from + offset).find(opens_key)
}

/// A console shows a string in quotes, and puts a backslash before the same quotes inside it.
fn unquoted(text: &str, start: usize) -> String {
    let rest = &text[start..];
    if text[..start].ends_with('"')
        && let Some(Ok(inner)) = serde_json::Deserializer::from_str(&text[start - 1..]).into_iter::<String>().next()
        && inner.contains('"')
    {
        return inner;
    }
    if !text[..start].ends_with(['\'', '`']) {
        return rest.to_owned();
    }
    let mut inner = String::with_capacity(rest.len());
    let mut letters = rest.chars();
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            inner.push(letter);
            continue;
        }
        match letters.next() {
            Some(escaped @ ('\\' | '\'' | '`')) => inner.push(escaped),
            Some('n') => inner.push(' '),
            other => inner.extend([Some(letter), other].into_iter().flatten()),
        }
    }
    inner
}

/// JSON has no word for NaN or infinity, but Python, C# and Godot print their own.
fn with_nulls(json: &str) -> String {
    let mut mended = String::with_capacity(json.len());
    let mut is_in_string = false;
    let mut is_escaped = false;
    let mut word = String::new();
    for letter in json.chars() {
        if !is_in_string && (letter.is_ascii_alphabetic() || matches!(letter, '-' | '∞')) {
            word.push(letter);
            continue;
        }
        if !word.is_empty() {
            let unsigned = word.trim_start_matches('-').to_lowercase();
            let is_not_finite = matches!(unsigned.as_str(), "nan" | "inf" | "infinity" | "∞");
            mended.push_str(if is_not_finite { "null" } else { &word });
            word.clear();
        }
        is_in_string ^= letter == '"' && !is_escaped;
        is_escaped = is_in_string && letter == '\\' && !is_escaped;
        mended.push(letter);
    }
    mended + &word
}
