//! Saved games: one storage key each, so that no game can harm another.

use dungeon_engine::{Game, ReadError, Record, Terms};

use super::storage;
use crate::browser::{self, clock, files};

const GAME_PREFIX: &str = "game:";
/// The local note of a copy that has left its game's id to another.
const COPY_OF: &str = "copy";
/// The local note that counts the hints taken.
pub const HINTS: &str = "hints";

pub fn key(id: u64) -> String {
    format!("{GAME_PREFIX}{id:016x}")
}

/// Whether a key is a game's, readable or not.
pub fn is_game(key: &str) -> bool {
    key.starts_with(GAME_PREFIX)
}

/// The id in a game's key.
pub fn id_of(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix(GAME_PREFIX)?, 16).ok()
}

/// Whether a game, readable or not, is saved under this id.
pub fn has(id: u64) -> bool {
    storage::get(&key(id)).is_some()
}

/// An id that no saved game has.
pub fn fresh_id() -> u64 {
    let mut id = browser::entropy();
    while has(id) {
        id = id.wrapping_add(1);
    }
    id
}

/// Gives a copy of a game another id, so that both can be kept.
pub fn set_apart<G: Game>(record: &mut Record<G>, id: u64) {
    if record.id() != id {
        let first = first_id(record);
        record.local_notes_mut().set(COPY_OF, first);
        record.set_id(id);
    }
}

/// The id that every copy of a game began with. Their results count as one.
pub fn first_id<G: Game>(record: &Record<G>) -> u64 {
    first_id_of(record.id(), record.local_notes())
}

pub(super) fn first_id_of(id: u64, local_notes: &Terms) -> u64 {
    local_notes.get(COPY_OF).unwrap_or(id)
}

/// Saves a game as played just now, and returns what was stored.
pub fn store<G: Game>(record: &mut Record<G>) -> Option<String> {
    record.set_played_at(clock::seconds());
    let text = record.to_json();
    storage::set(&key(record.id()), &text).then_some(text)
}

/// The saved game with this id, if there is one.
pub fn find<G: Game>(id: u64) -> Option<Result<Record<G>, ReadError>> {
    let mut found = Record::from_json(storage::get(&key(id))?.as_bytes());
    if let Ok(record) = &mut found {
        record.set_id(id);
    }
    Some(found)
}

/// Downloads what is stored under a key, exactly as it is.
pub fn download(key: &str) {
    files::download(&file_name(key), &storage::get(key).unwrap_or_default());
}

pub fn file_name(key: &str) -> String {
    let tag: String = key.chars().skip(GAME_PREFIX.len()).take(6).collect();
    dated_file_name(&tag)
}

pub fn dated_file_name(tag: &str) -> String {
    format!("dungeon-race-{}-{tag}.json", clock::today())
}
