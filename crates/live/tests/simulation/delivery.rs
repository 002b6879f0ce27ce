//! How a turn reaches the others through relays that lie, limit, refuse and die.

use dungeon_engine::race::Race;
use dungeon_engine::{Game, Seat};
use dungeon_live::{EventKind, Membership, Millis, Outage, RelaySource, Session, Status, check};

use crate::network::address;
use crate::race;
use crate::relay::{EPOCH, Limit, Temper};
use crate::scenes::{come_back, go_away};
use crate::world::{World, lobby};

const MINUTE: Millis = 60_000;
const DAY: u64 = 24 * 60 * 60;
const HOST: usize = 0;
const FRIEND: usize = 1;

/// A host who is about to look for relays of these tempers.
fn hosting(tempers: &[Temper], source: RelaySource) -> World<Race> {
    let mut world = World::hosting(1, "hf", tempers.len(), source, race(2));
    world.network.relays.iter_mut().zip(tempers).for_each(|(relay, &it)| relay.temper = it);
    world
}

/// Two players who take no step unless told to. Every relay is level.
fn seated(relays: usize, source: RelaySource) -> World<Race> {
    let mut world = hosting(&vec![Temper::Sound; relays], source);
    world.invite(1);
    world.run_until(|world| world.devices[FRIEND].session.has_seat());
    world.devices.iter_mut().for_each(|device| device.is_idle = true);
    world.run_for(MINUTE);
    world
}

fn two_at(relays: usize) -> World<Race> {
    seated(relays, RelaySource::Given)
}

fn host(world: &World<Race>) -> &Session {
    &world.devices[HOST].session
}

/// The host changes the table, which is sent as a turn is.
fn change(world: &mut World<Race>) {
    world.devices[HOST].session.react(0);
}

fn has_arrived(world: &World<Race>) -> bool {
    host(world).table() == world.devices[FRIEND].session.table()
}

fn time_until(world: &mut World<Race>, is_done: impl Fn(&World<Race>) -> bool) -> Millis {
    let start = world.network.now;
    world.run_until(is_done);
    world.network.now - start
}

fn posts_since(world: &World<Race>, start: Millis) -> Vec<usize> {
    let relays = world.network.relays.iter();
    relays.map(|relay| relay.posts.iter().filter(|&&at| at > start).count()).collect()
}

fn turn(world: &mut World<Race>, relays: impl IntoIterator<Item = usize>, temper: Temper) {
    for relay in relays {
        world.network.relays[relay].temper = temper;
        if temper == Temper::Dead {
            world.network.hang_up(relay);
        }
    }
}

fn finish(world: &mut World<Race>) {
    world.devices.iter_mut().for_each(|device| device.is_idle = false);
    let game = world.finish();
    assert_eq!(game.game().actor(game.position()).seat(), None);
}

#[test]
fn what_a_relay_accepts_and_does_not_keep_is_never_called_sent() {
    for temper in [Temper::Swallows, Temper::OnlyForwards] {
        let mut world = two_at(1);
        go_away(&mut world, FRIEND);
        turn(&mut world, [0], temper);
        change(&mut world);
        for _ in 0..600 {
            world.tick();
            assert!(host(&world).has_unsent_change());
        }
        assert_eq!(host(&world).outage(), Some(Outage::Refused));

        turn(&mut world, [0], Temper::Sound);
        assert!(time_until(&mut world, |world| host(world).is_sent()) <= 3 * MINUTE);
        come_back(&mut world, FRIEND);
        world.run_for(2_000);
        assert!(has_arrived(&world) && host(&world).status() == Status::Live);
    }
}

#[test]
fn a_change_is_sent_once_two_relays_have_given_it_back() {
    let mut world = two_at(2);
    turn(&mut world, [1], Temper::RefusesPosts("rate-limited: wait"));
    change(&mut world);
    world.run_for(MINUTE);
    assert!(has_arrived(&world) && host(&world).has_unsent_change());
    assert_eq!(host(&world).status(), Status::Live);

    turn(&mut world, [1], Temper::Sound);
    assert!(time_until(&mut world, |world| host(world).is_sent()) <= MINUTE);
    turn(&mut world, 0..2, Temper::Dead);
    world.run_for(MINUTE);
    assert!(!host(&world).has_unsent_change(), "it was sent, whatever has happened since");
}

