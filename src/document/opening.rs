//! Reading a file together with the models that it is made of.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Action, Document, FileError, Notice, Origin, TypedFile,
    disk::{Disk, Progress, Source, read_bytes},
    fs,
    history::Change,
    is_built_in,
    references::{folder_of, target_of, whole},
    storage::fingerprint,
};
use crate::{
    diagnose::{carry_out_remedies, repaired},
    formats::{Format, Opened, ReadError, ReadOptions, Wanted, snapshot},
    math::Convention,
    scene::{NodeId, Scene, Stamp, asset::ModelFile},
    tr,
};

/// Reads the tree of any supported file, without its buffers and textures.
pub fn load(path: &Path, options: ReadOptions) -> Result<Opened, FileError> {
    read(path, options, Wanted::Names, &mut Disk::new(&|_| true)).map(|(opened, ..)| opened)
}

/// Reads a file with as much of its models as a check looks at.
pub(crate) fn load_rigs(path: &Path) -> Result<Opened, FileError> {
    read(path, ReadOptions::default(), Wanted::Rigs, &mut Disk::new(&|_| true)).map(|(opened, ..)| opened)
}

/// Poses a loaded scene by one animation, and gives its name. The animations of all its models are numbered in a row.
pub fn animate(scene: &mut Scene, animation: usize, seconds: f64) -> Result<String, ReadError> {
    let mut passed = 0;
    for model in scene.models().to_vec() {
        if animation - passed < model.clip_count {
            let mut read = Disk::new(&|_| true).model(&model.path, Wanted::Clip(animation - passed))?;
            // Whether a key needs its repair is judged against the whole rig.
            if !model.remedies().is_empty() {
                let whole = Arc::new(Disk::new(&|_| true).model(&model.path, Wanted::Rigs)?);
                let mended = repaired(&whole, model.remedies().to_vec());
                if mended.clips.len() == mended.clip_count {
                    read.clips = Vec::from_iter(mended.clips.get(animation - passed).cloned());
                }
            }
            for clip in &read.clips {
                clip.pose(&model, seconds, scene);
            }
            return Ok(read.clips.into_iter().map(|clip| clip.name).collect());
        }
        passed += model.clip_count;
    }
    let unread = scene.models().iter().find_map(|model| Some(format!("{}: {}", model.title(), model.notes.first()?)));
    Err(unread.unwrap_or_else(|| tr!("error-no-such-animation", index = animation.to_string(), count = passed)).into())
}

/// Reads a file with the meshes, skins and clips of its models.
pub(crate) fn load_shapes(path: &Path) -> Result<Opened, FileError> {
    read(path, ReadOptions::default(), Wanted::Shapes, &mut Disk::new(&|_| true)).map(|(opened, ..)| opened)
}

fn read(
    path: &Path,
    options: ReadOptions,
    wanted: Wanted,
    disk: &mut Disk,
) -> Result<(Opened, Format, Vec<u8>), FileError> {
    let failed = |error| FileError::new(path, error);
    disk.touch(&whole(path));
    let (format, bytes) = read_bytes(path).map_err(failed)?;
    let mut opened = disk.tree_in(&whole(path), format, &bytes, options).map_err(failed)?;
    if format.is_model() && !opened.scene.models().is_empty() {
        let model = Arc::new(disk.model_in(&whole(path), format, &bytes, wanted).map_err(failed)?);
        disk.models.insert(model.path.clone(), model.clone());
        opened.scene.relink(|_| Some(model.clone()));
    } else {
        link_models(&mut opened.scene, path, wanted, disk);
    }
    Ok((opened, format, bytes))
}

pub(super) fn link_models(scene: &mut Scene, file: &Path, wanted: Wanted, disk: &mut Disk) {
    keep_models_apart([&*scene], file);
    let folder = folder_of(file);
    scene.relink(|typed| Some(disk.model_or_note(&target_of(&typed.path, &folder), wanted)));
    carry_out_remedies(scene);
}

/// Sees to it that different models in the scenes of one file stay different, even if they have one name.
pub fn keep_models_apart<'a>(scenes: impl IntoIterator<Item = &'a Scene>, file: &Path) {
    let folder = folder_of(file);
    let models = scenes.into_iter().flat_map(Scene::models);
    let paths: Vec<PathBuf> = models.map(|typed| target_of(&typed.path, &folder)).collect();
    fs::keep_namesakes_apart(&paths);
}

/// Reads the models of a scene that is written inside another file.
pub fn read_models(scene: &mut Scene, file: &Path) {
    link_models(scene, file, Wanted::Everything, &mut Disk::new(&|_| true));
}

/// Reads those of a scene's models that ship with the app, and touches no file.
pub(super) fn read_built_in_models(scene: &mut Scene) {
    let mut disk = Disk::new(&|_| true);
    scene.relink(|model| is_built_in(&model.path).then(|| disk.model_or_note(&model.path, Wanted::Everything)));
    carry_out_remedies(scene);
}

