//! The last ten seconds of a game.

use std::collections::VecDeque;

use super::{
    faults::{Cause, Fault},
    frame::{Entity, Frame, Row, Transform},
};
use crate::math::Affine;

pub const KEPT_SECONDS: f64 = 10.0;

/// A whole frame, and what was wrong in it.
pub struct Moment {
    pub seconds: f64,
    pub frame: Frame,
    /// In the order of their entities.
    pub faults: Vec<Fault>,
}

impl Moment {
    pub fn cause_at(&self, entity: Entity) -> Option<&Cause> {
        let place = self.faults.binary_search_by_key(&entity, |fault| fault.entity).ok()?;
        Some(&self.faults[place].cause)
    }
}

/// One entity at one time.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub seconds: f64,
    pub transform: Transform,
    pub global: Affine,
}

impl Sighting {
    fn of(row: &Row, seconds: f64) -> Option<Self> {
        Some(Self { seconds, transform: row.transform?, global: row.global? })
    }
}

#[derive(Default)]
pub struct Recording {
    /// The oldest first.
    pub moments: VecDeque<Moment>,
    /// What was seen of the selection and its ancestors between whole frames.
    followed: VecDeque<(Entity, Sighting)>,
}

impl Recording {
    pub fn add_frame(&mut self, frame: Frame, mut faults: Vec<Fault>, seconds: f64) {
        faults.sort_by_key(|fault| fault.entity);
        self.moments.push_back(Moment { seconds, frame, faults });
        self.forget_before(seconds - KEPT_SECONDS);
    }

    pub fn add_rows(&mut self, rows: &[Row], seconds: f64) {
        self.followed.extend(rows.iter().filter_map(|row| Some((row.entity, Sighting::of(row, seconds)?))));
        self.forget_before(seconds - KEPT_SECONDS);
    }

    /// The frame that was on show at that time stays, however old it is.
    fn forget_before(&mut self, seconds: f64) {
        while self.moments.get(1).is_some_and(|next| next.seconds <= seconds) {
            self.moments.pop_front();
        }
        while self.followed.front().is_some_and(|(_, seen)| seen.seconds < seconds) {
            self.followed.pop_front();
        }
    }

    /// The time of the latest answer.
    pub fn end(&self) -> f64 {
        let of_frame = self.moments.back().map_or(0.0, |moment| moment.seconds);
        self.followed.back().map_or(of_frame, |(_, seen)| seen.seconds.max(of_frame))
    }

    /// The last whole frame up to a time, or else the first.
    pub fn moment_at(&self, seconds: f64) -> Option<&Moment> {
        self.moments.get(self.moments.partition_point(|moment| moment.seconds <= seconds).saturating_sub(1))
    }

    /// The last that had been seen of an entity at a time.
    pub fn sighting_at(&self, entity: Entity, seconds: f64) -> Option<Sighting> {
        let moment = self.moment_at(seconds)?;
        let mut since = self.followed.iter().rev().take_while(|(_, seen)| seen.seconds > moment.seconds);
        match since.find(|(followed, seen)| *followed == entity && seen.seconds <= seconds) {
            Some((_, seen)) => Some(*seen),
            None => Sighting::of(moment.frame.row_of(entity)?, moment.seconds),
        }
    }

    /// All that was seen of an entity, the oldest first.
    pub fn sightings(&self, entity: Entity) -> Vec<Sighting> {
        let in_moment = |moment: &Moment| Sighting::of(moment.frame.row_of(entity)?, moment.seconds);
        let mut sightings: Vec<Sighting> = self.moments.iter().filter_map(in_moment).collect();
        sightings.extend(self.followed.iter().filter(|(followed, _)| *followed == entity).map(|(_, seen)| *seen));
        sightings.retain(|seen| seen.seconds >= self.end() - KEPT_SECONDS);
        sightings.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        sightings
    }
}
