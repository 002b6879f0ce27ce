//! A table with a shared screen: who joins it, the draft, and the game after the first.

use dungeon_engine::race::Race;
use dungeon_engine::{Party, Random, Record, Seat, Skill};
use dungeon_live::{Invitation, Membership, Millis, Notice, RelaySource, Session, SharedTable};

use crate::device::Device;
use crate::network::address;
use crate::scenes::{come_back, go_away};
use crate::world::{Habits, World};
use crate::{STORM, race};

const SCREEN: usize = 0;
const CARDS: u8 = 10;
/// Long enough for every device to hear of a change.
const A_MOMENT: Millis = 3_000;

/// A screen's open lobby for up to this many seats, which these phones have opened.
fn night(seed: u64, most_seats: u8, phones: usize) -> World<Race> {
    let mut world = World::hosting(seed, "", 2, RelaySource::Given, race(2));
    let relays = vec![address(0), address(1)];
    let invitation = Invitation::new([seed, 2, 3], relays, RelaySource::Given);
    let table = SharedTable::new(String::new(), None, Vec::new()).shown_on(7, 2..=most_seats);
    world.devices[SCREEN] = Device::new(Membership::host(invitation, 7, table));
    world.invite(phones);
    world.devices.iter_mut().for_each(|device| device.is_idle = true);
    world.run_until(|world| world.devices.iter().all(|device| device.session.table().is_some()));
    world
}

/// The same, once the first few have joined one after another, as "1", "2" and so on.
fn joined(most_seats: u8, phones: usize, players: usize) -> World<Race> {
    let mut world = night(1, most_seats, phones);
    (1..=players).for_each(|phone| act(&mut world, phone, |it| it.enrol(&phone.to_string(), None)));
    world
}

fn act(world: &mut World<Race>, device: usize, action: impl FnOnce(&mut Session)) {
    action(&mut world.devices[device].session);
    run(world, A_MOMENT);
}

fn begin(session: &mut Session) {
    let party = Party::of(session.lineup().into_iter().map(|entrant| entrant.player));
    let game = race(party.players.len())();
    session.begin(&Record::new(session.next_game_id(), game, party, None).unwrap());
}

/// Lets time pass, while each device begins a called game and goes on to the latest, as the app does.
fn run(world: &mut World<Race>, span: Millis) {
    let end = world.network.now + span;
    while world.network.now < end {
        world.tick();
        for device in world.devices.iter_mut().filter(|it| it.away_until <= world.network.now) {
            if device.session.can_begin() {
                begin(&mut device.session);
            }
            let latest = device.session.next_game_id().wrapping_sub(1);
            if device.record.as_ref().is_none_or(|record| record.id() != latest) {
                device.record = device.session.latest_game();
            }
        }
    }
}

fn play_out(world: &mut World<Race>) -> Record<Race> {
    world.devices.iter_mut().for_each(|device| device.is_idle = false);
    let game = world.finish();
    world.devices.iter_mut().for_each(|device| device.is_idle = true);
    game
}

fn names(party: &Party) -> Vec<&str> {
    party.players.iter().map(|player| player.name.as_str()).collect()
}

fn lineup(world: &World<Race>, device: usize) -> Vec<String> {
    let lineup = world.devices[device].session.lineup();
    lineup.iter().map(|entrant| entrant.player.name.as_str().to_owned()).collect()
}

fn turn(world: &World<Race>) -> Option<Seat> {
    world.devices[SCREEN].session.draft().unwrap().turn
}

#[test]
fn ten_who_join_at_once_in_a_storm_all_have_a_place_and_a_colour_of_their_own() {
    for seed in 0..20 {
        let mut world = night(seed, 10, 10);
        (world.network.weather, world.habits) = (STORM, Habits { sleep: 4, reload: 4, meddle: 0 });
        world.devices[1..].iter_mut().for_each(|phone| phone.session.enrol("Jo", None));
        world.run_for(20_000);
        (world.network.weather, world.habits) = Default::default();
        world.run_until(|world| world.devices.iter().all(|it| it.session.lineup().len() == 10));
        let lineup = world.devices[SCREEN].session.lineup();
        assert!(world.devices.iter().all(|device| device.session.lineup() == lineup));
        assert!((0..10).all(|token| lineup.iter().any(|it| it.player.token == token)));
        assert!(world.devices.iter().all(|device| device.notices.is_empty()));
    }
}

