//! The monster cards in one room or chamber, and who has looked at what lies face down there.

use crate::Seat;
use crate::crawl::limits::MAX_SEATS;
use crate::crawl::tables::{Card, Monster};

/// A run of bits: its lowest, and how many.
type Field = (u32, u32);

const COUNT: Field = (0, 2);
/// The top card's number plus one, or 0 while it has not been drawn.
const TOP: Field = (2, 8);
const FACE_UP: Field = (10, 1);
const CARD_SEERS: Field = (11, MAX_SEATS as u32);
const PRIZE_SEERS: Field = (21, MAX_SEATS as u32);

/// Packed into four bytes, since a position has one for each site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile(u32);

impl Pile {
    /// This many cards, none of them drawn.
    pub const fn new(count: u8) -> Self {
        Self(count as u32)
    }

    const fn get(self, (shift, width): Field) -> u32 {
        self.0 >> shift & ((1 << width) - 1)
    }

    fn set(&mut self, field: Field, value: u32) {
        self.0 ^= (self.get(field) ^ value) << field.0;
    }

    pub const fn count(self) -> u8 {
        self.get(COUNT) as u8
    }

    /// The top card, if anyone has seen it.
    pub fn top(self) -> Option<Card> {
        Card::numbered((self.get(TOP) as u8).checked_sub(1)?)
    }

    pub const fn is_face_up(self) -> bool {
        self.get(FACE_UP) != 0
    }

    pub const fn is_face_down(self) -> bool {
        self.count() > 0 && !self.is_face_up()
    }

    /// The monster that has been met here.
    pub fn monster(self) -> Option<Monster> {
        self.top().filter(|_| self.is_face_up())?.monster()
    }

    /// The top card, if it has been seen only in private.
    pub fn secret(self) -> Option<Card> {
        self.top().filter(|_| !self.is_face_up())
    }

    pub const fn card_seers(self) -> u32 {
        self.get(CARD_SEERS)
    }

    pub const fn prize_seers(self) -> u32 {
        self.get(PRIZE_SEERS)
    }

    pub const fn card_seen_by(self, seat: Seat) -> bool {
        self.card_seers() >> seat.0 & 1 != 0
    }

    pub const fn prize_seen_by(self, seat: Seat) -> bool {
        self.prize_seers() >> seat.0 & 1 != 0
    }

    pub fn draw(&mut self, card: Card) {
        self.set(TOP, u32::from(card.number()) + 1);
    }

    pub fn show_card(&mut self, seat: Seat) {
        self.set(CARD_SEERS, self.card_seers() | 1 << seat.0);
    }

    pub fn show_prize(&mut self, seat: Seat) {
        self.set(PRIZE_SEERS, self.prize_seers() | 1 << seat.0);
    }

    pub fn turn_up(&mut self) {
        self.set(FACE_UP, 1);
        self.set(CARD_SEERS, 0);
    }

    /// Makes the top card one that nobody has seen.
    pub fn forget_card(&mut self) {
        for field in [TOP, FACE_UP, CARD_SEERS] {
            self.set(field, 0);
        }
    }

    /// Hides the top card, but not who has seen it.
    pub fn withhold_card(&mut self) {
        self.set(TOP, 0);
    }

    pub fn forget_prize(&mut self) {
        self.set(PRIZE_SEERS, 0);
    }

    pub fn discard(&mut self) {
        self.forget_card();
        self.set(COUNT, self.get(COUNT) - 1);
    }
}
