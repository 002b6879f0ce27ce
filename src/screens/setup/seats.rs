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

const LAST_TOKEN: &str = ".seat:last-child .token";

/// Who takes a seat.
#[derive(Clone, Copy, PartialEq)]
enum Sitter {
    Here,
    Elsewhere,
    Bot,
}

#[component]
pub fn Seats(plan: RwSignal<Plan>) -> impl IntoView {
    let count = Memo::new(move |_| plan.read().seats.len());
    let is_full = move || count.get() >= *plan.read_untracked().seat_counts().end();
    let picking = (plan.read_untracked().kind == Kind::Crawl).then(Picking::default);
    let add = move |_| {
        plan.write().add_seat_like_the_last();
        focus::rescue(LAST_TOKEN);
    };
    view! {
        <section class="parchment seats">
            <h2>{t!("setup-seats")}</h2>
            <ol>
                <For each=move || 0..count.get() key=|index| *index let:index>
                    <SeatRow plan index picking />
                </For>
            </ol>
            <button hidden=is_full on:click=add>{t!("setup-add-player")}</button>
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
    let mut options = vec![
        (Sitter::Here, t!("occupant-here")),
        (Sitter::Elsewhere, t!("occupant-friend")),
        (Sitter::Bot, t!("occupant-bot")),
    ];
    options.retain(|(sitter, _)| *sitter != Sitter::Here || !plan.read_untracked().is_screen);
    let sitter = Memo::new(move |_| match seat.read().bot {
        Some(_) => Sitter::Bot,
        None if seat.read().is_friend => Sitter::Elsewhere,
        None => Sitter::Here,
    });
    let choose = move |sitter: Sitter| {
        let seat = &mut plan.write().seats[index];
        match sitter {
            Sitter::Here => (seat.bot, seat.is_friend) = (None, false),
            Sitter::Elsewhere => seat.keep_for_friend(),
            Sitter::Bot => (seat.bot, seat.is_friend) = (Some(Skill::Normal), false),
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
            focus::rescue(LAST_TOKEN);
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
                {move || view! { <Art of=Picture::Token(seat.read().token, seat.read().emblem(kind)) /> }}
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
            <div class="sitter">
                <Choice label=t!("setup-seat-occupant", number = number) options chosen=sitter choose />
                {(kind == Kind::Crawl).then(|| view! { <BotLevel plan index /> })}
            </div>
            <RemoveButton icon=icon!("cancel") label=t!("setup-remove-seat", number = number) press=remove />
        </li>
    }
}

/// Shows only for a bot.
#[component]
fn BotLevel(plan: RwSignal<Plan>, index: usize) -> impl IntoView {
    let seat = seat_at(plan, index);
    let levels = || occupants(Kind::Crawl).into_iter().filter(|(.., bot)| bot.is_some());
    let option = move |(word, label, bot): (&'static str, String, Option<Skill>)| {
        view! { <option value=word prop:selected=move || seat.read().bot == bot>{label}</option> }
    };
    let choose = move |event| {
        let chosen = levels().find(|(word, ..)| *word == event_target_value(&event));
        plan.write().seats[index].bot = chosen.and_then(|(.., bot)| bot);
    };
    view! {
        <select
            aria-label=t!("setup-seat-level", number = index + 1)
            hidden=move || seat.read().bot.is_none()
            on:change=choose
        >
            {levels().map(option).collect_view()}
        </select>
    }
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
