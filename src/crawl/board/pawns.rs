//! Where the pawns stand.

use dungeon_art::crawl as art;
use dungeon_engine::Seat;
use dungeon_engine::crawl::Crawl;
use dungeon_engine::crawl::map::{Map, Space};
use leptos::prelude::*;

use super::camera::Point;
use crate::play::{Pawns, Shown};

/// A pawn is drawn this many times smaller than its picture. `crawl-map.css` scales its layer.
const SCALE: i32 = 2;

#[component]
pub fn CrawlPawns(
    shown: Shown<Crawl>,
    /// How many times further than usual they stand from the middle of a space.
    #[prop(default = 1)]
    spread: i32,
) -> impl IntoView {
    let locate = Callback::new(move |(seat, space)| {
        let ((x, y), (foot_x, foot_y)) =
            (art::centre(shown.game().map(), Space(space)), footing(shown, seat, space));
        (SCALE * (x + spread * (foot_x - x)), SCALE * (y + spread * (foot_y - y)))
    });
    view! { <Pawns table=shown.table locate /> }
}

fn footing(shown: Shown<Crawl>, seat: Seat, space: u16) -> (i32, i32) {
    let pawns = shown.table.pawns.read();
    let among = |seats| pawns.iter().take(seats).filter(|it| it.space == space).count() as i32;
    let has_card = shown.position.read().has_monster(Space(space));
    stand(shown.game().map(), Space(space), has_card, among(seat.index()), among(pawns.len()))
}

/// Where a pawn stands: beside any card, and fanned out among those who share its hall.
fn stand(map: &Map, space: Space, has_card: bool, rank: i32, crowd: i32) -> (i32, i32) {
    let (x, y) = art::centre(map, space);
    let (across, down) = match (space == Space::START || map.name(space).is_some(), has_card) {
        (true, _) => {
            let (row, column) = (rank / 5, rank % 5);
            let top = if has_card { 38 } else { -18 * i32::from(crowd > 5) };
            (19 * (2 * column + 1 - (crowd - 5 * row).min(5)), top + 36 * row)
        }
        (false, true) => (21, 19),
        (false, false) => (0, 0),
    };
    (x + across, y + down)
}

pub fn centre(map: &Map, space: Space) -> Point {
    let (x, y) = art::centre(map, space);
    (x.into(), y.into())
}

/// Where the pawn in play stands.
pub fn in_play(shown: Shown<Crawl>) -> Point {
    let seat = shown.table.turn.get();
    let space = shown.table.pawns.read()[seat.index()].space;
    let (x, y) = footing(shown, seat, space);
    (x.into(), y.into())
}
