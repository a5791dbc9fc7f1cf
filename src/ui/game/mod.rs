//! A running game in the window: the question of its address, the bar under the view, and its marks in the view.

mod asking;
mod bar;
mod curves;
mod marks;
mod setup;

pub(super) use asking::ask_for_address;
pub(super) use bar::show as bar;
pub(super) use marks::{draw, hint};
pub(super) use setup::show as setup;
