//! This browser's place at each live table: one storage key each.

use dungeon_live::Membership;

use crate::memory::storage;
use crate::route::Kind;

const PREFIX: &str = "live:";

fn key(kind: Kind, table: u64) -> String {
    format!("{PREFIX}{}:{table:016x}", kind.word())
}

pub fn find(kind: Kind, table: u64) -> Option<Membership> {
    Membership::from_text(&storage::get(&key(kind, table))?).ok()
}

/// Those that can be read. Any other is left as it is, and its invitation still works.
pub fn all() -> Vec<(Kind, Membership)> {
    let read = |key: String| {
        let (kind, table) = table_under(&key)?;
        Some((kind, find(kind, table)?))
    };
    storage::keys().into_iter().filter_map(read).collect()
}

/// The membership of the table that a saved game is played at, unless that has been left.
pub fn of_game(kind: Kind, game_id: u64) -> Option<Membership> {
    let members = all().into_iter().filter(|(of, _)| *of == kind).map(|(_, member)| member);
    members.filter(|member| !member.has_left()).find(|member| member.round_of(game_id).is_some())
}

pub(super) fn table_under(key: &str) -> Option<(Kind, u64)> {
    let (kind, table) = key.strip_prefix(PREFIX)?.split_once(':')?;
    Some((Kind::named(kind)?, u64::from_str_radix(table, 16).ok()?))
}

/// Removes a membership that was kept only to say that it has left.
pub(super) fn forget_if_left(kind: Kind, table: u64) {
    if find(kind, table).is_some_and(|member| member.has_left()) {
        remove(kind, table);
    }
}

pub(super) fn store(kind: Kind, member: &Membership) {
    let table = member.invitation().id();
    // A tab that hears late of a leaving must not undo a return since.
    if member.has_left() && find(kind, table).is_none_or(|it| it.device() != member.device()) {
        return;
    }
    // On failure the storage alert says so, and the text is held until the page closes.
    storage::set(&key(kind, table), &member.to_text());
}

pub fn remove(kind: Kind, table: u64) {
    storage::remove(&key(kind, table));
}
