//! Places on the standard map, found by their shape so that no test holds a space's number.

use std::sync::LazyLock;

use crate::prelude::*;

pub static MAP: LazyLock<Map> = LazyLock::new(Map::standard);

/// A room or chamber, and a corridor with no secret door or short cut that leads away from it.
#[derive(Clone, Copy)]
pub struct Hall {
    pub inside: Space,
    /// `away[1]` is the next space, `away[2]` is two spaces off, and so on.
    pub away: [Space; 8],
}

/// A room with a single door.
pub fn room(level: u8) -> Hall {
    let rooms = MAP.rooms().filter(|&room| MAP.level(room) == level && ways(room).len() == 1);
    rooms.filter_map(hall).next().expect("a room at the end of a plain corridor")
}

pub fn chamber(level: u8) -> Hall {
    chambers_on(level).into_iter().find_map(hall).expect("a chamber beside a plain corridor")
}

pub fn chambers_on(level: u8) -> Vec<Space> {
    MAP.chambers().filter(|&chamber| MAP.level(chamber) == level).collect()
}

/// A secret door between two corridors, with a plain corridor that leads up to it.
pub struct Door {
    pub number: usize,
    /// `before[0]` is beside the door, `before[1]` one space off, and so on.
    pub before: [Space; 8],
    pub far: Space,
}

pub fn secret_door() -> Door {
    let sides = MAP.secret_doors().iter().enumerate();
    sides
        .flat_map(|(number, &[one, other])| [(number, one, other), (number, other, one)])
        .filter(|&(_, near, far)| is_slab(near) && is_slab(far) && secret_ways(near).len() == 1)
        .filter(|&(_, near, far)| open_distance(near, far) > 6)
        .find_map(|(number, near, far)| {
            let before = hall(near).filter(|hall| hall.away[1] != far)?.away;
            Some(Door { number, before, far })
        })
        .expect("a secret door that is a short cut")
}

pub fn is_slab(space: Space) -> bool {
    matches!(MAP.kind(space), SpaceKind::Corridor | SpaceKind::Stairs)
}

pub fn secret_ways(space: Space) -> Vec<Space> {
    let doors = MAP.secret_doors().iter().filter(|door| door.contains(&space));
    doors.map(|&[one, other]| if one == space { other } else { one }).collect()
}

fn ways(space: Space) -> Vec<Space> {
    [MAP.neighbours(space), &secret_ways(space)].concat()
}

/// Every walk of up to `length` spaces that never comes back on itself, shortest first.
fn walks(from: Space, length: usize) -> Vec<Vec<Space>> {
    let mut walks = vec![vec![from]];
    let mut next = 0;
    while let Some(walk) = walks.get(next).filter(|walk| walk.len() <= length).cloned() {
        let onward = MAP.neighbours(walk[walk.len() - 1]).iter().filter(|to| !walk.contains(to));
        walks.extend(onward.map(|&to| [&walk[..], &[to]].concat()));
        next += 1;
    }
    walks
}

fn open_distance(from: Space, to: Space) -> usize {
    walks(from, 7).iter().find(|walk| walk.ends_with(&[to])).map_or(8, |walk| walk.len() - 1)
}

fn hall(inside: Space) -> Option<Hall> {
    let walks = walks(inside, 7);
    let is_plain = |walk: &&Vec<Space>| {
        let only_way = walks.iter().filter(|other| other.last() == walk.last()).count() == 1;
        let quiet = walk[1..].iter().all(|&space| is_slab(space) && secret_ways(space).is_empty());
        only_way && quiet
    };
    let away = walks.iter().filter(is_plain).find_map(|walk| walk[..].try_into().ok())?;
    Some(Hall { inside, away })
}
