//! A board: what lies on each space, and the faces of the two special dice.

use super::spiral::{self, Size};

/// What a space is. Its word is the page's `data-kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SpaceKind {
    /// The Wizard's Room, space 0.
    Start,
    /// Bare floor.
    Floor,
    /// The way up to a level, and its first space.
    Steps,
    /// Gives another turn.
    Chest,
    /// Calls for the Pit Dice.
    Pit,
    /// Cuts the following move to one space.
    Slime,
    /// One side of a secret door.
    Door,
    /// The last space, before the Exit Door.
    Exit,
}

/// One space of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub kind: SpaceKind,
    /// The space across the wall, for a pit or a door.
    pub to: Option<u8>,
}

impl Tile {
    pub const fn plain(kind: SpaceKind) -> Self {
        Self { kind, to: None }
    }
}

/// A board that keeps every rule, and on which a game ends in reasonable time.
///
/// It is stored as its text, such as `3-c5s8d18p23-pit3-open3`, and checked as it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) tiles: Vec<Tile>,
    pub(super) pit_faces: u8,
    pub(super) open_faces: u8,
}

const STANDARD: &str = "4-c2s8c10s16d18c21p23s28c30p34c38d41s44p46d49c52p53s56\
    c61d64s67p70d73c77s79p82c85p88s91-pit3-open3";

impl Board {
    /// The board that the game comes with.
    pub fn standard() -> Self {
        STANDARD.parse().unwrap_or_else(|_| unreachable!())
    }

    /// A board with nothing on its floors, and the usual dice.
    pub fn empty(size: Size) -> Self {
        let exit = spiral::first_space(size.levels() + 1) - 1;
        let kind = |space| match space {
            0 => SpaceKind::Start,
            _ if space == exit => SpaceKind::Exit,
            _ if space == spiral::first_space(spiral::level(space)) => SpaceKind::Steps,
            _ => SpaceKind::Floor,
        };
        Self {
            size,
            tiles: (0..exit + 1).map(|space| Tile::plain(kind(space))).collect(),
            pit_faces: 3,
            open_faces: 3,
        }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The Exit space, which is the last. A winner stands one past it.
    pub fn exit(&self) -> u8 {
        self.tiles.len() as u8 - 1
    }

    /// Every space, from the Wizard's Room to Exit.
    pub fn spaces(&self) -> std::ops::Range<u8> {
        0..self.exit() + 1
    }

    fn tile(&self, space: u8) -> Tile {
        self.tiles[usize::from(space.min(self.exit()))]
    }

    /// What a space is. Past the Exit Door counts as Exit.
    pub fn kind(&self, space: u8) -> SpaceKind {
        self.tile(space).kind
    }

    /// A space's level: 0 for the Wizard's Room, and for steps the level that they lead up to.
    pub fn level(&self, space: u8) -> u8 {
        spiral::level(space.min(self.exit()))
    }

    /// The space across the wall from a pit or a door.
    pub fn leads_to(&self, space: u8) -> Option<u8> {
        self.tile(space).to
    }

    /// The column and row of a space's tile, from the top left. The Wizard's Room goes on one
    /// tile right and one down, and a flight of steps above level 1 one tile right.
    pub fn cell(&self, space: u8) -> (u8, u8) {
        spiral::cell(self.size.levels(), space.min(self.exit()))
    }

    /// How many of the Pit Dice's six faces are pits. The rest are stone.
    pub const fn pit_faces(&self) -> u8 {
        self.pit_faces
    }

    /// How many of the Door Dice's six faces are open. The rest are closed.
    pub const fn open_faces(&self) -> u8 {
        self.open_faces
    }
}
