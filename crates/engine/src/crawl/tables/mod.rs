//! Classes, cards, the losing table and what a blow needs: all that is printed in the box.

mod ability;
mod attack;
mod class;
mod clock;
mod decks;
mod losing;
mod made;
mod monster;
mod prize;
mod prowess;
mod readings;
mod supply;
mod targets;
mod traits;

pub use ability::Ability;
pub use attack::{Attack, Bonus, Foe, Why};
pub(crate) use attack::{percent, ways_to_roll};
pub use class::Class;
pub(crate) use clock::clock;
pub(crate) use decks::Decks;
pub use losing::{Loss, Losses, Row};
pub use made::{Flaw, MadeClass};
pub use monster::{Card, Column, DASH, Monster, Trap};
pub use prize::{Magic, Prize};
pub(crate) use prize::{PRIZE_CARD_COUNT, PRIZE_CARDS, cards_of_level};
pub(crate) use prowess::Prowess;
pub use readings::Readings;
pub use supply::{Supply, Weapon};
pub use traits::{TraitSet, WARD_NEED};
