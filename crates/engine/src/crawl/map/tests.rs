//! The validator, tried on plans that no generator would make.

use super::area::{Area, Form};
use super::dungeon::Map;
use super::packing;
use super::plan::Way;
use super::plan::{FloorPlan, SIDE};
use super::space::{Size, Space, SpaceKind};
use crate::{Cause, Random};

/// A map with its areas and ways edited, packed and read back.
fn edited(map: &Map, edit: impl FnOnce(&mut Vec<Area>, &mut Vec<Way>)) -> Result<Map, Cause> {
    let (mut areas, mut ways) = (map.plan.areas.clone(), map.plan.ways.clone());
    edit(&mut areas, &mut ways);
    let mut plan = FloorPlan::new(map.size());
    for area in areas {
        plan.add(area);
    }
    for way in ways {
        let cell = way.y * SIDE + way.x;
        plan.join(cell, cell + if way.south { SIDE } else { 1 }, way.secret);
    }
    Map::from_bytes(&packing::pack(&plan)?)
}

fn refusal(edit: impl FnOnce(&mut Vec<Area>, &mut Vec<Way>)) -> Cause {
    edited(&Map::standard(), edit).unwrap_err()
}

fn first(kind: SpaceKind) -> Space {
    let map = Map::standard();
    map.spaces().find(|&space| map.kind(space) == kind).unwrap()
}

#[test]
fn packing_a_map_again_gives_the_same_bytes() {
    let map = Map::standard();
    assert_eq!(edited(&map, |_, _| {}), Ok(map));
}

#[test]
fn a_missing_room_is_refused() {
    let cause = refusal(|areas, _| areas[first(SpaceKind::Room).index()].level = 2);
    assert_eq!(cause, Cause::MapRoomCount);
}

#[test]
fn too_little_corridor_is_refused() {
    assert_eq!(refusal(|areas, _| areas.truncate(200)), Cause::MapCorridor);
}

#[test]
fn too_few_secret_doors_are_refused() {
    assert_eq!(refusal(|_, ways| ways.retain(|way| !way.secret)), Cause::MapSecretDoors);
}

#[test]
fn a_chamber_the_size_of_a_room_is_refused() {
    let cause = refusal(|areas, _| {
        areas[2] = Area { width: 3, form: Form::Square, ..areas[2] };
    });
    assert_eq!(cause, Cause::MapRoomTooSmall);
}

#[test]
fn two_chambers_of_one_name_are_refused() {
    assert_eq!(refusal(|areas, _| areas[2].name = areas[3].name), Cause::MapChamberNames);
}

#[test]
fn a_walled_up_start_is_refused() {
    let cause = refusal(|_, ways| ways.retain(|way| !way.spaces.contains(&Space::START)));
    assert_eq!(cause, Cause::MapStart);
}

#[test]
fn a_door_listed_twice_is_refused() {
    let mut plan = Map::standard().plan;
    let door = plan.open[2][0];
    plan.secret[2].push(door);
    assert_eq!(super::check::check(&plan).unwrap_err(), Cause::MapTooManyDoors);
}

#[test]
fn a_change_of_level_without_stairs_is_refused() {
    let cause =
        refusal(|areas, _| areas[first(SpaceKind::Stairs).index()].kind = SpaceKind::Corridor);
    assert_eq!(cause, Cause::MapStairs);
}

#[test]
fn a_chamber_without_doors_is_refused() {
    let cause = refusal(|_, ways| ways.retain(|way| !way.spaces.contains(&Space(2))));
    assert_eq!(cause, Cause::MapUnreachable);
}

#[test]
fn a_chamber_with_only_secret_doors_is_refused() {
    let cause = refusal(|_, ways| {
        for way in ways {
            way.secret |= way.spaces.contains(&Space(2));
        }
    });
    assert_eq!(cause, Cause::MapHiddenWay);
}

/// Changed bytes rarely get past the unpacking, so this changes the plan and packs it honestly.
#[test]
fn a_tampered_plan_is_refused_or_sound() {
    let map = Map::generate(Size::Quick, 1);
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut roll = |bound: usize| random.below(bound as u32) as usize;
        let result = edited(&map, |areas, ways| {
            let (area, way) = (roll(areas.len()), roll(ways.len()));
            match roll(7) {
                0 => areas[area].level = roll(8) as u8,
                1 => areas[area].form = Form::ALL[roll(Form::ALL.len())],
                2 => areas[area].width = 1 + roll(9) as i32,
                3 => areas[area].x += 1,
                4 => ways[way].secret ^= true,
                5 => ways[way].south ^= true,
                _ => ways.push(Way { x: areas[area].x, y: areas[area].y, ..ways[way] }),
            }
        });
        let Ok(map) = result else { continue };
        accepted += 1;
        assert_eq!((map.chambers().count(), map.rooms().count()), (6, 29));
        assert!(map.chambers().all(|chamber| map.name(chamber).is_some()));
        for space in map.spaces() {
            assert!((1..=6).contains(&map.level(space)));
            assert!(map.neighbours(space).is_sorted_by(|a, b| a < b));
        }
    }
    assert!((100..1400).contains(&accepted), "{accepted}");
}
