//! The review of a finished game: why each seat won or lost.

mod accounts;
mod bands;
mod chances;
mod debrief;
mod findings;
mod job;
mod moments;
mod screen;
mod story;
mod visit;

pub use findings::Inquiry;
pub use job::ReviewJob;
pub use screen::ReviewScreen;
pub use visit::{MomentTour, Visit};
