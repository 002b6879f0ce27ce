//! The Crawl's events, as beats.

use dungeon_art::dice::Face;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Card, Crawl, Ending, Event, Foe, Path, Position, Prize, Trap};
use dungeon_engine::{Game, Occasion, Seat};

use super::topics::{Rule, Topic};
use super::words;
use super::{notes, pictures};
use crate::browser::sound::Sound;
use crate::play::{Beat, Gait, Script, Show, Tone};
use crate::widgets::{Icon, count};

/// How much of a die's time is cut when the other of its pair follows, so that they tumble together.
const PAIRED_CUT: u32 = 80;

pub fn narrate(game: &Crawl, event: Event, after: &Position, script: &mut Script) {
    let (first, party) = (script.beats.len(), script.party);
    Narrator { game, script }.tell(event, after);
    // Bots go quicker the more of them there are, and only their great moments stop the table.
    let bots = party.players.iter().filter(|player| player.bot.is_some()).count() as u32;
    let is_great = matches!(
        event,
        Event::Killed { .. } | Event::Stole { .. } | Event::SentHome { .. } | Event::Trapped { .. }
    );
    for beat in &mut script.beats[first..] {
        if party.occasion == Occasion::Lesson {
            // The coach explains instead.
            beat.note = None;
        } else if !party.is_person(beat.seat) && !matches!(event, Event::Over(_)) {
            beat.cut = beat.cut.max(25 + 5 * bots);
            if !is_great && matches!(beat.show, Show::Moment(_)) {
                beat.show = Show::Pause;
            }
        }
    }
}

struct Narrator<'a, 'b> {
    game: &'a Crawl,
    script: &'a mut Script<'b>,
}

impl Narrator<'_, '_> {
    fn does(&mut self, seat: Seat, rule: Rule, clause: &str) -> &mut Beat {
        self.script.beat(seat).does(clause).note(rule.note())
    }

    /// A clause that ends with a name or a number.
    fn tells(&mut self, seat: Seat, rule: Rule, verb: &str, object: &str) -> &mut Beat {
        self.does(seat, rule, &[verb, object].concat())
    }

    /// A run of prizes shares one verb.
    fn handles(&mut self, seat: Seat, verb: &str, prize: Prize) -> &mut Beat {
        let mut earlier =
            self.script.beats.iter().rev().skip_while(|beat| beat.clause.starts_with("the "));
        let is_run =
            earlier.next().is_some_and(|beat| beat.seat == seat && beat.clause.starts_with(verb));
        self.tells(
            seat,
            Rule::of_prize(prize),
            if is_run { "the " } else { verb },
            &words::prize(prize),
        )
    }

    fn arrives(&mut self, seat: Seat, rule: Rule, verb: &str, space: Space) -> &mut Beat {
        self.tells(seat, rule, verb, &words::place(self.game.map(), space))
    }

    fn walk(&mut self, seat: Seat, path: &Path) {
        for space in path.iter() {
            self.script.beat(seat).show(Show::Pawn(space.0, Gait::Walk));
        }
    }

