//! The sign that a pawn is going on, or resting, by itself.

use dungeon_engine::crawl::{Crawl, Prompt};
use leptos::ev;
use leptos::prelude::*;

use crate::browser::on_window;
use crate::crawl::journeys::Order;
use crate::crawl::pictures;
use crate::crawl::text::places;
use crate::play::{Aid, Command, Shown};
use crate::text::t;
use crate::widgets::Art;

#[component]
pub fn OrderSign(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    let order = Memo::new(move |_| shown.intents.read().orders[table.viewer.get().index()]);
    on_window(ev::click, move |_| {
        if untrack(|| is_tap_for_orders(shown)) {
            table.command(Command::Interrupt);
        }
    });
    let sign = move |order| {
        let (icon, text) = match order {
            Order::Go(goal, _) => {
                (pictures::GOAL, t!("order-going", place = places::place(shown.game().map(), goal)))
            }
            Order::Rest => (pictures::REST, t!("order-resting")),
        };
        view! {
            <button on:click=move |_| table.pick(Aid::Stop)>
                <Art of=icon />
                <span>{text} " " <small>{t!("order-stop")}</small></span>
            </button>
        }
    };
    view! { <div class="order" role="status">{move || order.get().map(sign)}</div> }.into_any()
}

/// A real die, or another person's tap in their own turn at this device, is meant for no order.
fn is_tap_for_orders(shown: Shown<Crawl>) -> bool {
    let (table, orders) = (shown.table, shown.intents.read().orders);
    let turn = table.turn.get();
    let is_anothers = table.is_person(turn) && orders[turn.index()].is_none();
    let is_die =
        matches!(shown.position.get().prompt(), Prompt::Roll(_)) && table.party.read().own_dice;
    let is_for_the_turn = (is_anothers || is_die) && table.is_here(turn);
    orders.iter().any(Option::is_some) && !is_for_the_turn
}
