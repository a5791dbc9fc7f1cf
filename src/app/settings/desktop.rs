//! Settings in a file.

use std::{fs, path::PathBuf};

use crate::document::{FileError, write_atomically};

pub struct Store(pub PathBuf);

impl Store {
    pub(super) fn read(&self) -> String {
        crate::formats::decode(&fs::read(&self.0).unwrap_or_default()).unwrap_or_default().into_owned()
    }

    pub(super) fn write(&self, text: &str) -> Result<(), FileError> {
        let written = self
            .0
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| write_atomically(&self.0, text.as_bytes()));
        written.map_err(|cause| FileError::new(&self.0, cause.to_string()))
    }
}
