//! Changing a deck. Each change gives a new one, or says why that could not be played.

use std::sync::Arc;

use super::card::MonsterCard;
use super::flaw::{DeckCause, DeckFlaw};
use super::{Contents, Deck, Targets};
use crate::crawl::limits::{
    LEVELS, MOST_ADDED, MOST_NAME_BYTES, MOST_ON_LEVEL, PRIZE_GOLD, TARGETS,
};
use crate::crawl::tables::class::Class;
use crate::crawl::tables::monster::Monster;
use crate::crawl::tables::prize::Prize;

impl Deck {
    /// With another card for one of its monsters.
    pub fn with_card(&self, monster: Monster, card: MonsterCard) -> Result<Self, DeckFlaw> {
        let mut cards = self.0.monsters.clone();
        *cards.get_mut(monster.index()).ok_or(DeckCause::UnknownCard)? = card;
        self.with_monsters(cards)
    }

    /// With one more monster, which is the last of [`Deck::monsters`].
    pub fn with_added(&self, card: MonsterCard) -> Result<Self, DeckFlaw> {
        self.with_monsters([self.monster_cards(), &[card]].concat())
    }

    /// With a standard monster as it was, or without an added one.
    pub fn with_standard(&self, monster: Monster) -> Result<Self, DeckFlaw> {
        if !monster.is_added() {
            return self.with_card(monster, Self::standard().card(monster).clone());
        }
        let kept = self.monsters().filter(|&other| other != monster);
        self.with_monsters(kept.map(|kept| self.card(kept).clone()).collect())
    }

    /// With all its monsters changed at once: a card for each standard one, then the added ones.
    pub fn with_monsters(&self, mut monsters: Vec<MonsterCard>) -> Result<Self, DeckFlaw> {
        monsters.extend(Self::standard().monster_cards().iter().skip(monsters.len()).cloned());
        self.changed_to(Contents { monsters, ..*self.0 })
    }

    /// With other gold on one of [`Prize::plain`].
    pub fn with_gold(&self, prize: Prize, gold: u32) -> Result<Self, DeckFlaw> {
        let mut contents = Contents::clone(&self.0);
        contents.gold[prize.index()] = gold;
        self.changed_to(contents)
    }

    /// With tuned targets, or without.
    pub fn with_targets(&self, targets: Option<Targets>) -> Result<Self, DeckFlaw> {
        Contents { targets, ..Contents::clone(&self.0) }.checked()
    }

    /// Targets hold only for the cards that they were tuned with.
    fn changed_to(&self, mut contents: Contents) -> Result<Self, DeckFlaw> {
        contents.targets = self.targets().filter(|_| contents.plays_as(&self.0));
        contents.checked()
    }
}

impl Contents {
    pub(super) fn checked(self) -> Result<Deck, DeckFlaw> {
        if self.monsters.len() > usize::from(Monster::COUNT + MOST_ADDED) {
            return Err(DeckCause::TooManyAdded.into());
        }
        self.monsters.iter().try_for_each(MonsterCard::check)?;
        let deck = Deck(Arc::new(self));
        deck.check_names()?;
        deck.check_levels()?;
        deck.check_gold()?;
        Ok(deck)
    }
}

impl Deck {
    fn check_names(&self) -> Result<(), DeckFlaw> {
        let mut names = Vec::new();
        for card in self.monster_cards() {
            let name = card.name.to_lowercase();
            if names.contains(&name) {
                return Err(DeckFlaw::new(DeckCause::SameName, &card.name, "name"));
            }
            names.push(name);
        }
        let bytes: usize = self.monsters().filter_map(|it| self.own_name(it)).map(str::len).sum();
        if bytes > MOST_NAME_BYTES { Err(DeckCause::NamesTooLong.into()) } else { Ok(()) }
    }

    fn check_levels(&self) -> Result<(), DeckFlaw> {
        for level in 0..LEVELS {
            let copies = self.monster_cards().iter().map(|card| u32::from(card.copies[level]));
            let cause = match copies.sum() {
                0u32 => DeckCause::EmptyLevel,
                count if count > u32::from(MOST_ON_LEVEL) => DeckCause::CrowdedLevel,
                _ => continue,
            };
            return Err(DeckFlaw::new(cause, "", &(level + 1).to_string()));
        }
        Ok(())
    }

    fn check_gold(&self) -> Result<(), DeckFlaw> {
        for prize in Prize::all().filter(|&it| self.gold(it) != Self::standard().gold(it)) {
            if prize.magic().is_some() {
                return Err(DeckFlaw::new(DeckCause::FixedCard, prize.name(), "gold"));
            } else if !PRIZE_GOLD.contains(&self.gold(prize)) {
                return Err(DeckFlaw::new(DeckCause::Gold, prize.name(), "gold"));
            }
        }
        match self.targets().into_iter().flatten().position(|gold| !TARGETS.contains(&gold)) {
            Some(class) => Err(DeckFlaw::new(DeckCause::Target, "", Class::ALL[class].word())),
            None => Ok(()),
        }
    }
}
