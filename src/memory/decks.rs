//! What keeps the scores of one deck apart from another's.

use dungeon_engine::crawl::Deck;

use super::shelf::Shelf;

const PREFIX: &str = "deck-";

/// Cards that do not play as the standard ones do. Decks that differ only in names, pictures and
/// targets are the same cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OtherCards(u32);

impl OtherCards {
    pub fn of(deck: &Deck) -> Option<Self> {
        deck.fingerprint().map(Self)
    }

    /// As a journal has it.
    pub fn word(self) -> String {
        format!("{PREFIX}{:08x}", self.0)
    }

    pub fn read(word: &str) -> Option<Self> {
        u32::from_str_radix(word.strip_prefix(PREFIX)?, 16).ok().map(Self)
    }

    /// The name of the first deck on the shelf that has these cards.
    pub fn name_on_shelf(self) -> Option<String> {
        let has_them = |text: &str| text.parse().is_ok_and(|deck| Self::of(&deck) == Some(self));
        Shelf::DECKS.all().into_iter().find(|it| has_them(&it.text)).map(|it| it.name)
    }

    /// Enough to tell it from the few others that one household has played with.
    pub fn short_number(self) -> String {
        format!("{:04}", self.0 % 10_000)
    }
}
