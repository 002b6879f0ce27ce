//! A table as its players set it up, its address, and the game that it begins.

pub mod address;
mod daily;
mod dealing;
mod draft;
mod draft_cards;
mod estimate;
mod length;
mod presets;
mod relaid;
mod seat;
mod sequel;
mod start;
mod suggest;
mod table;
mod targets;

pub use daily::start_daily;
pub use draft::Draft;
pub use draft_cards::{DraftCard, spread};
pub use estimate::Estimate;
pub use presets::Preset;
pub use relaid::Relaid;
pub use seat::{SeatPlan, occupants};
pub use sequel::{next_game, rematch};
pub use start::{carry_over, note_choices, start};
pub use suggest::Suggest;
pub use table::{BoardPlan, LESSON_PRIZE, Plan, Planned, UNNAMED};
