//! The two special dice.

use dungeon_art::dice::Face;
use dungeon_engine::race::{Board, Edit};

use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpecialDie {
    Pit,
    Door,
}

impl SpecialDie {
    pub const BOTH: [Self; 2] = [Self::Pit, Self::Door];

    pub fn name(self) -> String {
        match self {
            Self::Pit => t!("race-die-pit"),
            Self::Door => t!("race-die-door"),
        }
    }

    /// How many of its faces are pits, or open doors.
    pub fn count(self, board: &Board) -> u8 {
        match self {
            Self::Pit => board.pit_faces(),
            Self::Door => board.open_faces(),
        }
    }

    pub fn edit(self, count: u8) -> Edit {
        match self {
            Self::Pit => Edit::PitFaces(count),
            Self::Door => Edit::OpenFaces(count),
        }
    }

    pub fn face(self, is_counted: bool) -> Face {
        match (self, is_counted) {
            (Self::Pit, true) => Face::Pit,
            (Self::Pit, false) => Face::Stone,
            (Self::Door, true) => Face::Open,
            (Self::Door, false) => Face::Closed,
        }
    }
}
