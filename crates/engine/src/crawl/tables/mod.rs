//! Classes, cards, the losing table and what a blow needs: all that is printed in the box.

mod ability;
mod attack;
mod class;
mod clock;
mod deck;
mod escaping;
mod losing;
mod made;
mod monster;
mod prize;
mod prowess;
mod readings;
mod stacks;
mod supply;
mod targets;
mod traits;

pub use ability::Ability;
pub use attack::{Attack, Bonus, Foe, Why};
pub(crate) use attack::{percent, ways_to_roll};
pub use class::Class;
pub(crate) use clock::clock;
pub use deck::{Deck, DeckCause, DeckFlaw, MonsterCard, Source, Targets};
pub use losing::{Loss, Losses, Row};
pub use made::{Flaw, MadeClass};
pub use monster::{Card, Column, DASH, Monster, NEEDS, Trap};
pub use prize::{Magic, Prize};
pub(crate) use prize::{PRIZE_CARD_COUNT, PRIZE_CARDS, cards_of_level};
pub(crate) use prowess::Prowess;
pub use readings::Readings;
pub(crate) use stacks::Stacks;
pub use supply::{Supply, Weapon};
pub use traits::{ASCETIC_GOLD_LIMIT, TraitSet, WARD_NEED};
