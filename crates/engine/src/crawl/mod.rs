//! The Crawl: a treasure hunt for ten classes of adventurer.
//!
//! ```
//! use dungeon_engine::crawl::{Class, Crawl, Options, Setup, map::Map};
//! use dungeon_engine::{Game, Random};
//!
//! let classes = vec![Class::Elf, Class::Wizard, Class::Thief];
//! let game = Crawl::new(Setup::new(Map::standard(), classes, Options::default()))?;
//! let (mut position, mut random) = (game.start(), Random::new(7));
//! while let Some(step) = game.random_step(&position, &mut random) {
//!     game.apply(&mut position, step, &mut ())?;
//! }
//! assert!(game.winner(&position).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod bot;
mod choices;
mod class;
mod decks;
mod event;
mod knowledge;
mod losing;
pub mod map;
mod monster;
mod odds;
mod pile;
mod play;
mod player;
mod position;
mod preview;
mod prize;
mod routes;
mod rules;
mod setup;
mod snapshot;
mod standing;
mod step;
mod supply;
mod targets;
mod travel;
mod turn;
mod validate;

pub use attack::{Attack, Bonus, Foe, Why};
pub use bot::{Reason, Search};
pub use class::{Class, Traits};
pub use event::{Ending, Event};
pub use knowledge::Sight;
pub use losing::{LosingTable, Loss, Row};
pub use monster::{Card, Column, DASH, Monster, Trap};
pub use odds::{Odds, odds};
pub use player::{BOOTS_MOVES, Player};
pub use position::Position;
pub use prize::{Magic, Prize};
pub use routes::Path;
pub use rules::Crawl;
pub use setup::{Options, Setup};
pub use snapshot::Snapshot;
pub use standing::Gold;
pub use step::Step;
pub use supply::{Supply, Weapon};
pub use travel::{Through, UNREACHABLE};
pub use turn::{Prompt, Roll};

/// The most seats at one table.
pub const MAX_SEATS: usize = 10;
/// The game ends when this round does.
pub const LAST_ROUND: u16 = 300;

const START: map::Space = map::Space::START;
const LEVELS: usize = 6;
/// Start, the chambers and the rooms all have lower numbers than this.
const SITES: usize = 96;
const MAX_MOVES: usize = 6;
const MAX_LOST_TURNS: u8 = 6;
/// The spaces that a Thief may run after a theft.
pub const THIEF_BONUS_MOVES: u8 = 3;
/// The spaces that a Monk may move after a first blow that tells.
pub const MONK_BONUS_MOVES: u8 = 1;
/// How many of their own turns a player is safe for after an ambush.
pub const SAFE_TURNS: u8 = 3;
