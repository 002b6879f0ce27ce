//! Sheets of monster and prize cards, each followed by its backs.

use dungeon_engine::crawl::Deck;
use leptos::prelude::*;

use super::stock::{Face, PaperCard, Stock};
use crate::crawl::cards::{CardFace, Numbers, PlayingCard};
use crate::crawl::pictures;
use crate::text::t;
use crate::widgets::Art;

/// Six across and eight down, as `print-crawl-cards.css` lays them.
const ON_SHEET: usize = 48;

pub fn page_count(stock: &Stock) -> usize {
    2 * stock.cards.len().div_ceil(ON_SHEET)
}

pub fn pages(stock: &Stock) -> Vec<AnyView> {
    let mut pages = Vec::new();
    for (number, cards) in (1..).zip(stock.cards.chunks(ON_SHEET)) {
        let fronts = cards.iter().map(|&card| front(&stock.deck, card)).collect();
        pages.push(page("paper cut-outs", t!("paper-fronts", number = number), fronts));
        let backs = cards.iter().copied().map(back).collect();
        pages.push(page("paper cut-outs card-backs", t!("paper-backs", number = number), backs));
    }
    pages
}

fn page(class: &'static str, caption: String, cards: Vec<AnyView>) -> AnyView {
    view! { <div class=class><p>{caption}</p><div aria-hidden="true">{cards}</div></div> }
        .into_any()
}

fn front(deck: &Deck, PaperCard { face, level }: PaperCard) -> AnyView {
    let (face, monster) = match face {
        Face::Encounter(card) => (CardFace::of_card(deck, card, level), card.monster()),
        Face::Prize(prize) => (CardFace::of_prize(deck, prize), None),
    };
    let card = monster.map(|monster| deck.card(monster));
    let (needs, is_unholy) = (card.map(|it| it.needs), card.is_some_and(|it| it.unholy));
    view! {
        <div data-tint=level>
            <PlayingCard face>
                {needs.map(|needs| view! { <Numbers needs used=None /> })}
                {is_unholy.then(|| view! { <Art of=pictures::SKULL /> })}
            </PlayingCard>
        </div>
    }
    .into_any()
}

/// A trap's back is a monster's.
fn back(PaperCard { face, level }: PaperCard) -> AnyView {
    let (icon, kind) = match face {
        Face::Encounter(_) => (pictures::FIGHT, t!("paper-back-monster")),
        Face::Prize(_) => (pictures::GOLD, t!("paper-back-prize")),
    };
    view! { <div data-tint=level class:squared=matches!(face, Face::Prize(_))><span><Art of=icon /><b>{level}</b></span>{kind}</div> }.into_any()
}
