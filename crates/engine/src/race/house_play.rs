//! How a table plays under house rules.

use super::{HouseRules, MAX_SEATS, Position, Prompt, Race};
use crate::{Cause, Seat};

impl Race {
    /// This table under other house rules.
    ///
    /// ```
    /// use dungeon_engine::race::{Board, HouseRules, Race, Setup};
    /// use dungeon_engine::{Game, Seat};
    ///
    /// let mut rules = HouseRules::default();
    /// rules.ahead[1] = 8;
    /// let race = Race::new(Setup { board: Board::standard(), seats: 2 })?.with_house_rules(rules)?;
    /// assert_eq!(race.start().space(Seat(1)), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_house_rules(mut self, rules: HouseRules) -> Result<Self, Cause> {
        Cause::HeadStartOfEmptySeat.unless(rules.suit(self.seats))?;
        self.starts = [0; MAX_SEATS as usize];
        for (seat, ahead) in rules.ahead.into_iter().enumerate().filter(|&(_, ahead)| ahead > 0) {
            // Rule 4 holds here too.
            let free = (ahead..=self.board.exit()).find(|space| !self.starts.contains(space));
            self.starts[seat] = free.ok_or(Cause::HeadStartTooLong)?;
        }
        self.house_rules = rules;
        self.is_as_published = rules == HouseRules::default();
        Ok(self)
    }

    /// What this table changes in the published rules.
    pub const fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    /// Whether a seat's token has passed the Exit Door.
    pub fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.space(seat) > self.board.exit()
    }

    /// Goes on from a step that has left the token in play on its new space. `more` is what the
    /// published rules would ask of the same seat. Says whether a new turn begins.
    // Kept out of line and off the position's address, so the published rules lose no speed.
    #[inline(never)]
    pub(super) fn go_on_by_house_rules(
        &self,
        mut position: Position,
        more: Option<Prompt>,
    ) -> (Position, bool) {
        let seat = position.turn;
        position.unmoved &= !(1 << seat.0);
        if more == Some(Prompt::Over) {
            let out = (0..self.seats).filter(|&other| self.is_out(&position, Seat(other))).count();
            position.set_finish(seat, out as u8 - 1);
        }
        let goes_on = more == Some(Prompt::Over) && self.house_rules.until_all_out;
        if let Some(prompt) = more.filter(|_| !goes_on) {
            return (Position { prompt, ..position }, false);
        }
        let mut in_order = (1..=self.seats).map(|later| Seat((seat.0 + later) % self.seats));
        match in_order.find(|&next| !self.is_out(&position, next)) {
            Some(turn) => {
                let is_stuck = self.is_slimed(&position, turn);
                let prompt = if is_stuck { Prompt::Slimed } else { Prompt::MoveRoll };
                (Position { turn, prompt, ..position }, true)
            }
            None => {
                let turn = self.first_out(&position).unwrap_or(seat);
                (Position { turn, prompt: Prompt::Over, ..position }, false)
            }
        }
    }

    /// The winner, who may be known before the game is over.
    pub fn first_out(&self, position: &Position) -> Option<Seat> {
        let is_first = |&seat: &Seat| self.is_out(position, seat) && position.finish(seat) == 0;
        (0..self.seats).map(Seat).find(is_first)
    }
}
