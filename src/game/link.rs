//! The conversation with a game: what to ask next, and when.
//!
//! Only one request is under way at a time. A query that met one of our own writes in the same frame would show a
//! `Transform` written after propagation.

use std::collections::BTreeMap;

use super::{
    Address,
    frame::{Entity, Transform},
    pace,
    post::{Post, now},
    protocol::{Answer, Dialect, Request, Silence},
};

pub struct Delivery {
    pub answer: Result<Answer, Silence>,
    /// By the clock of [`now`].
    pub arrived: f64,
}

#[derive(Clone, Copy)]
struct Sent {
    at: f64,
    is_for_whole: bool,
}

pub struct Link {
    post: Post,
    dialect: Dialect,
    is_greeted: bool,
    sent: Option<Sent>,
    /// Nothing at all is sent before this time.
    rests_until: f64,
    whole_is_due: f64,
    follow_is_due: f64,
    /// When the window will next be woken.
    alarm: f64,
    /// Counts the requests that follow the selection, so that its ancestors take turns.
    follows: usize,
    /// The latest wish for each entity.
    writes: BTreeMap<Entity, Transform>,
    /// What has been sent since the last whole frame.
    written: BTreeMap<Entity, Transform>,
    has_just_written: bool,
    has_looked_ahead: bool,
    pub seconds_between_wholes: f64,
}

impl Link {
    pub fn new(address: &Address, wake: fn()) -> Self {
        Self {
            post: Post::new(address, wake),
            dialect: Dialect::default(),
            is_greeted: false,
            sent: None,
            rests_until: 0.0,
            whole_is_due: 0.0,
            follow_is_due: 0.0,
            alarm: 0.0,
            follows: 0,
            writes: BTreeMap::new(),
            written: BTreeMap::new(),
            has_just_written: false,
            has_looked_ahead: false,
            seconds_between_wholes: 0.0,
        }
    }

    pub fn write(&mut self, entity: Entity, transform: Transform) {
        self.writes.insert(entity, transform);
    }

    /// The latest write to an entity, unless a whole frame has been read since it was sent.
    pub fn unconfirmed_write(&self, entity: Entity) -> Option<Transform> {
        self.writes.get(&entity).or(self.written.get(&entity)).copied()
    }

    /// Brings the next whole frame forward, for a caller that asks only a few times in all.
    pub fn hurry(&mut self) {
        self.whole_is_due = now() + 3.0 * pace::FRAME_SECONDS;
    }

    /// An answer, and when the game was as it says.
    pub fn receive(&mut self) -> Option<(Result<Answer, Silence>, f64)> {
        let delivery = self.post.take()?;
        let sent = self.sent.take()?;
        let taken = delivery.arrived - sent.at;
        // A whole frame must be a later one than any that we have read or written.
        let next_frame = delivery.arrived + pace::FRAME_SECONDS;
        match &delivery.answer {
            Ok(Answer::Greeted) => self.is_greeted = true,
            Ok(Answer::Whole(frame)) => {
                self.written.clear();
                self.seconds_between_wholes = pace::between_wholes(taken, frame.listed);
                self.whole_is_due = next_frame.max(sent.at + self.seconds_between_wholes);
                self.has_looked_ahead = false;
            }
            Ok(Answer::Some(rows)) => {
                self.follow_is_due = sent.at + pace::between_follows(taken, rows.len());
                if self.whole_is_due < next_frame {
                    self.rests_until = next_frame;
                }
            }
            Ok(Answer::Written | Answer::Refused(_)) => self.rests_until = next_frame,
            Err(Silence::UnknownMethod) if !self.is_greeted && self.dialect == Dialect::Since0_17 => {
                self.dialect = Dialect::Of0_16;
                return None;
            }
            Err(silence) => self.start_again(silence, sent, delivery.arrived),
        }
        // A whole frame is from before the game began to list it.
        let seen_at =
            if sent.is_for_whole { delivery.arrived.min(sent.at + pace::FRAME_SECONDS) } else { delivery.arrived };
        Some((delivery.answer, seen_at))
    }

    /// Whatever answers next may be another game, so nothing is kept for it.
    fn start_again(&mut self, silence: &Silence, sent: Sent, failed_at: f64) {
        self.is_greeted = false;
        self.dialect = Dialect::default();
        self.writes.clear();
        self.written.clear();
        self.rests_until = failed_at + pace::RETRY_SECONDS;
        self.whole_is_due = self.rests_until;
        if sent.is_for_whole && *silence != Silence::NoAnswer {
            self.whole_is_due = failed_at + pace::after_failed_whole(failed_at - sent.at);
        }
    }

    /// Sends what is due, or has the window woken when something will be. `lineage` is the selection and its
    /// ancestors. `suspects` are looked at just before a whole frame, which shows the way that they are moving.
    /// Without `reads`, only writes are sent.
    pub fn ask(&mut self, lineage: &[Entity], suspects: &[Entity], reads: bool) {
        if self.sent.is_some() || (!reads && self.writes.is_empty()) {
            return;
        }
        let now = now();
        let follows = !lineage.is_empty() && self.seconds_between_wholes > 4.0 * pace::FRAME_SECONDS;
        let is_whole_due = reads && now >= self.whole_is_due;
        // A drag always has another write waiting, so reads get every second turn.
        let may_write = !(self.has_just_written && is_whole_due);
        let request = if now < self.rests_until {
            return self.wake_at(self.rests_until, now);
        } else if !self.is_greeted {
            Request::Greeting
        } else if may_write && let Some((entity, transform)) = self.writes.pop_first() {
            self.written.insert(entity, transform);
            Request::Write(entity, transform)
        } else if is_whole_due && !suspects.is_empty() && !self.has_looked_ahead {
            self.has_looked_ahead = true;
            Request::Some(suspects.to_vec())
        } else if is_whole_due {
            Request::Whole
        } else if follows && now >= self.follow_is_due {
            self.follow(lineage)
        } else {
            return self
                .wake_at(if follows { self.whole_is_due.min(self.follow_is_due) } else { self.whole_is_due }, now);
        };
        self.has_just_written = matches!(request, Request::Write(..));
        self.sent = Some(Sent { at: now, is_for_whole: matches!(request, Request::Whole) });
        self.post.send(request, self.dialect);
    }

    /// Each entity takes the game one frame, so the selection goes with only one of its ancestors.
    fn follow(&mut self, lineage: &[Entity]) -> Request {
        self.follows += 1;
        let ancestors = &lineage[1..];
        let mut entities = Vec::new();
        if !ancestors.is_empty() {
            entities.push(ancestors[self.follows % ancestors.len()]);
        }
        entities.push(lineage[0]);
        Request::Some(entities)
    }

    fn wake_at(&mut self, time: f64, now: f64) {
        if self.alarm <= now || time < self.alarm {
            self.alarm = time;
            self.post.wake_after(time - now);
        }
    }
}
