//! Devices in one room, which link directly and share a rate limit.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::race::Race;
use dungeon_engine::{Actor, Game, Random, Record, Seat};
use dungeon_live::{Linking, Membership, Millis, RelaySource, Session};

use crate::device::Device;
use crate::relay::Limit;
use crate::room::Room;
use crate::scenes::{come_back, go_away};
use crate::world::World;
use crate::{crawl, race};

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60_000;
pub const SCREEN: usize = 0;

/// A screen with its invitation up, and a free seat for each phone.
fn screen_for<G: Game>(
    seed: u64,
    phones: usize,
    relays: usize,
    game: impl Fn() -> G + 'static,
) -> World<G> {
    let mut world = World::hosting(seed, &"f".repeat(phones), relays, RelaySource::Given, game);
    let host = world.devices[SCREEN].session.membership().clone();
    let table = host.table().unwrap().clone().shown_on(host.device(), 1..=10);
    world.devices[SCREEN] =
        Device::new(Membership::host(host.invitation().clone(), host.device(), table));
    world.devices[SCREEN].is_idle = true;
    world.room = Some(Room::new(seed));
    world
}

/// A game that has begun and stands still. Phone `n` has seat `n - 1`.
fn begun<G: Game>(mut world: World<G>, phones: usize) -> World<G> {
    for phone in 1..=phones {
        world.invite(1);
        world.devices[phone].is_idle = true;
        world.run_for(10 * SECOND);
        world.devices[phone].session.join(Seat(phone as u8 - 1), "Jo", "");
    }
    world.run_for(20 * SECOND);
    world
}

pub fn race_of(phones: usize) -> World<Race> {
    begun(screen_for(1, phones, 2, race(phones)), phones)
}

fn links<G: Game>(world: &World<G>) -> Vec<usize> {
    world.devices.iter().map(|device| device.session.direct()).collect()
}

pub fn is_meshed<G: Game>(world: &World<G>) -> bool {
    links(world).iter().all(|&count| count == world.devices.len() - 1)
}

pub fn room<G: Game>(world: &mut World<G>) -> &mut Room {
    world.room.as_mut().unwrap()
}

fn steps<G: Game>(world: &World<G>, device: usize) -> usize {
    world.devices[device].record.as_ref().map_or(0, Record::step_count)
}

/// Has the phone whose turn it is take one step, and gives that phone.
fn step<G: Game>(world: &mut World<G>) -> usize {
    let records = world.devices.iter().filter_map(|device| device.record.as_ref());
    let seat = records.max_by_key(|record| record.step_count()).unwrap().actor().seat().unwrap();
    let phone = seat.index() + 1;
    world.run_until(|world| {
        let record = world.devices[phone].record.as_ref();
        record.is_some_and(|record| record.actor().seat() == Some(seat))
    });
    world.devices[phone].is_idle = false;
    world.devices[phone].play(1, &mut Random::new(world.random.seed()));
    world.devices[phone].is_idle = true;
    phone
}

pub fn finish<G: Game>(world: &mut World<G>) {
    world.devices.iter_mut().skip(1).for_each(|device| device.is_idle = false);
    world.finish();
}

/// Plays until a monster has been turned and its fight is still to come. Gives the fighter's phone.
fn turn_a_card(world: &mut World<Crawl>) -> usize {
    loop {
        let phone = step(world);
        let record = world.devices[phone].record.as_ref().unwrap();
        let before = record.game().actor(&record.position_after(record.steps().len() - 1));
        if matches!(before, Actor::Card(seat) if Some(seat) == record.actor().seat()) {
            return phone;
        }
        world.run_for(SECOND);
    }
}

