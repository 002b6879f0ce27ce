//! Why rows are refused.

use strum::{IntoStaticStr, VariantArray};

use super::{MOST_BYTES, MOST_ROWS};
use crate::crawl::limits::{MOST_ADDED, MOST_ON_LEVEL, PICTURES, PRIZE_GOLD};
use crate::crawl::tables::{DeckFlaw, MonsterCard};

/// Why rows change nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowsError {
    Unread {
        /// From 1, or 0 if the cause lies in no one row.
        row: usize,
        cause: RowsCause,
        /// The start of the cell or row at fault.
        text: String,
    },
    /// Every row was read, and together they make a deck that cannot be played.
    Deck(DeckFlaw),
}

/// The words of `NoName` are `rows-no-name` in `causes.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RowsCause {
    TooLarge,
    TooManyRows,
    NotText,
    NotUnicode,
    NoCards,
    OpenQuote,
    AboveHeader,
    UnknownHeading,
    RepeatedHeading,
    TooFewNumbers,
    TooManyNumbers,
    ExtraCell,
    NoName,
    UnclearName,
    AnnotatedName,
    LongName,
    SharedName,
    RepeatedCard,
    TooManyAdded,
    UnknownCard,
    UnknownPrize,
    NewWithoutNumbers,
    BlankNumber,
    BadNumber,
    BadMark,
    BadCopies,
    BadLevel,
    BadPicture,
    BadGold,
    GoldOnMonster,
}

const QUOTED_CHARS: usize = 40;

impl RowsCause {
    /// The limit that was passed, or 0 if this cause has none.
    pub(crate) fn limit(self) -> usize {
        match self {
            Self::TooLarge => MOST_BYTES >> 20,
            Self::TooManyRows => MOST_ROWS,
            Self::LongName => MonsterCard::NAME_ROOM.characters,
            Self::TooManyAdded => MOST_ADDED.into(),
            Self::BadCopies => MOST_ON_LEVEL.into(),
            Self::BadPicture => usize::from(PICTURES - 1),
            Self::BadGold => *PRIZE_GOLD.end() as usize,
            _ => 0,
        }
    }

    pub(super) fn at(self, row: usize, text: &str) -> RowsError {
        let mut rest = text.chars();
        let mut text: String = rest.by_ref().take(QUOTED_CHARS).collect();
        text.extend(rest.next().map(|_| '…'));
        RowsError::Unread { row, cause: self, text }
    }
}
