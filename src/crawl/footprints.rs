//! The routes that people took through a daily dungeon, side by side on its map.

use dungeon_art::{crawl as art, token};
use dungeon_engine::crawl::Crawl;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::daily::{Daily, DailyGame, walks};
use leptos::prelude::*;

use super::text::places;
use crate::play::Footprints;
use crate::text::t;

/// How far each route is drawn from the middle of a corridor, so that none hides another.
const LANES: [i32; 4] = [-4, 4, -12, 12];
/// What is shown round the routes.
const MARGIN: i32 = 3 * art::SLAB;

#[component]
pub fn FootprintMap(daily: Daily, routes: Vec<Footprints>) -> impl IntoView {
    let game = Crawl::lay_daily(daily).ok()?;
    let map = game.map();
    let (mut least, mut most) = (art::centre(map, Space::START), (0, 0));
    let mut draw = |route: Footprints| {
        let walks = walks(map, &route.waypoints);
        let points = || walks.iter().flatten().map(|&space| art::centre(map, space));
        for (x, y) in points() {
            (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
        }
        let start = art::centre(map, Space::START);
        let farthest = points().max_by_key(|(x, y)| (x - start.0).abs() + (y - start.1).abs());
        let (x, y) = farthest.unwrap_or(start);
        let (line, jumps) = lines(map, &walks);
        let lane = LANES[usize::from(route.token) % LANES.len()];
        view! {
            <g
                data-footprints=route.token.to_string()
                transform=format!("translate({lane} {lane})")
                stroke=token::colour(route.token)
                display=move || (!route.is_shown.get()).then_some("none")
            >
                <path class="jumps" d=jumps></path>
                <path class="casing" d=line.clone()></path>
                <path d=line></path>
                <g transform=format!("translate({} {y}) scale(.6)", x + 3 * lane) stroke="none" inner_html=token::picture(route.token)></g>
            </g>
        }
    };
    // The first is the viewer's own, and lies on top.
    let routes = routes.into_iter().rev().map(&mut draw).collect_view();
    let (width, height) = art::extent(map);
    let (left, top) = ((least.0 - MARGIN).max(0), (least.1 - MARGIN).max(0));
    let (right, bottom) =
        ((most.0 + MARGIN).min(width as i32), (most.1 + MARGIN).min(height as i32));
    Some(view! {
        <svg
            class="footprints"
            role="img"
            aria-label=t!("daily-routes")
            viewBox=format!("{left} {top} {} {}", (right - left).max(MARGIN), (bottom - top).max(MARGIN))
        >
            <g inner_html=art::picture(map, &|space| places::banner(map, space))></g>
            {routes}
        </svg>
    })
}

/// Path data for the walks, through each doorway, and for the jumps between them.
fn lines(map: &Map, walks: &[Vec<Space>]) -> (String, String) {
    let (mut line, mut jumps, mut last) = (String::new(), String::new(), None);
    for walk in walks {
        let (x, y) = art::centre(map, walk[0]);
        jumps.extend(last.map(|(from_x, from_y)| format!("M{from_x} {from_y}L{x} {y}")));
        line += &format!("M{x} {y}");
        for pair in walk.windows(2) {
            let points = art::gap_between(map, pair[0], pair[1]).into_iter();
            line.extend(
                points.chain([art::centre(map, pair[1])]).map(|(x, y)| format!("L{x} {y}")),
            );
        }
        last = walk.last().map(|&space| art::centre(map, space));
    }
    (line, jumps)
}
