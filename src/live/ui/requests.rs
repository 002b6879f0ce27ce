//! What a table must decide about its seats.

use dungeon_engine::{Seat, Skill};
use dungeon_live::{Device, Session};
use leptos::prelude::*;

use super::screen::TakeScreen;
use crate::browser::focus;
use crate::live::handle::Live;
use crate::text::t;
use crate::widgets::{Alert, VanishingButton};

/// What both screens show, so that whoever allows a request knows whose it is.
pub fn code_of(asker: Device) -> String {
    format!("{:04}", asker % 10_000)
}

/// A bar for each request that this device may allow, for each seat that needs a bot, and for a
/// shared screen that this device could replace.
#[component]
pub fn SeatQuestions(live: Live) -> impl IntoView {
    let requests = move || live.read(|it| it.requests().collect::<Vec<_>>()).unwrap_or_default();
    let put_off = RwSignal::new(Vec::new());
    let abandoned = move || {
        let mut seats = live.read(|it| seats_for_bots(it).collect::<Vec<_>>()).unwrap_or_default();
        seats.retain(|seat| !put_off.read().contains(seat));
        seats
    };
    let decide = move |decision: &dyn Fn(&mut Session)| {
        live.update(decision);
        focus::rescue("h1");
    };
    let request = move |(seat, asker)| {
        view! {
            <Alert text=t!("live-asked", name = untrack(|| live.name(seat)), code = code_of(asker))>
                <VanishingButton attr:data-allow="" press=move || decide(&|it| it.allow(seat, asker))>
                    {t!("live-allow")}
                </VanishingButton>
                <VanishingButton press=move || decide(&|it| it.refuse(seat, asker))>
                    {t!("live-refuse")}
                </VanishingButton>
            </Alert>
        }
    };
    let offer_of_a_bot = move |seat| {
        view! {
            <Alert text=t!("live-left", name = untrack(|| live.name(seat))) dismiss=move || put_off.write().push(seat)>
                <VanishingButton press=move || decide(&|it| it.give_to_bot(seat, Skill::Normal))>
                    {t!("live-give-to-bot")}
                </VanishingButton>
            </Alert>
        }
    };
    let is_declined = RwSignal::new(false);
    let lacks_screen =
        move || !is_declined.get() && live.is(|it| !it.is_on_screen() && it.may_take_screen());
    view! {
        <Show when=lacks_screen>
            <Alert text=t!("night-screen-gone") dismiss=move || is_declined.set(true)><TakeScreen live /></Alert>
        </Show>
        <For each=requests key=|(seat, asker)| (seat.0, *asker) children=request />
        <For each=abandoned key=|seat| seat.0 children=offer_of_a_bot />
    }
}

/// The seats whose players have left an unfinished game, if this device may give them to bots.
pub fn seats_for_bots(session: &Session) -> impl Iterator<Item = Seat> {
    let is_wanted = session.may_arrange() && session.membership().finished_round().is_none();
    let seats = session.table().filter(|_| is_wanted).into_iter().flat_map(|table| table.seats());
    seats.filter(|(_, chair)| chair.is_abandoned()).map(|(seat, _)| seat)
}
