//! The Race: Peter Vodden's roll-and-move race out of the dungeon.
//!
//! ```
//! use dungeon_engine::race::{Board, Race, Setup};
//! use dungeon_engine::{Game, Random};
//!
//! let race = Race::new(Setup { board: Board::standard(), seats: 4 })?;
//! let (mut position, mut random) = (race.start(), Random::new(7));
//! while let Some(step) = race.random_step(&position, &mut random) {
//!     race.apply(&mut position, step, &mut ())?;
//! }
//! let winner = race.winner(&position).unwrap();
//! assert_eq!(position.space(winner), race.board().exit() + 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod board_text;
mod bot;
mod event;
mod forecast;
mod game;
mod generate;
mod house_play;
mod house_rules;
mod judge;
mod opening;
mod position;
mod rules;
mod seats;
mod snapshot;
mod solo;
mod space;
mod spiral;
mod step;
mod table;
mod workshop;

pub use board::{Board, SpaceKind};
pub use bot::Reason;
pub use event::Event;
pub use forecast::Analysis;
pub use house_rules::HouseRules;
pub use position::{Position, Prompt};
pub use seats::{MAX_SEATS, MIN_SEATS};
pub use snapshot::Snapshot;
pub use spiral::Size;
pub use step::Step;
pub use table::{Race, Setup};
pub use workshop::Edit;
