//! The ten classes. Each one's odd rules are the traits in which it differs from the Hero.

use serde::{Deserialize, Deserializer, Serialize, de};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::ability::Ability::{self, *};
use super::monster::{Column, Trap};
use super::supply::Supply::*;
use super::traits::TraitSet;
use crate::Cause;

/// What kind of adventurer a seat plays: the four of the box, then the six of the magazines.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(into = "&str")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Elf,
    #[default]
    Hero,
    Superhero,
    Wizard,
    Dwarf,
    Cleric,
    Hobbit,
    Thief,
    Monk,
    Bard,
}

const ALL_BUT_SLIDES: &[Ability] =
    &[Ignores(Trap::Cage), Ignores(Trap::Fireball), Ignores(Trap::AntiMagic)];

impl Class {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its place in [`Class::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How it plays.
    pub const fn traits(self) -> TraitSet {
        let plain = TraitSet::PLAIN;
        match self {
            Self::Elf => TraitSet { column: Column::Elf, door_roll: 4, ..plain },
            Self::Hero => plain,
            Self::Superhero => TraitSet { column: Column::Superhero, ..plain },
            Self::Wizard => TraitSet { column: Column::Wizard, supply_limit: 6, ..plain }
                .with(&[Carries(FireBall), Carries(Lightning), Carries(Teleport), RollsLimit])
                .without(UsesSwords),
            Self::Dwarf => TraitSet { column: Column::Elf, ..plain }
                .with(ALL_BUT_SLIDES)
                .with(&[Ignores(Trap::Slide)]),
            Self::Cleric => TraitSet { supply_limit: 4, ..plain }
                .with(&[Carries(Hold), Carries(Transference), Holy, Hardy])
                .without(Ambushes),
            Self::Hobbit => TraitSet { moves: 4, door_roll: 3, supply_limit: 7, ..plain }
                .with(ALL_BUT_SLIDES)
                .with(&[Ignores(Trap::Slide), Carries(Missile), Small, Frail]),
            Self::Thief => TraitSet { moves: 6, ..plain }.with(ALL_BUT_SLIDES).with(&[Thieving]),
            Self::Monk => TraitSet { moves: 6, column: Column::Elf, ..plain }
                .with(ALL_BUT_SLIDES)
                .with(&[Hardy, StrikesTwice, Ascetic])
                .without(Ambushes),
            Self::Bard => TraitSet { supply_limit: 4, ..plain }
                .with(&[Carries(CombatSong), Carries(Entrancement), RestsAnywhere])
                .with(&[Warded, ResistsHold]),
        }
    }

    pub(super) const fn published_target(self) -> u32 {
        match self {
            Self::Elf | Self::Hero | Self::Dwarf | Self::Hobbit | Self::Monk => 10_000,
            Self::Superhero | Self::Cleric | Self::Bard => 20_000,
            Self::Wizard | Self::Thief => 30_000,
        }
    }

    /// The levels that suit it, shallowest and deepest.
    pub(super) const fn advised_levels(self) -> [u8; 2] {
        match self {
            Self::Elf | Self::Hero | Self::Dwarf => [1, 3],
            Self::Hobbit | Self::Monk => [2, 3],
            Self::Superhero | Self::Cleric | Self::Bard => [3, 4],
            Self::Thief => [3, 5],
            Self::Wizard => [4, 6],
        }
    }

    /// Its name in the rules.
    pub const fn name(self) -> &'static str {
        ["Elf", "Hero", "Superhero", "Wizard", "Dwarf", "Cleric", "Hobbit", "Thief", "Monk", "Bard"]
            [self.index()]
    }

    /// Its name in addresses and saves.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

impl<'de> Deserialize<'de> for Class {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(|_| de::Error::custom(Cause::UnknownClass))
    }
}
