//! The ten classes. Each one's odd rules are the traits in which it differs from the Hero.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ability::Ability::{self, *};
use super::monster::{Column, Trap};
use super::supply::Supply::*;
use super::traits::TraitSet;
use crate::Cause;

/// What kind of adventurer a seat plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// One class's row of the rules.
pub(super) struct Profile {
    name: &'static str,
    word: &'static str,
    /// The published gold target.
    pub target: u32,
    /// The levels that suit it, shallowest and deepest.
    pub advised_levels: [u8; 2],
    traits: TraitSet,
}

const ALL_BUT_SLIDES: &[Ability] =
    &[Ignores(Trap::Cage), Ignores(Trap::Fireball), Ignores(Trap::AntiMagic)];

const HERO: Profile = Profile {
    name: "Hero",
    word: "hero",
    target: 10_000,
    advised_levels: [1, 3],
    traits: TraitSet::PLAIN,
};

const ELF: Profile = Profile {
    name: "Elf",
    word: "elf",
    target: 10_000,
    advised_levels: [1, 3],
    traits: TraitSet { column: Column::Elf, door_roll: 4, ..TraitSet::PLAIN },
};

const SUPERHERO: Profile = Profile {
    name: "Superhero",
    word: "superhero",
    target: 20_000,
    advised_levels: [3, 4],
    traits: TraitSet { column: Column::Superhero, ..TraitSet::PLAIN },
};

const WIZARD: Profile = Profile {
    name: "Wizard",
    word: "wizard",
    target: 30_000,
    advised_levels: [4, 6],
    traits: TraitSet { column: Column::Wizard, supply_limit: 6, ..TraitSet::PLAIN }
        .with(&[Carries(FireBall), Carries(Lightning), Carries(Teleport), RollsLimit])
        .without(UsesSwords),
};

const DWARF: Profile = Profile {
    name: "Dwarf",
    word: "dwarf",
    target: 10_000,
    advised_levels: [1, 3],
    traits: TraitSet { column: Column::Elf, ..TraitSet::PLAIN }
        .with(ALL_BUT_SLIDES)
        .with(&[Ignores(Trap::Slide)]),
};

const CLERIC: Profile = Profile {
    name: "Cleric",
    word: "cleric",
    target: 20_000,
    advised_levels: [3, 4],
    traits: TraitSet { supply_limit: 4, ..TraitSet::PLAIN }
        .with(&[Carries(Hold), Carries(Transference), Holy, Hardy])
        .without(Ambushes),
};

const HOBBIT: Profile = Profile {
    name: "Hobbit",
    word: "hobbit",
    target: 10_000,
    advised_levels: [2, 3],
    traits: TraitSet { moves: 4, door_roll: 3, supply_limit: 7, ..TraitSet::PLAIN }
        .with(ALL_BUT_SLIDES)
        .with(&[Ignores(Trap::Slide), Carries(Missile), Small, Frail]),
};

const THIEF: Profile = Profile {
    name: "Thief",
    word: "thief",
    target: 30_000,
    advised_levels: [3, 5],
    traits: TraitSet { moves: 6, ..TraitSet::PLAIN }.with(ALL_BUT_SLIDES).with(&[Thieving]),
};

const MONK: Profile = Profile {
    name: "Monk",
    word: "monk",
    target: 10_000,
    advised_levels: [2, 3],
    traits: TraitSet { moves: 6, column: Column::Elf, ..TraitSet::PLAIN }
        .with(ALL_BUT_SLIDES)
        .with(&[Hardy, StrikesTwice, Ascetic])
        .without(Ambushes),
};

const BARD: Profile = Profile {
    name: "Bard",
    word: "bard",
    target: 20_000,
    advised_levels: [3, 4],
    traits: TraitSet { supply_limit: 4, ..TraitSet::PLAIN }.with(&[
        Carries(CombatSong),
        Carries(Entrancement),
        RestsAnywhere,
        Warded,
        ResistsHold,
    ]),
};

impl Class {
    /// Every class: the four of the box, then the six of the magazines.
    pub const ALL: [Self; 10] = [
        Self::Elf,
        Self::Hero,
        Self::Superhero,
        Self::Wizard,
        Self::Dwarf,
        Self::Cleric,
        Self::Hobbit,
        Self::Thief,
        Self::Monk,
        Self::Bard,
    ];

    /// The class that has this word in addresses and saves, such as `wizard`.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.word() == word)
    }

    /// Its place in [`Class::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(super) const fn profile(self) -> &'static Profile {
        match self {
            Self::Elf => &ELF,
            Self::Hero => &HERO,
            Self::Superhero => &SUPERHERO,
            Self::Wizard => &WIZARD,
            Self::Dwarf => &DWARF,
            Self::Cleric => &CLERIC,
            Self::Hobbit => &HOBBIT,
            Self::Thief => &THIEF,
            Self::Monk => &MONK,
            Self::Bard => &BARD,
        }
    }

    /// How it plays.
    pub const fn traits(self) -> TraitSet {
        self.profile().traits
    }

    /// Its name in the rules.
    pub const fn name(self) -> &'static str {
        self.profile().name
    }

    /// Its name in addresses and saves.
    pub const fn word(self) -> &'static str {
        self.profile().word
    }
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

impl<'de> Deserialize<'de> for Class {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_word(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom(Cause::UnknownClass))
    }
}
