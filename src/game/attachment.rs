//! A game that the user has attached to: what it has sent, which moment is on show, and what has been edited.

use std::{mem, sync::Arc};

use super::{
    Address,
    edits::{Edits, Move},
    faults::{Cause, faults_in},
    frame::{Entity, Frame, Transform},
    link::Link,
    nodes::Nodes,
    protocol::{Answer, Silence},
    recording::{Recording, Sighting},
};
use crate::{
    diagnose::Reported,
    scene::{Local, NodeId},
    tr,
};

/// Each takes the game a frame to answer for.
const MOST_SUSPECTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Live,
    /// We keep asking.
    Silent(Silence),
}

/// What the user can do to an attachment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// Stops asking, and shows the moment so many seconds before the latest.
    Pause(f64),
    Resume,
    AllowEditing(bool),
    /// Keeps the frame on show as an ordinary scene.
    Detach,
}

pub struct Attachment {
    address: Address,
    link: Link,
    status: Status,
    recording: Recording,
    nodes: Nodes,
    /// While paused, how many seconds before the latest answer the moment on show is.
    paused: Option<f64>,
    /// Whether there has been a pause since the latest frame.
    has_rested: bool,
    is_editing: bool,
    edits: Edits,
    /// The time of the frame on show.
    shown_at: Option<f64>,
    /// The frame to show next.
    fresh: Option<Arc<Reported>>,
    refusal: Option<String>,
}

impl Attachment {
    /// `wake` is called, from any thread, whenever [`Self::advance`] has something to do.
    pub fn new(address: Address, wake: fn()) -> Self {
        Self {
            link: Link::new(&address, wake),
            address,
            status: Status::Connecting,
            recording: Recording::default(),
            nodes: Nodes::default(),
            paused: None,
            has_rested: false,
            is_editing: false,
            edits: Edits::default(),
            shown_at: None,
            fresh: None,
            refusal: None,
        }
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn has_frame(&self) -> bool {
        self.shown_at.is_some()
    }

    pub fn paused(&self) -> Option<f64> {
        self.paused
    }

    pub fn is_editing(&self) -> bool {
        self.is_editing
    }

    pub fn seconds_between_wholes(&self) -> f64 {
        self.link.seconds_between_wholes
    }

    /// Some of the entities whose fault another frame might tell the cause of.
    pub(super) fn suspects(&self) -> Vec<Entity> {
        let faults = self.recording.moments.back().into_iter().flat_map(|moment| &moment.faults);
        faults.filter(|fault| fault.cause == Cause::Undecided).map(|fault| fault.entity).take(MOST_SUSPECTS).collect()
    }

    pub(super) fn shown_at(&self) -> Option<f64> {
        self.shown_at
    }

    pub(super) fn hurry(&mut self) {
        self.link.hurry();
    }

    /// Whether a node's id still stands for the entity that it was given to.
    pub(crate) fn knows(&self, node: NodeId) -> bool {
        self.nodes.entity(node).is_some()
    }

    /// Takes an answer in and sends the next request, without waiting for either. `lineage` is the selection and
    /// its ancestors.
    pub(crate) fn advance(&mut self, lineage: impl Iterator<Item = NodeId>) {
        if let Some((answer, seconds)) = self.link.receive() {
            self.take_in(answer, seconds);
        }
        let lineage: Vec<Entity> = lineage.filter_map(|node| self.nodes.entity(node)).collect();
        self.link.ask(&lineage, &self.suspects(), self.paused.is_none());
    }

    pub(crate) fn take_fresh(&mut self) -> Option<Arc<Reported>> {
        self.fresh.take()
    }

    pub(crate) fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take()
    }

    fn take_in(&mut self, answer: Result<Answer, Silence>, seconds: f64) {
        match answer {
            Ok(Answer::Whole(frame)) if self.paused.is_none() => self.add_frame(frame, seconds),
            Ok(Answer::Some(rows)) if !self.has_rested && self.status == Status::Live => {
                self.recording.add_rows(&rows, seconds);
            }
            Ok(Answer::Refused(message)) => self.refusal = Some(tr!("game-write-refused", message = message)),
            Ok(_) => {}
            Err(silence) => {
                // The next game at this address may give the same numbers to other entities.
                self.is_editing = false;
                self.edits = Edits::default();
                self.status = Status::Silent(silence);
            }
        }
    }

