//! Paying for a lost fight: dropped prizes, retreats, wounds and death.

use super::Play;
use crate::crawl::limits::{CHASE_LIVES, MAX_LOST_TURNS};
use crate::crawl::map::routes::{Path, Trail, Walk};
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Event, Place, Prompt, Then};
use crate::crawl::tables::{PRIZE_CARD_COUNT, Prize, Row};

impl Play<'_> {
    pub(super) fn lose(&mut self, dice: [u8; 2]) {
        let seat = self.seat();
        let loss = self.game.losses(self.position, seat).loss(dice[0] + dice[1]);
        self.emit(Event::Lost { seat, dice, loss });
        let player = self.player_mut();
        player.lost_turns = (player.lost_turns + u8::from(loss.misses_turn)).min(MAX_LOST_TURNS);
        self.position.turn.left = loss.retreat;
        if loss.goes_home {
            self.go_home(loss.row == Row::Killed);
        } else if loss.retreat == 0 {
            self.after_loss(false);
        } else if !self.player().has_prizes() || self.would_take_it_back() {
            self.retreat();
        } else {
            self.ask(Prompt::Drop);
        }
    }

    /// After a Fireball trap, a pawn with nowhere to retreat to picks up whatever it drops.
    fn would_take_it_back(&self) -> bool {
        self.position.turn.rival.is_none()
            && !self.position.pursuer.striking
            && !self.is_guarded(self.player().at)
            && self.way_back().0.is_empty()
    }

    pub(super) fn drop_one(&mut self, prize: Prize) {
        let hand = Place::held(self.seat());
        let card = self.position.cards_at(hand).find(|&card| self.position.prize(card) == prize);
        if let Some(card) = card {
            self.give_up(card);
        }
        self.retreat();
    }

    /// A prize goes to the rival who struck, or else lies where the loser stands.
    fn give_up(&mut self, card: usize) {
        let (seat, at, prize) = (self.seat(), self.player().at, self.position.prize(card));
        match self.position.turn.duel() {
            Some((striker, _))
                if self.position.player(striker).traits().takes(&self.game.deck, prize) =>
            {
                self.position.move_card(&self.game.deck, card, Place::held(striker));
                self.emit(Event::Seized { seat: striker, from: seat, prize });
            }
            _ => {
                self.position.move_card(&self.game.deck, card, Place::lying(at));
                self.emit(Event::Dropped { seat, at, prize });
            }
        }
    }

    fn go_home(&mut self, killed: bool) {
        let seat = self.seat();
        for card in 0..PRIZE_CARD_COUNT {
            if self.position.places[card] == Place::held(seat) {
                self.give_up(card);
            }
        }
        let player = self.player_mut();
        let from = player.jump_to(START);
        if killed {
            (player.doors, player.mix, player.limit) = (0, [0; 3], 0);
        }
        self.emit(Event::SentHome { seat, from, killed });
        self.position.pursuer.deaths +=
            u8::from(killed && self.game.pursuer(self.position).is_some());
        if self.position.pursuer.deaths == CHASE_LIVES {
            self.end_game();
        } else {
            self.after_loss(true);
        }
    }

    fn retreat(&mut self) {
        let (path, trail) = self.way_back();
        let from = self.player().at;
        // With no trail, the Secret Door Card may lead through a door that was not known.
        let first_step = path.first().and_then(|&to| self.game.routes.step(from, to));
        let player = self.player_mut();
        player.doors |= first_step.map_or(0, Walk::doors);
        (player.at, player.trail) = (path.last().copied().unwrap_or(from), trail);
        self.emit(Event::Retreated { seat: self.seat(), from, path });
        if !self.wins() {
            self.after_loss(true);
        }
    }

    /// Where the retreat that is due leads, and what is then left of the trail.
    fn way_back(&self) -> (Path, Trail) {
        let (player, routes) = (self.player(), &self.game.routes);
        let is_refuge = |space: Space| {
            !self.position.has_monster(space)
                && (space == player.at || self.game.has_room(self.position, space))
        };
        let (mut path, mut trail, mut at) = (Path::EMPTY, player.trail, player.at);
        if trail == Trail::NONE {
            let open = routes.ways(at).iter().filter(|way| way.door & player.shut_doors() == 0);
            if let Some(lowest) = open.filter(|way| is_refuge(way.to)).map(|way| way.to.0).min() {
                path.push(Space(lowest));
            }
        }
        for _ in 0..self.position.turn.left {
            let mut rest = trail;
            match rest.pop().map(|way| routes.ways(at)[way].to) {
                Some(space) if is_refuge(space) => (at, trail) = (space, rest),
                _ => break,
            }
            path.push(at);
        }
        (path, trail)
    }

    fn after_loss(&mut self, had_effect: bool) {
        if self.wins_on_the_spot() {
            return;
        }
        if self.position.pursuer.striking {
            self.end_turn();
        } else if self.position.turn.rival.is_some() {
            if had_effect { self.blow_tells() } else { self.blow_fails() }
        } else if self.player().at == self.position.turn.focus {
            self.collect(Then::EndTurn);
        } else {
            self.end_turn();
        }
    }
}