#[test]
fn a_phone_starts_and_plays_a_game_whose_screen_has_closed_and_the_screen_catches_up() {
    let mut world = night(1, 4, 2);
    go_away(&mut world, SCREEN);
    act(&mut world, 1, |it| it.enrol("Ann", None));
    assert!(!world.devices[1].session.may_call(), "the Race needs two");
    act(&mut world, 1, |it| it.enrol("Wick", Some(Skill::Normal)));
    act(&mut world, 1, |it| it.enrol("Gran", None));
    act(&mut world, 2, |it| it.call(0, &[]));
    assert!(!world.devices[1].session.is_called(), "whoever has not joined starts nothing");
    act(&mut world, 1, |it| it.call(0, &[]));
    assert!(world.devices[1].session.own_seats().eq([Seat(0), Seat(2)]));
    come_back(&mut world, SCREEN);
    assert_eq!(names(play_out(&mut world).party()), ["Ann", "Wick", "Gran"]);
}

#[test]
fn a_screen_takes_no_seat_and_plays_no_bot() {
    let mut world = joined(4, 1, 1);
    act(&mut world, SCREEN, |it| it.enrol("Screen", None));
    act(&mut world, SCREEN, |it| it.enrol("Wick", Some(Skill::Normal)));
    act(&mut world, SCREEN, |it| it.call(0, &[]));
    run(&mut world, A_MOMENT);
    let link = world.devices[1].session.seat_link().unwrap();
    act(&mut world, 1, |it| it.give_to_bot(Seat(0), Skill::Normal));
    go_away(&mut world, 1);
    act(&mut world, SCREEN, |it| {
        it.ask_for(Seat(1));
        it.give_to_person(Seat(1));
        it.open_seat_link(link);
    });
    run(&mut world, 60_000);
    let screen = &world.devices[SCREEN].session;
    assert_eq!(lineup(&world, SCREEN), ["1", "Wick"]);
    assert!(!screen.has_seat() && !screen.acts_for(Seat(0)) && !screen.acts_for(Seat(1)));
}

#[test]
fn at_a_full_table_a_person_takes_a_bots_place_or_else_waits_for_one() {
    let mut world = joined(3, 4, 1);
    for name in ["Wick", "Moss", "One too many"] {
        act(&mut world, 1, |it| it.enrol(name, Some(Skill::Normal)));
    }
    assert_eq!(lineup(&world, SCREEN), ["1", "Wick", "Moss"]);
    (2..=4).for_each(|phone| act(&mut world, phone, |it| it.enrol(&phone.to_string(), None)));
    assert_eq!(lineup(&world, SCREEN), ["1", "3", "2"]);
    let first = world.devices[SCREEN].session.lineup()[0].id;
    act(&mut world, 2, |it| it.dismiss(first));
    assert_eq!(lineup(&world, SCREEN)[0], "1", "a player cannot send another away");
    act(&mut world, SCREEN, |it| it.dismiss(first));
    let mut left = lineup(&world, 4);
    left.sort();
    assert_eq!(left, ["2", "3", "4"]);
}

#[test]
fn adding_and_removing_bots_never_fills_the_table() {
    let mut world = joined(4, 1, 1);
    let phone = &mut world.devices[1].session;
    for _ in 0..100 {
        phone.enrol("Wick", Some(Skill::Normal));
        phone.dismiss(phone.lineup()[1].id);
    }
    assert_eq!((phone.table().unwrap().all_chairs().count(), phone.lineup().len()), (2, 1));
}

#[test]
fn a_call_does_not_outlive_those_who_made_it() {
    let mut world = joined(4, 3, 2);
    act(&mut world, 1, |it| it.call(CARDS, &[]));
    act(&mut world, 1, Session::leave);
    act(&mut world, 3, |it| it.enrol("3", None));
    assert!(world.devices[2].session.may_call());
}

#[test]
fn each_picks_in_turn_a_card_that_is_left_and_the_game_then_begins() {
    let mut world = joined(4, 2, 2);
    act(&mut world, 1, |it| it.enrol("Wick", Some(Skill::Normal)));
    act(&mut world, 1, |it| it.call(CARDS, &[Seat(1), Seat(2)]));
    act(&mut world, 1, |it| it.pick(Some(5)));
    act(&mut world, 1, |it| it.pick(None));
    assert_eq!(turn(&world), Some(Seat(1)), "nobody picks out of turn, or hurries another at once");
    act(&mut world, 2, |it| it.pick(Some(4)));
    act(&mut world, 1, |it| it.pick(Some(4)));
    let draft = world.devices[SCREEN].session.draft().unwrap();
    assert!(matches!(draft.picks[..], [None, Some(4), Some(_)]), "{draft:?}");
    act(&mut world, 1, |it| it.pick((0..10).find(|&card| draft.holder(card).is_none())));
    run(&mut world, A_MOMENT);
    assert!(world.devices.iter().all(|device| device.record.is_some()));
}

