//! How often the game may be asked. It stands still while it answers, and all answers together must take less than a
//! tenth of its time.

const SHARE_FOR_WHOLE_FRAMES: f64 = 1.0 / 15.0;
const SHARE_FOR_FOLLOWING: f64 = 1.0 / 40.0;
/// About three times what an unoptimised game takes to list one entity.
const MOST_SECONDS_PER_ENTITY: f64 = 100e-6;
/// No more of an answer's time is put down to waiting, in case a game is slower still.
const LONGEST_WAIT_SECONDS: f64 = 0.25;
/// Asking more often than this would only bring the same frame again.
pub const FRAME_SECONDS: f64 = 1.0 / 60.0;
pub const RETRY_SECONDS: f64 = 1.0;
const LONGEST_RETRY_SECONDS: f64 = 60.0;

/// The most that an answer can have cost the game. A small answer's time is nearly all spent waiting for the end of
/// a frame, which costs nothing.
fn cost(seconds_taken: f64, entities: usize) -> f64 {
    seconds_taken.min(entities as f64 * MOST_SECONDS_PER_ENTITY).max(seconds_taken - LONGEST_WAIT_SECONDS)
}

/// From the start of one request for a whole frame to the start of the next.
pub fn between_wholes(seconds_taken: f64, entities: usize) -> f64 {
    (cost(seconds_taken, entities) / SHARE_FOR_WHOLE_FRAMES).max(FRAME_SECONDS)
}

pub fn between_follows(seconds_taken: f64, entities: usize) -> f64 {
    (cost(seconds_taken, entities) / SHARE_FOR_FOLLOWING).max(FRAME_SECONDS)
}

/// An answer that was too slow or too large may have cost the game all of its time.
pub fn after_failed_whole(seconds_taken: f64) -> f64 {
    (seconds_taken / SHARE_FOR_WHOLE_FRAMES).clamp(RETRY_SECONDS, LONGEST_RETRY_SECONDS)
}
