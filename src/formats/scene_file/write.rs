//! Writing a scene file. What has not changed stays as it was typed, comments included.

use std::{borrow::Cow, collections::HashMap, mem};

use toml_edit::{DocumentMut, TableLike, Value};

use super::{
    comments::detached,
    link::Models,
    read::{VERSION, node_at},
    sections::Sections,
    spelling::{entries, wants, written_local},
    toml_text::braces,
    update::update_table,
};
use crate::{
    formats::with_line_ends_of,
    math::Convention,
    scene::{Node, NodeId, Scene},
};

/// A new file with its numbers in `convention`.
pub fn write_new(scene: &Scene, convention: Convention) -> String {
    write_over(&format!("version = {VERSION}\nconvention = \"{}\"\n", convention.name()), scene, convention)
}

/// `source`, brought up to date with the scene that was read from it. `convention` is the source's.
pub fn write_over(source: &str, scene: &Scene, convention: Convention) -> String {
    // A source that does not parse cannot be kept, but the scene must still be saved.
    let Some(sections) = Sections::of(source).ok().filter(|sections| sections.frame().read(|_| Ok(())).is_ok()) else {
        return write_new(scene, convention);
    };
    let is_inline = sections.is_inline;
    let mut text = String::with_capacity(source.len()) + sections.head();
    let (mut inherited, stray) = stray_comments(&sections, scene);
    let mut closing = stray + sections.tail();
    let mut writer =
        Writer { line_end: with_line_ends_of(source, "\n"), sections, scene, convention, models: Models::new() };

    let order = order(scene, writer.sections.count());
    let place_of = |index: usize| scene.node(index).id.0 as usize;
    let last_typed = order.iter().rposition(|&index| place_of(index) < writer.sections.count());
    for (written, &index) in order.iter().enumerate() {
        let typed = writer.sections.node(place_of(index));
        end_node(&mut text, is_inline, written);
        match (&typed, inherited.remove(&place_of(index))) {
            (Some(typed), Some(stray)) if is_inline => text += &(stray + typed.above.trim_start_matches(['\r', '\n'])),
            (Some(typed), stray) => text += &(stray.unwrap_or_default() + typed.above),
            (None, _) if is_inline => text += writer.line_ends("\n    ").as_ref(),
            // The comment that closed the file stays under what it followed.
            (None, _) if Some(written) > last_typed && closing.contains('#') => {
                text += writer.line_ends(&format!("{}\n\n", mem::take(&mut closing).trim_end())).as_ref();
            }
            (None, _) => text += writer.line_ends("\n").as_ref(),
        }
        let body = typed.as_ref().and_then(|typed| writer.updated(typed.body, index));
        text += body.unwrap_or_else(|| writer.fresh(index).into()).as_ref();
        text += typed.map_or("", |typed| typed.after.trim_end_matches(','));
    }
    let last = writer.sections.count().checked_sub(1).and_then(|place| writer.sections.node(place));
    let has_more = if is_inline { last.is_some_and(|last| last.after.ends_with(',')) } else { !closing.is_empty() };
    if has_more {
        end_node(&mut text, is_inline, order.len());
    }
    text + &closing
}

/// Adds the comma or the line end that must follow the head and the nodes that have been `written`.
fn end_node(text: &mut String, is_inline: bool, written: usize) {
    if is_inline && written > 0 {
        text.push(',');
    } else if !is_inline && !text.ends_with('\n') {
        *text += &with_line_ends_of(text, "\n");
    }
}

/// The comments that outlive deleted nodes: by the place of the node that they go above, and those left at the end.
fn stray_comments(sections: &Sections, scene: &Scene) -> (HashMap<usize, String>, String) {
    let mut inherited = HashMap::new();
    let mut stray = String::new();
    for (place, typed) in (0..).map_while(|place| Some((place, sections.node(place)?))) {
        match scene.index_of(NodeId(place as u32)) {
            // A comment at the end of a line is about the node on that line, which is the one before.
            None if sections.is_inline => {
                stray.extend(typed.above.split_inclusive('\n').take(1).filter(|l| l.contains('#')))
            }
            None => stray += detached(typed.above),
            Some(_) if stray.is_empty() => {}
            Some(_) => _ = inherited.insert(place, mem::take(&mut stray)),
        }
    }
    (inherited, stray)
}

/// The nodes' indices. The typed order stays unless siblings have changed theirs.
fn order(scene: &Scene, typed_count: usize) -> Vec<usize> {
    let mut last_child = HashMap::new();
    let mut indices: Vec<usize> = (0..scene.len()).collect();
    if typed_count > 0 && scene.nodes().iter().all(|node| last_child.insert(node.parent, node.id) < Some(node.id)) {
        indices.sort_by_cached_key(|&index| scene.node(index).id);
    }
    indices
}

struct Writer<'a> {
    line_end: Cow<'a, str>,
    sections: Sections<'a>,
    scene: &'a Scene,
    convention: Convention,
    models: Models,
}

impl<'a> Writer<'a> {
    fn line_ends<'b>(&self, text: &'b str) -> Cow<'b, str> {
        with_line_ends_of(&self.line_end, text)
    }

    fn fresh(&self, index: usize) -> String {
        let entries = entries(self.scene, index, self.convention);
        if self.sections.is_inline {
            return braces(entries);
        }
        let table = entries.fold("[[node]]\n".to_owned(), |table, (key, value)| table + key + " = " + &value + "\n");
        self.line_ends(&table).into_owned()
    }

    fn updated(&mut self, body: &'a str, index: usize) -> Option<Cow<'a, str>> {
        let scene = self.scene;
        let node = self.scene.node(index);
        let (mut typed, parent) = node_at(&self.sections, node.id, self.convention, &mut self.models).ok()?;
        let is_same_parent = parent.as_ref() == scene.parent(index).map(|parent| &scene.node(parent).key);
        if let (Some(typed), Some(chain)) = (&mut typed.chain, &node.chain) {
            typed.above = chain.above;
        }
        if is_same_parent
            && typed.local == written_local(node)
            && (Node { parent: node.parent, local: node.local, ..typed }) == *node
        {
            return Some(body.into());
        }
        let update = |table: &mut dyn TableLike| {
            let wants = wants(scene, index, self.convention, Some(table));
            update_table(table, wants, self.convention)
        };
        let text = if self.sections.is_inline {
            let mut value: Value = body.parse().ok()?;
            update(value.as_inline_table_mut()?).map(|()| value.to_string())?
        } else {
            let mut file: DocumentMut = body.parse().ok()?;
            update(file.get_mut("node")?.as_array_of_tables_mut()?.get_mut(0)?).map(|()| file.to_string())?
        };
        Some(self.line_ends(&text).into_owned().into())
    }
}
