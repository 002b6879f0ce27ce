//! The shapes that a finger can press.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::{Space, SpaceKind};
use dungeon_engine::crawl::{Crawl, Step};
use leptos::prelude::*;
use leptos::svg;
use web_sys::MouseEvent;

use crate::play::Shown;

#[component]
pub fn Spaces(
    shown: Shown<Crawl>,
    #[prop(into)] press: Callback<(Space,)>,
    #[prop(into)] tap: Callback<(Space, MouseEvent)>,
) -> impl IntoView {
    let game = shown.game();
    let map = game.map();
    let shapes: Vec<NodeRef<svg::Path>> = map.spaces().map(|_| NodeRef::new()).collect();
    let shape = |space: Space| {
        view! {
            <path
                node_ref=shapes[space.index()]
                data-space=space.0.to_string()
                data-kind=kind_word(map.kind(space))
                data-level=map.level(space).to_string()
                d=art::outline(map, space)
                on:pointerdown=move |_| press.run((space,))
                on:click=move |click| tap.run((space, click))
            ></path>
        }
    };
    let paths = map.spaces().map(shape).collect_view();

    // A space in reach is the element of its step. One effect marks the few that are, out of 450.
    Effect::new(move |lit: Option<Vec<_>>| {
        let lit: Vec<web_sys::Element> = lit.unwrap_or_default();
        lit.iter().for_each(|shape| _ = shape.remove_attribute("data-action"));
        let light = |step: &Step| {
            let Step::Go(space) = step else { return None };
            let shape = shapes[space.index()].get_untracked()?;
            shape.set_attribute("data-action", &step.to_string()).ok()?;
            Some(web_sys::Element::from(shape))
        };
        let is_asked = shown.table.is_asking();
        shown.choices.read().iter().filter(|_| is_asked).filter_map(light).collect::<Vec<_>>()
    });
    view! { <g class="reach">{paths}</g> }
}

fn kind_word(kind: SpaceKind) -> &'static str {
    match kind {
        SpaceKind::Start => "start",
        SpaceKind::Gallery => "gallery",
        SpaceKind::Chamber => "chamber",
        SpaceKind::Room => "room",
        SpaceKind::Corridor => "corridor",
        SpaceKind::Stairs => "stairs",
    }
}