#[test]
fn nobody_who_leaves_or_is_away_stalls_a_draft() {
    let mut world = joined(4, 4, 4);
    act(&mut world, 4, |it| it.call(CARDS, &[]));
    act(&mut world, 1, Session::leave);
    assert_eq!((lineup(&world, SCREEN)[0].as_str(), turn(&world)), ("2", Some(Seat(0))));
    [2, 3].into_iter().for_each(|phone| go_away(&mut world, phone));
    run(&mut world, 15_000);
    act(&mut world, 4, |it| it.pick(None));
    run(&mut world, 55_000);
    assert_eq!(turn(&world), Some(Seat(1)));
    run(&mut world, 15_000);
    assert_eq!(turn(&world), Some(Seat(2)));
    // The last to pick puts their phone away before it has begun the game.
    world.devices[4].session.pick(None);
    run(&mut world, 1_500);
    go_away(&mut world, 4);
    come_back(&mut world, 2);
    run(&mut world, 10_000);
    assert_eq!(names(world.devices[SCREEN].record.as_ref().unwrap().party()), ["2", "3", "4"]);
}

#[test]
fn late_arrivals_have_the_seat_of_one_who_left_and_a_new_one_in_the_next_game() {
    let mut world = joined(4, 5, 3);
    act(&mut world, 1, |it| it.call(0, &[]));
    act(&mut world, 4, |it| it.enrol("4", None));
    act(&mut world, 5, |it| it.enrol("5", None));
    assert!(!world.devices[4].session.may_arrange(), "until then they only watch");
    let mut watched = world.devices[4].record.clone().unwrap();
    act(&mut world, 2, Session::leave);
    let first = play_out(&mut world);
    act(&mut world, 5, |it| it.call(0, &[]));
    let next = play_out(&mut world);
    assert_eq!(names(first.party()), ["1", "2", "3"]);
    assert_eq!(names(next.party()), ["1", "4", "3", "5"]);
    assert_eq!(next.party().people(), 4);
    world.devices[4].session.membership().mark(&mut watched);
    assert_eq!(watched.held_seats(), Some(Vec::new()), "the leaver's looks stay hidden");
    assert!([0, 2].iter().all(|&seat| first.party().players[seat] == next.party().players[seat]));
}

#[test]
fn whoever_takes_over_a_bot_waits_for_no_second_seat() {
    let mut world = joined(4, 2, 1);
    act(&mut world, 1, |it| it.enrol("Wick", Some(Skill::Normal)));
    act(&mut world, 1, |it| it.call(0, &[]));
    act(&mut world, 2, |it| it.enrol("2", None));
    act(&mut world, 2, |it| it.ask_for(Seat(1)));
    let asker = world.devices[2].session.membership().device();
    act(&mut world, 1, |it| it.allow(Seat(1), asker));
    assert!(world.devices[2].notices.contains(&Notice::SeatHere(Seat(1))));
    assert_eq!(lineup(&world, SCREEN).len(), 2);
}

#[test]
fn games_that_are_begun_while_others_still_join_end_alike_and_nobody_is_forgotten() {
    let mut left_out = 0;
    for seed in 0..60 {
        let (mut world, mut random) = (night(seed, 4, 4), Random::new(seed));
        world.devices.iter_mut().for_each(|device| device.is_idle = false);
        world.network.weather = STORM;
        for phone in 1..=4 {
            world.devices[phone].session.enrol(&phone.to_string(), None);
            world.devices.iter_mut().for_each(|device| device.session.call(0, &[]));
            run(&mut world, random.below(4_000).into());
        }
        run(&mut world, 30_000);
        world.network.weather = Default::default();
        while world.devices.iter().any(|device| device.record.is_none()) {
            act(&mut world, 1, |it| it.call(0, &[]));
        }
        let game = play_out(&mut world);
        left_out += 4 - game.party().players.len();
        assert_eq!(game.party().players, world.devices[1].session.table().unwrap().players());
        assert_eq!(lineup(&world, SCREEN).len(), 4, "seed {seed}");
    }
    assert!(left_out > 10, "some should come too late for the first game");
}
