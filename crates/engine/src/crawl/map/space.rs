//! Spaces, and how many of each kind a dungeon has.

use serde::{Deserialize, Serialize};

pub(super) const LEVELS: u8 = crate::crawl::limits::LEVELS as u8;
pub(crate) const START: Space = Space::START;

/// A place where a pawn can stand: Start, then the chambers, the rooms, and corridors and stairs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Space(pub u16);

impl Space {
    /// Where every pawn begins, and must return to win.
    pub const START: Self = Self(0);
    /// The chamber of level 1, which has no monsters.
    pub const GALLERY: Self = Self(1);

    /// The space's place in a list that has one entry for each space.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a space is. Packed maps name each kind by its place here, and number spaces in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum SpaceKind {
    /// Where pawns begin and win.
    Start,
    /// The chamber beside Start, which has no monsters.
    Gallery,
    /// A large named hall with three monster cards.
    Chamber,
    /// A small hall with one monster card over one prize.
    Room,
    /// One slab of a corridor.
    Corridor,
    /// One slab where two levels meet. It belongs to the deeper.
    Stairs,
}

impl SpaceKind {
    /// Whether the space is a single slab, of corridor or stairs.
    pub const fn is_slab(self) -> bool {
        matches!(self, Self::Corridor | Self::Stairs)
    }
}

/// How large a dungeon is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    /// Eighty rooms and thirteen chambers.
    #[default]
    Standard,
    /// Twenty-nine rooms and six chambers.
    Quick,
}

impl Size {
    /// The rooms on each level.
    pub(super) const fn rooms(self) -> [u8; LEVELS as usize] {
        match self {
            Self::Standard => [9, 9, 16, 18, 16, 12],
            Self::Quick => [4, 4, 6, 6, 5, 4],
        }
    }

    /// The chambers on each level, counting the Main Gallery.
    pub(super) const fn chambers(self) -> [u8; LEVELS as usize] {
        match self {
            Self::Standard => [1, 2, 2, 2, 4, 2],
            Self::Quick => [1; LEVELS as usize],
        }
    }

    /// About how many slabs of corridor and stairs there are.
    pub(super) const fn slabs(self) -> usize {
        match self {
            Self::Standard => 350,
            Self::Quick => 130,
        }
    }

    /// About how many secret doors there are.
    pub(super) const fn secret_doors(self) -> usize {
        match self {
            Self::Standard => 24,
            Self::Quick => 9,
        }
    }
}
