//! The one place where a game that was played at a live table keeps each seat's secrets.
//!
//! Every copy holds the whole game, since any may have to go on with it. So a copy also notes how
//! far it was played at the table, and which seats its device held there. The first note travels
//! with the game wherever it goes. The second stays behind.

use super::Record;
use crate::{Actor, Game, Player, Seat};

/// The note of how many steps were taken at a live table.
const LIVE_STEPS: &str = "live";
/// The local note of the seats that this device held.
const HELD: &str = "held";

impl<G: Game> Record<G> {
    /// Notes that the game so far was played at a live table, where this device holds these seats.
    /// A seat that comes to it after the end is no part of this game.
    pub fn hold_seats(&mut self, seats: &[Seat]) {
        let is_settled = self.actor() == Actor::Nobody && self.local_notes().has(HELD);
        let earlier = self.held_seats().filter(|_| is_settled);
        let seats = seats.iter().filter(|seat| earlier.as_ref().is_none_or(|it| it.contains(seat)));
        let steps = self.step_count();
        self.ledger.notes.set(LIVE_STEPS, steps);
        self.ledger.local_notes.set_list(HELD, seats.map(|seat| seat.0));
    }

    /// The seats that this device held at the game's live table. `None` if it never had one.
    pub fn held_seats(&self) -> Option<Vec<Seat>> {
        self.live_steps()?;
        let listed = self.local_notes().get::<String>(HELD).unwrap_or_default();
        Some(listed.split(',').filter_map(|seat| seat.parse().ok()).map(Seat).collect())
    }

    /// A game from a file, whose reader holds none of the seats that its writer did.
    pub fn without_seats(mut self) -> Self {
        self.ledger.local_notes.remove(HELD);
        self
    }

    /// Whether all of it was played at a live table where this device held no seat.
    pub fn was_only_watched(&self) -> bool {
        self.live_steps().is_some_and(|steps| steps >= self.step_count())
            && self.held_seats().is_some_and(|seats| seats.is_empty())
    }

    /// The person who had a seat for the step after the first `count` of the known history, unless
    /// it was a bot's, or was at a live table and is not one that this device held.
    pub fn person_here(&self, count: usize, seat: Seat) -> Option<Player> {
        let step = self.step_count() - self.steps.len() + count;
        let is_elsewhere = self.live_steps().is_some_and(|steps| step < steps)
            && self.held_seats().is_some_and(|held| !held.contains(&seat));
        Some(self.party_at(count).player(seat).clone())
            .filter(|it| it.bot.is_none() && !is_elsewhere)
    }

    /// The position after `count` steps of the known history, as this copy may show it: without
    /// what was seen in private at a live table by seats that this device did not hold.
    pub fn shown(&self, count: usize, position: &G::Position) -> G::Position {
        let Some((live_steps, held)) = self.live_steps().zip(self.held_seats()) else {
            return *position;
        };
        let known = live_steps.saturating_sub(self.step_count() - self.steps.len());
        let since = self.steps.get(known..count.min(self.steps.len())).unwrap_or_default();
        self.game.withhold(position, &held, since)
    }

    /// Forgets every note, apart from those that keep secrets.
    pub(super) fn clear_notes(&mut self) {
        let notes = std::mem::take(&mut self.ledger.notes);
        let local_notes = std::mem::take(&mut self.ledger.local_notes);
        notes.get(LIVE_STEPS).inspect(|steps: &usize| self.ledger.notes.set(LIVE_STEPS, steps));
        local_notes.get(HELD).inspect(|seats: &String| self.ledger.local_notes.set(HELD, seats));
    }

    /// After going back, the steps to come are this copy's own.
    pub(super) fn shorten_live_steps(&mut self) {
        let steps = self.step_count();
        if self.live_steps().is_some_and(|live_steps| live_steps > steps) {
            self.ledger.notes.set(LIVE_STEPS, steps);
        }
    }

    fn live_steps(&self) -> Option<usize> {
        self.notes().get(LIVE_STEPS)
    }
}
