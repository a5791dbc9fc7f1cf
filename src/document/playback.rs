//! Which clips are on, and the scene as they pose it. None of it is undone or saved in a scene file.

mod draft;
mod loan;
mod overriding;

pub(super) use draft::PlaybackDraft;
pub use loan::Loan;

use std::{mem, path::Path, sync::Arc};

use super::{Document, Notice};
use crate::{
    scene::{
        Node, Scene, Stamp,
        asset::{Channel, Clip, ModelFile, ModelLink, pose_as_bound},
    },
    text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// With no clip, the model goes back to its own pose.
    Choose(Arc<ModelFile>, Option<usize>),
    /// A clip of a file that has lent its clips to the rig.
    ChooseLent {
        rig: Arc<ModelFile>,
        lender: Arc<ModelFile>,
        index: usize,
    },
    /// Whether the file whose clip a rig is playing has its positions fitted to the rig's size.
    FitPositions(Arc<ModelFile>, bool),
    /// Forgets the clips of the file whose clip a rig is playing.
    EndLoan(Arc<ModelFile>),
    Seek(Arc<ModelFile>, f64),
    /// Runs or stops every chosen clip.
    Play(bool),
    /// The seconds of a clip that pass in one second.
    Speed(f64),
    /// Shows every skin in its bind pose, or at rest again. Clips and the bind pose end each other.
    BindPose(bool),
}

/// One model's clip, and how far it has come.
pub struct Track {
    model: Arc<ModelFile>,
    /// Where the clip is from, if it is not the model's own.
    pub loan: Option<Arc<Loan>>,
    pub index: usize,
    pub seconds: f64,
    pub frames_per_second: f64,
}

impl Track {
    fn new(model: Arc<ModelFile>, loan: Option<Arc<Loan>>, index: usize) -> Option<Self> {
        let frames_per_second = clips_of(&model, &loan).get(index)?.frames_per_second();
        Some(Self { model, loan, index, seconds: 0.0, frames_per_second })
    }

    pub fn clip(&self) -> &Clip {
        &clips_of(&self.model, &self.loan)[self.index]
    }

    pub fn channels_of(&self, node: &Node) -> Vec<&Channel> {
        self.clip().typed_channels_of(&self.model, node.link.as_deref())
    }
}

fn clips_of<'a>(model: &'a ModelFile, loan: &'a Option<Arc<Loan>>) -> &'a [Clip] {
    loan.as_ref().map_or(&model.clips, |loan| &loan.clips)
}

/// The clip of that name. Its old index decides between namesakes.
fn find_clip(clips: &[Clip], name: &str, old_index: usize) -> Option<usize> {
    if clips.get(old_index).is_some_and(|clip| clip.name == name) {
        return Some(old_index);
    }
    clips.iter().position(|clip| clip.name == name)
}

#[derive(Default)]
pub struct Playback {
    tracks: Vec<Track>,
    loans: Vec<Arc<Loan>>,
    is_playing: bool,
    shows_bind_pose: bool,
    /// Nothing stands for the clips' own speed.
    speed: Option<f64>,
    pub(super) posed: Option<Scene>,
    /// Changes with each cue, and not while clips merely run.
    pub(super) stamp: Stamp,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn shows_bind_pose(&self) -> bool {
        self.shows_bind_pose
    }

    pub fn speed(&self) -> f64 {
        self.speed.unwrap_or(1.0)
    }

    pub fn track(&self, model: &ModelFile) -> Option<&Track> {
        self.tracks.iter().find(|track| *track.model == *model)
    }

    fn track_of(&self, node: &Node) -> Option<&Track> {
        self.track(&node.link.as_ref()?.file)
    }

    pub fn loans_to<'a>(&'a self, rig: &'a ModelFile) -> impl Iterator<Item = &'a Arc<Loan>> {
        self.loans.iter().filter(move |loan| *loan.rig == *rig)
    }

    pub(super) fn borrows_from(&self, model: &ModelFile) -> bool {
        self.loans.iter().any(|loan| *loan.lender == *model)
    }

    /// Whether any clip sets the node's transform. A clip that could not be read may.
    pub(super) fn may_move(&self, link: &ModelLink) -> bool {
        let Some(part) = link.found() else { return false };
        let mut clips = link.file.clips.iter().chain(self.loans_to(&link.file).flat_map(|loan| &loan.clips));
        link.file.clips.len() < link.file.clip_count || clips.any(|clip| clip.moves(part))
    }

