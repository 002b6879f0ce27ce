//! The lobby, which leads on to the game as soon as there is one.

use dungeon_live::{Session, Status};
use leptos::prelude::*;

use super::connection::Connection;
use super::draft::LiveDraft;
use super::open::{OpenSeats, Outlook};
use super::seats::LobbySeats;
use super::stage::{Stage, follow_plan, follow_stage};
use super::television::TelevisionLobby;
use crate::browser::stay_awake;
use crate::live::{
    self, Invite, LeaveButton, Live, NextGame, NotifyToggle, OwnSeats, Roster, SeatQuestions,
    SevenDays, TablePrivacy, lobby,
};
use crate::plan::{self, Plan};
use crate::route::{Kind, Route};
use crate::screens::opening::Screen;
use crate::text::t;
use crate::widgets::{Alerts, Art, Sheet, game_title, icon};

pub fn open_invitation(kind: Kind, text: &str) -> Screen {
    let live = lobby::enter(kind, text)?;
    let onward = StoredValue::new(Route::Home);
    live::go_when_left(live, move || onward.get_value());
    let leave_for = Callback::new(move |route| {
        onward.set_value(route);
        live.leave();
    });
    let plan = follow_plan(live);
    let stage = follow_stage(live, plan);
    let is_screen = live::follow_role(live);
    let lobby = move || match is_screen.get() {
        true => view! { <TelevisionLobby live plan stage leave_for /> }.into_any(),
        false => view! { <Lobby live plan stage leave_for /> }.into_any(),
    };
    Ok(lobby.into_any())
}

#[component]
fn Lobby(
    live: Live,
    plan: Memo<Option<Plan>>,
    stage: Memo<Stage>,
    leave_for: Callback<Route>,
) -> impl IntoView {
    live::ready_the_sound();
    let seats = move || match stage.get() {
        Stage::Listed => view! { <LobbySeats live plan /> }.into_any(),
        Stage::Open => view! { <OpenSeats live plan /> }.into_any(),
        Stage::Starting => {
            view! { <Roster live /><p>{t!("lobby-awaited", count = 0)}</p> }.into_any()
        }
        Stage::Draft => view! { <NextGame live /> }.into_any(),
        Stage::Unknown | Stage::Unreadable | Stage::Playing => ().into_any(),
    };
    let absence = move || match (stage.get(), live.status()) {
        (Stage::Unreadable, _) => Some(t!("live-invitation-newer")),
        (Stage::Unknown, Status::Live) => Some(t!("lobby-not-found")),
        _ => None,
    };
    let has_screen = Memo::new(move |_| live.has_screen());
    // A phone that locks itself would miss its pick.
    Effect::new(move || _ = has_screen.get().then(stay_awake));
    // A host comes here to invite, and must not meet their own seat link first. A guest comes to sit.
    let invites_first = untrack(|| live.is(Session::may_arrange) && !has_screen.get());
    let invitation = move || {
        view! {
            <Show when=move || matches!(stage.get(), Stage::Listed | Stage::Open)>
                <section class="parchment invitation">
                    <h2>{t!("live-invite")}</h2>
                    <p hidden=has_screen>{t!("live-invite.text")}</p>
                    <Invite live leads_with_code=invites_first />
                    <NotifyToggle />
                </section>
            </Show>
        }
    };
    view! {
        <SeatQuestions live />
        <Sheet title=game_title(live.kind).worded() class="lobby" attr:data-state="busy">
            {invites_first.then(invitation)}
            <Show when=move || stage.get() == Stage::Draft><LiveDraft live /></Show>
            <section class="parchment seats">
                <h2>{move || if stage.get() == Stage::Draft { t!("live-table") } else { t!("lobby") }}</h2>
                <Connection live />
                {move || absence().map(|why| view! { <p role="status">{why}</p> })}
                {seats}
                <Show when=move || stage.get() != Stage::Open><Outlook live plan /></Show>
                <OwnSeats live />
                <SevenDays />
                <TablePrivacy live />
            </section>
            {(!invites_first).then(invitation)}
            <Show when=move || stage.get() == Stage::Listed && live.status() == Status::Offline>
                <WithoutRelays live plan leave_for />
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
    leave_for: Callback<Route>,
) -> impl IntoView {
    let alerts = Alerts::get();
    let start = move |_| match plan.get_untracked().as_ref().map(plan::start) {
        Some(Ok(game)) => leave_for.run(game),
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
