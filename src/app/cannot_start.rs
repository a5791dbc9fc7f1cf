//! Saying what is missing when no window can open.

use std::{io::Write, panic, process};

use crate::tr;

/// Bevy and winit panic when there is no display or a library is missing, and offer no way to ask first.
pub fn explain_instead_of_panicking() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match what_is_missing(panic.payload_as_str().unwrap_or_default()) {
        Some(missing) => give_up(&missing),
        None => usual(panic),
    }));
}

pub fn give_up(reason: &str) -> ! {
    _ = writeln!(std::io::stderr(), "transform-lab: {reason}\n{}", tr!("missing-use-subcommands"));
    process::exit(2);
}

fn what_is_missing(panic: &str) -> Option<String> {
    let library =
        panic.split(|c: char| !c.is_ascii_alphanumeric() && !".-_".contains(c)).find(|word| word.contains(".so"));
    if let Some(library) = library.filter(|library| library.starts_with("lib")) {
        Some(tr!("missing-library", library = library))
    } else if panic.contains("Failed to build event loop") {
        Some(tr!("missing-display"))
    } else {
        None
    }
}
