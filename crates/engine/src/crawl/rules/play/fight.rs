//! Meeting a monster and striking at it.

use super::Play;
use crate::Seat;
use crate::crawl::limits::{MONK_BONUS_MOVES, THIEF_BONUS_MOVES};
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Event, Prompt, Roll, Then};
use crate::crawl::tables::{Ability, Attack, Card, Foe, Monster, Supply, Weapon};

impl Play<'_> {
    pub(super) fn attack(&mut self, weapon: Weapon) {
        let at = self.player().at;
        if self.position.turn.prompt == Prompt::Weapon {
            self.position.turn.weapon = weapon;
            self.spend(weapon.supply());
            return self.ask(Prompt::Roll(Roll::Attack));
        }
        let known = self.position.pile(at).is_face_up();
        self.engage(at, weapon);
        if known {
            // Songs and fists were on offer with this step, so they are not offered again.
            self.ask(Prompt::Roll(Roll::Attack));
        }
    }

    /// Commits to the top card of a space, and to any spell, before that card is turned.
    pub(super) fn engage(&mut self, at: Space, weapon: Weapon) {
        let turn = &mut self.position.turn;
        (turn.focus, turn.weapon, turn.then, turn.acted) = (at, weapon, Then::Fight, true);
        self.spend(weapon.supply());
        if !weapon.is_ranged() && !self.is_guarded(at) {
            self.take_lying();
            if self.wins_on_the_spot() {
                return;
            }
        }
        self.face_card();
    }

    pub(super) fn face_card(&mut self) {
        let (at, weapon) = (self.position.turn.focus, self.position.turn.weapon);
        let pile = self.position.pile(at);
        match pile.top() {
            None => self.ask(Prompt::DrawMonster),
            Some(Card::Trap(trap)) => self.spring(trap),
            Some(Card::Monster(monster)) => {
                self.position.pile_mut(at).turn_up();
                self.emit(Event::Met {
                    seat: self.seat(),
                    at,
                    monster,
                    turned: !pile.is_face_up(),
                });
                self.ask(if weapon == Weapon::Hand {
                    Prompt::Weapon
                } else {
                    Prompt::Roll(Roll::Attack)
                });
            }
        }
    }

    pub(super) fn entrance(&mut self) {
        let (seat, at) = (self.seat(), self.player().at);
        if let (Some(monster), false) =
            (self.position.pile(at).monster(), self.position.turn.prompt == Prompt::Weapon)
        {
            self.emit(Event::Met { seat, at, monster, turned: false });
        }
        self.spend(Some(Supply::Entrancement));
        self.emit(Event::Entranced { seat });
        self.end_turn();
    }

    pub(super) fn strike(&mut self, dice: [u8; 2]) {
        let Some(attack) = self.position.blow(&self.game.deck, self.position.turn.weapon) else {
            return self.end_turn();
        };
        let (seat, total) = (self.seat(), dice[0] + dice[1]);
        let hit = total >= attack.lowest_roll();
        self.emit(Event::Struck { seat, attack, dice, hit });
        let Foe::Monster(monster) = attack.foe else {
            return if hit { self.ask(Prompt::Roll(Roll::Losing)) } else { self.blow_fails() };
        };
        let at = self.position.turn.focus;
        if self.player().traits().has(Ability::Thieving) {
            self.position.turn.mark = at;
        }
        if attack.is_theft(total) {
            self.emit(Event::Stole { seat, at, monster });
            self.position.turn.left = THIEF_BONUS_MOVES;
            self.plunder(Then::BonusMove);
        } else if hit {
            self.kill(monster);
        } else if !self.strikes_again(attack) {
            match attack.is_risky {
                true => self.ask(Prompt::Roll(Roll::Losing)),
                false => self.collect(Then::EndTurn),
            }
        }
    }

    /// Calls for a Monk's second blow, if he has one left.
    pub(super) fn strikes_again(&mut self, attack: Attack) -> bool {
        let again = attack.blows > 1 && !self.position.turn.second_blow;
        if again {
            self.position.turn.second_blow = true;
            self.ask(Prompt::Roll(Roll::Attack));
        }
        again
    }

    /// Whether a blow that has just told was the first, by hand, of one who strikes twice.
    pub(super) fn moves_on(&self, striker: Seat) -> bool {
        let turn = &self.position.turn;
        self.position.player(striker).traits().has(Ability::StrikesTwice)
            && !turn.second_blow
            && !turn.weapon.is_ranged()
    }

    fn kill(&mut self, monster: Monster) {
        let at = self.position.turn.focus;
        self.discard_card();
        self.position.turn.mark = START;
        for player in self.position.players.iter_mut().filter(|player| player.mark == at) {
            player.mark = START;
        }
        self.emit(Event::Killed { seat: self.seat(), at, monster });
        self.step_in();
        if self.moves_on(self.seat()) {
            self.position.turn.left = MONK_BONUS_MOVES;
            self.collect(Then::BonusMove);
        } else {
            self.collect(Then::EndTurn);
        }
    }

    pub(super) fn discard_card(&mut self) {
        let at = self.position.turn.focus;
        self.position.pile_mut(at).discard();
        self.position.lairs.set(at, self.position.pile(at).count() > 0);
    }
}
