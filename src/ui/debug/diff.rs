//! The open scene beside a second one.

use std::path::{Path, PathBuf};

use egui::{Color32, Stroke, Ui};
use serde::{Deserialize, Serialize};

use super::{
    overlay::Outline,
    pieces::{Entry, Pages, all_clear, cause, scope},
};
use crate::{
    diagnose::{self, Compared, Diff, Difference, DifferenceKind},
    document::{Action, Cue, Document, Example, Origin, path_for_draft, read_models},
    formats::{Format, scene_file},
    math::{Affine, Convention, Vec3},
    scene::{Scene, Stamp, pipeline},
    text::Language,
    tr,
    ui::{
        FileRequest, Output, Shown,
        hierarchy::NodeMarks,
        theme::Colors,
        view::{Canvas, extent_points},
        widgets::{dropdown, heading, note, paragraph},
    },
};

/// With more nodes in the two scenes, or more differences to explain, comparing again after every edit would hold up
/// the window.
const MOST_NODES_FOLLOWED: usize = 4_000;
const MOST_DIFFERENCES_FOLLOWED: usize = 20;
const MOST_CONTENTS_FOLLOWED: usize = 10_000;

/// A draft is made on every pause, which a snapshot of a larger scene would hold up.
const MOST_NODES_IN_DRAFT: usize = 10_000;

/// How a draft finds a second scene again, where that is no example.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrivateSecond {
    File(PathBuf),
    /// The text of a scene file.
    Snapshot(String),
}

struct Second {
    title: String,
    scene: Scene,
    is_model: bool,
    world: Vec<Affine>,
    /// The scene as it is drawn while the first file shows a clip that both have.
    posed: Option<Scene>,
}

impl Second {
    /// Plays the partner of each clip that is on, at the same time.
    fn follow_clips(&mut self, document: &Document, diff: &Diff) {
        let was_posed = self.posed.is_some();
        let mut posed = self.posed.take();
        for [own, partner] in &diff.clips {
            let track = document.playback().track(&own.model);
            if let Some(track) = track.filter(|track| track.loan.is_none() && track.index == own.index) {
                let scene = self.posed.get_or_insert_with(|| {
                    let mut scene = posed.take().unwrap_or_default();
                    scene.catch_up(&self.scene);
                    scene
                });
                partner.clip().pose(&partner.model, track.seconds, scene);
            }
        }
        if was_posed || self.posed.is_some() {
            pipeline::run(self.posed.as_ref().unwrap_or(&self.scene), &mut self.world);
        }
    }
}

/// Whether a scene has so many keys and skinned vertices that comparing them takes a noticeable time.
fn has_heavy_contents(scene: &Scene) -> bool {
    let mut count = 0;
    for model in scene.models() {
        let channels = model.clips.iter().flat_map(|clip| clip.channels.values().flatten());
        let primitives = model.meshes.iter().flat_map(|mesh| &mesh.primitives);
        count += channels.map(|channel| channel.times.len()).sum::<usize>();
        count += primitives.flat_map(|primitive| &primitive.influences).map(Vec::len).sum::<usize>();
    }
    count > MOST_CONTENTS_FOLLOWED
}

#[derive(Default)]
pub struct DiffPanel {
    second: Option<Second>,
    /// Where the second scene is an example, whose nodes are named in the current language.
    example: Option<Example>,
    /// Without `second`, this is a file that is being read again.
    private: Option<PrivateSecond>,
    diff: Diff,
    pub nodes: NodeMarks,
    made_for: Option<(Stamp, Convention, bool, Language)>,
    is_slow: bool,
    /// Whether the scene of a slow comparison has been edited since, so that the next waits to be asked for.
    is_outdated: bool,
    open: usize,
    pages: Pages,
    /// Points for the view to take in.
    pub wants_view: Option<Vec<Vec3>>,
}

fn color_of(kind: DifferenceKind, colors: &Colors) -> Color32 {
    match kind {
        DifferenceKind::Added => colors.good,
        DifferenceKind::Removed | DifferenceKind::Mesh | DifferenceKind::Skin | DifferenceKind::Clip => colors.bad,
        DifferenceKind::Pose | DifferenceKind::WholeScene => colors.series[2],
        _ => colors.info,
    }
}

