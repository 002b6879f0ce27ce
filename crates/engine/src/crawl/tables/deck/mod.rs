//! The cards that a table plays with: the standard ones, or those as players have amended them.

mod amending;
mod card;
mod flaw;
mod packing;
mod spelling;
mod worth;

use std::sync::{Arc, LazyLock};

pub use card::MonsterCard;
pub use flaw::{DeckCause, DeckFlaw};

use super::class::Class;
use super::monster::{Card, Column, Monster};
use super::prize::{PRIZE_KINDS, Prize};

/// Every monster's card and every prize's gold. A deck is always legal, and cheap to clone.
///
/// ```
/// use dungeon_engine::crawl::{Column, DASH, Deck};
///
/// let deck: Deck = "ogre.hero-5.elf-13,giant-rats.level1-0".parse()?;
/// let ogre = deck.card(deck.named("ogre").unwrap());
/// assert_eq!((ogre.need(Column::Hero), ogre.need(Column::Elf)), (5, DASH));
/// # Ok::<(), dungeon_engine::crawl::DeckFlaw>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Arc<Contents>);

/// A figure for each of [`Class::ALL`].
pub type Targets = [u32; Class::ALL.len()];

#[derive(Clone, Debug, PartialEq, Eq)]
struct Contents {
    /// By [`Monster::index`].
    monsters: Vec<MonsterCard>,
    /// By [`Prize::index`].
    gold: [u32; PRIZE_KINDS],
    targets: Option<Targets>,
}

/// Who chose a number on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is on the printed card.
    Published,
    /// The printed one was not found, so this project made one up.
    Ours,
    /// The deck's maker.
    Yours,
}

static STANDARD: LazyLock<Deck> = LazyLock::new(|| {
    let (monsters, gold) = (MonsterCard::standard(), Prize::standard_gold());
    Deck(Arc::new(Contents { monsters, gold, targets: None }))
});

impl Default for Deck {
    fn default() -> Self {
        Self::standard().clone()
    }
}

impl Deck {
    pub fn standard() -> &'static Self {
        &STANDARD
    }

    pub fn is_standard(&self) -> bool {
        self == Self::standard()
    }

    /// Whether its cards differ from the standard ones only in names and pictures, if at all.
    pub fn plays_as_standard(&self) -> bool {
        self.0.plays_as(&Self::standard().0)
    }

    /// The standard kinds, and then the added ones.
    pub fn monsters(&self) -> impl Iterator<Item = Monster> + use<> {
        (0..self.0.monsters.len() as u8).map(Monster)
    }

    /// Whether a monster that was read from a number is one of [`Deck::monsters`].
    pub(crate) fn has(&self, monster: Monster) -> bool {
        monster.index() < self.0.monsters.len()
    }

    /// Its monsters and the traps, in the order of [`Card::number`].
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        Card::all().chain(self.monsters().filter(|it| it.is_added()).map(Card::Monster))
    }

    /// The card of one of [`Deck::monsters`].
    #[inline]
    pub fn card(&self, monster: Monster) -> &MonsterCard {
        &self.0.monsters[monster.index()]
    }

    /// The card of each of [`Deck::monsters`].
    pub fn monster_cards(&self) -> &[MonsterCard] {
        &self.0.monsters
    }

    /// The monster that has this name here, whatever its capitals.
    pub fn named(&self, name: &str) -> Option<Monster> {
        let name = MonsterCard::NAME_ROOM.tidy(name).to_lowercase();
        self.monsters().find(|&monster| self.card(monster).name.to_lowercase() == name)
    }

    /// The name that a player gave a monster, unless it keeps its standard one.
    pub fn own_name(&self, monster: Monster) -> Option<&str> {
        Some(self.card(monster).name.as_str()).filter(|&name| name != monster.name())
    }

    /// Whether a monster is added, or differs in any way from its standard card.
    pub fn is_amended(&self, monster: Monster) -> bool {
        monster.is_added() || self.card(monster) != Self::standard().card(monster)
    }

    /// Who chose one of a monster's six numbers.
    pub fn source(&self, monster: Monster, column: Column) -> Source {
        let need = |deck: &Self| deck.card(monster).need(column);
        if monster.is_added() || need(self) != need(Self::standard()) {
            Source::Yours
        } else if Card::Monster(monster).is_new() {
            Source::Ours
        } else {
            Source::Published
        }
    }

    /// How many copies of a card a level, from 1 to 6, holds in a standard dungeon with New cards.
    pub fn copies(&self, card: Card, level: u8) -> u8 {
        match card {
            Card::Monster(monster) => self.card(monster).copies[usize::from(level - 1)],
            Card::Trap(trap) => trap.levels().contains(&level).into(),
        }
    }

    /// What a prize counts toward a target.
    #[inline]
    pub fn gold(&self, prize: Prize) -> u32 {
        self.0.gold[prize.index()]
    }

    /// The targets that were tuned for these cards in a standard dungeon, if any were.
    pub fn targets(&self) -> Option<Targets> {
        self.0.targets
    }
}

impl Contents {
    fn plays_as(&self, other: &Self) -> bool {
        self.gold == other.gold
            && self.monsters.len() == other.monsters.len()
            && self.monsters.iter().zip(&other.monsters).all(|(one, other)| one.plays_as(other))
    }
}
