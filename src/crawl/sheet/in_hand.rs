//! What the person in play has to play with, always in view.

use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

use crate::crawl::pictures;
use crate::play::{Gear, GearCard, ProgressBar, Shown};
use crate::text::t;
use crate::widgets::Art;

/// A press opens their sheet, where each card has its rule.
#[component]
pub fn InHand(shown: Shown<Crawl>) -> impl IntoView {
    let (table, seat) = (shown.table, shown.table.viewer);
    let standing = Memo::new(move |_| table.standings.read()[seat.get().index()].clone());
    let score = Memo::new(move |_| standing.read().score.clone());
    let kit = Memo::new(move |_| standing.read().kit.clone());
    let card = |gear: Gear| {
        let (word, count) = gear.supply.unzip();
        view! { <GearCard gear attr:data-supply=word attr:data-count=count.map(|it| it.to_string()) /> }
    };
    view! {
        <button class="in-hand" aria-haspopup="dialog" on:click=move |_| table.inspect(seat.get_untracked())>
            <span class="spoken">{move || t!("in-hand", name = table.name(seat.get()))}</span>
            <span class="purse">
                <Art of=pictures::GOLD />
                <b>{move || score.read().part("short").worded()}</b> " "
                <small>{move || score.read().part("target").worded()}</small>
                <ProgressBar progress=Signal::derive(move || standing.read().progress) />
            </span>
            {move || kit.get().into_iter().map(card).collect_view()}
        </button>
    }
}
