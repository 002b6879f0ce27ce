//! The cards of the prize decks.

use std::ops::Range;

/// What a magic prize does for its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Magic {
    Sword,
    SecretDoorCard,
    Medallion,
    CrystalBall,
    Boots,
    Armor,
}

struct PrizeRow {
    name: &'static str,
    gold: u16,
    magic: Option<Magic>,
    copies: [u8; 6],
}

const fn row(name: &'static str, gold: u16, magic: Option<Magic>, copies: [u8; 6]) -> PrizeRow {
    PrizeRow { name, gold, magic, copies }
}

const ROWS: u8 = 26;
pub(super) const PRIZE_KINDS: usize = ROWS as usize;
const FIRST_SWORD: u8 = 17;
const SWORD_ROWS: u8 = 3;
/// The rows from here on come with New cards.
const FIRST_NEW: u8 = 24;

/// Name; gold; magic; copies on levels 1 to 6.
#[rustfmt::skip]
static PRIZES: [PrizeRow; PRIZE_KINDS] = [
    row("Sack of Gold",        250, None,                        [2, 0, 0, 0, 0, 0]),
    row("Sack of Gold",        500, None,                        [2, 1, 0, 0, 0, 0]),
    row("Sack of Gold",        750, None,                        [2, 1, 1, 0, 0, 0]),
    row("Sack of Gold",       1000, None,                        [1, 2, 2, 1, 0, 0]),
    row("Silver Cup",         1000, None,                        [0, 2, 3, 1, 0, 0]),
    row("Silver Ring",        2000, None,                        [0, 1, 3, 2, 1, 0]),
    row("Gold Cup",           2500, None,                        [0, 0, 3, 2, 2, 0]),
    row("Gold Ring",          3000, None,                        [0, 0, 2, 2, 2, 0]),
    row("Silver Coffer",      4000, None,                        [0, 0, 0, 2, 2, 1]),
    row("Huge Emerald",       5000, None,                        [0, 0, 0, 1, 2, 2]),
    row("Jade Idol",          5000, None,                        [0, 0, 0, 2, 2, 2]),
    row("Huge Sapphire",      6000, None,                        [0, 0, 0, 1, 2, 1]),
    row("Silver Necklace",    7000, None,                        [0, 0, 0, 0, 1, 1]),
    row("Huge Ruby",          8000, None,                        [0, 0, 0, 0, 1, 1]),
    row("Gold Necklace",      9000, None,                        [0, 0, 0, 0, 0, 1]),
    row("Huge Diamond",      10000, None,                        [0, 0, 0, 0, 0, 1]),
    row("Secret Door Card",    500, Some(Magic::SecretDoorCard), [1, 1, 1, 1, 0, 0]),
    row("Magic Sword",         500, Some(Magic::Sword),          [1, 1, 0, 0, 0, 0]),
    row("Magic Sword",        1000, Some(Magic::Sword),          [0, 0, 0, 2, 0, 0]),
    row("Magic Sword",        2000, Some(Magic::Sword),          [0, 0, 0, 0, 0, 1]),
    row("ESP Medallion",       500, Some(Magic::Medallion),      [0, 0, 1, 0, 0, 0]),
    row("ESP Medallion",      1500, Some(Magic::Medallion),      [0, 0, 0, 0, 1, 0]),
    row("Crystal Ball",       1000, Some(Magic::CrystalBall),    [0, 0, 0, 1, 0, 0]),
    row("Crystal Ball",       2000, Some(Magic::CrystalBall),    [0, 0, 0, 0, 0, 1]),
    row("Boots of Speed",     1000, Some(Magic::Boots),          [0, 0, 1, 0, 0, 0]),
    row("Magic Armor",        1500, Some(Magic::Armor),          [0, 0, 0, 0, 1, 0]),
];

/// A kind of prize. Standard cards that are alike in name, gold and effect are one kind.
/// What it is worth is in a [`Deck`](super::Deck).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize(u8);

