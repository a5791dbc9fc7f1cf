//! What the window asks of each workspace.

use egui::Ui;

use super::view::Picture;
use crate::{
    diagnose::{Comparison, Mistake},
    document::{Action, Document},
    lessons::KeptView,
    math::Convention,
    scene::Scene,
    tr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Hierarchy,
    Rotation,
    Flight,
    Anchors,
    Debug,
    Lessons,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Hierarchy, Self::Rotation, Self::Flight, Self::Anchors, Self::Debug, Self::Lessons];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hierarchy => "hierarchy",
            Self::Debug => "debug",
            Self::Rotation => "rotation",
            Self::Flight => "flight",
            Self::Anchors => "anchors",
            Self::Lessons => "lessons",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.name().eq_ignore_ascii_case(name))
    }

    pub fn of(view: &KeptView) -> Self {
        view.workspace.and_then(Self::named).unwrap_or_default()
    }

    /// The others stage scenes of their own.
    pub fn shows_document(self) -> bool {
        matches!(self, Self::Hierarchy | Self::Anchors | Self::Debug)
    }

    /// Where a file opens: among the anchors if it is mostly rectangles, or has any and that tab is open.
    pub fn after_opening(self, scene: &Scene) -> Self {
        let rectangles = scene.nodes().iter().filter(|node| node.rect.is_some()).count();
        let suits_anchors = 2 * rectangles > scene.len() || (rectangles > 0 && self == Self::Anchors);
        if suits_anchors { Self::Anchors } else { Self::Hierarchy }
    }

    pub fn title(self) -> String {
        tr!(format!("workspace-{}", self.name()))
    }
}

/// All that a workspace reads while it is drawn. The comparison is of this frame's staged scene.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub document: &'a Document,
    pub comparison: &'a Comparison,
    /// The mistake that the comparison was made with.
    pub mistake: Option<Mistake>,
    pub convention: Convention,
}

/// All that a workspace hands back.
#[derive(Default)]
pub struct Output {
    /// Applied to the document at the start of the next frame.
    pub actions: Vec<Action>,
    pub picture: Picture,
}

pub trait Workspace {
    /// Moves time on, once a frame and before anything is computed. While something moves, `show` must ask
    /// for a repaint, since an idle window draws no frames.
    fn advance(&mut self, seconds: f64, document: &Document, actions: &mut Vec<Action>);

    /// The scene that both pipelines compute this frame, and the mistake that ours makes.
    fn stage<'a>(&'a self, document: &'a Document) -> (&'a Scene, Option<Mistake>);

    fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output);

    /// Whether the workspace shows the document, so that undo and reset belong to it.
    fn edits_document(&self) -> bool {
        false
    }

    /// The fewest points that the panels can be laid out in, which limits how far the interface is enlarged.
    fn smallest_layout(&self) -> egui::Vec2 {
        egui::vec2(1024.0, 640.0)
    }

    /// Whether an edit is going on that no pointer holds, such as a spin.
    fn is_mid_gesture(&self) -> bool {
        false
    }

    /// Adds the workspace's camera and settings to a view for a lesson, a link or a draft, and any scene of its own.
    /// It runs every frame while drafts are kept, so it must not walk the document.
    fn keep(&self, _: &Document, _: &mut KeptView) {}

    /// Takes them up again, in a new workspace.
    fn restore(&mut self, _: &Document, _: &KeptView) {}

    /// Stops whatever is running, because the tab is left or something else needs the document.
    fn interrupt(&mut self);

    /// The node that Ctrl+C copies, in the staged scene.
    fn subject(&self, document: &Document) -> Option<usize>;

    /// Each key or gesture, and what it does.
    fn keys(&self) -> Vec<(String, String)>;
}
