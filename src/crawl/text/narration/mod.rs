//! The Crawl's events, as beats.

mod events;
mod fights;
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