    fn tell(&mut self, event: Event, after: &Position) {
        use Topic::{Ambush, Doors, Fighting, Goal, Losing, Moving, Supplies};
        let total = |dice: [u8; 2]| dice[0] + dice[1];
        match event {
            Event::Die { seat, roll, face, first } => {
                let show = if first { Show::Die } else { Show::SecondDie };
                let beat = self.script.beat(seat).show(show(Face::Pips(face)));
                if first && roll.dice() == 2 {
                    beat.cut = PAIRED_CUT;
                }
            }
            Event::OpeningRoll { seat, dice } => {
                self.does(seat, Goal.rule(), &format!("rolls {} for the first turn", total(dice)));
            }
            Event::OpeningTied { .. } => {
                let beat = self.script.beat(after.turn_seat()).note(Goal.note());
                beat.say("The highest roll is shared, so those players roll again.");
            }
            Event::GoesFirst { seat } => {
                let news = [self.script.name(seat), " goes first"].concat();
                self.does(seat, Goal.rule(), "goes first").moment(
                    icon!("torch"),
                    &news,
                    Tone::Plain,
                );
            }
            Event::TurnBegan { seat, .. } => {
                let may_walk =
                    self.script.party.is_person(seat) && after.player(seat).is_equipped();
                let beat = self.script.beat(seat).show(Show::NewTurn).tally("Turns", 1);
                beat.note = may_walk.then(|| Moving.note());
            }
            Event::TurnLost { seat, caged, .. } => {
                let (rule, news) = match caged {
                    true => (Rule::of_trap(Trap::Cage), " waits in the cage."),
                    false => (Losing.rule(), " misses a turn."),
                };
                let news = [self.script.name(seat), news].concat();
                let beat = self.script.beat(seat).say(&news).note(rule.note());
                beat.moment(pictures::WAIT, "Miss a turn", Tone::Plain).cut = 40;
            }
            Event::SpellLimit { seat, limit, .. } => {
                self.tells(seat, Supplies.rule(), "can hold ", &count(limit.into(), "spell"));
            }
            Event::Equipped { seat, mix } => {
                let kinds = after.player(seat).class().traits().supplies;
                self.tells(seat, Supplies.rule(), "packs ", &words::mix(kinds, mix));
            }
            Event::Walked { seat, from, path } => {
                self.walk(seat, &path);
                let to = path.last().copied().unwrap_or(from);
                let rule = notes::topic(self.game.map(), to).rule();
                let verb = format!("walks {} to ", words::spaces(path.len()));
                self.arrives(seat, rule, &verb, to);
            }
            Event::Stayed { seat, .. } => _ = self.does(seat, Moving.rule(), "stays put"),
            Event::TriedDoor { seat, face, opened, .. } => {
                self.does(seat, Doors.rule(), &format!("rolls {face} at a secret door"));
                if opened {
                    let beat = self.does(seat, Doors.rule(), "opens it").tally("Secret doors", 1);
                    beat.sound(Sound::Door).moment(pictures::DOOR, "It opens!", Tone::Good);
                } else {
                    let beat = self.does(seat, Doors.rule(), "cannot open it");
                    beat.sound(Sound::Thud).moment(pictures::DOOR, "Still shut", Tone::Plain);
                }
            }
            Event::Spent { seat, supply } => {
                let beat = self.tells(seat, Rule::of_supply(supply), "uses ", supply.name());
                beat.sound(Sound::Magic).tally("Spells and shots", 1);
                beat.moment(pictures::supply(supply), supply.name(), Tone::Plain).cut = 40;
            }
            Event::Regained { seat, supply } => {
                self.tells(seat, Supplies.rule(), "regains one ", supply.name());
            }
            Event::Teleported { seat, to, .. } => {
                let beat = self.arrives(seat, Topic::Chambers.rule(), "appears in ", to);
                beat.show(Show::Pawn(to.0, Gait::Leap));
            }
            // The cards stay out of the story, which the whole table hears.
            Event::Looked { seat, at, crystal_ball, .. } => {
                let icon = if crystal_ball { pictures::CRYSTAL_BALL } else { pictures::MEDALLION };
                let tool = Prize::all().find(|&prize| pictures::prize(prize) == icon);
                let rule = tool.map_or(Topic::Prizes.rule(), Rule::of_prize);
                let beat = self.arrives(seat, rule, "looks in private into ", at);
                beat.sound(Sound::Magic).show(Show::Pause);
            }
            Event::Met { seat, monster, turned, .. } => {
                let beat = self.tells(seat, Fighting.rule(), "faces the ", monster.name());
                if turned {
                    let icon = pictures::card(Card::Monster(monster));
                    beat.sound(Sound::Roar).moment(icon, monster.name(), Tone::Bad);
                }
            }
            Event::Trapped { seat, trap, ignored, .. } => {
                let rule = Rule::of_trap(trap);
                let (verb, title, tone) = match ignored {
                    true => ("dodges a trap: ", "Trap dodged!", Tone::Good),
                    false => ("springs a trap: ", trap.name(), Tone::Bad),
                };
                let beat = self.tells(seat, rule, verb, trap.name()).tally("Traps", 1);
                beat.sound(Sound::Thud).moment(rule.icon, title, tone);
            }
            Event::Caged { seat, turns } => {
                let rule = Rule::of_trap(Trap::Cage);
                self.tells(seat, rule, "is caged for ", &count(turns.into(), "turn"));
            }
            Event::Slid { seat, to, .. } => {
                let beat = self.arrives(seat, Topic::Chambers.rule(), "slides down to ", to);
                beat.show(Show::Pawn(to.0, Gait::Fall));
            }
            Event::Drained { seat, .. } => {
                _ = self.does(seat, Supplies.rule(), "is drained of magic")
            }
            Event::Dispelled { seat, prize } => _ = self.handles(seat, "loses the ", prize),
            Event::Ambushed { seat, rival, .. } => {
                let beat = self.tells(seat, Ambush.rule(), "ambushes ", self.script.name(rival));
                beat.sound(Sound::Roar).tally("Ambushes", 1);
                beat.moment(pictures::AMBUSH, "Ambush!", Tone::Bad);
            }
            Event::Entranced { seat } => _ = self.does(seat, Supplies.rule(), "comes to no harm"),
            Event::Struck { seat, attack, dice, hit } => {
                let bonus = match attack.bonus() {
                    0 => String::new(),
                    bonus => format!(" + {bonus}"),
                };
                let clause = format!("rolls {}{bonus} against {}", total(dice), attack.need);
                self.does(seat, Fighting.rule(), &clause);
                if !hit {
                    self.does(seat, Fighting.rule(), "misses").sound(Sound::Thud).show(Show::Pause);
                } else if let Foe::Rival(rival) = attack.foe {
                    let beat = self.tells(seat, Ambush.rule(), "hits ", self.script.name(rival));
                    beat.sound(Sound::Strike).show(Show::Pause);
                }
            }
            Event::Killed { seat, monster, .. } => {
                let beat = self.tells(seat, Fighting.rule(), "kills the ", monster.name());
                beat.tally("Monsters", 1);
                triumph(beat, pictures::card(Card::Monster(monster)), "Slain!");
            }
            Event::Stole { seat, monster, .. } => {
                let rule = Rule::of_class(after.player(seat).class());
                let beat = self.tells(seat, rule, "robs the ", monster.name()).tally("Thefts", 1);
                triumph(beat, rule.icon, "Stolen!");
            }
            Event::Lost { seat, dice, loss } => {
                let clause = format!("rolls {} on the losing table", total(dice));
                let beat = self.does(seat, Losing.rule(), &clause).tally("Fights lost", 1);
                if loss.drops() {
                    beat.sound(Sound::Hurt).moment(pictures::RETREAT, "Beaten!", Tone::Bad);
                    if loss.misses_turn {
                        self.does(seat, Losing.rule(), "will miss a turn");
                    }
                } else {
                    beat.moment(icon!("shield-reflect"), "Unhurt", Tone::Plain);
                    self.does(seat, Losing.rule(), "is unhurt");
                }
                self.script.beat(seat).show(Show::Pause);
            }
            Event::Dropped { seat, prize, .. } => {
                self.handles(seat, "drops the ", prize).note(Losing.note());
            }
            Event::Seized { seat, prize, .. } => {
                self.handles(seat, "seizes the ", prize).sound(Sound::Treasure);
            }
            Event::Retreated { seat, path, .. } => {
                self.walk(seat, &path);
                match path.len() {
                    0 => self.does(seat, Losing.rule(), "has nowhere to retreat"),
                    length => self.tells(seat, Losing.rule(), "retreats ", &words::spaces(length)),
                };
            }
            Event::SentHome { seat, killed, .. } => {
                let (clause, icon, title, column) = match killed {
                    true => ("is killed", icon!("tombstone"), "Killed!", "Deaths"),
                    false => ("is seriously wounded", icon!("arm-sling"), "Wounded!", "Wounds"),
                };
                self.does(seat, Losing.rule(), clause)
                    .moment(icon, title, Tone::Bad)
                    .tally(column, 1);
                let beat = self.does(seat, Losing.rule(), "goes back to Start");
                beat.show(Show::Pawn(Space::START.0, Gait::Fall));
            }
            Event::Found { seat, prize, .. } => {
                let beat = self.script.beat(seat).tally("Gold found", prize.gold());
                beat.sound(Sound::Treasure);
                beat.moment(pictures::prize(prize), &words::prize(prize), Tone::Good);
                if prize.sword_bonus() > 0 {
                    self.tells(seat, Rule::of_prize(prize), "finds a ", prize.name());
                }
            }
            Event::SwordTested { seat, dice, need, .. } => {
                let clause = format!("rolls {} against {need} for the sword", total(dice));
                self.does(seat, Topic::Prizes.rule(), &clause);
            }
            Event::Took { seat, prize, .. } => _ = self.handles(seat, "takes the ", prize),
            Event::Left { seat, prize, .. } => {
                let rule = Rule::of_class(after.player(seat).class());
                self.tells(seat, rule, "leaves the ", &words::prize(prize));
            }
            Event::DeckReplaced { level } => {
                let beat = self.script.beat(after.turn_seat()).note(Topic::Rooms.note());
                beat.say(&format!("Level {level} gets a fresh deck of monsters."));
            }
            Event::Over(ending) => {
                let seat = self.game.winner(after).unwrap_or_default();
                let clause = match ending {
                    Ending::Home(_) => "wins",
                    Ending::Emptied => "has the best share of target, with the dungeon emptied",
                    Ending::LastRound => "has the best share of target as the last round ends",
                };
                let beat = self.does(seat, Goal.rule(), clause).sound(Sound::Victory);
                beat.moment(icon!("trophy-cup"), "Victory!", Tone::Good);
            }
        }
    }
}

fn triumph(beat: &mut Beat, icon: Icon, title: &str) {
    beat.sound(Sound::Strike).moment(icon, title, Tone::Good);
}