#[test]
fn ten_phones_and_a_screen_behind_one_address_join_and_finish_under_the_strictest_limit() {
    // One relay takes ten posts at first, so the last of eleven devices waits for the next two.
    // Those who come in the same instant spoil each other's offers, and may wait for more.
    for (relays, gap, most_to_link) in [
        (4, 0, MINUTE),
        (4, 5 * SECOND, 2 * MINUTE),
        (1, 0, 10 * MINUTE),
        (1, 5 * SECOND, 5 * MINUTE),
    ] {
        for seed in 0..3 {
            let mut world = screen_for(seed, 10, relays, crawl(10));
            world.network.weather.limit = Some(Limit::Trickle);
            for phone in 1..=10 {
                world.invite(1);
                world.devices[phone].is_idle = true;
                world.run_for(gap);
            }
            world.run_until(|world| is_meshed(world) || world.network.now > most_to_link);
            let (linked_at, posts) = (world.network.now, world.network.posts);
            println!(
                "{relays} relays, {gap} ms apart: linked after {linked_at} ms and {posts} posts"
            );
            assert!(is_meshed(&world), "seed {seed}: {:?}", links(&world));
            if (seed, gap, relays) == (0, 0, 1) {
                world.devices.iter_mut().skip(1).for_each(|device| device.is_idle = false);
                world.run_until(|world| steps(world, SCREEN) > 0);
                while !world.devices[SCREEN].has_finished() {
                    let shown = steps(&world, SCREEN);
                    world.run_for(5 * SECOND);
                    assert!(steps(&world, SCREEN) > shown, "the game waits for a relay");
                }
                world.finish();
                println!("played with {} posts", world.network.posts - posts);
            }
        }
    }
}

#[test]
fn a_newcomer_links_with_everyone_for_one_post() {
    let mut world = screen_for(1, 4, 4, race(4));
    world.run_for(10 * SECOND);
    for phone in 1..=4 {
        let posts = world.network.posts;
        world.invite(1);
        world.devices[phone].is_idle = true;
        world.run_for(10 * SECOND);
        assert!(is_meshed(&world));
        assert_eq!(world.network.posts - posts, 1);
    }
}

#[test]
fn a_long_game_leaves_enough_of_the_strictest_limit_for_a_reload() {
    let mut world = screen_for(1, 3, 1, crawl(3));
    world.network.weather.limit = Some(Limit::Trickle);
    let mut world = begun(world, 3);
    for reloader in [SCREEN, 1, 2] {
        for _ in 0..60 {
            step(&mut world);
            world.run_for(10 * SECOND);
        }
        come_back(&mut world, reloader);
        world.run_for(15 * SECOND);
        assert!(is_meshed(&world), "{reloader}");
    }
}

#[test]
fn the_screen_sees_a_card_before_its_roll_with_a_link_or_without() {
    for (apart, posts) in [(vec![], 0), (vec![SCREEN], 1), (vec![0, 1, 2], 1)] {
        let mut world = screen_for(1, 2, 1, crawl(2));
        room(&mut world).apart = apart;
        let mut world = begun(world, 2);
        // By then, nobody is still trying to link.
        world.run_for(30 * MINUTE);
        let phone = turn_a_card(&mut world);
        let before = world.network.posts;
        world.run_for(2 * SECOND);
        assert_eq!(steps(&world, SCREEN), steps(&world, phone));
        assert_eq!(world.network.posts - before, posts);
    }
}

#[test]
fn a_move_that_can_be_undone_stays_on_its_phone() {
    let mut world = begun(screen_for(1, 2, 1, crawl(2)), 2);
    let phone = loop {
        let phone = step(&mut world);
        if world.devices[phone].record.as_ref().unwrap().can_undo() {
            break phone;
        }
    };
    world.run_for(MINUTE);
    assert!(steps(&world, SCREEN) < steps(&world, phone));
    assert!(world.devices[phone].record.as_ref().unwrap().can_undo());
}

