//! Prizes found, taken and lost.

use dungeon_engine::Seat;
use dungeon_engine::crawl::Prize;

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::text::names;
use crate::crawl::text::rules::{Rule, Topic};
use crate::play::{Beat, Cue, Gist};
use crate::text::{Phrase, phrase};

impl Teller<'_, '_> {
    pub(super) fn finds(&mut self, seat: Seat, prize: Prize) {
        let beat = self.narration.beat(seat).tally("crawl-tally-gold", prize.gold());
        beat.sound(Sound::Treasure).show(Cue::Card);
        if prize.sword_bonus() > 0 {
            let clause = phrase!("does-find", prize = names::prize(prize));
            self.does(seat, Rule::of_prize(prize), clause);
        }
    }

    pub(super) fn tests_sword(&mut self, seat: Seat, dice: [u8; 2], need: u8) {
        let clause = phrase!("does-test-sword", total = total(dice), need = need);
        self.does(seat, Topic::Prizes.rule(), clause).show(Cue::Pause);
    }

    pub(super) fn takes(&mut self, seat: Seat, prize: Prize) {
        self.handles(seat, "does-take", prize).show(Cue::Pause).gist(gained(prize));
    }

    pub(super) fn is_dispelled(&mut self, seat: Seat, prize: Prize) {
        self.handles(seat, "does-lose", prize).gist(lost(prize));
    }

    pub(super) fn drops(&mut self, seat: Seat, prize: Prize) {
        self.handles(seat, "does-drop", prize).note(Topic::Losing.note()).gist(lost(prize));
    }

    pub(super) fn seizes(&mut self, seat: Seat, prize: Prize) {
        let beat = self.handles(seat, "does-seize", prize).sound(Sound::Treasure);
        beat.show(Cue::Pause).gist(gained(prize));
    }

    pub(super) fn leaves(&mut self, seat: Seat, prize: Prize) {
        let rule = self.class_rule(seat);
        self.does(seat, rule, phrase!("does-leave", prize = names::worth(prize)));
    }

    /// A run of prizes shares one verb.
    fn handles(&mut self, seat: Seat, verb: &'static str, prize: Prize) -> &mut Beat {
        let first = phrase!(verb, prize = names::worth(prize));
        let again = first.part("again");
        let is_run = self.narration.beats.last().is_some_and(|beat| {
            let last = beat.clause.as_ref().and_then(Phrase::id);
            beat.seat == seat && (last == first.id() || last == again.id())
        });
        self.does(seat, Rule::of_prize(prize), if is_run { again } else { first })
    }
}

fn gained(prize: Prize) -> Gist {
    Gist::Gold(prize.gold().cast_signed())
}

fn lost(prize: Prize) -> Gist {
    Gist::Gold(-prize.gold().cast_signed())
}
