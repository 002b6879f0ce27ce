//! Everything that changes in play.

use std::ops::Range;

use super::house::Pursuer;
use super::pile::Pile;
use super::player::Adventurer;
use super::turn::{Prompt, Roll, Turn};
use crate::Seat;
use crate::crawl::limits::{LEVELS, MAX_SEATS, MOST_SITES, SITES};
use crate::crawl::map::{START, Space};
use crate::crawl::tables::{Deck, PRIZE_CARD_COUNT, PRIZE_CARDS, Prize, cards_of_level};

/// Where a prize card is. Numbers below [`Place::HELD`] are spaces, on which it lies face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(pub u16);

impl Place {
    const HELD: u16 = 1_000;
    const FACE_DOWN: u16 = 2_000;
    pub const DECK: Self = Self(3_000);
    /// Taken by Anti-Magic.
    pub const GONE: Self = Self(3_001);
    /// Not among this table's cards.
    pub const BOX: Self = Self(3_002);

    pub const fn lying(space: Space) -> Self {
        Self(space.0)
    }

    pub const fn held(seat: Seat) -> Self {
        Self(Self::HELD + seat.0 as u16)
    }

    /// A room's own prize, drawn for a private look.
    pub const fn face_down(room: Space) -> Self {
        Self(Self::FACE_DOWN + room.0)
    }

    pub fn space(self) -> Option<Space> {
        (self.0 < Self::HELD).then_some(Space(self.0))
    }

    pub fn holder(self) -> Option<Seat> {
        (Self::HELD..Self::FACE_DOWN).contains(&self.0).then(|| Seat((self.0 - Self::HELD) as u8))
    }

    pub fn room(self) -> Option<Space> {
        (Self::FACE_DOWN..Self::DECK.0).contains(&self.0).then(|| Space(self.0 - Self::FACE_DOWN))
    }
}

/// One bit for each room and chamber.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sites(pub u128);

impl Sites {
    #[inline(always)]
    pub const fn contains(self, space: Space) -> bool {
        // WebAssembly shifts 128 bits by a slow call.
        let half = if space.0 < 64 { self.0 as u64 } else { (self.0 >> 64) as u64 };
        (space.index() < SITES) & (half >> (space.0 % 64) & 1 != 0)
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = Space> {
        let (mut word, mut next_word, mut first) = (self.0 as u64, (self.0 >> 64) as u64, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                (word, first) = (std::mem::take(&mut next_word), 64);
            }
            let site = (word != 0).then(|| Space(first + word.trailing_zeros() as u16))?;
            word &= word - 1;
            Some(site)
        })
    }

    pub fn set(&mut self, site: Space, present: bool) {
        self.0 = self.0 & !(1 << site.0) | u128::from(present) << site.0;
    }
}

/// A game at one moment, with the cards that were seen in private.
/// [`Crawl::view`](crate::crawl::Crawl::view) takes those out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) turn: Turn,
    pub(crate) round: u16,
    pub(crate) first: Seat,
    pub(crate) seat_count: u8,
    pub(crate) players: [Adventurer; MAX_SEATS],
    pub(crate) piles: [Pile; MOST_SITES],
    /// The sites whose pile is not empty.
    pub(crate) lairs: Sites,
    /// The rooms whose own prize is still face down.
    pub(crate) unopened: Sites,
    /// Where each of [`PRIZE_CARDS`] is.
    pub(crate) places: [Place; PRIZE_CARD_COUNT],
    /// For each space on which a prize lies, the bit of its number modulo 64.
    pub(crate) littered: u64,
    pub(crate) keen_swords: u8,
    pub(crate) monster_decks: [u64; LEVELS],
    /// It stays as it is by default unless this is a chase.
    pub(crate) pursuer: Pursuer,
}

impl Position {
    pub const fn prompt(&self) -> Prompt {
        self.turn.prompt
    }

    /// The round, from 1.
    pub const fn round(&self) -> u16 {
        self.round
    }

    /// Whose turn it is. In an ambush, the seat that must act may be the other one.
    pub const fn turn_seat(&self) -> Seat {
        self.turn.seat
    }

    /// The seat that the prompt is for.
    pub fn acting_seat(&self) -> Seat {
        self.turn.acting()
    }

    /// During an ambush: who strikes the present blow, and at whom.
    pub fn duel(&self) -> Option<(Seat, Seat)> {
        self.turn.duel()
    }

    /// The first die of a pair, while the second is awaited.
    pub fn first_die(&self) -> Option<u8> {
        (self.turn.die > 0).then_some(self.turn.die)
    }

    /// While a sword that was just found is rolled for: the total that makes it +2.
    pub fn sword_need(&self) -> Option<u8> {
        (self.turn.prompt == Prompt::Roll(Roll::Sword))
            .then(|| Prize::keen_sword_need(PRIZE_CARDS[usize::from(self.turn.sword)].level))
    }

    /// The spaces that the acting seat may still walk.
    pub const fn movement_left(&self) -> u8 {
        match self.turn.prompt {
            Prompt::Move | Prompt::Looked | Prompt::Bonus | Prompt::Roll(Roll::Door) => {
                self.turn.left
            }
            _ => 0,
        }
    }

    /// Whether the player whose turn it is has done anything in it yet.
    pub const fn has_acted(&self) -> bool {
        self.turn.acted
    }

    /// The space that this turn last fought for or looked at, or beyond the door that it tried.
    pub fn focus(&self) -> Option<Space> {
        (self.turn.focus != START).then_some(self.turn.focus)
    }

