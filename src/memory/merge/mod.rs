//! Where things from a backup go, so that nothing is lost on either side.
//!
//! Merging the same things again changes nothing, and browsers that have opened each other's
//! backups, in any order, have the same games, results, boards, classes and decks.

mod games;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use dungeon_live::Membership;

use super::dailies::{self, Try};
use super::fame::Outing;
use super::journal::{self, JournalEntry};
use super::saves;
use super::scorecards::FiledCard;
use super::shelf::Shelf;
use super::solos::Attempt;
use crate::browser::entropy;

/// Stored texts by their keys.
pub type Entries = BTreeMap<String, String>;

/// What to do when this device has something else under the same key.
enum MergeRule {
    /// Join two copies of a game, or keep both.
    Game,
    /// Each line stands alone: keep every one.
    Lines,
    /// Keep both, the newcomer under a numbered name.
    Named,
    /// A place at a live table: stay this device, with a claim to the other's seats.
    Membership,
    /// A setting: keep this one.
    Own,
}

impl MergeRule {
    fn of(key: &str) -> Self {
        match key.split_once(':') {
            _ if saves::id_of(key).is_some() => Self::Game,
            _ if [Try::KEY, Outing::KEY, Attempt::KEY, FiledCard::KEY, "tips-seen"]
                .contains(&key) =>
            {
                Self::Lines
            }
            _ if Shelf::is_bench(key) => Self::Named,
            Some(("live", _)) => Self::Membership,
            None => Self::Own,
            Some(_) => Self::Named,
        }
    }
}

/// What must be stored over `mine` for it to hold all that `theirs` does.
pub fn merge(mine: &Entries, theirs: Entries) -> Entries {
    let [mut changes, mut games, mut named] = <[Entries; 3]>::default();
    for (key, text) in theirs {
        match (MergeRule::of(&key), mine.get(&key)) {
            (_, Some(own)) if *own == text => {}
            (MergeRule::Game, _) => _ = games.insert(key, text),
            (MergeRule::Named, _) => _ = named.insert(key, text),
            (MergeRule::Lines | MergeRule::Own, None) => _ = changes.insert(key, text),
            (MergeRule::Lines, Some(own)) => {
                changes.extend(merge_lines(&key, own, &text).map(|lines| (key, lines)));
            }
            (MergeRule::Membership, own) => {
                let restored = Membership::restore(own.map(String::as_str), &text, entropy());
                changes.extend(restored.map(|member| (key, member)));
            }
            (MergeRule::Own, Some(_)) => {}
        }
    }
    changes.extend(merge_named(mine, named));
    changes.extend(games::merge(mine, games));
    changes
}

/// The lines of both, unless that changes nothing.
fn merge_lines(key: &str, mine: &str, theirs: &str) -> Option<String> {
    let united = journal::united(mine, theirs);
    let settled = || dailies::settle(united.as_deref().unwrap_or(mine), [mine, theirs]);
    (key == Try::KEY).then(settled).flatten().or(united)
}

/// Something is here already if it has the same text and, but for a number, the same name.
fn merge_named(mine: &Entries, mut theirs: Entries) -> Entries {
    let known: HashSet<_> = mine.iter().map(|(key, text)| (unnumbered(key).0, text)).collect();
    theirs.retain(|key, text| !known.contains(&(unnumbered(key).0, &*text)));
    let (clashing, mut changes): (Entries, Entries) =
        theirs.into_iter().partition(|(key, _)| mine.contains_key(key));
    let mut last_numbers = HashMap::new();
    for (key, text) in clashing {
        let (stem, own_number) = unnumbered(&key);
        let number = last_numbers.entry(stem.to_owned()).or_insert(own_number);
        let free = loop {
            *number += 1;
            let name = format!("{stem} {number}");
            if !mine.contains_key(&name) && !changes.contains_key(&name) {
                break name;
            }
        };
        changes.insert(free, text);
    }
    changes
}

/// A key without the numbers that end it, and the first of them, or 1.
fn unnumbered(mut key: &str) -> (&str, u64) {
    let mut number = 1;
    while let Some((stem, last)) = key.rsplit_once(' ')
        && let Ok(last) = last.parse::<u32>()
    {
        (key, number) = (stem, last.into());
    }
    (key, number)
}
