//! What each row does to the deck.

use super::error::{RowsCause, RowsError};
use super::export::{ADDED, original_prize, tuned_targets};
use super::glossary::{Glossary, Heading, Term, folded};
use super::header::CardRow;
use super::{names, values};
use crate::Room;
use crate::crawl::limits::{MOST_ADDED, PICTURES, PRIZE_GOLD};
use crate::crawl::tables::{Column, Deck, Monster, MonsterCard, Prize};

const STANDARD: usize = Monster::COUNT as usize;
const ANY_LENGTH: Room = Room { characters: usize::MAX, bytes: usize::MAX };

/// The cards as the rows so far leave them.
pub(super) struct Amending<'a> {
    deck: &'a Deck,
    glossary: &'a Glossary,
    cards: Vec<MonsterCard>,
    /// The places of the cards that rows have named.
    amended: Vec<usize>,
    gold: Vec<(Prize, u32)>,
    /// An export's cell of tuned targets.
    targets: Option<String>,
}

impl<'a> Amending<'a> {
    pub fn new(deck: &'a Deck, glossary: &'a Glossary) -> Self {
        let cards = deck.monster_cards().to_vec();
        Self { deck, glossary, cards, amended: Vec::new(), gold: Vec::new(), targets: None }
    }

    pub fn knows(&self, name: &str) -> bool {
        !self.places(self.meant(name)).is_empty()
    }

