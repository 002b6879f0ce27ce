//! Where a pawn could go, as a list to read or hear.

use dungeon_engine::Game;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position, Step};
use leptos::prelude::*;

use crate::browser::focus;
use crate::crawl::journeys::ahead;
use crate::crawl::text::{capital, places, routes};
use crate::crawl::travel::Distances;
use crate::play::{Aid, MAIN_BUTTON, Shown};
use crate::text::t;
use crate::widgets::Dialog;

const THIS_TURN: &str = "destinations-this-turn";

#[component]
pub fn Destinations(shown: Shown<Crawl>) -> impl IntoView {
    let open = shown.table.is_listing;
    let list = move || {
        let (game, next_move) = (shown.game(), ahead::next_move(shown));
        let (position, mut choices) =
            (next_move.unwrap_or(shown.position.get()), shown.choices.get());
        let is_ahead = next_move.inspect(|it| game.legal_steps(it, &mut choices)).is_some();
        let distances = Distances::new(&game, &position);
        let groups = groups(&game, &position, &choices, &distances);
        let destination = |space: Space| {
            let (place, count) = (places::place(game.map(), space), distances.to(space));
            // The list sets out at once, so it says all that a route's preview would.
            let route =
                game.itinerary(&position, position.acting_seat(), space).unwrap_or_default();
            let facts = routes::facts(&game, &position, space, &route).into_iter();
            let skipped = usize::from(route.stops.len() < 2);
            let facts: Vec<_> = facts.skip(skipped).map(|(_, text)| text).collect();
            let count = if route.spaces.is_empty() { count.into() } else { route.spaces.len() };
            let pick = move |click| {
                open.set(false);
                let is_lit = shown.choices.read_untracked().contains(&Step::Go(space));
                match is_lit {
                    _ if is_ahead => _ = ahead::pick(shown, space),
                    true => shown.table.press(Step::Go(space), &click),
                    false => shown.table.press(Aid::SetOut(space.0), &click),
                }
                focus::rescue(MAIN_BUTTON);
            };
            view! {
                <li>
                    <button data-goal=space.0.to_string() on:click=pick>
                        <span>
                            {capital(t!("destination", place = place, count = count))} " "
                            <small>{places::prospect(&game, &position, space)}</small> " "
                            <small>{facts.join(" · ")}</small>
                        </span>
                    </button>
                </li>
            }
        };
        let group = |(title, spaces): Group| {
            let title =
                if is_ahead && title == THIS_TURN { "destinations-next-turn" } else { title };
            view! {
                <h3>{t!(title)}</h3>
                <ul class="picks">{spaces.into_iter().map(destination).collect_view()}</ul>
            }
        };
        let here = places::with_level(game.map(), position.player(position.acting_seat()).at());
        let preface = match groups.is_empty() {
            true => t!("destinations-none"),
            false => t!("destinations-here", place = here),
        };
        view! { <p>{preface}</p> {groups.into_iter().map(group).collect_view()} }
    };
    view! {
        <Dialog title=t!("map-destinations") open>
            <div class="destinations">{move || open.get().then(list)}</div>
        </Dialog>
    }
}

/// The message that heads some spaces, which are nearest first.
type Group = (&'static str, Vec<Space>);

fn groups(
    game: &Crawl,
    position: &Position,
    choices: &[Step],
    distances: &Distances,
) -> Vec<Group> {
    let (map, outward) = (game.map(), distances.outward());
    let is_lit = |space| choices.contains(&Step::Go(space));
    if !map.spaces().any(is_lit) {
        return Vec::new();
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
    let nearest =
        |is_wanted: &dyn Fn(Space) -> bool| outward.iter().copied().find(|&it| is_wanted(it));
    let unexplored = (1..=6).map(|level| {
        nearest(&|space| {
            let sight = position.sight(space, None);
            let is_new = sight.face_down_prize && sight.monster.is_none();
            is_new && map.level(space) == level && !is_lit(space)
        })
    });
    let landmarks: Vec<_> =
        unexplored.chain([Some(Space::START), nearest(&is_at_door)]).flatten().collect();

    let groups: [(_, &dyn Fn(Space) -> bool); 5] = [
        (THIS_TURN, &|space| is_lit(space) && is_notable(space)),
        ("destinations-further", &|space| !is_lit(space) && landmarks.contains(&space)),
        ("destinations-left-behind", &|space| !is_lit(space) && is_known_haul(space)),
        ("destinations-chambers", &|space| !is_lit(space) && map.name(space).is_some()),
        ("destinations-empty", &|space| is_lit(space) && !is_notable(space)),
    ];
    let filled = groups.into_iter().map(|(title, belongs)| -> Group {
        (title, outward.iter().copied().filter(|&space| belongs(space)).collect())
    });
    filled.filter(|(_, spaces)| !spaces.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Class;

    use super::*;
    use crate::crawl::staged;

    #[test]
    fn every_space_in_reach_is_listed_once_and_each_group_is_nearest_first() {
        let game = staged::table(&[Class::Elf]);
        let position = staged::first_move(&game);
        let (choices, distances) =
            (staged::legal_steps(&game, &position), Distances::new(&game, &position));
        let groups = groups(&game, &position, &choices, &distances);
        for step in choices {
            if let Step::Go(space) = step {
                assert_eq!(groups.iter().filter(|group| group.1.contains(&space)).count(), 1);
            }
        }
        assert!(groups.iter().all(|group| group.1.is_sorted_by_key(|&it| distances.to(it))));
        assert_eq!(groups[0].1[0], Space::GALLERY);
    }
}
