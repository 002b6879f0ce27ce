//! The dialog of a live game: reactions, seats and the invitation.

use dungeon_engine::Seat;
use dungeon_live::{Session, Status};
use leptos::prelude::*;

use crate::live::{
    Invite, LeaveButton, Live, LiveSeat, NextGame, NotifyToggle, OwnSeats, REACTIONS, SevenDays,
    StatusLine, TablePrivacy,
};
use crate::play::table::Table;
use crate::text::{Phrase, t};
use crate::widgets::{Art, Dialog};

#[component]
pub fn LiveDialog(table: Table, live: Live, open: RwSignal<bool>) -> impl IntoView {
    let reaction = |(which, (picture, words)): (u8, (_, fn() -> Phrase))| {
        let react = move |_| {
            live.update(|session| session.react(which));
            open.set(false);
        };
        view! { <button on:click=react><Art of=picture />{words().worded()}</button> }
    };
    let reactions = (0..).zip(REACTIONS).map(reaction).collect_view();
    let class_of = move |seat: Seat| {
        Signal::derive(move || {
            let standing = table.standings.read().get(seat.index())?.clone();
            Some((standing.emblem()?, standing.role?.name))
        })
    };
    let cannot_react =
        move || !live.is(|session| session.status() == Status::Live && session.has_seat());
    let comes_to_join = untrack(|| !live.is(Session::has_seat));
    view! {
        <Dialog title=t!("live-table") open>
            <StatusLine live />
            <p class="reactions" role="group" aria-label=t!("live-react") hidden=cannot_react>{reactions}</p>
            {comes_to_join.then(|| view! { <NextGame live /> })}
            <h3 class="live-seats" tabindex="-1">{t!("live-seats")}</h3>
            <p hidden=move || live.status() == Status::Live>{t!("live-needs-relay")}</p>
            <ol>
                <For each=move || table.seats() key=|seat| seat.0 let:seat>
                    <LiveSeat live seat class=class_of(seat) />
                </For>
            </ol>
            {(!comes_to_join).then(|| view! { <NextGame live /> })}
            <OwnSeats live />
            <SevenDays />
            <h3>{t!("live-invitation")}</h3>
            <p>{t!("live-invitation.text")}</p>
            <Invite live />
            <NotifyToggle />
            <TablePrivacy live />
            <LeaveButton live />
        </Dialog>
    }
}
