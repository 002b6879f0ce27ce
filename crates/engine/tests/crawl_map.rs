//! The Crawl's maps, checked from outside without the validator's help.

use std::collections::{BTreeSet, VecDeque};

use dungeon_engine::crawl::map::{Map, Size, Space, SpaceKind};
use dungeon_engine::{Cause, Random};

/// Steps from a space by open ways and `doors`, going on only from spaces that are `passable`.
fn distances(
    map: &Map,
    from: Space,
    doors: &[[Space; 2]],
    passable: fn(SpaceKind) -> bool,
) -> Vec<Option<usize>> {
    let mut distances = vec![None; map.space_count()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((space, steps)) = queue.pop_front() {
        if distances[space.index()].is_some() {
            continue;
        }
        distances[space.index()] = Some(steps);
        if passable(map.kind(space)) {
            let secret = doors.iter().filter(|door| door.contains(&space)).flatten();
            queue.extend(map.neighbours(space).iter().chain(secret).map(|&next| (next, steps + 1)));
        }
    }
    distances
}

fn is_connected(map: &Map) -> bool {
    !distances(map, Space::START, map.secret_doors(), |_| true).contains(&None)
}

fn by_level(map: &Map, spaces: impl Iterator<Item = Space>) -> [usize; 6] {
    let mut counts = [0; 6];
    spaces.for_each(|space| counts[usize::from(map.level(space)) - 1] += 1);
    counts
}

/// The mean open walk from Start to the rooms of each level.
fn mean_walks(map: &Map) -> [usize; 6] {
    let home = distances(map, Space::START, &[], |kind| kind != SpaceKind::Room);
    [1, 2, 3, 4, 5, 6].map(|level| {
        let rooms = map.rooms().filter(|&room| map.level(room) == level);
        let walks: Vec<usize> = rooms.filter_map(|room| home[room.index()]).collect();
        walks.iter().sum::<usize>() / walks.len()
    })
}

fn assert_counts(map: &Map) {
    let (rooms, chambers, slabs, secret_doors) = match map.size() {
        Size::Standard => ([9, 9, 16, 18, 16, 12], [1, 2, 2, 2, 4, 2], 325..=375, 22..=26),
        Size::Quick => ([4, 4, 6, 6, 5, 4], [1; 6], 109..=151, 8..=10),
    };
    assert_eq!(by_level(map, map.rooms()), rooms);
    assert_eq!(by_level(map, map.chambers()), chambers);
    assert!(secret_doors.contains(&map.secret_doors().len()));
    let halls = 1 + map.chambers().count() + map.rooms().count();
    assert!(slabs.contains(&(map.space_count() - halls)));
    assert!(map.spaces().all(|space| map.kind(space).is_slab() == (space.index() >= halls)));
    assert!(map.rooms().all(|room| map.kind(room) == SpaceKind::Room));
    assert!(map.chambers().skip(1).all(|chamber| map.kind(chamber) == SpaceKind::Chamber));
    let names: BTreeSet<_> = map.spaces().filter_map(|space| map.name(space)).collect();
    assert_eq!(names.len(), map.chambers().count());
    assert!(map.as_bytes().len() <= 520);
}

fn assert_ways(map: &Map) {
    assert_eq!(map.neighbours(Space::START), [Space::GALLERY]);
    for space in map.spaces() {
        let neighbours = map.neighbours(space);
        assert!(neighbours.len() <= 8 && neighbours.is_sorted_by(|a, b| a < b));
        for &next in neighbours {
            assert!(map.neighbours(next).contains(&space));
            assert!(map.level(next) >= map.level(space) || map.kind(space) == SpaceKind::Stairs);
        }
    }
    assert!(map.secret_doors().iter().all(|&[a, b]| !map.neighbours(a).contains(&b)));
    assert!(is_connected(map));

    // Every level, and most rooms, can be reached with no secret door and no fight on the way.
    let is_safe = |kind| !matches!(kind, SpaceKind::Room | SpaceKind::Chamber);
    let home = distances(map, Space::START, &[], is_safe);
    assert!(map.chambers().all(|chamber| home[chamber.index()].is_some()));
    let open_rooms = map.rooms().filter(|room| home[room.index()].is_some());
    assert!(10 * open_rooms.count() >= 7 * map.rooms().count());
}

fn assert_a_thousand_seeds(size: Size) {
    for seed in 0..1000 {
        println!("seed {seed}");
        let map = Map::generate(size, seed);
        assert_eq!(map.size(), size);
        assert_counts(&map);
        assert_ways(&map);
        let walks = mean_walks(&map);
        assert!(walks[0] <= 8 && walks[1] <= 15 && (17..=35).contains(&walks[5]), "{walks:?}");
    }
}

#[test]
fn a_thousand_standard_dungeons_keep_the_rules() {
    assert_a_thousand_seeds(Size::Standard);
}

#[test]
fn a_thousand_quick_dungeons_keep_the_rules() {
    assert_a_thousand_seeds(Size::Quick);
}

#[test]
fn a_seed_always_gives_its_own_dungeon() {
    assert_eq!(Map::generate(Size::Quick, u64::MAX), Map::generate(Size::Quick, u64::MAX));
    assert_ne!(Map::generate(Size::Quick, 1), Map::generate(Size::Quick, 2));
}

#[test]
fn the_standard_dungeon_keeps_the_rules_and_deepens_outward() {
    let map = Map::standard();
    assert_counts(&map);
    assert_ways(&map);
    let walks = mean_walks(&map);
    assert!(walks.is_sorted_by(|a, b| a < b), "{walks:?}");
    assert!(walks[1] <= 10 && (20..=30).contains(&walks[5]), "{walks:?}");
}

#[test]
fn each_secret_door_of_the_standard_dungeon_hides_a_room_or_saves_steps() {
    let map = Map::standard();
    let walk = |&[a, b]: &[Space; 2]| distances(&map, a, &[], |_| true)[b.index()];
    let walks: Vec<_> = map.secret_doors().iter().map(walk).collect();
    assert!(walks.iter().filter(|walk| walk.is_none()).count() >= 5);
    assert!(walks.iter().flatten().all(|&steps| steps >= 5), "{walks:?}");
}

/// Saves hold spaces by number, so this fails if the stored map, or how it is read, ever changes.
#[test]
fn the_standard_dungeon_never_changes() {
    let map = Map::standard();
    let mut text = format!("{:?}", map.secret_doors());
    for space in map.spaces() {
        let area = map.area(space);
        let ground = (area.x, area.y, area.width, area.height, area.form);
        let play = (map.kind(space), map.level(space), map.neighbours(space));
        text += &format!("{:?}", (play, map.name(space), ground));
    }
    let digest =
        text.bytes().fold(0_u64, |digest, byte| digest.wrapping_mul(1_000_003) ^ u64::from(byte));
    assert_eq!((map.space_count(), digest), (444, 1_915_972_013_213_043_916));
}

#[test]
fn a_map_is_text_in_json_and_bytes_in_a_binary_format() {
    for map in [Map::standard(), Map::generate(Size::Quick, 3)] {
        let json = serde_json::to_value(&map).unwrap();
        assert!(json.is_string());
        assert_eq!(serde_json::from_value::<Map>(json).unwrap(), map);
        let bytes = postcard::to_allocvec(&map).unwrap();
        let carried = if map == Map::standard() { &[] } else { map.as_bytes() };
        assert!(bytes.ends_with(carried) && bytes.len() <= carried.len() + 2);
        assert_eq!(postcard::from_bytes::<Map>(&bytes).unwrap(), map);
    }
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    assert_eq!(Map::from_bytes(&[0xff; 3]), Err(Cause::MapVersion));
    assert_eq!(Map::from_bytes(&[0; 750]), Err(Cause::MapTooLarge));
    for json in ["\"not base64!\"", "\"____\"", "7"] {
        assert!(serde_json::from_str::<Map>(json).is_err(), "{json}");
    }
}

#[test]
fn changed_bytes_are_refused_or_are_a_sound_map() {
    let mut random = Random::new(7);
    let maps = [Map::standard(), Map::generate(Size::Quick, 7)];
    let mut refused = 0;
    for round in 0..6000 {
        let mut bytes = maps[round % 2].as_bytes().to_vec();
        let at = random.below(bytes.len() as u32) as usize;
        let byte = random.below(256) as u8;
        match random.below(6) {
            0 => bytes[at] ^= 1 << (byte % 8),
            1 => bytes.truncate(at),
            2 => bytes.insert(at, byte),
            3 => bytes[at..].fill(byte),
            4 => bytes.push(byte),
            _ => bytes[at..].fill_with(|| random.below(256) as u8),
        }
        match Map::from_bytes(&bytes) {
            Ok(map) => assert!(map.as_bytes() == bytes && is_connected(&map)),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 5900, "{refused}");
}
