//! How a seat changes hands, and how it does not.

use dungeon_engine::race::Race;
use dungeon_engine::{Seat, Skill};
use dungeon_live::{Chair, Membership, Notice, SeatLink, Session, Unreadable};

use crate::device::Device;
use crate::race;
use crate::scenes::{come_back, go_away, record};
use crate::world::World;

const HOST: usize = 0;
const FRIEND: usize = 1;
const WATCHER: usize = 2;
const OTHER_WATCHER: usize = 3;
const THEIRS: Seat = Seat(1);
/// Long enough for every device to hear of a change.
const A_MOMENT: u64 = 3_000;

/// The friend has taken the first free seat, and two more have come to watch. Nobody plays yet.
fn table(seats: &str) -> World<Race> {
    let mut world = World::new(1, seats, 4, 1, race(seats.len()));
    world.devices.iter_mut().for_each(|device| device.is_idle = true);
    world.run_for(A_MOMENT);
    act(&mut world, FRIEND, |it| {
        let free = it.table().unwrap().free_seats().next().unwrap();
        it.join(free, "Ben", "");
    });
    world.devices.iter_mut().for_each(|device| device.notices.clear());
    world
}

fn act(world: &mut World<Race>, device: usize, action: impl FnOnce(&mut Session)) {
    action(&mut world.devices[device].session);
    world.run_for(A_MOMENT);
}

fn number(world: &World<Race>, device: usize) -> u64 {
    world.devices[device].session.membership().device()
}

/// The device that holds a seat, on which all that are present must agree.
fn holder(world: &World<Race>, seat: Seat) -> Option<usize> {
    let present = world.devices.iter().filter(|device| device.away_until <= world.network.now);
    let held: Vec<_> = present.map(|it| it.session.chair(seat).and_then(Chair::holder)).collect();
    assert!(held.iter().all(|holder| *holder == held[0]), "{held:?}");
    (0..world.devices.len()).find(|&device| Some(number(world, device)) == held[0])
}

fn notices(world: &mut World<Race>) -> Vec<Vec<Notice>> {
    world.devices.iter_mut().map(|device| std::mem::take(&mut device.notices)).collect()
}

fn link(world: &World<Race>, device: usize) -> SeatLink {
    SeatLink::from_text(&(world.devices[device].session.seat_link().unwrap().to_text() + ")."))
        .unwrap()
}

fn play_out(world: &mut World<Race>) {
    world.devices.iter_mut().for_each(|device| device.is_idle = false);
    world.finish();
}

#[test]
fn an_invitation_gives_no_held_seat_in_a_lobby_or_a_game() {
    for seats in ["hff", "hf"] {
        let mut world = table(seats);
        let watcher = number(&world, WATCHER);
        act(&mut world, WATCHER, |it| {
            it.ask_for(THEIRS);
            it.allow(THEIRS, watcher);
            it.free(THEIRS);
            it.join(THEIRS, "Thief", "");
            it.give_to_bot(THEIRS, Skill::Normal);
            it.give_to_person(THEIRS);
            it.rename(THEIRS, "Thief");
            it.refuse(THEIRS, watcher);
        });
        act(&mut world, HOST, |it| it.give_to_person(THEIRS));
        assert_eq!(holder(&world, THEIRS), Some(FRIEND));
        let session = &world.devices[HOST].session;
        assert_eq!(session.table().unwrap().players()[1].name.as_str(), "Ben");
        assert_eq!(session.chair(THEIRS).unwrap().bot(), None);
    }
}

#[test]
fn of_two_who_take_one_seat_at_once_the_loser_is_told_only_which_they_have_instead() {
    let mut world = table("hfff");
    world.devices[WATCHER].session.join(Seat(2), "Cy", "");
    act(&mut world, OTHER_WATCHER, |it| it.join(Seat(2), "Di", ""));
    let lost = Notice::SeatTaken { seat: Seat(2), instead: Some(Seat(3)) };
    assert_eq!(notices(&mut world).concat(), [lost]);
}

