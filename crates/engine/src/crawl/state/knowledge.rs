//! What each seat may know of the cards.

use super::position::{Place, Position};
use super::step::Step;
use super::table::Crawl;
use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::tables::{Card, Magic, Monster, Prize};

/// The cards that were dealt to a space, as one seat or the whole table sees them.
/// Prizes that lie face up are in [`Position::lying_at`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The monster cards left here, one that is face up included.
    pub cards: u8,
    /// The monster that is face up.
    pub monster: Option<Monster>,
    /// Whether the room's own prize is still here, face down.
    pub face_down_prize: bool,
    /// The top card, if it is face down and the seat has looked at it.
    pub private_card: Option<Card>,
    /// The room's own prize, if it is face down and the seat has looked at it.
    pub private_prize: Option<Prize>,
}

impl Sight {
    /// The top card, if it is known in either way.
    pub fn card(self) -> Option<Card> {
        self.monster.map(Card::Monster).or(self.private_card)
    }
}

impl Position {
    /// What a seat knows of a space or, without a seat, what everyone does.
    pub fn sight(&self, space: Space, seat: Option<Seat>) -> Sight {
        let pile = self.pile(space);
        let knows_prize = seat.is_some_and(|seat| pile.prize_seen_by(seat));
        Sight {
            cards: pile.count(),
            monster: pile.monster(),
            face_down_prize: self.unopened.contains(space),
            private_card: pile
                .secret()
                .filter(|_| seat.is_some_and(|seat| pile.card_seen_by(seat))),
            private_prize: if knows_prize {
                self.secret_prize(space).map(|card| self.prize(card))
            } else {
                None
            },
        }
    }

    /// Whether a space has a face-down monster card that a seat has not looked at.
    pub(crate) fn card_is_news(&self, space: Space, seat: Seat) -> bool {
        let pile = self.pile(space);
        pile.is_face_down() && !pile.card_seen_by(seat)
    }
}

impl Crawl {
    /// The position with each card that a seat, or the whole table, has not seen back in its deck.
    ///
    /// It offers that seat the same steps, and can be played on. It is not for saving.
    pub fn view(&self, position: &Position, seat: Option<Seat>) -> Position {
        let mut view = *position;
        for site in self.sites() {
            let (pile, sight) = (position.pile(site), position.sight(site, seat));
            if let (Some(card), None) = (pile.secret(), sight.private_card) {
                self.return_to_deck(&mut view, site, card);
                view.pile_mut(site).forget_card();
            }
            if pile.prize_seers() != 0 && sight.private_prize.is_none() {
                if let Some(card) = position.secret_prize(site) {
                    view.places[card] = Place::DECK;
                }
                view.pile_mut(site).forget_prize();
            }
        }
        view
    }

    /// [`Game::withhold`](crate::Game::withhold). Who has looked where is no secret, and stays.
    pub(crate) fn without_looks(
        &self,
        from: &Position,
        seats: &[Seat],
        since: &[Step],
    ) -> Position {
        let mut shown = *from;
        for site in self.sites() {
            let pile = from.pile(site);
            let has_gazed = || since.contains(&Step::Gaze(site));
            if let Some(card) = pile.secret()
                && !seats.iter().any(|&seat| pile.card_seen_by(seat))
                && !(has_gazed() || since.contains(&Step::Look(site)))
            {
                self.return_to_deck(&mut shown, site, card);
                shown.pile_mut(site).withhold_card();
            }
            if pile.prize_seers() != 0
                && !seats.iter().any(|&seat| pile.prize_seen_by(seat))
                && !has_gazed()
                && let Some(card) = from.secret_prize(site)
            {
                shown.places[card] = Place::DECK;
            }
        }
        shown
    }

    /// Whether a seat has seen a card that has been withheld from this position.
    pub(crate) fn knows_more(&self, position: &Position, seat: Seat) -> bool {
        self.sites().any(|site| {
            let pile = position.pile(site);
            (pile.card_seen_by(seat) && pile.top().is_none())
                || (pile.prize_seen_by(seat) && position.secret_prize(site).is_none())
        })
    }

    fn return_to_deck(&self, position: &mut Position, site: Space, card: Card) {
        let level = self.map().level(site);
        let deck = &mut position.monster_decks[usize::from(level - 1)];
        // Draws take a card's lowest bit, so the highest that is missing comes back.
        let missing = self.stacks.copies(level, card) & !*deck;
        *deck |= missing.checked_ilog2().map_or(0, |bit| 1 << bit);
    }

    /// The whole table's view, in which the acting seat is still offered no look that it has had.
    /// A bot's advice in it is legal in the true position, and gives away nothing.
    pub fn common_view(&self, position: &Position) -> Position {
        let (mut view, seat) = (self.view(position, None), position.acting_seat());
        for site in self.sites() {
            let pile = position.pile(site);
            if pile.card_seen_by(seat) {
                view.pile_mut(site).show_card(seat);
            }
            if pile.prize_seen_by(seat) {
                view.players[seat.index()].set_aside(Magic::CrystalBall);
            }
        }
        view
    }

    /// The cards left in the monster deck of a level, from 1 to 6, with every copy.
    /// Ask it of a [`Crawl::view`], or it gives away what was seen in private.
    pub fn monsters_left(&self, position: &Position, level: u8) -> impl Iterator<Item = Card> {
        let deck = position.monster_decks[usize::from(level - 1)];
        let cards = self.stacks.monsters(level).iter().enumerate();
        cards.filter_map(move |(bit, &card)| (deck >> bit & 1 != 0).then_some(card))
    }

    /// The cards left in the prize deck of a level, with every copy. Ask it of a view, too.
    pub fn prizes_left(&self, position: &Position, level: u8) -> impl Iterator<Item = Prize> {
        position.prize_deck(level).map(|card| position.prize(card))
    }

    /// A level's full monster deck at this table.
    pub fn monster_deck(&self, level: u8) -> &[Card] {
        self.stacks.monsters(level)
    }
}
