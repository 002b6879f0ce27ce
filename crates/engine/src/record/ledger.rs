//! The part of a record that is the same for every game.

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use super::mark::{Mark, pack};
use crate::{Actor, Cause, Party, Player, Random, Seat, TOKENS, Terms};

/// Enough for a game to go round the fullest table, a device to each seat, and come home.
const MOST_HANDOVERS: usize = TOKENS as usize;

/// A seat that changed hands or was renamed in mid-game, or a new one that was added. Marks are
/// hashes of its bytes, so its fields and their order stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatChange {
    /// How many steps had been played, including any from before the known history.
    pub step: u32,
    pub seat: Seat,
    /// Who sat there from then on.
    pub player: Player,
}

/// A point in the known history: after so many of its steps, and so many of its changes of seat.
#[derive(Clone, Copy)]
pub(super) struct Milestone {
    pub mark: Mark,
    pub steps: usize,
    pub changes: usize,
}

#[derive(Clone, Default)]
pub(super) struct Ledger {
    pub id: u64,
    pub party: Party,
    pub seed: Option<u64>,
    pub played_at: u64,
    pub notes: Terms,
    pub local_notes: Terms,
    /// Where the known history begins: the start, unless the game came by link or outlived a rule.
    pub origin: Mark,
    /// Who sat at the table at the origin.
    pub first_players: Vec<Player>,
    /// The changes of seat since the origin, in order.
    pub changes: Vec<SeatChange>,
    /// History from before the origin that no longer replays. It is kept, but never read.
    pub unplayable: String,
    /// The points at which this game arrived from another device, oldest first.
    pub handovers: Vec<Mark>,
    /// The known steps as text, kept up as they are played so that a save need not spell them.
    pub history: String,
    /// How many dice and cards each seat has had since the origin.
    pub chances: [u32; TOKENS as usize],
    /// The step counts that undo may go back to, each with the seat that then moved.
    pub undo_points: Vec<(usize, Seat)>,
}

impl Ledger {
    pub fn check(&self, seat_count: u8) -> Result<(), Cause> {
        self.party.check(seat_count)?;
        Cause::TooManyHandovers.unless(self.handovers.len() <= MOST_HANDOVERS)
    }

    /// Enters a step that `actor` took when `count` steps had been played.
    pub fn enter(&mut self, step: &dyn Display, actor: Actor, count: usize, can_take_back: bool) {
        if let Actor::Die(seat) | Actor::Card(seat) = actor {
            self.chances[seat.index()] += 1;
        }
        match actor.seat().filter(|_| can_take_back) {
            Some(seat) if self.party.is_person(seat) => self.undo_points.push((count, seat)),
            Some(_) => {}
            None => self.undo_points.clear(),
        }
        if !self.history.is_empty() {
            self.history.push(' ');
        }
        let _ = write!(self.history, "{step}");
    }

    /// Enters a change of seat, unless it would leave a party that no table of `seat_count` has.
    pub fn enter_change(&mut self, change: SeatChange, seat_count: u8) -> Result<(), Cause> {
        let mut party = self.party.clone();
        party.sit(change.seat, change.player.clone());
        party.check(seat_count)?;
        // A bot would only make again the move that was taken back.
        self.undo_points.retain(|&(_, seat)| party.is_person(seat));
        self.party = party;
        self.changes.push(change);
        Ok(())
    }

    /// The party after the first `count` of the known changes.
    pub fn party_after(&self, count: usize) -> Party {
        let mut party = Party { players: self.first_players.clone(), ..self.party.clone() };
        for change in &self.changes[..count] {
            party.sit(change.seat, change.player.clone());
        }
        party
    }

    /// How many of the known changes came before the step that follows `count` known steps.
    pub fn changes_by(&self, count: usize) -> usize {
        let step = count.saturating_add(self.origin.steps as usize);
        self.changes.partition_point(|change| change.step as usize <= step)
    }

    /// The step count that undo goes back to, if it may.
    pub fn undo_point(&self) -> Option<usize> {
        // A move made on another device is not this player's to take back.
        let arrival = self.handovers.last().map_or(0, |mark| mark.steps as usize);
        self.undo_points.last().map(|&(count, _)| count).filter(|&count| count >= arrival)
    }

    /// Forgets the known history, and goes on from this point with these players.
    pub fn begin_at(&mut self, origin: Mark, players: Vec<Player>) {
        self.origin = origin;
        self.party.players.clone_from(&players);
        self.first_players = players;
        self.changes.clear();
        self.history.clear();
        self.chances.fill(0);
        self.undo_points.clear();
    }

    pub fn random(&self, entropy: u64, stream: u64) -> Random {
        Random::stream(self.seed.unwrap_or(entropy), stream)
    }

    /// The origin, and the point after each known step and change.
    pub fn points(&self) -> impl Iterator<Item = Milestone> {
        points(self.origin, &self.history, &self.changes)
    }

    pub fn tip(&self) -> Mark {
        tip(self.origin, &self.history, &self.changes)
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

/// The mark at the end of a history.
pub(super) fn tip(origin: Mark, history: &str, changes: &[SeatChange]) -> Mark {
    points(origin, history, changes).last().map_or(origin, |point| point.mark)
}

fn points(origin: Mark, history: &str, changes: &[SeatChange]) -> impl Iterator<Item = Milestone> {
    let mut words = history.split_ascii_whitespace();
    std::iter::successors(Some(Milestone { mark: origin, steps: 0, changes: 0 }), move |&point| {
        let Milestone { mark, steps, changes: made } = point;
        Some(match changes.get(made).filter(|change| change.step <= mark.steps) {
            Some(change) => {
                Milestone { mark: mark.after_change(&pack(change)), changes: made + 1, steps }
            }
            None => {
                Milestone { mark: mark.after_step(words.next()?), steps: steps + 1, changes: made }
            }
        })
    })
}
