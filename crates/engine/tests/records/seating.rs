//! Seats that change hands in mid-game, newcomers, and games forked from an earlier step.

use crate::prelude::*;

for_both_games!(
    saves_and_links_keep_who_sat_where_at_each_step,
    a_later_change_of_seat_makes_a_copy_newer,
    a_change_against_a_step_is_a_fork_in_the_road,
    a_change_is_followed_through_a_link_that_has_lost_it,
    a_new_name_is_tidied_and_a_taken_token_refused,
    a_link_fits_however_often_seats_change,
    changes_that_lead_to_other_players_are_refused,
    a_history_that_is_set_aside_keeps_its_mark_and_players,
    a_fork_is_a_game_of_its_own_from_that_step,
);

fn player(name: &str, bot: Option<Skill>, token: u8) -> Player {
    Player { name: name.into(), bot, token }
}

fn linked<G: Game>(record: &Record<G>, chars: usize) -> Record<G> {
    Record::from_link(&record.to_link(chars)).unwrap()
}

/// Zoë leaves her seat to a bot at step 40, and Max takes it at step 45.
fn changed_twice<G: Example>() -> Record<G> {
    let mut record = under_way::<G>();
    record.change_seat(Seat(1), player("Zoë", Some(Skill::Easy), 1)).unwrap();
    play_steps(&mut record, 2, 5);
    record.change_seat(Seat(1), player("Max", None, 1)).unwrap();
    play_steps(&mut record, 3, 5);
    record
}

fn saves_and_links_keep_who_sat_where_at_each_step<G: Example>() {
    let record = changed_twice::<G>();
    for opened in [reloaded(&record), linked(&record, LINK_CHARS)] {
        let sitting = [39, 40, 44, 45, 50].map(|count| opened.party_at(count).players.remove(1));
        let (zoe, bot) = (player("Zoë", None, 1), player("Zoë", Some(Skill::Easy), 1));
        let max = player("Max", None, 1);
        assert_eq!(sitting, [zoe, bot.clone(), bot, max.clone(), max]);
        assert_eq!(opened.to_json(), record.to_json());
    }
    assert_eq!(linked(&record, 0).party(), record.party());
}

fn a_later_change_of_seat_makes_a_copy_newer<G: Example>() {
    let (mut mine, mut theirs) = (under_way::<G>(), under_way::<G>());
    for change in [player("Max", None, 0), player("Mia", None, 0)] {
        theirs.change_seat(Seat(0), change).unwrap();
        let link = linked(&theirs, LINK_CHARS);
        assert_eq!((mine.kinship(&link), link.kinship(&mine)), (Kinship::Newer, Kinship::Older));
        assert_eq!(under_way::<G>().kinship(&link), Kinship::Newer);
        mine.catch_up(&link);
        assert_eq!(mine.to_json(), theirs.to_json());
    }
}

fn a_change_against_a_step_is_a_fork_in_the_road<G: Example>() {
    let [mut renamed, mut handed_over, mut played] = [(); 3].map(|()| under_way::<G>());
    renamed.change_seat(Seat(0), player("Max", None, 0)).unwrap();
    handed_over.change_seat(Seat(0), player("Mia", Some(Skill::Hard), 0)).unwrap();
    play_steps(&mut played, 2, 1);
    assert_eq!(renamed.kinship(&handed_over), Kinship::Diverged);
    assert_eq!(renamed.kinship(&played), Kinship::Diverged);
}

fn a_change_is_followed_through_a_link_that_has_lost_it<G: Example>() {
    let mut mine = under_way::<G>();
    let mut theirs = linked(&mine, LINK_CHARS);
    theirs.note_handover();
    theirs.change_seat(Seat(2), player("Max", None, 2)).unwrap();
    let reply = linked(&theirs, theirs.to_link(0).len() + 10);
    assert!(reply.seat_changes().is_empty());
    assert_eq!(mine.kinship(&reply), Kinship::Newer);
    mine.catch_up(&reply);
    assert_eq!((mine.party(), reloaded(&mine).kinship(&theirs)), (theirs.party(), Kinship::Same));
}

fn a_new_name_is_tidied_and_a_taken_token_refused<G: Example>() {
    let mut record = under_way::<G>();
    record.change_seat(Seat(1), player(" ", None, 1)).unwrap();
    assert_eq!(record.change_seat(Seat(1), player("Jo", None, 0)), Err(Cause::BadToken));
    assert_eq!(record.change_seat(Seat(9), player("Jo", None, 9)), Err(Cause::NoFreeSeat));
    assert_eq!(record.to_json(), under_way::<G>().to_json());
    record.change_seat(Seat(0), player(" zoë\n", None, 0)).unwrap();
    assert_eq!(reloaded(&record).party().player(Seat(0)).name.as_str(), "zoë 2");
}

