//! The map in play: its layers, and what a tap or a key does to it.

mod advice;
mod camera;
mod destinations;
mod edges;
mod gesture;
mod markers;
mod marks;
mod order;
mod overview;
mod pawns;
mod piles;
mod pursuer;
mod route;
mod spaces;
mod stamp;
mod tools;
mod viewport;

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Crawl, Prompt, Solo, Step};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::journeys::Journeys;
use super::panel::OpenFold;
use super::privacy;
use super::text::{notes, places};
use crate::play::{Shown, on_key};
use crate::text::t;
use advice::AdvisedWalk;
use destinations::Destinations;
use markers::Markers;
use marks::Marks;
use order::OrderSign;
use pawns::CrawlPawns;
use piles::Piles;
use pursuer::Pursuer;
use route::{Route, RouteLine};
use spaces::Spaces;
use tools::Tools;
use viewport::{Frame, Motion, Viewport};

#[component]
pub fn Board(shown: Shown<Crawl>, fold: OpenFold, journeys: Journeys) -> impl IntoView {
    let (table, game) = (shown.table, shown.game());
    let viewport = Viewport::new(art::extent(game.map()), untrack(|| pawns::in_play(shown)));
    pawns::follow(shown, viewport);
    let (route, tools) = (Route::in_view(shown, journeys), RwSignal::new((0.0, 0.0)));
    frame_previews(shown, viewport, journeys, route);
    let pressed = StoredValue::new(None);

    let inspect = move |space| {
        let (position, party) = (shown.position.get_untracked(), table.party_here());
        table.explain(notes::space(&shown.game(), &position, &party, space));
    };
    on_key(move |key| {
        if key == "i" {
            let position = shown.position.get_untracked();
            inspect(position.player(privacy::viewer(&position, &table.party_here())).at());
        }
    });
    let touch = move || pressed.set_value(None);
    let hold = move || pressed.get_value().into_iter().for_each(inspect);
    let tap = move |space: Space, click: MouseEvent| {
        if !viewport.is_tap(&click) {
            return;
        }
        // While a list of far targets is open, the map picks from it.
        let aimed = fold.0.get_untracked().and_then(|list| list.aimed_at(space));
        let mut picks =
            aimed.into_iter().chain([Step::Slide(space)]).filter(|_| click.is_trusted());
        match picks.find(|step| shown.choices.read_untracked().contains(step)) {
            Some(step) => table.press(step, &click),
            None if !head_for(shown, journeys, space, &click) => inspect(space),
            None => {}
        }
    };
    let try_door = move |to: Space, click: MouseEvent| {
        if viewport.is_tap(&click) {
            table.press(Step::Door(to), &click);
        }
    };
    let press = move |space: Space| pressed.set_value(Some(space));

    let overlay = view! { <Markers shown viewport route tools /> }.into_any();
    let picture = picture(game.map());
    let is_chase = game.house_rules().solo == Some(Solo::Chase);
    let view_box = move || view_box(shown.game().map());
    view! {
        <Frame viewport label=t!("map-label") touch hold overlay>
            <svg viewBox=view_box() inner_html=picture></svg>
            // These shapes draw nothing, and in a layer of their own they are never painted again.
            <svg viewBox=view_box()><Spaces shown press tap /></svg>
            <svg viewBox=view_box()>
                <AdvisedWalk shown viewport />
                <Marks shown fold try_door />
            </svg>
            <svg viewBox=view_box() class="piles"><Piles shown /></svg>
            <svg viewBox=view_box()><RouteLine shown route /></svg>
            <svg viewBox=view_box() class="pawns"><CrawlPawns shown /></svg>
            {is_chase.then(|| view! { <svg viewBox=view_box()><Pursuer shown /></svg> })}
        </Frame>
        <Tools shown viewport is_listing=journeys.is_listing size=tools />
        <OrderSign shown journeys />
        <Destinations shown journeys />
    }
}

/// Takes the step to a space in reach, or shows the route to a far one. A second tap on a route's
/// goal goes along it. Says whether any of that could be done.
fn head_for(shown: Shown<Crawl>, journeys: Journeys, space: Space, click: &MouseEvent) -> bool {
    let (position, preview) = (shown.position.get_untracked(), journeys.preview.get_untracked());
    let (choices, seat) = (shown.choices.get_untracked(), position.acting_seat());
    // The first half of a double click has moved the map from under the second.
    if preview.is_some() && click.detail() > 1 {
        return true;
    }
    let is_moving = position.prompt() == Prompt::Move && !choices.is_empty();
    let is_settled = preview.or(untrack(|| journeys.goal(seat))) == Some(space);
    let step = if choices.contains(&Step::Go(space)) {
        journeys.show(None);
        Some(Step::Go(space))
    } else if !is_moving || position.player(seat).at() == space {
        return false;
    } else if is_settled || choices.contains(&Step::Door(space)) {
        journeys.set_out(space)
    } else {
        None
    };
    match step {
        Some(step) => shown.table.press(step, click),
        None => journeys.show(Some(space)),
    }
    true
}

/// Shows the whole of a previewed route, and comes back to the pawn afterwards.
fn frame_previews(
    shown: Shown<Crawl>,
    viewport: Viewport,
    journeys: Journeys,
    route: Memo<Option<Route>>,
) {
    let camera = viewport.camera;
    // The preview's card takes some of the view, once it has been laid out.
    let view = Memo::new(move |_| camera.read().view());
    Effect::new(move |zoom_before: Option<Option<f64>>| {
        let zoom_before = zoom_before.flatten();
        if journeys.preview.read().is_none() {
            let (zoom, pawn) = (zoom_before?, untrack(|| pawns::in_play(shown)));
            viewport.steer(Motion::Glide, |camera| camera.unframe(zoom, pawn));
            viewport.let_go();
            return None;
        }
        view.get();
        let zoom = zoom_before.unwrap_or(camera.read_untracked().zoom());
        if let Some(bounds) = route.read().as_ref().map(|it| it.bounds(shown.game().map())) {
            viewport.steer(Motion::Glide, |camera| camera.frame(bounds));
        }
        Some(zoom)
    });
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
