//! A deck as text: its amended cards, with commas between. Each is a key, then `.TRAIT-VALUE` for
//! each change. No character of it needs escaping in an address.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::card::{LEVEL_WORDS, MonsterCard};
use super::flaw::{DeckCause, DeckFlaw};
use super::packing::PACKED;
use super::{Contents, Deck};
use crate::crawl::limits::{MOST_ADDED, MOST_SPELT};
use crate::crawl::tables::class::Class;
use crate::crawl::tables::escaping::{Escaped, unescaped};
use crate::crawl::tables::monster::{Card, Column, Monster};
use crate::crawl::tables::prize::Prize;

/// The key of the entry whose traits are the ten classes, and their values the tuned targets.
const TARGETS: &str = "targets";
/// With its number, the key of an added monster whose name makes none.
const ADDED: &str = "added-";

/// "Miser's Store" is `misers-store`.
fn slug(name: &str) -> String {
    let name = name.to_ascii_lowercase().replace('\'', "");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The name that a key stands for: `cave-bear` is "Cave Bear".
fn titled(key: &str) -> String {
    let capital = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    key.split('-').map(capital).collect::<Vec<_>>().join(" ")
}

/// Prizes that share a name are told apart by their standard gold.
fn prize_key(prize: Prize) -> String {
    match Prize::plain().filter(|other| other.name() == prize.name()).count() {
        1 => slug(prize.name()),
        _ => format!("{}-{}", slug(prize.name()), Deck::standard().gold(prize)),
    }
}

/// What a key may stand for, other than an added monster.
#[derive(Clone, Copy)]
enum Subject {
    Monster(Monster),
    Prize(Prize),
    Fixed,
    Targets,
}

fn standard_keys() -> Vec<(String, Subject)> {
    let card = |it: Card| (slug(it.name()), it.monster().map_or(Subject::Fixed, Subject::Monster));
    let prize = |it: Prize| match it.magic() {
        Some(_) => (slug(it.name()), Subject::Fixed),
        None => (prize_key(it), Subject::Prize(it)),
    };
    let targets = (TARGETS.to_owned(), Subject::Targets);
    Card::all().map(card).chain(Prize::all().map(prize)).chain([targets]).collect()
}

impl Deck {
    /// What stands for a monster in a spelling. A standard one keeps its key when it is renamed.
    pub fn key(&self, monster: Monster) -> String {
        match monster.is_added() {
            true => self.keys().swap_remove(monster.index()),
            false => slug(monster.name()),
        }
    }

    fn keys(&self) -> Vec<String> {
        let (standard, mut keys) = (standard_keys(), Vec::new());
        keys.extend(Monster::all().map(|monster| slug(monster.name())));
        for (number, card) in (1..).zip(&self.monster_cards()[keys.len()..]) {
            let own = slug(&card.name);
            let is_taken = own.starts_with(ADDED)
                || keys.contains(&own)
                || standard.iter().any(|(key, _)| *key == own);
            let fits = card.name.is_ascii() && !own.is_empty() && !is_taken;
            keys.push(if fits { own } else { format!("{ADDED}{number}") });
        }
        keys
    }

    /// The entries of the prizes and the targets.
    pub(super) fn gold_entries(&self) -> Vec<String> {
        let changed = Prize::plain().filter(|&it| self.gold(it) != Self::standard().gold(it));
        let prizes = changed.map(|it| format!("{}.gold-{}", prize_key(it), self.gold(it)));
        let targets = self.targets().map(|targets| {
            let each = Class::ALL.map(|it| format!(".{}-{}", it.word(), targets[it.index()]));
            format!("{TARGETS}{}", each.concat())
        });
        prizes.chain(targets).collect()
    }
}

/// What an added monster is before its traits are read. It has no numbers, so all six are spelt.
fn blank(key: &str) -> MonsterCard {
    MonsterCard { name: titled(key), ..MonsterCard::new("", [0; 6]) }
}

fn write_changes(entry: &mut String, own: &MonsterCard, base: &MonsterCard) -> fmt::Result {
    let needs = Column::ALL.map(|it| (it.word(), own.need(it), base.need(it)));
    let copies = (0..).zip(LEVEL_WORDS).map(|(at, word)| (word, own.copies[at], base.copies[at]));
    let picture = ("picture", own.picture, base.picture);
    for (word, own, base) in needs.into_iter().chain(copies).chain([picture]) {
        if own != base {
            write!(entry, ".{word}-{own}")?;
        }
    }
    if own.unholy != base.unholy {
        write!(entry, ".unholy-{}", if own.unholy { "on" } else { "off" })?;
    }
    if own.name != base.name {
        write!(entry, ".name-{}", Escaped(&own.name))?;
    }
    Ok(())
}

impl Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries = Vec::new();
        for (monster, mut entry) in self.monsters().zip(self.keys()) {
            if self.is_amended(monster) {
                let standard = Self::standard().monster_cards().get(monster.index());
                let base = standard.cloned().unwrap_or_else(|| blank(&entry));
                write_changes(&mut entry, self.card(monster), &base)?;
                entries.push(entry);
            }
        }
        entries.extend(self.gold_entries());
        f.write_str(&entries.join(","))
    }
}

