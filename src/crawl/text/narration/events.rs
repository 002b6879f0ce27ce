//! What each event says and shows. Those that may go several ways are told in the other files.

use dungeon_art::dice::Face;
use dungeon_engine::Seat;
use dungeon_engine::crawl::{Deck, Event, Magic, Prize, Trap};

use super::turns::BRIEF_CUT;
use super::{Teller, total};
use crate::browser::sound::Sound;
use crate::crawl::pictures;
use crate::crawl::text::house::HouseRule;
use crate::crawl::text::rules::Rule;
use crate::crawl::text::rules::Topic::*;
use crate::crawl::text::{names, notes};
use crate::play::{Beat, Cue, Gait, Gist, Tone};
use crate::text::{Phrase, phrase};
use crate::widgets::icon;

/// How much of a die's time is cut when the other of its pair follows, so that they tumble together.
const PAIRED_CUT: u32 = 80;
const ALONE: Seat = Seat(0);

impl Teller<'_, '_> {
    pub(super) fn tell(&mut self, event: Event) {
        let deck = self.game.deck();
        match event {
            Event::Die { seat, roll, face, first } => {
                let cue = if first { Cue::Die } else { Cue::SecondDie };
                let beat = self.narration.beat(seat).show(cue(Face::Pips(face)));
                if first && roll.dice() == 2 {
                    beat.cut = PAIRED_CUT;
                }
            }
            Event::OpeningRoll { seat, dice } => {
                self.does(seat, Goal.rule(), phrase!("does-opening-roll", total = total(dice)));
            }
            Event::OpeningTied { .. } => {
                let beat = self.narration.beat(self.after.turn_seat()).note(Goal.note());
                beat.say(phrase!("news-opening-tied"));
            }
            Event::GoesFirst { seat } => {
                let cry = phrase!("cry-goes-first", name = self.narration.name(seat));
                let beat = self.does(seat, Goal.rule(), phrase!("does-go-first"));
                beat.banner(icon!("torch"), cry, Tone::Plain);
            }
            Event::TurnBegan { seat, .. } => self.begins_turn(seat),
            Event::TurnLost { seat, caged, .. } => self.misses_turn(seat, caged),
            Event::SpellLimit { seat, limit, .. } => {
                self.does(seat, Supplies.rule(), phrase!("does-spell-limit", count = limit));
            }
            Event::Equipped { seat, mix } => {
                let mix = names::mix(self.after.player(seat).traits(), mix);
                self.does(seat, Supplies.rule(), phrase!("does-pack", mix = mix));
            }
            Event::MoveRolled { seat, face, spaces } => {
                let clause = phrase!("does-roll-move", face = face, count = spaces);
                self.does(seat, HouseRule::MoveByDie.rule(), clause);
            }
            Event::Walked { seat, from, path } => {
                self.walk(seat, &path);
                let to = path.last().copied().unwrap_or(from);
                let clause =
                    phrase!("does-walk", count = path.len(), place = self.reached(from, to));
                self.does(seat, notes::topic(self.game.map(), to).rule(), clause).gist(Gist::Moved);
            }
            Event::Stayed { seat, .. } => {
                self.does(seat, Moving.rule(), phrase!("does-stay")).gist(Gist::Moved);
            }
            Event::TriedDoor { seat, face, highest, opened, .. } => {
                self.tries_door(seat, face, highest, opened)
            }
            Event::Spent { seat, supply } => {
                let name = names::supply(supply);
                let clause = phrase!("does-use", supply = name.clone());
                let beat = self.does(seat, Rule::of_supply(supply, self.game.readings()), clause);
                beat.sound(Sound::Magic).tally("crawl-tally-supplies", 1);
                beat.banner(pictures::supply(supply), name, Tone::Plain).cut = BRIEF_CUT;
            }
            Event::Regained { seat, supply } => {
                let clause = phrase!("does-regain", supply = names::supply(supply));
                self.does(seat, Supplies.rule(), clause);
            }
            Event::Teleported { seat, to, .. } => {
                let clause = phrase!("does-appear", place = self.place(to));
                self.does(seat, Chambers.rule(), clause).show(Cue::Pawn(to.0, Gait::Leap));
            }
            // The cards stay out of the story, which the whole table hears.
            Event::Looked { seat, at, crystal_ball } => {
                let tool = if crystal_ball { Magic::CrystalBall } else { Magic::Medallion };
                let clause = phrase!("does-look", place = self.place(at));
                self.does(seat, Rule::of_magic(tool), clause).sound(Sound::Magic).show(Cue::Pause);
            }
            Event::Met { seat, monster, turned, .. } => {
                let clause =
                    phrase!("does-face", monster = names::monster(self.game.deck(), monster));
                let beat = self.does(seat, Fighting.rule(), clause);
                if turned {
                    beat.sound(Sound::Roar).show(Cue::Pause);
                }
            }
            Event::Trapped { seat, trap, ignored, .. } => self.finds_trap(seat, trap, ignored),
            Event::WardRolled { seat, dice, touched } => {
                let clause = phrase!("does-roll-ward", total = total(dice), touched = touched);
                let beat = self.does(seat, Rule::of_trap(Trap::Fireball), clause);
                if !touched {
                    beat.banner(icon!("shield-reflect"), phrase!("cry-unhurt"), Tone::Good);
                }
            }
            Event::Caged { seat, turns } => {
                let clause = phrase!("does-cage", count = turns);
                self.does(seat, Rule::of_trap(Trap::Cage), clause).show(Cue::Pause);
            }
            Event::Slid { seat, to, .. } => {
                let clause = phrase!("does-slide", place = self.place(to));
                self.does(seat, Chambers.rule(), clause).show(Cue::Pawn(to.0, Gait::Fall));
            }
            Event::Drained { seat, .. } => {
                self.does(seat, Supplies.rule(), phrase!("does-drain"));
            }
            Event::Dispelled { seat, prize } => {
                self.handles(seat, "does-lose", prize).gist(lost(deck, prize));
            }
            Event::Ambushed { seat, rival, .. } => {
                let rival = self.narration.name(rival);
                let beat = self.does(seat, Ambush.rule(), phrase!("does-ambush", rival = rival));
                beat.gist(Gist::News(phrase!("gist-ambush", rival = rival)));
                beat.sound(Sound::Roar).tally("crawl-tally-ambushes", 1);
                beat.banner(pictures::AMBUSH, phrase!("cry-ambush"), Tone::Bad);
            }
            Event::Entranced { seat } => {
                self.does(seat, Supplies.rule(), phrase!("does-entrance"));
            }
            Event::Struck { seat, attack, dice, hit } => self.strike(seat, attack, dice, hit),
            Event::Killed { seat, monster, .. } => {
                let monster = names::monster(self.game.deck(), monster);
                let clause = phrase!("does-kill", monster = monster.clone());
                let beat = self.does(seat, Fighting.rule(), clause).sound(Sound::Strike);
                beat.tally("crawl-tally-monsters", 1).show(Cue::Card);
                beat.gist(Gist::News(phrase!("gist-kill", monster = monster)));
            }
            Event::Stole { seat, monster, .. } => {
                let rule = self.class_rule(seat);
                let monster = names::monster(self.game.deck(), monster);
                let beat = self.does(seat, rule, phrase!("does-rob", monster = monster.clone()));
                beat.sound(Sound::Strike).tally("crawl-tally-thefts", 1).show(Cue::Card);
                beat.gist(Gist::News(phrase!("gist-rob", monster = monster)));
            }
            Event::Lost { seat, dice, loss } => self.lose(seat, total(dice), loss),
            Event::Dropped { seat, prize, .. } => {
                self.handles(seat, "does-drop", prize).note(Losing.note()).gist(lost(deck, prize));
            }
            Event::Seized { seat, prize, .. } => {
                let beat = self.handles(seat, "does-seize", prize).sound(Sound::Treasure);
                beat.show(Cue::Pause).gist(gained(deck, prize));
            }
            Event::Retreated { seat, path, .. } => {
                self.walk(seat, &path);
                self.does(seat, Losing.rule(), phrase!("does-retreat", count = path.len()));
            }
            Event::SentHome { seat, killed, .. } => self.go_home(seat, killed),
            Event::Found { seat, prize, .. } => {
                let beat = self.narration.beat(seat).tally("crawl-tally-gold", deck.gold(prize));
                beat.sound(Sound::Treasure).show(Cue::Card);
                if prize.sword_bonus() > 0 {
                    let clause = phrase!("does-find", prize = names::prize(prize));
                    self.does(seat, Rule::of_prize(prize), clause);
                }
            }
            Event::SwordTested { seat, dice, need, .. } => {
                let clause = phrase!("does-test-sword", total = total(dice), need = need);
                self.does(seat, Prizes.rule(), clause).show(Cue::Pause);
            }
            Event::Took { seat, prize, .. } => {
                self.handles(seat, "does-take", prize).show(Cue::Pause).gist(gained(deck, prize));
            }
            Event::Left { seat, prize, .. } => {
                let rule = self.class_rule(seat);
                self.does(
                    seat,
                    rule,
                    phrase!("does-leave", prize = names::worth(self.game.deck(), prize)),
                );
            }
            Event::DeckReplaced { level } => {
                let beat = self.narration.beat(self.after.turn_seat()).note(Rooms.note());
                beat.say(phrase!("news-fresh-deck", level = level));
            }
            Event::PursuerWalked { from, path } => {
                let place = self.reached(from, path.last().copied().unwrap_or(from));
                let news = phrase!("news-pursuer-walks", count = path.len(), place = place);
                self.tells_of_chase(ALONE, news).sound(Sound::Step).show(Cue::Pause);
            }
            Event::PursuerRested { .. } => {
                self.tells_of_chase(ALONE, phrase!("news-pursuer-rests"));
            }
            Event::Caught { seat, .. } => {
                let news = phrase!("news-caught", name = self.narration.name(seat));
                let beat = self.tells_of_chase(seat, news).sound(Sound::Roar);
                beat.tally("crawl-tally-caught", 1);
                beat.banner(pictures::PURSUER, phrase!("cry-caught"), Tone::Bad);
            }
            Event::Over(ending) => self.ends(ending),
        }
    }

    fn tells_of_chase(&mut self, seat: Seat, news: Phrase) -> &mut Beat {
        self.narration.beat(seat).say(news).note(HouseRule::Chase.rule().note())
    }

    /// A run of prizes shares one verb.
    fn handles(&mut self, seat: Seat, verb: &'static str, prize: Prize) -> &mut Beat {
        let first = phrase!(verb, prize = names::worth(self.game.deck(), prize));
        let again = first.part("again");
        let is_run = self.narration.beats.last().is_some_and(|beat| {
            let last = beat.clause.as_ref().and_then(Phrase::id);
            beat.seat == seat && (last == first.id() || last == again.id())
        });
        self.does(seat, Rule::of_prize(prize), if is_run { again } else { first })
    }
}

fn gained(deck: &Deck, prize: Prize) -> Gist {
    Gist::Gold(deck.gold(prize).cast_signed())
}

fn lost(deck: &Deck, prize: Prize) -> Gist {
    Gist::Gold(-deck.gold(prize).cast_signed())
}
