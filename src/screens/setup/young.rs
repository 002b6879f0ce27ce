//! The Race's options for young players.

use leptos::prelude::*;

use super::seat_at;
use super::switch::switch;
use crate::plan::Plan;
use crate::route::Kind;
use crate::text::{phrase, t};
use crate::widgets::{Art, Character, CharacterPicker, Picture, ReadAloudToggle};

/// The slider's end: about half of the shortest board. An address may ask for more.
const USUAL_LIMIT: u8 = 30;

#[component]
pub fn CharacterButton(plan: RwSignal<Plan>, index: usize) -> impl IntoView {
    let seat = seat_at(plan, index);
    view! {
        <CharacterPicker
            number=index + 1
            token=Signal::derive(move || seat.read().token)
            chosen=Signal::derive(move || seat.read().wears())
            choose=move |character: Character| plan.write().seats[index].character = Some(character)
        />
    }
}

#[component]
pub fn YoungPlayers(plan: RwSignal<Plan>) -> impl IntoView {
    let count = Memo::new(move |_| plan.read().seats.len());
    view! {
        <h2 class="young-title">{t!("young-title")}</h2>
        <ReadAloudToggle />
        {switch!(phrase!("young-play-on"), plan.race.until_all_out)}
        <fieldset class="head-starts">
            <legend>{t!("young-head-start")}</legend>
            <For each=move || 0..count.get() key=|index| *index let:index>
                <HeadStart plan index />
            </For>
        </fieldset>
    }
}

#[component]
fn HeadStart(plan: RwSignal<Plan>, index: usize) -> impl IntoView {
    let seat = seat_at(plan, index);
    let piece =
        Memo::new(move |_| Picture::Token(seat.read().token, seat.read().emblem(Kind::Race)));
    let spaces = move || t!("young-spaces", count = seat.read().ahead);
    let slide = move |event| {
        plan.write().seats[index].ahead = event_target_value(&event).parse().unwrap_or_default();
    };
    view! {
        <div>
            {move || view! { <Art of=piece.get() /> }}
            <input
                type="range"
                aria-label=t!("young-head-start.seat", number = index + 1)
                aria-valuetext=spaces
                max=USUAL_LIMIT.max(seat.read_untracked().ahead).to_string()
                prop:value=move || seat.read().ahead.to_string()
                on:input=slide
            />
            <span aria-hidden="true">{spaces}</span>
        </div>
    }
}
