//! A deck in a few words.

use dungeon_engine::crawl::{Deck, MadeClass, Prize};

use crate::crawl::text::names;
use crate::text::{Phrase, list, t};

/// Any more cards than this are only counted.
const MOST_NAMED: usize = 3;

/// "Amended: Ogre, Troll and 5 more cards."
pub fn changed_cards(deck: &Deck) -> String {
    let monsters = deck.monsters().filter(|&it| deck.is_amended(it));
    let prizes = Prize::plain().filter(|&it| deck.gold(it) != Deck::standard().gold(it));
    // Four prizes are a Sack of Gold, so each is named with its worth.
    let prizes = prizes.map(|it| names::worth(deck, it));
    let all = distinct(monsters.map(|it| names::monster(deck, it)).chain(prizes).collect());
    let count = all.len();
    let named = if count > MOST_NAMED { MOST_NAMED - 1 } else { count };
    let mut parts: Vec<_> = all.into_iter().take(named).collect();
    parts.extend((count > named).then(|| t!("bestiary-more-cards", count = count - named)));
    if parts.is_empty() {
        t!("bestiary-unchanged")
    } else {
        t!("bestiary-changed", cards = list(&parts))
    }
}

/// The warning for classes that a deck leaves no way to their targets, if there are any.
pub fn out_of_reach(classes: impl Iterator<Item = MadeClass>) -> Option<String> {
    let names = distinct(classes.map(|class| names::made(&class)).collect());
    (!names.is_empty()).then(|| t!("bestiary-hopeless", classes = list(&names)))
}

/// What reads alike is said once.
fn distinct(all: Vec<Phrase>) -> Vec<String> {
    let mut names = Vec::new();
    for name in all.into_iter().map(String::from) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_changed_cards_are_named_and_the_rest_are_counted() {
        let told = |deck: &str| changed_cards(&deck.parse().unwrap());
        assert_eq!(told(""), "No card is amended.");
        assert_eq!(told("ogre.hero-5,troll.elf-2"), "Amended: Ogre and Troll.");
        assert_eq!(
            told("sack-of-gold-250.gold-300,sack-of-gold-500.gold-600"),
            "Amended: Sack of Gold (300) and Sack of Gold (600)."
        );
        let sacks = [250, 500, 750, 1000].map(|it| format!("sack-of-gold-{it}.gold-9000"));
        assert_eq!(told(&sacks.join(",")), "Amended: Sack of Gold (9,000).");
        assert_eq!(
            told("ogre.hero-5,troll.elf-2,witch.elf-2,orc.elf-2"),
            "Amended: Ogre, Troll and 2 more cards."
        );
    }
}