impl FromStr for Deck {
    type Err = DeckFlaw;

    /// Reads a spelling, or what [`Deck::packed`] gives.
    fn from_str(text: &str) -> Result<Self, DeckFlaw> {
        if text.len() > MOST_SPELT {
            return Err(DeckCause::TooLong.into());
        }
        match text.strip_prefix(PACKED) {
            Some(packed) => Contents::unpack(packed),
            None => Contents::read(text),
        }?
        .checked()
    }
}

impl Contents {
    pub(super) fn read(text: &str) -> Result<Self, DeckFlaw> {
        let (mut contents, mut seen) = (Self::clone(&Deck::standard().0), Vec::new());
        let standard = standard_keys();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (key, traits) = entry.split_once('.').unwrap_or((entry, ""));
            let key = key.to_lowercase();
            if seen.contains(&key) {
                return Err(DeckFlaw::new(DeckCause::RepeatedCard, &key, ""));
            }
            let subject = standard.iter().find(|known| known.0 == key).map(|known| known.1);
            contents.amend(&key, subject, traits)?;
            seen.push(key);
        }
        Ok(contents)
    }

    fn amend(&mut self, key: &str, subject: Option<Subject>, traits: &str) -> Result<(), DeckFlaw> {
        let each = |change: &mut dyn FnMut(&str, &str) -> Result<(), DeckCause>| {
            each_trait(traits, change).map_err(|(cause, word)| DeckFlaw::new(cause, key, word))
        };
        match subject {
            Some(Subject::Monster(monster)) => {
                each(&mut |word, value| change(&mut self.monsters[monster.index()], word, value))
            }
            Some(Subject::Prize(prize)) => each(&mut |word, value| match word {
                "gold" => number(&mut self.gold[prize.index()], value, DeckCause::Gold),
                _ => Err(DeckCause::UnknownTrait),
            }),
            Some(Subject::Targets) => each(&mut |word, value| {
                let class: Class = word.parse().or(Err(DeckCause::UnknownTrait))?;
                let targets = self.targets.get_or_insert_default();
                number(&mut targets[class.index()], value, DeckCause::Target)
            }),
            Some(Subject::Fixed) => Err(DeckFlaw::new(DeckCause::FixedCard, key, "")),
            None if self.monsters.len() == usize::from(Monster::COUNT + MOST_ADDED) => {
                Err(DeckCause::TooManyAdded.into())
            }
            None => {
                // Far more often than not, an unknown key with a few traits is a slip of the pen.
                let is_given =
                    |word| traits.split('.').any(|it| it.split('-').next() == Some(word));
                if !Column::ALL.into_iter().map(Column::word).all(is_given) {
                    return Err(DeckFlaw::new(DeckCause::UnknownCard, key, ""));
                }
                let mut card = blank(key);
                each(&mut |word, value| change(&mut card, word, value))?;
                self.monsters.push(card);
                Ok(())
            }
        }
    }
}

/// Makes each change, and stops at the trait that is at fault.
fn each_trait<'a>(
    traits: &'a str,
    change: &mut dyn FnMut(&str, &str) -> Result<(), DeckCause>,
) -> Result<(), (DeckCause, &'a str)> {
    let mut seen = Vec::new();
    for part in traits.split('.').filter(|part| !part.is_empty()) {
        let (word, value) = part.split_once('-').unwrap_or((part, ""));
        if seen.contains(&word) {
            return Err((DeckCause::RepeatedTrait, word));
        }
        seen.push(word);
        change(word, value).map_err(|cause| (cause, word))?;
    }
    Ok(())
}

fn change(card: &mut MonsterCard, word: &str, value: &str) -> Result<(), DeckCause> {
    if let Some(column) = Column::ALL.iter().position(|column| column.word() == word) {
        return number(&mut card.needs[column], value, DeckCause::Need);
    } else if let Some(level) = LEVEL_WORDS.iter().position(|&level| level == word) {
        return number(&mut card.copies[level], value, DeckCause::Copies);
    }
    match (word, value) {
        ("picture", _) => number(&mut card.picture, value, DeckCause::Picture)?,
        ("unholy", "on" | "off") => card.unholy = value == "on",
        ("unholy", _) => return Err(DeckCause::Mark),
        ("name", _) => card.name = unescaped(value).ok_or(DeckCause::Name)?,
        _ => return Err(DeckCause::UnknownTrait),
    }
    Ok(())
}

fn number<T: FromStr>(place: &mut T, value: &str, cause: DeckCause) -> Result<(), DeckCause> {
    *place = value.parse().or(Err(cause))?;
    Ok(())
}
