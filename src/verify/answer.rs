//! Reading what a program printed, with a sentence for each way that it can be something else.

use serde_json::Value;

use crate::{scene::LARGEST_NUMBER, text::printable, tr};

/// How many characters of an answer a message quotes.
const LONGEST_QUOTE: usize = 120;

/// One JSON object. `shape` shows what it should look like.
pub fn parse(printed: &str, shape: &str) -> Result<Value, String> {
    // Some Windows programs start their output with a byte order mark.
    let printed = printed.trim_start_matches('\u{feff}');
    if printed.trim().is_empty() {
        return Err(tr!("verify-printed-nothing", shape = shape));
    }
    let error = match serde_json::from_str::<Value>(printed) {
        Ok(answer) if answer.is_object() => return Ok(answer),
        Ok(other) => return Err(other_shape(&other, shape)),
        Err(error) => error,
    };
    let line = printed.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let start = line.floor_char_boundary(error.column().saturating_sub(LONGEST_QUOTE / 2));
    let excerpt = format!("{}{}", if start > 0 { "…" } else { "" }, quote(&line[start..]));
    let is_not_a_number = |word: &str| ["nan", "inf", "infinity"].contains(&word.to_ascii_lowercase().as_str());
    if excerpt.split(|letter: char| !letter.is_alphabetic()).any(is_not_a_number) {
        return Err(tr!("verify-printed-nan", excerpt = excerpt));
    }
    Err(tr!("verify-printed-other", line = error.line().to_string(), excerpt = excerpt, shape = shape))
}

pub fn other_shape(answer: &Value, shape: &str) -> String {
    tr!("verify-other-shape", excerpt = quote(&answer.to_string()), shape = shape)
}

/// A flat list of `N` numbers. `name` says in a message which list it is.
pub fn numbers<const N: usize>(list: &Value, name: &str) -> Result<[f64; N], String> {
    let entries = list.as_array().map(Vec::as_slice).unwrap_or_default();
    let numbers: Option<Vec<f64>> = entries.iter().map(Value::as_f64).collect();
    let excerpt = || quote(&list.to_string());
    match numbers.and_then(|numbers| <[f64; N]>::try_from(numbers).ok()) {
        Some(numbers) if numbers.iter().all(|number| number.abs() <= LARGEST_NUMBER) => Ok(numbers),
        Some(_) => Err(tr!("verify-printed-nan", excerpt = excerpt())),
        // JavaScript writes NaN as null.
        None if entries.contains(&Value::Null) => Err(tr!("verify-printed-nan", excerpt = excerpt())),
        None => Err(tr!("verify-not-numbers", name = name, count = N, excerpt = excerpt())),
    }
}

/// The start of a text, safe to show on one line.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let ending = if start.len() < text.len() { "…" } else { "" };
    format!("{}{ending}", printable(&start))
}
