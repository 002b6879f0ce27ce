//! How one device treats what relays say.

use dungeon_engine::race::{Board, Race, Setup};
use dungeon_engine::{Game, Party, Player, Random, Record, Seat};
use dungeon_live::{
    Chair, Invitation, MAX_MESSAGE_BYTES, Membership, Millis, Notice, Order, Report, Session,
    SharedTable, Status, check,
};

const DATE: u64 = 1_800_000_000;

fn invitation(id: u64, relays: usize) -> Invitation {
    Invitation::new([id, 2, 3], (0..relays).map(|relay| format!("wss://{relay}.example")).collect())
}

/// A host with both seats, connected to relays that hold nothing.
fn host(id: u64, relays: usize) -> Session {
    let chair = |token| {
        Chair::new(
            Player { name: format!("P{token}").into(), bot: None, token },
            String::new(),
            Some(7),
        )
    };
    let table = SharedTable::new(String::new(), None, vec![chair(0), chair(1)]);
    connected(Membership::host(invitation(id, relays), 7, table))
}

fn connected(member: Membership) -> Session {
    let mut session = Session::new(member, check::<Race>);
    for report in [Report::Opened, Report::AllRead] {
        for (relay, _) in session.poll(0, DATE) {
            session.hear(relay, report, 0);
        }
    }
    session
}

/// The relay, text and date of each post that is due.
fn posts(session: &mut Session, now: Millis) -> Vec<(usize, String, u64)> {
    let orders = session.poll(now, DATE);
    let post = |(relay, order)| match order {
        Order::Post { text, stamp } => Some((relay, text, stamp)),
        Order::Ask => {
            session.hear(relay, Report::AllRead, now);
            None
        }
        _ => None,
    };
    orders.into_iter().filter_map(post).collect()
}

fn accept(session: &mut Session, (relay, text, stamp): &(usize, String, u64)) {
    session.hear(*relay, Report::Accepted, 0);
    session.hear(*relay, Report::Message { text, own_stamp: Some(*stamp) }, 0);
}

/// A host whose relays all hold its table, and are named in its invitation.
fn settled_host(relays: usize) -> Session {
    let mut session = host(1, relays);
    for (relay, text, stamp) in posts(&mut session, 0) {
        session.hear(relay, Report::Message { text: &text, own_stamp: Some(stamp) }, 0);
        session.hear(relay, Report::Accepted, 0);
    }
    assert_eq!(posts(&mut session, 0), []);
    session
}

fn new_race(session: &Session) -> Record<Race> {
    let race = dungeon_engine::Game::new(Setup { board: Board::standard(), seats: 2 }).unwrap();
    Record::new(session.next_game_id(), race, Party::of(session.table().unwrap().players()), None)
        .unwrap()
}

fn message_of_a_game(id: u64) -> String {
    let mut session = host(id, 1);
    session.begin(&new_race(&session));
    posts(&mut session, 0).remove(0).1
}

#[test]
fn the_invitation_names_the_first_four_relays_that_take_a_post_and_return_it() {
    let mut session = host(1, 8);
    let posts = posts(&mut session, 0);
    session.hear(0, Report::PostRefused("restricted: members only"), 0);
    session.hear(1, Report::Accepted, 0);
    session.hear(2, Report::Closed, 0);
    assert!(!session.membership().can_invite());
    posts[3..].iter().for_each(|post| accept(&mut session, post));
    session.poll(0, DATE);
    assert!(session.membership().can_invite());
    assert_eq!(session.membership().invitation().relays(), &invitation(1, 8).relays()[3..7]);
}

#[test]
fn posts_take_turns_among_the_relays() {
    let mut session = settled_host(3);
    let mut used = Vec::new();
    for _ in 0..4 {
        session.react(0);
        let [post] = &posts(&mut session, 0)[..] else { panic!("news goes to one relay") };
        accept(&mut session, post);
        used.push(post.0);
    }
    assert_eq!(used, [1, 2, 0, 1]);
}

#[test]
fn dates_rise_strictly_within_one_second() {
    let mut session = settled_host(1);
    for expected in DATE + 1..DATE + 4 {
        session.react(0);
        let post = posts(&mut session, 0).remove(0);
        assert_eq!(post.2, expected);
        accept(&mut session, &post);
    }
}

