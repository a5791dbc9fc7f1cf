//! Making room for the names: how wide the panel is, and how far its rows are indented.

use egui::{Color32, Ui};

use super::{Tree, row::TRIM};
use crate::{
    scene::{Scene, Stamp},
    ui::theme,
};

pub const LEAST: f32 = 208.0;
/// A long tree has a third button under it.
const LEAST_FOR_LONG_TREE: f32 = 232.0;
/// Unless it is dragged, the panel takes no more of the window than this.
const MOST_SHARE: f32 = 0.25;
const MARGINS: f32 = 26.0;
const INDENT: f32 = 12.0;
/// The panel is widened for this much of an indent at each level, and for only so many levels.
const TIGHT_INDENT: f32 = 6.0;
const MOST_LEVELS: usize = 14;
/// Names only squeeze the indent down to this. Any less, and a child could not be told from a sibling.
const TIGHTEST_INDENT: f32 = 3.0;

#[derive(Default)]
pub struct Widths {
    /// Of the widest row, for the names that have this stamp.
    widest: Option<(Stamp, f32)>,
}

impl Widths {
    pub fn of_panel(&mut self, ui: &Ui, scene: &Scene) -> f32 {
        self.widest.take_if(|(stamp, _)| *stamp != scene.names_stamp());
        let (_, widest) = *self.widest.get_or_insert_with(|| (scene.names_stamp(), widest_row(ui, scene)));
        let window = ui.ctx().content_rect().width();
        let least = if Tree::is_long(scene) { LEAST_FOR_LONG_TREE } else { LEAST };
        let usual = (window * 0.165).clamp(least, 300.0);
        (widest + MARGINS).min(window * MOST_SHARE).floor().max(usual)
    }
}

/// Laying out every name would be slow, so only those that promise to be the widest are measured.
fn widest_row(ui: &Ui, scene: &Scene) -> f32 {
    const MEASURED: usize = 24;
    const USUAL_LETTER: f32 = 7.0;
    let indent = |index: usize| scene.depth(index).min(MOST_LEVELS) as f32 * TIGHT_INDENT;
    let guess = |index: usize| indent(index) + scene.node(index).name.len() as f32 * USUAL_LETTER;
    let mut guesses: Vec<(f32, usize)> = (0..scene.len()).map(|index| (guess(index), index)).collect();
    if guesses.len() > MEASURED {
        guesses.select_nth_unstable_by(MEASURED, |a, b| b.0.total_cmp(&a.0));
        guesses.truncate(MEASURED);
    }
    guesses.into_iter().map(|(_, index)| indent(index) + unindented_width(ui, scene, index)).fold(0.0, f32::max)
}

fn unindented_width(ui: &Ui, scene: &Scene, index: usize) -> f32 {
    // No panel has room for more, and a file's names may be of any length.
    const MOST_LETTERS: usize = 200;
    let name = scene.node(index).label().chars().take(MOST_LETTERS).collect();
    TRIM + ui.painter().layout_no_wrap(name, theme::plain(theme::BODY), Color32::PLACEHOLDER).size().x + 1.0
}

/// Indents relative to the rows in sight, so that a deep tree keeps its names on screen.
pub struct Indent {
    shallowest: usize,
    step: f32,
}

impl Indent {
    pub fn new(scene: &Scene, rows: &[usize], ui: &Ui) -> Self {
        let shallowest = rows.iter().map(|&index| scene.depth(index)).min().unwrap_or(0);
        let width = ui.available_width();
        let mut step = INDENT;
        for &index in rows.iter().filter(|&&index| scene.depth(index) > shallowest) {
            let levels = (scene.depth(index) - shallowest) as f32;
            let for_name = (width - unindented_width(ui, scene, index)) / levels;
            step = step.min(for_name.max(TIGHTEST_INDENT)).min(width * 0.6 / levels);
        }
        Self { shallowest, step }
    }

    pub fn of(&self, depth: usize) -> f32 {
        ((depth - self.shallowest) as f32 * self.step).floor()
    }
}
