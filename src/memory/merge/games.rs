//! Saved games from a backup. Each is held against every copy of it that is here, under any id.

use std::collections::{HashMap, HashSet};

use dungeon_engine::{Game, Kinship, Random, Record};

use super::Entries;
use crate::memory::glance::Glance;
use crate::memory::{picks, saves};
use crate::route::{Kind, with_game};

enum Joined {
    /// Mine has all that theirs has.
    Mine,
    /// This save has all of both.
    Into(String),
    Apart,
}

pub fn merge(mine: &Entries, theirs: Entries) -> Entries {
    let mut changes = Entries::new();
    if theirs.is_empty() {
        return changes;
    }
    let (mut texts, mut copies) = (HashSet::new(), HashMap::<u64, Vec<u64>>::new());
    for (key, text) in mine {
        let Some(id) = saves::id_of(key) else { continue };
        texts.insert(text);
        if let Some(first) = Glance::of_save(key, text).first_id {
            copies.entry(first).or_default().push(id);
        }
    }
    // A save has the first claim on the one under its own key, and on that key if it is free.
    let taken: HashSet<String> = theirs.keys().cloned().collect();
    let (clashing, others): (Vec<_>, Vec<_>) =
        theirs.into_iter().partition(|(key, _)| mine.contains_key(key));
    for (key, text) in clashing.into_iter().chain(others).filter(|(_, it)| !texts.contains(it)) {
        let Some(own_id) = saves::id_of(&key) else { continue };
        let mut none = Vec::new();
        let copies = Glance::of_save(&key, &text).first_id.and_then(|first| copies.get_mut(&first));
        let copies = copies.unwrap_or(&mut none);
        if let Some(own) = copies.iter().position(|&id| id == own_id) {
            copies.swap(0, own);
        }
        let stored = |id| changes.get(&saves::key(id)).or(mine.get(&saves::key(id)));
        let joins: Vec<(u64, Joined)> =
            copies.iter().filter_map(|&id| Some((id, join_any(id, stored(id)?, &text)))).collect();
        if joins.iter().any(|(_, joined)| matches!(joined, Joined::Mine)) {
            continue;
        }
        let grown = joins.into_iter().find_map(|(id, joined)| match joined {
            Joined::Into(save) => Some((id, save)),
            Joined::Mine | Joined::Apart => None,
        });
        if let Some((id, save)) = grown {
            changes.insert(saves::key(id), save);
        } else if mine.contains_key(&key) {
            // The new id follows from the old, so that every browser gives the same one.
            let mut id = own_id;
            while stored(id).is_some() || taken.contains(&saves::key(id)) {
                id = Random::new(id).seed();
            }
            let renamed = Kind::ALL
                .into_iter()
                .find_map(|kind| with_game!(kind, G => Some(open::<G>(id, &text)?.to_json())));
            changes.insert(saves::key(id), renamed.unwrap_or(text));
            copies.push(id);
        } else {
            changes.insert(key, text);
            copies.push(own_id);
        }
    }
    changes
}

fn open<G: Game>(id: u64, save: &str) -> Option<Record<G>> {
    let mut record = Record::from_json(save.as_bytes()).ok()?;
    saves::set_apart(&mut record, id);
    Some(record)
}

fn join_any(id: u64, mine: &str, theirs: &str) -> Joined {
    let joined =
        Kind::ALL.into_iter().find_map(|kind| with_game!(kind, G => join::<G>(id, mine, theirs)));
    joined.unwrap_or(Joined::Apart)
}

/// `None` unless both are readable games of this kind.
fn join<G: Game>(id: u64, mine: &str, theirs: &str) -> Option<Joined> {
    let (mine, theirs) = (open::<G>(id, mine)?, open::<G>(id, theirs)?);
    let begins = |record: &Record<G>| record.step_count() - record.steps().len();
    let mine_begins_first = begins(&mine) <= begins(&theirs);
    let (first, second) = if mine_begins_first { (&mine, &theirs) } else { (&theirs, &mine) };
    let hints = |record: &Record<G>| record.local_notes().get::<u32>(saves::HINTS);
    let more_hints = hints(&theirs).filter(|_| hints(&theirs) > hints(&mine));
    let more_picks = Some(picks::of(&theirs)).filter(|it| it.len() > picks::of(&mine).len());
    let has_no_more = more_hints.is_none() && more_picks.is_none();
    let mut joined = first.clone();
    match first.kinship(second) {
        Kinship::Diverged => return Some(Joined::Apart),
        // Catching up across a gap would forget the earlier history.
        Kinship::Newer if begins(second) > first.step_count() => return Some(Joined::Apart),
        Kinship::Newer => joined.catch_up(second),
        Kinship::Same | Kinship::Older if mine_begins_first && has_no_more => {
            return Some(Joined::Mine);
        }
        Kinship::Same | Kinship::Older => {}
    }
    joined.set_played_at(mine.played_at().max(theirs.played_at()));
    joined.local_notes_mut().clone_from(mine.local_notes());
    if let Some(count) = more_hints {
        joined.local_notes_mut().set(saves::HINTS, count);
    }
    if let Some(cards) = more_picks {
        picks::note(&mut joined, &cards);
    }
    Some(Joined::Into(joined.to_json()))
}
