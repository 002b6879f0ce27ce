//! The card that says what a route would take, before a turn is spent on it.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Card, Crawl};
use leptos::prelude::*;

use crate::browser::focus;
use crate::crawl::pictures;
use crate::crawl::text::{capital, notes, places, routes};
use crate::play::{Aid, MAIN_BUTTON, Shown};
use crate::text::t;
use crate::widgets::{Art, IconButton, icon};

#[component]
pub fn RoutePreview(shown: Shown<Crawl>) -> impl IntoView {
    let preview = Memo::new(move |_| shown.intents.read().preview);
    let cancel = move || {
        shown.table.pick(Aid::Preview(None));
        focus::rescue(MAIN_BUTTON);
    };
    let card = move |goal: Space| {
        let (game, position) = (shown.game(), shown.position.get_untracked());
        let route = game.itinerary(&position, position.acting_seat(), goal)?;
        let facts = routes::facts(&game, &position, goal, &route).into_iter();
        let facts = facts.map(|(icon, text)| view! { <li><Art of=icon />{text}</li> });
        let picture = match position.sight(goal, None).monster {
            Some(monster) => pictures::card(game.deck(), Card::Monster(monster)),
            None => notes::topic(game.map(), goal).rule().icon,
        };
        Some(view! {
            <section class="route-card parchment" aria-label=t!("route")>
                <Art of=picture />
                <h2>
                    {capital(places::with_level(game.map(), goal))} " "
                    <small>{places::contents(&game, &position, goal)}</small>
                </h2>
                <IconButton icon=icon!("cancel") label=t!("route-cancel") press=cancel />
                <ul>{facts.collect_view()}</ul>
            </section>
        })
    };
    view! { <div role="status">{move || preview.get().and_then(card)}</div> }
}