#[test]
fn a_rate_limit_is_waited_out_and_only_the_latest_table_is_sent() {
    let mut session = settled_host(1);
    session.react(0);
    posts(&mut session, 0);
    session.hear(0, Report::PostRefused("rate-limited: slow down"), 0);
    session.react(1);
    assert_eq!(
        (posts(&mut session, 2_000), session.status(), session.is_sent()),
        (vec![], Status::Live, false)
    );
    let post = posts(&mut session, 3_000).remove(0);
    accept(&mut session, &post);
    assert!(session.is_sent());
}

#[test]
fn a_relay_that_will_never_serve_is_dropped_and_any_other_is_tried_again() {
    let lasting = ["pow: 28 bits", "blocked: no", "restricted: pay", "auth-required: who?"];
    for reason in lasting.into_iter().chain(["error: disk full", "invalid: odd", "no prefix"]) {
        for report in [Report::PostRefused(reason), Report::AskRefused(reason)] {
            let mut session = settled_host(1);
            session.react(0);
            posts(&mut session, 0);
            session.hear(0, report, 0);
            assert_eq!(session.status(), Status::Offline);
            session.poll(0, DATE);
            assert_eq!(
                session.poll(5_000, DATE).is_empty(),
                lasting.contains(&reason),
                "{report:?}"
            );
        }
    }
}

#[test]
fn a_wrong_clock_is_named_once_and_its_dates_are_not_kept() {
    let mut session = settled_host(1);
    session.rename(Seat(0), "Ada");
    for now in [0, 3_000] {
        assert_eq!(session.poll(now, DATE + 86_400).len(), 1);
        session.hear(0, Report::PostRefused("invalid: created_at too late"), 0);
    }
    assert_eq!(session.take_notices(), [Notice::ClockWrong]);
    assert_eq!(posts(&mut session, 6_000)[0].2, DATE + 1);
}

#[test]
fn a_relay_that_forgot_is_sent_the_table_again() {
    let mut session = settled_host(1);
    assert_eq!(posts(&mut session, 60_000), []);
    assert_eq!(posts(&mut session, 60_000).len(), 1);
}

#[test]
fn a_relay_that_stops_answering_is_noticed() {
    let mut session = settled_host(1);
    assert_eq!(session.poll(60_000, DATE), [(0, Order::Ask)]);
    assert_eq!(session.poll(70_000, DATE), [(0, Order::Close)]);
    assert_eq!(session.status(), Status::Offline);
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
    let mut guest = connected(Membership::guest(invitation(1, 1), 8));
    for text in &wrong {
        guest.hear(0, Report::Message { text, own_stamp: None }, 0);
        assert!(guest.table().is_none() && guest.take_notices().is_empty(), "{text}");
    }
    guest.hear(0, Report::Message { text: &ours, own_stamp: None }, 0);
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
        let mut session = settled_host(1);
        let mut record = new_race(&session);
        session.hear(
            0,
            Report::Message { text: str::from_utf8(&bytes).unwrap(), own_stamp: None },
            0,
        );
        session.follow(&mut record);
        session.poll(60_000, DATE);
        assert_eq!(
            Membership::from_text(&session.membership().to_text()).as_ref(),
            Ok(session.membership())
        );
    }
}

#[test]
fn a_message_from_a_later_release_is_named_as_such() {
    let mut session = settled_host(1);
    session.hear(0, Report::Message { text: "2/AAAA", own_stamp: None }, 0);
    assert_eq!(session.take_notices(), [Notice::NewerRelease]);
}

#[test]
fn a_finished_table_is_checked_for_a_week_in_case_of_a_rematch() {
    const DAY: u64 = 24 * 60 * 60;
    let mut session = settled_host(1);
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
    let mut watcher = connected(Membership::guest(invitation(1, 1), 8));
    watcher.hear(0, Report::Message { text: &message_of_a_game(1), own_stamp: None }, 0);
    watcher.begin(&new_race(&watcher));
    assert_eq!(watcher.table().and_then(SharedTable::round).map(|round| round.number), Some(0));
    assert!(!watcher.membership().takes_part());
}
