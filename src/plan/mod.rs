//! A table as its players set it up, its address, and the game that it begins.

pub mod address;
mod daily;
mod dealing;
mod draft;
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
pub use dealing::{DraftCard, draft_cards, spread};
pub use draft::Draft;
pub use presets::Preset;
pub use seat::{SeatPlan, occupants};
pub use sequel::next_game;
pub use start::{carry_over, note_choices, start};
pub use suggest::Suggest;
pub use table::{BoardPlan, LESSON_PRIZE, Plan, Planned, UNNAMED};
