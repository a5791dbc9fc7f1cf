//! Snapshots: another program's tree with its local and world matrices, as JSON.

mod write;

pub use write::write;