fn file_of(document: &Document) -> Option<PrivateSecond> {
    Some(PrivateSecond::File(path_for_draft(document.origin().path()?)))
}

fn is_model(document: &Document) -> bool {
    matches!(document.origin(), Origin::Imported(path) if Format::of(path).is_ok_and(Format::is_model))
}

impl DiffPanel {
    pub fn example_name(&self) -> Option<String> {
        self.example.map(|example| example.name.to_owned())
    }

    pub fn keep_private(&self) -> Option<PrivateSecond> {
        self.private.clone()
    }

    pub fn restore_example(&mut self, name: Option<&str>) {
        if let Some(example) = Example::ALL.into_iter().find(|example| Some(example.name) == name) {
            self.compare_with_example(example);
            self.wants_view = None;
        }
    }

    pub fn restore_private(&mut self, private: PrivateSecond, output: &mut Output) {
        match &private {
            PrivateSecond::File(path) => output.file_request = Some(FileRequest::Compare(path.clone())),
            PrivateSecond::Snapshot(text) => {
                let Ok(mut opened) = scene_file::read(text) else { return };
                read_models(&mut opened.scene, Path::new("."));
                self.compare_with(tr!("diff-snapshot-title"), opened.scene, false);
                self.wants_view = None;
            }
        }
        self.private = Some(private);
    }

    pub fn is_waiting_for(&self, second: &Document) -> bool {
        self.second.is_none() && self.private.is_some() && self.private == file_of(second)
    }

    pub fn compare_with_document(&mut self, second: &Document) {
        let was_waiting = self.is_waiting_for(second);
        self.compare_with(second.origin().title(), second.scene().clone(), is_model(second));
        self.private = file_of(second);
        if was_waiting {
            self.wants_view = None;
        }
    }

    fn compare_with_snapshot(&mut self, document: &Document) {
        let scene = document.scene();
        self.compare_with(tr!("diff-snapshot-title"), scene.clone(), is_model(document));
        if scene.len() <= MOST_NODES_IN_DRAFT {
            self.private = Some(PrivateSecond::Snapshot(scene_file::write_new(scene, Convention::Bevy)));
        }
    }

    fn compare_with_example(&mut self, example: Example) {
        self.compare_with(example.title(), example.open().scene().clone(), false);
        self.example = Some(example);
    }

    pub fn has_second(&self) -> bool {
        self.second.is_some() || self.private.is_some()
    }

    fn compare_with(&mut self, title: String, scene: Scene, is_model: bool) {
        let mut world = Vec::new();
        pipeline::run(&scene, &mut world);
        let wants_view = Some(extent_points(&scene, &world, 0..scene.len()));
        let second = Second { title, scene, is_model, world, posed: None };
        *self = Self { second: Some(second), wants_view, ..Self::default() };
    }

    pub fn refresh(&mut self, ui: &Ui, shown: Shown) {
        let Some(second) = &mut self.second else { return };
        let scene = shown.document.scene();
        let key = Some((scene.stamp(), shown.convention, ui.visuals().dark_mode, Language::current()));
        let is_edited = self.made_for.is_some_and(|(stamp, ..)| stamp != scene.stamp());
        self.is_outdated = is_edited && self.is_slow;
        if self.is_outdated && !self.diff.differences.is_empty() {
            self.diff = Diff::default();
            self.nodes = NodeMarks::default();
        } else if !self.is_outdated && std::mem::replace(&mut self.made_for, key) != key {
            if let Some(example) = self.example {
                second.title = example.title();
                second.scene = example.open().scene().clone();
            }
            let a = Compared { scene, is_model: is_model(shown.document) };
            let b = Compared { scene: &second.scene, is_model: second.is_model };
            self.diff = diagnose::diff_files(a, b, shown.convention);
            self.is_slow = scene.len() + second.scene.len() > MOST_NODES_FOLLOWED
                || has_heavy_contents(&second.scene)
                || self.diff.differences.len() > MOST_DIFFERENCES_FOLLOWED;
            let mark = |found: &Difference| Some((found.a?, color_of(found.kind, Colors::of(ui))));
            self.nodes = self.diff.differences.iter().filter_map(mark).collect();
        }
        second.follow_clips(shown.document, &self.diff);
    }

