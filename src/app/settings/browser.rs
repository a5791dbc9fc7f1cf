//! Settings in the browser's storage.

use crate::{app::browser::page, document::FileError};

pub struct Store;

impl Store {
    pub(super) fn read(&self) -> String {
        page::read_settings()
    }

    /// The page itself says so if the browser refuses.
    pub(super) fn write(&self, text: &str) -> Result<(), FileError> {
        page::write_settings(text);
        Ok(())
    }
}
