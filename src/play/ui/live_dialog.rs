//! The dialog of a live game: reactions, seats and the invitation.

use dungeon_engine::{Seat, Skill};
use dungeon_live::{Chair, Session, Status};
use leptos::prelude::*;

use crate::browser::focus;
use crate::live::{
    AskButton, Invite, LeaveButton, Live, LiveSeat, NotifyToggle, OwnSeats, REACTIONS, SevenDays,
    StatusLine, TablePrivacy,
};
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::{Phrase, t};
use crate::widgets::{Art, Dialog, VanishingButton};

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
    let cannot_react =
        move || !live.is(|session| session.status() == Status::Live && session.has_seat());
    view! {
        <Dialog title=t!("live-table") open>
            <StatusLine live />
            <p class="reactions" role="group" aria-label=t!("live-react") hidden=cannot_react>{reactions}</p>
            <h3 class="live-seats" tabindex="-1">{t!("live-seats")}</h3>
            <p hidden=move || live.status() == Status::Live>{t!("live-needs-relay")}</p>
            <ol>
                <For each=move || table.seats() key=|seat| seat.0 let:seat>
                    <SeatRow table live seat />
                </For>
            </ol>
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
    .into_any()
}

#[component]
fn SeatRow(table: Table, live: Live, seat: Seat) -> impl IntoView {
    let class = Signal::derive(move || {
        let standing = table.standings.read().get(seat.index())?.clone();
        Some((standing.emblem()?, standing.role?.name))
    });
    let button = move |label: String,
                       change: fn(&mut Session, Seat),
                       applies: fn(&Session, Seat, &Chair) -> bool| {
        // A seat changes hands only once the others can hear of it.
        let is_offered = move || {
            table.state.get() != State::Over
                && live.status() == Status::Live
                && live
                    .is(|session| session.chair(seat).is_some_and(|it| applies(session, seat, it)))
        };
        let press = move || {
            live.update(|session| change(session, seat));
            focus::reveal(".live-seats");
        };
        view! { <VanishingButton attr:hidden=move || !is_offered() press>{label}</VanishingButton> }
    };
    let buttons = [
        button(
            t!("live-give-to-bot"),
            |session, seat| session.give_to_bot(seat, Skill::Normal),
            |session, _, chair| chair.bot().is_none() && session.may_arrange(),
        ),
        button(t!("live-take-back"), Session::give_to_person, |session, seat, chair| {
            chair.bot().is_some() && session.owns(seat)
        }),
    ];
    view! { <LiveSeat live seat class>{buttons}<AskButton live seat /></LiveSeat> }
}
