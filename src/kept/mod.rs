//! A view of the window as a lesson, a link or a draft keeps it.
//!
//! Nothing here knows the workspaces. Each has a typed state of its own, which passes through as a table.

mod camera;
mod names;
pub mod version_1;
mod view;

pub use camera::{KeptCamera, Projection};
pub(crate) use names::{id_of, key_of};
pub use view::KeptView;
pub(crate) use view::ViewFault;
