//! Each error as a message of the catalogue. The engine holds no sentences: the app and the
//! simulator word these from `causes.ftl`.

use std::fmt::{self, Display};

use crate::crawl::rows::RowsError;
use crate::crawl::{self, DeckCause, DeckFlaw, Flaw};
use crate::{Backup, Cause, FORMAT, MAX_LINK_CHARS, MAX_SAVE_BYTES, ReadError, Refusal};

/// A message's id, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub id: String,
    pub details: Vec<(&'static str, Detail)>,
}

/// An argument of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Number(usize),
    /// A few characters of what was read.
    Text(String),
    Cause(Cause),
}

/// An error that a player may be told of.
pub trait Explain {
    fn explain(&self) -> Explanation;
}

macro_rules! explanation {
    ($id:expr $(, $name:ident = $detail:expr)*) => {
        Explanation { id: $id.into(), details: vec![$((stringify!($name), $detail)),*] }
    };
}

impl Explain for Cause {
    fn explain(&self) -> Explanation {
        explanation!(format!("cause-{}", <&str>::from(self)))
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Explanation {
        explanation!(match self {
            Self::GameOver => "refusal-game-over",
            Self::NotAskedFor => "refusal-not-asked-for",
            Self::NotOnOffer => "refusal-not-on-offer",
        })
    }
}

impl Explain for ReadError {
    fn explain(&self) -> Explanation {
        use Detail::{Number, Text};
        let too_large = |id: &str, bytes: usize| explanation!(id, megabytes = Number(bytes >> 20));
        match *self {
            Self::Empty => explanation!("read-empty"),
            Self::TooLarge => too_large("read-too-large", MAX_SAVE_BYTES),
            Self::BackupTooLarge => too_large("read-backup-too-large", Backup::MAX_BYTES),
            Self::TooLong => explanation!("read-too-long", characters = Number(MAX_LINK_CHARS)),
            Self::NotText => explanation!("read-not-text"),
            Self::CutShort => explanation!("read-cut-short"),
            Self::NotAGame => explanation!("read-not-a-game"),
            Self::Newer(format) => {
                let [format, known] = [format, FORMAT].map(|number| Number(number as usize));
                explanation!("read-newer", format = format, known = known)
            }
            Self::NewerRule => explanation!("read-newer-rule"),
            Self::Garbled { line, column } => {
                explanation!("read-damaged-syntax", line = Number(line), column = Number(column))
            }
            Self::Damaged { ref path, cause } if path.is_empty() => {
                explanation!("read-damaged", cause = Detail::Cause(cause))
            }
            Self::Damaged { ref path, cause } => {
                explanation!(
                    "read-damaged-at",
                    keys = Text(path.join(".")),
                    cause = Detail::Cause(cause)
                )
            }
            Self::Impossible(cause) => {
                explanation!("read-impossible", cause = Detail::Cause(cause))
            }
        }
    }
}

impl Explain for Flaw {
    fn explain(&self) -> Explanation {
        use Detail::{Number, Text};
        let quoting = |id: &str, word: &str| explanation!(id, word = Text(word.to_owned()));
        let between = |id: &str, least: u32, most: u32| {
            explanation!(id, least = Number(least as usize), most = Number(most as usize))
        };
        let within = |id, range: std::ops::RangeInclusive<u8>| {
            between(id, (*range.start()).into(), (*range.end()).into())
        };
        match self {
            Self::UnknownBase(word) => quoting("flaw-base", word),
            Self::UnknownTrait(word) => quoting("flaw-trait", word),
            Self::Repeated(word) => quoting("flaw-repeated", word),
            Self::NotOnOrOff(word) => quoting("flaw-on-or-off", word),
            Self::Moves => within("flaw-moves", crawl::MOVES),
            Self::Doors => within("flaw-doors", crawl::DOOR_ROLLS),
            Self::Supplies => within("flaw-supplies", 0..=crawl::MOST_SUPPLIES),
            Self::Emblem => within("flaw-emblem", 0..=crawl::EMBLEMS - 1),
            Self::Target => between("flaw-target", *crawl::TARGETS.start(), *crawl::TARGETS.end()),
            Self::Column => explanation!("flaw-column"),
            Self::TooManyKinds => {
                explanation!("flaw-kinds", most = Number(crawl::MOST_SUPPLY_KINDS))
            }
            Self::NoRoomForSupplies => explanation!("flaw-no-room"),
            Self::TwoTeleports => explanation!("flaw-teleports"),
            Self::Name => {
                explanation!("flaw-name", most = Number(crawl::MadeClass::NAME_ROOM.characters))
            }
            Self::Levels => explanation!("flaw-levels"),
        }
    }
}

impl Explain for DeckFlaw {
    fn explain(&self) -> Explanation {
        use Detail::{Number, Text};
        let most = match self.cause {
            DeckCause::TooLong => crawl::MOST_SPELT,
            DeckCause::Copies | DeckCause::CrowdedLevel => crawl::MOST_ON_LEVEL.into(),
            DeckCause::Picture => usize::from(crawl::PICTURES - 1),
            DeckCause::Name => crawl::MonsterCard::NAME_ROOM.characters,
            DeckCause::NamesTooLong => crawl::MOST_NAME_BYTES,
            DeckCause::Gold => *crawl::PRIZE_GOLD.end() as usize,
            DeckCause::Target => *crawl::TARGETS.end() as usize,
            DeckCause::TooManyAdded => crawl::MOST_ADDED.into(),
            _ => 0,
        };
        explanation!(
            format!("deck-flaw-{}", <&str>::from(self.cause)),
            card = Text(self.card.clone()),
            field = Text(self.field.clone()),
            most = Number(most)
        )
    }
}

impl Explain for RowsError {
    fn explain(&self) -> Explanation {
        use Detail::{Number, Text};
        match self {
            Self::Unread { row, cause, text } => explanation!(
                format!("rows-{}", <&str>::from(cause)),
                row = Number(*row),
                text = Text(text.clone()),
                most = Number(cause.limit())
            ),
            Self::Deck(flaw) => flaw.explain(),
        }
    }
}

/// For `?` and for programmers, each is shown as its message's id.
macro_rules! errors {
    ($($error:ty),+) => {$(
        impl Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.explain().id)
            }
        }

        impl std::error::Error for $error {}
    )+};
}

errors!(Cause, Refusal, ReadError, Flaw, DeckFlaw, RowsError);
