//! The cards of the monster decks: forty standard monsters and four traps.

use std::ops::RangeInclusive;

use crate::crawl::limits::MOST_ADDED;

/// What a dash on a card counts as: one more than two dice can show.
pub const DASH: u8 = 13;
/// The numbers that a card may have.
pub const NEEDS: RangeInclusive<u8> = 2..=DASH;

/// A column of numbers on a monster's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Elf,
    Hero,
    Superhero,
    Wizard,
    FireBall,
    Lightning,
}

impl Column {
    /// Every column, in the order of the card.
    pub const ALL: [Self; 6] =
        [Self::Elf, Self::Hero, Self::Superhero, Self::Wizard, Self::FireBall, Self::Lightning];

    /// The column's heading.
    pub const fn name(self) -> &'static str {
        ["Elf", "Hero", "Superhero", "Wizard", "Fire Ball", "Lightning"][self as usize]
    }

    /// Its name in addresses.
    pub const fn word(self) -> &'static str {
        ["elf", "hero", "superhero", "wizard", "fireball", "lightning"][self as usize]
    }
}

pub(super) struct MonsterRow {
    pub name: &'static str,
    pub needs: [u8; 6],
    pub unholy: bool,
    pub copies: [u8; 6],
}

const fn row(name: &'static str, needs: [u8; 6], unholy: bool, copies: [u8; 6]) -> MonsterRow {
    MonsterRow { name, needs, unholy, copies }
}

/// The rows from here on come with New cards.
const FIRST_NEW: u8 = 24;

/// Name; the number in each [`Column`]; whether it is undead or evil; copies on levels 1 to 6.
#[rustfmt::skip]
pub(super) static MONSTERS: [MonsterRow; Monster::COUNT as usize] = [
    row("Giant Rats",      [   5,    4,    3,    6,    2,    7], false, [2, 0, 0, 0, 0, 0]),
    row("Goblins",         [   3,    4,    2,    5,    2,    6], false, [2, 0, 0, 0, 0, 0]),
    row("Hobgoblins",      [   4,    5,    3,    6,    3,    3], false, [1, 1, 0, 0, 0, 0]),
    row("Skeleton",        [   5,    4,    3,    6,    2,    2], true,  [1, 0, 0, 0, 0, 0]),
    row("Giant Lizard",    [   5,    4,    2,    5,    2,    2], false, [1, 1, 0, 0, 0, 0]),
    row("Ghouls",          [   5,    6,    4,    6,    3,    3], false, [0, 2, 0, 0, 0, 0]),
    row("Giant Spider",    [   6,    6,    4,    5,    3,    4], false, [0, 2, 1, 0, 0, 0]),
    row("Evil Hero",       [   8,    7,    5,    6,    5,    4], true,  [0, 1, 0, 0, 0, 0]),
    row("Gargoyle",        [   7,    6,    5,    6, DASH,    4], false, [0, 0, 1, 0, 0, 0]),
    row("Ogre",            [   8,    9,    6,    8,    4,    5], false, [0, 0, 2, 0, 0, 0]),
    row("Giant Snake",     [  10,    8,    6,    9,    6,    5], false, [0, 0, 1, 1, 0, 0]),
    row("Werewolf",        [   9,    9,    7,    7,    8,    9], false, [0, 0, 2, 1, 0, 0]),
    row("Evil Superhero",  [  10,    9,    7,    8,    7,    7], true,  [0, 0, 2, 2, 0, 0]),
    row("Mummy",           [  11,   10,    8,    8,    3, DASH], true,  [0, 0, 1, 2, 0, 0]),
    row("Troll",           [   9,   10,    8,    8,    7, DASH], false, [0, 0, 0, 2, 2, 0]),
    row("Giant",           [  10,   11,    9,   10,    6,    9], false, [0, 0, 0, 1, 2, 0]),
    row("Green Slime",     [  12,   11,   10,   11,    6, DASH], false, [0, 0, 0, 2, 2, 0]),
    row("Witch",           [  11,   11,    9,    5,   10,   10], true,  [0, 0, 0, 0, 2, 0]),
    row("Vampire",         [  12,   10,    8,    9,   10,   10], true,  [0, 0, 0, 0, 3, 0]),
    row("Purple Worm",     [  12,   11,   10,   12,    8,    6], false, [0, 0, 0, 0, 2, 1]),
    row("Black Pudding",   [DASH,   12,   12,   12,    5, DASH], false, [0, 0, 0, 0, 2, 1]),
    row("Evil Wizard",     [DASH,   12,   11,    7,   11,   11], true,  [0, 0, 0, 0, 0, 2]),
    row("Blue Dragon",     [DASH,   12,   10,   12,    7, DASH], false, [0, 0, 0, 0, 0, 2]),
    row("Red Dragon",      [DASH, DASH,   11,   12, DASH,    8], false, [0, 0, 0, 0, 0, 1]),
    row("Orc",             [   4,    5,    3,    5,    3,    3], false, [1, 0, 0, 0, 0, 0]),
    row("Zombie",          [   5,    5,    3,    6,    2,    3], false, [1, 0, 0, 0, 0, 0]),
    row("Gnolls",          [   6,    6,    4,    6,    4,    4], false, [0, 1, 0, 0, 0, 0]),
    row("Harpy",           [   6,    7,    5,    6,    5,    4], false, [0, 1, 0, 0, 0, 0]),
    row("Wight",           [   7,    8,    6,    7,    5,    6], true,  [0, 0, 1, 0, 0, 0]),
    row("Owl Bear",        [   9,    9,    7,    9,    6,    6], false, [0, 0, 1, 0, 0, 0]),
    row("Evil Priest",     [   9,    9,    7,    7,    7,    7], false, [0, 0, 1, 0, 0, 0]),
    row("Wraith",          [   9,   10,    8,    8,    7,    7], true,  [0, 0, 0, 1, 0, 0]),
    row("Manticore",       [  10,   10,    8,    9,    7,    6], false, [0, 0, 0, 1, 0, 0]),
    row("Wyvern",          [  11,   10,    9,   10,    7,    7], false, [0, 0, 0, 1, 0, 0]),
    row("Spectre",         [  11,   11,    9,    9,    8,    9], true,  [0, 0, 0, 0, 1, 0]),
    row("Basilisk",        [  12,   11,    9,   10,    7,    7], false, [0, 0, 0, 0, 1, 0]),
    row("Earth Elemental", [  12,   12,   10,   11,   10,    9], false, [0, 0, 0, 0, 1, 0]),
    row("Fire Elemental",  [  12,   12,   10,   10, DASH,    8], false, [0, 0, 0, 0, 1, 0]),
    row("White Dragon",    [  12,   11,    9,   11,    5,    8], false, [0, 0, 0, 0, 0, 1]),
    row("Demon",           [DASH,   12,   11,   10, DASH,   10], false, [0, 0, 0, 0, 0, 1]),
];

