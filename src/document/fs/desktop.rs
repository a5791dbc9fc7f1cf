//! The disk.

pub use std::fs::{File, Metadata, metadata, read};
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// One spelling for all the ways to a file.
pub fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// What a folder holds, and whether each entry is known to be a plain file.
pub fn entries(folder: &Path) -> Vec<(PathBuf, bool)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| (entry.path(), entry.file_type().is_ok_and(|kind| kind.is_file()))).collect()
}

/// How a message or a saved file names the path.
pub fn as_shown(path: &Path) -> &Path {
    path
}

const UNFINISHED: &str = ".transform-lab-saving-";

/// Writes a file beside `path` and renames it, so a failure at any point leaves the old file whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_unfinished(folder);
    // Creating the file here gives it the usual permissions, where the library's own would be private.
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| fs::File::create_new(path))?;
    // Where there are no locks, nothing is ever taken for abandoned either.
    _ = file.as_file().try_lock();
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Clears up after saves that were killed. One that is still under way holds a lock on its file.
fn remove_unfinished(folder: &Path) {
    let is_ours = |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNFINISHED));
    for (path, _) in entries(folder).into_iter().filter(|(path, is_plain_file)| *is_plain_file && is_ours(path)) {
        if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(path);
        }
    }
}
