//! Monsters, traps and ambushes.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Attack, Column, Foe, Monster, Prompt, Roll, Trap, Why};

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::rules::Rule;
use crate::crawl::text::rules::Topic::{Ambush, Chambers, Fighting, Supplies};
use crate::crawl::text::{names, odds};
use crate::play::{Cue, Gait, Gist, Tone};
use crate::text::{list, phrase, t};

impl Teller<'_, '_> {
    pub(super) fn meets(&mut self, seat: Seat, monster: Monster, turned: bool) {
        let clause = phrase!("does-face", monster = names::monster(monster));
        let beat = self.does(seat, Fighting.rule(), clause);
        if turned {
            beat.sound(Sound::Roar).show(Cue::Pause);
        }
    }

    pub(super) fn finds_trap(&mut self, seat: Seat, trap: Trap, ignored: bool) {
        let clause = match ignored {
            true => phrase!("does-dodge-trap", trap = names::trap(trap)),
            false => phrase!("does-spring-trap", trap = names::trap(trap)),
        };
        let beat = self.does(seat, Rule::of_trap(trap), clause);
        beat.tally("crawl-tally-traps", 1).sound(Sound::Thud).show(Cue::Card);
        beat.gist(Gist::News(phrase!("gist-trap", dodged = ignored)));
    }

    pub(super) fn is_caged(&mut self, seat: Seat, turns: u8) {
        let clause = phrase!("does-cage", count = turns);
        self.does(seat, Rule::of_trap(Trap::Cage), clause).show(Cue::Pause);
    }

    pub(super) fn slides(&mut self, seat: Seat, to: Space) {
        let clause = phrase!("does-slide", place = self.place(to));
        self.does(seat, Chambers.rule(), clause).show(Cue::Pawn(to.0, Gait::Fall));
    }

    pub(super) fn is_drained(&mut self, seat: Seat) {
        self.does(seat, Supplies.rule(), phrase!("does-drain"));
    }

    pub(super) fn ambushes(&mut self, seat: Seat, rival: Seat) {
        let rival = self.narration.name(rival);
        let beat = self.does(seat, Ambush.rule(), phrase!("does-ambush", rival = rival));
        beat.gist(Gist::News(phrase!("gist-ambush", rival = rival)));
        beat.sound(Sound::Roar).tally("crawl-tally-ambushes", 1);
        beat.banner(pictures::AMBUSH, phrase!("cry-ambush"), Tone::Bad);
    }

    pub(super) fn entrances(&mut self, seat: Seat) {
        self.does(seat, Supplies.rule(), phrase!("does-entrance"));
    }

    pub(super) fn kills(&mut self, seat: Seat, monster: Monster) {
        let monster = names::monster(monster);
        let clause = phrase!("does-kill", monster = monster.clone());
        let beat = self.does(seat, Fighting.rule(), clause).sound(Sound::Strike);
        beat.tally("crawl-tally-monsters", 1).show(Cue::Card);
        beat.gist(Gist::News(phrase!("gist-kill", monster = monster)));
    }

    pub(super) fn robs(&mut self, seat: Seat, monster: Monster) {
        let rule = self.class_rule(seat);
        let monster = names::monster(monster);
        let beat = self.does(seat, rule, phrase!("does-rob", monster = monster.clone()));
        beat.sound(Sound::Strike).tally("crawl-tally-thefts", 1).show(Cue::Card);
        beat.gist(Gist::News(phrase!("gist-rob", monster = monster)));
    }

    pub(super) fn strike(&mut self, seat: Seat, attack: Attack, dice: [u8; 2], hit: bool) {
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
                beat.gist(Gist::News(phrase!("gist-miss", monster = names::monster(monster))));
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
