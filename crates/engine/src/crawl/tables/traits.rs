//! A class's traits as a small value. Rules and bots read these, and never a class's name.

use super::ability::Ability;
use super::monster::{Column, Trap};
use super::readings::Readings;
use super::supply::{Supply, Weapon};

/// The richest prize that an ascetic picks up.
pub const ASCETIC_GOLD_LIMIT: u32 = 3_000;
/// What Fire Ball and Lightning need against a rival, and against a warded one.
pub(super) const SPELL_NEEDS: [u8; 2] = [6, WARD_NEED];
/// The total that any fireball needs to touch one who is warded.
pub const WARD_NEED: u8 = 8;

/// Every trait that bears on play, for one of the ten classes or for a made one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TraitSet {
    /// The spaces that it may walk in a turn.
    pub moves: u8,
    /// The column that it fights by.
    pub column: Column,
    /// The highest face of a die that opens a secret door.
    pub door_roll: u8,
    /// How many supplies it holds in all, before any die is added.
    pub supply_limit: u8,
    pub(super) abilities: u32,
}

// The readings ride with the abilities, so that a player's sheet alone says which apply to it.
const FIRST_READINGS: u32 = 1 << 31;
const SECOND_READINGS: u32 = 1 << 30;
const READINGS: u32 = FIRST_READINGS | SECOND_READINGS;

impl TraitSet {
    /// A Hero's.
    pub(super) const PLAIN: Self =
        Self { moves: 5, column: Column::Hero, door_roll: 2, supply_limit: 0, abilities: 0 }
            .with(&[Ability::Ambushes, Ability::UsesSwords]);

    pub(super) const fn with(mut self, mut abilities: &[Ability]) -> Self {
        while let [ability, rest @ ..] = abilities {
            self.set(*ability, true);
            abilities = rest;
        }
        self
    }

    pub(super) const fn without(mut self, ability: Ability) -> Self {
        self.set(ability, false);
        self
    }

    #[inline(always)]
    pub const fn has(self, ability: Ability) -> bool {
        self.abilities & ability.bit() != 0
    }

    /// Gives it an ability, or takes one away.
    pub const fn set(&mut self, ability: Ability, present: bool) {
        self.abilities &= !ability.bit();
        if present {
            self.abilities |= ability.bit();
        }
    }

    /// The kinds that it holds, in the order of a mix.
    pub fn supplies(self) -> impl Iterator<Item = Supply> {
        Supply::ALL.into_iter().filter(move |&supply| self.has(Ability::Carries(supply)))
    }

    pub const fn supply_kinds(self) -> usize {
        (self.abilities as u8).count_ones() as usize
    }

    /// What it counts as in an ambush, striking or struck.
    pub const fn ambush_column(self) -> Column {
        if self.has(Ability::Holy) {
            Column::Superhero
        } else if self.has(Ability::Small) {
            Column::Elf
        } else {
            self.column
        }
    }

    /// Whether this trap does nothing to it.
    pub const fn ignores(self, trap: Trap) -> bool {
        self.has(Ability::Ignores(trap))
    }

    /// Whether it can ever strike in this way.
    pub fn wields(self, weapon: Weapon) -> bool {
        match weapon.supply() {
            Some(supply) => self.has(Ability::Carries(supply)),
            None => weapon == Weapon::Hand || self.has(Ability::StrikesTwice),
        }
    }

    /// The readings that it plays by.
    pub const fn readings(self) -> Readings {
        match self.abilities & READINGS {
            0 => Readings::Latest,
            SECOND_READINGS => Readings::Second,
            _ => Readings::First,
        }
    }

    /// Whether a miss at a monster with this weapon brings no roll on the losing table.
    pub fn misses_safely(self, weapon: Weapon) -> bool {
        weapon.is_ranged() || (weapon == Weapon::Hold && self.has_safe_hold())
    }

    /// Whether it has Hold, and plays by the reading in which a held monster cannot strike back.
    pub fn has_safe_hold(self) -> bool {
        self.wields(Weapon::Hold) && self.readings() == Readings::Latest
    }

    /// Whether a Fireball trap must first reach [`WARD_NEED`] to touch it.
    pub fn wards_off_trap(self) -> bool {
        self.has(Ability::Warded) && self.readings() != Readings::First
    }

    /// The total that Fire Ball and Lightning need against it.
    pub(crate) const fn spell_need(self) -> u8 {
        SPELL_NEEDS[self.has(Ability::Warded) as usize]
    }

    /// A supply's place in its mix.
    pub(crate) const fn slot(self, supply: Supply) -> Option<usize> {
        let earlier = self.abilities & (Ability::Carries(supply).bit() - 1);
        if self.has(Ability::Carries(supply)) { Some(earlier.count_ones() as usize) } else { None }
    }

    /// The supply that does most for it in a fight, if any strikes a blow.
    pub(crate) fn main_supply(self) -> Option<Supply> {
        [Supply::FireBall, Supply::Lightning, Supply::Missile, Supply::CombatSong, Supply::Hold]
            .into_iter()
            .find(|&supply| self.has(Ability::Carries(supply)))
    }

    /// The same under these readings, less what is said of supplies if it has none.
    pub const fn in_play(mut self, readings: Readings) -> Self {
        if self.supply_kinds() == 0 {
            self.supply_limit = 0;
            self.abilities &= !(Ability::RollsLimit.bit() | Ability::RestsAnywhere.bit());
        }
        self.abilities &= !READINGS;
        self.abilities |= match readings {
            Readings::First => FIRST_READINGS,
            Readings::Second => SECOND_READINGS,
            Readings::Latest => 0,
        };
        self
    }

    /// About how unlike two classes play. It is 0 only for equals, whatever their readings.
    pub(crate) fn distance(self, other: Self) -> u32 {
        let weighty = Ability::Thieving.bit()
            | Ability::StrikesTwice.bit()
            | Ability::Carries(Supply::FireBall).bit();
        let unlike = (self.abilities ^ other.abilities) & !READINGS;
        unlike.count_ones()
            + 6 * (unlike & weighty).count_ones()
            + 5 * u32::from(self.column != other.column)
            + u32::from(self.moves.abs_diff(other.moves))
            + u32::from(self.door_roll != other.door_roll)
            + u32::from(self.supply_limit != other.supply_limit)
    }
}
