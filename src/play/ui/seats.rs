//! A table that changes: seats pass between people and bots, are renamed, and take newcomers.

use dungeon_art::token;
use dungeon_engine::{Player, Seat, Skill};
use leptos::prelude::*;

use super::daily::{DailyGuard, DailyQuestion};
use crate::browser::focus;
use crate::plan::occupants;
use crate::play::command::Command;
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::{self, Phrase, phrase, t};
use crate::widgets::{Art, Character, CharacterPicker, Picture};

#[component]
pub fn Seats(table: Table) -> impl IntoView {
    let guard = DailyGuard::new(table);
    view! {
        <h3>{t!("seats-title")}</h3>
        <ol class="table-seats">
            <For each=move || table.seats() key=|seat| seat.0 let:seat>
                <SeatRow table seat guard />
            </For>
        </ol>
        <DailyQuestion guard />
        {table.live.is_none().then(|| view! { <Newcomer table guard /> })}
    }
}

#[component]
fn SeatRow(table: Table, seat: Seat, guard: DailyGuard) -> impl IntoView {
    let number = seat.index() + 1;
    let player = Memo::new(move |_| table.player(seat));
    let rename = move |event: web_sys::Event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let name = text::typed_name(&field.value());
        guard.reseat(seat, Player { name, ..player.get_untracked() });
        // The engine tidies a name, and keeps the old one in place of a blank.
        field.set_value(&text::name(&player.get_untracked().name));
    };
    let occupant = move |(word, label, bot): (&'static str, String, Option<Skill>)| {
        view! {
            <button
                data-seat=seat.0
                data-occupant=word
                aria-pressed=move || (player.read().bot == bot).to_string()
                on:click=move |_| guard.reseat(seat, Player { bot, ..player.get_untracked() })
            >
                {label}
            </button>
        }
    };
    let token = Signal::derive(move || player.read().token);
    let piece = Memo::new(move |_| table.piece(seat));
    let picker = table.manner.has_characters.then(|| {
        let chosen =
            Signal::derive(move || table.character(seat).unwrap_or(Character::usual(token.get())));
        let choose = move |character: Character| table.command(Command::Wear(seat, character));
        // A character travels with the next turn that is sent, so a friend's turn would undo it.
        let can_be_sent = move || table.live.is_none() || table.state.get() == State::Waiting;
        view! {
            <Show when=can_be_sent>
                <CharacterPicker number token chosen choose />
            </Show>
        }
    });
    view! {
        <li>
            {move || view! { <Art of=piece.get() /> }}
            <input
                type="text"
                aria-label=t!("seats-name", number = number)
                autocomplete="off"
                prop:value=move || text::name(&player.read().name)
                on:change=rename
            />
            {picker}
            <div class="occupants" role="group" aria-label=t!("seats-occupant", number = number)>
                {occupants(table.kind).into_iter().map(occupant).collect_view()}
            </div>
        </li>
    }
}

/// A way in for a late player, while a token is free.
#[component]
fn Newcomer(table: Table, guard: DailyGuard) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let free = Memo::new(move |_| {
        let players = &table.party.read().players;
        let is_free = |token: &u8| players.iter().all(|player| player.token != *token);
        let has_room = players.len() < table.manner.open_seats.into();
        (0..table.manner.open_seats).filter(|token| has_room && is_free(token)).collect::<Vec<_>>()
    });
    let join = move |token: u8| {
        let name = text::typed_name(&std::mem::take(&mut *typed.write()));
        guard
            .reseat(Seat(untrack(|| table.seats()).len() as u8), Player { name, bot: None, token });
        focus::rescue(".table-seats > :last-child .character");
    };
    let button = move |token: u8| {
        let colour: Phrase = phrase!(format!("colour-{}", token::colour_name(token)));
        view! {
            <button data-newcomer=token on:click=move |_| join(token)>
                <Art of=Picture::Token(token, Some(Character::usual(token).icon)) />
                {t!("seats-join", colour = colour)}
            </button>
        }
    };
    view! {
        <Show when=move || !free.read().is_empty()>
            <label class="field">
                {t!("seats-newcomer")}
                <input type="text" autocomplete="off" bind:value=typed />
            </label>
            <p class="buttons newcomer">
                <For each=move || free.get() key=|token| *token children=button />
            </p>
        </Show>
    }
}
