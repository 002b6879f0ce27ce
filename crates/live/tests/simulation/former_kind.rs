//! Tables that were begun under the former kind of event.

use dungeon_engine::race::Race;
use dungeon_live::{EventKind, Membership, Millis, RelaySource, Session, Status};

use crate::device::Device;
use crate::race;
use crate::relay::{EPOCH, Event, Temper};
use crate::scenes::come_back;
use crate::world::World;

/// What two browsers stored at commit fe615c7: one has taken a turn that the other has yet to see.
const STORED: [&str; 2] = [
    include_str!("../fixtures/former-kind-waiting.txt"),
    include_str!("../fixtures/former-kind-moved.txt"),
];
const WAITER: usize = 0;
const MOVER: usize = 1;

/// The relay has that turn under the former kind alone, and only the waiting player is back.
fn upgraded(temper: Temper) -> World<Race> {
    let members = STORED.map(|text| Membership::from_text(text).unwrap());
    let (invitation, author) = (members[MOVER].invitation(), members[MOVER].device());
    let (table, kind) = (invitation.id(), EventKind::Former);
    let text = STORED[MOVER].split_once('\n').unwrap().1.into();
    let mut world = World::hosting(1, "hf", 1, RelaySource::Given, race(2));
    world.network.addresses = invitation.relays().to_vec();
    let relay = &mut world.network.relays[0];
    relay.temper = temper;
    relay.events.insert((table, kind, author), Event { table, kind, author, stamp: EPOCH, text });
    world.devices = members.map(Device::new).into();
    world.devices[MOVER].away_until = Millis::MAX;
    world
}

fn steps(session: &Session) -> u32 {
    session.table().unwrap().round().unwrap().steps
}

fn former_posts(world: &World<Race>) -> Vec<(u64, String)> {
    let events = world.network.relays[0].events.values();
    let own = events.filter(|it| it.kind == EventKind::Former && !it.text.starts_with("1/"));
    own.map(|event| (event.stamp, event.text.to_string())).collect()
}

#[test]
fn the_last_turn_is_found_and_a_page_of_the_former_release_is_told_once_to_reload() {
    let mut world = upgraded(Temper::Sound);
    world.run_for(10_000);
    assert!(steps(&world.devices[WAITER].session) > steps(&world.devices[MOVER].session));
    assert!(world.devices[WAITER].session.is_sent());
    let told = former_posts(&world);
    assert_eq!(told.len(), 1);

    come_back(&mut world, MOVER);
    come_back(&mut world, WAITER);
    world.finish();
    assert_eq!(former_posts(&world), told);
}

#[test]
fn a_relay_that_guards_the_former_kind_still_serves_and_the_turn_comes_with_its_player() {
    let mut world = upgraded(Temper::RefusesAsks(EventKind::Former, "auth-required: who?"));
    world.run_for(60_000);
    assert_eq!(world.devices[WAITER].session.status(), Status::Live);

    come_back(&mut world, MOVER);
    world.finish();
    assert_eq!((former_posts(&world), world.network.relays[0].connections.len()), (vec![], 2));
}
