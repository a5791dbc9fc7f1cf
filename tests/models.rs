//! Meshes, skins and animations, on glTF files that are built here.

mod animation;
mod bad_input;
pub mod builder;
mod combining;
mod drawing;
pub mod levels;
mod packed;
mod panels;
mod reloading;
mod roots;
pub mod skins;
