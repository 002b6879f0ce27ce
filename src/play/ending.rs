//! What the last screen of a game shows.

use std::pin::Pin;

use super::award::Award;
use super::narration::Figures;
use super::note::Note;
use super::solo::Scored;
use super::standing::Chip;
use crate::memory::dailies::Score;
use crate::memory::solos::Challenge;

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

/// Work that needs the browser, and waits until the screen asks for it.
pub type Later<T> = Box<dyn Fn() -> T + Send + Sync>;

pub struct Aftermath {
    pub spoils: Spoils,
    pub figures: Figures,
    /// How many hints were taken, in a game that counts them.
    pub hints: Option<u32>,
    /// In a daily dungeon.
    pub score: Option<Score>,
    /// Plays the daily out between bots.
    pub par: Later<Pin<Box<dyn Future<Output = Option<Score>>>>>,
    /// Holds a game against the clock or the pursuer up to its player's others.
    pub scored: Later<Option<Scored>>,
}
