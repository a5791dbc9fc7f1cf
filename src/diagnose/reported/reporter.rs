//! Whose world matrices they are.

use crate::{text::printable, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reporter {
    /// A snapshot that does not name its engine.
    Snapshot,
    /// An engine, by the name that its snapshot gives.
    Engine(String),
    /// A running Bevy game.
    Game,
    /// The program that `verify` runs.
    Program,
}

impl Reporter {
    /// For a heading or a column.
    pub fn title(&self) -> String {
        match self {
            Self::Snapshot => tr!("reporter-snapshot"),
            Self::Engine(name) => printable(name).into_owned(),
            Self::Game => tr!("reporter-game"),
            Self::Program => tr!("reporter-program"),
        }
    }

    /// For the middle of a sentence.
    pub fn phrase(&self) -> String {
        match self {
            Self::Snapshot => tr!("reporter-the-snapshot"),
            Self::Engine(name) => tr!("reporter-the-engine", name = printable(name)),
            Self::Game => tr!("reporter-the-game"),
            Self::Program => tr!("reporter-the-program"),
        }
    }
}
