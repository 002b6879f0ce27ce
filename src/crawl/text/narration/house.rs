//! The events of the house rules and of solo games, and the Bard's ward.

use dungeon_engine::Seat;
use dungeon_engine::crawl::{Event, Happening, Trap};

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::house::{self, HouseRule};
use crate::crawl::text::rules::Rule;
use crate::play::{Cue, Tone};
use crate::text::{self, phrase};
use crate::widgets::icon;

const ALONE: Seat = Seat(0);

impl Teller<'_, '_> {
    pub(super) fn tell_house_rules(&mut self, happening: Happening) {
        let chase = || HouseRule::Chase.rule().note();
        match happening {
            // Each rule at the table is a tip in one of the first turns.
            Happening::Event(Event::TurnBegan { seat, .. })
                if self.narration.party.is_person(seat) =>
            {
                for rule in HouseRule::at(self.game) {
                    self.narration.beat(seat).note(rule.rule().note());
                }
            }
            Happening::MoveRolled { seat, face, spaces } => {
                let clause = phrase!("does-roll-move", face = face, count = spaces);
                self.does(seat, HouseRule::MoveByDie.rule(), clause);
            }
            Happening::WardRolled { seat, dice, touched } => {
                let clause = phrase!("does-roll-ward", total = total(dice), touched = touched);
                let beat = self.does(seat, Rule::of_trap(Trap::Fireball), clause);
                if !touched {
                    beat.banner(icon!("shield-reflect"), phrase!("cry-unhurt"), Tone::Good);
                }
            }
            Happening::PursuerWalked { from, path } => {
                let place = self.place(path.last().copied().unwrap_or(from));
                let news = phrase!("news-pursuer-walks", count = path.len(), place = place);
                self.narration
                    .beat(ALONE)
                    .say(news)
                    .note(chase())
                    .sound(Sound::Step)
                    .show(Cue::Pause);
            }
            Happening::PursuerRested { .. } => {
                self.narration.beat(ALONE).say(phrase!("news-pursuer-rests")).note(chase());
            }
            Happening::Caught { seat, .. } => {
                let news = phrase!("news-caught", name = self.narration.name(seat));
                let beat = self.narration.beat(seat).say(news).note(chase()).sound(Sound::Roar);
                beat.tally("crawl-tally-caught", 1);
                beat.banner(pictures::PURSUER, phrase!("cry-caught"), Tone::Bad);
            }
            Happening::Event(Event::Over(_)) => {
                let Some(defeat) = self.game.defeat(self.after) else { return };
                let (icon, news) =
                    house::defeat(defeat, &text::name(&self.narration.party.player(ALONE).name));
                let beat = self.narration.beat(ALONE).say(news).sound(Sound::Hurt);
                beat.note = HouseRule::at(self.game).last().map(|rule| rule.rule().note());
                beat.banner(icon, phrase!("cry-defeat"), Tone::Bad);
            }
            _ => {}
        }
    }
}
