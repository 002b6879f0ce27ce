//! The whole map at once, to be seen from across a room.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Solo};
use leptos::prelude::*;

use super::pawns::CrawlPawns;
use super::piles::Piles;
use super::pursuer::Pursuer;
use super::spaces::Spaces;
use super::view_box;
use crate::crawl::stage::Round;
use crate::crawl::text::places;
use crate::play::Shown;
use crate::text::t;

/// Pawns are drawn larger here, so those in one hall stand this many times further apart.
const SPREAD: i32 = 2;
/// How far above the middle of Start its name is written.
const NAME_LIFT: i32 = 70;

#[component]
pub fn WholeMap(shown: Shown<Crawl>) -> impl IntoView {
    let game = shown.game();
    let (map, is_chase) = (game.map(), game.house_rules().solo == Some(Solo::Chase));
    let (frame, picture) = (view_box(map), art::scenery(map));
    let ((x, y), start) = (art::centre(map, Space::START), places::banner(map, Space::START));
    let swatch = |level: u8| {
        let name = if level == 1 { t!("card-depth", level = level) } else { level.to_string() };
        view! { <li style:border-color=art::level_tint(level)>{name}</li> }
    };
    view! {
        <div class="world whole" role="img" aria-label=t!("tv-map")>
            <svg viewBox=frame.clone() inner_html=picture></svg>
            <svg viewBox=frame.clone()>
                <Spaces shown press=Callback::new(drop) tap=Callback::new(drop) />
                <text class="start" x=x y=y - NAME_LIFT>{start}</text>
            </svg>
            <svg viewBox=frame.clone() class="piles"><Piles shown /></svg>
            <svg viewBox=frame.clone() class="pawns"><CrawlPawns shown spread=SPREAD /></svg>
            {is_chase.then(|| view! { <svg viewBox=frame><Pursuer shown /></svg> })}
        </div>
        <Round shown />
        <ul class="level-key" aria-hidden="true">{(1..=6).map(swatch).collect_view()}</ul>
    }
}
