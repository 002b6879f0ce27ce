//! One module for each command.

pub mod balance;
pub mod bench;
pub mod boards;
pub mod calibrate;
pub mod chart;
pub mod check;
pub mod duel;
pub mod odds;
pub mod play;
pub mod tune;
