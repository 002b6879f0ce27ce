//! Addresses that open a game.

use dungeon_engine::{Actor, Game, Record};
use leptos::prelude::*;

use crate::browser::address_bar;
use crate::memory::saves;
use crate::plan::{self, Plan};
use crate::play::{GameScreen, Presenter, ReplayScreen, ReviewScreen};
use crate::route::{Bookmark, Route};
use crate::text::{Clause, t};

/// A screen, or why it cannot be shown.
pub type Screen = Result<AnyView, String>;

pub fn open_game<G: Presenter>(id: u64) -> Screen {
    let record = saved::<G>(id)?;
    let seen = record.steps().len();
    Ok(view! { <GameScreen record seen /> }.into_any())
}

pub fn open_replay<G: Presenter>(id: u64, Bookmark { step, moment }: Bookmark) -> Screen {
    let record = saved::<G>(id)?;
    Ok(view! { <ReplayScreen record step moment /> }.into_any())
}

pub fn open_review<G: Presenter>(id: u64) -> Screen {
    let record = saved::<G>(id)?;
    if record.actor() != Actor::Nobody {
        return Err(t!("review-not-over"));
    } else if record.steps().is_empty() {
        return Err(t!("review-no-history"));
    }
    Ok(view! { <ReviewScreen record /> }.into_any())
}

pub fn open_lesson() -> Screen {
    plan::start(&Plan::lesson()).map(|game| pass_on_to(&game))
}

/// No screen, for an address that only leads to another.
pub fn pass_on_to(route: &Route) -> AnyView {
    address_bar::redirect(route);
    ().into_any()
}

fn saved<G: Game>(id: u64) -> Result<Record<G>, String> {
    let found = saves::find(id).ok_or_else(|| t!("game-not-here"))?;
    found.map_err(|cause| t!("game-unreadable", cause = cause.clause()))
}
