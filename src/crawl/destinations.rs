//! Where a pawn could go, as a list to hear, and the step that leads toward a far space.

use std::fmt::Write;

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position, Step, Through, UNREACHABLE};

use super::{layers, offers, words};

/// The step toward a goal, unless it would be into a fight on the way. One who can strike from
/// the doorway stops there.
pub fn toward(game: &Crawl, position: &Position, goal: Space) -> Option<Step> {
    match game.toward(position, goal)? {
        Step::Go(to) if to != goal && position.has_monster(to) => None,
        Step::Go(to) => Some(Step::Go(layers::doorway(game, position, to).map_or(to, |way| way.0))),
        step => Some(step),
    }
}

/// How far each space is for the acting seat, by the way that [`toward`] would take.
pub fn distances(game: &Crawl, position: &Position) -> Vec<u16> {
    let seat = position.acting_seat();
    let by = |through| game.distances(position, seat, position.player(seat).at(), through);
    let mut distances = by(Through::Clear);
    for through in [Through::Monsters, Through::Anything] {
        for (known, distance) in distances.iter_mut().zip(by(through)) {
            if *known == UNREACHABLE {
                *known = distance;
            }
        }
    }
    distances
}

/// The nearest space of a kind, other than the one that the pawn is on.
pub fn nearest(distances: &[u16], is_wanted: &dyn Fn(Space) -> bool) -> Option<Space> {
    let mut best = (UNREACHABLE, None);
    for (space, &distance) in (0..).map(Space).zip(distances) {
        if (1..best.0).contains(&distance) && is_wanted(space) {
            best = (distance, Some(space));
        }
    }
    best.1
}

/// Groups of buttons, each nearest first. A button's `data-goal` is its space.
pub fn markup(game: &Crawl, position: &Position, choices: &[Step]) -> String {
    let (map, distances) = (game.map(), distances(game, position));
    let is_lit = |space| choices.contains(&Step::Go(space));
    if !map.spaces().any(is_lit) {
        return "<p>There is nowhere to walk just now.".to_owned();
    }
    let player = position.player(position.acting_seat());
    let is_at_door =
        |space| game.ways(space).any(|way| way.1.is_some_and(|door| !player.knows_door(door)));
    let is_known_haul = |space| {
        let sight = position.sight(space, None);
        sight.face_down_prize && sight.monster.is_some()
            || position.lying_at(space).next().is_some()
    };
    let is_notable = |space| {
        position.has_monster(space)
            || is_known_haul(space)
            || is_at_door(space)
            || space == Space::START
            || map.name(space).is_some()
    };
    let mut landmarks = vec![Some(Space::START), nearest(&distances, &is_at_door)];
    for level in 1..7 {
        let is_unexplored = |space| {
            let sight = position.sight(space, None);
            map.level(space) == level && sight.face_down_prize && sight.monster.is_none()
        };
        landmarks.push(nearest(&distances, &|space| is_unexplored(space) && !is_lit(space)));
    }

    let groups: [(&str, &dyn Fn(Space) -> bool); 5] = [
        ("This turn", &|space| is_lit(space) && is_notable(space)),
        ("Further off", &|space| !is_lit(space) && landmarks.contains(&Some(space))),
        ("Prizes left behind", &|space| !is_lit(space) && is_known_haul(space)),
        ("Chambers", &|space| !is_lit(space) && map.name(space).is_some()),
        ("Empty spaces in reach", &|space| is_lit(space) && !is_notable(space)),
    ];
    let mut markup = format!("<p>You are at {}.", words::place(map, player.at()));
    for (title, belongs) in groups {
        let (mut unlisted, mut items) = (distances.clone(), String::new());
        while let Some(space) = nearest(&unlisted, belongs) {
            let _ = write!(
                items,
                "<li><button data-goal={}><span>{}, {} <small>{}</small></span></button>",
                space.0,
                words::capital(words::place(map, space)),
                words::spaces(std::mem::take(&mut unlisted[space.index()]).into()),
                offers::prospect(game, position, space)
            );
        }
        if !items.is_empty() {
            let _ = write!(markup, "<h3>{title}</h3><ul class=picks>{items}</ul>");
        }
    }
    markup
}
