//! Picking a next goal while others play, as the phones of a game night may.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position, Prompt, Roll};
use leptos::prelude::*;

use super::Journey;
use crate::crawl::travel;
use crate::play::{Aid, Shown};

/// The viewer's next move, if they may pick for it. They may not until the order of play is settled.
pub fn next_move(shown: Shown<Crawl>) -> Option<Position> {
    let table = shown.table;
    let is_waiting = !table.is_own_turn() && !table.is_asking() && table.hand.is_offered.get();
    let (seat, position) = (table.viewer.get(), shown.position.get());
    let is_ready = position.prompt() != Prompt::Roll(Roll::Opening);
    (is_waiting && is_ready).then(|| shown.game().at_next_move(&position, seat))
}

/// Makes a space the viewer's next goal. Says whether it could, and was not that already.
pub fn pick(shown: Shown<Crawl>, goal: Space) -> bool {
    untrack(|| {
        let Some(position) = next_move(shown) else { return false };
        let (seat, heading) = (position.acting_seat(), travel::on_foot(goal));
        let journey = shown.intents.read().of(seat);
        let is_picked = matches!(journey, Journey::Picked(it, _) if it.goal == goal);
        let is_new = !is_picked && heading.way(&shown.game(), &position, seat).is_some();
        if is_new {
            shown.table.note.set(None);
            shown.table.pick(Aid::PickAhead(seat, heading, shown.table.steps.get()));
        }
        is_new
    })
}
