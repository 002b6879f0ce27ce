//! How two copies of one game stand to each other.

use super::Record;
use super::ledger::Ledger;
use crate::{Game, Party, Seat};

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

impl<G: Game> Record<G> {
    /// Whether another game has this one's board, options and players.
    pub fn has_same_table(&self, other: &Self) -> bool {
        self.game.setup() == other.game.setup() && self.party().players == other.party().players
    }

    /// Compares another copy of this game, from a link or a file, with this one.
    pub fn kinship(&self, other: &Self) -> Kinship {
        if !self.has_same_table(other) {
            return Kinship::Diverged;
        }
        match (other.follows(self), self.follows(other)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Newer,
            (false, true) => Kinship::Older,
            (false, false) => Kinship::Diverged,
        }
    }

    /// Brings this copy level with a [`Kinship::Newer`] one, keeping all the history that joins up.
    pub fn catch_up(&mut self, newer: &Self) {
        if self.step_count() < newer.ledger.origin.steps as usize {
            self.begin_at(newer.ledger.origin, newer.origin);
        }
        let shared = self.step_count() - newer.ledger.origin.steps as usize;
        let replayed = self.play_all(newer.steps.get(shared..).unwrap_or_default());
        debug_assert!(replayed.is_ok(), "a newer copy went on from this position");
        self.ledger.handovers.clone_from(&newer.ledger.handovers);
    }

    /// Notes that the game arrived here as it stands, so that the sender's copy will know a link
    /// back as newer however long play goes on.
    pub fn note_handover(&mut self) {
        self.ledger.note_handover();
    }

    /// How much of the known history the next person to play has seen: all up to their last turn.
    pub fn steps_seen(&self) -> usize {
        let mut position = self.origin;
        let mut actors = Vec::new();
        for &step in &self.steps {
            actors.extend(self.game.actor(&position).seat());
            self.replay(&mut position, step, &mut ());
        }
        steps_seen(self.party(), &actors, self.actor().seat())
    }

    /// Whether this copy has stood where `earlier` stands.
    fn follows(&self, earlier: &Self) -> bool {
        match meeting(&self.ledger, &earlier.ledger) {
            Meeting::After(count) => self.position_after(count) == earlier.position,
            Meeting::AtHandover => true,
            Meeting::Nowhere => false,
        }
    }
}

/// Where one copy's past has the end of another's history.
enum Meeting {
    /// After this many steps of its known history.
    After(usize),
    /// Before its known history.
    AtHandover,
    Nowhere,
}

fn meeting(later: &Ledger, earlier: &Ledger) -> Meeting {
    let tip = earlier.tip();
    match later.marks().position(|mark| mark == tip) {
        Some(count) => Meeting::After(count),
        None if tip.steps < later.origin.steps && later.handovers.contains(&tip) => {
            Meeting::AtHandover
        }
        None => Meeting::Nowhere,
    }
}

/// `actors` has the seat behind each step. A finished game has no `next`.
fn steps_seen(party: &Party, actors: &[Seat], next: Option<Seat>) -> usize {
    let Some(last) = actors.last() else { return 0 };
    let (first, seats) = (next.map_or(last.0 + 1, |seat| seat.0), party.players.len() as u8);
    let mut in_order = (first..first + seats).map(|seat| Seat(seat % seats));
    let viewer = in_order.find(|&seat| party.is_person(seat)).unwrap_or(Seat(first % seats));
    // The turn that the viewer is in the middle of is not their last.
    match actors.iter().rposition(|&seat| seat != viewer) {
        Some(rivals_last) => {
            actors[..rivals_last].iter().rposition(|&seat| seat == viewer).map_or(0, |own| own + 1)
        }
        None => actors.len(),
    }
}
