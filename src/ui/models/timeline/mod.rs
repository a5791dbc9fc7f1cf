//! The bar under the view: a clip's curves, its keys along a ruler, and the controls that play it.

mod controls;
mod curves;
mod icons;
mod menu;
mod ruler;
mod span;

use std::sync::Arc;

use egui::{Id, Margin, Panel, Ui};

use self::span::Span;
use crate::{
    document::{Action, Cue, Document, Track},
    scene::asset::{Channel, Clip, ModelFile},
    ui::{Output, Shown, theme, widgets::panels::Hideable},
};

const RULER_HEIGHT: f32 = 30.0;
const CURVES_HEIGHT: f32 = 112.0;
/// With less than this for the view and the bar together, the curves wait to be asked for.
const ROOM_FOR_CURVES: f32 = 560.0;

/// What the user has set. Every workspace shows the same bar, so egui's memory holds it.
#[derive(Clone, Copy, Default)]
struct Settings {
    wants_curves: Option<bool>,
    /// The part of the clip that the user has zoomed in on, and the length of that clip.
    zoom: Option<(Span, f64)>,
}

/// What the parts of the bar read, and the cues that they give.
struct Bar<'a> {
    shown: Shown<'a>,
    model: &'a Arc<ModelFile>,
    track: Option<&'a Track>,
    cues: Vec<Cue>,
}

/// The bar, if a model has clips, or bones that another file's clips could move.
pub fn show(ui: &mut Ui, shown: Shown, output: &mut Output) {
    let Some(model) = animated_model(shown.document) else { return };
    let mut bar = Bar { shown, model, track: shown.document.playback().track(model), cues: Vec::new() };
    let id = Id::new("timeline settings");
    let mut settings: Settings = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let has_curves = bar.track.is_some() && settings.wants_curves.unwrap_or(ui.available_height() >= ROOM_FOR_CURVES);
    let curves_height = if has_curves { CURVES_HEIGHT } else { 0.0 };
    let ruler_height = if bar.clip().is_some() { curves_height + RULER_HEIGHT + 4.0 } else { 0.0 };

    let frame = theme::panel_frame(ui).inner_margin(Margin::symmetric(12, 6));
    let panel = Panel::bottom("timeline").exact_size(theme::ROW_HEIGHT + 14.0 + ruler_height);
    panel.resizable(false).frame(frame).show_or_hide(ui, |ui| {
        if let Some(clip) = bar.clip() {
            let zoom = settings.zoom.filter(|(_, duration)| *duration == clip.duration);
            let mut span = zoom.map_or(Span::whole(clip.duration), |(span, _)| span);
            bar.ruler(ui, clip, &mut span, curves_height);
            settings.zoom = Some((span, clip.duration));
        }
        if bar.controls(ui, has_curves, output) {
            settings.wants_curves = Some(!has_curves);
            ui.ctx().request_repaint();
        }
    });
    ui.data_mut(|data| data.insert_temp(id, settings));
    output.actions.extend(bar.cues.into_iter().map(Action::Animate));
}

/// The nearest such model at or above the selection, so that a sword offers the clips of the hand that holds it.
pub(super) fn animated_model(document: &Document) -> Option<&Arc<ModelFile>> {
    let scene = document.scene();
    let above = document.selected().into_iter().flat_map(|index| scene.lineage(index));
    let near = above.filter_map(|index| Some(&scene.node(index).link.as_ref()?.file));
    near.chain(scene.models()).find(|model| !model.clips.is_empty() || !model.skins.is_empty())
}

impl<'a> Bar<'a> {
    /// The clip that is on, or else the one that playing or seeking would start.
    fn clip(&self) -> Option<&'a Clip> {
        self.track.map(Track::clip).or(self.model.clips.first())
    }

    fn seconds(&self) -> f64 {
        self.track.map_or(0.0, |track| track.seconds)
    }

    fn frames_per_second(&self, clip: &Clip) -> f64 {
        self.track.map_or_else(|| clip.frames_per_second(), |track| track.frames_per_second)
    }

    fn is_playing(&self) -> bool {
        self.track.is_some() && self.shown.document.playback().is_playing()
    }

    fn selected_channels(&self) -> Vec<&'a Channel> {
        let document = self.shown.document;
        match (self.track, document.selected()) {
            (Some(track), Some(index)) => track.channels_of(document.scene().node(index)),
            _ => Vec::new(),
        }
    }

    fn switch_on(&mut self) {
        if self.track.is_none() {
            self.cues.push(Cue::Choose(self.model.clone(), Some(0)));
        }
    }

    fn seek(&mut self, seconds: f64) {
        self.switch_on();
        self.cues.extend([Cue::Play(false), Cue::Seek(self.model.clone(), seconds)]);
    }
}
