//! What is remembered between runs. Each feature has its own section of one TOML file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use toml::Value;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Settings {
    pub display: DisplaySettings,
    pub flight: FlightSettings,
    pub lessons: LessonSettings,
    pub links: LinkSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LinkSettings {
    /// Where the user hosts the web version, if anywhere.
    pub address: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DisplaySettings {
    /// The tag of the language that was chosen in the window. Without one, the system's is used.
    pub language: Option<String>,
    pub light: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlightSettings {
    pub invert_pitch: bool,
    pub best_seconds: Option<f64>,
    /// The name of a key for each command that has been rebound.
    pub keys: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonSettings {
    /// Chooses the exercises' numbers.
    pub seed: u32,
    /// The id of the lesson that was last open, and the place of its step.
    pub lesson: String,
    pub step: usize,
    /// The places of the exercises that have been solved, by lesson.
    pub solved: BTreeMap<String, BTreeSet<usize>>,
}

impl Default for LessonSettings {
    fn default() -> Self {
        Self { seed: 1, lesson: String::new(), step: 0, solved: BTreeMap::new() }
    }
}

impl LessonSettings {
    pub fn is_solved(&self, lesson: &str, step: usize) -> bool {
        self.solved.get(lesson).is_some_and(|solved| solved.contains(&step))
    }
}

impl Settings {
    /// Never fails: a section that cannot be read has its defaults, and costs the others nothing.
    pub fn parse(text: &str) -> Self {
        let table: toml::Table = text.parse().unwrap_or_default();
        let mut flight: FlightSettings = section(&table, "flight");
        flight.best_seconds = flight.best_seconds.filter(|seconds| seconds.is_finite() && *seconds > 0.0);
        Self {
            display: section(&table, "display"),
            flight,
            lessons: section(&table, "lessons"),
            links: section(&table, "links"),
        }
    }

    pub fn to_text(&self) -> String {
        toml::to_string(self).unwrap_or_default()
    }

    /// The `stored` text with only the changes from `known` to these, so that another window's own changes stay.
    pub fn written_over(&self, stored: &str, known: &Self) -> String {
        let stored = if stored.is_empty() { known.clone() } else { Self::parse(stored) };
        let [known, ours, theirs] = [known, self, &stored].map(|settings| Value::try_from(settings).ok());
        let merged =
            merged(known.as_ref(), ours.as_ref(), theirs.as_ref()).and_then(|value| toml::to_string(&value).ok());
        let mut merged = Self::parse(&merged.unwrap_or_default());
        let best = [self, &stored].map(|settings| settings.flight.best_seconds).into_iter().flatten().reduce(f64::min);
        merged.flight.best_seconds = merged.flight.best_seconds.and(best);
        merged.to_text()
    }
}

/// Lists are sets here.
fn merged(known: Option<&Value>, ours: Option<&Value>, theirs: Option<&Value>) -> Option<Value> {
    match (ours, theirs) {
        _ if ours == known => theirs.cloned(),
        (Some(Value::Table(ours)), Some(Value::Table(theirs))) => {
            let entry = |key: &String| {
                Some((key.clone(), merged(known.and_then(|known| known.get(key)), ours.get(key), theirs.get(key))?))
            };
            Some(Value::Table(ours.keys().chain(theirs.keys()).filter_map(entry).collect()))
        }
        (Some(Value::Array(ours)), Some(Value::Array(theirs))) => {
            let is_new = |item: &&Value| known.and_then(Value::as_array).is_none_or(|known| !known.contains(item));
            Some(Value::Array(ours.iter().chain(theirs.iter().filter(is_new)).cloned().collect()))
        }
        _ => ours.cloned(),
    }
}

fn section<'a, T: Deserialize<'a> + Default>(table: &toml::Table, name: &str) -> T {
    table.get(name).and_then(|value| value.clone().try_into().ok()).unwrap_or_default()
}