#[test]
fn a_seated_device_cannot_allow_its_own_request() {
    let mut world = table("hf");
    let host = number(&world, HOST);
    act(&mut world, HOST, |it| {
        it.ask_for(THEIRS);
        it.allow(THEIRS, host);
    });
    assert_eq!(holder(&world, THEIRS), Some(FRIEND));
    assert!(world.devices[FRIEND].session.requests().eq([(THEIRS, host)]));
}

#[test]
fn a_seat_link_moves_a_seat_once_and_everyone_is_told() {
    for seats in ["hff", "hf"] {
        let mut world = table(seats);
        let first = link(&world, FRIEND);
        world.devices[WATCHER].session.open_seat_link(first.clone());
        world.devices[WATCHER].reload();
        world.network.unplug(WATCHER);
        world.run_for(2 * A_MOMENT);
        assert_eq!(holder(&world, THEIRS), Some(WATCHER));
        let (moved, here) = (Notice::SeatMoved(THEIRS), Notice::SeatHere(THEIRS));
        assert_eq!(notices(&mut world), [[moved], [moved], [here], [moved]]);

        let back = link(&world, WATCHER);
        act(&mut world, FRIEND, |it| it.open_seat_link(back));
        act(&mut world, OTHER_WATCHER, |it| it.open_seat_link(first));
        assert_eq!(holder(&world, THEIRS), Some(FRIEND));
        assert_eq!(notices(&mut world)[OTHER_WATCHER], [moved, Notice::LinkSpent]);
    }
}

#[test]
fn a_seat_link_takes_all_of_a_devices_seats_and_is_refused_if_cut() {
    let mut world = table("hfh");
    let link = link(&world, HOST);
    let text = link.to_text();
    assert!(
        (0..text.len()).all(|end| SeatLink::from_text(&text[..end]) == Err(Unreadable::Damaged))
    );
    act(&mut world, WATCHER, |it| it.open_seat_link(link));
    assert_eq!(
        [0, 1, 2].map(|seat| holder(&world, Seat(seat)).unwrap()),
        [WATCHER, FRIEND, WATCHER]
    );
    play_out(&mut world);
    assert!(world.devices[HOST].played.is_empty() && !world.devices[WATCHER].played.is_empty());
}

#[test]
fn the_holder_or_any_other_seated_person_allows_a_request() {
    for judge in [FRIEND, HOST] {
        let mut world = table("hf");
        let asker = number(&world, WATCHER);
        act(&mut world, WATCHER, |it| it.ask_for(THEIRS));
        act(&mut world, OTHER_WATCHER, |it| it.allow(THEIRS, asker));
        assert_eq!(holder(&world, THEIRS), Some(FRIEND));

        act(&mut world, judge, |it| it.allow(THEIRS, asker));
        assert_eq!(holder(&world, THEIRS), Some(WATCHER));
        let (moved, here) = (Notice::SeatMoved(THEIRS), Notice::SeatHere(THEIRS));
        assert_eq!(notices(&mut world), [[moved], [moved], [here], [moved]]);
        assert_eq!(world.devices[HOST].session.requests().count(), 0);
        play_out(&mut world);
    }
}

#[test]
fn a_request_that_was_refused_or_replaced_cannot_be_allowed() {
    let mut world = table("hf");
    let (first, second) = (number(&world, WATCHER), number(&world, OTHER_WATCHER));
    act(&mut world, WATCHER, |it| it.ask_for(THEIRS));
    act(&mut world, OTHER_WATCHER, |it| it.ask_for(THEIRS));
    act(&mut world, HOST, |it| it.allow(THEIRS, first));
    act(&mut world, FRIEND, |it| it.refuse(THEIRS, second));
    act(&mut world, HOST, |it| it.allow(THEIRS, second));
    assert_eq!(holder(&world, THEIRS), Some(FRIEND));
    assert_eq!(notices(&mut world)[WATCHER..], [[Notice::SeatRefused(THEIRS)]; 2]);
}

