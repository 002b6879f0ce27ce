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
    let saved = with_game!(plan.kind, G => save::<G>(plan));
    let id = saved.map_err(|cause| t!("plan-cannot-start", cause = cause.clause()))?;
    browser::ask_to_keep_storage();
    Ok(Route::Play(plan.kind, id))
}

/// Gives a new game what its players chose beside the rules.
pub fn note_choices<G: Game>(plan: &Plan, record: &mut Record<G>) {
    if plan.kind == Kind::Crawl {
        plan.crawl.suggest.note(record);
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

fn save<G: Planned>(plan: &Plan) -> Result<u64, Cause> {
    let mut record = Record::new(saves::fresh_id(), G::planned(plan)?, plan.party(), plan.seed)?;
    note_choices(plan, &mut record);
    if plan.asks_name {
        record.local_notes_mut().set(UNNAMED, "");
    }
    saves::store(&mut record);
    Ok(record.id())
}
