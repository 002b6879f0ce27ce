//! The sign that a pawn is going on, or resting, by itself.

use dungeon_engine::crawl::{Crawl, Prompt, Quest};
use leptos::ev;
use leptos::prelude::*;

use crate::browser::on_window;
use crate::crawl::journeys::Journey;
use crate::crawl::pictures;
use crate::crawl::text::places;
use crate::play::{Aid, Command, Shown};
use crate::text::t;
use crate::widgets::{Art, Icon};

#[component]
pub fn OrderSign(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    let order = Memo::new(move |_| {
        let (seat, position) = (table.viewer.get(), shown.position.get());
        let at = position.player(seat).at();
        let place = |goal| places::place(shown.game().map(), goal);
        // A plan has nothing to stop once it has arrived, or while it asks.
        match shown.intents.read().of(seat) {
            Journey::Idle | Journey::Goal(_) => None,
            Journey::Following(quest) | Journey::Arrived(quest) if quest.heading.goal == at => {
                quest.is_resting(&position, seat).then(|| (pictures::REST, t!("order-rest")))
            }
            _ if !table.question.read().plans.is_empty() => None,
            Journey::Picked(heading, _) => {
                Some((pictures::GOAL, t!("hand-picked", place = place(heading.goal))))
            }
            Journey::Going(heading, _)
            | Journey::Following(Quest { heading, .. })
            | Journey::Arrived(Quest { heading, .. }) => {
                Some((pictures::GOAL, t!("order-going", place = place(heading.goal))))
            }
            Journey::Resting(_) => Some((pictures::REST, t!("order-resting"))),
        }
    });
    on_window(ev::click, move |click| {
        if untrack(|| is_tap_for_orders(shown)) {
            table.command(Command::Interrupt { at: click.time_stamp() });
        }
    });
    let sign = move |(icon, text): (Icon, String)| {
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
    let (table, journeys) = (shown.table, shown.intents.read().by_seat);
    let turn = table.turn.get();
    let is_anothers = table.is_person(turn) && !journeys[turn.index()].is_under_way();
    let is_die =
        matches!(shown.position.get().prompt(), Prompt::Roll(_)) && table.party.read().own_dice;
    let is_for_the_turn = (is_anothers || is_die) && table.is_here(turn);
    journeys.into_iter().any(Journey::is_order) && !is_for_the_turn
}
