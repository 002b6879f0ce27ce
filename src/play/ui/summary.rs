//! The round in a few words, for a person whose turn has come again.

use dungeon_engine::Seat;
use leptos::prelude::*;

use crate::play::narration::{Highlight, Recap};
use crate::play::phase::State;
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::{Art, Picture};

/// It is not a live region, since the log has spoken all of it.
#[component]
pub fn RoundSummary(table: Table) -> impl IntoView {
    let summary = Memo::new(move |_| {
        let reader = next_person(table).filter(|_| table.state.get() != State::Over)?;
        let (log, party) = (table.log.read(), table.party.read());
        let lines: Vec<_> = log.iter().map(|entry| &*entry.line).collect();
        table.is_in_play().then(|| Recap::since(reader, &lines, &party)).flatten()
    });
    let item = move |Highlight { seat, words, gold }| {
        let change = t!("summary-gold", gold = gold.unsigned_abs(), gained = gold > 0);
        view! {
            <li>
                <Art of=Picture::Token(untrack(|| table.token(seat)), None) />
                {words} " " <b class:lost={gold < 0}>{(gold != 0).then_some(change)}</b>
            </li>
        }
    };
    move || {
        let Recap { highlights, quiet } = summary.get()?;
        let is_all = highlights.is_empty();
        let rest = (quiet > 0).then(
            || view! { <li class="quiet">{t!("summary-quiet", count = quiet, all = is_all)}</li> },
        );
        let list = view! {
            <ul class="round-summary" tabindex="0" aria-label=t!("summary")>
                <li class="lead">{t!("summary.lead")}</li>
                {highlights.into_iter().map(item).collect_view()}
                {rest}
            </ul>
        };
        Some(list.into_any())
    }
}

/// The person in play, or else the one whom the bots are keeping waiting.
fn next_person(table: Table) -> Option<Seat> {
    let mut seats = table.seats();
    seats.rotate_left(table.turn.get().index());
    seats.into_iter().find(|&seat| table.is_person(seat))
}
