//! Each player's panel.

use crate::prelude::*;
use dungeon_engine::Seat;

use super::Stage;
use crate::widgets::{Art, Picture, percent};

#[component]
pub fn Players(stage: Stage) -> AnyView {
    let turn = Memo::new(move |_| stage.status.get().turn);

    // A crowded table scrolls, so the panel in play is brought to its middle.
    let follow_turn = move |strip: web_sys::Element| {
        effect(move || {
            let (index, seats) = (i32::from(turn.get().0), stage.seats().count() as i32);
            let strip = strip.clone();
            leptos::task::spawn_local(async move {
                // Measuring is cheap once the page has been laid out.
                crate::browser::clock::painted().await;
                let offset = |all, seen| ((2 * index + 1) * all / seats - seen) / 2;
                strip.set_scroll_left(offset(strip.scroll_width(), strip.client_width()));
                strip.set_scroll_top(offset(strip.scroll_height(), strip.client_height()));
            });
        });
    };
    let panels = stage.seats().map(|seat| view! { <Player stage seat turn /> }).collect::<Vec<_>>();
    view! { <ul class="players" aria-label="Players" use:element=follow_turn>{panels}</ul> }
}

#[component]
fn Player(stage: Stage, seat: Seat, turn: Memo<Seat>) -> AnyView {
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
        standing.get().chips.into_iter().map(chip).collect::<Vec<_>>()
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
