//! A position as it is stored, and the checks on its way back.

use serde::{Deserialize, Serialize};

use super::opening::Opening;
use super::{Position, Prompt, Race, SpaceKind};
use crate::{Cause, Game, Seat, Terms};

/// A position as it is stored, unchecked. Links hold the fields unnamed, so their order is fixed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Each seat's space.
    pub tokens: Vec<u8>,
    /// The seat whose turn it is, or the winner.
    pub turn: u8,
    /// What the game is waiting for.
    pub prompt: Prompt,
    /// The seats in this round of opening rolls; none once play has begun.
    pub opening_seats: Vec<u8>,
    /// What those seats have rolled so far.
    pub opening_rolls: Vec<u8>,
}

impl Snapshot {
    pub(super) fn of(position: &Position, seats: u8) -> Self {
        let (opening_seats, opening_rolls) = position.opening.to_lists();
        Self {
            tokens: position.spaces()[..usize::from(seats)].to_vec(),
            turn: position.turn.0,
            prompt: position.prompt,
            opening_seats,
            opening_rolls,
        }
    }

    /// What house rules add to a position: the seats that are still on their head starts, and
    /// those that are out, in order.
    pub(super) fn terms_of(race: &Race, position: &Position) -> Terms {
        let seats = |keep: &dyn Fn(Seat) -> bool| -> Vec<u8> {
            (0..race.seats).filter(|&seat| keep(Seat(seat))).collect()
        };
        let plays_on = race.house_rules.until_all_out;
        let placed = |place| {
            seats(&|seat| race.is_out(position, seat) && race.place(position, seat) == place)
        };
        let out = (1..=race.seats).filter(|_| plays_on).flat_map(placed).collect();
        let mut terms = Terms::default();
        for (name, seats) in [("unmoved", seats(&|seat| position.is_unmoved(seat))), ("out", out)] {
            if !seats.is_empty() {
                terms.set_list(name, seats);
            }
        }
        terms
    }

    pub(super) fn check(&self, race: &Race, mut terms: Terms) -> Result<Position, Cause> {
        Cause::TokenCount.unless(self.tokens.len() == usize::from(race.seats))?;
        Cause::TurnOfEmptySeat.unless(self.turn < race.seats)?;
        let mut position = Position {
            tokens: 0,
            turn: Seat(self.turn),
            prompt: self.prompt,
            opening: self.opening(race.seats)?,
            unmoved: 0,
            finishes: 0,
        };
        for seat in terms.take_list::<u8>("unmoved")? {
            let start = race.starts.get(usize::from(seat)).filter(|&&space| space > 0);
            Cause::NotOnHeadStart
                .unless(start.is_some() && start == self.tokens.get(usize::from(seat)))?;
            position.unmoved |= 1 << seat;
        }
        let (out, outside) = (self.seats_out(race, &mut terms)?, race.board.exit() + 1);
        terms.finish()?;
        for (earlier, &seat) in (0..).zip(&out) {
            position.set_finish(Seat(seat), earlier);
        }
        for (seat, &space) in race.seats().zip(&self.tokens) {
            Cause::TokenOffBoard.unless(space < outside + u8::from(out.contains(&seat.0)))?;
            Cause::TokensShareSpace
                .unless(space == 0 || space == outside || !position.is_taken(space))?;
            let may_be_anywhere = seat == position.turn || position.is_unmoved(seat);
            Cause::TokenOnPitOrChest.unless(
                may_be_anywhere
                    || !matches!(race.board.kind(space), SpaceKind::Pit | SpaceKind::Chest),
            )?;
            position.tokens |= u32::from(space) << (8 * seat.0);
        }
        check_prompt(race, &position)?;
        Ok(position)
    }

    /// The seats that may be out, first to last.
    fn seats_out(&self, race: &Race, terms: &mut Terms) -> Result<Vec<u8>, Cause> {
        let is_over = self.prompt == Prompt::Over;
        if !race.house_rules.until_all_out {
            return Ok(is_over.then_some(self.turn).into_iter().collect());
        }
        let out: Vec<u8> = terms.take_list("out")?;
        let is_out = |&seat: &u8| self.tokens[usize::from(seat)] > race.board.exit();
        let seats_out = (0..race.seats).filter(is_out);
        let is_complete = seats_out.clone().count() == out.len()
            && seats_out.clone().all(|seat| out.contains(&seat));
        let fits_turn = if is_over {
            out.len() == self.tokens.len() && out[0] == self.turn
        } else {
            !out.contains(&self.turn)
        };
        Cause::FinishingOrder.unless(fits_turn && is_complete)?;
        Ok(out)
    }

    fn opening(&self, seats: u8) -> Result<Opening, Cause> {
        if self.prompt == Prompt::OpeningRoll {
            return Opening::from_lists(&self.opening_seats, &self.opening_rolls, seats);
        }
        Cause::OpeningAfterStart
            .unless(self.opening_seats.is_empty() && self.opening_rolls.is_empty())?;
        Ok(Opening::SETTLED)
    }
}

fn check_prompt(race: &Race, position: &Position) -> Result<(), Cause> {
    let kind = race.board.kind(position.here());
    let (start, is_unmoved) = (race.start(), position.is_unmoved(position.turn));
    let (fits, cause) = match position.prompt {
        Prompt::OpeningRoll
            if (position.tokens, position.unmoved) != (start.tokens, start.unmoved) =>
        {
            (false, Cause::TokenMovedEarly)
        }
        Prompt::OpeningRoll => {
            (position.opening.next_to_roll() == Some(position.turn), Cause::OpeningOutOfOrder)
        }
        prompt if is_unmoved => (prompt == Prompt::MoveRoll, Cause::NotOnHeadStart),
        Prompt::MoveRoll => {
            (!matches!(kind, SpaceKind::Pit | SpaceKind::Slime), Cause::RollFromPitOrSlime)
        }
        Prompt::Slimed => (kind == SpaceKind::Slime, Cause::NoSlimeHere),
        Prompt::PitDie => (kind == SpaceKind::Pit, Cause::NoPitHere),
        Prompt::DoorChoice | Prompt::DoorDie => (kind == SpaceKind::Door, Cause::NoDoorHere),
        Prompt::Over => (position.here() > race.board.exit(), Cause::NobodyOut),
    };
    cause.unless(fits)
}