#[test]
fn one_relay_is_enough_while_the_other_has_failed() {
    for temper in [Temper::Dead, Temper::Swallows, Temper::RefusesPosts("blocked: no")] {
        let mut world = two_at(2);
        turn(&mut world, [1], temper);
        change(&mut world);
        assert!(time_until(&mut world, |world| host(world).is_sent()) <= 5_000);
        finish(&mut world);
    }
}

#[test]
fn a_phone_that_loses_its_signal_just_after_a_turn_has_left_it_on_two_relays() {
    for unreachable in 0..4 {
        let mut world = two_at(4);
        world.network.cuts.push((FRIEND, unreachable));
        change(&mut world);
        world.run_for(1_000);
        go_away(&mut world, HOST);
        world.run_for(1_000);
        assert!(has_arrived(&world), "{unreachable}");
    }
}

#[test]
fn changes_take_turns_among_the_relays() {
    let mut world = two_at(4);
    let start = world.network.now;
    for _ in 0..4 {
        change(&mut world);
        world.run_until(|world| host(world).is_sent());
    }
    assert_eq!(posts_since(&world, start), [2; 4]);
}

#[test]
fn hiding_the_page_posts_to_every_relay_at_once_even_one_that_rests() {
    let mut world = two_at(4);
    turn(&mut world, 0..4, Temper::RefusesPosts("rate-limited: wait"));
    change(&mut world);
    world.run_for(2 * MINUTE);
    turn(&mut world, 0..4, Temper::Sound);
    let start = world.network.now;
    world.devices[HOST].pool.hide();
    world.tick();
    world.devices[HOST].away_until = Millis::MAX;
    world.tick();
    assert_eq!(posts_since(&world, start), [1; 4]);
    assert!(has_arrived(&world));
}

#[test]
fn hiding_the_page_sends_turns_that_were_held_back() {
    let mut world = World::new(5, "hbf", 2, 3, race(3));
    world.devices[FRIEND].is_idle = true;
    world.run_until(|world| world.devices[FRIEND].session.table().is_some());
    world.devices[FRIEND].session.join(Seat(2), "Ben", "");
    world.run_until(|world| host(world).table().unwrap().round().is_some());
    world.devices[HOST].session.give_to_bot(Seat(2), dungeon_engine::Skill::Normal);
    world.run_for(4_000);
    world.devices[HOST].is_idle = true;
    world.run_for(1_000);
    assert!(host(&world).has_unsent_change() && !has_arrived(&world));

    world.devices[HOST].pool.hide();
    world.run_for(1_000);
    assert!(has_arrived(&world));
}

#[test]
fn hiding_the_page_again_and_again_does_not_pester_a_relay() {
    let mut world = two_at(1);
    turn(&mut world, [0], Temper::RefusesPosts("blocked: no"));
    let start = world.network.now;
    change(&mut world);
    for _ in 0..10 {
        world.tick();
        world.devices[HOST].pool.hide();
        world.tick();
        world.devices[HOST].pool.show();
    }
    assert_eq!(posts_since(&world, start), [2]);
}

#[test]
fn only_a_change_made_on_this_page_holds_it_open() {
    let mut world = two_at(1);
    turn(&mut world, [0], Temper::Dead);
    come_back(&mut world, HOST);
    world.run_for(5_000);
    assert!(!host(&world).has_unsent_change());
    change(&mut world);
    assert!(host(&world).has_unsent_change());
}

#[test]
fn rests_grow_to_minutes_and_end_with_an_accepted_post() {
    let mut world = two_at(1);
    let gaps_in = |world: &mut World<Race>, span| {
        turn(world, [0], Temper::RefusesPosts("rate-limited: wait"));
        let before = world.network.relays[0].posts.len();
        change(world);
        world.run_for(span);
        let posts = world.network.relays[0].posts[before..].windows(2);
        posts.map(|pair| (pair[1] - pair[0]) / 1000).collect::<Vec<_>>()
    };
    let gaps = gaps_in(&mut world, 15 * MINUTE);
    assert_eq!(gaps, [3, 6, 10, 15, 15, 15, 30, 45, 60, 120, 180, 180, 180]);

    turn(&mut world, [0], Temper::Sound);
    world.run_until(|world| host(world).is_sent());
    assert_eq!(gaps_in(&mut world, 15_000), [3, 6]);
}

#[test]
fn a_room_that_shares_a_trickle_of_posts_finishes_its_game_at_two_tries_a_minute_each() {
    let mut world = World::new(2, "hfff", 4, 4, race(4));
    world.network.weather.limit = Some(Limit::Trickle);
    world.finish();
    let minutes = world.network.now / MINUTE;
    assert!(minutes >= 3, "the limit was reached");
    for relay in &world.network.relays {
        let late_posts = relay.posts.iter().filter(|&&at| at > 3 * MINUTE).count() as u64;
        let most = 2 * world.devices.len() as u64 * minutes;
        assert!(late_posts <= most, "{late_posts} posts in {minutes} minutes");
    }
}

