//! FBX files, which are written here. ufbx's own matrices and skinning are the independent check.

mod bad_input;
mod builder;
mod editing;
mod explaining;
mod reading;
mod records;
mod reference;