    pub(super) fn cue(&mut self, cue: Cue, scene: &Scene) {
        self.stamp = Stamp::fresh();
        match cue {
            Cue::Choose(model, index) => {
                self.tracks.retain(|track| track.model != model);
                self.tracks.extend(index.and_then(|index| Track::new(model, None, index)));
                self.follow(scene);
            }
            Cue::ChooseLent { rig, lender, index } => {
                let Some(loan) = self.loans_to(&rig).find(|loan| loan.lender == lender).cloned() else { return };
                self.tracks.retain(|track| track.model != rig);
                self.tracks.extend(Track::new(rig, Some(loan), index));
                self.follow(scene);
            }
            Cue::FitPositions(rig, fits) => {
                let Some(place) = self.loan_on_show(&rig) else { return };
                let old = &self.loans[place];
                self.loans[place] = Loan::new(scene, old.rig.clone(), old.lender.clone(), fits).into();
                self.follow(scene);
            }
            Cue::EndLoan(rig) => {
                let Some(place) = self.loan_on_show(&rig) else { return };
                self.loans.remove(place);
                self.follow(scene);
            }
            Cue::Seek(model, seconds) => {
                for track in self.tracks.iter_mut().filter(|track| track.model == model) {
                    track.seconds = seconds.max(0.0).min(track.clip().duration);
                }
                self.pose();
            }
            Cue::BindPose(is_on) => {
                self.shows_bind_pose = is_on;
                self.tracks.retain(|_| !is_on);
                self.follow(scene);
            }
            Cue::Play(is_playing) => self.is_playing = is_playing && !self.tracks.is_empty(),
            Cue::Speed(speed) => self.speed = Some(speed).filter(|&speed| speed > 0.0 && speed <= 100.0),
        }
    }

    fn loan_on_show(&self, rig: &ModelFile) -> Option<usize> {
        let shown = self.track(rig)?.loan.as_ref()?;
        self.loans.iter().position(|loan| Arc::ptr_eq(loan, shown))
    }

    /// Matches the bones again where they have been renamed, or either file has been read again.
    pub(super) fn renew_loans(&mut self, scene: &Scene, latest: &[Arc<ModelFile>]) {
        for loan in &mut self.loans {
            let Some(rig) = scene.models().iter().find(|model| **model == loan.rig) else { continue };
            let lender = latest.iter().find(|model| **model == loan.lender).unwrap_or(&loan.lender);
            if !loan.is_current(scene, rig, lender) {
                *loan = Loan::new(scene, rig.clone(), lender.clone(), loan.fits_positions).into();
            }
        }
    }

    /// Starts again from a scene that has changed. After a reload, each clip is found by its name.
    pub(super) fn follow(&mut self, scene: &Scene) {
        let tracks = mem::take(&mut self.tracks);
        self.tracks = tracks.into_iter().filter_map(|track| self.renewed(&track, scene)).collect();
        self.is_playing &= !self.tracks.is_empty();
        self.shows_bind_pose &= self.tracks.is_empty();
        if self.tracks.is_empty() && !self.shows_bind_pose {
            self.posed = None;
        } else {
            self.posed.get_or_insert_default().catch_up(scene);
        }
        self.pose();
    }

    fn renewed(&self, track: &Track, scene: &Scene) -> Option<Track> {
        let model = scene.models().iter().find(|model| **model == track.model)?.clone();
        let loan = match &track.loan {
            Some(old) => Some(self.loans_to(&model).find(|loan| loan.lender == old.lender)?.clone()),
            None => None,
        };
        let index = find_clip(clips_of(&model, &loan), &track.clip().name, track.index)?;
        let mut renewed = Track::new(model, loan, index)?;
        renewed.seconds = track.seconds.min(renewed.clip().duration);
        Some(renewed)
    }

    fn pose(&mut self) {
        let Some(posed) = &mut self.posed else { return };
        if self.shows_bind_pose {
            pose_as_bound(posed);
        }
        for track in &self.tracks {
            track.clip().pose(&track.model, track.seconds, posed);
        }
    }
}

impl Document {
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Moves the playing clips on. They loop.
    pub fn advance(&mut self, seconds: f64) {
        if self.playback.is_playing {
            let passed = seconds * self.playback.speed();
            for track in self.playback.tracks.iter_mut().filter(|track| track.clip().duration > 0.0) {
                track.seconds = (track.seconds + passed) % track.clip().duration;
            }
            self.playback.pose();
        }
    }

    /// Offers the lender's clips beside those of the model at `rig`, and plays the first. It fails with the reason.
    pub(super) fn start_loan(&mut self, rig: &Path, lender: Arc<ModelFile>) -> Result<Notice, String> {
        let file = lender.title();
        let rig = self.scene.models().iter().find(|model| model.path == rig).cloned();
        let rig = rig.ok_or_else(|| tr!("loan-no-rig"))?;
        if lender.clips.is_empty() {
            let refusal = tr!("loan-no-clips", file = file);
            return Err([vec![refusal], lender.notes.clone()].concat().join(" "));
        }
        let loan = Loan::new(&self.scene, rig.clone(), lender.clone(), true);
        let unmatched = loan.only_in_lender.len();
        if loan.matched == 0 {
            let names = text::list(&loan.only_in_lender);
            return Err(tr!("loan-no-match", file = file, rig = rig.title(), names = names));
        }
        let note = tr!("loan-started", file = file, matched = loan.matched, count = loan.matched + unmatched);
        self.playback.loans.retain(|old| old.rig != rig || old.lender != lender);
        self.playback.loans.push(loan.into());
        self.playback.cue(Cue::ChooseLent { rig, lender, index: 0 }, &self.scene);
        self.playback.cue(Cue::Play(true), &self.scene);
        Ok(Notice::Note(note))
    }
}
