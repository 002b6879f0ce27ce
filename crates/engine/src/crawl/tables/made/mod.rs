//! Classes that players make: one of the ten, with any of its traits changed.

mod flaw;
mod spelling;

use std::ops::RangeInclusive;

pub use flaw::Flaw;

use super::ability::Ability;
use super::class::Class;
use super::deck::Deck;
use super::monster::Column;
use super::prowess::Prowess;
use super::supply::Supply;
use super::traits::TraitSet;
use crate::Room;
use crate::crawl::limits::{
    DOOR_ROLLS, EMBLEMS, LEVELS, MOST_SUPPLIES, MOST_SUPPLY_KINDS, MOVES, TARGETS,
};

/// What a seat plays: one of the ten as it is, or with changes.
///
/// ```
/// use dungeon_engine::crawl::{Class, MadeClass};
///
/// let scout: MadeClass = "hero.moves-7.doors-4.target-15000".parse()?;
/// assert_eq!((scout.base, scout.traits.moves), (Class::Hero, 7));
/// # Ok::<(), dungeon_engine::crawl::Flaw>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeClass {
    /// The class that it was made from. No rule reads it.
    pub base: Class,
    /// How it plays.
    pub traits: TraitSet,
    /// What its maker calls it, or nothing.
    pub name: String,
    /// Which of the [`EMBLEMS`] stands for it, in place of its base's picture.
    pub emblem: Option<u8>,
    /// The gold that it needs, in place of its base's.
    pub target: Option<u32>,
    /// The levels that were found to suit it, shallowest and deepest. They are only advice.
    pub levels: Option<[u8; 2]>,
}

impl From<Class> for MadeClass {
    fn from(base: Class) -> Self {
        let traits = base.traits();
        Self { base, traits, name: String::new(), emblem: None, target: None, levels: None }
    }
}

impl MadeClass {
    /// Less than a player's name has, since an address takes three characters to spell a byte.
    pub const NAME_ROOM: Room = Room { characters: 20, bytes: 60 };

    /// The columns that a class may fight by.
    pub const COLUMNS: [Column; 4] = [Column::Elf, Column::Hero, Column::Superhero, Column::Wizard];

    /// Whether it is one of the ten, whatever its target.
    pub fn is_standard(&self) -> bool {
        self.traits == self.base.traits() && self.name.is_empty() && self.emblem.is_none()
    }

    /// Names it, as far as the text is visible and short enough.
    pub fn rename(&mut self, name: &str) {
        self.name = Self::NAME_ROOM.tidy(name);
    }

    /// The levels that suit it. Those that were found by play hold for the standard cards.
    pub fn advised_levels(&self, deck: &Deck) -> RangeInclusive<u8> {
        let found = self.levels.filter(|_| deck.plays_as_standard());
        let [shallowest, deepest] = found.unwrap_or_else(|| Prowess::of(deck, self.traits).levels);
        shallowest..=deepest
    }

    /// Refuses a class that cannot be played.
    pub fn check(&self) -> Result<(), Flaw> {
        let traits = self.traits;
        let carries = |supply| traits.has(Ability::Carries(supply));
        let has_room = traits.supply_limit > 0 || traits.has(Ability::RollsLimit);
        let is_span = |[from, to]: [u8; 2]| 1 <= from && from <= to && usize::from(to) <= LEVELS;
        let demands = [
            (MOVES.contains(&traits.moves), Flaw::Moves),
            (Self::COLUMNS.contains(&traits.column), Flaw::Column),
            (DOOR_ROLLS.contains(&traits.door_roll), Flaw::Doors),
            (traits.supply_limit <= MOST_SUPPLIES, Flaw::Supplies),
            (traits.supply_kinds() <= MOST_SUPPLY_KINDS, Flaw::TooManyKinds),
            (traits.supply_kinds() == 0 || has_room, Flaw::NoRoomForSupplies),
            (!(carries(Supply::Teleport) && carries(Supply::Transference)), Flaw::TwoTeleports),
            (self.target.is_none_or(|target| TARGETS.contains(&target)), Flaw::Target),
            (Self::NAME_ROOM.tidy(&self.name) == self.name, Flaw::Name),
            (self.emblem.is_none_or(|emblem| emblem < EMBLEMS), Flaw::Emblem),
            (self.levels.is_none_or(is_span), Flaw::Levels),
        ];
        demands.into_iter().try_for_each(|(met, flaw)| if met { Ok(()) } else { Err(flaw) })
    }
}
