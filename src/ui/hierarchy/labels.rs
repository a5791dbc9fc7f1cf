//! Which nodes are named in the view.

use std::ops::Range;

use egui::Pos2;

use crate::ui::view::{Canvas, NodeDrawing};

/// A smaller scene has every node named in the view.
const MOST_LABELS: usize = 8;
/// Origins that are nearer than this many points get one name between them, as it could not be told which is whose.
const CROWDED: f32 = 24.0;

/// The nodes that matter most come first, and so get the free places.
pub fn label_nodes(
    canvas: &mut Canvas,
    nodes: NodeDrawing,
    pointed_at: Option<usize>,
    watched: Option<usize>,
    visible: Range<usize>,
) {
    let NodeDrawing { scene, selected, .. } = nodes;
    let is_bare = |&index: &usize| !scene.node(index).has_built_in_solid();
    let mut wanted = Vec::from_iter(pointed_at);
    wanted.extend(selected.filter(is_bare));
    wanted.extend(watched);
    wanted.extend(selected.and_then(|index| scene.parent(index)));
    if scene.len() <= MOST_LABELS && scene.models().iter().all(|model| !model.has_picture()) {
        wanted.extend((0..scene.len()).filter(is_bare));
    }

    let mut named: Vec<Pos2> = Vec::new();
    for index in wanted.into_iter().filter(|&index| visible.contains(&index) && !nodes.hidden.contains(index)) {
        let origin = nodes.comparison.bevy[index].translation;
        let Some(point) = canvas.lens.project(origin) else { continue };
        if named.iter().any(|other| other.distance(point) < CROWDED) {
            continue;
        }
        named.push(point);
        let is_in_selection = selected.is_some_and(|selected| scene.branch(selected).contains(&index));
        let color = if is_in_selection || pointed_at == Some(index) { canvas.colors.text } else { canvas.colors.dim };
        canvas.label(origin, &scene.node(index).label(), color);
    }
}