impl Prize {
    /// Every kind as it is printed, so without the swords that have proved to be +2.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).map(Self)
    }

    /// The kinds that are only gold.
    pub fn plain() -> impl Iterator<Item = Self> {
        Self::all().filter(|prize| prize.magic().is_none())
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        (number < ROWS + SWORD_ROWS).then_some(Self(number))
    }

    /// Its number in a step's text.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Prize::all`]. A +2 sword has the place of the card that it was.
    pub const fn index(self) -> usize {
        (if self.0 < ROWS { self.0 } else { self.0 - ROWS + FIRST_SWORD }) as usize
    }

    /// The name on its card.
    pub fn name(self) -> &'static str {
        PRIZES[self.index()].name
    }

    pub(super) fn standard_gold() -> [u32; PRIZE_KINDS] {
        PRIZES.each_ref().map(|row| row.gold.into())
    }

    /// What it does, if it is magic.
    pub fn magic(self) -> Option<Magic> {
        PRIZES[self.index()].magic
    }

    /// What it adds to an attack by hand: 1 or 2 for a sword, otherwise 0.
    pub fn sword_bonus(self) -> u8 {
        u8::from(self.magic() == Some(Magic::Sword)) + u8::from(self.0 >= ROWS)
    }

    /// Whether it is in play only with New cards.
    pub const fn is_new(self) -> bool {
        self.index() >= FIRST_NEW as usize
    }

    /// How many copies the deck of a level, from 1 to 6, holds.
    pub fn copies(self, level: u8) -> u8 {
        PRIZES[self.index()].copies[usize::from(level - 1)]
    }

    /// The total of two dice that makes a sword from this level +2.
    pub const fn keen_sword_need(level: u8) -> u8 {
        match level {
            1 => 12,
            2 => 10,
            3..=5 => 9,
            _ => 7,
        }
    }
}

/// One physical card. A position says where each of them is.
#[derive(Clone, Copy)]
pub(crate) struct PrizeCard {
    pub printed: Prize,
    pub level: u8,
    /// A bit that no other sword has, or 0 if this is no sword.
    pub sword: u8,
}

impl PrizeCard {
    /// What the card counts as, given the swords that are +2.
    pub const fn prize(self, keen_swords: u8) -> Prize {
        if keen_swords & self.sword == 0 {
            self.printed
        } else {
            Prize(self.printed.0 - FIRST_SWORD + ROWS)
        }
    }
}

pub(crate) const PRIZE_CARD_COUNT: usize = 82;

/// Every card, level by level, in the order of the table.
pub(crate) static PRIZE_CARDS: [PrizeCard; PRIZE_CARD_COUNT] = {
    let mut cards = [PrizeCard { printed: Prize(0), level: 0, sword: 0 }; PRIZE_CARD_COUNT];
    let (mut count, mut swords, mut cell) = (0, 0, 0);
    while cell < 6 * ROWS {
        let (level, kind) = (cell / ROWS, cell % ROWS);
        let row = &PRIZES[kind as usize];
        let end = count + row.copies[level as usize] as usize;
        while count < end {
            let is_sword = matches!(row.magic, Some(Magic::Sword)) as u8;
            cards[count] =
                PrizeCard { printed: Prize(kind), level: level + 1, sword: is_sword << swords };
            swords += is_sword;
            count += 1;
        }
        cell += 1;
    }
    assert!(count == PRIZE_CARD_COUNT);
    cards
};

/// The places in [`PRIZE_CARDS`] of a level's cards.
pub(crate) fn cards_of_level(level: u8) -> Range<usize> {
    const ENDS: [u8; 7] = {
        let (mut ends, mut card) = ([0; 7], 0);
        while card < PRIZE_CARD_COUNT {
            ends[PRIZE_CARDS[card].level as usize] = card as u8 + 1;
            card += 1;
        }
        ends
    };
    ENDS[usize::from(level - 1)].into()..ENDS[usize::from(level)].into()
}
