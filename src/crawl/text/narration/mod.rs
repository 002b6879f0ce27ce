//! The Crawl's events, as beats. Each file here tells the events of its kind.

mod fights;
mod house;
mod loot;
mod losses;
mod pace;
#[cfg(test)]
mod tests;
mod turns;

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Event, Path, Position};
use dungeon_engine::{Occasion, Seat};

use super::places;
use super::rules::Rule;
use crate::play::{Beat, Cue, Gait, Narration};
use crate::text::Phrase;

pub fn narrate(game: &Crawl, event: Event, after: &Position, narration: &mut Narration) {
    let (first, party) = (narration.beats.len(), narration.party);
    Teller { game, after, narration }.tell(event);

    let beats = &mut narration.beats[first..];
    if party.occasion == Occasion::Lesson {
        // The coach explains instead.
        beats.iter_mut().for_each(|beat| beat.note = None);
    } else {
        pace::hasten(beats, event, after, party);
    }
}

struct Teller<'a, 'b> {
    game: &'a Crawl,
    /// The position at the end of the event's step.
    after: &'a Position,
    narration: &'a mut Narration<'b>,
}

impl Teller<'_, '_> {
    fn tell(&mut self, event: Event) {
        match event {
            Event::Die { seat, roll, face, first } => self.rolls_die(seat, roll, face, first),
            Event::OpeningRoll { seat, dice } => self.rolls_for_first(seat, dice),
            Event::OpeningTied { .. } => self.opening_tied(),
            Event::GoesFirst { seat } => self.goes_first(seat),
            Event::TurnBegan { seat, .. } => self.begins_turn(seat),
            Event::TurnLost { seat, caged, .. } => self.misses_turn(seat, caged),
            Event::SpellLimit { seat, limit, .. } => self.rolls_limit(seat, limit),
            Event::Equipped { seat, mix } => self.packs(seat, mix),
            Event::MoveRolled { seat, face, spaces } => self.rolls_move(seat, face, spaces),
            Event::Walked { seat, from, path } => self.walks(seat, from, path),
            Event::Stayed { seat, .. } => self.stays(seat),
            Event::TriedDoor { seat, face, highest, opened, .. } => {
                self.tries_door(seat, face, highest, opened)
            }
            Event::Spent { seat, supply } => self.spends(seat, supply),
            Event::Regained { seat, supply } => self.regains(seat, supply),
            Event::Teleported { seat, to, .. } => self.teleports(seat, to),
            Event::Looked { seat, at, crystal_ball } => self.looks(seat, at, crystal_ball),
            Event::Met { seat, monster, turned, .. } => self.meets(seat, monster, turned),
            Event::Trapped { seat, trap, ignored, .. } => self.finds_trap(seat, trap, ignored),
            Event::WardRolled { seat, dice, touched } => self.rolls_ward(seat, dice, touched),
            Event::Caged { seat, turns } => self.is_caged(seat, turns),
            Event::Slid { seat, to, .. } => self.slides(seat, to),
            Event::Drained { seat, .. } => self.is_drained(seat),
            Event::Dispelled { seat, prize } => self.is_dispelled(seat, prize),
            Event::Ambushed { seat, rival, .. } => self.ambushes(seat, rival),
            Event::Entranced { seat } => self.entrances(seat),
            Event::Struck { seat, attack, dice, hit } => self.strike(seat, attack, dice, hit),
            Event::Killed { seat, monster, .. } => self.kills(seat, monster),
            Event::Stole { seat, monster, .. } => self.robs(seat, monster),
            Event::Lost { seat, dice, loss } => self.lose(seat, total(dice), loss),
            Event::Dropped { seat, prize, .. } => self.drops(seat, prize),
            Event::Seized { seat, prize, .. } => self.seizes(seat, prize),
            Event::Retreated { seat, path, .. } => self.retreats(seat, path),
            Event::SentHome { seat, killed, .. } => self.go_home(seat, killed),
            Event::Found { seat, prize, .. } => self.finds(seat, prize),
            Event::SwordTested { seat, dice, need, .. } => self.tests_sword(seat, dice, need),
            Event::Took { seat, prize, .. } => self.takes(seat, prize),
            Event::Left { seat, prize, .. } => self.leaves(seat, prize),
            Event::DeckReplaced { level } => self.deck_replaced(level),
            Event::PursuerWalked { from, path } => self.pursuer_walks(from, path),
            Event::PursuerRested { .. } => self.pursuer_rests(),
            Event::Caught { seat, .. } => self.is_caught(seat),
            Event::Over(ending) => self.ends(ending),
        }
    }

    fn does(&mut self, seat: Seat, rule: Rule, clause: Phrase) -> &mut Beat {
        self.narration.beat(seat).does(clause).note(rule.note())
    }

    fn class_rule(&self, seat: Seat) -> Rule {
        Rule::of_made(self.game.class(seat), Some(self.after.player(seat)))
    }

    /// The end of a move, with its level if that has changed.
    fn reached(&self, from: Space, to: Space) -> Phrase {
        let map = self.game.map();
        if map.level(from) == map.level(to) { places::place(map, to) } else { self.place(to) }
    }

    fn place(&self, space: Space) -> Phrase {
        places::with_level(self.game.map(), space)
    }

    fn walk(&mut self, seat: Seat, path: &Path) {
        for space in path.iter() {
            self.narration.beat(seat).show(Cue::Pawn(space.0, Gait::Walk));
        }
    }
}

fn total([one, other]: [u8; 2]) -> u8 {
    one + other
}
