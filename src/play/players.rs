//! Each player's panel.

use dungeon_engine::Seat;
use leptos::prelude::*;

use super::Stage;
use crate::widgets::{Art, Picture, percent};

#[component]
pub fn Players(stage: Stage) -> impl IntoView {
    let turn = Memo::new(move |_| stage.status.get().turn);
    let strip = NodeRef::<leptos::html::Ul>::new();
    // A crowded table scrolls, so the panel in play is brought to its middle.
    Effect::new(move || {
        let index = turn.get().0;
        let Some(strip) = strip.get().filter(|_| stage.seats().count() > 4) else { return };
        request_animation_frame(move || {
            let share = |all: i32, seen: i32| {
                (2 * i32::from(index) + 1) * all / (2 * strip.child_element_count() as i32)
                    - seen / 2
            };
            strip.set_scroll_left(share(strip.scroll_width(), strip.client_width()));
            strip.set_scroll_top(share(strip.scroll_height(), strip.client_height()));
        });
    });
    let panels = stage.seats().map(|seat| view! { <Player stage seat turn /> }).collect_view();
    view! { <ul class="players" aria-label="Players" node_ref=strip>{panels}</ul> }
}

#[component]
fn Player(stage: Stage, seat: Seat, turn: Memo<Seat>) -> impl IntoView {
    let standing = Memo::new(move |_| stage.standings.with(|all| all[seat.index()].clone()));
    let first = standing.get_untracked();
    let is_bot = stage.party.with_value(|party| !party.is_person(seat));
    let role = match (first.class, is_bot) {
        (Some((class, _)), true) => format!("{class} bot"),
        (Some((class, _)), false) => class.to_owned(),
        (None, true) => "bot".to_owned(),
        (None, false) => String::new(),
    };
    let chips = move || {
        let chip = |(icon, count, meaning): (_, String, String)| {
            view! {
                <span class="chip" role="img" aria-label=meaning.clone() title=meaning>
                    <Art of=Picture::from(icon) />
                    {count}
                </span>
            }
        };
        standing.get().chips.into_iter().map(chip).collect_view()
    };
    let chance = move || {
        let chance = stage.chances.with(|chances| chances.get(seat.index()).copied())?;
        Some(view! { <span class="chip chance">{percent(chance)} " to win"</span> })
    };
    view! {
        <li>
            <button
                class="player"
                aria-current=move || (turn.get() == seat).then_some("true")
                on:click=move |_| stage.explain(stage.describe(seat))
            >
                <Art of=Picture::token(stage.token(seat), first.emblem()) />
                <span class="who"><bdi>{stage.name(seat)}</bdi> " " <small>{role}</small></span>
                <span class="score">{move || standing.get().score}</span>
                <span class="chips">{chance} {chips}</span>
                <span class="track">
                    <span style:width=move || format!("{}%", standing.get().progress.min(1000) / 10)></span>
                </span>
            </button>
        </li>
    }
}
