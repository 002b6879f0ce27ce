//! Everything stored, on its way out as one file and back in.

use std::cmp::Reverse;
use std::collections::HashSet;

use dungeon_engine::{Backup, sort_by_key};
use leptos::ev;
use leptos::prelude::untrack;

use super::fame::Outing;
use super::glance::Glance;
use super::journal::{Journal, JournalEntry};
use super::merge::{Entries, merge};
use super::solos::Attempt;
use super::{saves, storage};
use crate::browser::{files, on_window};

pub fn download() {
    files::download(&saves::dated_file_name("backup"), &Backup::of(storage::all()).to_json());
}

/// What became of the things that files brought.
pub enum Intake {
    NothingNew,
    /// Storage is blocked, so they last only as long as this tab.
    Held,
    Stored {
        /// How many games were added or brought up to date.
        games: usize,
        /// What did not fit, and is still only in the files.
        games_left_out: usize,
        others_left_out: usize,
    },
}

/// Adds the entries of each file to what is stored, as far as there is room.
pub fn take_in(files: Vec<Entries>) -> Intake {
    let (mut all, mut changed) = (storage::all(), HashSet::new());
    for file in files {
        let changes = merge(&all, file);
        changed.extend(changes.keys().cloned());
        all.extend(changes);
    }
    if changed.is_empty() {
        return Intake::NothingNew;
    }
    let games = changed.iter().filter(|key| saves::is_game(key)).count();
    let Some(left_out) = storage::set_what_fits(dearest_first(all, &changed)) else {
        return Intake::Held;
    };
    let games_left_out = left_out.iter().filter(|key| saves::is_game(key)).count();
    let others_left_out = left_out.len() - games_left_out;
    Intake::Stored { games: games - games_left_out, games_left_out, others_left_out }
}

/// The entries under these keys: results, boards and classes, which are small and stand for much
/// play; then the games that have no result yet; then the rest. The latest games come first.
fn dearest_first(mut all: Entries, keys: &HashSet<String>) -> Vec<(String, String)> {
    fn games_in<E: JournalEntry>(all: &Entries) -> impl Iterator<Item = u64> + use<E> {
        let journal = Journal::<E>::of(all.get(E::KEY).cloned().unwrap_or_default());
        journal.entries().into_iter().map(|entry| entry.game())
    }
    let finished: HashSet<u64> =
        games_in::<Outing>(&all).chain(games_in::<Attempt>(&all)).collect();
    all.retain(|key, _| keys.contains(key));
    let mut entries: Vec<_> = all.into_iter().collect();
    sort_by_key(&mut entries, |(key, text)| {
        let game = saves::id_of(key)
            .map(|id| (finished.contains(&id), Reverse(Glance::of_save(key, text).played_at)));
        (game, text.len())
    });
    entries
}

/// Tries again to store what is held. Where another tab has written meanwhile, both are kept.
pub fn store_what_is_held() {
    let overtaken = storage::overtaken();
    if !overtaken.is_empty() {
        overtaken.keys().for_each(|key| storage::forget_unstored(key));
        for (key, text) in merge(&storage::all(), overtaken) {
            // If it does not fit it is held again, and the storage alert says so.
            storage::set(&key, &text);
        }
    }
    storage::retry();
}

/// Uses any room that another tab makes, and warns before a tab is closed on what is not stored.
pub fn guard_what_is_held() {
    on_window(ev::storage, |_| storage::retry());
    on_window(ev::pagehide, |_| store_what_is_held());
    on_window(ev::beforeunload, |unload| {
        store_what_is_held();
        if untrack(storage::trouble).is_some_and(|trouble| !trouble.unsaved.is_empty()) {
            unload.prevent_default();
            // Chrome before 119 asks only if this is set.
            unload.set_return_value("unsaved");
        }
    });
}

#[cfg(test)]
mod tests {
    use super::super::examples::race;
    use super::*;

    #[test]
    fn records_get_room_first_then_games_in_play_then_the_latest_finished() {
        let mut all = Entries::from([
            ("solos".into(), "x".repeat(9_000)),
            ("fame".into(), "1\trace\tMia\t\twon\n2\trace\tMia\t\twon".into()),
        ]);
        for (id, played_at) in [(1, 30), (2, 40), (3, 10), (4, 20)] {
            let mut game = race(&[6]);
            game.set_played_at(played_at);
            all.insert(saves::key(id), game.to_json());
        }
        let keys = all.keys().cloned().collect();
        let order: Vec<_> = dearest_first(all, &keys).into_iter().map(|(key, _)| key).collect();
        assert_eq!(order[..2], ["fame", "solos"]);
        assert_eq!(order[2..], [4, 3, 2, 1].map(saves::key));
    }
}
