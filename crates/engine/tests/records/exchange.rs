//! Play by link: copies of one game on several devices.

use crate::prelude::*;

for_both_games!(
    two_devices_play_a_whole_game,
    three_devices_play_a_whole_game,
    a_link_is_known_as_newer_across_a_gap,
    a_handover_is_passed_on_by_a_device_that_hardly_played,
    the_same_link_twice_changes_nothing,
    an_older_link_is_known_as_older,
    copies_that_went_different_ways_have_diverged,
    another_table_is_never_kin,
    a_file_is_compared_as_a_link_is,
);

/// What a device does with a link: it opens it, or catches its own copy up. Then it saves.
fn receive<G: Game>(mine: Option<Record<G>>, link: &str) -> Record<G> {
    let theirs = Record::from_link(link).unwrap();
    let mut record = match mine {
        Some(mut mine) => {
            assert_eq!(mine.kinship(&theirs), Kinship::Newer);
            mine.catch_up(&theirs);
            assert_eq!(mine.kinship(&theirs), Kinship::Same);
            mine
        }
        None => theirs,
    };
    record.note_handover();
    reloaded(&record)
}

fn kinship<G: Game>(mine: &Record<G>, link: &str) -> Kinship {
    mine.kinship(&Record::from_link(link).unwrap())
}

/// A link with room for the handovers and a few steps, but not for `hidden` steps.
fn short_link<G: Game>(record: &Record<G>, hidden: usize) -> String {
    let shortest = record.to_link(0).len();
    let known = |link: &String| Record::<G>::from_link(link).unwrap().steps().len();
    let mut links = (shortest..).map(|room| record.to_link(room));
    let link = links.find(|link| known(link) > 0).unwrap();
    assert!(known(&link) < hidden);
    link
}

/// Each seat has a device, and a link is sent whenever another seat must act.
fn play_by_link<G: Subject>(game: G) -> Vec<Record<G>> {
    let mut devices: Vec<_> = game.seats().map(|_| None).collect();
    let mut record = begin(game);
    for seed in 0.. {
        let sender = record.actor().seat();
        play_until(&mut record, seed, |record| record.actor().seat() != sender);
        let (link, next) = (record.to_link(LINK_CHARS), record.actor().seat());
        devices[sender.unwrap().index()] = Some(record);
        let Some(next) = next else { break };

        let (mine, theirs) = (devices[next.index()].take(), Record::<G>::from_link(&link).unwrap());
        let had = mine.as_ref().map_or(0, Record::step_count);
        assert_eq!(theirs.steps().len() - theirs.steps_seen(), theirs.step_count() - had);
        record = receive(mine, &link);
    }
    let mut devices: Vec<_> = devices.into_iter().flatten().collect();
    devices.sort_by_key(Record::step_count);
    devices
}

fn play_a_whole_game<G: Example>(game: G) {
    let mut devices = play_by_link(game);
    let last = devices.pop().unwrap();
    assert_eq!((last.actor(), last.steps().len()), (Actor::Nobody, last.step_count()));
    for device in devices {
        assert_eq!(receive(Some(device), &last.to_link(LINK_CHARS)).steps(), last.steps());
    }
}

fn two_devices_play_a_whole_game<G: Example>() {
    play_a_whole_game(G::brief(2));
}

fn three_devices_play_a_whole_game<G: Example>() {
    play_a_whole_game(G::brief(3));
}

fn a_link_is_known_as_newer_across_a_gap<G: Example>() {
    let mine = under_way::<G>();
    let mut theirs = receive::<G>(None, &mine.to_link(LINK_CHARS));
    play_steps(&mut theirs, 2, 20);
    let mut mine = receive(Some(mine), &short_link(&theirs, 20));
    assert_eq!((mine.position(), mine.step_count()), (theirs.position(), 60));
    assert!(mine.steps().len() < 20 && !mine.has_unplayable_history());

    play_steps(&mut mine, 3, 5);
    let theirs = receive(Some(theirs), &mine.to_link(LINK_CHARS));
    assert_eq!((theirs.position(), theirs.steps().len()), (mine.position(), 65));
}

fn a_handover_is_passed_on_by_a_device_that_hardly_played<G: Example>() {
    let first = under_way::<G>();
    let mut second = receive::<G>(None, &first.to_link(LINK_CHARS));
    play_steps(&mut second, 2, 1);
    let mut third = receive::<G>(None, &second.to_link(LINK_CHARS));
    play_steps(&mut third, 3, 20);
    let link = short_link(&third, 20);
    assert_eq!([&first, &second].map(|copy| kinship(copy, &link)), [Kinship::Newer; 2]);
}

