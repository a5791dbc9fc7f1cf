//! A copy of a glTF file with changes in it.
//!
//! The JSON is edited as it is, so whatever is not known here survives. New numbers go into new accessors, and all
//! data then moves into one buffer, so that the copy needs no file beside it.

mod apply;
mod container;
mod json;
mod nodes;
mod packing;
mod plain;
mod removal;
mod repairs;
mod rewriting;

pub use container::Container;
pub use nodes::NodeChange;

use self::{container::Packed, rewriting::Rewriting};
use super::{accessor::Accessors, buffers::Buffers, content::Content, outline::Outline};
use crate::{
    formats::{InMemory, ReadError, Siblings, decode},
    scene::asset::ModelFile,
};

pub struct Changes<'a> {
    /// The whole of one scene as it is to be, with parents before their children.
    pub nodes: &'a [NodeChange<'a>],
    /// Which scene that is, unless it is the default one.
    pub scene: Option<usize>,
    /// The file's nodes from this index on were never on show, and stay with their parents.
    pub shown_parts: usize,
    /// The file's skins and clips before and after the repairs, if there are any.
    pub repairs: Option<[&'a ModelFile; 2]>,
    /// Whether to move the roots' rotation and every even scale into the meshes, bind matrices, positions and clips.
    pub applies_transforms: bool,
    pub container: Container,
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// The index of the scene that was changed, if the file has scenes.
    pub scene: Option<usize>,
    /// For each of the changes' nodes, its index in the copy. An added root that was applied has none.
    pub nodes: Vec<Option<usize>>,
    /// What the user should know about the copy.
    pub notes: Vec<String>,
}

/// `bytes` need not reach past the JSON, since a binary chunk is read through `siblings`.
pub fn rewrite(bytes: &[u8], siblings: &mut dyn Siblings, changes: &Changes) -> Result<Written, ReadError> {
    let mut scene = None;
    let mut nodes = Vec::new();
    let mut packed = edited(bytes, siblings, |file, outline| {
        if let Some([before, after]) = changes.repairs {
            repairs::write(file, before, after)?;
        }
        scene = nodes::scene_of(outline, changes)?;
        nodes = nodes::write(file, outline, scene, changes)?;
        Ok(())
    })?;
    if changes.applies_transforms {
        // Applying starts from the repaired numbers, which only a whole file can give back.
        let mut notes = std::mem::take(&mut packed.notes);
        let so_far = Container::Binary.wrap(packed)?;
        let added = changes.nodes.iter().zip(&nodes).filter(|(change, _)| change.part.is_none());
        let added: Vec<usize> = added.filter_map(|(_, node)| *node).collect();
        packed = edited(&so_far, &mut InMemory(&so_far), |file, outline| {
            let places = apply::apply(file, outline, scene, &added)?;
            for node in &mut nodes {
                *node = node.and_then(|old| places[old]);
            }
            notes.append(&mut file.notes);
            Ok(())
        })?;
        packed.notes = notes;
    }
    let notes = std::mem::take(&mut packed.notes);
    Ok(Written { bytes: changes.container.wrap(packed)?, scene, nodes, notes })
}

fn edited(
    bytes: &[u8],
    siblings: &mut dyn Siblings,
    edit: impl FnOnce(&mut Rewriting, &Outline) -> Result<(), ReadError>,
) -> Result<Packed, ReadError> {
    let unpacked = super::container::unpack(bytes)?;
    let text = decode(&unpacked.json)?;
    let outline = Outline::parse(&text)?;
    let content = Content::parse(&text)?;
    let accessors = Accessors::new(Buffers::new(&content, unpacked.binary_chunk, siblings));
    let mut file = Rewriting::new(json::parse(&text)?, accessors);
    let views = packing::views_in_use(&file.json);
    edit(&mut file, &outline)?;
    Ok(packing::pack(file, views)?)
}
