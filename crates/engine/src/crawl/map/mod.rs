//! The dungeon: its spaces, how they join, and where they lie.

use serde::{Deserialize, Serialize};

use crate::Random;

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
    Start,
    Gallery,
    Chamber,
    Room,
    Corridor,
    Stairs,
}

/// How large a dungeon is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    #[default]
    Standard,
    Quick,
}

/// A dungeon of six levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    size: Size,
    levels: Vec<u8>,
    ways: Vec<Vec<Space>>,
    secret_doors: Vec<[Space; 2]>,
    first_room: u16,
    first_corridor: u16,
}

impl Map {
    /// The dungeon that is played unless another is asked for.
    pub fn standard() -> Self {
        Self::generate(Size::Standard, 0)
    }

    /// A new dungeon: a loop of corridor for each level, with its rooms and chambers beside it.
    pub fn generate(size: Size, seed: u64) -> Self {
        let (chambers, rooms, secrets, length): ([u8; 6], [u8; 6], u32, u16) = match size {
            Size::Standard => ([1, 2, 2, 2, 4, 2], [9, 9, 16, 18, 16, 12], 4, 40),
            Size::Quick => ([1; 6], [4, 4, 6, 6, 5, 4], 2, 20),
        };
        let mut random = Random::new(seed);
        let mut levels = vec![1];
        for counts in [chambers, rooms, [length as u8; 6]] {
            for (level, count) in (1..).zip(counts) {
                levels.extend((0..count).map(|_| level));
            }
        }
        let first_corridor = levels.len() as u16 - 6 * length;
        let slab =
            |level: u8, at: u16| first_corridor + u16::from(level - 1) * length + at % length;
        let mut ways = vec![Vec::new(); levels.len()];
        let mut join = |a: u16, b: u16| {
            ways[usize::from(a)].push(Space(b));
            ways[usize::from(b)].push(Space(a));
        };
        join(0, 1);
        let mut secret_doors = Vec::new();
        for space in 1..first_corridor {
            let level = levels[usize::from(space)];
            join(space, slab(level, if space == 1 { 0 } else { space * 7 }));
        }
        for level in 1..=6 {
            (0..length).for_each(|at| join(slab(level, at), slab(level, at + 1)));
            if level < 6 {
                join(slab(level, 3), slab(level + 1, 0));
            }
            for door in 0..secrets as u16 {
                let far = door + length / 2 + random.below(4) as u16;
                secret_doors.push([Space(slab(level, door)), Space(slab(level, far))]);
            }
        }
        ways.iter_mut().for_each(|list| list.sort());
        let first_room = 1 + u16::from(chambers.iter().sum::<u8>());
        Self {
            size,
            levels,
            ways,
            secret_doors,
            first_room,
            first_corridor,
        }
    }

    /// How large the dungeon is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many spaces there are: at most 512.
    pub fn space_count(&self) -> usize {
        self.levels.len()
    }

    /// Every space, in order.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (0..self.levels.len() as u16).map(Space)
    }

    /// What a space is.
    pub fn kind(&self, space: Space) -> SpaceKind {
        match space.0 {
            0 => SpaceKind::Start,
            1 => SpaceKind::Gallery,
            number if number < self.first_room => SpaceKind::Chamber,
            number if number < self.first_corridor => SpaceKind::Room,
            _ if self
                .neighbours(space)
                .iter()
                .any(|&next| self.level(next) < self.level(space)) =>
            {
                SpaceKind::Stairs
            }
            _ => SpaceKind::Corridor,
        }
    }

    /// A space's level, from 1 to 6.
    pub fn level(&self, space: Space) -> u8 {
        self.levels[space.index()]
    }

    /// The spaces one step away by an open way, in ascending order: at most 8.
    pub fn neighbours(&self, space: Space) -> &[Space] {
        &self.ways[space.index()]
    }

    /// The pairs of spaces that a secret door joins: at most 32.
    pub fn secret_doors(&self) -> &[[Space; 2]] {
        &self.secret_doors
    }

    /// The chambers, the Main Gallery first.
    pub fn chambers(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (1..self.first_room).map(Space)
    }

    /// The rooms.
    pub fn rooms(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (self.first_room..self.first_corridor).map(Space)
    }

    /// A chamber's name.
    pub fn name(&self, space: Space) -> Option<&'static str> {
        match self.kind(space) {
            SpaceKind::Gallery => Some("Main Gallery"),
            SpaceKind::Chamber => Some("Great Hall"),
            _ => None,
        }
    }
}
