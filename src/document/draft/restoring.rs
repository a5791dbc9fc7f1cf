//! From a draft back to a document: first the scene as it was opened, and then all the work on it as one step.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::{DocumentDraft, DraftOrigin};
use crate::{
    diagnose::Reported,
    document::{
        Document, Example, Origin, TypedFile, disk::Disk, fs, history::Change, opening::link_models, references::whole,
        storage::has_changed,
    },
    formats::{Opened, ReadError, ReadOptions, Wanted, scene_file, snapshot},
    math::Vec2,
    scene::{Node, NodeId, Scene, Stamp},
};

impl DocumentDraft {
    /// A file keeps the fingerprint that it had, so that saving still asks before it replaces newer changes.
    pub fn restore(self) -> Result<Document, ReadError> {
        let origin = self.origin();
        if is_file_changed(&origin)
            && let Some(path) = origin.path()
        {
            fs::forget_outdated_copy(path);
        }
        let mut disk = Disk::new(&|_| true);
        let mut document = match self.reopened(&origin, &mut disk) {
            Some(document) if self.is_unsaved => self.continued(document, &mut disk)?,
            Some(document) if self.is_saved_elsewhere => {
                let mut document = self.continued(document, &mut disk)?;
                document.saved_state = document.history.state();
                document
            }
            Some(document) => document,
            None => self.read_from_texts(origin, &mut disk)?,
        };
        document.restore_playback(self.playback, &mut disk);
        document.sources = disk.sources;
        Ok(document)
    }

    fn origin(&self) -> Origin {
        match self.origin.clone() {
            DraftOrigin::Example(name) => {
                Example::ALL.into_iter().find(|example| example.name == name).map_or(Origin::Linked, Origin::Example)
            }
            DraftOrigin::Linked => Origin::Linked,
            DraftOrigin::New => Origin::New,
            DraftOrigin::Pasted => Origin::Pasted,
            DraftOrigin::Imported(path) => Origin::Imported(path),
            DraftOrigin::SceneFile { path, fingerprint } => Origin::SceneFile { path, fingerprint },
        }
    }

    fn options(&self) -> ReadOptions {
        ReadOptions { scene: self.gltf_scene, screen: self.screen.map(Vec2::from) }
    }

    /// The example or the file, if that is the place to start from.
    fn reopened(&self, origin: &Origin, disk: &mut Disk) -> Option<Document> {
        if let Origin::Example(example) = origin {
            return Some(example.open());
        }
        // Another program's changes win over a draft that has nothing to lose.
        let is_file_wanted = if is_file_changed(origin) { !self.is_unsaved } else { self.opened_text.is_none() };
        // An older draft does not say which nodes were renamed, so only its own text keeps their comments.
        let needs_own_text = self.is_unsaved && self.is_typed && self.former_keys.is_none();
        if !is_file_wanted || needs_own_text {
            return None;
        }
        let (document, _) = Document::open_on(origin.path()?, self.options(), disk).ok()?;
        Some(document)
    }

    fn read_from_texts(&self, origin: Origin, disk: &mut Disk) -> Result<Document, ReadError> {
        if let Some(path) = origin.path() {
            disk.touch(&whole(path));
        }
        let opened_text = self.opened_text.as_ref().unwrap_or(&self.text);
        let Opened { scene, convention, .. } = self.read(opened_text, disk)?;
        let mut document = Document { options: self.options(), ..Document::new(scene, origin) };
        document.reported = self.report_for(&document.scene)?;
        if self.is_typed {
            document.typed = Some(TypedFile { bytes: opened_text.clone().into_bytes(), convention });
        }
        if *opened_text != self.text {
            document = self.continued(document, disk)?;
        }
        if !self.is_unsaved {
            document.saved_state = document.history.state();
        } else if document.origin.path().is_some() || document.is_as_opened() {
            // What was last saved is neither of the two scenes.
            document.saved_state = Stamp::fresh();
        }
        Ok(document)
    }

    /// The draft's report, with each node under the id that it has in `opened`.
    fn report_for(&self, opened: &Scene) -> Result<Option<Arc<Reported>>, ReadError> {
        let Some(text) = &self.snapshot else { return Ok(None) };
        let Some(read) = snapshot::read(text)?.reported else { return Ok(None) };
        let scene = with_ids_of(opened, read.scene(), &BTreeMap::new());
        let worlds: HashMap<NodeId, _> = scene.nodes().iter().map(|node| node.id).zip(read.worlds()).collect();
        Ok(Some(Arc::new(Reported::new(read.reporter().clone(), scene, read.precision(), |node| *worlds[&node]))))
    }

    fn read(&self, text: &str, disk: &mut Disk) -> Result<Opened, ReadError> {
        let mut opened = scene_file::read(text)?;
        link_models(&mut opened.scene, &self.beside, Wanted::Everything, disk);
        Ok(opened)
    }

    /// Takes a document that has just been opened on to the draft's scene.
    fn continued(&self, mut document: Document, disk: &mut Disk) -> Result<Document, ReadError> {
        let former_keys = self.former_keys.clone().unwrap_or_default();
        let scene = with_ids_of(&document.scene, &self.read(&self.text, disk)?.scene, &former_keys);
        let models = scene.models().to_vec();
        let undoing = Change::Scene(scene.into()).apply(&mut document.scene);
        document.history.record(vec![undoing], document.selection, None, Stamp::fresh());
        document.refresh_models(models);
        Ok(document)
    }
}

fn is_file_changed(origin: &Origin) -> bool {
    matches!(origin, Origin::SceneFile { path, fingerprint } if has_changed(path, *fingerprint))
}

/// The scene with each node under the id that it has in `opened`. Saving finds a node's comments by that id.
fn with_ids_of(opened: &Scene, scene: &Scene, former_keys: &BTreeMap<String, String>) -> Scene {
    let mut unclaimed: HashMap<&String, NodeId> = opened.nodes().iter().map(|node| (&node.key, node.id)).collect();
    // A renamed node claims its id first, since a newer node may have taken its old key.
    let mut renamed = HashMap::new();
    for (key, former_key) in former_keys {
        renamed.extend(unclaimed.remove(former_key).map(|id| (key, id)));
    }
    let mut nodes: Vec<Node> = Vec::with_capacity(scene.len());
    let mut free_id = opened.next_id();
    for (index, node) in scene.nodes().iter().enumerate() {
        let id = renamed.remove(&node.key).or_else(|| unclaimed.remove(&node.key)).unwrap_or(free_id);
        if id == free_id {
            free_id.0 += 1;
        }
        let parent = scene.parent(index).map(|parent| nodes[parent].id);
        nodes.push(Node { id, parent, ..node.clone() });
    }
    let mut renumbered = Scene::default();
    renumbered.insert_branch(0, nodes);
    renumbered
}
