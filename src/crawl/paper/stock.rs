//! Which cards are printed.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{Card, Deck, MonsterCard, Prize};

use crate::crawl::text::names;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Encounter(Card),
    Prize(Prize),
}

/// One piece of paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperCard {
    pub face: Face,
    pub level: u8,
}

/// Cards by level, with a level's monsters before its prizes.
#[derive(Clone, PartialEq)]
pub struct Stock {
    pub deck: Deck,
    pub cards: Vec<PaperCard>,
}

impl Stock {
    /// Every card that a table plays with.
    pub fn of(deck: &Deck, size: Size, new_cards: bool) -> Self {
        let mut cards = Vec::new();
        for (level, (encounters, prizes)) in (1..).zip(deck.by_level(size, new_cards)) {
            let faces = encounters
                .into_iter()
                .map(Face::Encounter)
                .chain(prizes.into_iter().map(Face::Prize));
            cards.extend(faces.map(|face| PaperCard { face, level }));
        }
        Self { deck: deck.clone(), cards }
    }

    /// The cards for which another stock has no copy that reads the same.
    pub fn without(&self, other: &Self) -> Self {
        let mut spare = other.cards.clone();
        let mut cards = self.cards.clone();
        cards.retain(|card| {
            let twin =
                spare.iter().position(|it| it == card).filter(|_| self.reads_as(other, card.face));
            twin.map(|at| spare.remove(at)).is_none()
        });
        Self { deck: self.deck.clone(), cards }
    }

    fn reads_as(&self, other: &Self, face: Face) -> bool {
        match face {
            Face::Encounter(Card::Trap(_)) => true,
            Face::Encounter(Card::Monster(monster)) => {
                let (own, its) = (self.deck.card(monster), other.deck.card(monster));
                *own == MonsterCard { copies: own.copies, ..its.clone() }
            }
            Face::Prize(prize) => self.deck.gold(prize) == other.deck.gold(prize),
        }
    }

    /// "2 × Ogre on level 3", for each kind of card.
    pub fn listed(&self) -> Vec<String> {
        let line = |copies: &[PaperCard]| {
            let name = match copies[0].face {
                Face::Encounter(card) => names::card(&self.deck, card),
                Face::Prize(prize) => names::worth(&self.deck, prize),
            };
            t!("paper-copies", count = copies.len(), card = name, level = copies[0].level)
        };
        self.cards.chunk_by(PartialEq::eq).map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stock(spelling: &str, new_cards: bool) -> Stock {
        Stock::of(&spelling.parse().unwrap(), Size::Standard, new_cards)
    }

    #[test]
    fn a_box_needs_every_copy_of_an_amended_card_and_only_the_further_copies_of_another() {
        let (boxed, own) =
            (stock("", true), stock("ogre.hero-5,goblins.level1-3,giant-rats.level1-1", true));
        assert_eq!(own.without(&boxed).listed(), ["1 × Goblins on level 1", "2 × Ogre on level 3"]);
        assert_eq!(
            boxed.without(&own).listed(),
            ["1 × Giant Rats on level 1", "2 × Ogre on level 3"]
        );
    }

    #[test]
    fn the_magazines_add_sixteen_monsters_two_traps_and_two_prizes() {
        assert_eq!(stock("", true).without(&stock("", false)).cards.len(), 20);
    }

    #[test]
    fn the_first_cards_have_a_prize_for_each_of_the_eighty_rooms() {
        let cards = stock("", false).cards;
        assert_eq!(cards.iter().filter(|it| matches!(it.face, Face::Prize(_))).count(), 80);
    }
}
