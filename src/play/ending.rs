//! What the last screen of a game shows.

use dungeon_engine::crawl::Solo;
use dungeon_engine::daily::Scorecard;

use super::narration::Figures;
use super::note::Note;
use super::standing::Chip;
use crate::memory::solos::Challenge;
use crate::widgets::Icon;

/// What a player is praised for.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub icon: Icon,
    pub title: String,
    /// The fact that earned it.
    pub detail: String,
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

pub struct Aftermath {
    pub spoils: Spoils,
    pub figures: Figures,
    /// How many hints were taken, in a game that counts them.
    pub hints: Option<u32>,
    /// In a daily dungeon.
    pub scorecard: Option<Scorecard>,
    /// Holds a game against the clock or the pursuer up to its player's others. That needs
    /// the browser, so it waits until the screen asks.
    pub scored: Box<dyn Fn() -> Option<Scored> + Send + Sync>,
}
