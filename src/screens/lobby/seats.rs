//! The lobby's seats: those that are taken, and a form for each that is free.

use dungeon_engine::{Seat, Skill};
use dungeon_live::Session;
use leptos::prelude::*;

use super::forms::{SeatForm, SeatForms};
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
    first.seats.iter_mut().for_each(|seat| seat.name.clear());
    // What has been typed and picked for each seat, before it is taken.
    let draft = RwSignal::new(first);
    let picking = (live.kind == Kind::Crawl).then(Picking::default);
    let (forms, in_use) = (RwSignal::new(SeatForms::default()), StoredValue::new(Vec::new()));
    let free = Memo::new(move |_| {
        let free = live.read(|session| Some(session.table()?.free_seats().collect::<Vec<_>>()));
        free.flatten().unwrap_or_default()
    });
    forms.write().follow(&free.read_untracked(), &[]);
    // The owner's name is in one form only, which goes on to the next seat if its own is taken.
    if let Some(form) = forms.read_untracked().list.first().filter(|_| !known_name.is_blank()) {
        draft.write().seats[form.seat.index()].name = known_name.as_str().to_owned();
        in_use.write_value().push(form.key);
    }
    Effect::new(move || {
        let (Some(plan), free) = (plan.get(), free.get()) else { return };
        let mut draft = draft.write();
        for (from, to) in forms.write().follow(&free, &in_use.read_value()) {
            picking.inspect(|picking| picking.follow(from.index(), to.index()));
            let from = &mut draft.seats[from.index()];
            let filled_in = (std::mem::take(&mut from.name), from.class.clone());
            let to = &mut draft.seats[to.index()];
            (to.name, to.class) = filled_in;
        }
        // The warning about a shared class must know the classes of those who have come.
        for (seat, (drafted, planned)) in
            (0..).map(Seat).zip(draft.seats.iter_mut().zip(plan.seats))
        {
            if !free.contains(&seat) {
                drafted.class = planned.class;
            }
        }
    });
    let taken = move || (0..count).map(Seat).filter(move |seat| !free.read().contains(seat));
    Some(view! {
        <p role="status">{move || t!("lobby-awaited", count = free.read().len())}</p>
        <ol>
            <For each=taken key=|seat| seat.0 let:seat><TakenSeat live seat plan /></For>
            <For each=move || forms.read().list.clone() key=|form| form.key let:form>
                <FreeSeat live form forms in_use draft picking />
            </For>
        </ol>
        {picking.map(|picking| view! { <ClassPicker plan=draft picking /> })}
    })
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
    view! { <LiveSeat live seat class /> }
}

#[component]
fn FreeSeat(
    live: Live,
    form: SeatForm,
    forms: RwSignal<SeatForms>,
    /// The keys of the forms that the player has begun to fill in.
    in_use: StoredValue<Vec<u32>>,
    draft: RwSignal<Plan>,
    picking: Option<Picking>,
) -> impl IntoView {
    let key = form.key;
    let seat = Memo::new(move |last| {
        let now = forms.read().list.iter().find(|form| form.key == key).map(|form| form.seat);
        now.or(last.copied()).unwrap_or(form.seat)
    });
    let index = move || seat.get().index();
    let finish = move || {
        in_use.write_value().retain(|&other| other != key);
        focus::rescue("h1");
    };
    let join = move || {
        let (mut plan, index) = (draft.get_untracked(), untrack(index));
        let chosen = &mut plan.seats[index];
        chosen.bot = None;
        let name = chosen.given_name();
        if name != chosen.default_name() && !untrack(|| live.is(Session::has_seat)) {
            settings::remember_own_name(&name);
        }
        live.update(|it| it.join(Seat(index as u8), name.as_str(), &lobby::classes(&plan)[index]));
        draft.write().seats.iter_mut().for_each(|seat| seat.name.clear());
        browser::ask_to_keep_storage();
        finish();
    };
    let class_button = picking.map(|picking| {
        let class = Memo::new(move |_| draft.read().seats[index()].class.clone());
        view! { <ClassButton class index=Signal::derive(index) picking /> }
    });
    let give_to_bot = move || {
        live.update(|session| session.give_to_bot(seat.get_untracked(), Skill::Normal));
        finish();
    };
    let token = Memo::new(move |_| draft.read().seats[index()].token);
    view! {
        <li class="seat free" on:focusin=move |_| in_use.write_value().push(key)>
            {move || view! { <Art of=Picture::Token(token.get(), None) /> }}
            <input
                type="text"
                aria-label=move || t!("setup-seat-name", number = index() + 1)
                autocomplete="off"
                placeholder=move || text::name(&draft.read().seats[index()].default_name())
                prop:value=move || draft.read().seats[index()].name.clone()
                on:input=move |event| draft.write().seats[untrack(index)].name = event_target_value(&event)
                on:keydown=move |key| if key.key() == "Enter" && !key.is_composing() { join() }
            />
            {class_button}
            <span class="buttons" role="group" aria-label=move || t!("lobby-seat", number = index() + 1)>
                <VanishingButton attr:data-join="" class:primary=move || !live.is(Session::has_seat) press=join>
                    {move || if live.is(Session::has_seat) { t!("lobby-join-too") } else { t!("lobby-join") }}
                </VanishingButton>
                <VanishingButton attr:hidden=move || !live.is(Session::may_arrange) press=give_to_bot>
                    {t!("live-give-to-bot")}
                </VanishingButton>
            </span>
        </li>
    }
}
