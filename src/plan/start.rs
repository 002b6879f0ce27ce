//! From a plan to a saved game.

use dungeon_engine::{Cause, Game, Record, Seat};

use super::suggest::{Suggest, UNAIDED};
use super::table::{Plan, Planned, UNNAMED};
use crate::browser;
use crate::memory::saves;
use crate::route::{Kind, Route, with_game};
use crate::text::{Clause, t};
use crate::widgets::Character;

/// Creates and saves the game that a plan describes, and gives its screen, or else says why not.
pub fn start(plan: &Plan) -> Result<Route, String> {
    with_game!(plan.kind, G => {
        let new = |game| Record::new(saves::fresh_id(), game, plan.party(), plan.seed);
        begin(plan, G::planned(plan).and_then(new))
    })
}

/// Gives a new game what its players chose beside the rules.
pub fn note_choices<G: Game>(plan: &Plan, record: &mut Record<G>) {
    if plan.kind == Kind::Crawl {
        plan.crawl.suggest.note(record);
    }
    // A series waits until there is a rival, as a solo rule waits until there is none.
    if let Some(goal) = plan.series {
        let _ = record.begin_series(goal);
    }
    for (seat, chosen) in (0..).map(Seat).zip(&plan.seats) {
        if let Some(character) = chosen.character {
            character.note(seat, record.notes_mut());
        }
    }
}

/// Passes those choices on to a game that follows from another.
pub fn carry_over<G: Game>(earlier: &Record<G>, next: &mut Record<G>) {
    if earlier.notes().has(UNAIDED) {
        Suggest::of(earlier).note(next);
    }
    Character::carry_over(earlier.party(), earlier.notes(), next.notes_mut());
}

pub(super) fn begin<G: Game>(plan: &Plan, new: Result<Record<G>, Cause>) -> Result<Route, String> {
    let mut record = new.map_err(|cause| t!("plan-cannot-start", cause = cause.clause()))?;
    note_choices(plan, &mut record);
    if plan.asks_name {
        record.local_notes_mut().set(UNNAMED, "");
    }
    saves::store(&mut record);
    browser::ask_to_keep_storage();
    Ok(Route::Play(plan.kind, record.id()))
}