    /// Every seat's adventurer, in seat order.
    pub fn players(&self) -> &[Adventurer] {
        &self.players[..usize::from(self.seat_count)]
    }

    #[inline(always)]
    pub const fn player(&self, seat: Seat) -> &Adventurer {
        &self.players[seat.index()]
    }

    /// The prizes that a seat holds.
    pub fn prizes(&self, seat: Seat) -> impl Iterator<Item = Prize> {
        self.prizes_at(Place::held(seat))
    }

    /// The prizes that lie face up on a space, guarded or not.
    pub fn lying_at(&self, space: Space) -> impl Iterator<Item = Prize> {
        self.prizes_at(Place::lying(space))
    }

    /// Every prize that lies face up, with its space.
    pub fn lying(&self) -> impl Iterator<Item = (Space, Prize)> {
        (0..PRIZE_CARD_COUNT)
            .filter_map(|card| Some((self.places[card].space()?, self.prize(card))))
    }

    /// Whether a space holds a monster card, face up or down.
    #[inline(always)]
    pub const fn has_monster(&self, space: Space) -> bool {
        self.lairs.contains(space)
    }

    #[inline(always)]
    pub(crate) fn acting(&self) -> &Adventurer {
        self.player(self.turn.acting())
    }

    pub(crate) fn pile(&self, space: Space) -> Pile {
        self.piles.get(space.index()).copied().unwrap_or_default()
    }

    pub(crate) fn pile_mut(&mut self, site: Space) -> &mut Pile {
        &mut self.piles[site.index()]
    }

    pub(crate) fn prize(&self, card: usize) -> Prize {
        PRIZE_CARDS[card].prize(self.keen_swords)
    }

    pub(crate) fn cards_at(&self, place: Place) -> impl Iterator<Item = usize> {
        self.cards_among(0..PRIZE_CARD_COUNT, place)
    }

    /// Plain loops, because a build for size makes a call for each card of a filter. Cards are
    /// compared a batch at a time, since where the next one is cannot be foreseen.
    #[inline]
    fn cards_among(&self, cards: Range<usize>, place: Place) -> impl Iterator<Item = usize> {
        let (Range { mut start, end }, mut first, mut found) = (cards, 0, 0u32);
        std::iter::from_fn(move || {
            while found == 0 && start < end {
                (first, start) = (start, end.min(start + u32::BITS as usize));
                for card in (first..start).rev() {
                    found = found << 1 | u32::from(self.places[card].0 == place.0);
                }
            }
            let card = (found != 0).then_some(first + found.trailing_zeros() as usize)?;
            found &= found - 1;
            Some(card)
        })
    }

    /// The first card in a place, from this one on. Most batches have none, which a processor can
    /// see in all their cards at once.
    pub(crate) fn next_card_at(&self, place: Place, from: usize) -> Option<usize> {
        const BATCH: usize = 16;
        let mut first = from;
        while let Some(batch) = self.places[first..].first_chunk::<BATCH>()
            && !batch.iter().fold(false, |any, other| any | (other.0 == place.0))
        {
            first += BATCH;
        }
        Some(first + self.places[first..].iter().position(|&other| other == place)?)
    }

    fn prizes_at(&self, place: Place) -> impl Iterator<Item = Prize> {
        self.cards_at(place).map(|card| self.prize(card))
    }

    /// False if no prize lies on a space; true if one may. It saves looking at every card.
    pub(crate) const fn may_be_littered(&self, space: Space) -> bool {
        self.littered >> (space.0 % 64) & 1 != 0
    }

    /// The cards left in a level's prize deck.
    pub(crate) fn prize_deck(&self, level: u8) -> impl Iterator<Item = usize> {
        self.cards_among(cards_of_level(level), Place::DECK)
    }

    /// The rooms whose own prize is face down, and has not been looked at by a seat.
    pub(crate) fn unseen_prizes(&self, seat: Seat) -> Sites {
        let seen = |piles: &[Pile]| {
            piles.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(it.prize_seen_by(seat)))
        };
        let (low, high) = self.piles.split_at(64);
        Sites(self.unopened.0 & !(u128::from(seen(high)) << 64 | u128::from(seen(low))))
    }

    /// A room's own prize, if it has been drawn for a private look.
    pub(crate) fn secret_prize(&self, room: Space) -> Option<usize> {
        self.cards_at(Place::face_down(room)).next()
    }

    /// Moves a prize card, and keeps true all that sums the cards up.
    pub(crate) fn move_card(&mut self, deck: &Deck, card: usize, to: Place) {
        let from = std::mem::replace(&mut self.places[card], to);
        if let Some(Space(space)) = from.space() {
            let mut is_littered = false;
            for &Place(place) in &self.places {
                is_littered |= (place < Place::HELD) & (place % 64 == space % 64);
            }
            self.littered &= !(u64::from(!is_littered) << (space % 64));
        }
        if let Some(Space(space)) = to.space() {
            self.littered |= 1 << (space % 64);
        }
        if let Some(seat) = from.holder() {
            let mut player = self.players[seat.index()];
            player.forget_prizes();
            for card in self.cards_at(from) {
                player.count_prize(deck, self.prize(card));
            }
            self.players[seat.index()] = player;
        }
        if let Some(seat) = to.holder() {
            let prize = self.prize(card);
            self.players[seat.index()].count_prize(deck, prize);
        }
    }
}
