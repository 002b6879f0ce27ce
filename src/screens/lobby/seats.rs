//! The lobby's seats: those that are taken, and a form for each that is free.

use dungeon_engine::{Seat, Skill};
use dungeon_live::{Chair, Session};
use leptos::prelude::*;

use crate::browser::{self, focus};
use crate::crawl::{class_emblem, class_name};
use crate::live::{Live, LiveSeat, lobby};
use crate::memory::settings;
use crate::plan::Plan;
use crate::route::Kind;
use crate::screens::setup::{ClassButton, ClassPicker, Picking};
use crate::text::{self, t};
use crate::widgets::{Art, Picture, VanishingButton};

#[component]
pub fn LobbySeats(live: Live, plan: Memo<Option<Plan>>) -> impl IntoView {
    let mut first = plan.get_untracked()?;
    let count = first.seats.len() as u8;
    let is_new_here = untrack(|| !live.is(Session::has_seat));
    let known_name =
        settings::names().into_iter().next().filter(|_| is_new_here).unwrap_or_default();
    first.seats.iter_mut().for_each(|seat| seat.name = known_name.as_str().to_owned());
    // What has been typed and picked for each seat, before it is taken.
    let draft = RwSignal::new(first);
    let picking = (live.kind == Kind::Crawl).then(Picking::default);
    // The warning about a shared class must know the classes of those who have come.
    Effect::new(move || {
        for (index, seat) in plan.get().into_iter().flat_map(|plan| plan.seats).enumerate() {
            if !untrack(|| is_free(live, Seat(index as u8))) {
                draft.write().seats[index].class = seat.class;
            }
        }
    });
    let awaited = Memo::new(move |_| {
        let free = live.read(|session| Some(session.table()?.free_seats().count())).flatten();
        t!("lobby-awaited", count = free.unwrap_or_default())
    });
    let row = move |seat| {
        view! {
            <Show when=move || is_free(live, seat) fallback=move || view! { <TakenSeat live seat plan /> }>
                <FreeSeat live seat draft picking />
            </Show>
        }
    };
    Some(view! {
        <p role="status">{awaited}</p>
        <ol>{(0..count).map(Seat).map(row).collect_view()}</ol>
        {picking.map(|picking| view! { <ClassPicker plan=draft picking /> })}
    })
}

fn is_free(live: Live, seat: Seat) -> bool {
    live.is(|session| session.chair(seat).is_some_and(Chair::is_free))
}

#[component]
fn TakenSeat(live: Live, seat: Seat, plan: Memo<Option<Plan>>) -> impl IntoView {
    let class = Signal::derive(move || {
        let plan = plan.get().filter(|plan| plan.kind == Kind::Crawl)?;
        let class = &plan.seats.get(seat.index())?.class;
        // Anyone may bring a class, so the table is told of a target that is not the usual one.
        let name = match class.target {
            Some(gold) => t!("class-with-target", class = class_name(class), gold = gold),
            None => class_name(class).worded(),
        };
        Some((class_emblem(class), name))
    });
    let is_bot = move || live.is(|session| session.chair(seat).and_then(Chair::bot).is_some());
    let can_free =
        move || live.is(|session| session.owns(seat) || is_bot_and_seated(session, seat));
    let can_move = move || !is_bot() && !live.is(Session::has_seat);
    let act = move |change: fn(&mut Session, Seat)| {
        live.update(|session| change(session, seat));
        focus::rescue("h1");
    };
    view! {
        <LiveSeat live seat class>
            <VanishingButton attr:hidden=move || !can_free() press=move || act(Session::free)>
                {t!("lobby-free-seat")}
            </VanishingButton>
            <VanishingButton attr:hidden=move || !can_move() press=move || act(Session::play_here)>
                {t!("live-move-here")}
            </VanishingButton>
        </LiveSeat>
    }
}

fn is_bot_and_seated(session: &Session, seat: Seat) -> bool {
    session.membership().takes_part() && session.chair(seat).and_then(Chair::bot).is_some()
}

#[component]
fn FreeSeat(
    live: Live,
    seat: Seat,
    draft: RwSignal<Plan>,
    picking: Option<Picking>,
) -> impl IntoView {
    let (index, number) = (seat.index(), seat.index() + 1);
    let (token, default_name) = draft
        .with_untracked(|it| (it.seats[index].token, text::name(&it.seats[index].default_name())));
    let join = move || {
        let mut plan = draft.get_untracked();
        let chosen = &mut plan.seats[index];
        chosen.bot = None;
        let name = chosen.given_name();
        if name != chosen.default_name() && !untrack(|| live.is(Session::has_seat)) {
            settings::remember_own_name(&name);
        }
        live.update(|session| session.join(seat, name.as_str(), &lobby::classes(&plan)[index]));
        draft.write().seats.iter_mut().for_each(|seat| seat.name.clear());
        browser::ask_to_keep_storage();
        focus::rescue("h1");
    };
    let class_button = picking.map(|picking| {
        view! { <ClassButton class=Memo::new(move |_| draft.read().seats[index].class.clone()) index picking /> }
    });
    let takes_part = move || live.takes_part();
    let give_to_bot = move || {
        live.update(|session| session.give_to_bot(seat, Skill::Normal));
        focus::rescue("h1");
    };
    view! {
        <li class="seat free">
            <Art of=Picture::Token(token, None) />
            <input
                type="text"
                aria-label=t!("setup-seat-name", number = number)
                autocomplete="off"
                placeholder=default_name
                prop:value=move || draft.read().seats[index].name.clone()
                on:input=move |event| draft.write().seats[index].name = event_target_value(&event)
                on:keydown=move |key| if key.key() == "Enter" && !key.is_composing() { join() }
            />
            {class_button}
            <span class="buttons" role="group" aria-label=t!("lobby-seat", number = number)>
                <VanishingButton attr:data-join="" class:primary=move || !live.is(Session::has_seat) press=join>
                    {move || if live.is(Session::has_seat) { t!("lobby-join-too") } else { t!("lobby-join") }}
                </VanishingButton>
                <VanishingButton attr:hidden=move || !takes_part() press=give_to_bot>
                    {t!("live-give-to-bot")}
                </VanishingButton>
            </span>
        </li>
    }
    .into_any()
}
