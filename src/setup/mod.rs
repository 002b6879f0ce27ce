//! Choosing a table and starting a game.

mod address;
mod board;
mod plan;
mod screen;
mod seats;
mod speed;

pub use board::{Preview, PreviewPicture};
pub use plan::{BoardPlan, Classes, Plan, Rule, Spec, begin};
pub use screen::{SetupScreen, start};
pub use speed::{SpeedChoice, speed_name};
