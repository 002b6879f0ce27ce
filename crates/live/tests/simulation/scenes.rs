//! One thing at a time, in calm weather.

use dungeon_engine::race::Race;
use dungeon_engine::{Game, Record, Seat, Skill};
use dungeon_live::{Millis, Notice};

use crate::race;
use crate::relay::Limit;
use crate::world::World;

fn begun(seed: u64, seats: &str, devices: usize, relays: usize) -> World<Race> {
    let mut world = World::new(seed, seats, devices, relays, race(seats.len()));
    world.run_until(|world| world.devices.iter().all(|device| device.record.is_some()));
    world
}

pub fn go_away<G: Game>(world: &mut World<G>, device: usize) {
    world.devices[device].away_until = Millis::MAX;
    world.network.unplug(device);
}

pub fn come_back<G: Game>(world: &mut World<G>, device: usize) {
    world.devices[device].away_until = 0;
    world.devices[device].reload();
}

pub fn record(world: &World<Race>, device: usize) -> &Record<Race> {
    world.devices[device].record.as_ref().unwrap()
}

/// How many times the turn passed.
fn turns(record: &Record<Race>) -> usize {
    let seat = |count| record.game().actor(&record.position_after(count)).seat();
    (0..record.steps().len()).filter(|&count| seat(count) != seat(count + 1)).count()
}

#[test]
fn a_turn_costs_one_post() {
    let mut world = begun(1, "hff", 3, 1);
    let before = world.network.posts;
    let game = world.finish();
    assert!(world.network.posts - before <= turns(&game) + 1, "{} turns", turns(&game));
}

#[test]
fn under_eight_posts_a_minute_a_game_goes_nearly_as_fast_as_the_relays_allow() {
    // Four relays take 32 posts a minute, and a turn goes to two of them.
    for (relays, turns_a_minute) in [(1, 6), (4, 16)] {
        let mut world = begun(2, "hff", 3, relays);
        world.network.weather.limit = Some(Limit::PerMinute(8));
        let turns = turns(&world.finish()) as Millis;
        assert!(
            world.network.now <= turns * 60_000 / turns_a_minute,
            "{turns} turns took {} ms",
            world.network.now
        );
    }
}

#[test]
fn two_who_are_never_online_together_finish_a_game() {
    let mut world = World::new(3, "hfb", 2, 2, race(3));
    for visit in 1..200 {
        go_away(&mut world, 1 - visit % 2);
        come_back(&mut world, visit % 2);
        world.run_for(10_000);
    }
    assert!(world.devices.iter().all(|device| device.has_finished()));
}

#[test]
fn a_late_friend_watches_and_posts_nothing() {
    let mut world = begun(4, "hf", 3, 1);
    world.finish();
    let watchers =
        world.devices.iter().filter(|device| device.session.own_seats().next().is_none());
    assert_eq!(watchers.map(|device| device.played.len()).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_bot_stands_in_for_an_absent_friend_who_then_takes_the_seat_back() {
    let mut world = begun(5, "hf", 2, 1);
    go_away(&mut world, 1);
    world.run_for(60_000);
    let stalled = record(&world, 0).step_count();
    assert_eq!(record(&world, 0).actor().seat(), Some(Seat(1)));

    world.devices[0].session.give_to_bot(Seat(1), Skill::Normal);
    world.run_until(|world| record(world, 0).step_count() > stalled);
    go_away(&mut world, 0);
    come_back(&mut world, 1);
    world.run_for(3_000);
    assert_eq!(world.devices[1].notices, [Notice::GivenToBot(Seat(1))]);
    assert!(!record(&world, 1).party().is_person(Seat(1)));

    world.devices[1].session.give_to_person(Seat(1));
    world.run_for(3_000);
    come_back(&mut world, 0);
    assert!(world.finish().party().is_person(Seat(1)));
    assert_eq!(world.devices[0].notices[0], Notice::TakenBack(Seat(1)));
}

#[test]
fn a_friend_who_takes_a_seat_back_is_sent_the_turns_that_were_held_back() {
    let mut world = begun(5, "hf", 2, 1);
    world.devices[0].session.give_to_bot(Seat(1), Skill::Normal);
    // Nobody else has had to answer, so the host's latest turns are not on a relay.
    world.run_for(3_000);
    world.devices[0].is_idle = true;
    let held_back = record(&world, 0).clone();
    assert!(record(&world, 1).step_count() < held_back.step_count());

    world.devices[1].session.give_to_person(Seat(1));
    world.run_until(|world| world.devices[1].session.acts_for(Seat(1)));
    assert!(record(&world, 1).steps().starts_with(held_back.steps()));
}

#[test]
fn another_device_plays_the_bots_when_theirs_falls_silent() {
    let mut world = World::new(7, "bhf", 2, 1, race(3));
    world.devices[0].is_idle = true;
    go_away(&mut world, 1);
    world.devices[0].session.give_to_bot(Seat(2), Skill::Normal);
    world
        .run_until(|world| world.devices[0].record.is_some() && world.devices[0].session.is_sent());
    let link = world.devices[0].session.seat_link().unwrap();
    go_away(&mut world, 0);
    world.devices[1].session.open_seat_link(link);
    come_back(&mut world, 1);
    world.run_until(|world| world.devices[1].record.is_some());
    world.run_for(10_000);
    assert_eq!(record(&world, 1).step_count(), 0);
    world.run_for(10_000);
    assert!(!world.devices[1].played.is_empty());
}

#[test]
fn a_rematch_keeps_the_seats_and_a_sleeper_still_sees_the_first_game_end() {
    let mut world = begun(8, "hf", 3, 1);
    let sleeper = (1..3).find(|&device| !world.devices[device].session.owns(Seat(1))).unwrap();
    go_away(&mut world, sleeper);
    world.run_until(|world| world.devices[0].has_finished());
    let (id, party) = (world.devices[0].session.next_game_id(), record(&world, 0).party().clone());
    world.devices[0].session.begin(&Record::new(id, race(2)(), party, None).unwrap());
    world.run_for(2_000);
    come_back(&mut world, sleeper);

    world.finish();
    for device in &mut world.devices {
        device.record = device.session.latest_game();
    }
    assert!(world.devices[sleeper].notices.contains(&Notice::Rematch));
    assert_eq!(world.finish().id(), id);
}
