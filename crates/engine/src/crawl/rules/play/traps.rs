//! The four traps.

use super::Play;
use crate::crawl::map::Space;
use crate::crawl::state::{Event, Place, Prompt, Roll, Then};
use crate::crawl::tables::{PRIZE_CARD_COUNT, Supply, Trap, WARD_NEED};

impl Play<'_> {
    pub(super) fn spring(&mut self, trap: Trap) {
        self.discard_card();
        self.step_in();
        let ignored = self.player().traits().ignores(trap);
        self.emit(Event::Trapped { seat: self.seat(), at: self.player().at, trap, ignored });
        match trap {
            _ if ignored => self.collect(Then::EndTurn),
            Trap::Cage => self.ask(Prompt::Roll(Roll::Cage)),
            Trap::Slide => self.collect(Then::Slide),
            Trap::Fireball if self.player().traits().wards_off_trap() => {
                self.ask(Prompt::Roll(Roll::Ward))
            }
            Trap::Fireball => self.ask(Prompt::Roll(Roll::Losing)),
            Trap::AntiMagic => self.dispel(),
        }
    }

    pub(super) fn roll_ward(&mut self, dice: [u8; 2]) {
        let touched = dice[0] + dice[1] >= WARD_NEED;
        self.emit(Event::WardRolled { seat: self.seat(), dice, touched });
        if touched {
            self.ask(Prompt::Roll(Roll::Losing));
        } else {
            self.collect(Then::EndTurn);
        }
    }

    pub(super) fn lock_cage(&mut self, turns: u8) {
        let player = self.player_mut();
        (player.lost_turns, player.caged) = (turns, true);
        self.emit(Event::Caged { seat: self.seat(), turns });
        self.end_turn();
    }

    pub(super) fn slide(&mut self, to: Space) {
        let from = self.player_mut().jump_to(to);
        self.emit(Event::Slid { seat: self.seat(), from, to });
        self.land(Then::EndTurn);
    }

    fn dispel(&mut self) {
        let (seat, missiles) = (self.seat(), self.player().supply(Supply::Missile));
        let count = self.player().supply_count() - missiles;
        if count > 0 {
            let player = self.player_mut();
            player.mix = [0; 3];
            if let Some(slot) = player.slot(Supply::Missile) {
                player.mix[slot] = missiles;
            }
            self.emit(Event::Drained { seat, count });
        }
        for card in 0..PRIZE_CARD_COUNT {
            let prize = self.position.prize(card);
            if self.position.places[card] == Place::held(seat) && prize.magic().is_some() {
                self.position.move_card(&self.game.deck, card, Place::GONE);
                self.emit(Event::Dispelled { seat, prize });
            }
        }
        self.collect(Then::EndTurn);
    }
}
