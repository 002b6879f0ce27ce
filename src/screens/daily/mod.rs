//! The daily dungeon: one board and one run of dice for everyone who shares a date.

mod calendar;
mod day;
mod opening;
mod tries;

pub use calendar::Calendar;
pub use day::TodaysTwist;
pub use opening::{open_daily, open_scorecard};
