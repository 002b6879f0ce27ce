//! The cards that each level of one table draws from.

use super::deck::Deck;
use super::monster::{Card, Monster};
use super::prize::{Magic, PRIZE_CARD_COUNT, PRIZE_CARDS, Prize, cards_of_level};
use crate::crawl::limits::LEVELS;
use crate::crawl::map::Size;

/// The magic prizes that a quick dungeon keeps, with their levels: each kind at least once.
const QUICK_MAGIC: [(Magic, u8); 8] = [
    (Magic::Sword, 1),
    (Magic::SecretDoorCard, 2),
    (Magic::Medallion, 3),
    (Magic::Boots, 3),
    (Magic::Sword, 4),
    (Magic::CrystalBall, 4),
    (Magic::Armor, 5),
    (Magic::Sword, 6),
];

/// Each level's full decks. A position has one bit for each card of a monster deck that is still in it.
#[derive(Clone, Debug)]
pub(crate) struct Stacks {
    monsters: [Vec<Card>; LEVELS],
    /// Whether each of [`PRIZE_CARDS`] is in play.
    pub prizes: [bool; PRIZE_CARD_COUNT],
}

impl Stacks {
    pub fn new(deck: &Deck, size: Size, new_cards: bool) -> Self {
        let quick = size == Size::Quick;
        let monsters = std::array::from_fn(|level| stack(deck, level as u8 + 1, quick, new_cards));
        let mut prizes = [false; PRIZE_CARD_COUNT];
        for (number, card) in PRIZE_CARDS.iter().enumerate() {
            let in_quick = match card.printed.magic() {
                None => (number - cards_of_level(card.level).start).is_multiple_of(2),
                Some(magic) => {
                    QUICK_MAGIC.contains(&(magic, card.level))
                        && PRIZE_CARDS[number - 1].printed != card.printed
                }
            };
            prizes[number] = (new_cards || !card.printed.is_new()) && (!quick || in_quick);
        }
        Self { monsters, prizes }
    }

    /// A level's monster deck. Copies of a card lie together.
    pub fn monsters(&self, level: u8) -> &[Card] {
        &self.monsters[usize::from(level - 1)]
    }

    /// The bits of a full monster deck.
    pub fn full(&self, level: u8) -> u64 {
        (1 << self.monsters(level).len()) - 1
    }

    /// The bits of a card's copies.
    pub fn copies(&self, level: u8, card: Card) -> u64 {
        let deck = self.monsters(level).iter();
        deck.rev().fold(0, |bits, &other| bits << 1 | u64::from(other == card))
    }

    /// How many prizes a level's deck starts with.
    pub fn prize_count(&self, level: u8) -> usize {
        cards_of_level(level).filter(|&card| self.prizes[card]).count()
    }
}

impl Deck {
    /// Each level's monster deck and prize deck, as a table begins with them.
    pub fn by_level(&self, size: Size, new_cards: bool) -> [(Vec<Card>, Vec<Prize>); LEVELS] {
        let Stacks { mut monsters, prizes } = Stacks::new(self, size, new_cards);
        std::array::from_fn(|at| {
            let in_play = cards_of_level(at as u8 + 1).filter(|&card| prizes[card]);
            (
                std::mem::take(&mut monsters[at]),
                in_play.map(|card| PRIZE_CARDS[card].printed).collect(),
            )
        })
    }
}

/// A level whose only monsters are New cards keeps them. A quick dungeon has one of each card,
/// unless the deck has changed how many there are.
fn stack(deck: &Deck, level: u8, quick: bool, new_cards: bool) -> Vec<Card> {
    let is_old = |card: Card| !card.is_new() && deck.copies(card, level) > 0;
    let has_old = deck.monsters().map(Card::Monster).any(is_old);
    let is_in_play =
        |card: &Card| new_cards || !card.is_new() || (!has_old && card.monster().is_some());
    let mut stack = Vec::new();
    for card in deck.cards().filter(is_in_play) {
        let copies = deck.copies(card, level);
        let is_changed = card.monster().is_some_and(Monster::is_added)
            || copies != Deck::standard().copies(card, level);
        let copies = if quick && !is_changed { copies.min(1) } else { copies };
        stack.resize(stack.len() + usize::from(copies), card);
    }
    stack
}
