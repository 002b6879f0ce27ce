//! What is printed on one monster's card.

use super::flaw::{DeckCause, DeckFlaw};
use crate::Room;
use crate::crawl::limits::{LEVELS, MONSTER_NAME_ROOM, MOST_ON_LEVEL, PICTURES};
use crate::crawl::tables::monster::{Column, MONSTERS, Monster, MonsterRow, NEEDS};

/// One kind of monster, as a deck has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterCard {
    /// A standard monster's is in English until it is renamed.
    pub name: String,
    /// Which of the [`PICTURES`] it has. The first forty are the standard monsters', in order.
    pub picture: u8,
    /// The total that kills it, or [`DASH`](crate::crawl::DASH), in the order of [`Column::ALL`].
    pub needs: [u8; 6],
    /// Whether it is one of the undead or evil that a Cleric fights as a Superhero.
    pub unholy: bool,
    /// How many of it there are on levels 1 to 6.
    pub copies: [u8; LEVELS],
}

impl MonsterCard {
    pub const NAME_ROOM: Room = MONSTER_NAME_ROOM;

    /// The forty, in the order of [`Monster::index`].
    pub(super) fn standard() -> Vec<Self> {
        let card = |(picture, &MonsterRow { name, needs, unholy, copies }): (u8, &MonsterRow)| {
            Self { name: name.to_owned(), picture, needs, unholy, copies }
        };
        (0..).zip(&MONSTERS).map(card).collect()
    }

    /// A monster that is on no level yet.
    pub fn new(name: &str, needs: [u8; 6]) -> Self {
        let name = Self::NAME_ROOM.tidy(name);
        Self { name, picture: Monster::COUNT, needs, unholy: false, copies: [0; LEVELS] }
    }

    /// Names it, as far as the text is visible and short enough.
    pub fn rename(&mut self, name: &str) {
        self.name = Self::NAME_ROOM.tidy(name);
    }

    /// The total that kills it, or [`DASH`](crate::crawl::DASH).
    #[inline]
    pub const fn need(&self, column: Column) -> u8 {
        self.needs[column as usize]
    }

    /// Whether the two differ only in name and picture, if at all.
    pub(super) fn plays_as(&self, other: &Self) -> bool {
        (self.needs, self.unholy, self.copies) == (other.needs, other.unholy, other.copies)
    }

    /// Refuses a card that no deck may hold.
    pub fn check(&self) -> Result<(), DeckFlaw> {
        let flaw = |cause, field: &str| Err(DeckFlaw::new(cause, &self.name, field));
        if self.name.is_empty() || Self::NAME_ROOM.tidy(&self.name) != self.name {
            flaw(DeckCause::Name, "name")
        } else if self.picture >= PICTURES {
            flaw(DeckCause::Picture, "picture")
        } else if let Some(column) = self.needs.iter().position(|need| !NEEDS.contains(need)) {
            flaw(DeckCause::Need, Column::ALL[column].word())
        } else if let Some(level) = self.copies.iter().position(|&copies| copies > MOST_ON_LEVEL) {
            flaw(DeckCause::Copies, LEVEL_WORDS[level])
        } else {
            Ok(())
        }
    }
}

/// The traits that give a card's copies, in a spelling.
pub(super) const LEVEL_WORDS: [&str; LEVELS] =
    ["level1", "level2", "level3", "level4", "level5", "level6"];