#[test]
fn a_lost_device_that_is_found_again_does_not_get_its_seat_back() {
    let mut world = table("hf");
    go_away(&mut world, FRIEND);
    ["Bo", "Bob", "Bobby"]
        .iter()
        .for_each(|name| world.devices[FRIEND].session.rename(THEIRS, name));
    let asker = number(&world, WATCHER);
    act(&mut world, WATCHER, |it| it.ask_for(THEIRS));
    act(&mut world, HOST, |it| it.allow(THEIRS, asker));
    come_back(&mut world, FRIEND);
    world.run_for(A_MOMENT);
    assert_eq!(holder(&world, THEIRS), Some(WATCHER));
}

#[test]
fn a_latecomer_who_saw_only_the_lobby_cannot_win_a_seat_that_has_been_played() {
    for late in [WATCHER, OTHER_WATCHER, FRIEND] {
        let mut world = World::new(1, "hf", 4, 1, race(2));
        world.devices[1..].iter_mut().for_each(|device| device.is_idle = true);
        world.run_for(A_MOMENT);
        go_away(&mut world, late);
        let early = late % 3 + 1;
        world.devices[early].is_idle = false;
        world.run_until(|world| world.devices[early].played.len() > 1);

        let begun = record(&world, HOST).rewound(0);
        world.devices[late].session.join(THEIRS, "Late", "");
        world.devices[late].session.begin(&begun);
        come_back(&mut world, late);
        world.run_for(A_MOMENT);
        assert_eq!(holder(&world, THEIRS), Some(early));
    }
}

#[test]
fn leaving_a_game_is_told_and_the_seat_waits_for_a_bot_or_a_request() {
    let mut world = table("hf");
    world.devices[HOST].session.rename(THEIRS, "Benny");
    act(&mut world, FRIEND, Session::leave);
    assert_eq!(notices(&mut world)[HOST], [Notice::Left(THEIRS)]);
    assert!(world.devices[HOST].session.chair(THEIRS).unwrap().is_abandoned());

    act(&mut world, WATCHER, |it| {
        it.join(THEIRS, "Thief", "");
        it.ask_for(THEIRS);
    });
    assert_eq!(holder(&world, THEIRS), None);
    act(&mut world, HOST, |it| it.give_to_bot(THEIRS, Skill::Normal));
    assert_eq!(notices(&mut world)[OTHER_WATCHER], [Notice::BotSeated(THEIRS)]);
    play_out(&mut world);
}

#[test]
fn a_seat_at_a_table_that_everyone_has_left_needs_nobody_to_allow_it() {
    let mut world = table("hf");
    act(&mut world, HOST, Session::leave);
    act(&mut world, FRIEND, Session::leave);
    act(&mut world, WATCHER, |it| it.ask_for(THEIRS));
    assert_eq!(holder(&world, THEIRS), Some(WATCHER));
}

#[test]
fn leaving_with_no_relay_is_told_at_the_next_visit() {
    let mut world = table("hf");
    go_away(&mut world, FRIEND);
    act(&mut world, FRIEND, Session::leave);
    come_back(&mut world, FRIEND);
    world.run_for(A_MOMENT);
    assert_eq!(notices(&mut world)[HOST], [Notice::Left(THEIRS)]);
}

#[test]
fn in_a_lobby_leaving_frees_the_seat_as_the_host_also_can_but_no_friend() {
    let mut world = table("hfff");
    act(&mut world, WATCHER, |it| it.join(Seat(2), "Cy", ""));
    act(&mut world, WATCHER, |it| it.free(THEIRS));
    assert_eq!(holder(&world, THEIRS), Some(FRIEND));

    act(&mut world, HOST, |it| it.free(THEIRS));
    assert_eq!(notices(&mut world)[FRIEND], [Notice::SeatFreed]);
    act(&mut world, WATCHER, Session::leave);
    assert_eq!(notices(&mut world)[HOST], [Notice::Left(Seat(2))]);
    assert!(world.devices[HOST].session.table().unwrap().free_seats().eq([1, 2, 3].map(Seat)));
    act(&mut world, OTHER_WATCHER, |it| it.join(Seat(2), "Di", ""));
    assert_eq!(holder(&world, Seat(2)), Some(OTHER_WATCHER));
}

