//! The daily dungeon: one table and one run of dice for everyone who shares a date.
//!
//! A day is chosen by having bots play it, which takes too long for a phone, and would give another
//! day whenever a bot changed. So [`choose`] is run ahead of time, and the app reads its almanacs.

// Each of these imports only from those above it.
mod twist;

mod edition;

mod score;

mod footprints;

mod scorecard;

mod games;

mod almanac;

mod choosing;

pub use choosing::{Audition, choose};
pub use edition::{Daily, Draw, SEAT};
pub use footprints::walks;
pub use games::DailyGame;
pub use score::{Score, Square};
pub use scorecard::Scorecard;
pub use twist::Twist;
