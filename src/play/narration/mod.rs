//! Turning a step's events into beats, and beats into lines of the log and figures.

mod beat;
mod figures;
mod lines;
mod narrator;
mod progress;
mod seating;
mod step;
mod summary;

pub use beat::{Banner, Beat, Cue, Gait, Gist, Tone};
pub use figures::Figures;
pub use lines::Line;
pub use narrator::{Narration, Narrator};
pub use progress::{Progress, progress};
pub use step::narrate;
#[cfg(test)]
pub use step::told;
pub use summary::{Highlight, Recap};
