//! What a route would take, and what waits at its end.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Itinerary, Position, Prompt};

use super::{capital, odds};
use crate::crawl::pictures;
use crate::text::t;
use crate::widgets::{Icon, icon};

/// A few words beside a picture.
pub type Fact = (Icon, String);

pub fn facts(game: &Crawl, position: &Position, goal: Space, route: &Itinerary) -> Vec<Fact> {
    let mut facts = vec![(pictures::WALK, t!("route-turns", count = route.stops.len()))];
    facts.extend(hazards(position, route));
    if route.next.is_none() && position.prompt() == Prompt::Move {
        facts.push((pictures::WAIT, t!("route-blocked")));
    }
    for blow in odds::plain_and_best(game, position, goal) {
        facts.push((pictures::weapon(blow.0), capital(odds::blow(blow))));
    }
    let gold = game.likely_gold(position, goal, None);
    if gold > 0 {
        let hidden = position.sight(goal, None).face_down_prize;
        facts.push((pictures::GOLD, t!("route-gold", gold = gold, hidden = hidden)));
    }
    facts
}

/// The secret doors, fights and teleports on the way.
pub fn hazards(position: &Position, route: &Itinerary) -> Vec<Fact> {
    let Itinerary { doors, fights, jumps, .. } = route;
    let percent = odds::of_door(position.player(position.acting_seat()));
    let kinds = [
        (doors.len(), pictures::DOOR, "route-doors"),
        (fights.len(), pictures::FACE_DOWN, "route-fights"),
        (jumps.len(), icon!("teleport"), "route-jumps"),
    ];
    let met = kinds.into_iter().filter(|kind| kind.0 > 0);
    met.map(|(count, icon, id)| (icon, t!(id, count = count, percent = percent))).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Class;

    use super::*;
    use crate::crawl::staged;

    #[test]
    fn a_far_room_gives_the_walk_the_chance_of_each_blow_and_the_gold() {
        let game = staged::table(&[Class::Hobbit]);
        let (position, goal) = (staged::first_move(&game), game.map().rooms().last().unwrap());
        let route = game.itinerary(&position, position.acting_seat(), goal).unwrap();
        let told = facts(&game, &position, goal, &route).into_iter().map(|fact| fact.1);
        let told = told.collect::<Vec<_>>().join("; ");
        let length = format!("{} turns; ", route.stops.len());
        assert!(told.starts_with(&length) && told.ends_with(" gold"), "{told}");
        assert!(told.contains("By hand, ") && told.contains("% to hit; Missile, "), "{told}");
    }
}
