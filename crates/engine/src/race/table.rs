//! One table of the Race.

use serde::{Deserialize, Serialize};

use super::solo::WaysOut;
use super::space::SpaceRule;
use super::{Board, HouseRules, MAX_SEATS, Position, SpaceKind, Step};
use crate::Seat;

/// A table as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The board, with its dice.
    pub board: Board,
    /// How many play: two to four.
    pub seats: u8,
}

/// The rules of the Race on one board, for a number of seats.
#[derive(Clone, Debug)]
pub struct Race {
    pub(super) board: Board,
    pub(super) seats: u8,
    /// An entry for every `u8`, so that looking one up needs no check.
    pub(super) spaces: [SpaceRule; 256],
    /// For each prompt but the last, six steps that are equally likely: a die's faces, or a
    /// seat's choices repeated.
    pub(super) faces: [[Step; 6]; 6],
    /// For each prompt, the [`Step::bit`] of every step among its faces.
    pub(super) offers: [u64; 7],
    pub(super) solo: WaysOut,
    pub(super) house_rules: HouseRules,
    pub(super) is_as_published: bool,
    /// Where each seat's token begins.
    pub(super) starts: [u8; MAX_SEATS as usize],
}

impl Race {
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Where the pit or door leads that the token in play stands on.
    pub fn leads_to(&self, position: &Position) -> Option<u8> {
        self.board.leads_to(position.here())
    }

    /// Whether a seat's following move is a single space.
    pub fn is_slimed(&self, position: &Position, seat: Seat) -> bool {
        self.board.kind(position.space(seat)) == SpaceKind::Slime && !position.is_unmoved(seat)
    }
}