fn a_link_fits_however_often_seats_change<G: Example>() {
    let mut record = under_way::<G>();
    for number in 0..300 {
        record.change_seat(Seat(0), player(&format!("Guest {number}"), None, 0)).unwrap();
    }
    assert!(record.to_link(LINK_CHARS).len() <= LINK_CHARS);
    assert_eq!(linked(&record, LINK_CHARS).kinship(&record), Kinship::Same);
}

fn changes_that_lead_to_other_players_are_refused<G: Example>() {
    let refusal = edited(&changed_twice::<G>(), "/seating/changes/1/player/name", json!("Al"));
    assert_eq!(refusal.err(), impossible(Cause::SeatChangesMismatch));
}

fn a_history_that_is_set_aside_keeps_its_mark_and_players<G: Example>() {
    let mut record = linked(&under_way::<G>(), 0);
    record.change_seat(Seat(1), player("Max", None, 1)).unwrap();
    play_steps(&mut record, 2, 5);
    let resumed = edited(&record, "/origin/1/turn", json!(9)).unwrap();
    assert!(resumed.has_unplayable_history());
    assert_eq!((resumed.party(), resumed.kinship(&record)), (record.party(), Kinship::Same));
}

fn a_fork_is_a_game_of_its_own_from_that_step<G: Example>() {
    let mut record = changed_twice::<G>();
    record.notes_mut().set("hints", 1);
    assert_eq!(record.kinship(&record.rewound(42)), Kinship::Older);
    let fork = reloaded(&record.fork(42, 7));
    assert_eq!((fork.id(), fork.seed(), fork.steps()), (7, None, &record.steps()[..42]));
    assert_eq!((*fork.position(), fork.party()), (record.position_after(42), &record.party_at(42)));
    assert!(fork.notes().is_empty());
}

fn roll(record: &mut Record<Race>, rolls: &[u8]) {
    rolls.iter().for_each(|&pips| record.play(race::Step::Die(pips), &mut ()).unwrap());
}

#[test]
fn a_newcomer_to_the_race_starts_in_the_wizards_room_and_plays_after_the_last_seat() {
    let mut record = begin(tables::race("4--pit3-open3".parse().unwrap(), 2));
    roll(&mut record, &[6, 1, 1, 3, 3]);
    let mut before = record.clone();
    assert_eq!(record.join(player("Max", None, 3)), Ok(Seat(2)));
    roll(&mut record, &[2]);
    assert_eq!((record.actor(), record.position().space(Seat(2))), (Actor::Die(Seat(2)), 0));
    roll(&mut record, &[1]);

    assert_eq!([4, 5].map(|count| record.game_at(count).seat_count()), [2, 3]);
    assert_eq!(record.position_after(4).turn(), Seat(0));
    assert_eq!(record.rewound(4).party().players.len(), 2);
    assert_eq!(before.kinship(&record), Kinship::Newer);
    before.catch_up(&linked(&record, LINK_CHARS));
    for copy in [before, reloaded(&record), linked(&record, LINK_CHARS)] {
        assert_eq!(copy.to_json(), record.to_json());
    }
    for chars in record.to_link(0).len()..record.to_link(LINK_CHARS).len() {
        assert_eq!(reloaded(&linked(&record, chars)).kinship(&record), Kinship::Same);
    }
}

#[test]
fn nobody_joins_a_full_race_a_finished_one_or_a_crawl() {
    let (mut full, mut over) = (begin(Race::seating(4)), begin(Race::brief(2)));
    play_until(&mut over, 1, |_| false);
    let mut crawl = under_way::<Crawl>();
    assert_eq!(full.join(player("Max", None, 9)), Err(Cause::NoFreeSeat));
    assert_eq!(crawl.join(player("Max", None, 9)), Err(Cause::NoFreeSeat));
    assert_eq!(over.join(player("Max", None, 9)), Err(Cause::SeatChangedAfterEnd));
}

#[test]
fn undo_takes_back_the_move_and_leaves_the_seats_as_they_are() {
    let mut record = begin(Race::seating(2));
    assert!(play_until(&mut record, 1, Record::can_undo));
    let mover = record.position_after(record.steps().len() - 1).turn();
    let mut left = record.clone();
    left.change_seat(mover, player("", Some(Skill::Normal), mover.0)).unwrap();
    assert!(!left.can_undo());

    record.change_seat(mover, player("Max", None, mover.0)).unwrap();
    record.join(player("Al", None, 2)).unwrap();
    let party = record.party().clone();
    record.undo();
    let record = reloaded(&record);
    assert_eq!((record.party(), record.actor()), (&party, Actor::Seat(mover)));
    assert!(!record.has_unplayable_history());
}
