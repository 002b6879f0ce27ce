//! How a shared screen keeps up with the phones.

use dungeon_engine::{Actor, Record};

use super::Driver;
use crate::play::any_game::with_record;
use crate::play::presenter::Presenter;

/// With more steps than this yet to show, a shared screen hurries.
const LONG_BACKLOG: usize = 40;
/// It never has more than this to show.
const LONGEST_BACKLOG: usize = 100;

impl Driver {
    /// Having heard so many new steps, skips what the room is already past, and says whether there
    /// was any. Whoever presses has seen all that came before, so their press is shown at once.
    pub fn keep_up(&mut self, new_steps: usize) -> bool {
        let known = self.game.facts().known;
        let first_new = known.saturating_sub(new_steps);
        let press = with_record!(self.game, |record| latest_turn_from(record, first_new));
        let count = press.unwrap_or(0).max(known.saturating_sub(LONGEST_BACKLOG));
        let is_behind = count > self.playback.still.count;
        if is_behind {
            self.playback.skim_to(&*self.game, count);
        }
        is_behind
    }

    pub fn has_long_backlog(&self) -> bool {
        self.game.facts().known > self.playback.still.count + LONG_BACKLOG
    }
}

/// Among the steps from `first` on: the first press of the last turn in which a person pressed.
fn latest_turn_from<G: Presenter>(record: &Record<G>, first: usize) -> Option<usize> {
    let mut position = record.position_after(first);
    let (mut found, mut presser) = (None, None);
    for index in first..record.steps().len() {
        let (game, party) = (record.game_at(index), record.party_at(index));
        let actor = game.actor(&position);
        let is_pressed = match actor {
            Actor::Seat(seat) => party.is_person(seat),
            Actor::Die(seat) => {
                party.is_person(seat) && (party.own_dice || game.waits_for_roll(&position))
            }
            Actor::Card(_) | Actor::Nobody => false,
        };
        if actor.seat() != presser {
            presser = actor.seat().filter(|_| is_pressed);
            found = presser.map(|_| index).or(found);
        }
        record.replay_step(index, &mut position, &mut ());
    }
    found
}
