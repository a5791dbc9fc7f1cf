//! Snapshots: another program's tree with its local and world matrices, as JSON.
//!
//! `wrapping` finds the JSON in what a console printed, `digits` tells how short its numbers were cut, and `read` makes
//! the scene and the report. `snippets` is the code that makes an engine write one.

mod digits;
mod parts;
mod read;
mod snippets;
mod wrapping;
mod write;

pub(super) use read::READER;
pub use read::read;
pub use snippets::Snippet;
pub use wrapping::looks_like_one;
pub use write::write;
