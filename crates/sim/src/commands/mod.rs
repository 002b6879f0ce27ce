//! One module for each command.

pub mod balance;
pub mod bench;
pub mod boards;
pub mod calibrate;
pub mod chart;
pub mod check;
pub mod daily;
pub mod deck;
pub mod duel;
pub mod fair;
#[cfg(feature = "fit")]
pub mod fit;
pub mod length;
pub mod odds;
pub mod plans;
pub mod play;
pub mod review;
pub mod solo;
pub mod tune;
pub mod verdicts;
