//! Games in which the player makes the choices: no destination is suggested, and hints are counted.

use dungeon_engine::{Game, Record};

use crate::memory::saves::HINTS;
use crate::plan::Suggest;

/// The local note that lists the points of the latest hints.
const HINTED: &str = "hinted";
const POINTS_KEPT: usize = 12;
const STEPS_NAMED: usize = 4;

pub fn is_unaided<G: Game>(record: &Record<G>) -> bool {
    Suggest::of(record) != Suggest::On
}

/// How many hints have been taken, in a game that counts them.
pub fn hints<G: Game>(record: &Record<G>) -> Option<u32> {
    is_unaided(record).then(|| record.local_notes().get(HINTS).unwrap_or(0))
}

/// Counts a hint, unless one has been taken at this very point, however the game came back to it.
pub fn count_hint<G: Game>(record: &mut Record<G>) {
    let Some(count) = hints(record) else { return };
    // An undo takes back only a few steps, so the last ones tell apart the points that it leads to.
    let last = record.steps().iter().rev().take(STEPS_NAMED).map(|step| format!(" {step}"));
    let point = record.step_count().to_string() + &last.collect::<String>();
    let notes = record.local_notes_mut();
    let mut points: Vec<String> = notes.take_list(HINTED).unwrap_or_default();
    if !points.contains(&point) {
        notes.set(HINTS, count.saturating_add(1));
        points.insert(0, point);
    }
    notes.set_list(HINTED, points.into_iter().take(POINTS_KEPT));
}
