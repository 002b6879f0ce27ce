//! Seats that change hands in mid-game, and newcomers.

use std::sync::Arc;

use super::Record;
use super::ledger::SeatChange;
use crate::{Actor, Cause, Game, Party, Player, Seat};

impl<G: Game> Record<G> {
    /// Gives a seat to a person or a bot, or renames it. A repeated name is numbered,
    /// and a blank one changes nothing. The seat after the last is a newcomer's.
    pub fn change_seat(&mut self, seat: Seat, player: Player) -> Result<(), Cause> {
        let player = self.party().named_for(seat, player);
        if self.party().players.get(seat.index()) == Some(&player) {
            return Ok(());
        }
        self.sit(seat, player)
    }

    /// Seats a newcomer after the last seat. [`Record::game`] is then another table.
    pub fn join(&mut self, player: Player) -> Result<Seat, Cause> {
        let seat = Seat(self.game.seat_count());
        self.change_seat(seat, player).map(|()| seat)
    }

    /// The changes of seat in the known history, in order.
    pub fn seat_changes(&self) -> &[SeatChange] {
        &self.ledger.changes
    }

    /// Who sat at the table for the step that follows the first `count` of the known history.
    pub fn party_at(&self, count: usize) -> Party {
        self.ledger.party_after(self.ledger.changes_by(count))
    }

    /// The table for the step that follows the first `count` of the known history. It has fewer
    /// seats than [`Record::game`] if someone has joined since.
    pub fn game_at(&self, count: usize) -> &Arc<G> {
        self.game_after(self.ledger.changes_by(count))
    }

    /// The table after the first `count` of the known changes.
    pub(super) fn game_after(&self, count: usize) -> &Arc<G> {
        let outgrown = self.outgrown.iter().find(|&&(join, _)| count <= join);
        outgrown.map_or(&self.game, |(_, game)| game)
    }

    pub(super) fn sit(&mut self, seat: Seat, player: Player) -> Result<(), Cause> {
        Cause::SeatChangedAfterEnd.unless(self.actor() != Actor::Nobody)?;
        let seats = self.game.seat_count();
        let change = SeatChange { step: self.step_count() as u32, seat, player };
        if seat.0 < seats {
            return self.ledger.enter_change(change, seats);
        }
        Cause::NoFreeSeat.unless(seat.0 == seats)?;
        let larger = self.game.with_seats(seats + 1).ok_or(Cause::NoFreeSeat)?;
        let join = self.ledger.changes.len();
        self.ledger.enter_change(change, seats + 1)?;
        self.outgrown.push((join, std::mem::replace(&mut self.game, Arc::new(larger))));
        Ok(())
    }
}
