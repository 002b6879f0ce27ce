//! The lobby, which leads on to the game as soon as there is one.

use dungeon_live::{Session, Status};
use leptos::prelude::*;

use super::seats::LobbySeats;
use crate::browser::address_bar;
use crate::live::{
    self, Invite, LeaveButton, Live, NotifyToggle, OwnSeats, SeatQuestions, SevenDays, StatusLine,
    TablePrivacy, lobby,
};
use crate::plan::{self, Plan};
use crate::route::{Kind, Route};
use crate::screens::opening::Screen;
use crate::text::t;
use crate::widgets::{Alerts, Art, Sheet, game_title, icon};

pub fn open_invitation(kind: Kind, text: &str) -> Screen {
    let live = lobby::enter(kind, text)?;
    Ok(view! { <Lobby live /> }.into_any())
}

#[component]
fn Lobby(live: Live) -> impl IntoView {
    live::ready_the_sound();
    let (alerts, onward) = (Alerts::get(), StoredValue::new(Route::Home));
    live::go_when_left(live, move || onward.get_value());
    let table = Memo::new(move |_| live.read(|session| session.table().cloned()).flatten());
    let has_begun =
        Memo::new(move |_| table.read().as_ref().is_some_and(|it| it.round().is_some()));
    let plan =
        Memo::new(move |_| table.read().as_ref().and_then(|it| lobby::plan_of(live.kind, it)));
    let can_begin = Memo::new(move |_| live.is(Session::can_begin));
    Effect::new(move || {
        if has_begun.get() {
            untrack(|| lobby::latest_game(live)).iter().for_each(address_bar::redirect);
        } else if let Some(plan) = plan.get().filter(|_| can_begin.get()) {
            untrack(|| lobby::begin(live, &plan)).unwrap_or_else(|problem| alerts.warn(problem));
        }
    });
    // The host's address names the relays that were tried until some are chosen.
    let route = Memo::new(move |_| live.route());
    Effect::watch(
        move || route.get(),
        move |route, _, _| {
            route.iter().filter(|_| !has_begun.get_untracked()).for_each(address_bar::relabel)
        },
        false,
    );

    let has_plan = Memo::new(move |_| plan.read().is_some());
    let absence = move || match (table.read().is_some(), live.status()) {
        _ if has_begun.get() => None,
        (true, _) => Some(t!("live-invitation-newer")),
        (false, Status::Live) => Some(t!("lobby-not-found")),
        (false, _) => None,
    };
    let news =
        Memo::new(move |_| live.notices().last().map(|&notice| live::tell(notice, &live.names())));
    // A host comes here to invite, and must not meet their own seat link first. A guest comes to sit.
    let invites_first = untrack(|| live.is(Session::may_arrange));
    let invitation = move || {
        view! {
            <Show when=move || has_plan.get()>
                <section class="parchment">
                    <h2>{t!("live-invite")}</h2>
                    <p>{t!("live-invite.text")}</p>
                    <Invite live />
                    <NotifyToggle />
                </section>
            </Show>
        }
    };
    view! {
        <SeatQuestions live />
        <Sheet title=game_title(live.kind).worded() class="lobby" attr:data-state="busy">
            {invites_first.then(invitation)}
            <section class="parchment seats">
                <h2>{t!("lobby")}</h2>
                <div role="status" data-live=move || live::status_word(live.status())>
                    <StatusLine live />
                    <p class="warning">{move || news.get()}</p>
                </div>
                <Show when=move || has_plan.get() fallback=move || view! { <p role="status">{absence}</p> }>
                    <LobbySeats live plan />
                </Show>
                <OwnSeats live />
                <SevenDays />
                <TablePrivacy live />
            </section>
            {(!invites_first).then(invitation)}
            <Show when=move || has_plan.get() && live.status() == Status::Offline>
                <WithoutRelays live plan onward />
            </Show>
            <LeaveButton live />
        </Sheet>
    }
}

/// The way on when no relay answers.
#[component]
fn WithoutRelays(
    live: Live,
    plan: Memo<Option<Plan>>,
    onward: StoredValue<Route>,
) -> impl IntoView {
    let alerts = Alerts::get();
    let start = move |_| match plan.get_untracked().as_ref().map(plan::start) {
        Some(Ok(game)) => {
            onward.set_value(game);
            live.leave();
        }
        Some(Err(problem)) => alerts.warn(problem),
        None => {}
    };
    view! {
        <section class="parchment without-relays">
            <p class="warning" role="alert">{move || live::outage_cause(live).map(|cause| t!("lobby-offline", cause = cause))}</p>
            <button on:click=start><Art of=icon!("linked-rings") />{t!("lobby-play-by-link")}</button>
        </section>
    }
}
