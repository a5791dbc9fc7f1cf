//! Lessons: their steps, their exercises, and what a student has done with them. The content is data, in `assets/lessons`.

mod attempt;
mod camera;
mod course;
mod figure;
mod judge;
mod kept;
mod lesson;
mod link;
mod own;
mod quantity;
mod read;
mod reasons;
mod recipe;
mod setup;
mod wording;
mod worksheet;

pub use attempt::{Attempt, Phase};
pub use camera::{Camera, Journey};
pub use course::{course, find};
pub use judge::Verdict;
pub use kept::{KeptCamera, KeptView};
pub use lesson::{Control, Display, Lesson, Step};
pub use link::{LARGEST_VALUE, Link, MOST_LINKS, Operation};
pub use own::{LessonDraft, OwnLesson, is_lesson_file};
pub use quantity::Quantity;
pub use read::read;
pub use setup::{Probe, Setup, Side};
pub use wording::{Wording, write_number, write_numbers};
pub use worksheet::worksheet;
