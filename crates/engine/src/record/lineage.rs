//! How two copies of one game stand to each other.

use super::Record;
use super::ledger::Milestone;
use super::mark::Mark;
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

    /// Compares another copy of this game, from a link or a file, with this one. A change of seat
    /// takes a game on, just as a step does.
    pub fn kinship(&self, other: &Self) -> Kinship {
        if !self.has_same_rules(other) {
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
        let met = newer.meeting(self.ledger.tip());
        if met.is_none() {
            let (game, players) = (newer.game_after(0).clone(), newer.ledger.first_players.clone());
            self.begin_at(newer.ledger.origin, game, players, newer.origin);
        }
        let (steps, changes) = met.map_or((0, 0), |point| (point.steps, point.changes));
        let followed = self.follow(&newer.steps[steps..], &newer.ledger.changes[changes..]);
        debug_assert!(followed.is_ok(), "a newer copy went on from this position");
        self.ledger.notes.clone_from(&newer.ledger.notes);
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
        for index in 0..self.steps.len() {
            actors.extend(self.game.actor(&position).seat());
            self.replay_step(index, &mut position, &mut ());
        }
        steps_seen(self.party(), &actors, self.actor().seat())
    }

    /// Whether two tables are alike, but for any newcomers.
    fn has_same_rules(&self, other: &Self) -> bool {
        let seats = other.game.seat_count();
        if seats == self.game.seat_count() {
            return self.game.setup() == other.game.setup();
        }
        self.game.with_seats(seats).is_some_and(|game| game.setup() == other.game.setup())
    }

    /// Whether this copy has stood where `earlier` stands.
    fn follows(&self, earlier: &Self) -> bool {
        let tip = earlier.ledger.tip();
        match self.meeting(tip) {
            Some(Milestone { steps, changes, .. }) => {
                self.position_after(steps) == earlier.position
                    && self.ledger.party_after(changes).players == earlier.party().players
            }
            None => tip.steps <= self.ledger.origin.steps && self.ledger.handovers.contains(&tip),
        }
    }

    /// Where the known history passes through a mark.
    fn meeting(&self, mark: Mark) -> Option<Milestone> {
        self.ledger.points().find(|point| point.mark == mark)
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
