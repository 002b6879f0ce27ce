//! Traps and blows.

use dungeon_engine::Seat;
use dungeon_engine::crawl::{Attack, Column, Foe, Prompt, Roll, Trap, Why};

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::text::rules::Rule;
use crate::crawl::text::rules::Topic::{Ambush, Fighting};
use crate::crawl::text::{names, odds};
use crate::play::{Cue, Gist};
use crate::text::{list, phrase, t};

impl Teller<'_, '_> {
    pub(super) fn finds_trap(&mut self, seat: Seat, trap: Trap, ignored: bool) {
        let clause = match ignored {
            true => phrase!("does-dodge-trap", trap = names::trap(trap)),
            false => phrase!("does-spring-trap", trap = names::trap(trap)),
        };
        let beat = self.does(seat, Rule::of_trap(trap), clause);
        beat.tally("crawl-tally-traps", 1).sound(Sound::Thud).show(Cue::Card);
        beat.gist(Gist::News(phrase!("gist-trap", dodged = ignored)));
    }

    pub(super) fn strike(&mut self, seat: Seat, attack: Attack, dice: [u8; 2], hit: bool) {
        let deck = self.game.deck();
        let (total, bonus, need) = (total(dice), attack.bonus(), attack.need);
        let roll = phrase!("does-strike", total = total, bonus = bonus, need = need);
        let roll = match reasons(&attack) {
            reasons if reasons.is_empty() => roll,
            reasons => phrase!("does-with-reasons", deed = roll, reasons = list(&reasons)),
        };
        self.does(seat, Fighting.rule(), roll);
        if !hit {
            let is_next = self.after.prompt() == Prompt::Roll(Roll::Attack);
            let is_spared = matches!(attack.foe, Foe::Monster(_)) && !attack.is_risky;
            let clause = match attack.weapon.is_ranged() {
                true => phrase!("does-miss-from-afar"),
                false if is_next => phrase!("does-miss-first-blow"),
                false if is_spared => phrase!("does-miss-held"),
                false => phrase!("does-miss"),
            };
            let beat = self.does(seat, Fighting.rule(), clause).sound(Sound::Thud).show(Cue::Pause);
            if let (Foe::Monster(monster), true) = (attack.foe, is_spared && !is_next) {
                beat.gist(Gist::News(phrase!(
                    "gist-miss",
                    monster = names::monster(deck, monster)
                )));
            }
        } else if let Foe::Rival(rival) = attack.foe {
            let clause = phrase!("does-hit", rival = self.narration.name(rival));
            self.does(seat, Ambush.rule(), clause).sound(Sound::Strike).show(Cue::Pause);
        }
    }
}

/// Each thing that makes a blow differ from two plain dice against the class's own number.
fn reasons(attack: &Attack) -> Vec<String> {
    let column = match attack.why {
        Why::Unholy => Some(t!("reason-unholy")),
        Why::Harder if attack.column == Column::Elf => Some(t!("reason-harder")),
        Why::Song => Some(t!("reason-song")),
        Why::Class | Why::Harder | Why::Spell | Why::Ambush => None,
    };
    column.into_iter().chain(odds::bonuses(attack)).collect()
}
