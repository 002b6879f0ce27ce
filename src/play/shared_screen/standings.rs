//! Who is ahead.

use dungeon_art::token;
use dungeon_engine::Seat;
use leptos::prelude::*;

use super::occupant;
use crate::live::Live;
use crate::play::table::Table;
use crate::play::ui::{Badge, GearCard, ProgressBar};
use crate::text::t;
use crate::widgets::{Art, icon};

/// With more seats than this, there is no room for what each one holds.
const ROOMY: usize = 5;

/// The rows keep the order of the seats, and slide to the order of their places.
#[component]
pub fn Standings(table: Table, live: Live) -> impl IntoView {
    let seats = untrack(|| table.seats());
    let (count, is_crowded) = (seats.len(), seats.len() > ROOMY);
    let rows = seats.into_iter().map(|seat| view! { <Row table live seat /> }).collect_view();
    view! {
        <ul
            class="tv-standings"
            class:crowded=is_crowded
            style=("--seats", count.to_string())
            aria-label=t!("players")
        >
            {rows}
        </ul>
    }
}

#[component]
fn Row(table: Table, live: Live, seat: Seat) -> impl IntoView {
    let standing = Memo::new(move |_| table.standings.read()[seat.index()].clone());
    let rank = move || {
        let standings = table.standings.read();
        let own = (standings[seat.index()].place, seat.0);
        let ahead = standings.iter().zip(0..).filter(|&(it, index)| (it.place, index) < own);
        ahead.count().to_string()
    };
    let (piece, colour) = untrack(|| (table.piece(seat), token::colour(table.token(seat))));
    let class = standing.get_untracked().role.map(|role| role.name);
    let facts = move || {
        let standing = standing.get();
        let held = standing.kit.into_iter().filter(|gear| !matches!(gear.supply, Some((_, 0))));
        view! {
            <span class="score">{standing.score.worded()}</span> " "
            <span class="badges">{standing.chips.into_iter().map(|chip| view! { <Badge chip /> }).collect_view()}</span>
            <span class="kit">{held.map(|gear| view! { <GearCard gear /> }).collect_view()}</span>
        }
    };
    let wins = move || {
        let wins = table.series.get().map(|it| it.wins(seat)).filter(|&wins| wins > 0)?;
        Some(view! { <b class="wins" aria-hidden="true"><Art of=icon!("trophy-cup") />{wins}</b> })
    };
    view! {
        <li
            data-player=seat.0.to_string()
            style=("--rank", rank)
            style=("--seat", colour)
            aria-current=move || (table.turn.get() == seat).then_some("true")
        >
            <Art of=piece />
            <span class="who"><bdi>{move || occupant::name(table, live, seat)}</bdi> " " <small>{class}</small></span> " "
            {wins}
            {facts}
            <ProgressBar progress=Signal::derive(move || standing.read().progress) />
        </li>
    }
}
