//! Addresses that open a game.

use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Actor, Random, ReadError};
use leptos::prelude::*;

use crate::browser::{address_bar, entropy};
use crate::live::{Live, follow_role, memberships, summons};
use crate::memory::saves;
use crate::plan::{self, Plan};
use crate::play::{AnyGame, GameScreen, ReplayScreen, ReviewScreen, SharedScreen, hold};
use crate::route::{Bookmark, Kind, Param, Route, with_game};
use crate::text::{Clause, flaw, t};

/// A screen, or why it cannot be shown.
pub type Screen = Result<AnyView, String>;

pub fn open_game(kind: Kind, id: u64) -> Screen {
    let game = saved(kind, id)?;
    if let Some(live) = Live::of_game(kind, id) {
        let is_screen = follow_role(live);
        // The invitation leads back here, where the page is then laid out for its new part.
        let reopen = move || untrack(|| live.route()).iter().for_each(address_bar::redirect);
        Effect::watch(move || is_screen.get(), move |_, _, _| reopen(), false);
        if live.is_screen() {
            return Ok(view! { <SharedScreen game live /> }.into_any());
        }
    }
    let seen = game.facts().known;
    Ok(view! { <GameScreen game seen /> }.into_any())
}

pub fn open_replay(kind: Kind, id: u64, Bookmark { step, moment }: Bookmark) -> Screen {
    let game = saved(kind, id)?;
    summons::heed_tonights_tables();
    Ok(view! { <ReplayScreen game step moment /> }.into_any())
}

pub fn open_review(kind: Kind, id: u64) -> Screen {
    let game = saved(kind, id)?;
    if game.facts().actor != Actor::Nobody {
        return Err(t!("review-not-over"));
    } else if game.facts().known == 0 {
        return Err(t!("review-no-history"));
    }
    summons::heed_tonights_tables();
    Ok(view! { <ReviewScreen game /> }.into_any())
}

pub fn open_lesson() -> Screen {
    plan::start(&Plan::lesson()).map(|game| pass_on_to(&game))
}

/// Begins a game against three bots.
pub fn open_quick_start(kind: Kind, class: Param<MadeClass>) -> Screen {
    let class = class.value().map_err(|cause| t!("home-bad-class", reason = flaw(&cause)))?;
    let mut plan = Plan::from_home(kind);
    plan.deal_classes(class, &mut Random::new(entropy()));
    plan::start(&plan).map(|game| pass_on_to(&game))
}

/// No screen, for an address that only leads to another.
pub fn pass_on_to(route: &Route) -> AnyView {
    address_bar::redirect(route);
    ().into_any()
}

fn saved(kind: Kind, id: u64) -> Result<Box<dyn AnyGame>, String> {
    // Its seats may have changed hands since it was saved, or it may be another device's save.
    let member = memberships::of_game(kind, id);
    let found = with_game!(kind, G => saves::find::<G>(id).map(|found| {
        let mut record = found?;
        member.inspect(|member| member.mark(&mut record));
        Ok::<_, ReadError>(hold(record))
    }));
    let found = found.ok_or_else(|| t!("game-not-here"))?;
    found.map_err(|cause| t!("game-unreadable", cause = cause.clause()))
}
