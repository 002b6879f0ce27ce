//! What a player holds, as cards.

use dungeon_engine::crawl::{Deck, Position};
use dungeon_engine::{Seat, sort_by_key};
use leptos::prelude::*;

use crate::crawl::cards::{CardFace, PlayingCard};
use crate::crawl::text::rules::Rule;
use crate::text::{Phrase, t};

/// One or more of a card.
#[derive(Clone, PartialEq)]
pub struct Holding {
    face: CardFace,
    count: usize,
    rule: Phrase,
}

/// Supplies, then magic, then treasure from the richest down.
pub fn holdings(deck: &Deck, position: &Position, seat: Seat) -> Vec<Holding> {
    let supplies = position.player(seat).supplies().filter(|&(_, count)| count > 0);
    let supplies = supplies.map(|(supply, count)| Holding {
        face: CardFace::of_supply(supply),
        count: count.into(),
        rule: Rule::of_supply(supply, position.player(seat).traits().readings()).text,
    });
    let mut held: Vec<_> = position.prizes(seat).collect();
    sort_by_key(&mut held, |prize| u32::from(prize.number()));
    sort_by_key(&mut held, |&it| if it.magic().is_some() { 0 } else { u32::MAX - deck.gold(it) });
    let prizes = held.chunk_by(|one, other| one == other).map(|copies| Holding {
        face: CardFace::of_prize(deck, copies[0]),
        count: copies.len(),
        rule: Rule::of_prize(copies[0]).text,
    });
    supplies.chain(prizes).collect()
}

/// A tap on a card gives its rule.
#[component]
pub fn Hand(holdings: Vec<Holding>) -> impl IntoView {
    if holdings.is_empty() {
        return view! { <p class="empty-hand">{t!("sheet-empty-hand")}</p> }.into_any();
    }
    let picked = RwSignal::new(None);
    let rules: Vec<_> = holdings.iter().map(|it| it.rule.clone()).collect();
    let card = move |(index, Holding { face, count, .. })| {
        let is_picked = move || picked.get() == Some(index);
        let copies = (count > 1).then(|| t!("card-copies", count = count));
        view! {
            <li>
                <button
                    aria-pressed=move || is_picked().to_string()
                    on:click=move |_| picked.set((!untrack(is_picked)).then_some(index))
                >
                    <PlayingCard face>{copies.map(|it| view! { <b class="medal">{it}</b> })}</PlayingCard>
                </button>
            </li>
        }
    };
    view! {
        <ul class="hand" aria-label=t!("sheet-hand")>
            {holdings.into_iter().enumerate().map(card).collect_view()}
        </ul>
        <p class="card-rule" aria-live="polite">
            {move || picked.get().map(|index: usize| rules[index].clone().worded())}
        </p>
    }
    .into_any()
}
