//! The order of play: the opening roll, supplies, lost turns and the end.

use super::Play;
use crate::crawl::limits::MOVE_DIE_OFFSET;
use crate::crawl::map::START;
use crate::crawl::state::{Event, Prompt, Roll, Then, Turn};
use crate::crawl::tables::{Ability, Supply};
use crate::{Game, Seat};

impl Play<'_> {
    pub(super) fn roll_opening(&mut self, dice: [u8; 2]) {
        let seat = self.seat();
        self.emit(Event::OpeningRoll { seat, dice });
        let (turn, total) = (&mut self.position.turn, dice[0] + dice[1]);
        if total > turn.best {
            (turn.best, turn.leaders) = (total, 0);
        }
        if total == turn.best {
            turn.leaders |= 1 << seat.0;
        }
        let lowest = |seats: u16| Seat(seats.trailing_zeros() as u8);
        let yet_to_roll = turn.contenders & u16::MAX << (seat.0 + 1);
        if yet_to_roll != 0 {
            turn.seat = lowest(yet_to_roll);
        } else if turn.leaders.is_power_of_two() {
            let seat = lowest(turn.leaders);
            self.position.first = seat;
            self.emit(Event::GoesFirst { seat });
            self.begin_turn(seat);
        } else {
            let total = std::mem::take(&mut turn.best);
            turn.contenders = std::mem::take(&mut turn.leaders);
            turn.seat = lowest(turn.contenders);
            self.emit(Event::OpeningTied { total });
        }
    }

    pub fn begin_turn(&mut self, seat: Seat) {
        self.position.turn = Turn::new(seat, Prompt::Move);
        self.position.turn.left = self.player().allowance();
        self.emit(Event::TurnBegan { seat, round: self.position.round });
        if self.player().is_equipped() {
            self.begin_move();
        } else {
            let traits = self.player().traits();
            if traits.has(Ability::RollsLimit) {
                self.ask(Prompt::Roll(Roll::SpellLimit));
            } else {
                self.player_mut().limit = traits.supply_limit;
                self.ask(Prompt::Equip);
            }
        }
    }

    pub(super) fn roll_limit(&mut self, face: u8) {
        let limit = self.player().traits().supply_limit + face;
        self.player_mut().limit = limit;
        self.emit(Event::SpellLimit { seat: self.seat(), face, limit });
        self.ask(Prompt::Equip);
    }

    pub(super) fn equip(&mut self, mix: [u8; 3]) {
        self.player_mut().mix = mix;
        self.emit(Event::Equipped { seat: self.seat(), mix });
        self.begin_move();
    }

    fn begin_move(&mut self) {
        if self.game.house_rules.move_by_die {
            self.ask(Prompt::Roll(Roll::Move));
        } else {
            self.ask(Prompt::Move);
        }
    }

    pub(super) fn roll_move(&mut self, face: u8) {
        let spaces = (face + self.player().allowance()).saturating_sub(MOVE_DIE_OFFSET).max(1);
        self.position.turn.left = spaces;
        self.emit(Event::MoveRolled { seat: self.seat(), face, spaces });
        self.ask(Prompt::Move);
    }

    /// Ends a turn without a fight. One in which nothing was done may regain a supply.
    pub(super) fn rest(&mut self) {
        if self.position.turn.acted {
            return self.end_turn();
        }
        self.emit(Event::Stayed { seat: self.seat(), at: self.player().at });
        let player = self.player();
        let restful = player.at == START || player.traits().has(Ability::RestsAnywhere);
        if restful && player.supply_count() < player.limit {
            self.ask(Prompt::Regain);
        } else {
            self.end_turn();
        }
    }

    pub(super) fn regain(&mut self, supply: Supply) {
        if let Some(slot) = self.player().slot(supply) {
            self.player_mut().mix[slot] += 1;
        }
        self.emit(Event::Regained { seat: self.seat(), supply });
        self.end_turn();
    }

    /// Passes play to the next seat that has a turn, or ends the game.
    pub(super) fn end_turn(&mut self) {
        while !self.pursue() {
            let Turn { seat, mark, .. } = self.position.turn;
            let player = &mut self.position.players[seat.index()];
            player.mark = mark;
            player.safe_turns = player.safe_turns.saturating_sub(1);

            let seat = Seat(if seat.0 + 1 == self.position.seat_count { 0 } else { seat.0 + 1 });
            let new_round = seat == self.position.first;
            if (self.position.round == self.game.last_round && new_round)
                || self.game.is_emptied(self.position)
            {
                return self.end_game();
            }
            self.position.round += u16::from(new_round);

            let player = &mut self.position.players[seat.index()];
            let Some(more) = player.lost_turns.checked_sub(1) else {
                return self.begin_turn(seat);
            };
            let caged = player.caged;
            (player.lost_turns, player.caged) = (more, caged && more > 0);
            self.position.turn = Turn::new(seat, Prompt::Move);
            self.emit(Event::TurnLost { seat, round: self.position.round, caged, more });
            if caged && more == 0 {
                return self.collect(Then::EndTurn);
            }
        }
    }

    /// Ends the game if the acting pawn has just come home with its target.
    #[inline]
    pub(super) fn wins(&mut self) -> bool {
        let home = self.game.is_home(self.position, self.seat());
        if home {
            self.end_game();
        }
        home
    }

    /// With no race home, ends the game if anyone has just come to hold their target.
    #[inline]
    pub(super) fn wins_on_the_spot(&mut self) -> bool {
        let (game, position) = (self.game, &*self.position);
        let won = game.house_rules.no_race_home
            && game.seats().any(|seat| game.has_target(position, seat));
        if won {
            self.end_game();
        }
        won
    }

    pub(super) fn end_game(&mut self) {
        self.position.pursuer.striking = false;
        self.position.turn = Turn::new(self.position.turn.seat, Prompt::Over);
        if let Some(ending) = self.game.ending(self.position) {
            self.emit(Event::Over(ending));
        }
    }
}
