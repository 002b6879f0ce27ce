//! The boards that were saved in the workshop, each under its name.

use dungeon_engine::Cause;
use dungeon_engine::race::Board;

use super::storage;

const PREFIX: &str = "board:";
const BENCH: &str = "workshop-bench";

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}

/// In alphabetical order.
pub fn names() -> Vec<String> {
    let keys = storage::keys();
    let mut names: Vec<String> =
        keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).map(str::to_owned).collect();
    names.sort();
    names
}

pub fn open(name: &str) -> Result<Board, Cause> {
    storage::get(&key(name)).unwrap_or_default().parse()
}

/// Saves a board, and gives the name that it got. It replaces no board but its own earlier self,
/// which is the one called `own`.
pub fn save(wanted: &str, board: &Board, own: Option<&str>) -> String {
    let text = board.to_string();
    let is_free =
        |name: &str| own == Some(name) || storage::get(&key(name)).is_none_or(|held| held == text);
    let name = free_name(wanted, is_free);
    // What cannot be stored is held, and `is_stored` says so.
    let _ = storage::set(&key(&name), &text);
    name
}

/// Whether a board would still be here after a reload.
pub fn is_stored(name: &str) -> bool {
    storage::unstored(&key(name)).is_none()
}

/// Keeps the board in the making, with its name if it has one, for the next visit.
pub fn leave_on_bench(board: &Board, name: Option<&str>) {
    storage::remember(BENCH, &format!("{board} {}", name.unwrap_or_default()));
}

pub fn left_on_bench() -> Option<(Board, Option<String>)> {
    let text = storage::get(BENCH)?;
    let (board, name) = text.split_once(' ')?;
    Some((board.parse().ok()?, Some(name.to_owned()).filter(|name| !name.is_empty())))
}

pub fn remove(name: &str) {
    storage::remove(&key(name));
}

/// The wanted name, numbered if need be.
pub(super) fn free_name(wanted: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|copy| format!("{wanted} {copy}"));
    std::iter::once(wanted.to_owned())
        .chain(numbered)
        .find(|name| is_free(name))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_taken_gets_the_first_free_number() {
        let is_free = |name: &str| !["Den", "Den 2", "Den 4"].contains(&name);
        assert_eq!([free_name("Den", is_free), free_name("Lair", is_free)], ["Den 3", "Lair"]);
    }
}
