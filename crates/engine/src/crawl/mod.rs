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

// Each of these imports only from those above it.
mod limits;

pub mod map;

mod tables;

pub mod rows;

mod state;

mod rules;

mod query;

mod bot;

mod fair;

/// What it takes to fit the estimator of the chances of winning.
pub mod estimator {
    pub use super::bot::estimate::{Curve, HORIZON, Inputs, MARKS, WIDTHS};
}

pub use bot::{Aim, Blow, Follower, Habit, Heading, Means, Peril, Quest, Reason, Search, Venture};
pub use fair::{FairSearch, Fairness, TrialGame, Tuned, Tuning, TuningGame};
pub use limits::{
    CHASE_LIVES, DOOR_ROLLS, EMBLEMS, LAST_ROUND, MAX_SEATS, MONK_BONUS_MOVES, MOST_ADDED,
    MOST_NAME_BYTES, MOST_ON_LEVEL, MOST_SPELT, MOST_SUPPLIES, MOST_SUPPLY_KINDS, MOVE_DIE_OFFSET,
    MOVES, PICTURES, PRIZE_GOLD, PURSUER_MOVES, PURSUER_REST, SAFE_TURNS, SMALLEST_PRIZE, TARGETS,
    THIEF_BONUS_MOVES,
};
pub use map::routes::Path;
pub use query::{Itinerary, Odds, Risk, Through, UNREACHABLE};
pub use state::{
    Adventurer, BOOTS_MOVES, Crawl, Ending, Event, Gold, HouseRules, Options, Position, Prompt,
    Pursuer, Roll, Setup, Sight, Snapshot, Solo, Step,
};
pub use tables::{
    ASCETIC_GOLD_LIMIT, Ability, Attack, Bonus, Card, Class, Column, DASH, Deck, DeckCause,
    DeckFlaw, Flaw, Foe, Loss, Losses, MadeClass, Magic, Monster, MonsterCard, NEEDS, Prize,
    Readings, Row, Source, Supply, Targets, TraitSet, Trap, WARD_NEED, Weapon, Why,
};