#[test]
fn a_relay_that_refuses_is_tried_again_rarely_whatever_it_says() {
    for (reason, most) in [("blocked: no", 8), ("pow: 28 bits", 8), ("go away", 30), ("", 30)] {
        let mut world = two_at(1);
        let start = world.network.now;
        turn(&mut world, [0], Temper::RefusesPosts(reason));
        change(&mut world);
        world.run_for(60 * MINUTE);
        assert_eq!(host(&world).outage(), Some(Outage::Refused));
        assert!((5..=most).contains(&posts_since(&world, start)[0]), "{reason}");

        turn(&mut world, [0], Temper::Sound);
        assert!(time_until(&mut world, has_arrived) <= 10 * MINUTE);
    }
}

#[test]
fn one_refusal_costs_half_a_minute_and_no_connection() {
    let asks = Temper::RefusesAsks(EventKind::Current, "auth-required: who?");
    for temper in [Temper::RefusesPosts("blocked: no"), asks] {
        let mut world = two_at(1);
        turn(&mut world, [0], temper);
        change(&mut world);
        world.run_until(|world| host(world).outage() == Some(Outage::Refused));
        turn(&mut world, [0], Temper::Sound);
        assert!(time_until(&mut world, |world| host(world).is_sent()) <= 32_000);
        assert_eq!(world.network.relays[0].connections.len(), 2);
    }
}

/// Gives the host twenty more tables, each a lobby that nobody has come to.
fn add_lobbies(world: &mut World<Race>, relays: usize) {
    let lobbies = (0..20).map(|_| lobby("hf", relays, RelaySource::Given, &mut world.random));
    let sessions = lobbies.map(|member| Session::new(member, check::<Race>));
    world.devices[HOST].other_tables = sessions.collect();
}

#[test]
fn twenty_tables_share_one_socket_to_each_relay() {
    let mut world = two_at(4);
    add_lobbies(&mut world, 4);
    world.run_for(MINUTE);
    assert!(world.devices[HOST].other_tables.iter().all(Session::is_sent));
    assert_eq!(world.network.sockets_of(HOST), [0, 1, 2, 3]);
    assert!(world.network.relays.iter().all(|relay| relay.connections.len() == 2));
    finish(&mut world);
}

#[test]
fn twenty_tables_share_a_rest_and_a_turn_goes_first() {
    let mut world = two_at(1);
    let start = world.network.now;
    turn(&mut world, [0], Temper::RefusesPosts("rate-limited: wait"));
    add_lobbies(&mut world, 1);
    world.run_for(MINUTE);
    assert_eq!(posts_since(&world, start), [6]);

    change(&mut world);
    turn(&mut world, [0], Temper::Sound);
    world.run_until(has_arrived);
    assert_eq!(world.network.relays[0].events.len(), 2, "no lobby has been posted yet");
}

#[test]
fn a_room_of_ten_stays_within_48_connections_a_minute_to_a_relay_that_hangs_up() {
    let mut world = World::new(3, "hf", 10, 1, race(2));
    for _ in 0..150 {
        world.run_for(2_000);
        world.network.hang_up(0);
    }
    let connections = &world.network.relays[0].connections;
    let last_minute = connections.iter().filter(|&&at| at + MINUTE > world.network.now).count();
    assert!((10..=48).contains(&last_minute), "{last_minute}");
}

#[test]
fn a_table_that_has_not_changed_for_30_days_is_left_alone_until_it_is_opened() {
    let mut world = hosting(&[Temper::Sound], RelaySource::Given);
    world.invite(0);
    let stored = host(&world).membership().to_text();
    for (days, sockets) in [(29, 1), (31, 0)] {
        let member = Membership::from_text(&stored).unwrap();
        world.devices[HOST].session = Session::glance(member, check::<Race>, EPOCH + days * DAY);
        world.run_for(5_000);
        assert_eq!(world.network.sockets_of(HOST).len(), sockets);
    }
    world.devices[HOST].session.open();
    world.run_for(5_000);
    assert_eq!(host(&world).status(), Status::Live);
}

fn named(world: &World<Race>) -> &[String] {
    host(world).membership().invitation().relays()
}

