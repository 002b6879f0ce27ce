//! A series on the screen: its score, who has taken it, and its best moments.

use dungeon_engine::{Seat, Series};
use leptos::prelude::*;

use crate::play::command::Command;
use crate::play::ending::{Award, BestMoment};
use crate::play::table::Table;
use crate::text::t;
use crate::widgets::{Art, Picture, icon};

/// Each seat's wins, on one line.
#[component]
pub fn SeriesScore(table: Table) -> impl IntoView {
    let tally = move |series: Series, seat: Seat| {
        let (name, wins) = (table.name(seat), series.wins(seat));
        view! {
            <li>
                <Art of=table.piece(seat) />
                <span class="spoken">{t!("series-wins", name = name.clone(), count = wins)}</span>
                <bdi aria-hidden="true">{name}</bdi>
                <b aria-hidden="true">{wins}</b>
            </li>
        }
    };
    // Tokens change only with the party, though the standings that they come from change at each step.
    move || {
        let (series, seats) = (table.series.get()?, table.seats());
        let tallies = untrack(|| seats.into_iter().map(|seat| tally(series, seat)).collect_view());
        table.characters.track();
        Some(view! {
            <section class="series-score" aria-label=t!("series") data-series=series.to_string()>
                <p>{t!("series-stage", game = series.game(), goal = series.goal())}</p>
                <ol>{tallies}</ol>
            </section>
        })
    }
}

/// After the last game of a series: who has taken it, and its best moments.
#[component]
pub fn Champion(table: Table) -> impl IntoView {
    let ending = table.ending.get()?;
    let evening = ending.evening.as_ref()?;
    let champion = evening.series.champion()?;
    let moment = |BestMoment { token, name, game, award: Award { icon, title, detail } }| {
        view! {
            <li>
                <Art of=icon />
                <b>{title}</b> " "
                <span>{detail}</span> " "
                <small><Art of=Picture::Token(token, None) />{t!("best-whose", name = name, game = game)}</small>
            </li>
        }
    };
    let moments = evening.best_moments.iter().cloned().map(moment).collect_view();
    Some(view! {
        <div class="champion">
            <div class="trophy"><Art of=icon!("trophy-cup") /><Art of=table.piece(champion) /></div>
            <h2>{t!("series-champion", name = table.name(champion))}</h2>
            <h3>{t!("best-moments")}</h3>
            <ul class="best-moments">{moments}</ul>
        </div>
    })
}

/// What the button that begins the next game says.
pub fn rematch_label(table: Table) -> String {
    match table.series.get() {
        None => t!("rematch"),
        Some(series) if series.champion().is_some() => t!("series-again"),
        Some(_) => t!("series-next"),
    }
}

/// The way past the draft, while the main button leads to one.
#[component]
pub fn SkipDraft(table: Table) -> impl IntoView {
    view! {
        <button data-rematch="" on:click=move |_| table.command(Command::Rematch)>
            <Art of=icon!("cycle") />
            <span>{rematch_label(table)} " " <small>{t!("series-same-classes")}</small></span>
        </button>
    }
}
