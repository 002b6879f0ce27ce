//! What lies on the map: cards, loose prizes, and what the viewer alone has found.

use dungeon_art::crawl as art;
use dungeon_engine::Seat;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Card, Crawl, Magic, Position};
use leptos::prelude::*;

use super::stamp::{Plaque, Stamp, Stamps};
use crate::crawl::pictures;
use crate::play::Shown;
use crate::widgets::icon;

/// The most cards in one space.
const TALLEST: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
struct ShownPile {
    at: (i32, i32),
    cards: u8,
    /// The level on the back of its top card, unless that is face up.
    level: Option<u8>,
}

#[component]
pub fn Piles(shown: Shown<Crawl>) -> impl IntoView {
    let piles = Memo::new(move |_| piles(shown.game().map(), &shown.position.read()));
    let stamps = Memo::new(move |_| {
        stamps(&shown.game(), &shown.position.read(), shown.table.confidant.get())
    });
    // Ninety piles share three paths and one text, which keeps the layer quick to draw.
    let backs = move |depth: u8| view! { <path d=move || backs(&piles.read(), depth)></path> };
    let each = move |part: fn((i32, i32), u8) -> String| {
        move || -> String {
            piles.read().iter().filter_map(|pile| Some(part(pile.at, pile.level?))).collect()
        }
    };
    view! {
        <g class="backs">{(0..TALLEST).rev().map(backs).collect_view()}</g>
        <text x=each(|(x, _), _| format!("{x} ")) y=each(|(_, y), _| format!("{} ", y + 8))>
            {each(|_, level| level.to_string())}
        </text>
        <Stamps stamps />
    }
}

fn sites(map: &Map) -> impl Iterator<Item = Space> {
    map.chambers().chain(map.rooms())
}

fn piles(map: &Map, position: &Position) -> Vec<ShownPile> {
    let pile = |space| {
        let sight = position.sight(space, None);
        let level = sight.monster.is_none().then(|| map.level(space));
        (sight.cards > 0).then(|| ShownPile {
            at: art::centre(map, space),
            cards: sight.cards,
            level,
        })
    };
    sites(map).filter_map(pile).collect()
}

/// The outline of the card that lies so deep in each pile.
fn backs(piles: &[ShownPile], depth: u8) -> String {
    let lift = i32::from(depth);
    let back = |&ShownPile { at: (x, y), .. }: &ShownPile| {
        format!("M{} {}h32v44h-32z", x - 16 - 7 * lift, y - 22 - 3 * lift)
    };
    piles.iter().filter(|pile| pile.cards > depth).map(back).collect()
}

fn stamps(game: &Crawl, position: &Position, viewer: Option<Seat>) -> Vec<Stamp> {
    let (map, mut stamps) = (game.map(), Vec::new());
    // Two of a kind in one place would look like one, and share a key.
    let mut stamp = |at, plaque, icon| {
        let stamp = Stamp { at, plaque, icon };
        if !stamps.contains(&stamp) {
            stamps.push(stamp);
        }
    };
    for space in sites(map) {
        let ((x, y), sight) = (art::centre(map, space), position.sight(space, viewer));
        if let Some(monster) = sight.monster {
            stamp((x, y), Plaque::Monster, pictures::card(game.deck(), Card::Monster(monster)));
        } else if sight.cards == 0 && sight.face_down_prize {
            stamp((x, y), Plaque::Prize, pictures::GOLD);
        }
        if sight.private_card.is_some() || sight.private_prize.is_some() {
            stamp((x + 18, y - 20), Plaque::Seen, pictures::CRYSTAL_BALL);
        }
    }
    let mut heaps = vec![0; map.space_count()];
    for (space, prize) in position.lying() {
        let ((x, y), heap) = (art::centre(map, space), &mut heaps[space.index()]);
        let aside = if position.has_monster(space) { 22 } else { 0 };
        stamp((x - aside, y + aside - 7 * (*heap % 6)), Plaque::Prize, pictures::prize(prize));
        *heap += 1;
    }
    let player = viewer.map(|seat| position.player(seat));
    for door in 0..map.secret_doors().len() {
        if player.is_some_and(|it| it.knows_door(door) || it.has(Magic::SecretDoorCard)) {
            stamp(art::secret_door_centre(map, door), Plaque::Known, icon!("wooden-door"));
        }
    }
    stamps
}
