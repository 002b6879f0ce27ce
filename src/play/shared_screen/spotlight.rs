//! Whose turn it is, what they must do, and what they roll.

use dungeon_art::token;
use leptos::prelude::*;

use super::occupant;
use crate::live::Live;
use crate::play::playback::Entry;
use crate::play::table::Table;
use crate::play::ui::Dice;
use crate::text::t;
use crate::widgets::Art;

/// More lines of the log than there is ever room for.
const LINES: usize = 8;

/// The children are the game's own stage, which takes the place of all but the name while it has a card.
#[component]
pub fn InPlay(
    table: Table,
    live: Live,
    has_card: Signal<bool>,
    call: Signal<String>,
    children: Children,
) -> impl IntoView {
    let turn = table.turn;
    let who = Memo::new(move |_| {
        let seat = turn.get();
        (table.piece(seat), occupant::name(table, live, seat), table.role(seat))
    });
    let plaque = move || {
        let (piece, name, role) = who.get();
        let letters = name.chars().count().max(1).to_string();
        view! { <Art of=piece /><h2 style=("--letters", letters)><bdi>{name}</bdi></h2><p>{role}</p> }
    };
    let has_left = move |seat| live.is(|it| it.chair(seat).is_some_and(|it| it.is_abandoned()));
    let sentence = Memo::new(move |_| match turn.get() {
        seat if !table.awaits_friend.get() || !table.is_person(seat) => String::new(),
        seat if has_left(seat) => t!("tv-left", name = table.name(seat)),
        _ => call.get(),
    });
    // Dice that another seat rolled must not lie under this one's name.
    let hides_dice = Memo::new(move |_| {
        let last = table.log.read().back().map(|entry| entry.line.seat);
        has_card.get() || table.awaits_friend.get() && last != Some(turn.get())
    });
    view! {
        <section
            class="tv-stage"
            class:has-card=has_card
            style=("--seat", move || token::colour(table.token(turn.get())))
            aria-label=t!("tv-in-play")
        >
            <div class="tv-turn">{plaque}</div>
            <div class="tv-niche">
                <div class="tv-arch">
                    {move || view! { <Art of=who.get().0 /> }}
                    <Dice table is_elsewhere=hides_dice />
                </div>
                <p class="tv-call" role="status">{sentence}</p>
            </div>
            <Story table />
            {children()}
        </section>
    }
}

#[component]
fn Story(table: Table) -> impl IntoView {
    let latest = move || {
        let log = table.log.read();
        log.iter().skip(log.len().saturating_sub(LINES)).cloned().collect::<Vec<_>>()
    };
    let line = move |Entry { line, .. }| {
        let colour = token::colour(untrack(|| table.token(line.seat)));
        view! { <p style=("--seat", colour)>{line.text.clone()}</p> }
    };
    view! {
        <div class="tv-story" role="log" aria-label=t!("log")>
            <For each=latest key=|entry| entry.number children=line />
        </div>
    }
}
