//! The daily dungeon: one board and one run of dice for everyone who shares a date.

use crate::prelude::*;
use dungeon_engine::{Occasion, Random};

use crate::alerts::Alerts;
use crate::browser::clock;
use crate::catalogue::{Entry, Screen};
use crate::memory::saves;
use crate::route;
use crate::setup::{self, BoardPlan, Plan};

/// Goes to today's game, which it starts unless it is already saved.
pub fn open_daily(entry: &'static Entry) -> Screen {
    let date = clock::today();
    match saves::for_occasion(entry.kind, Occasion::Daily(date)) {
        Some(id) => route::redirect(&route::game_address(entry.kind, id)),
        None => setup::start(entry, &plan(entry, date), Alerts::get(), route::redirect),
    }
    Ok(view! {})
}

fn plan(entry: &Entry, date: u32) -> Plan {
    let mut plan = Plan {
        seed: Some(date.into()),
        board: BoardPlan::Generated(date.into()),
        size: entry.spec.daily_size,
        occasion: Occasion::Daily(date),
        ..Plan::usual(entry.spec)
    };
    if let Some(classes) = &entry.spec.classes {
        let mut order: Vec<usize> = (0..classes.count).collect();
        Random::new(date.into()).shuffle(&mut order);
        plan.seats.iter_mut().zip(order).for_each(|(seat, class)| seat.class = class);
    }
    plan
}
