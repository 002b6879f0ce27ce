//! What is said of a deck.

use dungeon_engine::crawl::{Card, Deck, DeckFlaw, Prize};

use super::names;
use crate::text::Clause;

/// Why a deck is refused, as a sentence. A standard card goes by its name in the player's language.
pub fn flaw(flaw: &DeckFlaw) -> String {
    let card = Card::all().find(|card| card.name() == flaw.card);
    let prize = Prize::all().find(|prize| prize.name() == flaw.card);
    let name = card.map(|card| names::card(Deck::standard(), card)).or(prize.map(names::prize));
    let card = name.map_or_else(|| flaw.card.clone(), String::from);
    DeckFlaw { card, ..flaw.clone() }.clause().worded()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use dungeon_engine::crawl::DeckCause;
    use strum::VariantArray;

    use super::*;
    use crate::text::{in_every_language, t};

    #[test]
    fn a_flaw_names_the_card_and_the_cause() {
        let reason = |text: &str| flaw(&text.parse::<Deck>().unwrap_err());
        assert_eq!(
            reason("ogre.hero-14"),
            "The “hero” number of “Ogre” should be 2 to 12, or 13 for a dash."
        );
        assert!(reason("orge.hero-5").starts_with("There is no card called “orge”."));
    }

    #[test]
    fn every_cause_has_words_of_its_own() {
        in_every_language(|_| {
            let words = DeckCause::VARIANTS.iter().map(|&cause| flaw(&cause.into()));
            assert_eq!(words.collect::<BTreeSet<_>>().len(), DeckCause::VARIANTS.len());
        });
    }

    #[test]
    fn a_players_name_for_a_monster_needs_no_article() {
        let deck: Deck = "ogre.name-~7bOma~7d".parse().unwrap();
        let monster = names::monster(&deck, deck.named("{Oma}").unwrap());
        in_every_language(|language| {
            let expected = match language {
                "de" => "besiegt das Monster „{Oma}“",
                "es" => "mata al monstruo «{Oma}»",
                "fr" => "terrasse le monstre «\u{a0}{Oma}\u{a0}»",
                _ => "kills the monster “{Oma}”",
            };
            assert_eq!(t!("does-kill", monster = monster.clone()), expected);
        });
    }
}
