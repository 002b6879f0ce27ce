use std::collections::BTreeSet;

use dungeon_engine::daily::Score;
use dungeon_engine::race::{Race, Step};
use dungeon_engine::{Backup, Day, Kinship, Random, Record};

use super::*;
use crate::memory::dailies::{Dailies, DailyHistory};
use crate::memory::examples::race;
use crate::memory::journal::Journal;
use crate::memory::{fame, picks};
use crate::route::Kind;

fn entries(pairs: &[(&str, &str)]) -> Entries {
    pairs.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())).collect()
}

/// What is stored after merging `theirs` into `mine`, which a second merge does not change.
fn opened(mine: &Entries, theirs: &Entries) -> Entries {
    let mut device = mine.clone();
    device.extend(merge(mine, theirs.clone()));
    assert_eq!(merge(&device, theirs.clone()), Entries::new());
    device
}

fn merged(key: &str, mine: &str, theirs: &str) -> Entries {
    opened(&entries(&[(key, mine)]), &entries(&[(key, theirs)]))
}

fn texts(key: &str, mine: &str, theirs: &str) -> Vec<String> {
    merged(key, mine, theirs).into_values().collect()
}

fn games(mine: &Record<Race>, theirs: &Record<Race>) -> Vec<Record<Race>> {
    let saves = texts(&saves::key(1), &mine.to_json(), &theirs.to_json());
    saves.iter().map(|save| Record::from_json(save.as_bytes()).unwrap()).collect()
}

fn histories(mine: &Record<Race>, theirs: &Record<Race>) -> Vec<usize> {
    games(mine, theirs).iter().map(|game| game.steps().len()).collect()
}

/// The game as a link brings it, with none of its history, and then one more roll.
fn played_elsewhere(record: &Record<Race>) -> Record<Race> {
    let mut arrived = Record::<Race>::from_link(&record.to_link(0)).unwrap();
    arrived.note_handover();
    arrived.play(Step::Die(2), &mut ()).unwrap();
    arrived
}

#[test]
fn each_browser_that_opens_a_backup_is_another_device_at_its_live_tables() {
    let old = include_str!("../../../crates/live/tests/fixtures/format-1/friend.membership");
    let backup = entries(&[("live:crawl:1", old)]);
    let device = |of: &Entries| Membership::from_text(&of["live:crawl:1"]).unwrap().device();
    let [one, other] = [(); 2].map(|()| device(&opened(&Entries::new(), &backup)));
    assert!(one != other && ![one, other].contains(&device(&backup)));
}

#[test]
fn of_two_copies_of_a_game_the_later_is_kept_whichever_side_has_it() {
    let (early, late) = (race(&[6, 1]), race(&[6, 1, 3]));
    assert_eq!([histories(&early, &late), histories(&late, &early)], [[3], [3]]);
}

#[test]
fn hints_that_either_copy_took_are_counted() {
    let (early, late) = (race(&[6, 1]), race(&[6, 1, 3]));
    for (mut aided, unaided) in [(early.clone(), &late), (late.clone(), &early)] {
        aided.local_notes_mut().set(saves::HINTS, 2);
        for joined in [games(&aided, unaided), games(unaided, &aided)] {
            let found = |it: &Record<Race>| (it.steps().len(), it.local_notes().get(saves::HINTS));
            assert_eq!(joined.iter().map(found).collect::<Vec<_>>(), [(3, Some(2))]);
        }
    }
}

#[test]
fn the_draft_that_has_gone_further_is_kept() {
    let (mut begun, mut further) = (race(&[6, 1, 3]), race(&[6, 1, 3]));
    picks::note(&mut begun, &[4]);
    picks::note(&mut further, &[4, 9]);
    for other in [race(&[6, 1]), race(&[6, 1, 3]), begun] {
        for joined in [games(&further, &other), games(&other, &further)] {
            assert_eq!(joined.iter().map(picks::of).collect::<Vec<_>>(), [[4, 9]]);
        }
    }
}

#[test]
fn two_parts_of_a_history_are_joined() {
    let start = race(&[6, 1]);
    let end = played_elsewhere(&start);
    assert_eq!([histories(&start, &end), histories(&end, &start)], [[3], [3]]);
}

#[test]
fn two_parts_with_a_gap_between_are_both_kept() {
    let start = race(&[6, 1]);
    let end = played_elsewhere(&start);
    let links = (0..200).map(|chars| Record::from_link(&end.to_link(chars)).unwrap());
    let bare = links.rev().find(|link| link.steps().is_empty()).unwrap();
    assert_eq!(start.kinship(&bare), Kinship::Newer);
    assert_eq!(histories(&start, &bare), [2, 0]);
}

