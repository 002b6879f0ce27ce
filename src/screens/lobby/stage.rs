//! How far a table is on the way to its next game.

use leptos::prelude::*;

use crate::browser::address_bar;
use crate::live::{Live, lobby, next_game};
use crate::plan::Plan;
use crate::widgets::Alerts;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// No relay has told of the table yet.
    Unknown,
    /// Its setup is a later release's.
    Unreadable,
    /// The seats that its setup listed are being taken.
    Listed,
    /// Whoever comes has a seat, until someone starts the game.
    Open,
    Draft,
    /// The game has been called, and has no draft.
    Starting,
    Playing,
}

/// Follows the table, begins its game when that falls to this device, and leads on to it.
pub fn follow_stage(live: Live, plan: Memo<Option<Plan>>) -> Memo<Stage> {
    let stage = Memo::new(move |_| {
        let has_plan = plan.read().is_some();
        let stage = live.read(|session| {
            let table = session.table()?;
            Some(match table.round() {
                None if !has_plan => Stage::Unreadable,
                _ if session.draft().is_some() => Stage::Draft,
                _ if session.is_called() => Stage::Starting,
                Some(_) => Stage::Playing,
                None if table.is_open() => Stage::Open,
                None => Stage::Listed,
            })
        });
        stage.flatten().unwrap_or(Stage::Unknown)
    });
    let (alerts, can_begin) = (Alerts::get(), Memo::new(move |_| live.is(|it| it.can_begin())));
    Effect::new(move || {
        if stage.get() == Stage::Playing {
            untrack(|| next_game::latest_game(live)).iter().for_each(address_bar::redirect);
        } else if can_begin.get() {
            untrack(|| next_game::begin(live)).unwrap_or_else(|problem| alerts.warn(problem));
        }
    });
    // The host's address names the relays that were tried until some are chosen.
    let route = Memo::new(move |_| live.route());
    let is_here = move |_: &_| stage.get_untracked() != Stage::Playing;
    Effect::watch(
        move || route.get(),
        move |route, _, _| route.clone().filter(is_here).iter().for_each(address_bar::relabel),
        false,
    );
    stage
}

/// The first game's plan, with those who have come.
pub fn follow_plan(live: Live) -> Memo<Option<Plan>> {
    Memo::new(move |_| lobby::current_plan(live))
}
