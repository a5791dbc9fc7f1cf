//! Keeps the save dialog from offering to replace a file of another kind, which would never be written to.
//!
//! The dialog asks about any name that exists, unless it is told to refuse what its file system calls a file.

use std::{
    io,
    path::{Path, PathBuf},
};

use egui_file_dialog::{Disks, FileSystem, Metadata, NativeFileSystem as Native, UserDirectories};

/// The disk, on which only what lacks these extensions counts as a file.
pub struct OtherKinds {
    pub extensions: Vec<&'static str>,
}

impl FileSystem for OtherKinds {
    fn is_file(&self, path: &Path) -> bool {
        let own = path.extension().unwrap_or_default();
        Native.is_file(path) && !self.extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Native.metadata(path)
    }

    fn is_dir(&self, path: &Path) -> bool {
        Native.is_dir(path)
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        Native.read_dir(path)
    }

    fn get_disks(&self, canonicalize_paths: bool) -> Disks {
        Native.get_disks(canonicalize_paths)
    }

    fn is_path_hidden(&self, path: &Path) -> bool {
        Native.is_path_hidden(path)
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        Native.create_dir(path)
    }

    fn user_dirs(&self, canonicalize_paths: bool) -> Option<UserDirectories> {
        Native.user_dirs(canonicalize_paths)
    }

    fn current_dir(&self) -> io::Result<PathBuf> {
        Native.current_dir()
    }
}
