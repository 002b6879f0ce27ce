//! The lobby on a shared screen, to be read and scanned from across a room.

use dungeon_engine::Skill;
use dungeon_live::{Session, Status};
use leptos::prelude::*;

use super::connection::Connection;
use super::draft::LiveDraft;
use super::open::{Arranging, Outlook};
use super::stage::Stage;
use crate::live::{Invite, LeaveButton, Live, Roster, TablePrivacy};
use crate::plan::{Plan, address};
use crate::route::{Kind, Route};
use crate::text::t;
use crate::widgets::{HomeLink, ScreenTools, game_title, link_limit, name_screen};

#[component]
pub fn TelevisionLobby(
    live: Live,
    plan: Memo<Option<Plan>>,
    stage: Memo<Stage>,
    /// Leaves the table for another screen.
    leave_for: Callback<Route>,
) -> impl IntoView {
    let title = game_title(live.kind).worded();
    name_screen(&title);
    let is_empty =
        Memo::new(move |_| live.is(|it| it.lineup().iter().all(|it| it.device.is_none())));
    let next_step = move || match stage.get() {
        Stage::Open if is_empty.get() => Some(t!("night-nobody-yet")),
        Stage::Open => Some(t!("night-start-on-phone")),
        Stage::Starting => Some(t!("lobby-awaited", count = 0)),
        Stage::Listed => live.read(|it| t!("lobby-awaited", count = free_seats(it).count())),
        _ => None,
    };
    let add_bot = move |_| {
        live.update(|session| {
            let seat = free_seats(session).next();
            seat.inspect(|&seat| session.give_to_bot(seat, Skill::Normal))
        });
    };
    let gathering = move || {
        view! {
            <section class="parchment scan">
                <h2>{t!("night-scan")}</h2>
                <Invite live leads_with_code=true />
            </section>
            <section class="parchment company">
                <h2>{t!("lobby")}</h2>
                <Roster live />
                <p class="next-step" role="status">{next_step}</p>
                <Outlook live plan />
                <p hidden=move || !is_empty.get()>{link_limit().map(|limit| limit.worded())}</p>
                <Show when=move || stage.get() == Stage::Open>
                    <Arranging live plan />
                    <Show when=move || is_empty.get()><OtherEvenings live plan leave_for /></Show>
                </Show>
                <p class="buttons" hidden=move || !live.is(|it| free_seats(it).next().is_some())>
                    <button on:click=add_bot>{t!("night-add-bot")}</button>
                </p>
                <TablePrivacy live />
            </section>
        }
    };
    view! {
        <main class="night" data-state="busy">
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{title}</h1>
                <div class:spoken=move || live.status() == Status::Live><Connection live /></div>
                <LeaveButton live />
                <ScreenTools />
            </header>
            <Show when=move || stage.get() == Stage::Draft fallback=gathering>
                <LiveDraft live />
            </Show>
        </main>
    }
}

fn free_seats(session: &Session) -> impl Iterator<Item = dungeon_engine::Seat> {
    session.table().into_iter().flat_map(|table| table.free_seats())
}

/// Each needs another invitation, so they are offered only until someone has come.
#[component]
fn OtherEvenings(
    live: Live,
    plan: Memo<Option<Plan>>,
    leave_for: Callback<Route>,
) -> impl IntoView {
    let other = if live.kind == Kind::Race { Kind::Crawl } else { Kind::Race };
    let ways = [
        (t!("night-other-game", game = game_title(other)), Route::GameNight(other)),
        (t!("night-no-screen"), Route::setup_for_friends(live.kind)),
    ];
    let way = move |(label, route): (String, Route)| {
        view! { <button on:click=move |_| leave_for.run(route.clone())>{label}</button> }
    };
    let to_setup = move |_| {
        let relays = live.read(|it| it.membership().invitation().given_relays().to_vec());
        if let (Some(plan), Some(relays)) = (plan.get_untracked(), relays) {
            leave_for.run(Route::Setup(live.kind, address::write(&Plan { relays, ..plan })));
        }
    };
    view! {
        <p class="buttons">
            {ways.map(way)}
            <button on:click=to_setup>{t!("setup-details")}</button>
        </p>
    }
}
