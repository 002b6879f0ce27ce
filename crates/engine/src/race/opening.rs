//! Rule 2: the rolls for first turn.

use super::{Event, MAX_SEATS};
use crate::{Cause, Events, Seat};

const SEATS: usize = MAX_SEATS as usize;
const OUT: u8 = 0;
const TO_ROLL: u8 = 7;

/// One round of opening rolls: each seat's pips, or `TO_ROLL`, or `OUT` of the running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Opening([u8; SEATS]);

impl Opening {
    pub const SETTLED: Self = Self([OUT; SEATS]);

    pub fn among(seats: [bool; SEATS]) -> Self {
        Self(seats.map(|rolls| if rolls { TO_ROLL } else { OUT }))
    }

    pub fn pips(self, seat: Seat) -> Option<u8> {
        self.0.get(seat.index()).copied().filter(|pips| (1..=6).contains(pips))
    }

    pub fn next_to_roll(self) -> Option<Seat> {
        (0..MAX_SEATS).map(Seat).find(|seat| self.0[seat.index()] == TO_ROLL)
    }

    /// The highest roll of a finished round, and which seats made it.
    fn highest(self) -> (u8, [bool; SEATS]) {
        let best = self.0.into_iter().fold(OUT, u8::max);
        (best, self.0.map(|pips| pips == best))
    }

    /// The round after a roll, and the seat that rolls next or, once settled, goes first.
    pub fn roll(mut self, seat: Seat, pips: u8, events: &mut impl Events<Event>) -> (Self, Seat) {
        self.0[seat.index()] = pips;
        events.emit(Event::OpeningRoll { seat, pips });
        if let Some(next) = self.next_to_roll() {
            return (self, next);
        }
        let (pips, seats) = self.highest();
        self = Self::among(seats);
        let leader = self.next_to_roll().unwrap_or(seat);
        if count(seats) > 1 {
            events.emit(Event::Tie { seats, pips });
        } else {
            self = Self::SETTLED;
            events.emit(Event::GoesFirst { seat: leader });
        }
        (self, leader)
    }

    /// Adds each seat's chance of going first, times `weight`. A tie is an even contest.
    pub fn add_chances(self, weight: f32, chances: &mut [f32; SEATS]) {
        if let Some(seat) = self.next_to_roll() {
            for pips in 1..7 {
                let mut next = self;
                next.0[seat.index()] = pips;
                next.add_chances(weight / 6.0, chances);
            }
        } else {
            let (_, leaders) = self.highest();
            for seat in (0..SEATS).filter(|&seat| leaders[seat]) {
                chances[seat] += weight / f32::from(count(leaders));
            }
        }
    }

    /// The seats in the running and the pips of those that have rolled, both in seat order.
    pub fn to_lists(self) -> (Vec<u8>, Vec<u8>) {
        let (mut seats, mut rolls) = (Vec::new(), Vec::new());
        for seat in (0..MAX_SEATS).filter(|&seat| self.0[usize::from(seat)] != OUT) {
            seats.push(seat);
            rolls.extend(self.pips(Seat(seat)));
        }
        (seats, rolls)
    }

    pub fn from_lists(seats: &[u8], rolls: &[u8], seat_count: u8) -> Result<Self, Cause> {
        let in_order = seats.windows(2).all(|pair| pair[0] < pair[1]);
        Cause::OpeningSeats
            .unless(seats.len() > 1 && in_order && seats.iter().all(|&seat| seat < seat_count))?;
        Cause::OpeningRolls
            .unless(rolls.len() < seats.len() && rolls.iter().all(|pips| (1..=6).contains(pips)))?;
        let mut opening = Self::SETTLED;
        for (index, &seat) in seats.iter().enumerate() {
            opening.0[usize::from(seat)] = rolls.get(index).copied().unwrap_or(TO_ROLL);
        }
        Ok(opening)
    }
}

fn count(seats: [bool; SEATS]) -> u8 {
    seats.into_iter().map(u8::from).sum()
}
