//! How one device treats the messages that it is given.

use dungeon_engine::race::{Board, Race, Setup};
use dungeon_engine::{Game, Party, Player, Random, Record};
use dungeon_live::{
    Chair, Channel, EventKind, Invitation, MAX_MESSAGE_BYTES, Membership, Notice, Pool, RelayOrder,
    RelayReport, RelaySource, Session, SharedTable, check,
};

const DATE: u64 = 1_800_000_000;

fn invitation(id: u64) -> Invitation {
    Invitation::new([id, 2, 3], vec!["wss://relay.example".into()], RelaySource::Given)
}

/// A host with both seats, at a table that is still a lobby.
fn host(id: u64) -> Session {
    let chair = |token| {
        Chair::new(
            Player { name: format!("P{token}").into(), bot: None, token },
            String::new(),
            Some(7),
        )
    };
    let table = SharedTable::new(String::new(), None, vec![chair(0), chair(1)]);
    Session::new(Membership::host(invitation(id), 7, table), check::<Race>)
}

fn guest() -> Session {
    Session::new(Membership::guest(invitation(1), 8), check::<Race>)
}

/// Connects to a relay that holds this message, and gives the orders that follow.
fn hear(session: &mut Session, text: &str) -> Vec<(usize, RelayOrder)> {
    let (mut pool, kind) = (Pool::default(), EventKind::Current);
    let channel = Channel { device: session.membership().device(), kind };
    let message = RelayReport::Message { channel, text, own_stamp: None };
    let sessions = &mut [session];
    for report in [RelayReport::Opened, message, RelayReport::AllRead(kind)] {
        pool.poll(sessions, 0, DATE);
        pool.hear(sessions, 0, report, 0);
    }
    pool.poll(sessions, 0, DATE)
}

fn new_race(session: &Session) -> Record<Race> {
    let race = dungeon_engine::Game::new(Setup { board: Board::standard(), seats: 2 }).unwrap();
    Record::new(session.next_game_id(), race, Party::of(session.table().unwrap().players()), None)
        .unwrap()
}

fn message_of_a_game(id: u64) -> String {
    let mut session = host(id);
    session.begin(&new_race(&session));
    let Some((_, RelayOrder::Post { text, .. })) = hear(&mut session, "").pop() else { panic!() };
    text
}

#[test]
fn a_damaged_oversized_or_foreign_message_is_ignored() {
    let (ours, foreign) = (message_of_a_game(1), message_of_a_game(2));
    let (head, link) = (ours.split_once('\n').unwrap().0, foreign.split_once('\n').unwrap().1);
    let mut wrong = vec![
        format!("{head}\n{link}"),
        format!("{ours}\n{}", "x".repeat(MAX_MESSAGE_BYTES)),
        foreign.clone(),
    ];
    wrong.extend((0..ours.len()).map(|end| ours[..end].to_owned()));
    let mut guest = guest();
    for text in &wrong {
        hear(&mut guest, text);
        assert!(guest.table().is_none() && guest.take_notices().is_empty(), "{text}");
    }
    hear(&mut guest, &ours);
    assert!(guest.latest_game::<Race>().is_some());
}

#[test]
fn no_change_to_a_message_can_cause_a_panic() {
    let (sound, mut random) = (message_of_a_game(1), Random::new(1));
    for _ in 0..3_000 {
        let mut bytes = sound.clone().into_bytes();
        for _ in 0..=random.below(3) {
            bytes[random.below(90) as usize] = random.pick(b"AB_-zg09/\n").unwrap();
        }
        let mut session = host(1);
        let mut record = new_race(&session);
        hear(&mut session, str::from_utf8(&bytes).unwrap());
        session.follow(&mut record);
        Pool::default().poll(&mut [&mut session], 60_000, DATE);
        assert_eq!(
            Membership::from_text(&session.membership().to_text()).as_ref(),
            Ok(session.membership())
        );
    }
}

#[test]
fn a_message_from_a_later_release_is_named_as_such() {
    let mut session = host(1);
    hear(&mut session, "4/AAAA");
    assert_eq!(session.take_notices(), [Notice::NewerRelease]);
}

#[test]
fn a_finished_table_is_checked_for_a_week_in_case_of_a_rematch() {
    const DAY: u64 = 24 * 60 * 60;
    let mut session = host(1);
    hear(&mut session, "");
    let (mut race, mut random) = (new_race(&session), Random::new(1));
    session.begin(&race);
    assert!(session.membership().is_worth_checking(DATE + 100 * DAY));

    while let Some(step) = race.game().random_step(race.position(), &mut random) {
        race.play(step, &mut ()).unwrap();
    }
    session.share(&mut race);
    let stored = Membership::from_text(&session.membership().to_text()).unwrap();
    assert_eq!(stored.finished_round(), Some(0));
    assert_eq!([6, 8].map(|days| stored.is_worth_checking(DATE + days * DAY)), [true, false]);
}

#[test]
fn a_watcher_cannot_begin_a_rematch() {
    let mut watcher = guest();
    hear(&mut watcher, &message_of_a_game(1));
    watcher.begin(&new_race(&watcher));
    assert_eq!(watcher.table().and_then(SharedTable::round).map(|round| round.number), Some(0));
    assert!(!watcher.membership().takes_part());
}
