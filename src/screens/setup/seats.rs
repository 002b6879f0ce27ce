//! Choosing who plays.

use dungeon_art::token;
use dungeon_engine::{Name, Skill};
use leptos::prelude::*;

use super::classes::{ClassButton, ClassPicker, Picking};
use super::friends::WhatIsSent;
use super::seat_at;
use super::young::CharacterButton;
use crate::browser::focus;
use crate::plan::{Plan, occupants};
use crate::route::Kind;
use crate::text::{self, phrase, t};
use crate::widgets::{Art, Choice, Picture, RemoveButton, icon};

const LAST_NAME: &str = ".seat:last-child input";

#[component]
pub fn Seats(plan: RwSignal<Plan>) -> impl IntoView {
    let count = Memo::new(move |_| plan.read().seats.len());
    let is_full = move || count.get() >= *plan.read_untracked().seat_counts().end();
    let picking = (plan.read_untracked().kind == Kind::Crawl).then(Picking::default);
    let add = move |bot| {
        plan.write().add_seat(bot);
        focus::rescue(LAST_NAME);
    };
    let add_friend = move |_| {
        plan.write().add_friend();
        focus::rescue(".seat:last-child .token");
    };
    view! {
        <section class="parchment seats">
            <h2>{t!("setup-seats")}</h2>
            <ol>
                <For each=move || 0..count.get() key=|index| *index let:index>
                    <SeatRow plan index picking />
                </For>
            </ol>
            <p><small>{t!(format!("setup-seats.{}", plan.read_untracked().kind.word()))}</small></p>
            <p class="buttons">
                <button hidden=is_full on:click=move |_| add(None)>{t!("setup-add-person")}</button>
                <button hidden=is_full on:click=move |_| add(Some(Skill::Normal))>
                    {t!("setup-add-bot")}
                </button>
                <button hidden=is_full on:click=add_friend>
                    {t!("setup-add-friend")}
                </button>
            </p>
            <WhatIsSent plan />
            {picking.map(|picking| view! { <ClassPicker plan picking offers_forge=true /> })}
        </section>
    }
}

#[component]
fn SeatRow(plan: RwSignal<Plan>, index: usize, picking: Option<Picking>) -> impl IntoView {
    let seat = seat_at(plan, index);
    let (number, kind) = (index + 1, plan.read_untracked().kind);
    let token = Memo::new(move |_| seat.read().token);
    let colour = move || {
        let colour = phrase!(format!("colour-{}", token::colour_name(token.get())));
        t!("setup-seat-colour", number = number, colour = colour)
    };
    let class_button = picking.map(|picking| {
        view! { <ClassButton class=Memo::new(move |_| seat.read().class.clone()) index picking /> }
    });
    let prompt = move || match seat.read().bot {
        Some(_) => text::name(&seat.read().default_name()),
        None if seat.read().is_friend => t!("occupant-friend.name"),
        None => t!("setup-your-name"),
    };
    let mut options: Vec<_> =
        occupants(kind).into_iter().map(|(_, label, bot)| ((bot, false), label)).collect();
    options.insert(1, ((None, true), t!("occupant-friend")));
    let choose = move |(bot, is_friend): (Option<Skill>, bool)| {
        let seat = &mut plan.write().seats[index];
        (seat.bot, seat.is_friend) = (bot, false);
        if is_friend {
            seat.keep_for_friend();
        }
    };
    let show_as_kept = move |event| {
        if let Some(seat) = plan.write().seats.get_mut(index) {
            seat.name = Name::from(event_target_value(&event)).as_str().to_owned();
        }
    };
    let is_fixed = move || plan.with(|plan| plan.seats.len() <= *plan.seat_counts().start());
    let remove = move || {
        if !untrack(is_fixed) {
            plan.write().seats.remove(index);
            focus::rescue(LAST_NAME);
        }
    };
    view! {
        <li class="seat" class:fixed=is_fixed>
            <button
                class="token"
                aria-label=colour
                title=t!("setup-change-colour")
                on:click=move |_| next_token(&mut plan.write(), index)
            >
                {move || view! { <Art of=Picture::Token(token.get(), seat.read().emblem(kind)) /> }}
            </button>
            <input
                type="text"
                aria-label=t!("setup-seat-name", number = number)
                autocomplete="off"
                disabled=move || seat.read().is_friend
                placeholder=prompt
                prop:value=move || seat.read().name.clone()
                on:input=move |event| plan.write().seats[index].name = event_target_value(&event)
                on:change=show_as_kept
            />
            {class_button}
            {(kind == Kind::Race).then(|| view! { <CharacterButton plan index /> })}
            <Choice
                label=t!("setup-seat-occupant", number = number)
                options
                chosen=Signal::derive(move || seat.with(|seat| (seat.bot, seat.is_friend)))
                choose
            />
            <RemoveButton icon=icon!("cancel") label=t!("setup-remove-seat", number = number) press=remove />
        </li>
    }
    .into_any()
}

/// Gives a seat the next token, swapping with whoever has it.
fn next_token(plan: &mut Plan, index: usize) {
    let old = plan.seats[index].token;
    let new = (old + 1) % *plan.seat_counts().end() as u8;
    if let Some(holder) = plan.seats.iter_mut().find(|seat| seat.token == new) {
        holder.token = old;
    }
    plan.seats[index].token = new;
}