    pub fn show(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        self.choose(ui, shown, output);
        self.refresh(ui, shown);
        let scene = shown.document.scene();
        let colors = Colors::of(ui);
        let Some(second) = &self.second else {
            note(ui, tr!("diff-invitation"));
            return;
        };
        if self.is_outdated {
            note(ui, tr!("diff-outdated"));
            if ui.button(tr!("diff-again")).clicked() {
                self.made_for = None;
                ui.ctx().request_repaint();
            }
            return;
        }
        let count = tr!("diff-count", count = self.diff.differences.len());
        if self.diff.differences.is_empty() {
            ui.add_space(6.0);
            all_clear(ui, &count, &self.diff.scope.examined(), self.diff.scope.left_out());
            return;
        }
        heading(ui, &count);
        for (place, difference) in self.diff.differences.iter().enumerate().take(self.pages.limit()) {
            let node = difference.node(scene, &second.scene).map(|node| node.label()).unwrap_or_default();
            let color = color_of(difference.kind, colors);
            let is_open = place == self.open;
            let details = |ui: &mut Ui| {
                paragraph(ui, &difference.message, colors.text);
                if difference.causes.len() > 1 {
                    note(ui, tr!("why-causes", count = difference.causes.len()));
                }
                for found in &difference.causes {
                    ui.separator();
                    cause(ui, found);
                }
            };
            let entry = Entry { title: &difference.kind.title(), node: &node, color, is_open };
            if ui.push_id(place, |ui| entry.show(ui, details)).inner {
                self.open = place;
                output.actions.extend(difference.a.map(|index| Action::Select(Some(scene.node(index).id))));
                if let Some(moment) = &difference.moment {
                    let model = &moment.clip.model;
                    let choice = Cue::Choose(model.clone(), Some(moment.clip.index));
                    let cues = [choice, Cue::Play(false), Cue::Seek(model.clone(), moment.seconds)];
                    output.actions.extend(cues.map(Action::Animate));
                }
                ui.ctx().request_repaint();
            }
        }
        self.pages.more_button(ui, self.diff.differences.len());
        ui.add_space(4.0);
        scope(ui, &self.diff.scope.examined(), self.diff.scope.left_out());
    }

    fn choose(&mut self, ui: &mut Ui, shown: Shown, output: &mut Output) {
        ui.horizontal(|ui| {
            if ui.button(tr!("diff-choose")).clicked() {
                output.file_request = Some(FileRequest::BrowseToCompare);
            }
            let title = self.second.as_ref().map_or_else(|| tr!("diff-other"), |second| second.title.clone());
            dropdown(ui, title, |ui| {
                if ui.button(tr!("diff-snapshot")).on_hover_text(tr!("diff-snapshot-tip")).clicked() {
                    self.compare_with_snapshot(shown.document);
                }
                if self.has_second() && ui.button(tr!("diff-stop")).clicked() {
                    *self = Self::default();
                }
                heading(ui, &tr!("examples"));
                for example in Example::ALL {
                    if ui.button(example.title()).clicked() {
                        self.compare_with_example(example);
                    }
                }
            });
        });
    }

    pub fn legend(&self, colors: &Colors) -> [(String, Color32); 2] {
        [(tr!("diff-legend-first"), colors.dim), (tr!("diff-legend-second"), colors.series[2])]
    }

    pub fn draw(&self, canvas: &mut Canvas, shown: Shown) {
        let Some(Second { scene, world, posed, .. }) = &self.second else { return };
        let scene = posed.as_ref().unwrap_or(scene);
        let outline = Outline { scene, color: canvas.colors.series[2] };
        let open = self.diff.differences.get(self.open);
        outline.around(canvas, open.and_then(|open| open.b).unwrap_or(0), world);
        if let Some(b) = open.and_then(|open| open.b) {
            if let Some(a) = open.and_then(|open| shown.comparison.by_hand.get(open.a?)) {
                canvas.dashed_line(a.translation, world[b].translation, Stroke::new(1.2, outline.color));
            }
            outline.mark(canvas, &world[b], shown.convention, &scene.node(b).label());
        }
    }
}
