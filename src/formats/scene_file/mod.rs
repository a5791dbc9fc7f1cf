//! The scene file: TOML that is meant to be typed. `docs/files.md` describes it.

mod chain;
mod comments;
mod excerpt;
mod fields;
mod link;
mod read;
mod rectangle;
mod sections;
mod spelling;
mod toml_text;
mod unit;
mod update;
mod write;

pub(crate) use excerpt::Excerpt;
pub(crate) use fields::Fields;
pub(super) use read::READER;
pub(crate) use read::check_version;
pub use read::read;
pub use write::{write_new, write_over};
