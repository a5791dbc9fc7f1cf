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
/// The bar floats over the rows, and would take the clicks that are meant for their eyes.
pub const SCROLL_BAR: f32 = 8.0;
const INDENT: f32 = 12.0;
/// The panel is widened for an indent of this much, and for only so many levels.
const ROOMY_INDENT: f32 = 9.0;
const MOST_LEVELS: usize = 14;
/// Names only squeeze the indent down to this. Any less, and a child could not be told from a sibling.
const TIGHTEST_INDENT: f32 = 4.0;
/// A strip is made for a window of this width, and needs as much beside a panel that has the whole height.
pub const BESIDE_PANEL: f32 = 1024.0;

/// The widest row of a scene, with the tightest indent and with a roomy one.
#[derive(Clone, Copy)]
struct WidestRow {
    names: Stamp,
    tight: f32,
    roomy: f32,
}

#[derive(Default)]
pub struct Widths {
    widest: Option<WidestRow>,
}

impl Widths {
    pub fn of_panel(&mut self, ui: &Ui, scene: &Scene) -> f32 {
        self.widest.take_if(|widest| widest.names != scene.names_stamp());
        let WidestRow { tight, roomy, .. } = *self.widest.get_or_insert_with(|| WidestRow::of(ui, scene));
        let window = ui.ctx().content_rect().width();
        let (least, trim) =
            if Tree::is_long(scene) { (LEAST_FOR_LONG_TREE, MARGINS + SCROLL_BAR) } else { (LEAST, MARGINS) };
        let usual = (window * 0.165).clamp(least, 300.0);
        // Whole names are worth more than the height, and the height more than a roomy indent.
        let wanted = (roomy + trim).min(window - BESIDE_PANEL).max(tight + trim);
        wanted.min(window * MOST_SHARE).floor().max(usual)
    }
}

impl WidestRow {
    /// Laying out every name would be slow, so only those that promise to be the widest are measured.
    fn of(ui: &Ui, scene: &Scene) -> Self {
        const MEASURED: usize = 24;
        const USUAL_LETTER: f32 = 7.0;
        let levels = |index: usize| scene.depth(index).min(MOST_LEVELS) as f32;
        let guess = |index: usize| levels(index) * TIGHTEST_INDENT + scene.node(index).name.len() as f32 * USUAL_LETTER;
        let mut guesses: Vec<(f32, usize)> = (0..scene.len()).map(|index| (guess(index), index)).collect();
        if guesses.len() > MEASURED {
            guesses.select_nth_unstable_by(MEASURED, |a, b| b.0.total_cmp(&a.0));
            guesses.truncate(MEASURED);
        }
        let mut widest = Self { names: scene.names_stamp(), tight: 0.0, roomy: 0.0 };
        for (_, index) in guesses {
            let width = unindented_width(ui, scene, index);
            widest.tight = widest.tight.max(width + levels(index) * TIGHTEST_INDENT);
            widest.roomy = widest.roomy.max(width + levels(index) * ROOMY_INDENT);
        }
        widest
    }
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