#[test]
fn games_that_went_different_ways_are_both_kept_each_with_its_own_id() {
    let both = games(&race(&[6, 1, 3]), &race(&[6, 1, 4]));
    assert_eq!(both.len(), 2);
    assert!(both[0].id() == 1 && both[1].id() != 1 && both[0].steps() != both[1].steps());
    assert!(both.iter().all(|copy| saves::first_id(copy) == 1));
}

#[test]
fn a_damaged_game_on_either_side_is_kept_beside_the_sound_one() {
    let sound = race(&[6]).to_json();
    assert_eq!(texts(&saves::key(1), &sound, "{"), [&sound, "{"]);
    let kept = texts(&saves::key(1), "{", &sound);
    assert!(kept[0] == "{" && kept[1].contains("die-6"));
}

#[test]
fn lists_are_united() {
    assert_eq!(texts("fame", "\na\nb", "\nb\nc"), ["\na\nb\nc\n"]);
    assert_eq!(texts("tips-seen", "a\n", "b\na\n"), ["a\nb\n"]);
}

#[test]
fn two_things_of_one_name_are_both_kept_even_of_a_kind_unknown_today() {
    for key in ["board:Den", "class:Scout", "deck:Mine", "pet:Rex"] {
        assert_eq!(merged(key, "mine", "theirs")[&format!("{key} 2")], "theirs");
    }
}

#[test]
fn a_backup_taken_there_and_back_adds_each_board_once() {
    let here = entries(&[("board:Den", "a"), ("board:Den 2", "c")]);
    let there = opened(&entries(&[("board:Den", "b"), ("board:Den 2", "d")]), &here);
    let names = ["board:Den", "board:Den 2", "board:Den 3", "board:Den 4"];
    let shelf = |texts: [&str; 4]| entries(&names.into_iter().zip(texts).collect::<Vec<_>>());
    assert_eq!(there, shelf(["b", "d", "a", "c"]));
    assert_eq!(opened(&here, &there), shelf(["a", "c", "b", "d"]));
}

#[test]
fn an_empty_browser_gets_a_backup_exactly_even_where_it_repeats_itself() {
    let (later, mut earlier) = (race(&[6, 1]), race(&[6]));
    saves::set_apart(&mut earlier, 2);
    let mut backup = entries(&[("board:Den", "a"), ("board:Den 2", "a"), ("sound", "on")]);
    backup.extend([later, earlier].map(|it| (saves::key(it.id()), it.to_json())));
    assert_eq!(opened(&Entries::new(), &backup), backup);
}

#[test]
fn a_setting_of_this_device_stays() {
    assert_eq!(texts("sound", "off", "on"), ["off"]);
}

/// Notes a try at the Race's daily for 2 January 2026.
fn try_daily(device: &mut Entries, game: u64, name: &str, place: Option<u8>, time: u64) {
    let (kind, date) = (Kind::Race, Day::new(2026, 1, 2).unwrap());
    let score = place.map(|place| Score { place, turns: 9, progress: 50 });
    let mut tries = journal(device);
    dailies::note(
        &mut tries,
        &Try { game, kind, date, draw: None, begun: date, name: name.into(), score },
        time,
    );
    device.insert(Try::KEY.into(), tries.text().into());
    if let Some(place) = place {
        let (class, won) = (String::new(), place == 1);
        let mut hall = journal(device);
        hall.add_once(
            &[Outing { game, kind, name: name.into(), class, won, daily: Some(date), cards: None }],
            time,
        );
        device.insert(Outing::KEY.into(), hall.text().into());
    }
}

fn journal<E: JournalEntry>(device: &Entries) -> Journal<E> {
    Journal::of(device.get(E::KEY).cloned().unwrap_or_default())
}

fn run(device: &Entries, name: &str) -> DailyHistory {
    Dailies::of(&journal(device)).of_person(Kind::Race, &name.into())
}

/// The games in the hall of fame.
fn famous(device: &Entries) -> BTreeSet<u64> {
    let outings = fame::counted(&journal(device), &Dailies::of(&journal(device)));
    outings.iter().map(|outing| outing.game).collect()
}

#[test]
fn a_backup_of_format_2_opens_whole() {
    let file = include_bytes!("../../../tests/fixtures/backup-format-2.json");
    let backup = Backup::from_json(file).unwrap().entries;
    let device = opened(&Entries::new(), &backup);
    assert_eq!(device, backup);
    let (run, last_day) = (run(&device, "Zoë"), Day::new(2026, 12, 19).unwrap());
    assert_eq!((run.streak(last_day), run.on(last_day).unwrap().score), (2, None));
    assert_eq!(run.best().map(|it| it.1), Some(Score { place: 4, turns: 12, progress: 41 }));
    assert_eq!(famous(&device), [0xf8b8_4e74_ad80_aac5, 0xe6c9_c6fe_3f37_190a].into());
    let [solo] = &journal::<Attempt>(&device).entries()[..] else { panic!("it has one solo game") };
    assert_eq!((solo.name.as_str(), solo.challenge.class.target), ("Zoë", Some(4_000)));
}

