//! Turns, secret doors and the end.

use dungeon_engine::crawl::{Ending, Trap};
use dungeon_engine::{Game, Seat};

use super::Teller;
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::house::{self, HouseRule};
use crate::crawl::text::rules::Rule;
use crate::crawl::text::rules::Topic::{Doors, Goal, Losing, Moving};
use crate::play::{Cue, Gist, Tone};
use crate::text::{self, phrase};
use crate::widgets::icon;

/// How much is cut from a banner of small news.
pub(super) const BRIEF_CUT: u32 = 40;

impl Teller<'_, '_> {
    pub(super) fn begins_turn(&mut self, seat: Seat) {
        let is_person = self.narration.party.is_person(seat);
        // Each rule at the table is a tip in one of the first turns.
        for rule in HouseRule::at(self.game).filter(|_| is_person) {
            self.narration.beat(seat).note(rule.rule().note());
        }
        let may_walk = is_person && self.after.player(seat).is_equipped();
        let beat = self.narration.beat(seat).show(Cue::NewTurn).tally("figure-turns", 1);
        beat.note = may_walk.then(|| Moving.note());
    }

    pub(super) fn misses_turn(&mut self, seat: Seat, caged: bool) {
        let name = self.narration.name(seat);
        let (rule, news) = match caged {
            true => (Rule::of_trap(Trap::Cage), phrase!("news-caged", name = name)),
            false => (Losing.rule(), phrase!("news-turn-lost", name = name)),
        };
        let beat = self.narration.beat(seat).say(news).note(rule.note()).gist(Gist::Moved);
        beat.banner(pictures::WAIT, phrase!("cry-turn-lost"), Tone::Plain).cut = BRIEF_CUT;
    }

    pub(super) fn tries_door(&mut self, seat: Seat, face: u8, highest: u8, opened: bool) {
        let clause = phrase!("does-try-door", face = face, highest = highest);
        self.does(seat, Doors.rule(), clause).gist(Gist::Moved);
        if opened {
            let beat = self.does(seat, Doors.rule(), phrase!("does-open-door"));
            beat.tally("crawl-tally-doors", 1).sound(Sound::Door);
            beat.banner(pictures::DOOR, phrase!("cry-door-opens"), Tone::Good);
        } else {
            let beat = self.does(seat, Doors.rule(), phrase!("does-fail-door"));
            beat.sound(Sound::Thud);
            beat.banner(pictures::DOOR, phrase!("cry-door-shut"), Tone::Plain);
        }
    }

    pub(super) fn ends(&mut self, ending: Ending) {
        let seat = self.game.winner(self.after).unwrap_or_default();
        let name = text::name(self.narration.name(seat));
        if let Some((icon, news)) = house::defeat(self.game, self.after, &name) {
            let beat = self.narration.beat(seat).say(news).sound(Sound::Hurt);
            beat.note = HouseRule::at(self.game).last().map(|rule| rule.rule().note());
            beat.banner(icon, phrase!("cry-defeat"), Tone::Bad);
            return;
        }
        let clause = match ending {
            Ending::Home(_) => phrase!("does-win"),
            Ending::Emptied => phrase!("does-win-emptied"),
            Ending::LastRound | Ending::Slain => phrase!("does-win-last-round"),
        };
        let beat = self.does(seat, Goal.rule(), clause).sound(Sound::Victory);
        beat.banner(icon!("trophy-cup"), phrase!("cry-victory"), Tone::Good);
    }
}
