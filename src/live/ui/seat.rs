//! One seat at a live table: where it is played, and what this device may do with it.

use dungeon_engine::{Seat, Skill};
use dungeon_live::{Chair, Session, Status};
use leptos::prelude::*;

use super::requests::code_of;
use crate::browser::focus;
use crate::live::handle::Live;
use crate::text::{self, t};
use crate::widgets::{Art, Icon, Picture, VanishingButton};

#[component]
pub fn LiveSeat(
    live: Live,
    seat: Seat,
    /// Its class's emblem and name.
    #[prop(into)]
    class: Signal<Option<(Icon, String)>>,
) -> impl IntoView {
    let player = Memo::new(move |_| {
        live.read(|session| session.table()?.players().into_iter().nth(seat.index())).flatten()
    });
    let place = Memo::new(move |_| {
        live.read(|session| {
            let chair = session.chair(seat)?;
            Some(match (chair.bot(), chair.holder()) {
                _ if session.has_asked_for(seat) => {
                    t!("live-seat-asked", code = code_of(session.membership().device()))
                }
                (Some(_), Some(_)) => t!("live-seat-stand-in"),
                (Some(_), None) => t!("live-seat-bot"),
                (None, None) => t!("live-seat-left"),
                (None, Some(_)) if session.owns(seat) => t!("live-seat-here"),
                (None, Some(_)) => t!("live-seat-elsewhere"),
            })
        })
    });
    let token = move || {
        let token = Picture::Token(player.get()?.token, class.get().map(|(emblem, _)| emblem));
        Some(view! { <Art of=token /> })
    };
    view! {
        <li class="live-seat">
            {token}
            <span class="who" id=format!("live-seat-{}", seat.0)>
                <bdi>{move || player.get().map(|player| text::name(&player.name))}</bdi>
                " "
                <i>{move || class.get().map(|(_, name)| name)}</i>
                " "
                <small role="status">{move || place.get()}</small>
            </span>
            <span class="buttons" role="group" aria-labelledby=format!("live-seat-{}", seat.0)>
                <SeatButtons live seat />
            </span>
        </li>
    }
}

#[component]
fn SeatButtons(live: Live, seat: Seat) -> impl IntoView {
    let holds = move |test: fn(&Session, Seat) -> bool| live.is(|session| test(session, seat));
    // A seat changes hands only once the others can hear of it.
    let is_offered =
        move |test: fn(&Session, Seat) -> bool| live.status() == Status::Live && holds(test);
    let act = move |change: fn(&mut Session, Seat)| {
        live.update(|session| change(session, seat));
        focus::rescue("dialog[open] .live-seats, .lobby h1");
    };
    let has_asked = move || holds(Session::has_asked_for);
    let ask_label = move || match holds(Session::may_claim) {
        true => t!("live-move-here"),
        false if has_asked() => t!("live-stop-asking"),
        false => t!("live-ask"),
    };
    let ask = move || match untrack(has_asked) {
        true => act(|session, seat| session.refuse(seat, session.membership().device())),
        false => act(Session::ask_for),
    };
    let number = move || (!has_asked()).then(|| seat.0.to_string());
    let lend = move || act(|session, seat| session.give_to_bot(seat, Skill::Normal));
    view! {
        <VanishingButton attr:hidden=move || !holds(Session::may_free) press=move || act(Session::free)>
            {t!("lobby-free-seat")}
        </VanishingButton>
        <VanishingButton attr:hidden=move || !is_offered(may_lend) press=lend>
            {t!("live-give-to-bot")}
        </VanishingButton>
        <VanishingButton attr:hidden=move || !is_offered(may_take_back) press=move || act(Session::give_to_person)>
            {t!("live-take-back")}
        </VanishingButton>
        <Show when=move || is_offered(Session::may_ask_for)>
            <VanishingButton attr:data-ask-seat=number press=ask>{ask_label}</VanishingButton>
        </Show>
    }
}

fn may_lend(session: &Session, seat: Seat) -> bool {
    let goes_on = session.table().and_then(|table| table.round()?.next).is_some();
    goes_on && session.may_arrange() && session.chair(seat).and_then(Chair::bot).is_none()
}

fn may_take_back(session: &Session, seat: Seat) -> bool {
    session.owns(seat) && session.chair(seat).and_then(Chair::bot).is_some()
}
