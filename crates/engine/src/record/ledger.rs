//! The part of a record that is the same for every game, and so is compiled once.

use std::fmt::{Display, Write};

use super::Mark;
use crate::{Actor, Invalid, Party, Random, TOKENS};

/// Enough for a game to go round the fullest table, a device to each seat, and come home.
const MOST_HANDOVERS: usize = TOKENS as usize;

#[derive(Default)]
pub(super) struct Ledger {
    pub id: u64,
    pub party: Party,
    pub seed: Option<u64>,
    pub played_at: u64,
    /// Where the known history begins: the start, unless the game came by link or outlived a rule.
    pub origin: Mark,
    /// History from before the origin that no longer replays. It is kept, but never read.
    pub unplayable: String,
    /// The points at which this game arrived from another device, oldest first.
    pub handovers: Vec<Mark>,
    /// The known steps as text, kept up as they are played so that a save need not spell them.
    pub history: String,
    /// How many dice and cards each seat has had since the origin.
    pub chances: [u32; TOKENS as usize],
    /// The step counts that undo may go back to.
    pub undo_points: Vec<usize>,
}

impl Ledger {
    pub fn check(&self, seat_count: u8) -> Result<(), Invalid> {
        self.party.check(seat_count)?;
        Invalid::unless(self.handovers.len() <= MOST_HANDOVERS, "it lists too many handovers")
    }

    /// Enters a step that `actor` took when `count` steps had been played.
    pub fn enter(&mut self, step: &dyn Display, actor: Actor, count: usize, can_take_back: bool) {
        match actor {
            Actor::Seat(seat) if can_take_back => {
                if self.party.is_person(seat) {
                    self.undo_points.push(count);
                }
            }
            Actor::Die(seat) | Actor::Card(seat) => {
                self.chances[seat.index()] += 1;
                self.undo_points.clear();
            }
            _ => self.undo_points.clear(),
        }
        if !self.history.is_empty() {
            self.history.push(' ');
        }
        let _ = write!(self.history, "{step}");
    }

    /// The step count that undo goes back to, if it may.
    pub fn undo_point(&self) -> Option<usize> {
        // A move made on another device is not this player's to take back.
        let arrival = self.handovers.last().map_or(0, |mark| mark.steps as usize);
        self.undo_points.last().copied().filter(|&count| count >= arrival)
    }

    /// Forgets the known history, and goes on from this point.
    pub fn begin_at(&mut self, origin: Mark) {
        self.origin = origin;
        self.history.clear();
        self.chances.fill(0);
        self.undo_points.clear();
    }

    pub fn random(&self, entropy: u64, stream: u64) -> Random {
        Random::stream(self.seed.unwrap_or(entropy), stream)
    }

    /// The mark before the first known step, and after each.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.origin.along(&self.history)
    }

    pub fn tip(&self) -> Mark {
        self.origin.after(&self.history)
    }

    pub fn note_handover(&mut self) {
        let tip = self.tip();
        self.handovers.retain(|&mark| mark != tip);
        if self.handovers.len() == MOST_HANDOVERS {
            self.handovers.remove(0);
        }
        self.handovers.push(tip);
    }
}
