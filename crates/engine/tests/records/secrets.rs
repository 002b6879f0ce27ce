//! What each copy of a live game may show of the looks that were taken at its table.

use dungeon_engine::Advisor;
use dungeon_engine::crawl::Step;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::review::Judge;

use crate::prelude::*;

/// Plays until a seat has taken a look of this kind and seen its cards. Gives the seat and the room.
fn look(record: &mut Record<Crawl>, is_wanted: fn(Step) -> Option<Space>) -> (Seat, Space) {
    let mut taken = None;
    while let Some(seat) = record.actor().seat() {
        let (game, position) = (record.game().clone(), *record.position());
        let step = match (record.chance(record.step_count() as u64), taken) {
            (Some(step), _) => step,
            (None, Some(taken)) => return taken,
            (None, None) => {
                let mut steps = legal_steps(&*game, &position).into_iter();
                let is_new =
                    |at| game.seats().all(|it| position.sight(at, Some(it)).card().is_none());
                let wanted = steps.find(|&step| is_wanted(step).is_some_and(is_new));
                taken = wanted.and_then(is_wanted).map(|at| (seat, at));
                wanted.unwrap_or_else(|| game.advise(&position, Skill::Normal, 0).step)
            }
        };
        record.play(step, &mut ()).unwrap();
    }
    panic!("the game ended without such a look");
}

fn medallion(step: Step) -> Option<Space> {
    if let Step::Look(at) = step { Some(at) } else { None }
}

fn crystal_ball(step: Step) -> Option<Space> {
    if let Step::Gaze(at) = step { Some(at) } else { None }
}

/// A game just after its first look of this kind.
fn after(kind: fn(Step) -> Option<Space>) -> (Record<Crawl>, Seat, Space) {
    let setup = crawl::Setup::new(Map::standard(), vec![Class::Superhero; 2], Options::default());
    let mut record =
        begin(Crawl::new(crawl::Setup { targets: vec![200_000; 2], ..setup }).unwrap());
    let (seat, room) = look(&mut record, kind);
    (record, seat, room)
}

/// Whether a copy, as it stands, shows a seat's look at a room.
fn shows(record: &Record<Crawl>, seat: Seat, room: Space) -> bool {
    let sight = record.shown(record.steps().len(), record.position()).sight(room, Some(seat));
    sight.private_card.is_some() || sight.private_prize.is_some()
}

fn holding(record: &Record<Crawl>, seats: &[Seat]) -> Record<Crawl> {
    let mut copy = record.clone();
    copy.hold_seats(seats);
    copy
}

#[test]
fn a_look_at_a_live_table_shows_only_in_the_copy_that_holds_its_seat() {
    for kind in [medallion, crystal_ball] {
        let (record, seat, room) = after(kind);
        let (own, rivals) = (holding(&record, &[seat]), holding(&record, &[Seat(1 - seat.0)]));
        assert!(shows(&record, seat, room), "a game that was never live hides nothing");
        assert!(shows(&own, seat, room) && shows(&reloaded(&own), seat, room));

        let mut reseated = rivals.clone();
        reseated.change_seat(seat, people(3).players.remove(2)).unwrap();
        for (name, copy) in [
            ("a watcher's", holding(&record, &[])),
            ("a reloaded", reloaded(&rivals)),
            ("a reseated", reseated),
            ("a forked", rivals.fork(rivals.steps().len(), 1)),
            ("a linked", Record::from_link(&own.to_link(LINK_CHARS)).unwrap()),
            ("a file's", reloaded(&own).without_seats()),
        ] {
            assert!(!shows(&copy, seat, room), "{name} copy shows it");
        }
    }
}

#[test]
fn a_watchers_replay_is_the_same_whatever_card_was_seen() {
    let (record, ..) = after(medallion);
    let drawn = record.steps().len() - 1;
    let before = record.rewound(drawn);
    let mut seen = legal_steps(&**record.game(), before.position()).into_iter().map(|card| {
        let mut copy = before.clone();
        copy.play(card, &mut ()).unwrap();
        copy.hold_seats(&[]);
        (*copy.position(), copy.shown(drawn + 1, copy.position()))
    });
    let (one, other) = (seen.next().unwrap(), seen.next().unwrap());
    assert_ne!(one.0, other.0);
    assert_eq!(one.1, other.1);
}

#[test]
fn a_copy_that_plays_on_shows_the_looks_that_are_taken_in_it() {
    let (record, seat, room) = after(crystal_ball);
    let mut copy = holding(&record, &[]);
    assert!(copy.was_only_watched() && !holding(&record, &[seat]).was_only_watched());
    let (next_seat, next_room) = look(&mut copy, crystal_ball);
    assert!(shows(&copy, next_seat, next_room) && !shows(&copy, seat, room));
    assert!(!copy.was_only_watched() && !record.was_only_watched());

    let gaze = record.steps().iter().position(|&step| step == Step::Gaze(room)).unwrap();
    let mut again = holding(&record, &[]).fork(gaze, 1);
    record.steps()[gaze..].iter().for_each(|&step| again.play(step, &mut ()).unwrap());
    assert!(shows(&again, seat, room));
}

#[test]
fn a_choice_is_not_judged_without_the_look_that_it_rested_on() {
    let (mut record, seat, _) = after(crystal_ball);
    assert!(play_until(&mut record, 1, |record| record.actor() == Actor::Seat(seat)));
    let shown = holding(&record, &[]).shown(record.steps().len(), record.position());
    let game = record.game();
    let is_faulted = |position| {
        legal_steps(&**game, record.position()).iter().any(|&it| game.weigh(position, it).is_some())
    };
    assert!(is_faulted(record.position()) && !is_faulted(&shown));
}

#[test]
fn a_seat_that_is_taken_for_the_rematch_does_not_make_the_watched_game_ones_own() {
    let mut record = begin(Race::brief(2));
    record.hold_seats(&[]);
    play_until(&mut record, 1, |_| false);
    record.hold_seats(&[Seat(0)]);
    assert!(record.was_only_watched());
}
