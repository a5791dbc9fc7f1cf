//! Meshes, skins and animations, on glTF files that are built here.

mod animation;
mod attaching;
mod bad_input;
pub mod builder;
mod combining;
mod comparing;
mod drawing;
mod lending;
pub mod levels;
mod packed;
mod panels;
pub mod reloading;
mod roots;
mod size;
pub mod skins;
mod timeline;
