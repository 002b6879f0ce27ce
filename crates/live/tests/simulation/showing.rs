//! A shared screen that leaves, closes or reloads, and the device that takes its place.

use dungeon_engine::Seat;
use dungeon_engine::race::Race;
use dungeon_live::{Millis, Session};

use crate::direct::{MINUTE, SCREEN, SECOND, finish, is_meshed, race_of, room};
use crate::scenes::{come_back, go_away};
use crate::world::World;

const PHONES: [usize; 2] = [1, 2];

fn session(world: &mut World<Race>, device: usize) -> &mut Session {
    &mut world.devices[device].session
}

fn hands(world: &World<Race>) -> [bool; 2] {
    PHONES.map(|phone| world.devices[phone].session.is_on_screen())
}

fn screens(world: &World<Race>) -> Vec<usize> {
    (0..world.devices.len()).filter(|&it| world.devices[it].session.is_screen()).collect()
}

fn add_watcher(world: &mut World<Race>) -> usize {
    world.invite(1);
    world.run_for(10 * SECOND);
    world.devices.len() - 1
}

fn close_screen(world: &mut World<Race>) {
    go_away(world, SCREEN);
    room(world).leave(SCREEN);
}

/// Lets time pass, during which no phone may miss the screen.
fn hold_hands(world: &mut World<Race>, span: Millis) {
    let end = world.network.now + span;
    world.run_until(|world| world.network.now >= end || hands(world) != [true; 2]);
    assert_eq!(hands(world), [true; 2]);
}

#[test]
fn a_screen_that_leaves_is_missed_at_once_and_it_or_another_watcher_takes_its_place() {
    for is_itself in [true, false] {
        let mut world = race_of(2);
        let other = add_watcher(&mut world);
        assert!(!session(&mut world, other).may_take_screen());
        assert!(session(&mut world, SCREEN).membership().watched_game().is_some());
        session(&mut world, SCREEN).leave();
        world.run_for(2 * SECOND);
        assert_eq!(hands(&world), [false; 2]);
        assert!(!session(&mut world, 1).may_take_screen());

        session(&mut world, SCREEN).come_back();
        let heir = if is_itself { SCREEN } else { other };
        session(&mut world, heir).take_screen();
        world.run_for(2 * SECOND);
        assert_eq!((hands(&world), screens(&world)), ([true; 2], vec![heir]));
        assert!(session(&mut world, heir).may_arrange());
        finish(&mut world);
    }
}

#[test]
fn a_closed_screen_is_missed_with_no_post_and_is_back_when_it_opens() {
    for says_goodbye in [true, false] {
        let mut world = race_of(2);
        world.run_for(5 * MINUTE);
        let posts = world.network.posts;
        if says_goodbye {
            close_screen(&mut world)
        } else {
            go_away(&mut world, SCREEN)
        }
        hold_hands(&mut world, 25 * SECOND);
        world.run_for(20 * SECOND);
        assert_eq!((hands(&world), world.network.posts), ([false; 2], posts));

        come_back(&mut world, SCREEN);
        world.run_for(5 * SECOND);
        assert_eq!((hands(&world), screens(&world)), ([true; 2], vec![SCREEN]));
    }
}

#[test]
fn a_screen_that_reloads_or_only_loses_its_links_is_never_missed() {
    let mut world = race_of(2);
    for _ in 0..3 {
        close_screen(&mut world);
        hold_hands(&mut world, 10 * SECOND);
        come_back(&mut world, SCREEN);
        hold_hands(&mut world, 20 * SECOND);
    }
    assert!(is_meshed(&world));
    room(&mut world).apart.push(SCREEN);
    hold_hands(&mut world, 20 * MINUTE);
}

#[test]
fn a_phone_that_slept_through_a_reload_does_not_miss_the_screen() {
    let mut world = race_of(2);
    close_screen(&mut world);
    hold_hands(&mut world, 2 * SECOND);
    world.devices[1].away_until = world.network.now + 5 * MINUTE;
    come_back(&mut world, SCREEN);
    hold_hands(&mut world, 7 * MINUTE);
}

#[test]
fn of_two_who_replace_a_closed_screen_at_once_one_has_it_and_the_first_comes_back_to_watch() {
    let mut world = race_of(2);
    let heirs = [add_watcher(&mut world), add_watcher(&mut world)];
    close_screen(&mut world);
    world.run_for(MINUTE);
    heirs.into_iter().for_each(|heir| session(&mut world, heir).take_screen());
    come_back(&mut world, SCREEN);
    world.run_for(10 * SECOND);
    assert!(matches!(screens(&world)[..], [heir] if heirs.contains(&heir)));
    session(&mut world, SCREEN).leave();
    hold_hands(&mut world, MINUTE);
}

#[test]
fn a_device_that_is_granted_a_seat_as_it_takes_the_screen_is_only_a_player() {
    let mut world = race_of(2);
    let late = add_watcher(&mut world);
    session(&mut world, SCREEN).leave();
    session(&mut world, late).ask_for(Seat(1));
    world.run_for(3 * SECOND);
    assert!(!session(&mut world, late).may_take_screen());

    let device = session(&mut world, late).membership().device();
    session(&mut world, 1).allow(Seat(1), device);
    session(&mut world, late).refuse(Seat(1), device);
    session(&mut world, late).take_screen();
    assert_eq!(screens(&world), [late]);
    world.run_for(3 * SECOND);
    assert!(session(&mut world, late).owns(Seat(1)));
    assert_eq!((hands(&world), screens(&world)), ([false; 2], vec![]));
}
