//! The setup screen.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::board::BoardPicker;
use super::deck::DeckPicker;
use super::friends::AsSharedScreen;
use super::house::Alone;
use super::options::{Options, Targets};
use super::seats::Seats;
use super::tables::Tables;
use super::young::YoungPlayers;
use super::{Length, SeriesChoice, friends};
use crate::browser::{address_bar, sound};
use crate::crawl::targets_are_sound;
use crate::memory::settings;
use crate::plan::{Draft, Plan, address};
use crate::play::Change;
use crate::route::{Kind, Query, Route};
use crate::text::t;
use crate::widgets::{Alerts, Art, Sheet, game_title, icon};

#[component]
pub fn SetupScreen(kind: Kind, query: Query) -> impl IntoView {
    let mut plan = Plan::as_typed(kind);
    let problems = Draft::open(Draft::load(kind), &mut plan, &query);
    if let Some(warning) = address::warning(problems) {
        Alerts::get().warn(warning);
    }
    let Plan { is_screen, is_open, .. } = plan;
    let plan = RwSignal::new(plan);
    Effect::new(move || {
        let mut fitted = plan.get();
        if fitted.fits_length {
            fitted.fit_half_hour();
            plan.change_to(fitted);
        }
    });
    let here = Memo::new(move |_| Route::Setup(kind, address::write(&plan.read())));
    // The address follows the table, so a reload keeps it.
    Effect::watch(move || here.get(), |here, _, _| address_bar::relabel(here), false);
    Effect::watch(move || plan.get(), |plan, _, _| Draft::keep(plan), false);
    let names = Memo::new(move |_| plan.read().names_to_remember());
    Effect::watch(move || names.get(), |names, _, _| settings::keep_typed_names(names), false);
    // Whoever comes with more than a table in the address wants to see the details.
    let is_young = kind == Kind::Race && plan.read_untracked().race.is_young;
    let has_details = !is_young
        && query.pairs().any(|(name, _)| {
            !["deck", "even", "lang", "length", "screen", "seats", "series", "solo", "suggest"]
                .contains(&name)
        });
    let is_alone = Memo::new(move |_| plan.read().seats.len() == 1);
    let link = Signal::derive(move || address_bar::absolute(&here.read()));
    view! {
        <Sheet title=game_title(kind).worded() class="setup">
            <div class="choices">
                {match is_young {
                    true => view! { <section class="parchment young"><YoungPlayers plan /></section> }.into_any(),
                    false => (!is_screen).then(|| view! { <Tables plan /> }).into_any(),
                }}
                {is_screen.then(|| view! { <AsSharedScreen plan /> })}
                {(!is_open).then(|| view! { <Seats plan /> })}
                <Show when=move || is_alone.get()><Alone plan /></Show>
                <section class="parchment" hidden=is_alone><SeriesChoice plan /></section>
                {(kind == Kind::Crawl).then(|| view! { <Targets plan /><DeckPicker plan /> })}
                <details class="details" open=has_details>
                    <summary class="button"><Art of=icon!("cog") />{t!("setup-details")}</summary>
                    <div>
                        <BoardPicker plan />
                        <Options plan link />
                    </div>
                </details>
            </div>
            <Launch plan />
        </Sheet>
    }
}

#[component]
fn Launch(plan: RwSignal<Plan>) -> impl IntoView {
    let alerts = Alerts::get();
    let has_started = StoredValue::new(false);
    let begin = move |_| {
        // A double click must not make two games.
        if has_started.get_value() || !targets_are_sound() {
            return;
        }
        let plan = plan.get_untracked();
        plan.remember_names();
        // The host may be in another tab, sending the invitation, when their first turn comes.
        if plan.has_friends() {
            sound::wake();
        }
        has_started.set_value(true);
        spawn_local(async move {
            match friends::start(&plan).await {
                Ok(game) => address_bar::go(&game),
                Err(problem) => {
                    has_started.try_set_value(false);
                    alerts.warn(problem);
                }
            }
        });
    };
    view! {
        <div class="launch">
            {(!plan.read_untracked().is_open).then(|| view! { <Length plan /> })}
            <button class="main-button primary" data-start="" on:click=begin>
                <Art of=icon!("torch") />
                {move || if plan.read().has_friends() { t!("setup-invite") } else { t!("setup-start") }}
            </button>
        </div>
    }
}
