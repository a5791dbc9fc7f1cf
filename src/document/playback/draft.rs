//! The clips as a draft holds them.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Cue, Loan, Playback, Track, find_clip};
use crate::{
    document::{Document, disk::Disk, references::path_for_draft},
    formats::Wanted,
};

/// Older drafts lack the fields that have a default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::document) struct PlaybackDraft {
    tracks: Vec<TrackDraft>,
    is_playing: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shows_bind_pose: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<f64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    loans: Vec<LoanDraft>,
}

#[derive(Clone, Serialize, Deserialize)]
struct TrackDraft {
    model: PathBuf,
    index: usize,
    name: String,
    seconds: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lender: Option<PathBuf>,
}

#[derive(Clone, Serialize, Deserialize)]
struct LoanDraft {
    rig: PathBuf,
    lender: PathBuf,
    fits_positions: bool,
}

impl Playback {
    pub(in crate::document) fn to_draft(&self) -> PlaybackDraft {
        let track_draft = |track: &Track| TrackDraft {
            model: path_for_draft(&track.model.path),
            index: track.index,
            name: track.clip().name.clone(),
            seconds: track.seconds,
            lender: track.loan.as_ref().map(|loan| path_for_draft(&loan.lender.path)),
        };
        let loan_draft = |loan: &Arc<Loan>| LoanDraft {
            rig: path_for_draft(&loan.rig.path),
            lender: path_for_draft(&loan.lender.path),
            fits_positions: loan.fits_positions,
        };
        PlaybackDraft {
            tracks: self.tracks.iter().map(track_draft).collect(),
            is_playing: self.is_playing,
            shows_bind_pose: self.shows_bind_pose,
            speed: self.speed,
            loans: self.loans.iter().map(loan_draft).collect(),
        }
    }
}

impl Document {
    /// A clip that can no longer be found stays off.
    pub(in crate::document) fn restore_playback(&mut self, draft: PlaybackDraft, disk: &mut Disk) {
        let scene = &self.scene;
        let model_at = |path: &PathBuf| scene.models().iter().find(|model| model.path == *path).cloned();
        for loan in draft.loans {
            let Some(rig) = model_at(&loan.rig) else { continue };
            let lender = disk.model_or_note(&loan.lender, Wanted::Everything);
            if !self.models.contains(&lender) {
                self.models.push(lender.clone());
            }
            self.playback.loans.push(Loan::new(scene, rig, lender, loan.fits_positions).into());
        }
        for track in draft.tracks {
            let Some(model) = model_at(&track.model) else { continue };
            let loan = self.playback.loans_to(&model).find(|loan| Some(&loan.lender.path) == track.lender.as_ref());
            let choice = match loan {
                Some(loan) => find_clip(&loan.clips, &track.name, track.index).map(|index| Cue::ChooseLent {
                    rig: model.clone(),
                    lender: loan.lender.clone(),
                    index,
                }),
                None => Some(Cue::Choose(model.clone(), find_clip(&model.clips, &track.name, track.index))),
            };
            for cue in choice.into_iter().chain([Cue::Seek(model, track.seconds)]) {
                self.playback.cue(cue, scene);
            }
        }
        self.playback.cue(Cue::Play(draft.is_playing), scene);
        self.playback.cue(Cue::BindPose(draft.shows_bind_pose), scene);
        if let Some(speed) = draft.speed {
            self.playback.cue(Cue::Speed(speed), scene);
        }
    }
}
