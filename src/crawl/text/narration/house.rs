//! The events of the house rules and of solo games, and the Bard's ward.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Path, Trap};

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::house::HouseRule;
use crate::crawl::text::rules::Rule;
use crate::play::{Beat, Cue, Tone};
use crate::text::{Phrase, phrase};
use crate::widgets::icon;

const ALONE: Seat = Seat(0);

impl Teller<'_, '_> {
    pub(super) fn rolls_move(&mut self, seat: Seat, face: u8, spaces: u8) {
        let clause = phrase!("does-roll-move", face = face, count = spaces);
        self.does(seat, HouseRule::MoveByDie.rule(), clause);
    }

    pub(super) fn rolls_ward(&mut self, seat: Seat, dice: [u8; 2], touched: bool) {
        let clause = phrase!("does-roll-ward", total = total(dice), touched = touched);
        let beat = self.does(seat, Rule::of_trap(Trap::Fireball), clause);
        if !touched {
            beat.banner(icon!("shield-reflect"), phrase!("cry-unhurt"), Tone::Good);
        }
    }

    pub(super) fn pursuer_walks(&mut self, from: Space, path: Path) {
        let place = self.reached(from, path.last().copied().unwrap_or(from));
        let news = phrase!("news-pursuer-walks", count = path.len(), place = place);
        self.tells_of_chase(ALONE, news).sound(Sound::Step).show(Cue::Pause);
    }

    pub(super) fn pursuer_rests(&mut self) {
        self.tells_of_chase(ALONE, phrase!("news-pursuer-rests"));
    }

    pub(super) fn is_caught(&mut self, seat: Seat) {
        let news = phrase!("news-caught", name = self.narration.name(seat));
        let beat = self.tells_of_chase(seat, news).sound(Sound::Roar);
        beat.tally("crawl-tally-caught", 1);
        beat.banner(pictures::PURSUER, phrase!("cry-caught"), Tone::Bad);
    }

    fn tells_of_chase(&mut self, seat: Seat, news: Phrase) -> &mut Beat {
        self.narration.beat(seat).say(news).note(HouseRule::Chase.rule().note())
    }
}