#[test]
fn a_link_that_falls_silent_in_a_fight_only_delays_the_card_and_is_made_again() {
    let mut world = begun(screen_for(1, 2, 2, crawl(2)), 2);
    let phone = turn_a_card(&mut world);
    room(&mut world).apart.push(phone);
    world.run_for(15 * SECOND);
    assert_eq!(steps(&world, SCREEN), steps(&world, phone));
    world.run_for(10 * SECOND);
    assert_eq!(world.devices[SCREEN].session.linking(), Linking::Unlinked);

    room(&mut world).apart.clear();
    world.run_for(2 * MINUTE);
    assert!(is_meshed(&world));
}

#[test]
fn phones_stay_linked_when_the_screen_closes_and_all_link_again_after_any_reload() {
    let mut world = race_of(3);
    go_away(&mut world, SCREEN);
    world.run_for(10 * SECOND);
    assert_eq!(links(&world)[1..], [2, 2, 2]);
    for reloaders in [SCREEN..1, 1..2, 1..2, 2..4, SCREEN..4] {
        reloaders.clone().for_each(|device| come_back(&mut world, device));
        world.run_for(30 * SECOND);
        assert!(is_meshed(&world), "{reloaders:?}: {:?}", links(&world));
    }
    finish(&mut world);
}

#[test]
fn a_peer_passes_on_the_table_between_two_that_cannot_link() {
    let mut world = screen_for(1, 2, 1, race(2));
    room(&mut world).walls.push((SCREEN, 2));
    let mut world = begun(world, 2);
    assert_eq!(links(&world), [1, 2, 1]);
    world.network.cuts.extend((0..3).map(|device| (device, 0)));
    finish(&mut world);
}

#[test]
fn a_linked_turn_is_delivered_at_once_and_called_sent_only_when_the_relays_have_it() {
    let mut world = race_of(2);
    world.run_for(5 * MINUTE);
    let (posts, session) =
        (world.network.posts, |world: &World<Race>, test: fn(&Session) -> bool| {
            test(&world.devices[1].session)
        });
    world.devices[1].session.react(0);
    assert!(session(&world, Session::has_unsent_change));
    world.run_for(2 * SECOND);
    assert!(session(&world, Session::is_delivered) && !session(&world, Session::is_sent));
    world.run_for(2 * MINUTE + 10 * SECOND);
    assert!(session(&world, Session::is_sent));
    assert_eq!(world.network.posts - posts, 2);
}

#[test]
fn the_relays_have_the_end_of_a_game_and_the_last_step_before_the_room_closed() {
    for is_played_out in [true, false] {
        let mut world = race_of(2);
        if is_played_out {
            finish(&mut world);
            world.run_for(3 * SECOND);
        } else {
            world.devices[1].session.react(0);
            world.run_for(2 * SECOND);
            world.devices.iter_mut().for_each(|device| device.pool.hide());
            world.run_for(SECOND);
        }
        (0..3).for_each(|device| go_away(&mut world, device));
        world.invite(1);
        world.run_for(3 * SECOND);
        assert_eq!(world.devices[3].session.table(), world.devices[1].session.table());
    }
}

#[test]
fn a_watcher_who_cannot_link_is_kept_up_by_the_relays() {
    for has_webrtc in [true, false] {
        let mut world = race_of(2);
        room(&mut world).apart.push(3);
        world.invite(1);
        world.devices[3].session.allow_links(1, has_webrtc);
        world.run_for(20 * SECOND);
        assert_eq!(world.devices[3].session.linking(), Linking::Unlinked);
        world.devices[1].session.react(0);
        world.run_for(2 * SECOND);
        assert_eq!(world.devices[3].session.table(), world.devices[1].session.table());
    }
}

#[test]
fn friends_who_are_far_apart_soon_stop_trying_to_link() {
    let mut world = screen_for(1, 3, 1, race(3));
    room(&mut world).apart.extend(0..4);
    let mut world = begun(world, 3);
    world.run_for(10 * MINUTE);
    let posts = world.network.posts;
    println!("{posts} posts");
    world.run_for(60 * MINUTE);
    assert!(posts <= 16 && world.network.posts == posts);
}
