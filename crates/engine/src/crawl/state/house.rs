//! The house rules, which a table may add to those in the box.

use crate::crawl::map::{Size, Space};
use crate::crawl::tables::{Deck, Readings, TraitSet, clock};

/// A way for one seat to play, and to lose, alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Solo {
    /// Bring the target home within a number of rounds. The score is the rounds to spare.
    Clock,
    /// Bring it home with a pursuer behind, before a second death. The score is the rounds taken.
    Chase,
}

impl Solo {
    pub const ALL: [Self; 2] = [Self::Clock, Self::Chase];

    /// Its name in addresses.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Whether one score is better than another.
    pub const fn beats(self, score: u16, other: u16) -> bool {
        match self {
            Self::Clock => score > other,
            Self::Chase => score < other,
        }
    }
}

/// The house rules at one table. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    /// A turn's allowance is a die, plus the class's moves, less 3.
    pub move_by_die: bool,
    /// A player wins on holding the target, wherever they are.
    pub no_race_home: bool,
    /// How a table of one seat can lose. Without it, such a game is practice.
    pub solo: Option<Solo>,
}

impl HouseRules {
    /// The rounds that the solo clock gives: enough for a normal bot in about half its games.
    pub fn clock(self, deck: &Deck, traits: TraitSet, target: u32, size: Size) -> u16 {
        clock(deck, traits.in_play(Readings::Latest), target, size, self.no_race_home)
    }
}

/// The monster of the chase, which cannot be killed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pursuer {
    pub at: Space,
    /// The turns after which it will not move.
    pub rest: u8,
    /// It has just reached the player, who is on the losing table.
    pub striking: bool,
    /// How often the player has died, by its hand or another's.
    pub deaths: u8,
}
