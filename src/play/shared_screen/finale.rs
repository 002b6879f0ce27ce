//! The end of a game, with nothing to press.

use std::sync::Arc;

use leptos::prelude::*;

use crate::play::ending::Aftermath;
use crate::play::table::Table;
use crate::play::ui::series::Champion;
use crate::play::ui::{Awards, Chart, Haul, Outlook, verdict, winner_on_top};
use crate::text::t;
use crate::widgets::{Art, icon};

#[component]
pub fn Finale(table: Table, ending: Arc<Aftermath>) -> impl IntoView {
    // A champion has the whole scene.
    let has_champion = table.series.get().is_some_and(|it| it.champion().is_some());
    view! {
        <section class="tv-finale" aria-label=t!("ending")>
            {(!has_champion).then(|| view! { <Outcome table ending /> })}
            <Champion table />
            <Outlook table />
            <p class="tv-next">{t!("tv-next-game")}</p>
        </section>
    }
}

#[component]
fn Outcome(table: Table, ending: Arc<Aftermath>) -> impl IntoView {
    let Aftermath { spoils, figures, .. } = &*ending;
    let emblem = match &spoils.defeat {
        Some(defeat) => vec![defeat.picture],
        None => vec![icon!("laurels").into(), table.piece(table.turn.get())],
    };
    let awards = table.seats().into_iter().zip(spoils.awards.clone()).collect();
    let (prizes, series) = (spoils.haul.clone(), winner_on_top(table, &figures.progress));
    view! {
        <div class="laurels">{emblem.into_iter().map(|of| view! { <Art of /> }).collect_view()}</div>
        <h2>{verdict(table)}</h2>
        <Haul prizes />
        <Awards table awards />
        <Chart series />
    }
}
