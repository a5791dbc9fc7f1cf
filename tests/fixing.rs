//! From a broken character to a fixed file.

mod applying;
mod command_line;
mod findings;
mod oracle;
mod panels;
mod peers;
pub mod robot;
mod writing;
