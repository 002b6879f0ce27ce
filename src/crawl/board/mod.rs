//! The map in play: its layers, and what a tap or a key does to it.

mod advice;
mod camera;
mod destinations;
mod edges;
mod following;
mod framing;
mod gesture;
mod markers;
mod marks;
mod order;
mod overview;
mod pawns;
mod piles;
mod plans;
mod pursuer;
mod route;
mod spaces;
mod stamp;
mod tools;
mod viewport;
mod whole;

use dungeon_art::crawl as art;
use dungeon_engine::Seat;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Crawl, Solo, Step};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::journeys::{Journey, ahead, goals};
use super::panel::OpenFold;
use super::stage::Round;
use super::text::{notes, places};
use super::travel;
use crate::browser::on_resize;
use crate::play::{Action, Aid, Shown, on_key};
use crate::text::t;
use advice::AdvisedWalk;
use destinations::Destinations;
use markers::Markers;
use marks::Marks;
use order::OrderSign;
use pawns::CrawlPawns;
use piles::Piles;
use plans::PlanMarks;
use pursuer::Pursuer;
use route::{DrawnRoute, RouteLine};
use spaces::Spaces;
use tools::Tools;
use viewport::{MapFrame, Viewport};
pub use whole::WholeMap;

#[component]
pub fn Board(shown: Shown<Crawl>, fold: OpenFold) -> impl IntoView {
    let (table, game) = (shown.table, shown.game());
    let viewport = Viewport::new(game.map(), untrack(|| pawns::in_play(shown)));
    let (route, destinations) = (DrawnRoute::in_view(shown), following::destinations(shown));
    following::follow(shown, viewport, route, destinations);
    if table.is_in_play() {
        keep_goals(shown);
    }
    let pressed = StoredValue::new(None);

    let inspect = move |space| table.explain(notes::in_view(shown, space));
    on_key(move |key| match key {
        "i" => inspect(shown.position.get_untracked().player(table.viewer.get_untracked()).at()),
        "escape" => {
            // Whoever closes a note means no more than that.
            if table.note.with_untracked(Option::is_none) {
                table.pick(Aid::GiveUp(table.viewer.get_untracked()));
            }
            [Aid::Stop, Aid::Preview(None)].into_iter().for_each(|aid| table.pick(aid));
        }
        _ => {}
    });
    let touch = move || pressed.set_value(None);
    let hold = move || pressed.get_value().into_iter().for_each(inspect);
    let tap = move |space: Space, click: MouseEvent| {
        if !viewport.is_tap(&click) {
            return;
        }
        // While a list of far targets is open, the map picks from it.
        let aimed = fold.get_untracked().and_then(|list| list.aimed_at(space));
        let mut picks =
            aimed.into_iter().chain([Step::Slide(space)]).filter(|_| click.is_trusted());
        match picks.find(|step| shown.choices.read_untracked().contains(step)) {
            Some(step) => table.press(step, &click),
            None if ahead::pick(shown, space) => {}
            None if !head_for(shown, space, &click) => inspect(space),
            None => {}
        }
    };
    let try_door = move |to: Space, click: MouseEvent| {
        if viewport.is_tap(&click) {
            table.press(Step::Door(to), &click);
        }
    };
    let press = move |space: Space| pressed.set_value(Some(space));

    let corner = NodeRef::new();
    on_resize(corner, Callback::new(move |size| viewport.tab.set(size)));
    let overlay = view! { <Markers shown viewport route destinations /> }.into_any();
    let picture = picture(game.map());
    let is_chase = game.house_rules().solo == Some(Solo::Chase);
    let view_box = move || view_box(shown.game().map());
    view! {
        <MapFrame viewport label=t!("map-label") touch hold overlay>
            <svg viewBox=view_box() inner_html=picture></svg>
            // These shapes draw nothing, and in a layer of their own they are never painted again.
            <svg viewBox=view_box()><Spaces shown press tap /></svg>
            <svg viewBox=view_box()>
                <AdvisedWalk shown viewport />
                <Marks shown fold try_door />
            </svg>
            <svg viewBox=view_box() class="piles"><Piles shown /></svg>
            <svg viewBox=view_box()><RouteLine shown route /><PlanMarks shown /></svg>
            <svg viewBox=view_box() class="pawns"><CrawlPawns shown /></svg>
            {is_chase.then(|| view! { <svg viewBox=view_box()><Pursuer shown /></svg> })}
        </MapFrame>
        <div class="map-corner" node_ref=corner><Round shown /></div>
        <Tools shown viewport />
        <OrderSign shown />
        <Destinations shown />
    }
}

/// Takes the step to a space in reach, or shows the route to a far one. A second tap on a route's
/// goal goes along it. Says whether any of that could be done.
fn head_for(shown: Shown<Crawl>, space: Space, click: &MouseEvent) -> bool {
    let (position, journeys) = (shown.position.get_untracked(), shown.intents.get_untracked());
    let (choices, seat) = (shown.choices.get_untracked(), position.acting_seat());
    // The first half of a double click has moved the map from under the second.
    if journeys.preview.is_some() && click.detail() > 1 {
        return true;
    }
    let is_moving = travel::is_walking(&position) && !choices.is_empty();
    let is_settled = journeys.chosen(seat).is_some_and(|it| it.goal == space);
    // A tap on a plan's mark is a tap on its card. A script's click takes the step that it names.
    let cards = shown.table.question.with_untracked(|question| question.plans.clone());
    let card = cards.iter().find(|it| it.goal == space.0 && it.offer.action.is_aid());
    let pick: Action = if let Some(card) = card.filter(|_| click.is_trusted()) {
        card.offer.action
    } else if choices.contains(&Step::Go(space)) {
        Step::Go(space).into()
    } else if !is_moving || position.player(seat).at() == space {
        return false;
    } else if is_settled || choices.contains(&Step::Door(space)) {
        Aid::SetOut(space.0).into()
    } else {
        Aid::Preview(Some(space.0)).into()
    };
    shown.table.press(pick, click);
    true
}

/// Brings back the goals from before a reload, and stores each change to them.
fn keep_goals(shown: Shown<Crawl>) {
    let table = shown.table;
    let recalled = goals::recall(table.id.get_untracked(), shown.game().map());
    for (seat, journey) in (0..).map(Seat).zip(recalled) {
        if let Journey::Picked(heading, steps) = journey {
            table.pick(Aid::PickAhead(seat, heading, steps));
        } else if let Some(heading) = journey.heading() {
            table.pick(Aid::Recall(seat, heading));
        }
    }
    let kept = Memo::new(move |_| shown.intents.read().by_seat.map(Journey::lasting));
    let remember = move |now: &_, _: Option<&_>, _| goals::remember(table.id.get_untracked(), now);
    // A pick that was recalled may have been taken up at once.
    Effect::watch(move || kept.get(), remember, recalled != goals::Goals::default());
}

/// An empty map.
#[component]
pub fn CrawlPreview(map: Map, label: String) -> impl IntoView {
    view! {
        <svg class="preview" role="img" aria-label=label viewBox=view_box(&map)>
            <g aria-hidden="true" inner_html=picture(&map)></g>
        </svg>
    }
}

fn picture(map: &Map) -> String {
    art::picture(map, &|space| places::banner(map, space))
}

fn view_box(map: &Map) -> String {
    let (width, height) = art::extent(map);
    format!("0 0 {width} {height}")
}
