//! A table as its players set it up, its address, and the game that it begins.

pub mod address;
mod daily;
mod dealing;
mod draft;
mod presets;
mod seat;
mod start;
mod suggest;
mod table;
mod targets;

pub use daily::start_daily;
pub use draft::Draft;
pub use presets::Preset;
pub use seat::{SeatPlan, occupants};
pub use start::{carry_over, note_choices, start};
pub use suggest::Suggest;
pub use table::{BoardPlan, LESSON_PRIZE, Plan, Planned, UNNAMED};
