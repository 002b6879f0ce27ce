//! What the last screen of a game shows.

use dungeon_engine::crawl::Solo;
use dungeon_engine::daily::Scorecard;
use dungeon_engine::{Seat, Series};

use super::narration::Figures;
use super::note::Note;
use super::standing::Chip;
use crate::memory::solos::Challenge;
use crate::plan::{DraftCard, Estimate};
use crate::text::Phrase;
use crate::widgets::Icon;

/// What a player is praised for.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub icon: Icon,
    pub title: String,
    /// The fact that earned it.
    pub detail: String,
}

impl Award {
    /// `message` is the title, and has a `.detail`.
    pub fn new(icon: Icon, message: Phrase) -> Self {
        Self { icon, detail: message.part("detail").worded(), title: message.worded() }
    }
}

/// The score of a game against the clock or the pursuer, beside its player's others.
pub struct Scored {
    pub solo: Solo,
    /// `None` for a defeat.
    pub score: Option<u16>,
    /// From every other game of the same challenge.
    pub best: Option<u16>,
    pub is_new_best: bool,
}

/// The part that each game works out for itself.
#[derive(Default)]
pub struct Spoils {
    /// By seat, or none at all.
    pub awards: Vec<Award>,
    /// What the winner carries out, each with its worth.
    pub haul: Vec<Chip>,
    /// What a lone player is scored on, and the score if they have won.
    pub challenge: Option<(Challenge, Option<u16>)>,
    /// Why nobody has won.
    pub defeat: Option<Note>,
}

/// A series, as a finished game has left it.
pub struct Evening {
    pub series: Series,
    pub draft_order: Vec<Seat>,
    /// None in the Race.
    pub draft_cards: Vec<DraftCard>,
    pub next_length: Estimate,
    /// The id of the next game, where there is no live table to give one.
    pub sequel: u64,
    /// None until there is a champion.
    pub best_moments: Vec<BestMoment>,
}

#[derive(Clone)]
pub struct BestMoment {
    /// Its player's token and name at the time.
    pub token: u8,
    pub name: String,
    pub game: u8,
    pub award: Award,
}

pub struct Aftermath {
    pub spoils: Spoils,
    pub figures: Figures,
    /// How many hints were taken, in a game that counts them.
    pub hints: Option<u32>,
    /// In a daily dungeon.
    pub scorecard: Option<Scorecard>,
    /// In a series.
    pub evening: Option<Evening>,
    /// Holds a game against the clock or the pursuer up to its player's others. That needs
    /// the browser, so it waits until the screen asks.
    pub scored: Box<dyn Fn() -> Option<Scored> + Send + Sync>,
}