#[test]
fn the_first_try_at_a_daily_counts_on_both_devices_finished_or_not() {
    for (first, second, streak) in [(Some(3), None, 1), (Some(3), Some(1), 1), (None, Some(1), 0)] {
        let [mut phone, mut laptop] = <[Entries; 2]>::default();
        try_daily(&mut phone, 9, "Mia", first, 100);
        try_daily(&mut laptop, 8, "Mia", second, 200);
        for device in [opened(&phone, &laptop), opened(&laptop, &phone)] {
            assert_eq!(run(&device, "Mia"), run(&phone, "Mia"));
            assert_eq!(run(&device, "Mia").streak(Day::new(2026, 1, 2).unwrap()), streak);
            assert_eq!(famous(&device), famous(&phone));
        }
    }
}

#[test]
fn of_two_devices_tries_with_no_times_the_finished_one_counts_but_never_a_second_try() {
    let begun = |game| format!("\n{game}\trace\t20260102\t20260102\tMia");
    let finished = |game| format!("{0}{0}\t1\t9\t100", begun(game));
    let device = |tries: String| entries(&[("dailies", &tries)]);
    for (phone, counted) in [(finished(9), 9), (begun(7) + &finished(9), 7)] {
        let (phone, laptop) = (device(phone), device(begun(8)));
        for device in [opened(&phone, &laptop), opened(&laptop, &phone)] {
            assert!(Dailies::of(&journal(&device)).of_game(counted).is_some());
        }
    }
}

/// A few boards, tries and copies of one game, which are likely to clash with another device's.
fn random_device(random: &mut Random) -> Entries {
    let mut device = Entries::new();
    for _ in 0..random.below(5) {
        let name = random.pick(&["Den", "Den 2", "Den 3", "Den 2 2", "Lair"]).unwrap();
        device.insert(format!("board:{name}"), random.below(4).to_string());
        let (name, place) = (random.pick(&["Mia", "Ben"]).unwrap(), random.below(3) as u8);
        let (game, time) = (random.seed(), random.below(3).into());
        try_daily(&mut device, game, name, (place > 0).then_some(place), time);
    }
    for _ in 0..random.below(3) {
        let rolls: Vec<u8> = (0..random.below(4)).filter_map(|_| random.pick(&[1, 3])).collect();
        let mut game = race(&rolls);
        saves::set_apart(&mut game, random.pick(&[1, 1, 2, Random::new(1).seed()]).unwrap());
        let save = if random.below(8) == 0 { "{".into() } else { game.to_json() };
        device.insert(saves::key(game.id()), save);
    }
    device
}

/// All that a player has, whatever its numbers and ids. A game that another goes on from is in it.
fn holdings(device: &Entries) -> (BTreeSet<String>, [DailyHistory; 2], BTreeSet<u64>) {
    let mut things = BTreeSet::new();
    for (key, text) in device {
        match (MergeRule::of(key), Record::<Race>::from_json(text.as_bytes())) {
            (MergeRule::Game, Ok(game)) => {
                let steps = game.steps();
                things.extend((0..=steps.len()).map(|count| format!("{:?}", &steps[..count])));
            }
            (MergeRule::Game, Err(_)) => _ = things.insert(text.clone()),
            (MergeRule::Lines, _) => things.extend(text.trim().lines().map(str::to_owned)),
            (MergeRule::Named | MergeRule::Membership | MergeRule::Own, _) => {
                _ = things.insert(format!("{} {text}", unnumbered(key).0))
            }
        }
    }
    things.remove("");
    (things, ["Mia", "Ben"].map(|name| run(device, name)), famous(device))
}

#[test]
fn merging_loses_nothing_in_any_order_and_a_return_trip_adds_nothing() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let [a, b, c] = [(); 3].map(|()| random_device(&mut random));
        let (ab, ba) = (opened(&a, &b), opened(&b, &a));
        assert_eq!(holdings(&ab).0, &holdings(&a).0 | &holdings(&b).0, "seed {seed}");
        assert_eq!(holdings(&ab), holdings(&ba), "seed {seed}");
        assert_eq!(merge(&ab, ba.clone()), Entries::new(), "seed {seed}");
        assert_eq!(holdings(&opened(&a, &ba)), holdings(&ab), "seed {seed}");
        let (abc, cba) = (opened(&ab, &c), opened(&opened(&c, &b), &a));
        assert_eq!(holdings(&abc), holdings(&cba), "seed {seed}");
    }
}

#[test]
fn unsaved_work_on_two_benches_is_kept_side_by_side() {
    for key in ["workshop-bench", "forge-bench", "bestiary-bench"] {
        let changes = merge(&entries(&[(key, "mine ")]), entries(&[(key, "theirs ")]));
        assert_eq!(changes, entries(&[(&format!("{key} 2"), "theirs ")]));
    }
}
