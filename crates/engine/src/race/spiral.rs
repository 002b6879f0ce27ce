//! The shape that every board shares: a square spiral, one ring to a level.
//!
//! A ring's tiles are counted clockwise from its top left corner, which is also its last
//! tile. Tile 1 holds the steps; above level 1 their flight runs on over tile 2.

/// How many levels a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Three levels.
    Short,
    /// Four levels.
    Standard,
    /// Five levels.
    Long,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Short, Self::Standard, Self::Long];

    /// The number of levels, not counting the Wizard's Room.
    pub const fn levels(self) -> u8 {
        self as u8 + 3
    }
}

/// The first space of each level: the Wizard's Room, then each level's steps.
const FIRST_SPACE: [u8; 7] = [0, 1, 13, 32, 59, 94, 137];

pub(super) const fn first_space(level: u8) -> u8 {
    FIRST_SPACE[level as usize]
}

pub(super) fn level(space: u8) -> u8 {
    FIRST_SPACE[1..].iter().filter(|&&first| first <= space).count() as u8
}

/// Tiles from one corner of a level's ring to the next.
const fn edge(level: u8) -> u8 {
    2 * level + 1
}

/// The side of its ring that a space is on (0 is the top) and its distance past the corner.
fn side_and_offset(space: u8) -> (u8, u8) {
    let level = level(space);
    let past_steps = space - first_space(level);
    let tile = 1 + past_steps + u8::from(level > 1 && past_steps > 0);
    (tile / edge(level) % 4, tile % edge(level))
}

/// The column and row of a space's first tile, on a board of so many levels.
pub(super) fn cell(levels: u8, space: u8) -> (u8, u8) {
    if space == 0 {
        return (levels, levels);
    }
    let near = levels - level(space);
    let far = near + edge(level(space));
    match side_and_offset(space) {
        (0, offset) => (near + offset, near),
        (1, offset) => (far, near + offset),
        (2, offset) => (far - offset, far),
        (_, offset) => (near, far - offset),
    }
}

/// The space straight across the inner wall. Level 1, corners and steps have none.
pub(super) fn below(space: u8) -> Option<u8> {
    let level = level(space);
    if level < 2 || space == first_space(level) {
        return None;
    }
    let (side, offset) = side_and_offset(space);
    let inner = level - 1;
    let tile = side * edge(inner) + offset.checked_sub(1)?;
    Some(first_space(inner) + tile - 1 - u8::from(inner > 1 && tile > 1))
}
