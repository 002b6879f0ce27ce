//! Everyone's award, large enough for a child who cannot read to find their own.

use dungeon_art::token;
use dungeon_engine::Seat;
use leptos::prelude::*;

use crate::play::ending::Award;
use crate::play::table::Table;
use crate::widgets::Art;

#[component]
pub fn Awards(table: Table, awards: Vec<(Seat, Award)>) -> impl IntoView {
    let rosette = move |(seat, Award { icon, title, detail })| {
        view! {
            <li class="award" style=("--ribbon", token::colour(table.token(seat)))>
                <span class="rosette"><Art of=icon /><Art of=table.piece(seat) /></span>
                <bdi>{table.name(seat)}</bdi> " " <b>{title}</b> " " <small>{detail}</small>
            </li>
        }
    };
    let awards = (!awards.is_empty()).then_some(awards)?;
    Some(view! { <ul class="awards">{awards.into_iter().map(rosette).collect_view()}</ul> })
}
