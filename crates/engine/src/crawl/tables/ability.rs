//! What a class either has or lacks.

use strum::{EnumIter, IntoEnumIterator};

use super::monster::Trap;
use super::supply::Supply;

/// Something that a class either has or lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Ability {
    /// It holds this kind of spell, missile or song.
    #[strum(disabled)]
    Carries(Supply),
    /// This trap does nothing to it.
    #[strum(disabled)]
    Ignores(Trap),
    /// A die is added to the number of its supplies, as for a Wizard.
    RollsLimit,
    /// An idle turn regains a supply anywhere, as for a Bard.
    RestsAnywhere,
    /// It may begin an ambush.
    Ambushes,
    /// A Magic Sword helps it.
    UsesSwords,
    /// It fights the undead and evil as a Superhero, and is one in an ambush, as a Cleric does.
    Holy,
    /// It loses no turn but to a serious wound, which is only a retreat.
    Hardy,
    /// It attacks by stealth, and steals on a score of 12.
    Thieving,
    /// It strikes twice without a sword, and moves on when its first blow tells.
    StrikesTwice,
    /// A fireball or a rival's spell needs 8 to touch it.
    Warded,
    /// Hold does nothing to it.
    ResistsHold,
    /// It needs the Elf's number whenever that is higher, and is one in an ambush, as a Hobbit does.
    Small,
    /// An 11 on the losing table counts as a 6 or 8.
    Frail,
    /// It leaves Magic Armor and every prize worth more than 3,000.
    Ascetic,
}

impl Ability {
    /// Every ability: the supplies, the traps and then the rest.
    pub fn all() -> impl Iterator<Item = Self> {
        let supplies = Supply::ALL.into_iter().map(Self::Carries);
        supplies.chain(Trap::ALL.map(Self::Ignores)).chain(Self::iter())
    }

    /// Its name in addresses and saves.
    pub const fn word(self) -> &'static str {
        self.entry().1
    }

    #[inline(always)]
    pub(super) const fn bit(self) -> u32 {
        1 << self.entry().0
    }

    #[inline(always)]
    const fn entry(self) -> (usize, &'static str) {
        const SUPPLIES: [&str; 8] = [
            "fireball",
            "lightning",
            "teleport",
            "hold",
            "transference",
            "missile",
            "song",
            "entrancement",
        ];
        const TRAPS: [&str; 4] = ["cageproof", "slideproof", "fireproof", "magicproof"];
        match self {
            Self::Carries(supply) => (supply as usize, SUPPLIES[supply as usize]),
            Self::Ignores(trap) => (8 + trap as usize, TRAPS[trap as usize]),
            Self::RollsLimit => (12, "roll"),
            Self::RestsAnywhere => (13, "rest"),
            Self::Ambushes => (14, "ambush"),
            Self::UsesSwords => (15, "swords"),
            Self::Holy => (16, "holy"),
            Self::Hardy => (17, "hardy"),
            Self::Thieving => (18, "stealth"),
            Self::StrikesTwice => (19, "twice"),
            Self::Warded => (20, "warded"),
            Self::ResistsHold => (21, "unholdable"),
            Self::Small => (22, "small"),
            Self::Frail => (23, "frail"),
            Self::Ascetic => (24, "ascetic"),
        }
    }
}
