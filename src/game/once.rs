//! One look at a game, for the command line.

use std::{iter, thread, time::Duration};

use super::{Attachment, Silence, Status};

/// The cause of a gap shows only in how the entity moves, which takes a second frame, or a third.
const MOST_FRAMES: usize = 3;

impl Attachment {
    /// Waits until there is a frame to take.
    pub(crate) fn wait_for_frame(&mut self) -> Result<(), Silence> {
        let mut frames = 0;
        let mut seen_at = None;
        loop {
            self.advance(iter::empty());
            if self.shown_at() != seen_at {
                seen_at = self.shown_at();
                frames += 1;
                if frames == MOST_FRAMES || self.suspects().is_empty() {
                    return Ok(());
                }
                self.hurry();
            }
            match self.status() {
                Status::Silent(silence) => return Err(silence.clone()),
                Status::Connecting | Status::Live => thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}
