//! The hall of fame: wins by player and class.

use serde::{Deserialize, Serialize};

use super::storage;

const KEY: &str = "fame";
/// Where an unreadable hall is put aside, so that a new one does not overwrite it.
const UNREADABLE_KEY: &str = "fame-unreadable";

/// How one person did in one finished game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outing {
    /// The game's id, so that no game counts twice.
    pub game: String,
    pub kind: String,
    pub name: String,
    /// Empty in a game without classes.
    pub class: String,
    pub won: bool,
}

/// Every outing, or `None` if the hall is unreadable.
pub fn outings() -> Option<Vec<Outing>> {
    storage::get(KEY).map_or(Some(Vec::new()), |text| serde_json::from_str(&text).ok())
}

/// Adds the people of one finished game, unless that game is already counted.
pub fn enter(finishers: Vec<Outing>) {
    let mut all = outings().unwrap_or_else(|| {
        storage::remember(UNREADABLE_KEY, &storage::get(KEY).unwrap_or_default());
        Vec::new()
    });
    if finishers.first().is_some_and(|new| all.iter().all(|old| old.game != new.game)) {
        all.extend(finishers);
        storage::remember(KEY, &serde_json::to_string(&all).unwrap_or_default());
    }
}
