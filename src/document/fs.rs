//! The few file operations that documents need: on the disk, or in a browser on the files that the user handed over.

#[cfg_attr(target_arch = "wasm32", path = "fs/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "fs/desktop.rs")]
mod platform;

pub use platform::*;
