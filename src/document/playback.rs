//! Which clips are on, and the scene as they pose it. None of it is undone or saved in a scene file.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Document, Notice, references::path_for_draft};
use crate::{
    scene::{
        Local, NodeId, Parts, Scene, Stamp,
        asset::{Clip, ModelFile, ModelLink, Property, pose_as_bound},
    },
    text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// With no clip, the model goes back to its own pose.
    Choose(Arc<ModelFile>, Option<usize>),
    Seek(Arc<ModelFile>, f64),
    /// Runs or stops every chosen clip.
    Play(bool),
    /// Shows every skin in its bind pose, or at rest again. Clips and the bind pose end each other.
    BindPose(bool),
}

/// One model's clip, and how far it has come.
pub struct Track {
    model: Arc<ModelFile>,
    pub index: usize,
    pub seconds: f64,
}

impl Track {
    pub fn clip(&self) -> &Clip {
        &self.model.clips[self.index]
    }
}

#[derive(Default)]
pub struct Playback {
    tracks: Vec<Track>,
    is_playing: bool,
    shows_bind_pose: bool,
    pub(super) posed: Option<Scene>,
    /// Changes with each cue, and not while clips merely run.
    pub(super) stamp: Stamp,
}

/// The clips as a draft holds them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PlaybackDraft {
    tracks: Vec<TrackDraft>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shows_bind_pose: bool,
    is_playing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct TrackDraft {
    model: PathBuf,
    index: usize,
    name: String,
    seconds: f64,
}

/// The clip of that name. Its old index decides between namesakes.
fn find_clip(model: &ModelFile, name: &str, old_index: usize) -> Option<usize> {
    if model.clips.get(old_index).is_some_and(|clip| clip.name == name) {
        return Some(old_index);
    }
    model.clips.iter().position(|clip| clip.name == name)
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn shows_bind_pose(&self) -> bool {
        self.shows_bind_pose
    }

    pub fn track(&self, model: &ModelFile) -> Option<&Track> {
        self.tracks.iter().find(|track| *track.model == *model)
    }

    /// Whether any clip sets the node's transform. A clip that could not be read may.
    pub(super) fn may_move(&self, link: &ModelLink) -> bool {
        let Some(part) = link.found() else { return false };
        link.file.clips.len() < link.file.clip_count || link.file.clips.iter().any(|clip| clip.moves(part))
    }

    pub(super) fn to_draft(&self) -> PlaybackDraft {
        let track_draft = |track: &Track| TrackDraft {
            model: path_for_draft(&track.model.path),
            index: track.index,
            name: track.clip().name.clone(),
            seconds: track.seconds,
        };
        PlaybackDraft {
            tracks: self.tracks.iter().map(track_draft).collect(),
            is_playing: self.is_playing,
            shows_bind_pose: self.shows_bind_pose,
        }
    }

    /// A clip that can no longer be found stays off.
    pub(super) fn restore(&mut self, draft: PlaybackDraft, scene: &Scene) {
        for track in draft.tracks {
            let Some(model) = scene.models().iter().find(|model| model.path == track.model) else { continue };
            self.cue(Cue::Choose(model.clone(), find_clip(model, &track.name, track.index)), scene);
            self.cue(Cue::Seek(model.clone(), track.seconds), scene);
        }
        self.cue(Cue::Play(draft.is_playing), scene);
        self.cue(Cue::BindPose(draft.shows_bind_pose), scene);
    }

    pub(super) fn cue(&mut self, cue: Cue, scene: &Scene) {
        self.stamp = Stamp::fresh();
        match cue {
            Cue::Choose(model, index) => {
                self.tracks.retain(|track| track.model != model);
                if let Some(index) = index
                    && index < model.clips.len()
                {
                    self.tracks.push(Track { model, index, seconds: 0.0 });
                }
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
        }
    }

    /// Starts again from a scene that has changed. After a reload, each clip is found by its name.
    pub(super) fn follow(&mut self, scene: &Scene) {
        let current = |track: Track| {
            let model = scene.models().iter().find(|model| **model == track.model)?.clone();
            let index = find_clip(&model, &track.clip().name, track.index)?;
            Some(Track { seconds: track.seconds.min(model.clips[index].duration), model, index })
        };
        self.tracks = self.tracks.drain(..).filter_map(current).collect();
        self.is_playing &= !self.tracks.is_empty();
        self.shows_bind_pose &= self.tracks.is_empty();
        if self.tracks.is_empty() && !self.shows_bind_pose {
            self.posed = None;
        } else {
            self.posed.get_or_insert_default().catch_up(scene);
        }
        self.pose();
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
            for track in self.playback.tracks.iter_mut().filter(|track| track.clip().duration > 0.0) {
                track.seconds = (track.seconds + seconds) % track.clip().duration;
            }
            self.playback.pose();
        }
    }

    /// The clip that is on for a node, and the parts of the node's transform that it sets.
    fn driven(&self, index: usize) -> Option<(&Clip, Vec<Property>)> {
        let link = self.scene.node(index).link.as_deref()?;
        let track = self.playback.track(&link.file)?;
        let channels = track.clip().channels_of(&track.model, Some(link));
        let mut driven = vec![Property::Position, Property::Rotation, Property::Scale];
        driven.retain(|&property| channels.iter().any(|channel| channel.property == property));
        if driven.is_empty() { None } else { Some((track.clip(), driven)) }
    }

    /// A sentence on what the clip overrides, if it moves the node.
    pub fn override_note(&self, index: usize) -> Option<String> {
        let (clip, driven) = self.driven(index)?;
        let parts = driven.into_iter().map(|property| match property {
            Property::Position => tr!("clip-position"),
            Property::Rotation => tr!("clip-rotation"),
            _ => tr!("clip-scale"),
        });
        Some(tr!("clip-overrides", clip = clip.name.as_str(), parts = text::list(parts)))
    }

    /// Whether the bind pose is on show, and decides where the node is.
    pub fn is_held_in_bind_pose(&self, index: usize) -> bool {
        self.playback.shows_bind_pose && self.scene.node(index).is_joint()
    }

    pub(super) fn override_notice(&self, node: NodeId) -> Option<Notice> {
        if self.is_held_in_bind_pose(self.scene.index_of(node)?) {
            return Some(Notice::Note(tr!("bind-pose-hides-edit")));
        }
        let note = self.override_note(self.scene.index_of(node)?)?;
        Some(Notice::Note(tr!("clip-overrides-edit", note = note)))
    }

    /// A handle edits the pose that the clip shows. Each part that it leaves alone must keep the node's own value.
    pub(super) fn without_clip(&self, node: NodeId, local: Local) -> Local {
        let Local::Parts(edited) = local else { return local };
        let Some(index) = self.scene.index_of(node) else { return local };
        if self.driven(index).is_none() && !self.is_held_in_bind_pose(index) {
            return local;
        }
        let [own, shown] = [&self.scene, self.posed()].map(|scene| scene.node(index).local.to_parts());
        Local::Parts(Parts {
            position: if edited.position == shown.position { own.position } else { edited.position },
            rotation: if edited.rotation == shown.rotation { own.rotation } else { edited.rotation },
            scale: if edited.scale == shown.scale { own.scale } else { edited.scale },
        })
    }
}
