//! A browser has no disk. The files that the user picks or drops are held in memory, each batch in its own folder.

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

struct Held {
    /// Each file's bytes, and how many changes came before it.
    files: BTreeMap<PathBuf, (Bytes, u64)>,
    changes: u64,
    /// What has been saved, and waits to be downloaded.
    written: Vec<(PathBuf, Bytes)>,
}

static HELD: Mutex<Held> = Mutex::new(Held { files: BTreeMap::new(), changes: 0, written: Vec::new() });

fn held() -> MutexGuard<'static, Held> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone)]
pub struct Bytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub fn hold(path: PathBuf, bytes: Vec<u8>) {
    let mut held = held();
    held.changes += 1;
    let file = (Bytes(bytes.into()), held.changes);
    held.files.insert(path, file);
}

pub fn take_written() -> Vec<(PathBuf, Bytes)> {
    std::mem::take(&mut held().written)
}

/// A picker hands over names without their folders, so `textures/hull.png` is also the batch's only `hull.png`.
fn find(path: &Path) -> io::Result<(Bytes, u64)> {
    let held = held();
    let batch: PathBuf = path.components().take(2).collect();
    let name = |path: &Path| path.file_name().map(|name| name.to_ascii_lowercase());
    let mut alike = held.files.iter().filter(|(other, _)| other.starts_with(&batch) && name(other) == name(path));
    let only = alike.next().filter(|_| alike.next().is_none()).map(|(_, file)| file);
    held.files.get(path).or(only).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
}

pub struct File;

impl File {
    pub fn open(path: &Path) -> io::Result<Cursor<Bytes>> {
        find(path).map(|(bytes, _)| Cursor::new(bytes))
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    find(path).map(|(bytes, _)| bytes.0.to_vec())
}

/// A file's length and change number. A folder has neither.
pub struct Metadata(Option<(u64, u64)>);

#[expect(clippy::len_without_is_empty, reason = "it stands in for std's")]
impl Metadata {
    pub fn is_file(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_dir(&self) -> bool {
        self.0.is_none()
    }

    pub fn len(&self) -> u64 {
        self.0.unwrap_or_default().0
    }

    pub fn modified(&self) -> io::Result<SystemTime> {
        Ok(SystemTime::UNIX_EPOCH + Duration::from_secs(self.0.unwrap_or_default().1))
    }
}

pub fn metadata(path: impl AsRef<Path>) -> io::Result<Metadata> {
    match find(path.as_ref()) {
        Err(_) if !entries(path.as_ref()).is_empty() => Ok(Metadata(None)),
        found => found.map(|(bytes, change)| Metadata(Some((bytes.0.len() as u64, change)))),
    }
}

pub fn resolved(path: &Path) -> PathBuf {
    path.to_owned()
}

/// What a folder holds, and whether each entry is a file.
pub fn entries(folder: &Path) -> Vec<(PathBuf, bool)> {
    let held = held();
    let inside = held.files.range(folder.to_owned()..).map_while(|(path, _)| path.strip_prefix(folder).ok());
    let entry = |rest: &Path| Some((folder.join(rest.iter().next()?), rest.iter().count() == 1));
    let mut entries: Vec<_> = inside.filter_map(entry).collect();
    entries.dedup();
    entries
}

/// How a message or a saved file names the path. The folders mean nothing outside this page.
pub fn as_shown(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

/// Saving is downloading. The copy that stays lets the file be read back.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    hold(path.to_owned(), bytes.to_vec());
    let (bytes, _) = find(path)?;
    held().written.push((path.to_owned(), bytes));
    Ok(())
}
