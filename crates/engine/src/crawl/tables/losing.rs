//! The losing table.

use super::ability::Ability;
use super::attack::ways_to_roll;
use super::readings::Readings;
use super::traits::TraitSet;

/// A row of the losing table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// 2.
    Killed,
    /// 3 or 12.
    SeriouslyWounded,
    /// 4, 5, 9 or 10.
    RetreatTwo,
    /// 6 or 8.
    RetreatOne,
    /// 7 or 11.
    NoEffect,
}

impl Row {
    /// Every row, from the worst.
    pub const ALL: [Self; 5] =
        [Self::Killed, Self::SeriouslyWounded, Self::RetreatTwo, Self::RetreatOne, Self::NoEffect];

    /// The row that the printed table gives a total.
    pub const fn printed(total: u8) -> Self {
        match total {
            2 => Self::Killed,
            3 | 12 => Self::SeriouslyWounded,
            4 | 5 | 9 | 10 => Self::RetreatTwo,
            6 | 8 => Self::RetreatOne,
            _ => Self::NoEffect,
        }
    }
}

/// What one roll on the losing table does to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The total of the dice, as Magic Armor leaves it.
    pub counts_as: u8,
    /// The row that applies, after stealth and the Hobbit's 11.
    pub row: Row,
    /// The player drops every prize and goes to Start.
    pub goes_home: bool,
    /// The spaces to retreat. A retreat always costs one prize.
    pub retreat: u8,
    pub misses_turn: bool,
}

impl Loss {
    /// Whether the player gives up a prize, or all of them.
    pub const fn drops(self) -> bool {
        self.goes_home || self.retreat > 0
    }
}

/// The losing table as it applies to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub traits: TraitSet,
    /// The player holds Magic Armor.
    pub armor: bool,
    /// The roll follows a stealthy attack.
    pub stealthy: bool,
}

impl From<TraitSet> for Losses {
    fn from(traits: TraitSet) -> Self {
        Self { traits, armor: false, stealthy: false }
    }
}

impl Losses {
    /// What a total of two dice does.
    pub fn loss(self, total: u8) -> Loss {
        let (traits, hardy) = (self.traits, self.traits.has(Ability::Hardy));
        let counts_as = match total {
            2..=6 if self.armor => total + 1,
            8..=10 | 12 if self.armor => total - 1,
            _ => total,
        };
        let row = match counts_as {
            _ if self.stealthy && total != 2 => Row::NoEffect,
            11 if traits.has(Ability::Frail) => Row::RetreatOne,
            _ => Row::printed(counts_as),
        };
        let (goes_home, retreat, misses_turn) = match row {
            Row::SeriouslyWounded if hardy => (false, 1, true),
            Row::Killed => (true, 0, !hardy || traits.readings() == Readings::First),
            Row::SeriouslyWounded => (true, 0, true),
            Row::RetreatTwo => (false, 2, !hardy),
            Row::RetreatOne => (false, 1, false),
            Row::NoEffect => (false, 0, false),
        };
        Loss { counts_as, row, goes_home, retreat, misses_turn }
    }

    /// How many of the 36 falls of two dice bring a loss of this sort.
    pub fn ways(self, sort: impl Fn(Loss) -> bool) -> u32 {
        (2..=12).filter(|&total| sort(self.loss(total))).map(ways_to_roll).sum()
    }
}
