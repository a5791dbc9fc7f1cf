//! The window's content, in egui alone. Panels read the document and emit actions; they never change it.

pub mod anchors;
pub mod debug;
mod display;
pub mod flight;
pub mod handles;
mod help;
pub mod hierarchy;
mod lab;
pub mod lessons;
pub mod models;
pub mod notices;
pub mod rotation;
mod session;
mod sharing;
pub mod shortcuts;
mod strip;
pub mod theme;
mod top_bar;
mod transfer;
pub mod view;
pub mod widgets;
mod workspace;
mod zoom;

pub use lab::{FileRequest, Lab};
pub use session::{Outlook, Session};
pub use top_bar::TOP_BAR_HEIGHT;
pub use workspace::{Output, Shown, Tab, Workspace};
