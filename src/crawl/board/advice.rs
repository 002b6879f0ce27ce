//! The walk that a hint or a review advises, and the one that was taken instead, drawn as trails.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Step};
use leptos::prelude::*;

use super::camera::Point;
use super::framing::Subject;
use super::pawns;
use super::viewport::Viewport;
use crate::crawl::travel;
use crate::play::{Action, Shown, Spotlight};

/// The middles of the spaces from the acting pawn to where a step leads or is aimed.
fn trail(shown: Shown<Crawl>, action: Option<Action>) -> Vec<Point> {
    let Some(Action::Crawl(step)) = action else { return Vec::new() };
    let (game, position) = (shown.game(), shown.position.get());
    let mut spaces = vec![position.player(position.acting_seat()).at()];
    match step {
        Step::Go(to) => spaces.extend(game.path(&position, to).iter().flat_map(|it| it.iter())),
        _ => spaces.extend(travel::target(step)),
    }
    spaces.into_iter().map(|space| pawns::centre(game.map(), space)).collect()
}

fn line(class: &'static str, trail: Vec<Point>) -> impl IntoView {
    let points: String = trail.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    (trail.len() > 1).then(|| view! { <polyline class=class points=points></polyline> })
}

#[component]
pub fn AdvisedWalk(shown: Shown<Crawl>, viewport: Viewport) -> impl IntoView {
    let spotlight = move || shown.table.spotlight.get();
    let better = move || trail(shown, shown.table.hinted.get());
    let played = move || trail(shown, spotlight().and_then(|it| it.played));
    // The moment's note takes some of the view, once it has been laid out.
    let room = viewport.room();
    Effect::new(move || {
        let Some(Spotlight { seat, .. }) = spotlight() else { return };
        room.get();
        let here = Space(shown.table.pawns.read()[seat.index()].space);
        let points = [pawns::centre(shown.game().map(), here)].into_iter();
        let essentials = points.chain(better()).chain(played()).collect();
        viewport.frame(&Subject { essentials, ..Subject::default() });
    });
    view! { {move || line("played-walk", played())} {move || line("advised-walk", better())} }
}
