//! Picking prizes up.

use super::Play;
use crate::Refusal;
use crate::crawl::map::Space;
use crate::crawl::state::{Event, Place, Prompt, Roll, Then};
use crate::crawl::tables::{PRIZE_CARDS, Prize, cards_of_level};

impl Play<'_> {
    /// A chamber's cards guard nothing until one has been met.
    pub(super) fn is_guarded(&self, space: Space) -> bool {
        self.position.has_monster(space)
            && (self.position.pile(space).is_face_up() || !self.game.is_chamber(space))
    }

    #[inline(always)]
    pub(super) fn may_hold_prizes(&self, space: Space) -> bool {
        self.position.unopened.contains(space) | self.position.may_be_littered(space)
    }

    /// Takes what nothing guards in the acting pawn's space, and goes on.
    #[inline]
    pub(super) fn collect(&mut self, then: Then) {
        let at = self.player().at;
        if !self.may_hold_prizes(at) || self.is_guarded(at) {
            self.position.turn.then = then;
            self.resume();
        } else {
            self.plunder(then);
        }
    }

    /// Takes what is in the acting pawn's space, guarded or not, and goes on.
    pub(super) fn plunder(&mut self, then: Then) {
        self.position.turn.then = then;
        let at = self.player().at;
        if !self.position.unopened.contains(at) {
            self.take_lying();
            return self.resume();
        }
        self.position.turn.focus = at;
        let was_seen = self.position.pile(at).prize_seers() != 0;
        match if was_seen { self.position.secret_prize(at) } else { None } {
            Some(card) => self.open_room(card),
            None => self.ask(Prompt::DrawPrize),
        }
    }

    /// Turns up this card as the prize of the acting pawn's room, takes what is there, and goes on.
    fn open_room(&mut self, card: usize) {
        let (seat, at) = (self.seat(), self.player().at);
        let lies_alone = !self.position.may_be_littered(at);
        self.position.unopened.set(at, false);
        self.position.pile_mut(at).forget_prize();
        self.position.move_card(&self.game.deck, card, Place::lying(at));
        self.emit(Event::Found { seat, at, prize: self.position.prize(card) });
        if PRIZE_CARDS[card].sword != 0 {
            self.position.turn.sword = card as u8;
            return self.ask(Prompt::Roll(Roll::Sword));
        }
        if lies_alone {
            self.pick_up(card)
        } else {
            self.take_lying()
        }
        self.resume();
    }

    /// Refuses a card that is not in the deck.
    pub fn draw_prize(&mut self, prize: Prize) -> Result<(), Refusal> {
        let room = self.position.turn.focus;
        let is_it = |&card: &usize| {
            (PRIZE_CARDS[card].printed == prize) & (self.position.places[card] == Place::DECK)
        };
        let card = cards_of_level(self.game.map().level(room)).find(is_it);
        let card = card.ok_or(Refusal::NotOnOffer)?;
        if self.position.turn.then == Then::Gaze {
            self.position.places[card] = Place::face_down(room);
            self.look();
        } else {
            self.open_room(card);
        }
        Ok(())
    }

    pub(super) fn test_sword(&mut self, dice: [u8; 2]) {
        let card = PRIZE_CARDS[usize::from(self.position.turn.sword)];
        let need = Prize::keen_sword_need(card.level);
        if dice[0] + dice[1] >= need {
            self.position.keen_swords |= card.sword;
        }
        let bonus = card.prize(self.position.keen_swords).sword_bonus();
        self.emit(Event::SwordTested { seat: self.seat(), dice, need, bonus });
        self.take_lying();
        self.resume();
    }

    pub(super) fn take_lying(&mut self) {
        let at = self.player().at;
        if self.position.may_be_littered(at) {
            let mut from = 0;
            while let Some(card) = self.position.next_card_at(Place::lying(at), from) {
                self.pick_up(card);
                from = card + 1;
            }
        }
    }

    /// Takes a card that lies in the acting pawn's space, or leaves one that its class may not hold.
    fn pick_up(&mut self, card: usize) {
        let (seat, at, prize) = (self.seat(), self.player().at, self.position.prize(card));
        if self.player().traits().takes(&self.game.deck, prize) {
            self.position.move_card(&self.game.deck, card, Place::held(seat));
            self.position.turn.acted = true;
            self.emit(Event::Took { seat, at, prize });
        } else {
            self.emit(Event::Left { seat, at, prize });
        }
    }
}
