//! An example as a document, with its nodes named in the user's language.

use super::{Action, Document, Example, Origin, opening::read_built_in_models};
use crate::{formats::scene_file, text, tr};

impl Example {
    pub fn open(self) -> Document {
        let mut scene = scene_file::read(self.source).map(|opened| opened.scene).unwrap_or_default();
        read_built_in_models(&mut scene);
        let selected = scene.index_of_key(self.selected).map(|index| scene.node(index).id);
        let mut document = Document::new(scene, Origin::Example(self));
        document.apply(Action::Select(selected));
        document.follow_language();
        document
    }
}

impl Document {
    /// Names an example's nodes in the current language. This is no edit, and spares names that the user has changed.
    pub fn follow_language(&mut self) {
        if !matches!(self.origin, Origin::Example(_)) {
            return;
        }
        for index in 0..self.opened.scene.len() {
            let node = self.opened.scene.node(index);
            let Some(name) = translated_name(&node.key).filter(|name| *name != node.name) else { continue };
            if let Some(shown) = self.scene.index_of(node.id).filter(|&shown| self.scene.node(shown).name == node.name)
            {
                self.scene.set_name(shown, name.clone(), self.scene.node(shown).key.clone());
            }
            self.opened.scene.set_name(index, name, node.key.clone());
        }
    }
}

/// The message for “Earth's orbit” is `example-node-earths-orbit`.
fn translated_name(key: &str) -> Option<String> {
    let id = format!("example-node-{}", key.to_lowercase().replace('\'', "").replace(' ', "-"));
    if text::has_message(&id) { Some(tr!(id)) } else { None }
}
