//! From a day to its saved game.

use dungeon_engine::Seat;
use dungeon_engine::daily::Daily;

use super::start::begin;
use super::suggest::Suggest;
use super::table::Plan;
use crate::memory::saves;
use crate::route::{Kind, Route, with_game};

impl Plan {
    /// The players of a daily, whose table and dice are the engine's.
    pub fn for_daily(kind: Kind, daily: Daily) -> Self {
        let mut plan = Self::usual(kind);
        plan.crawl.suggest = Suggest::Plans;
        plan.seats.clear();
        (0..daily.seats()).for_each(|seat| plan.add_seat(Daily::occupant(Seat(seat))));
        plan
    }
}

/// Creates and saves a daily's game for a plan's players.
pub fn start_daily(plan: &Plan, daily: Daily) -> Result<Route, String> {
    with_game!(plan.kind, G => begin(plan, daily.begin::<G>(saves::fresh_id(), plan.party())))
}