/// A kind of monster. Its card is in a [`Deck`](super::Deck).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster(pub(super) u8);

impl Monster {
    /// How many standard kinds there are.
    pub const COUNT: u8 = 40;

    /// Stands for a monster whose card is in no deck yet.
    pub(crate) const UNDEALT: Self = Self(Self::COUNT);

    /// Every standard kind, in the order of [`Monster::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Its place among a deck's kinds.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether a player made it, so that it has no standard card.
    pub const fn is_added(self) -> bool {
        self.0 >= Self::COUNT
    }

    /// The name on its standard card, or nothing if it is added.
    pub fn name(self) -> &'static str {
        MONSTERS.get(self.index()).map_or("", |row| row.name)
    }
}

/// A card in a monster deck that acts at once and is discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trap {
    Cage,
    Slide,
    Fireball,
    AntiMagic,
}

impl Trap {
    pub const ALL: [Self; 4] = [Self::Cage, Self::Slide, Self::Fireball, Self::AntiMagic];

    /// The name on its card.
    pub const fn name(self) -> &'static str {
        ["Cage", "Slide", "Fireball", "Anti-Magic"][self as usize]
    }

    pub(super) const fn levels(self) -> &'static [u8] {
        match self {
            Self::Cage => &[2, 4],
            Self::Slide => &[3, 5],
            Self::Fireball => &[4],
            Self::AntiMagic => &[5],
        }
    }
}

const TRAPS: u8 = Trap::ALL.len() as u8;

/// A card of a monster deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Monster(Monster),
    Trap(Trap),
}

impl Card {
    pub(crate) const COUNT: u8 = Monster::COUNT + TRAPS;

    /// Every standard monster, then every trap.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).filter_map(Self::numbered)
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        if number < Monster::COUNT {
            Some(Self::Monster(Monster(number)))
        } else if number < Self::COUNT {
            Some(Self::Trap(Trap::ALL[usize::from(number - Monster::COUNT)]))
        } else {
            (number < Self::COUNT + MOST_ADDED).then_some(Self::Monster(Monster(number - TRAPS)))
        }
    }

    /// Its number in a step's text: its place in [`Card::all`], after which come added monsters.
    pub const fn number(self) -> u8 {
        match self {
            Self::Monster(monster) if monster.is_added() => monster.0 + TRAPS,
            Self::Monster(monster) => monster.0,
            Self::Trap(trap) => Monster::COUNT + trap as u8,
        }
    }

    /// The name on the standard card.
    pub fn name(self) -> &'static str {
        match self {
            Self::Monster(monster) => monster.name(),
            Self::Trap(trap) => trap.name(),
        }
    }

    /// The monster, unless this is a trap.
    pub const fn monster(self) -> Option<Monster> {
        match self {
            Self::Monster(monster) => Some(monster),
            Self::Trap(_) => None,
        }
    }

    /// Whether it is in play only with New cards.
    pub const fn is_new(self) -> bool {
        match self {
            Self::Monster(monster) => monster.0 >= FIRST_NEW && !monster.is_added(),
            Self::Trap(trap) => matches!(trap, Trap::Fireball | Trap::AntiMagic),
        }
    }
}
