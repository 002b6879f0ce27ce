//! What a daily says before its first move, and keeps in view during play.

use dungeon_engine::daily::Daily;
use leptos::prelude::*;

use super::words::{par_words, twist_note};
use crate::play::daily;
use crate::play::note::Note;
use crate::play::table::Table;
use crate::text::{date, t};
use crate::widgets::icon;

/// The id of the tip that opens a daily.
pub const GREETING: &str = "daily";

/// Introduces a daily that has just begun.
pub fn greet(table: Table, daily: Daily) {
    let note = match twist_note(daily).zip(daily.draw) {
        Some((Note { picture, title, text, .. }, draw)) => {
            let par = t!("daily-par-rounds", rounds = draw.par);
            Note::new(picture, title, t!("daily-briefing", asks = text, par = par))
        }
        None => {
            let title = t!("daily-greeting", date = date(daily.day));
            Note::new(icon!("sunrise"), title, t!("daily-greeting.text"))
        }
    };
    // As a tip, it takes no room from the map.
    table.explain(note.with_tip(GREETING));
}

/// Par, to follow the round in a board's tab.
#[component]
pub fn ParFigure(table: Table) -> impl IntoView {
    let daily = table.daily?;
    let par = daily::par(table.kind, daily, table.par);
    let figure = move || {
        let par = par.get()?;
        let words = match daily.draw {
            Some(_) => t!("daily-par-short", number = par.turns),
            None => par_words(daily, par),
        };
        Some(
            view! { <span class="par" data-par=par.is_win().then(|| par.turns.to_string())>{words}</span> },
        )
    };
    Some(view! { " " {figure} })
}

/// The round and par, for a board that has no tab of its own.
#[component]
pub fn DailyTab(table: Table) -> impl IntoView {
    let round = move || t!("round", number = table.still.read().daily_round.max(1));
    table.daily.map(|_| view! { <p class="round-tab">{round}<ParFigure table /></p> })
}
