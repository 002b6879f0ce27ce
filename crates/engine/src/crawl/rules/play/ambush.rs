//! The order of blows in an ambush.

use super::Play;
use crate::Seat;
use crate::crawl::limits::{MONK_BONUS_MOVES, SAFE_TURNS};
use crate::crawl::state::{Event, Prompt, Roll};
use crate::crawl::tables::Weapon;

impl Play<'_> {
    pub(super) fn ambush(&mut self, weapon: Weapon, rival: Seat) {
        self.emit(Event::Ambushed { seat: self.seat(), rival, weapon });
        self.position.players[rival.index()].safe_turns = SAFE_TURNS;
        let turn = &mut self.position.turn;
        (turn.rival, turn.weapon, turn.acted) = (Some(rival), weapon, true);
        self.ask(Prompt::Defend);
    }

    /// No song has stopped the ambush, so the ambusher spends what the blow takes.
    pub(super) fn spring_ambush(&mut self) {
        self.ask(Prompt::Roll(Roll::Attack));
        self.spend(self.position.turn.weapon.supply());
    }

    /// A blow missed, or its roll on the losing table had no effect.
    pub(super) fn blow_fails(&mut self) {
        let attack = self.position.blow(&self.game.deck, self.position.turn.weapon);
        if attack.is_some_and(|attack| self.strikes_again(attack)) {
            return;
        }
        let turn = &mut self.position.turn;
        if turn.striking_back || turn.weapon.is_ranged() {
            return self.end_turn();
        }
        (turn.striking_back, turn.second_blow, turn.weapon) = (true, false, Weapon::Hand);
        self.ask(Prompt::Weapon);
    }

    pub(super) fn blow_tells(&mut self) {
        let duel = self.position.turn.duel();
        if duel.is_some_and(|(striker, _)| self.moves_on(striker)) {
            self.position.turn.left = MONK_BONUS_MOVES;
            self.ask(Prompt::Bonus);
        } else {
            self.end_turn();
        }
    }
}
