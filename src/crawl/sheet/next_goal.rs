//! The next goal of a player who waits, and the plans from which they may pick it.

use dungeon_engine::Seat;
use dungeon_engine::crawl::{Crawl, Heading};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::crawl::journeys::ahead;
use crate::crawl::text::offers::{self, Offers};
use crate::crawl::text::places;
use crate::plan::Suggest;
use crate::play::{Aid, PlanCard, PlanFace, Shown};
use crate::text::t;

#[component]
pub fn NextGoal(shown: Shown<Crawl>) -> impl IntoView {
    let table = shown.table;
    // Plans take a search, and must keep still under a finger. So they are made again only when
    // the turn passes or the game comes to rest, and not at every step.
    let moment = Memo::new(move |_| {
        let (turn, at_rest) = (table.turn.get(), table.is_at_rest().then(|| table.steps.get()));
        (!table.is_own_turn()).then(|| (table.viewer.get(), turn, at_rest))
    });
    let made_at = StoredValue::new(0);
    let cards = Memo::new(move |_| {
        let (seat, ..) = moment.get()?;
        made_at.set_value(table.steps.get_untracked());
        untrack(|| plans(shown, seat))
    });
    let picked = Memo::new(move |_| {
        let journey = shown.intents.read().of(table.viewer.get());
        journey.heading().filter(|_| journey.is_under_way())
    });
    let card = move |(place, (heading, card)): (usize, (Heading, PlanCard))| {
        let is_picked = move || picked.get() == Some(heading);
        let pick = move |click: MouseEvent| {
            let seat = table.viewer.get_untracked();
            match untrack(is_picked) {
                true if click.detail() > 1 => {}
                true => table.pick(Aid::GiveUp(seat)),
                false => table.pick(Aid::PickAhead(seat, heading, made_at.get_value())),
            }
        };
        view! {
            <button
                data-plan=heading.goal.0.to_string()
                data-mark=place.to_string()
                aria-pressed=move || is_picked().to_string()
                on:click=pick
            >
                <PlanFace card />
            </button>
        }
    };
    let has_none = move || cards.read().as_ref().is_some_and(Vec::is_empty);
    let title = move || match picked.get() {
        Some(it) => t!("hand-picked", place = places::place(shown.game().map(), it.goal)),
        None if has_none() => t!("hand-pick.map"),
        None => t!("hand-pick"),
    };
    let buttons = move || cards.get().into_iter().flatten().enumerate().map(card).collect_view();
    view! {
        <Show when=move || cards.read().is_some()>
            <h2 aria-live="polite">{title}</h2>
            <div class="plans" hidden=has_none role="group" tabindex="-1" aria-label=t!("plans")><div>{buttons}</div></div>
        </Show>
    }
}

/// `None` while no goal can be picked.
fn plans(shown: Shown<Crawl>, seat: Seat) -> Option<Vec<(Heading, PlanCard)>> {
    let position = &ahead::next_move(shown)?;
    // A plan's odds depend on supplies, which are chosen in the first turn.
    if shown.table.suggest == Suggest::Off || !position.player(seat).is_equipped() {
        return Some(Vec::new());
    }
    let keeping = shown.intents.read().of(seat).heading().map(|heading| heading.goal);
    offers::in_view(shown, |Offers { game, party, .. }| {
        let (plans, offers) =
            (game.plans(position, seat, keeping), Offers { game, position, party });
        let cards = (0..).zip(&plans).map(|(place, plan)| (plan.heading, offers.plan(place, plan)));
        Some(cards.collect())
    })
}
