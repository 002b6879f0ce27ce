//! The ESP Medallion and the Crystal Ball.

use super::Play;
use crate::crawl::map::Space;
use crate::crawl::state::{Event, Prompt, Then};

impl Play<'_> {
    pub(super) fn begin_look(&mut self, at: Space, how: Then) {
        let turn = &mut self.position.turn;
        (turn.focus, turn.then, turn.acted) = (at, how, true);
        self.look();
    }

    /// Asks for each card that nobody has drawn yet, and once there is none, shows them.
    pub(super) fn look(&mut self) {
        let (seat, at) = (self.seat(), self.position.turn.focus);
        let crystal_ball = self.position.turn.then == Then::Gaze;
        let pile = self.position.pile(at);
        if pile.is_face_down() {
            if pile.top().is_none() {
                return self.ask(Prompt::DrawMonster);
            }
            self.position.pile_mut(at).show_card(seat);
        }
        if crystal_ball {
            if self.position.secret_prize(at).is_none() {
                return self.ask(Prompt::DrawPrize);
            }
            self.position.pile_mut(at).show_prize(seat);
        }
        self.emit(Event::Looked { seat, at, crystal_ball });
        if crystal_ball {
            self.end_turn();
        } else {
            self.ask(Prompt::Looked);
        }
    }
}
