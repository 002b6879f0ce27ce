//! Turns, walks, doors and supplies.

use dungeon_art::dice::Face;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Ending, Magic, Path, Roll, Supply, Trap};
use dungeon_engine::{Game, Seat};

use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::house::{self, HouseRule};
use crate::crawl::text::rules::Rule;
use crate::crawl::text::rules::Topic::{Chambers, Doors, Goal, Losing, Moving, Rooms, Supplies};
use crate::crawl::text::{names, notes};
use crate::play::{Cue, Gait, Gist, Tone};
use crate::text::{self, phrase};
use crate::widgets::icon;

/// How much of a die's time is cut when the other of its pair follows, so that they tumble together.
const PAIRED_CUT: u32 = 80;
/// How much is cut from a banner of small news.
const BRIEF_CUT: u32 = 40;

impl Teller<'_, '_> {
    pub(super) fn rolls_die(&mut self, seat: Seat, roll: Roll, face: u8, first: bool) {
        let cue = if first { Cue::Die } else { Cue::SecondDie };
        let beat = self.narration.beat(seat).show(cue(Face::Pips(face)));
        if first && roll.dice() == 2 {
            beat.cut = PAIRED_CUT;
        }
    }

    pub(super) fn rolls_for_first(&mut self, seat: Seat, dice: [u8; 2]) {
        self.does(seat, Goal.rule(), phrase!("does-opening-roll", total = total(dice)));
    }

    pub(super) fn opening_tied(&mut self) {
        let beat = self.narration.beat(self.after.turn_seat()).note(Goal.note());
        beat.say(phrase!("news-opening-tied"));
    }

    pub(super) fn goes_first(&mut self, seat: Seat) {
        let cry = phrase!("cry-goes-first", name = self.narration.name(seat));
        let beat = self.does(seat, Goal.rule(), phrase!("does-go-first"));
        beat.banner(icon!("torch"), cry, Tone::Plain);
    }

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

    pub(super) fn rolls_limit(&mut self, seat: Seat, limit: u8) {
        self.does(seat, Supplies.rule(), phrase!("does-spell-limit", count = limit));
    }

    pub(super) fn packs(&mut self, seat: Seat, mix: [u8; 3]) {
        let mix = names::mix(self.after.player(seat).traits(), mix);
        self.does(seat, Supplies.rule(), phrase!("does-pack", mix = mix));
    }

    pub(super) fn walks(&mut self, seat: Seat, from: Space, path: Path) {
        self.walk(seat, &path);
        let to = path.last().copied().unwrap_or(from);
        let clause = phrase!("does-walk", count = path.len(), place = self.reached(from, to));
        self.does(seat, notes::topic(self.game.map(), to).rule(), clause).gist(Gist::Moved);
    }

    pub(super) fn stays(&mut self, seat: Seat) {
        self.does(seat, Moving.rule(), phrase!("does-stay")).gist(Gist::Moved);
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

    pub(super) fn spends(&mut self, seat: Seat, supply: Supply) {
        let name = names::supply(supply);
        let clause = phrase!("does-use", supply = name.clone());
        let beat = self.does(seat, Rule::of_supply(supply, self.game.readings()), clause);
        beat.sound(Sound::Magic).tally("crawl-tally-supplies", 1);
        beat.banner(pictures::supply(supply), name, Tone::Plain).cut = BRIEF_CUT;
    }

    pub(super) fn regains(&mut self, seat: Seat, supply: Supply) {
        let clause = phrase!("does-regain", supply = names::supply(supply));
        self.does(seat, Supplies.rule(), clause);
    }

    pub(super) fn teleports(&mut self, seat: Seat, to: Space) {
        let clause = phrase!("does-appear", place = self.place(to));
        self.does(seat, Chambers.rule(), clause).show(Cue::Pawn(to.0, Gait::Leap));
    }

    /// The cards stay out of the story, which the whole table hears.
    pub(super) fn looks(&mut self, seat: Seat, at: Space, crystal_ball: bool) {
        let tool = if crystal_ball { Magic::CrystalBall } else { Magic::Medallion };
        let clause = phrase!("does-look", place = self.place(at));
        self.does(seat, Rule::of_magic(tool), clause).sound(Sound::Magic).show(Cue::Pause);
    }

    pub(super) fn deck_replaced(&mut self, level: u8) {
        let beat = self.narration.beat(self.after.turn_seat()).note(Rooms.note());
        beat.say(phrase!("news-fresh-deck", level = level));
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