    fn add_frame(&mut self, frame: Frame, seconds: f64) {
        // A stretch that was not seen would look like a jump in the trail and the curves.
        if mem::take(&mut self.has_rested) || self.status != Status::Live {
            self.recording = Recording::default();
        }
        self.status = Status::Live;
        let reported = self.nodes.report(&frame, seconds);
        let faults = faults_in(&frame, &reported, &self.recording);
        self.fresh = Some(self.nodes.explained(reported, &faults));
        self.shown_at = Some(seconds);
        self.recording.add_frame(frame, faults, seconds);
        self.nodes.forget_before(self.recording.moments[0].seconds);
    }

    pub(crate) fn control(&mut self, control: Control) {
        match control {
            Control::Pause(seconds) if self.has_frame() => {
                self.paused = Some(seconds.max(0.0).min(self.recorded_seconds()))
            }
            Control::Resume => self.paused = None,
            Control::AllowEditing(is_allowed) => self.is_editing = is_allowed && self.status == Status::Live,
            Control::Pause(_) | Control::Detach => {}
        }
        self.has_rested |= self.paused.is_some();
        let Some(moment) = self.recording.moment_at(self.time_on_show()) else { return };
        if self.shown_at.replace(moment.seconds) != Some(moment.seconds) {
            let reported = self.nodes.report(&moment.frame, moment.seconds);
            self.fresh = Some(self.nodes.explained(reported, &moment.faults));
        }
    }

    fn time_on_show(&self) -> f64 {
        self.recording.end() - self.paused.unwrap_or(0.0)
    }

    /// How far back the recording goes.
    pub fn recorded_seconds(&self) -> f64 {
        self.recording.moments.front().map_or(0.0, |first| self.recording.end() - first.seconds)
    }

    /// All that was seen of a node, with times that end at 0.
    pub(crate) fn sightings(&self, node: NodeId) -> Vec<Sighting> {
        let Some(entity) = self.nodes.entity(node) else { return Vec::new() };
        let end = self.recording.end();
        self.recording
            .sightings(entity)
            .into_iter()
            .map(|seen| Sighting { seconds: seen.seconds - end, ..seen })
            .collect()
    }

    /// Where a node was last seen, if that was after the frame on show.
    pub(crate) fn newer_sighting(&self, node: NodeId) -> Option<Sighting> {
        let seen = self.recording.sighting_at(self.nodes.entity(node)?, self.time_on_show())?;
        if seen.seconds > self.shown_at? { Some(seen) } else { None }
    }

    /// Whether the user's value for a node is newer than any that the game can have sent.
    pub(crate) fn is_being_moved(&self, node: NodeId) -> bool {
        let is_moved = |entity| self.edits.held() == Some(entity) || self.link.unconfirmed_write(entity).is_some();
        self.nodes.entity(node).is_some_and(is_moved)
    }

    fn check_writable(&self) -> Result<(), String> {
        if self.status != Status::Live {
            Err(tr!("game-refusal-gone"))
        } else if !self.is_editing {
            Err(tr!("game-refusal-read-only"))
        } else if self.paused.is_some() {
            Err(tr!("game-refusal-paused"))
        } else {
            Ok(())
        }
    }

    /// Gives entities new transforms, as one undo step. Fails with the reason, and then writes nothing.
    pub(crate) fn write(&mut self, locals: &[(NodeId, Local)], is_gesture: bool) -> Result<(), String> {
        self.check_writable()?;
        let mut moves = Vec::new();
        for (node, local) in locals {
            let Some(entity) = self.nodes.entity(*node) else { continue };
            let seen = self.recording.sighting_at(entity, self.recording.end()).map(|seen| seen.transform);
            // JSON cannot carry NaN back to the game.
            match self.link.unconfirmed_write(entity).or(seen) {
                Some(from) if from.field_not_finite().is_none() => {
                    moves.push(Move { entity, from, to: Transform::nearest_to(local) });
                }
                _ => return Err(tr!("game-refusal-no-way-back")),
            }
        }
        for moved in &moves {
            self.link.write(moved.entity, moved.to);
        }
        if !moves.is_empty() {
            self.edits.record(moves, is_gesture);
        }
        Ok(())
    }

    pub(crate) fn edits(&self) -> &Edits {
        &self.edits
    }

    pub(crate) fn end_gesture(&mut self) {
        self.edits.end_gesture();
    }

    /// Undoes or redoes a step, and gives what the nodes become.
    pub(crate) fn take_step(&mut self, is_undo: bool) -> Result<Vec<(NodeId, Local)>, String> {
        self.check_writable()?;
        let mut locals = Vec::new();
        for (entity, transform) in if is_undo { self.edits.undo() } else { self.edits.redo() } {
            self.link.write(entity, transform);
            locals.extend(self.nodes.id_of(entity).map(|node| (node, transform.to_local())));
        }
        Ok(locals)
    }
}
