//! The dungeon: its spaces, how they join, and where they lie.

mod area;
mod check;
mod coder;
mod generate;
mod names;
mod packing;
mod plan;
mod stored;
#[cfg(test)]
mod tests;
mod walk;

use serde::{Deserialize, Serialize};

pub use area::{Area, Form, Theme};
use plan::Plan;
pub use plan::Way;

use crate::Invalid;

/// How many levels a dungeon has.
const LEVELS: u8 = 6;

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

/// What a space is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    const fn rooms(self) -> [u8; LEVELS as usize] {
        match self {
            Self::Standard => [9, 9, 16, 18, 16, 12],
            Self::Quick => [4, 4, 6, 6, 5, 4],
        }
    }

    /// The chambers on each level, counting the Main Gallery.
    const fn chambers(self) -> [u8; LEVELS as usize] {
        match self {
            Self::Standard => [1, 2, 2, 2, 4, 2],
            Self::Quick => [1; LEVELS as usize],
        }
    }

    /// About how many slabs of corridor and stairs there are.
    const fn slabs(self) -> usize {
        match self {
            Self::Standard => 350,
            Self::Quick => 130,
        }
    }

    /// About how many secret doors there are.
    const fn secret_doors(self) -> usize {
        match self {
            Self::Standard => 24,
            Self::Quick => 9,
        }
    }
}

/// A dungeon of six levels that has passed the validator.
#[derive(Clone, Debug)]
pub struct Map {
    packed: Vec<u8>,
    plan: Plan,
    secret_doors: Vec<[Space; 2]>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
    }
}

impl Map {
    /// The dungeon that is played unless another is asked for.
    pub fn standard() -> Self {
        stored::standard()
    }

    /// A new dungeon. A size and a seed give the same one on every machine.
    pub fn generate(size: Size, seed: u64) -> Self {
        generate::generate(size, seed)
    }

    /// The only way from stored bytes to a map.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Invalid> {
        let plan = packing::unpack(bytes)?;
        check::check(&plan)?;
        let secret_ways = plan.ways.iter().filter(|way| way.secret);
        Ok(Self {
            packed: bytes.to_vec(),
            secret_doors: secret_ways.map(|way| way.spaces).collect(),
            plan,
        })
    }

    /// The whole map, packed as saves and links hold it.
    pub fn as_bytes(&self) -> &[u8] {
        &self.packed
    }

    /// How large the dungeon is.
    pub fn size(&self) -> Size {
        self.plan.size
    }

    /// How many spaces there are: at most 512.
    #[inline]
    pub fn space_count(&self) -> usize {
        self.plan.areas.len()
    }

    /// Every space, in order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        self.plan.spaces()
    }

    /// What a space is.
    #[inline]
    pub fn kind(&self, space: Space) -> SpaceKind {
        self.area(space).kind
    }

    /// A space's level, from 1 to 6.
    #[inline]
    pub fn level(&self, space: Space) -> u8 {
        self.area(space).level
    }

    /// The spaces one step away by an open way, in ascending order: at most 8.
    #[inline]
    pub fn neighbours(&self, space: Space) -> &[Space] {
        &self.plan.open[space.index()]
    }

    /// The pairs of spaces that a secret door joins: at most 32.
    #[inline]
    pub fn secret_doors(&self) -> &[[Space; 2]] {
        &self.secret_doors
    }

    /// The chambers by level, the Main Gallery first.
    #[inline]
    pub fn chambers(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (Space::GALLERY.0..self.first_room()).map(Space)
    }

    /// The rooms by level.
    #[inline]
    pub fn rooms(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        let count = self.size().rooms().iter().sum::<u8>();
        (self.first_room()..self.first_room() + u16::from(count)).map(Space)
    }

    /// A chamber's name.
    pub fn name(&self, space: Space) -> Option<&'static str> {
        names::name(self.area(space))
    }

    /// Where a space lies on the grid, and its shape.
    #[inline]
    pub fn area(&self, space: Space) -> &Area {
        &self.plan.areas[space.index()]
    }

    /// Every gap in a wall, with the secret ones in the order of [`Map::secret_doors`].
    pub fn ways(&self) -> &[Way] {
        &self.plan.ways
    }

    /// The columns and rows of the grid, with a margin of one cell all round.
    pub fn grid(&self) -> (i32, i32) {
        let [_, _, right, bottom] = self.plan.bounds();
        (right + 1, bottom + 1)
    }

    #[inline]
    fn first_room(&self) -> u16 {
        Space::GALLERY.0 + u16::from(self.size().chambers().iter().sum::<u8>())
    }
}
