//! Games in which the player makes the choices: no destination is suggested, and hints are counted.

use dungeon_engine::{Game, Record};

use crate::memory::saves::HINTS;
use crate::plan::Suggest;

pub fn is_unaided<G: Game>(record: &Record<G>) -> bool {
    Suggest::of(record) != Suggest::On
}

/// How many hints have been taken, in a game that counts them.
pub fn hints<G: Game>(record: &Record<G>) -> Option<u32> {
    is_unaided(record).then(|| record.local_notes().get(HINTS).unwrap_or(0))
}

pub fn count_hint<G: Game>(record: &mut Record<G>) {
    if let Some(count) = hints(record) {
        record.local_notes_mut().set(HINTS, count.saturating_add(1));
    }
}
