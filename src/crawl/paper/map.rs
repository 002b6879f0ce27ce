//! The map, a tile to a page.

use dungeon_art::Ink;
use dungeon_art::crawl::print::{self, TILE, Tile};
use dungeon_engine::crawl::map::Map;
use leptos::prelude::*;

use crate::crawl::text::places;
use crate::text::t;

pub fn pages(map: &Map, ink: Ink) -> Vec<AnyView> {
    let picture = print::picture(map, &|space| places::banner(map, space), ink);
    let page = |Tile { column, row, corner: (x, y) }| {
        let view_box = format!("{x} {y} {} {}", TILE.0, TILE.1);
        view! {
            <div class="paper map-tile">
                <svg aria-hidden="true" viewBox=view_box><g inner_html=picture.clone()></g></svg>
                <p>{t!("paper-tile", row = row + 1, column = column + 1)}</p>
            </div>
        }
        .into_any()
    };
    print::tiles(map).into_iter().map(page).collect()
}
