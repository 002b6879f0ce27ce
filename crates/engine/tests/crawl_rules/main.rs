//! The rules of the Crawl. Most tests read as a position, the dice, and the result.

mod places;
mod scene;
mod staging;

mod ambush;
mod cards;
mod classes;
mod decks;
mod doors;
mod estimates;
mod fighting;
mod hints;
mod house;
mod itineraries;
mod losing;
mod luck;
mod made;
mod magic;
mod moving;
mod odds;
mod plans;
mod random_classes;
mod random_decks;
mod readings;
mod secrets;
mod snapshots;
mod solo;
mod spells;
mod steps;
mod traps;
mod turns;
mod whole_games;
mod winning;

/// What nearly every test needs.
mod prelude {
    pub use dungeon_engine::crawl::Class::*;
    pub use dungeon_engine::crawl::map::{Map, Size, Space, SpaceKind};
    pub use dungeon_engine::crawl::*;
    pub use dungeon_engine::{Actor, Cause, Game, Random, Refusal, Seat, WithTerms};

    pub use crate::places::*;
    pub use crate::random_classes::play_with_bots;
    pub use crate::scene::*;
    pub use crate::staging::*;
}