#[test]
fn the_invitation_names_the_first_four_relays_that_take_a_post_and_return_it() {
    let unfit = [Temper::RefusesPosts("restricted: members"), Temper::Swallows, Temper::Dead];
    let tempers = [&unfit[..], &[Temper::Sound; 5]].concat();
    let mut world = hosting(&tempers, RelaySource::SiteList);
    world.invite(0);
    assert_eq!(named(&world), [3, 4, 5, 6].map(address));
    assert_eq!(world.network.sockets_of(HOST), [3, 4, 5, 6]);
}

#[test]
fn the_host_waits_a_few_seconds_for_three_relays() {
    for (later, expected) in [(Temper::Sound, 3), (Temper::Silent, 1)] {
        let mut tempers = [Temper::Silent; 5];
        tempers[0] = Temper::Sound;
        let mut world = hosting(&tempers, RelaySource::SiteList);
        world.run_for(3_000);
        turn(&mut world, 1..3, later);
        (1..3).for_each(|relay| world.network.greet_late(relay));
        world.invite(0);
        assert_eq!(named(&world).len(), expected);
        assert!(world.network.now <= 8_000, "{}", world.network.now);
    }
}

#[test]
fn when_all_of_its_relays_fail_a_table_meets_on_the_sites_list() {
    for temper in [Temper::Dead, Temper::Swallows, Temper::RefusesPosts("blocked: no")] {
        let mut world = seated(7, RelaySource::SiteList);
        assert_eq!(world.network.sockets_of(FRIEND), [0, 1, 2, 3]);
        turn(&mut world, 0..4, temper);
        finish(&mut world);
    }
}

#[test]
fn a_friend_whose_relays_work_finds_one_who_is_stranded_and_answers_there() {
    let mut world = seated(7, RelaySource::SiteList);
    world.network.cuts.extend((0..4).map(|relay| (HOST, relay)));
    change(&mut world);
    assert!(time_until(&mut world, has_arrived) <= 2 * MINUTE);
    finish(&mut world);
}

#[test]
fn a_newcomer_finds_a_table_that_has_moved_to_the_sites_list() {
    let mut world = hosting(&[Temper::Sound; 6], RelaySource::SiteList);
    world.invite(1);
    go_away(&mut world, FRIEND);
    turn(&mut world, 0..4, Temper::Dead);
    world.run_for(MINUTE);
    go_away(&mut world, HOST);
    come_back(&mut world, FRIEND);
    assert!(time_until(&mut world, |it| it.devices[FRIEND].session.table().is_some()) <= 10_000);
}

#[test]
fn a_table_that_was_given_its_relays_contacts_no_other() {
    let mut world = seated(7, RelaySource::Given);
    turn(&mut world, 0..4, Temper::Dead);
    change(&mut world);
    world.run_for(10 * MINUTE);
    assert_eq!(host(&world).outage(), Some(Outage::NoAnswer));
    assert!(world.network.relays[4..].iter().all(|relay| relay.connections.len() == 1));
}

#[test]
fn play_goes_on_once_a_fast_clock_is_put_right_though_a_socket_dropped_during_a_post() {
    let mut world = two_at(1);
    world.devices[HOST].clock_ahead = 5 * 60 * 60;
    change(&mut world);
    world.tick();
    world.network.hang_up(0);
    world.run_for(20 * MINUTE);
    assert_eq!(host(&world).outage(), Some(Outage::WrongClock));

    world.devices[HOST].clock_ahead = 0;
    assert!(time_until(&mut world, |world| host(world).is_sent()) <= 2_000);
    assert_eq!(host(&world).outage(), None);
    finish(&mut world);
}

#[test]
fn a_relay_that_forgot_is_sent_the_table_again() {
    let mut world = two_at(1);
    world.network.relays[0].events.clear();
    assert!(time_until(&mut world, |it| !it.network.relays[0].events.is_empty()) <= MINUTE);
}

#[test]
fn a_relay_that_stops_answering_is_noticed() {
    let mut world = two_at(1);
    turn(&mut world, [0], Temper::Silent);
    assert!(time_until(&mut world, |it| host(it).outage() == Some(Outage::NoAnswer)) <= 70_000);
}

#[test]
fn dates_rise_strictly_however_fast_the_posts() {
    let mut world = two_at(1);
    let start = world.network.now;
    for _ in 0..10 {
        change(&mut world);
        world.tick();
    }
    world.run_for(5_000);
    assert!(has_arrived(&world));
    assert_eq!(posts_since(&world, start), [10]);
}
