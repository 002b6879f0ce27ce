//! The sign that a pawn is going on, or resting, by itself.

use dungeon_engine::crawl::{Crawl, Heading, Prompt, Quest};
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
    let order = Memo::new(move |_| {
        let seat = table.viewer.get();
        let at = shown.position.read().player(seat).at();
        // A plan has nothing to stop once it has arrived, or while it asks.
        shown.intents.read().orders[seat.index()].filter(|order| match order {
            Order::Follow(quest) if quest.heading.goal == at => {
                quest.is_resting(&shown.position.read(), seat)
            }
            Order::Follow(_) | Order::Go(..) | Order::Rest => {
                table.question.read().plans.is_empty()
            }
        })
    });
    on_window(ev::click, move |_| {
        if untrack(|| is_tap_for_orders(shown)) {
            table.command(Command::Interrupt);
        }
    });
    let sign = move |order| {
        let (icon, text) = match order {
            Order::Follow(quest)
                if quest.is_resting(&shown.position.read(), table.viewer.get()) =>
            {
                (pictures::REST, t!("order-rest"))
            }
            Order::Go(Heading { goal, .. }, _)
            | Order::Follow(Quest { heading: Heading { goal, .. }, .. }) => {
                (pictures::GOAL, t!("order-going", place = places::place(shown.game().map(), goal)))
            }
            Order::Rest => (pictures::REST, t!("order-resting")),
        };
        view! {
            <button on:click=move |_| table.pick(Aid::GiveUp(table.viewer.get_untracked()))>
                <Art of=icon />
                <span>{text} " " <small>{t!("order-stop")}</small></span>
            </button>
        }
    };
    view! { <div class="order" role="status">{move || order.get().map(sign)}</div> }
}

/// A real die, or another person's tap in their own turn at this device, is meant for no order.
/// Only its own sign stops a plan, so that its player can look about and skip ahead.
fn is_tap_for_orders(shown: Shown<Crawl>) -> bool {
    let (table, orders) = (shown.table, shown.intents.read().orders);
    let turn = table.turn.get();
    let is_anothers = table.is_person(turn) && orders[turn.index()].is_none();
    let is_die =
        matches!(shown.position.get().prompt(), Prompt::Roll(_)) && table.party.read().own_dice;
    let is_for_the_turn = (is_anothers || is_die) && table.is_here(turn);
    orders.iter().flatten().any(|order| !order.is_plan()) && !is_for_the_turn
}