#[test]
fn a_friend_who_leaves_as_the_game_begins_has_still_left() {
    let mut world = table("hff");
    go_away(&mut world, FRIEND);
    world.devices[FRIEND].session.leave();
    act(&mut world, WATCHER, |it| it.join(Seat(2), "Cy", ""));
    come_back(&mut world, FRIEND);
    world.run_for(A_MOMENT);
    assert!(world.devices[HOST].session.chair(THEIRS).unwrap().is_abandoned());
}

#[test]
fn a_second_tab_leaves_with_the_first() {
    let mut world = table("hf");
    let mut first_tab = Device::<Race>::new(world.devices[FRIEND].session.membership().clone());
    first_tab.session.leave();
    act(&mut world, FRIEND, |it| it.adopt(first_tab.session.membership()));
    assert!(world.devices[FRIEND].session.membership().has_left());
    assert_eq!(holder(&world, THEIRS), None);
}

#[test]
fn a_restored_backup_is_another_device_that_may_claim_the_backups_seats_and_no_others() {
    for has_watched in [false, true] {
        let mut world = table("hf");
        let text = |device: usize| world.devices[device].session.membership().to_text();
        let (backup, mine) = (text(FRIEND), has_watched.then(|| text(WATCHER)));
        assert_eq!(Membership::restore(Some(&backup), &backup, 77), None);
        let restored = Membership::restore(mine.as_deref(), &backup, 77).unwrap();
        assert_eq!(Membership::restore(Some(&restored), &backup, 78), None);

        let expected = if has_watched { number(&world, WATCHER) } else { 77 };
        world.devices[WATCHER] = Device::new(Membership::from_text(&restored).unwrap());
        world.devices[WATCHER].is_idle = true;
        world.network.unplug(WATCHER);
        world.run_for(A_MOMENT);
        assert_eq!((number(&world, WATCHER), holder(&world, THEIRS)), (expected, Some(FRIEND)));

        act(&mut world, WATCHER, |it| {
            [Seat(0), THEIRS].into_iter().for_each(|seat| it.ask_for(seat))
        });
        assert_eq!([Seat(0), THEIRS].map(|seat| holder(&world, seat)), [Some(HOST), Some(WATCHER)]);
        assert_eq!(notices(&mut world)[FRIEND], [Notice::SeatMoved(THEIRS)]);
    }
}

#[test]
fn the_friend_who_fills_the_lobby_plays_the_bots_while_the_host_is_away() {
    let mut world = World::new(7, "bhf", 2, 1, race(3));
    go_away(&mut world, HOST);
    world.run_until(|world| world.devices[FRIEND].record.is_some());
    world.run_for(1_000);
    assert_eq!(record(&world, FRIEND).actor().seat(), Some(Seat(1)));
}

#[test]
fn each_copy_is_marked_with_the_seats_that_its_device_holds() {
    let mut world = table("hf");
    let held =
        |world: &World<Race>| [HOST, FRIEND, WATCHER].map(|it| record(world, it).held_seats());
    assert_eq!(held(&world), [vec![Seat(0)], vec![THEIRS], vec![]].map(Some));
    let link = link(&world, FRIEND);
    act(&mut world, WATCHER, |it| it.open_seat_link(link));
    assert_eq!(held(&world), [vec![Seat(0)], vec![], vec![THEIRS]].map(Some));
    play_out(&mut world);
    assert!(
        record(&world, OTHER_WATCHER).was_only_watched()
            && !record(&world, HOST).was_only_watched()
    );
}
