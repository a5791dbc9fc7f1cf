//! What is missing from a model's picture, and why.

use std::collections::BTreeMap;

use super::tolerant::Text;
use crate::{
    text::{self, printable},
    tr,
};

const MOST_NOTES: usize = 12;

#[derive(Default)]
pub struct Notes {
    /// The names of the entries that were lost, by the note's message and the cause.
    names: BTreeMap<(&'static str, String), Vec<String>>,
}

impl Notes {
    /// Gives the value, or notes under the message `id` why there is none.
    pub fn take<T>(&mut self, id: &'static str, name: impl FnOnce() -> String, read: Result<T, String>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(cause) => {
                self.add(id, name(), cause);
                None
            }
        }
    }

    pub fn add(&mut self, id: &'static str, name: String, cause: String) {
        self.names.entry((id, cause)).or_default().push(name);
    }

    pub fn into_sentences(self) -> Vec<String> {
        let mut sentences = Vec::new();
        for ((id, cause), mut names) in self.names.into_iter().take(MOST_NOTES) {
            names.dedup();
            let sentence = tr!(id, count = names.len(), names = text::list(&names), cause = cause);
            sentences.push(printable(&sentence).into_owned());
        }
        sentences
    }
}

/// An entry's name, unless it is blank.
pub fn given_name(name: &Text) -> Option<&str> {
    name.as_deref().filter(|name| !name.trim().is_empty())
}

/// An entry's name, or else its number.
pub fn name_or_number(name: &Text, index: usize) -> String {
    given_name(name).map_or_else(|| format!("#{index}"), shortened)
}

/// A note may repeat a text from the file for each of many faults.
pub fn shortened(text: &str) -> String {
    text.chars().take(80).collect()
}
