//! Walking, secret doors and teleports.

use super::Play;
use crate::crawl::map::Space;
use crate::crawl::map::routes::Walk;
use crate::crawl::state::{Event, Prompt, Roll, Then};
use crate::crawl::tables::Weapon;

impl Play<'_> {
    pub fn go(&mut self, route: &Walk) {
        self.walk(route);
        if self.wins() {
            return;
        }
        let turn = &mut self.position.turn;
        turn.left -= route.len;
        if turn.prompt == Prompt::Bonus {
            self.collect(Then::EndTurn);
        } else if self.position.has_monster(route.to) {
            self.ask(Prompt::Engage);
        } else if self.game.only_choice(self.position).is_some() {
            // Nothing can be done from here but to walk on, which one longer step would have done.
            self.end_move();
        }
    }

    #[inline(always)]
    fn walk(&mut self, route: &Walk) {
        self.position.turn.acted = true;
        let player = self.player_mut();
        let from = std::mem::replace(&mut player.at, route.to);
        player.trail.extend(route);
        player.doors |= route.doors();
        if self.events.is_some() {
            let path = self.game.routes.path(route);
            self.emit(Event::Walked { seat: self.seat(), from, path });
        }
    }

    /// Follows a spell or a missile into the space that it was aimed at.
    pub(super) fn step_in(&mut self) {
        if let Some(route) = self.game.routes.step(self.player().at, self.position.turn.focus) {
            self.walk(route);
        }
    }

    /// Ends a move on a space without a monster. Most are plain walks, after which nothing happens.
    #[inline(always)]
    pub(super) fn end_move(&mut self) {
        let has_more_to_it = self.may_hold_prizes(self.player().at)
            | !self.position.turn.acted
            | self.game.options().ambush
            | self.game.house_rules.no_race_home;
        if has_more_to_it { self.collect(Then::OfferAmbush) } else { self.end_turn() }
    }

    pub(super) fn approach_door(&mut self, to: Space) {
        self.position.turn.focus = to;
        self.position.turn.acted = true;
        self.ask(Prompt::Roll(Roll::Door));
    }

    pub(super) fn try_door(&mut self, face: u8) {
        let (from, to) = (self.player().at, self.position.turn.focus);
        let highest = self.player().traits().door_roll;
        let opened = face <= highest;
        self.emit(Event::TriedDoor { seat: self.seat(), from, to, face, highest, opened });
        if opened {
            self.player_mut().doors |= self.game.routes.step(from, to).map_or(0, Walk::doors);
            self.ask(Prompt::Move);
        } else if self.position.has_monster(from) {
            self.position.turn.halted = true;
            self.ask(Prompt::Engage);
        } else {
            self.end_move();
        }
    }

    pub(super) fn teleport(&mut self, to: Space) {
        self.spend(self.player().teleport());
        self.position.turn.acted = true;
        self.position.turn.spell_cast = true;
        let from = self.player_mut().jump_to(to);
        self.emit(Event::Teleported { seat: self.seat(), from, to });
        self.land(Then::OfferAmbush);
    }

    /// Fights whatever is in a chamber that was reached without walking, with no spell.
    pub(super) fn land(&mut self, if_empty: Then) {
        let at = self.player().at;
        if self.position.has_monster(at) {
            self.engage(at, Weapon::Hand);
        } else {
            self.collect(if_empty);
        }
    }
}