#[test]
fn a_game_comes_home_from_round_ten_devices_though_no_link_holds_a_round() {
    let first = under_way::<Crawl>();
    let mut link = first.to_link(LINK_CHARS);
    for device in 1..10 {
        let mut record = receive::<Crawl>(None, &link);
        play_steps(&mut record, device, 20);
        link = short_link(&record, 20);
    }
    assert_eq!(receive(Some(first), &link).step_count(), 220);
}

fn the_same_link_twice_changes_nothing<G: Example>() {
    let link = under_way::<G>().to_link(LINK_CHARS);
    let mut mine = receive::<G>(None, &link);
    let save = mine.to_json();
    assert_eq!(kinship(&mine, &link), Kinship::Same);
    mine.note_handover();
    assert_eq!(mine.to_json(), save);
}

fn an_older_link_is_known_as_older<G: Example>() {
    let mut mine = under_way::<G>();
    let links = [mine.to_link(LINK_CHARS), mine.to_link(0)];
    let mut theirs = receive::<G>(None, &links[0]);
    play_steps(&mut mine, 2, 1);
    play_steps(&mut theirs, 3, 20);
    let across_a_gap = receive::<G>(None, &short_link(&theirs, 20));
    for link in links {
        assert_eq!([&mine, &across_a_gap].map(|copy| kinship(copy, &link)), [Kinship::Older; 2]);
    }
}

fn copies_that_went_different_ways_have_diverged<G: Example>() {
    for (my_steps, their_steps) in [(10, 10), (10, 20), (20, 10)] {
        let mut mine = under_way::<G>();
        let mut theirs = receive::<G>(None, &mine.to_link(LINK_CHARS));
        play_steps(&mut mine, 2, my_steps);
        play_steps(&mut theirs, 3, their_steps);
        for link in [theirs.to_link(LINK_CHARS), short_link(&theirs, 10), theirs.to_link(0)] {
            assert_eq!(kinship(&mine, &link), Kinship::Diverged);
        }
    }
}

fn another_table_is_never_kin<G: Example>() {
    let mine = under_way::<G>();
    let renamed = edited(&mine, "/party/players/0/name", json!("Max")).unwrap();
    assert_eq!(mine.kinship(&renamed), Kinship::Diverged);
    assert_eq!(begin(G::seating(3)).kinship(&begin(G::brief(3))), Kinship::Diverged);
    // The speed is each device's own.
    let faster = edited(&mine, "/party/speed", json!("fast")).unwrap();
    assert_eq!(mine.kinship(&faster), Kinship::Same);
}

fn a_file_is_compared_as_a_link_is<G: Example>() {
    let (mut mine, mut file) = (under_way::<G>(), under_way::<G>());
    play_steps(&mut file, 2, 10);
    let moved = edited(&mine, "/position", save_of(&file)["position"].take()).unwrap();
    assert_eq!([mine.kinship(&moved), moved.kinship(&file)], [Kinship::Diverged; 2]);
    assert_eq!([mine.kinship(&file), file.kinship(&mine)], [Kinship::Newer, Kinship::Older]);
    mine.catch_up(&file);
    assert_eq!(mine.to_json(), file.to_json());
}

/// A Race on a bare board after these rolls, the first three of which are for first turn.
fn rolled(party: Party, rolls: &[u8]) -> Record<Race> {
    let game = tables::race(Board::empty(race::Size::Short), 3);
    let mut record = Record::new(1, game, party, None).unwrap();
    rolls.iter().for_each(|&pips| record.play(race::Step::Die(pips), &mut ()).unwrap());
    record
}

#[test]
fn what_is_new_is_judged_for_the_next_person_and_not_for_a_bot() {
    let mut party = people(3);
    assert_eq!(rolled(party.clone(), &[6, 1, 1, 1, 2, 3, 4]).steps_seen(), 5);
    party.players[1].bot = Some(Skill::Easy);
    assert_eq!(rolled(party, &[6, 1, 1, 1, 2, 3, 4]).steps_seen(), 6);
}

#[test]
fn the_last_round_of_a_finished_game_is_new() {
    let mut record = rolled(people(3), &[]);
    assert_eq!(record.steps_seen(), 0);
    play_until(&mut record, 1, |_| false);
    assert_eq!(record.steps_seen(), record.step_count() - 2);
}

#[test]
fn nothing_is_new_to_someone_who_plays_alone() {
    let mut record = begin(Crawl::seating(1));
    play_steps(&mut record, 1, 40);
    assert_eq!(record.steps_seen(), 40);
}
