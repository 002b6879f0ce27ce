//! The whole dungeon in small, with the part that is in view. A press shows all of it, or goes back.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::Crawl;
use leptos::prelude::*;

use super::viewport::Viewport;
use crate::play::Shown;
use crate::text::t;
use crate::widgets::{Art, icon};

#[component]
pub fn Overview(
    shown: Shown<Crawl>,
    viewport: Viewport,
    #[prop(into)] toggle: Callback<()>,
) -> impl IntoView {
    let game = shown.game();
    let (map, (width, height)) = (game.map(), art::extent(game.map()));
    let floor = |level: u8| {
        let halls = map.spaces().filter(|&space| !map.kind(space).is_slab());
        let halls = halls.filter(|&space| map.level(space) == level);
        let outlines: String = halls.map(|space| art::outline(map, space)).collect();
        view! { <path fill=art::level_tint(level) d=outlines></path> }
    };
    let camera = viewport.camera;
    // The frame is as large as the view, so a pan only slides it, in shares of its own size.
    let size = Memo::new(move |_| camera.read().share_in_view());
    let slide = move || {
        let (across, down) = camera.read().views_from_corner();
        format!("translate({:.0}%,{:.0}%)", 100.0 * across, 100.0 * down)
    };
    let is_whole = Memo::new(move |_| camera.read().shows_all());
    view! {
        <button
            class="overview"
            aria-label=t!("map-overview")
            title=t!("map-overview")
            aria-pressed=move || is_whole.get().to_string()
            on:click=move |_| toggle.run(())
        >
            <span>
                <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
                    {(1..=6).map(floor).collect_view()}
                </svg>
                <i
                    style:width=move || format!("{:.1}%", 100.0 * size.get().0)
                    style:height=move || format!("{:.1}%", 100.0 * size.get().1)
                    style:transform=slide
                ></i>
            </span>
            <Art of=icon!("position-marker") />
        </button>
    }
}
