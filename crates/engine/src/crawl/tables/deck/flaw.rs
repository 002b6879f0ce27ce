//! Why a deck is refused.

use strum::{IntoStaticStr, VariantArray};

use crate::crawl::limits::MONSTER_NAME_ROOM;
use crate::crawl::tables::escaping::quoted;

/// Why a text is not a deck, or a deck cannot be played, and where the fault lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckFlaw {
    pub cause: DeckCause,
    /// The card's name, or what a spelling has in its place. Empty if no one card is at fault.
    pub card: String,
    /// The trait, as it is spelt, or the number of a level. Empty if neither is at fault.
    pub field: String,
}

/// The words of `SameName` are `deck-flaw-same-name` in `causes.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DeckCause {
    /// The text is longer than any deck's.
    TooLong,
    /// A packed deck is cut short or garbled.
    Damaged,
    /// It is no standard card, and lacks a number that an added one needs.
    UnknownCard,
    /// It is a trap or a magic prize.
    FixedCard,
    RepeatedCard,
    UnknownTrait,
    RepeatedTrait,
    Need,
    Copies,
    Mark,
    Picture,
    /// It is blank or too long, or has hidden characters.
    Name,
    SameName,
    NamesTooLong,
    Gold,
    Target,
    TooManyAdded,
    EmptyLevel,
    CrowdedLevel,
}

impl DeckFlaw {
    pub(super) fn new(cause: DeckCause, card: &str, field: &str) -> Self {
        Self { cause, card: MONSTER_NAME_ROOM.tidy(card), field: quoted(field) }
    }
}

impl From<DeckCause> for DeckFlaw {
    fn from(cause: DeckCause) -> Self {
        Self::new(cause, "", "")
    }
}
