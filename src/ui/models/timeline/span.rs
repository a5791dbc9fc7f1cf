//! The stretch of a clip that the timeline shows.

use egui::Rangef;

use crate::scene::asset::Channel;

/// Zooming in stops at this many seconds.
const SHORTEST: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Span {
    pub start: f64,
    /// Never zero.
    pub length: f64,
}

impl Span {
    pub fn whole(duration: f64) -> Self {
        Self { start: 0.0, length: if duration > 0.0 { duration } else { 1.0 } }
    }

    pub fn end(self) -> f64 {
        self.start + self.length
    }

    pub fn x_of(self, seconds: f64, across: Rangef) -> f32 {
        across.min + across.span() * ((seconds - self.start) / self.length) as f32
    }

    pub fn seconds_at(self, x: f32, across: Rangef) -> f64 {
        self.start + self.length * f64::from((x - across.min) / across.span().max(1.0))
    }

    /// The time `fixed` stays where it is.
    pub fn zoomed(self, factor: f64, fixed: f64, duration: f64) -> Self {
        let length = (self.length * factor).max(SHORTEST).min(Self::whole(duration).length);
        Self { length, ..self }.starting_at(fixed - (fixed - self.start) * length / self.length, duration)
    }

    /// Turns the page once the time has left it.
    pub fn showing(self, seconds: f64, duration: f64) -> Self {
        if seconds < self.start {
            self.starting_at(seconds - 0.1 * self.length, duration)
        } else if seconds > self.end() {
            self.starting_at(seconds - 0.5 * self.length, duration)
        } else {
            self
        }
    }

    fn starting_at(self, start: f64, duration: f64) -> Self {
        Self { start: start.min(duration - self.length).max(0.0), ..self }
    }

    /// The times of a channel's keys in the span. Where they are too many to tell apart, some are left out.
    pub fn keys_of(self, channel: &Channel) -> impl Iterator<Item = f64> {
        const MOST_KEYS: usize = 4000;
        let first = channel.times.partition_point(|&time| time < self.start as f32);
        let end = channel.times.partition_point(|&time| time <= self.end() as f32).max(first);
        channel.times[first..end].iter().step_by((end - first) / MOST_KEYS + 1).map(|&time| f64::from(time))
    }
}
