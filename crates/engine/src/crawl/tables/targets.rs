//! The gold that each class needs, beyond the published figures.

use super::class::Class;
use crate::crawl::limits::SMALLEST_PRIZE;
use crate::crawl::map::Size;

/// The option Even targets, in the order of [`Class::ALL`], from `dungeon-sim tune`.
const EVEN: [u32; 10] = [
    8_500,  // Elf
    8_750,  // Hero
    15_000, // Superhero
    26_750, // Wizard
    9_250,  // Dwarf
    15_750, // Cleric
    11_500, // Hobbit
    20_250, // Thief
    14_000, // Monk
    12_250, // Bard
];

/// The games in a hundred that each class wins, with the published targets.
/// `docs/balance.md` gives the command that measures them.
const WIN_PERCENT: [u8; 10] = [21, 23, 16, 22, 25, 16, 41, 10, 68, 7];

/// A quick dungeon's targets, as a share of the standard ones.
const QUICK_PERCENT: u32 = 40;

impl Class {
    /// Its measured share of wins, in percent, among four normal bots on the published targets.
    pub fn win_percent(self) -> u8 {
        WIN_PERCENT[self.index()]
    }

    /// The gold that it needs in a new game: the published figure, or that of Even targets.
    pub fn target(self, size: Size, even: bool) -> u32 {
        let standard = if even { EVEN[self.index()] } else { self.published_target() };
        size.scale_target(standard)
    }
}

impl Size {
    /// What a target for a standard dungeon comes to in one of this size.
    pub const fn scale_target(self, standard: u32) -> u32 {
        self.scale_in_steps(standard, SMALLEST_PRIZE)
    }

    pub(super) const fn scale_in_steps(self, standard: u32, step: u32) -> u32 {
        match self {
            Self::Standard => standard,
            Self::Quick => (standard * QUICK_PERCENT).div_ceil(100).next_multiple_of(step),
        }
    }
}
