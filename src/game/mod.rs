//! A running Bevy game as the other side, over Bevy's Remote Protocol. `docs/game.md` describes it.
//!
//! `protocol` spells the requests and reads the answers, and `post` carries them. `link` decides what to ask and
//! `pace` when. `recording` keeps the frames, `faults` says what is wrong in each, and `nodes` makes it a scene.

mod address;
mod attachment;
mod edits;
mod faults;
mod frame;
mod link;
mod nodes;
#[cfg(not(target_arch = "wasm32"))]
mod once;
mod pace;
#[cfg_attr(target_arch = "wasm32", path = "post/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "post/desktop.rs")]
mod post;
mod protocol;
mod recording;

pub use address::Address;
pub use attachment::{Attachment, Control, Status};
pub(crate) use faults::HARMLESS_DRIFT;
pub(crate) use frame::Transform;
pub use protocol::Silence;
pub(crate) use protocol::setup_lines;
pub(crate) use recording::{KEPT_SECONDS, Sighting};
