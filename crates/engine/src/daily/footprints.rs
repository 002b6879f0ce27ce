//! Where a pawn went in a Crawl, in few enough bytes for a link.
//!
//! A waypoint is twice a space's number, plus one if the pawn jumped there. Otherwise it walked
//! there by the way that `ways_back` gives, so a waypoint is needed only where it left that way.

use super::edition::SEAT;
use crate::Record;
use crate::crawl::map::{Map, Space};
use crate::crawl::{Crawl, Event};

/// Several times what a day takes. The route of a longer game is cut here, and its link stays short.
pub(super) const MOST_WAYPOINTS: usize = 100;

/// For each space, the one before it on a shortest way from `from`, by any door. Sent links rely
/// on which of several such ways this is.
fn ways_back(map: &Map, from: Space) -> Vec<Space> {
    let mut before = vec![None; map.space_count()];
    let (mut queue, mut next) = (vec![from], 0);
    before[from.index()] = Some(from);
    while let Some(&space) = queue.get(next) {
        let doors = map.secret_doors().iter().filter(|pair| pair.contains(&space));
        for &to in map.neighbours(space).iter().chain(doors.flatten()) {
            if before[to.index()].is_none() {
                before[to.index()] = Some(space);
                queue.push(to);
            }
        }
        next += 1;
    }
    before.into_iter().map(|space| space.unwrap_or(from)).collect()
}

/// Each unbroken walk of the person's pawn, as its spaces.
fn walked(record: &Record<Crawl>) -> Vec<Vec<Space>> {
    let (mut walks, mut walk) = (Vec::new(), vec![Space::START]);
    for event in record.events_until(record.steps().len()) {
        let mut jump = |to| walks.push(std::mem::replace(&mut walk, vec![to]));
        match event {
            Event::Teleported { seat: SEAT, to, .. } | Event::Slid { seat: SEAT, to, .. } => {
                jump(to)
            }
            Event::SentHome { seat: SEAT, .. } => jump(Space::START),
            Event::Walked { seat: SEAT, path, .. } | Event::Retreated { seat: SEAT, path, .. } => {
                walk.extend(path.iter());
            }
            _ => {}
        }
    }
    walks.push(walk);
    walks
}

pub(super) fn waypoints(record: &Record<Crawl>) -> Vec<u16> {
    let (map, mut waypoints) = (record.game().map(), Vec::new());
    for walk in walked(record) {
        waypoints.push(2 * walk[0].0 + 1);
        let mut before = ways_back(map, walk[0]);
        for pair in walk.windows(2) {
            if before[pair[1].index()] != pair[0] {
                waypoints.push(2 * pair[0].0);
                before = ways_back(map, pair[0]);
            }
        }
        waypoints.extend(walk[1..].last().map(|end| 2 * end.0));
    }
    waypoints.truncate(MOST_WAYPOINTS);
    waypoints
}

/// The unbroken walks that waypoints stand for. They end at any space that the map lacks.
pub fn walks(map: &Map, waypoints: &[u16]) -> Vec<Vec<Space>> {
    let mut walks: Vec<Vec<Space>> = Vec::new();
    for waypoint in waypoints.iter().take_while(|&it| usize::from(it / 2) < map.space_count()) {
        let mut space = Space(waypoint / 2);
        let Some(walk) = walks.last_mut().filter(|_| waypoint % 2 == 0) else {
            walks.push(vec![space]);
            continue;
        };
        let (known, from) = (walk.len(), walk[walk.len() - 1]);
        let before = ways_back(map, from);
        while space != from {
            walk.insert(known, space);
            space = before[space.index()];
        }
    }
    walks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crawl::map::Size;
    use crate::crawl::{Class, Options, Setup};
    use crate::{Game, Party, Player, Skill};

    #[test]
    fn waypoints_give_back_each_space_that_was_walked_and_each_jump() {
        let mut jumps = 0;
        for (seed, class) in (0..).zip(Class::ALL) {
            let setup =
                Setup::new(Map::generate(Size::Quick, seed), vec![class], Options::default());
            let party =
                Party::of([Player { name: "Mia".into(), bot: Some(Skill::Easy), token: 0 }]);
            let mut record = Record::new(1, Crawl::new(setup).unwrap(), party, Some(seed)).unwrap();
            while let Some(step) =
                record.automatic_step(0).filter(|_| record.position().round() < 30)
            {
                record.play(step, &mut ()).unwrap();
                let walked = walked(&record);
                assert_eq!(walked.concat().last(), Some(&record.position().player(SEAT).at()));
            }
            assert_eq!(walks(record.game().map(), &waypoints(&record)), walked(&record));
            jumps += walked(&record).len() - 1;
        }
        assert!(jumps > 0);
    }

    #[test]
    fn a_walk_ends_at_a_space_that_the_map_lacks() {
        assert_eq!(walks(&Map::standard(), &[1, 2, 9_000, 0]), [[Space::START, Space::GALLERY]]);
    }
}
