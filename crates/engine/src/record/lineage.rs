//! How two copies of one game stand to each other.

use super::{Mark, Record};
use crate::{Game, Invalid};

/// Enough for a game to pass between a few devices and come home.
const MOST_HANDOVERS: usize = 4;

/// What another copy of a game is to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    /// It went on from where this copy stands.
    Newer,
    /// This copy went on from where it stands.
    Older,
    /// The two went different ways, or share too little history to tell.
    Diverged,
}

pub(super) fn check_handovers(handovers: Vec<Mark>) -> Result<Vec<Mark>, Invalid> {
    Invalid::unless(handovers.len() <= MOST_HANDOVERS, "it lists too many handovers")?;
    Ok(handovers)
}

impl<G: Game> Record<G> {
    /// Whether another game has this one's board, options and players.
    pub fn has_same_table(&self, other: &Self) -> bool {
        self.game.setup() == other.game.setup() && self.party.players == other.party.players
    }

    /// Compares another copy of this game, from a link or a file, with this one.
    pub fn kinship(&self, other: &Self) -> Kinship {
        if !self.has_same_table(other) {
            Kinship::Diverged
        } else if self.tip() == other.tip() && self.position == other.position {
            Kinship::Same
        } else if other.follows(self) {
            Kinship::Newer
        } else if self.follows(other) {
            Kinship::Older
        } else {
            Kinship::Diverged
        }
    }

    /// Brings this copy level with a [`Kinship::Newer`] one, keeping all the history that joins up.
    pub fn catch_up(&mut self, newer: &Self) {
        let shared = self.step_count().checked_sub(newer.origin.0.steps as usize);
        if shared.is_none() {
            self.begin_at(newer.origin.0, newer.origin.1);
        }
        let unseen = newer.steps.iter().skip(shared.unwrap_or(0));
        let replayed = self.play_all(unseen.copied().map(Ok));
        debug_assert!(replayed.is_ok(), "a newer copy went on from this position");
        self.handovers.clone_from(&newer.handovers);
    }

    /// Notes that the game arrived here as it stands, so that the sender's copy will know a link
    /// back as newer however long play goes on.
    pub fn note_handover(&mut self) {
        let tip = self.tip();
        self.handovers.retain(|&mark| mark != tip);
        if self.handovers.len() == MOST_HANDOVERS {
            self.handovers.remove(0);
        }
        self.handovers.push(tip);
    }

    /// How much of the known history the seat now in play has seen: all up to its last turn.
    pub fn steps_seen(&self) -> usize {
        let viewer = self.actor().seat();
        let mut position = self.origin.1;
        let (mut seen, mut latest_own) = (0, 0);
        for (index, &step) in self.steps.iter().enumerate() {
            let seat = self.game.actor(&position).seat();

            self.replay(&mut position, step, &mut ());
            let next = self.game.actor(&position).seat();
            // Once the game is over, only its last turn is new.
            if seat == viewer || (viewer.is_none() && next.is_some() && next != seat) {
                latest_own = index + 1;
            } else {
                seen = latest_own;
            }
        }
        seen
    }

    /// The mark before the first known step, and after each.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.origin.0.along(&self.history)
    }

    fn tip(&self) -> Mark {
        self.marks().last().unwrap_or(self.origin.0)
    }

    fn follows(&self, earlier: &Self) -> bool {
        let tip = earlier.tip();
        match self.marks().position(|mark| mark == tip) {
            Some(index) => self.position_after(index) == earlier.position,
            None => tip.steps < self.origin.0.steps && self.handovers.contains(&tip),
        }
    }
}
