//! What is remembered between runs. Each feature has its own section of one TOML file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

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
}

fn section<'a, T: Deserialize<'a> + Default>(table: &toml::Table, name: &str) -> T {
    table.get(name).and_then(|value| value.clone().try_into().ok()).unwrap_or_default()
}
