//! FILE, which may be the address of a running game.

use std::path::Path;

use crate::{
    document::FileError,
    formats::Opened,
    game::{Address, Attachment, Silence, setup_lines},
    math::Convention,
    tr,
};

/// Only what the user gave as an argument comes through here, so no file can make us connect.
pub fn read(file: &Path, load: impl FnOnce(&Path) -> Result<Opened, FileError>) -> Result<Opened, FileError> {
    let Some(address) = Address::in_place_of(file) else { return load(file) };
    let mut game = Attachment::new(address.clone(), || {});
    game.wait_for_frame().map_err(|silence| unanswered(&address, &silence))?;
    let reported = game.take_fresh();
    let scene = reported.as_ref().map(|reported| reported.scene().clone()).unwrap_or_default();
    Ok(Opened { scene, convention: Convention::Bevy, reported })
}

/// An error is one line, so the lines that the game needs are printed before it.
pub fn unanswered(address: &Address, silence: &Silence) -> FileError {
    if *silence == Silence::NoAnswer {
        super::complain(&format!("{}\n\n{}\n", tr!("game-needs"), setup_lines(address, None)));
    }
    FileError::new(address.to_string().as_ref(), silence.describe())
}
