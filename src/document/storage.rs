//! Documents on disk.

use std::{
    fmt,
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
};

use super::{
    Document, Example, TypedFile,
    disk::{Source, read_bytes},
    fs::{self, resolved, write_atomically},
    references,
};
use crate::{
    diagnose::Reported,
    formats::{self, Format, ReadError, scene_file, snapshot},
    math::Convention,
    scene::{Scene, Stamp},
    text::printable,
    tr,
};

/// Where a document came from, or was last saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Example(Example),
    Linked,
    /// Started with New scene, and not yet saved.
    New,
    /// The host and port of a running game, for the title alone.
    Game(String),
    /// A snapshot that came as text.
    Pasted,
    /// Another tool's file, which is never written to.
    Imported(PathBuf),
    /// The fingerprint is of the bytes as they were last read or written.
    SceneFile {
        path: PathBuf,
        fingerprint: u64,
    },
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Example(_) | Self::Linked | Self::New | Self::Pasted | Self::Game(_) => None,
            Self::Imported(path) | Self::SceneFile { path, .. } => Some(path),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Example(example) => example.title(),
            Self::Linked => tr!("link-scene"),
            Self::Game(address) => tr!("game-title", address = address.as_str()),
            Self::New => tr!("untitled-scene"),
            Self::Pasted => tr!("snapshot-pasted"),
            Self::Imported(path) | Self::SceneFile { path, .. } => {
                printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    pub error: ReadError,
}

impl FileError {
    pub fn new(path: &Path, error: impl Into<ReadError>) -> Self {
        Self { path: path.to_owned(), error: error.into() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", printable(&fs::as_shown(&self.path).to_string_lossy()), self.error)
    }
}

impl std::error::Error for FileError {}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    /// Another program has written to the file since it was read.
    ChangedOnDisk,
    Failed(FileError),
}

pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Whether a file no longer has that fingerprint. An unreadable file counts as changed, and a missing one does not.
pub(super) fn has_changed(path: &Path, known: u64) -> bool {
    fs::metadata(path).is_ok() && !read_bytes(path).is_ok_and(|(_, bytes)| fingerprint(&bytes) == known)
}

impl Document {
    /// Saves to a scene file, unless that would lose what another program wrote to the open one.
    pub fn save(&mut self, path: &Path, shown: Convention) -> Result<(), SaveError> {
        let bytes = self.to_bytes(path, shown).map_err(|error| SaveError::Failed(FileError::new(path, error)))?;
        // Checked last, since a large scene takes seconds to spell out.
        if let Origin::SceneFile { path: own, fingerprint } = &self.origin
            && resolved(own) == resolved(path)
            && has_changed(path, *fingerprint)
        {
            return Err(SaveError::ChangedOnDisk);
        }
        self.write(path, &bytes).map_err(SaveError::Failed)
    }

    /// A typed file keeps its own convention. Any other scene is written in the one that is `shown`.
    pub fn save_over(&mut self, path: &Path, shown: Convention) -> Result<(), FileError> {
        self.write(path, &self.to_bytes(path, shown).map_err(|error| FileError::new(path, error))?)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        // A symbolic link may lead to a model, whatever its own name is.
        let target = resolved(path);
        let format = if self.saves_as_snapshot(path) { Format::Snapshot } else { Format::SceneFile };
        if [path, &target].into_iter().any(|path| Format::of(path) != Ok(format)) {
            return Err(FileError::new(path, tr!("error-save-format")));
        }
        write_atomically(&target, bytes).map_err(|error| FileError::new(path, error))?;
        // The file is a copy of one frame, and the document goes on showing the game.
        if self.game.is_some() {
            return Ok(());
        }
        // The old file is watched on only if it is one of the scene's models.
        let stale: Vec<PathBuf> = self.origin.path().into_iter().chain([path]).map(references::whole).collect();
        let is_model = |path: &PathBuf| self.models.iter().any(|model| model.path == *path);
        self.sources.retain(|source| is_model(&source.path) || !stale.contains(&source.path));
        self.sources.push(Source::now(&references::whole(path)));
        self.disk_stamp = Stamp::fresh();
        self.options.scene = None;
        self.file_holds_opened = false;
        self.origin = match format {
            // The engine may write that file again, so saving to it always asks.
            Format::Snapshot => Origin::Imported(path.to_owned()),
            _ => Origin::SceneFile { path: path.to_owned(), fingerprint: fingerprint(bytes) },
        };
        self.history.end_gesture();
        self.saved_state = self.history.state();
        Ok(())
    }

    /// Whether a snapshot is the kind of file that holds all of it.
    pub fn is_saved_as_snapshot(&self) -> bool {
        self.reported.is_some() && self.scene.models().is_empty()
    }

    /// Whether saving under this name keeps another program's world matrices.
    pub fn saves_as_snapshot(&self, path: &Path) -> bool {
        self.reported.is_some() && Format::of(path) == Ok(Format::Snapshot)
    }

    fn to_bytes(&self, path: &Path, shown: Convention) -> Result<Vec<u8>, ReadError> {
        if let Some(reported) = self.reported()
            && self.saves_as_snapshot(path)
        {
            return snapshot_bytes(&self.scene, reported, shown);
        }
        let scene = references::relative_to(&references::folder_of(path), &self.scene);
        let bytes = match &self.typed {
            Some(typed) if scene.models().is_empty() && self.scene == self.opened.scene => {
                return Ok(typed.bytes.clone());
            }
            Some(TypedFile { bytes, convention }) => {
                formats::encode_like(bytes, scene_file::write_over(&formats::decode(bytes)?, &scene, *convention))
            }
            None => scene_file::write_new(&scene, shown).into_bytes(),
        };
        within_limit(bytes, Format::SceneFile)
    }
}

fn snapshot_bytes(scene: &Scene, reported: &Reported, shown: Convention) -> Result<Vec<u8>, ReadError> {
    if !scene.models().is_empty() {
        return Err(tr!("snapshot-holds-no-models").into());
    }
    within_limit(snapshot::write(scene, reported, shown).into_bytes(), Format::Snapshot)
}

/// A file that is too large could not be opened again.
fn within_limit(bytes: Vec<u8>, format: Format) -> Result<Vec<u8>, ReadError> {
    if bytes.len() as u64 > format.most_bytes() {
        return Err(tr!("error-save-too-large", megabytes = format.most_bytes() >> 20).into());
    }
    Ok(bytes)
}
