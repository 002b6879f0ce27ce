//! A deck as it is stored, and as it travels where room is short.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::card::MonsterCard;
use super::flaw::{DeckCause, DeckFlaw};
use super::{Contents, Deck};
use crate::crawl::tables::monster::Monster;
use crate::record::checksum;

/// What begins a packed deck, and no spelling.
pub(super) const PACKED: char = '~';

/// The entries of the prizes and targets as they are spelt, and then each amended monster.
/// Saves hold these fields unnamed, so their order is fixed.
type Packed = (String, Vec<PackedCard>);
/// Its index; its name, unless that is standard; its picture, numbers, mark and copies.
type PackedCard = (u8, String, u8, [u8; 6], bool, [u8; 6]);

impl Deck {
    /// A text that parses as its spelling does, and is about a quarter as long for a large deck.
    pub fn packed(&self) -> String {
        let pack = |monster: Monster| -> PackedCard {
            let &MonsterCard { picture, needs, unholy, copies, .. } = self.card(monster);
            let name = self.own_name(monster).unwrap_or_default().to_owned();
            (monster.0, name, picture, needs, unholy, copies)
        };
        let cards = self.monsters().filter(|&monster| self.is_amended(monster)).map(pack);
        let packed: Packed = (self.gold_entries().join(","), cards.collect());
        let bytes = postcard::to_allocvec(&packed).unwrap_or_default();
        format!("{PACKED}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    /// What tells apart decks that play differently, unless this plays as the standard cards do.
    /// Scores are stored under it, so it never changes.
    pub fn fingerprint(&self) -> Option<u32> {
        let mut bytes: Vec<u8> = self.0.gold.iter().flat_map(|gold| gold.to_le_bytes()).collect();
        for card in self.monster_cards() {
            bytes.extend(card.needs.into_iter().chain(card.copies).chain([card.unholy.into()]));
        }
        (!self.plays_as_standard()).then(|| checksum(&bytes))
    }
}

impl Contents {
    pub(super) fn unpack(text: &str) -> Result<Self, DeckFlaw> {
        let bytes = URL_SAFE_NO_PAD.decode(text).or(Err(DeckCause::Damaged))?;
        let Ok(((gold, cards), [])) = postcard::take_from_bytes::<Packed>(&bytes) else {
            return Err(DeckCause::Damaged.into());
        };
        let mut contents = Self::read(&gold)?;
        for (index, name, picture, needs, unholy, copies) in cards {
            let monster = Monster(index);
            let name = if name.is_empty() { monster.name().to_owned() } else { name };
            let card = MonsterCard { name, picture, needs, unholy, copies };
            if !monster.is_added() {
                contents.monsters[monster.index()] = card;
            } else if monster.index() == contents.monsters.len() {
                contents.monsters.push(card);
            } else {
                return Err(DeckCause::Damaged.into());
            }
        }
        Ok(contents)
    }
}
