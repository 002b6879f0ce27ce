//! A whole dungeon, checked and ready to play.

use super::area::Area;
use super::plan::FloorPlan;
use super::plan::Way;
use super::space::{Size, Space, SpaceKind};
use super::{check, names, packing};
use crate::Cause;

/// A dungeon of six levels that has passed the validator.
#[derive(Clone, Debug)]
pub struct Map {
    packed: Vec<u8>,
    pub(super) plan: FloorPlan,
    secret_doors: Vec<[Space; 2]>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
    }
}

impl Map {
    /// The only way from stored bytes to a map.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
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

    /// Which of its level's names a room has, from 1. No other room of that level shares it, and
    /// it follows from the map alone, so every device agrees.
    pub fn room_name(&self, space: Space) -> Option<u8> {
        let level = self.level(space);
        let mut rooms = self.rooms().filter(|&room| self.level(room) == level);
        let place = rooms.position(|room| room == space)?;
        // Each map begins somewhere else in the list, so that a quick one has its own few names.
        let first: usize = self.packed.iter().map(|&byte| usize::from(byte)).sum();
        let names = Size::Standard.rooms()[usize::from(level - 1)];
        Some(((first + place) % usize::from(names)) as u8 + 1)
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
