//! What can be typed onto a card.

use dungeon_engine::crawl::{
    Column, DASH, Deck, DeckFlaw, MOST_ON_LEVEL, Monster, MonsterCard, NEEDS, PRIZE_GOLD, Prize,
};

use crate::crawl::text::{decks, names};
use crate::text::{t, typed_number};

/// Whatever a keyboard, or its autocorrection, gives for a dash.
const DASHES: [&str; 6] = ["-", "--", "‐", "–", "—", "−"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Name(Monster),
    Need(Monster, Column),
    /// On one level.
    Copies(Monster, u8),
    Gold(Prize),
}

impl Entry {
    /// What its field shows. That of a monster that has just been removed is blank.
    pub fn text(self, deck: &Deck) -> String {
        let card = |monster: Monster| deck.monster_cards().get(monster.index());
        let text = match self {
            Self::Name(it) => card(it).map(|_| names::monster(deck, it).worded()),
            Self::Need(it, column) => card(it).map(|card| names::need(card.need(column))),
            Self::Copies(it, level) => card(it).map(|card| card.copies[place(level)].to_string()),
            Self::Gold(prize) => Some(deck.gold(prize).to_string()),
        };
        text.unwrap_or_default()
    }

    /// Whether wrong text may only be on the way to being right, as "1" is to "12".
    pub fn is_unfinished(self, typed: &str) -> bool {
        let typed = typed.trim();
        match self {
            Self::Need(..) => matches!(typed, "" | "1"),
            Self::Name(_) | Self::Copies(..) => typed.is_empty(),
            Self::Gold(_) => ["0", "00", "000"]
                .iter()
                .any(|rest| typed_number(&[typed, rest].concat()).is_some()),
        }
    }

    /// The deck with this typed in, or why there is none.
    pub fn apply(self, deck: &Deck, typed: &str) -> Result<Deck, String> {
        let changed = match self {
            Self::Name(monster) => amended(deck, monster, |card| rename(card, monster, typed)),
            Self::Need(monster, column) => {
                let need = read_need(typed).ok_or_else(|| {
                    let (card, column) = (names::monster(deck, monster), names::column(column));
                    t!("bestiary-wrong.need", card = card, column = column)
                })?;
                amended(deck, monster, |card| card.needs[column as usize] = need)
            }
            Self::Copies(monster, level) => {
                let copies = typed.trim().parse::<u8>();
                let copies =
                    copies.map_err(|_| t!("bestiary-wrong.copies", most = MOST_ON_LEVEL))?;
                amended(deck, monster, |card| card.copies[place(level)] = copies)
            }
            Self::Gold(prize) => {
                let (least, most) = PRIZE_GOLD.into_inner();
                let gold = typed_number(typed).filter(|gold| PRIZE_GOLD.contains(gold));
                let wrong = || t!("bestiary-wrong.gold", least = least, most = most);
                deck.with_gold(prize, gold.ok_or_else(wrong)?)
            }
        };
        changed.map_err(|flaw| decks::flaw(&flaw))
    }
}

/// A level's place among a card's copies.
pub fn place(level: u8) -> usize {
    usize::from(level - 1)
}

pub fn amended(
    deck: &Deck,
    monster: Monster,
    change: impl FnOnce(&mut MonsterCard),
) -> Result<Deck, DeckFlaw> {
    let mut card = deck.card(monster).clone();
    change(&mut card);
    deck.with_card(monster, card)
}

/// A standard monster with no name, or with its usual one in the player's language, has that of
/// whatever language it is read in.
fn rename(card: &mut MonsterCard, monster: Monster, typed: &str) {
    card.rename(typed);
    let standard = Deck::standard();
    if !monster.is_added()
        && (card.name.is_empty() || card.name == names::monster(standard, monster).worded())
    {
        card.name.clone_from(&standard.card(monster).name);
    }
}

/// A phone's number pad may have no dash, so 13 is one too.
fn read_need(typed: &str) -> Option<u8> {
    let typed = typed.trim();
    let need = if DASHES.contains(&typed) { Ok(DASH) } else { typed.parse() };
    need.ok().filter(|need| NEEDS.contains(need))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ogre() -> Monster {
        Deck::standard().named("Ogre").unwrap()
    }

    fn typed(entry: Entry, text: &str) -> Result<String, String> {
        entry.apply(Deck::standard(), text).map(|deck| entry.text(&deck))
    }

    #[test]
    fn a_number_is_from_2_to_12_or_any_dash_or_13() {
        let entry = Entry::Need(ogre(), Column::Hero);
        for (text, shown) in [("2", "2"), (" 12 ", "12"), ("13", "–"), ("-", "–"), ("—", "–")]
        {
            assert_eq!(typed(entry, text), Ok(shown.to_owned()));
        }
        for text in ["", "0", "1", "14", "-5", "7.5", "x", "300"] {
            assert!(typed(entry, text).unwrap_err().starts_with("Ogre, Hero: "), "{text}");
        }
    }

    #[test]
    fn gold_may_have_its_thousands_set_apart_and_is_not_refused_half_way() {
        let entry = Entry::Gold(Prize::plain().next().unwrap());
        assert_eq!(typed(entry, "12,500"), Ok("12500".to_owned()));
        assert!(["", "12,", "12,5", "12,50"].iter().all(|text| entry.is_unfinished(text)));
        assert!(typed(entry, "lots").is_err() && !entry.is_unfinished("lots"));
    }

    #[test]
    fn a_blank_name_or_the_usual_one_in_the_players_language_is_no_change() {
        crate::text::install("de", "monster-ogre = Oger".into());
        let renamed = Entry::Name(ogre()).apply(Deck::standard(), "Grump").unwrap();
        assert_eq!(renamed.own_name(ogre()), Some("Grump"));
        for text in [" ", "Oger"] {
            assert!(Entry::Name(ogre()).apply(&renamed, text).unwrap().is_standard());
        }
    }
}
