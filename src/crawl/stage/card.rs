//! The card on the stage: it turns over, takes its blows, and flies to its owner.

use dungeon_engine::Seat;
use dungeon_engine::crawl::Crawl;
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::scene::{Act, Exhibit, Scene};
use super::verdict;
use crate::crawl::cards::{CardFace, Numbers, PlayingCard};
use crate::play::Shown;
use crate::text::t;

#[component]
pub fn StagedCard(
    shown: Shown<Crawl>,
    subject: Exhibit,
    level: Option<u8>,
    scene: Memo<Option<Scene>>,
) -> impl IntoView {
    let act = Memo::new(move |_| scene.get().map_or(Act::Turned, |it| it.act));
    let attack = Memo::new(move |_| scene.get()?.attack);
    let (place, flight) = (NodeRef::<html::Div>::new(), RwSignal::new(None::<(f64, f64)>));
    Effect::new(move || {
        let owner = scene.get().filter(|it| it.act == Act::Taken).map(|it| it.seat);
        if let (Some(owner), Some(place)) = (owner, place.get()) {
            flight.set(way_to(owner, &place));
        }
    });
    let monster = if let Exhibit::Card(card) = subject { card.monster() } else { None };
    let game = shown.game();
    let needs = monster.map(|it| game.deck().card(it).needs);
    let numbers =
        move || Some(view! { <Numbers needs=needs? used=attack.get().map(|it| it.column) /> });
    let need = move || {
        let roll = attack.get()?.lowest_roll();
        let words = t!("card-need", roll = roll.min(13));
        Some(
            view! { <b class="medal" class:likely={roll <= 6} class:unlikely={roll >= 10} aria-hidden="true">{words}</b> },
        )
    };
    let stamp = move || verdict::stamp(act.get()).map(|it| view! { <b class="stamp">{it}</b> });
    let pixels = |length: f64| format!("{}px", length as i32);
    view! {
        <div class="card-place" node_ref=place>
            <div
                class="staged"
                data-card=monster.map(|it| game.deck().key(it))
                class:slain=move || act.get() == Act::Slain
                class:lunging=move || matches!(act.get(), Act::Struck { hit: false, .. })
                class:flying=move || flight.read().is_some()
                style=("--to-x", move || pixels(flight.get().unwrap_or_default().0))
                style=("--to-y", move || pixels(flight.get().unwrap_or_default().1))
            >
                <PlayingCard face=face(shown, subject, level)>{numbers} {need} {stamp}</PlayingCard>
            </div>
        </div>
    }
}

fn face(shown: Shown<Crawl>, subject: Exhibit, level: Option<u8>) -> CardFace {
    match subject {
        Exhibit::Card(card) => CardFace::of_card(shown.game().deck(), card, level.unwrap_or(1)),
        Exhibit::Prize(prize) => CardFace::of_prize(shown.game().deck(), prize),
        Exhibit::Pursuer => CardFace::of_pursuer(),
        Exhibit::Rival(seat) => {
            let role = crate::crawl::text::standing::role(&shown.game(), seat);
            CardFace::of_rival(untrack(|| shown.table.name(seat)), role.name, role.emblem)
        }
    }
}

/// How far a seat's panel is from an element, in pixels across and down.
fn way_to(seat: Seat, from: &Element) -> Option<(f64, f64)> {
    let panel = document().query_selector(&format!("[data-player='{}']", seat.0)).ok()??;
    let [from, to] = [from, &panel].map(|element| {
        let bounds = element.get_bounding_client_rect();
        (bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0)
    });
    Some((to.0 - from.0, to.1 - from.1))
}
