//! Showing and driving a game of either kind.
//!
//! Data flows one way: a press or a bot gives a step to the [`driver`], the engine applies it,
//! the game is saved, and the step's events become [`Beat`]s that are performed on the [`Stage`].

mod beat;
mod chart;
mod controls;
mod dice;
mod driver;
mod ending;
mod keys;
mod log;
mod menu;
mod notes;
mod pace;
mod pawns;
mod players;
mod presenter;
mod replay;
mod requests;
mod scene;
mod screen;
mod stage;
mod story;
mod tabs;

pub use beat::{Beat, Gait, Moment, Note, Script, Show, Tone};
pub use controls::face_name;
pub use keys::{KeyList, on_key};
pub use notes::NoteCard;
pub use pawns::Pawns;
pub use presenter::{Chip, Offer, Presenter, Prompt, Standing};
pub use replay::replay_screen;
pub use scene::Scene;
pub use screen::{game_screen, watch_game};
pub use stage::Stage;
