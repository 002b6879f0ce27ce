//! The components that both games share.

mod awards;
mod chart;
mod controls;
mod daily;
mod dice;
mod ending;
mod frame;
mod game;
mod holder;
mod key_list;
mod keys;
mod live;
mod live_dialog;
mod log;
mod menu;
mod naming;
mod notes;
mod pawns;
mod plans;
mod players;
mod presses;
mod replay;
mod seats;
pub(super) mod series;
mod solo_result;
mod summary;
mod voice;

pub use daily::{DailyTab, Finishers, ParFigure, RunFigures, par_words, score_words, twist_note};
pub use dice::Dice;
pub use game::GameScreen;
pub use key_list::KeyList;
pub use keys::{MAIN_BUTTON, on_key};
pub use notes::NoteCard;
pub use pawns::Pawns;
pub use plans::PlanFace;
pub use players::{GearCard, ProgressBar};
pub use replay::ReplayScreen;
pub use solo_result::score_in_words;

pub(super) use awards::Awards;
pub(super) use chart::Chart;
pub(super) use ending::{Haul, verdict, winner_on_top};
pub(super) use notes::Banners;
pub(super) use players::Badge;
pub(super) use voice::read_aloud;
