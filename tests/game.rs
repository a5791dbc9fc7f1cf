//! Attaching to a running Bevy game.

mod command_line;
mod faults;
mod mock;
mod panels;
mod real;