    /// An export's names are exact, but a typed one may have marks round it.
    fn meant<'n>(&self, typed: &'n str) -> &'n str {
        let is_exact = self.cards.iter().any(|card| card.name == typed);
        if is_exact { typed } else { names::bare(typed) }
    }

    /// The monsters that go by a name: as it is on a card, or else however it is spelt.
    fn places(&self, name: &str) -> Vec<usize> {
        if let Some(place) = self.cards.iter().position(|card| card.name == name) {
            return vec![place];
        }
        let (word, meanings): (_, Vec<_>) = (folded(name), self.glossary.meanings(name).collect());
        let is_meant = |place| {
            meanings.iter().any(|it| matches!(it, Term::Monster(it) if it.index() == place))
        };
        let is_called = |place: usize| !word.is_empty() && folded(&self.cards[place].name) == word;
        (0..self.cards.len()).filter(|&place| is_meant(place) || is_called(place)).collect()
    }

    pub fn take(&mut self, row: &CardRow) -> Result<(), RowsError> {
        let typed = values::unguarded(row.cell(Heading::Name).unwrap_or_default());
        let original = row.filled(Heading::Original);
        let name = ANY_LENGTH.tidy(if original.is_some() { typed } else { self.meant(typed) });
        if name.is_empty() || original.is_none() && values::is_figure(&name) {
            return Err(RowsCause::NoName.at(row.number, ""));
        }
        let has_needs = Column::ALL.iter().any(|&it| row.filled(Heading::Need(it)).is_some());
        match (original, row.filled(Heading::Gold)) {
            (Some(cell), _) if cell.contains(':') => self.targets = Some(cell.to_owned()),
            (_, Some(gold)) if !has_needs => self.take_prize(row, &name, gold)?,
            (_, Some(gold)) if values::copies(gold) != Some(0) => {
                return Err(RowsCause::GoldOnMonster.at(row.number, &name));
            }
            _ => self.take_monster(row, &name)?,
        }
        Ok(())
    }

    fn take_prize(&mut self, row: &CardRow, name: &str, gold: &str) -> Result<(), RowsError> {
        let refuse = |cause: RowsCause| Err(cause.at(row.number, name));
        let in_range = |cell: &str| values::whole(cell).filter(|gold| PRIZE_GOLD.contains(gold));
        let gold = row.value(gold, in_range, RowsCause::BadGold)?;
        let is_meant = |&prize: &Prize| match row.filled(Heading::Original) {
            Some(original) => folded(original) == folded(&original_prize(prize)),
            None => self.glossary.meanings(name).any(|term| term == Term::Prize(prize)),
        };
        let prize = match Prize::plain().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => return refuse(RowsCause::UnknownPrize),
            [prize] => prize,
            _ => return refuse(RowsCause::SharedName),
        };
        if self.gold.iter().any(|&(other, its_gold)| other == prize && its_gold != gold) {
            return refuse(RowsCause::RepeatedCard);
        }
        self.gold.push((prize, gold));
        Ok(())
    }

    /// The place of the monster that a row amends, unless it adds one.
    fn place_of(&self, row: &CardRow, name: &str) -> Result<Option<usize>, RowsError> {
        let places = match row.filled(Heading::Original) {
            Some(original) if folded(original) == ADDED => (STANDARD..self.cards.len())
                .filter(|&it| self.cards[it].name.to_lowercase() == name.to_lowercase())
                .collect(),
            Some(original) => {
                let place =
                    |term| if let Term::Monster(it) = term { Some(it.index()) } else { None };
                let find = |cell: &str| self.glossary.meanings(cell).find_map(place);
                vec![row.value(original, find, RowsCause::UnknownCard)?]
            }
            None if self.knows(name) => self.places(name),
            // Cards are not consistent: there are Gnolls, but one Orc.
            None => {
                let singular = name.strip_suffix(['s', 'S']).map(str::to_owned);
                let mut places = self.places(&singular.unwrap_or_else(|| format!("{name}s")));
                places.retain(|&place| place < STANDARD);
                places.extend(names::misscanned(name).map(Monster::index));
                places
            }
        };
        if places.len() > 1 {
            return Err(RowsCause::SharedName.at(row.number, name));
        }
        Ok(places.first().copied())
    }

    fn take_monster(&mut self, row: &CardRow, name: &str) -> Result<(), RowsError> {
        let refuse = |cause: RowsCause| Err(cause.at(row.number, name));
        let place = self.place_of(row, name)?;
        let mut card =
            place.map_or_else(|| MonsterCard::new(name, [0; 6]), |it| self.cards[it].clone());
        if place.is_none() || row.filled(Heading::Original).is_some() {
            card.rename(name);
            if card.name != name {
                return refuse(RowsCause::LongName);
            }
        }
        for column in Column::ALL {
            match row.cell(Heading::Need(column)) {
                Some("") => return refuse(RowsCause::BlankNumber),
                Some(cell) => {
                    card.needs[column as usize] =
                        row.value(cell, values::need, RowsCause::BadNumber)?
                }
                None if place.is_none() => return refuse(RowsCause::NewWithoutNumbers),
                None => {}
            }
        }
        if let Some(cell) = row.cell(Heading::Mark) {
            card.unholy = row.value(cell, |cell| self.glossary.answer(cell), RowsCause::BadMark)?;
        }
        if let Some(cell) = row.filled(Heading::Picture) {
            let in_range = |cell: &str| values::small(cell).filter(|&it| it < PICTURES);
            card.picture = row.value(cell, in_range, RowsCause::BadPicture)?;
        } else if place.is_none() {
            let is_free = |picture: &u8| self.cards.iter().all(|it| it.picture != *picture);
            card.picture = (0..PICTURES).find(is_free).unwrap_or(card.picture);
        }
        card.copies = match copies(row, card.copies)? {
            Some(copies) => copies,
            None if place.is_none() => beside_its_like(&card),
            None => card.copies,
        };
        match place {
            Some(place) if self.amended.contains(&place) && self.cards[place] != card => {
                return refuse(RowsCause::RepeatedCard);
            }
            Some(place) => self.cards[place] = card,
            None if self.cards.len() == STANDARD + usize::from(MOST_ADDED) => {
                return refuse(RowsCause::TooManyAdded);
            }
            None => self.cards.push(card),
        }
        self.amended.push(place.unwrap_or(self.cards.len() - 1));
        Ok(())
    }

    pub fn finish(self) -> Result<Deck, RowsError> {
        if self.amended.is_empty() && self.gold.is_empty() {
            return Err(RowsCause::NoCards.at(0, ""));
        }
        let mut deck = self.deck.with_monsters(self.cards).map_err(RowsError::Deck)?;
        for (prize, gold) in self.gold {
            deck = deck.with_gold(prize, gold).map_err(RowsError::Deck)?;
        }
        match self.targets.and_then(|cell| tuned_targets(&cell, &deck)) {
            Some(targets) => deck.with_targets(Some(targets)).map_err(RowsError::Deck),
            None => Ok(deck),
        }
    }
}

/// The copies on each level, if a row speaks of them.
fn copies(row: &CardRow, mut copies: [u8; 6]) -> Result<Option<[u8; 6]>, RowsError> {
    if (1..=6).any(|level| row.filled(Heading::Copies(level)).is_some()) {
        for (level, count) in (1..).zip(&mut copies) {
            if let Some(cell) = row.cell(Heading::Copies(level)) {
                *count = row.value(cell, values::copies, RowsCause::BadCopies)?;
            }
        }
        return Ok(Some(copies));
    }
    let Some(cell) = row.filled(Heading::Levels) else { return Ok(None) };
    let listed = row.value(cell, values::levels, RowsCause::BadLevel)?;
    Ok(Some(std::array::from_fn(|at| if listed[at] { copies[at].max(1) } else { 0 })))
}

/// One copy, on the first level of the standard monster whose numbers are nearest.
fn beside_its_like(card: &MonsterCard) -> [u8; 6] {
    let distance = |other: &&MonsterCard| -> u8 {
        card.needs.iter().zip(other.needs).map(|(own, its)| own.abs_diff(its)).sum()
    };
    let like = Deck::standard().monster_cards().iter().min_by_key(distance);
    let level = like.and_then(|like| like.copies.iter().position(|&count| count > 0));
    std::array::from_fn(|at| u8::from(Some(at) == level))
}
