//! What browsers stored of one Crawl in formats 1 and 2. Ann made it, Ben joined, and a third watched.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::{Seat, Skill};
use dungeon_live::{Invitation, Membership, Session, check};

const INVITATION: &str = include_str!("fixtures/format-1/crawl.invitation");
const LOBBY: &str = include_str!("fixtures/format-1/lobby-host.membership");
const HOST: &str = include_str!("fixtures/format-1/host.membership");
const FRIEND: &str = include_str!("fixtures/format-1/friend.membership");
const WATCHER: &str = include_str!("fixtures/format-1/watcher.membership");

fn session(stored: &str) -> Session {
    Session::new(Membership::from_text(stored).unwrap(), check::<Crawl>)
}

#[test]
fn each_device_has_its_seats_and_its_game_and_can_store_them_again() {
    let invitation = Invitation::from_text(INVITATION).unwrap();
    for (stored, seats) in [(HOST, vec![Seat(0)]), (FRIEND, vec![Seat(1)]), (WATCHER, vec![])] {
        let session = session(stored);
        let (member, game) = (session.membership(), session.latest_game::<Crawl>().unwrap());
        assert_eq!(member.invitation().to_text(), INVITATION);
        assert_eq!((game.id(), game.step_count()), (invitation.id(), 96));
        assert_eq!(game.held_seats(), Some(seats));
        assert!(
            member.table().unwrap().players().iter().map(|it| it.name.as_str()).eq(["Ann", "Ben"])
        );
        assert_eq!(Membership::from_text(&member.to_text()).as_ref(), Ok(member));
    }
}

#[test]
fn a_lobby_keeps_its_free_seat_and_its_host() {
    let mut friend = session(&Membership::restore(None, LOBBY, 1).unwrap());
    assert!(friend.table().unwrap().free_seats().eq([Seat(1)]));
    friend.join(Seat(1), "Ben", "superhero");
    let stored = Membership::restore(Some(LOBBY), &friend.membership().to_text(), 2).unwrap();
    assert!(session(&stored).may_free(Seat(1)));
}

#[test]
fn a_backup_brings_a_claim_and_not_its_device() {
    let mut restored = session(&Membership::restore(None, FRIEND, 1).unwrap());
    assert_eq!((restored.membership().device(), restored.has_seat()), (1, false));
    [Seat(0), Seat(1)].into_iter().for_each(|seat| restored.ask_for(seat));
    assert!(restored.own_seats().eq([Seat(1)]));
}

#[test]
fn format_2_has_the_same_tables() {
    for (first, second) in [
        (LOBBY, include_str!("fixtures/format-2/lobby-host.membership")),
        (FRIEND, include_str!("fixtures/format-2/friend.membership")),
        (WATCHER, include_str!("fixtures/format-2/watcher.membership")),
    ] {
        assert_eq!(session(first).membership(), session(second).membership());
    }
}

#[test]
fn format_2_keeps_a_reaction_a_request_a_stand_in_and_a_leaving() {
    let mut host = session(HOST);
    host.react(2);
    host.ask_for(Seat(1));
    host.give_to_bot(Seat(1), Skill::Hard);
    let stored = session(include_str!("fixtures/format-2/host.membership"));
    assert!(stored.has_asked_for(Seat(1)));
    assert_eq!(stored.membership(), host.membership());

    let leaver = session(include_str!("fixtures/format-2/leaver.membership"));
    assert!(leaver.membership().has_left() && leaver.chair(Seat(1)).unwrap().is_abandoned());
}