/// A model that has been read, ready to go under a node.
pub struct Addition {
    scene: Scene,
    model: Arc<ModelFile>,
    sources: Vec<Source>,
}

impl Addition {
    pub fn read(path: &Path, progress: Progress) -> Result<Self, FileError> {
        if let Ok(format) = Format::of(path) {
            format.require_model().map_err(|error| FileError::new(path, error))?;
        }
        let mut disk = Disk::new(progress);
        let scene = read(path, ReadOptions::default(), Wanted::Everything, &mut disk)?.0.scene;
        let model = scene.models().first().cloned().unwrap_or_else(|| ModelFile::unread(whole(path)).into());
        Ok(Self { scene, model, sources: disk.sources })
    }
}

impl Document {
    /// The document, and the convention that its file is written in.
    pub fn open(path: &Path) -> Result<(Self, Convention), FileError> {
        Self::open_reporting(path, ReadOptions::default(), &|_| true)
    }

    pub fn open_reporting(
        path: &Path,
        options: ReadOptions,
        progress: Progress,
    ) -> Result<(Self, Convention), FileError> {
        Self::open_on(path, options, &mut Disk::new(progress))
    }

    /// Opens a file without its textures, to be changed and saved as a model.
    pub(crate) fn open_shapes(path: &Path) -> Result<(Self, Convention), FileError> {
        Self::open_wanting(path, ReadOptions::default(), Wanted::Shapes, &mut Disk::new(&|_| true))
    }

    pub(super) fn open_on(path: &Path, options: ReadOptions, disk: &mut Disk) -> Result<(Self, Convention), FileError> {
        Self::open_wanting(path, options, Wanted::Everything, disk)
    }

    fn open_wanting(
        path: &Path,
        options: ReadOptions,
        wanted: Wanted,
        disk: &mut Disk,
    ) -> Result<(Self, Convention), FileError> {
        let (Opened { scene, convention, reported }, format, bytes) = read(path, options, wanted, disk)?;
        let origin = match format {
            Format::SceneFile => Origin::SceneFile { path: path.to_owned(), fingerprint: fingerprint(&bytes) },
            _ => Origin::Imported(path.to_owned()),
        };
        let typed = if format == Format::SceneFile { Some(TypedFile { bytes, convention }) } else { None };
        let sources = disk.sources.clone();
        Ok((
            Self { typed, sources, options, reported, file_holds_opened: true, ..Self::new(scene, origin) },
            convention,
        ))
    }

    /// A snapshot from the clipboard, and the convention that it is written in.
    pub fn pasted(text: &str) -> Result<(Self, Convention), ReadError> {
        let Opened { scene, convention, reported } = snapshot::read(text)?;
        Ok((Self { reported, ..Self::new(scene, Origin::Pasted) }, convention))
    }

    /// A scene that is written inside another file, with its models read.
    pub fn inside(file: &Path, mut scene: Scene) -> Self {
        let mut disk = Disk::new(&|_| true);
        link_models(&mut scene, file, Wanted::Everything, &mut disk);
        Self { sources: disk.sources, ..Self::new(scene, Origin::New) }
    }

    /// The model that is open as a file of its own, and the index of the scene on show.
    pub fn opened_model(&self) -> Option<(&Arc<ModelFile>, usize)> {
        let Origin::Imported(_) = self.origin else { return None };
        let model = self.opened.scene.models().first()?;
        Some((model, self.options.scene.unwrap_or(model.default_scene)))
    }

    pub fn add_model(&mut self, parent: Option<NodeId>, addition: Addition) -> Option<Notice> {
        let Addition { scene, model, sources } = addition;
        self.take_on(&model, sources);
        self.apply(Action::AddModel { parent, model, scene: scene.into() })
    }

    /// Plays another file's clips on the model at `rig`, by the names of its bones.
    pub fn borrow_clips(&mut self, rig: &Path, Addition { model, sources, .. }: Addition) -> Notice {
        match self.start_loan(rig, model.clone()) {
            Ok(notice) => {
                self.take_on(&model, sources);
                notice
            }
            Err(reason) => Notice::Refusal(reason),
        }
    }

    /// Links the nodes of a lost model to the file that it was found in. That is an edit, since its path is saved.
    pub fn replace_model(&mut self, lost: &Path, Addition { model, sources, .. }: Addition) -> Notice {
        self.take_on(&model, sources);
        let mut scene = self.scene.clone();
        scene.relink(|old| if old.path == lost { Some(model.clone()) } else { None });
        let undoing = Change::Scene(scene.into()).apply(&mut self.scene);
        self.history.record(vec![undoing], self.selection, None, Stamp::fresh());
        self.playback.follow(&self.scene);
        Notice::Note(tr!("model-found-again", file = model.title()))
    }

    fn take_on(&mut self, model: &Arc<ModelFile>, sources: Vec<Source>) {
        self.watch_too(sources);
        self.disk_stamp = Stamp::fresh();
        self.refresh_models(vec![model.clone()]);
    }
}
