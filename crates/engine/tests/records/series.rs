//! A series: its score from game to game, its champion, and its best moments.

use dungeon_engine::{Eventful, Exploit, Highlight};

use crate::prelude::*;

for_both_games!(
    a_series_is_played_to_its_champion_through_reloads_and_links,
    an_impossible_score_or_moment_is_refused,
    a_game_outside_a_series_hands_on_nothing,
);

const BOARD: &str = "3-c5p23-pit3-open3";

fn play<G: Game>(record: &mut Record<G>, steps: &str) {
    for step in steps.split_whitespace() {
        record.play(step.parse().unwrap(), &mut ()).unwrap();
    }
}

/// A Race with own dice, in which the first seat has won the opening roll.
fn race_from(ahead: [u8; 4], seats: u8) -> Record<Race> {
    let rules = race::HouseRules { ahead, ..Default::default() };
    let race = tables::race(BOARD.parse().unwrap(), seats).with_house_rules(rules).unwrap();
    let mut record = Record::new(1, race, Party { own_dice: true, ..people(seats) }, None).unwrap();
    play(&mut record, &format!("die-6 {}", "die-1 ".repeat(usize::from(seats) - 1)));
    record
}

fn exit() -> u8 {
    BOARD.parse::<Board>().unwrap().exit()
}

/// The next game, which this seat wins with the first seat second.
fn won_by(winner: u8, earlier: Option<&Record<Race>>) -> Record<Race> {
    let mut ahead = [10, 0, 0, 0];
    ahead[usize::from(winner)] = exit();
    let mut record = race_from(ahead, 3);
    match earlier {
        Some(earlier) => record.continue_series(earlier, &[]),
        None => record.begin_series(2).unwrap(),
    }
    play(&mut record, &"die-1 ".repeat(usize::from(winner) + 1));
    assert_eq!(record.game().winner(record.position()), Some(Seat(winner)));
    record
}

fn score<G: Game>(record: &Record<G>) -> String {
    record.series().unwrap().to_string()
}

fn best<G: Eventful>(record: &Record<G>, exploit: Exploit) -> Option<Highlight> {
    record.highlights().into_iter().find(|it| it.exploit == exploit)
}

#[test]
fn the_first_to_the_goal_is_champion_and_another_series_follows() {
    let second = won_by(0, Some(&won_by(2, None)));
    assert_eq!((score(&second), second.series().unwrap().champion()), ("1,0,1".into(), None));
    let third = won_by(2, Some(&second));
    let series = third.series().unwrap();
    assert_eq!(
        (score(&third), series.game(), series.champion()),
        ("1,0,2".into(), 3, Some(Seat(2)))
    );

    let mut again = race_from([0; 4], 3);
    again.continue_series(&third, &[]);
    let series = again.series().unwrap();
    assert_eq!((score(&again), series.game(), series.goal()), ("0,0,0".into(), 1, 2));
    assert_eq!(again.highlights(), []);
}

#[test]
fn whoever_has_fewest_wins_drafts_first_and_of_those_whoever_did_worst() {
    let first = won_by(1, None);
    assert_eq!(first.draft_order(), [2, 0, 1].map(Seat));
    assert_eq!(won_by(2, Some(&first)).draft_order(), [0, 1, 2].map(Seat));
}

#[test]
fn a_winning_move_that_is_undone_takes_its_win_with_it() {
    let mut record = won_by(0, Some(&won_by(0, None)));
    let sequel = record.sequel_id();
    record.undo();
    assert_eq!((score(&record), record.series().unwrap().champion()), ("1,0,0".into(), None));
    play(&mut record, "die-1");
    assert_eq!((score(&record), reloaded(&record).sequel_id()), ("2,0,0".into(), sequel));
    record.undo();
    play(&mut record, "die-2");
    assert_ne!(record.sequel_id(), sequel);
}

#[test]
fn a_tie_is_a_win_for_each_and_play_goes_on_while_the_leaders_are_level() {
    let setup = crawl::Setup::new(Map::standard(), vec![Class::Hero; 2], Options::default());
    let mut record = begin(Crawl::new(setup).unwrap());
    record.notes_mut().set("series", "2,3,1,1");
    play(&mut record, "die-6 die-6 die-1 die-1");
    while record.actor() != Actor::Nobody {
        play(&mut record, "stay");
    }
    assert_eq!((score(&record), record.series().unwrap().champion()), ("2,2".into(), None));
}

#[test]
fn a_newcomer_begins_with_no_wins_and_a_seat_keeps_its_own_when_a_bot_stands_in() {
    let first = won_by(1, None);
    let mut joined = race_from([0; 4], 3);
    joined.continue_series(&first, &[]);
    let bot = |token| Player { name: "Moss".into(), bot: Some(Skill::Normal), token };
    joined.change_seat(Seat(1), bot(1)).unwrap();
    joined.join(bot(3)).unwrap();
    assert_eq!(score(&reloaded(&joined)), "0,1,0,0");
    assert_eq!(score(&Record::<Race>::from_link(&joined.to_link(LINK_CHARS)).unwrap()), "0,1,0,0");

    let mut replaced = race_from([0; 4], 4);
    replaced.continue_series(&first, &[Seat(1), Seat(3)]);
    assert_eq!(score(&replaced), "0,0,0,0");
    let both = won_by(2, Some(&first)).series().unwrap();
    assert_eq!(both.without(&[Seat(1), Seat(3)]).leaders(), [Seat(2)]);
}

#[test]
fn a_practice_game_and_a_table_of_one_are_in_no_series() {
    assert_eq!(won_by(1, None).fork(1, 2).series(), None);
    assert_eq!(begin(Crawl::seating(1)).begin_series(2), Err(Cause::ImpossibleSeries));
}

#[test]
fn a_dash_and_a_fall_are_remembered_with_whoever_sat_there_until_they_are_bettered() {
    let mut first = race_from([0, 20, exit(), 0], 3);
    first.begin_series(3).unwrap();
    play(&mut first, "die-5 die-6 die-3 pit");
    let fallen = u32::from(20 - first.position().space(Seat(1)));
    first.change_seat(Seat(0), Player { name: "Ann, B".into(), bot: None, token: 0 }).unwrap();
    play(&mut first, "die-1");
    let told = |record: &Record<Race>, exploit| {
        best(record, exploit).map(|it| (it.name.as_str().to_owned(), it.size, it.game))
    };
    assert_eq!(told(&first, Exploit::Surge), Some(("Mia".into(), 11, 1)));
    assert_eq!(told(&first, Exploit::Setback), Some(("Zoë".into(), fallen, 1)));
    assert_eq!(told(&first, Exploit::Comeback), None);

    let mut second = race_from([0; 4], 3);
    second.continue_series(&first, &[]);
    play(&mut second, "die-5 die-6");
    assert_eq!(reloaded(&second).highlights(), first.highlights());
}

#[test]
fn a_moment_keeps_its_token_when_a_newcomer_has_the_seat() {
    let seated = |token| {
        let mut party = Party { own_dice: true, ..people(2) };
        party.players[0].token = token;
        Record::new(1, tables::race(BOARD.parse().unwrap(), 2), party, None).unwrap()
    };
    let (mut first, mut second) = (seated(2), seated(3));
    first.begin_series(2).unwrap();
    play(&mut first, "die-6 die-1 die-1 die-1 die-4 die-6 die-1");
    second.continue_series(&first, &[Seat(0)]);
    let dash = best(&reloaded(&second), Exploit::Surge).unwrap();
    assert_eq!((dash.name.as_str(), dash.token), ("Mia", 2));
}

#[test]
fn a_comeback_is_the_widest_gap_that_the_winner_closed() {
    let mut record = race_from([exit() - 17, exit() - 4, 0, 0], 2);
    record.begin_series(2).unwrap();
    play(&mut record, "die-1 die-1 die-6 die-1 die-6 die-1 die-6");
    let comeback = best(&record, Exploit::Comeback).unwrap();
    let gap = 100. * 13. / f64::from(exit() + 1);
    assert!(comeback.token == 0 && (f64::from(comeback.size) - gap).abs() <= 1., "{comeback:?}");
}

#[test]
fn the_longest_shot_is_the_hardest_roll_that_hit_a_monster() {
    let mut found = 0;
    for seed in 0..12 {
        let mut record = begin(Crawl::seating(3));
        record.begin_series(2).unwrap();
        play_until(&mut record, seed, |record| record.step_count() == 3_000);
        let hits = record.events_until(record.step_count()).into_iter().filter_map(|it| match it {
            crawl::Event::Struck { attack, dice: [a, b], .. } if a + b >= attack.lowest_roll() => {
                matches!(attack.foe, crawl::Foe::Monster(_)).then_some(attack.lowest_roll().into())
            }
            _ => None,
        });
        let hardest: Option<u32> = hits.max().filter(|&roll| roll >= 9);
        assert_eq!(best(&record, Exploit::LongShot).map(|it| it.size), hardest);
        found += usize::from(hardest.is_some());
    }
    assert!(found > 0);
}

fn a_series_is_played_to_its_champion_through_reloads_and_links<G: Example + Eventful>() {
    // The longest names, which the notes of a link must still have room for.
    let player = |token| Player { name: "李".repeat(40).into(), bot: None, token };
    let new = || Record::new(1, G::brief(3), Party::of((0..3).map(player)), None).unwrap();
    let (mut record, mut wins) = (new(), [0; 3]);
    record.begin_series(3).unwrap();
    for game in 1..20 {
        play_until(&mut record, game.into(), |_| false);
        for seat in record.game().seats() {
            wins[seat.index()] += u8::from(record.game().place(record.position(), seat) == 1);
        }
        let series = record.series().unwrap();
        assert_eq!(([0, 1, 2].map(|seat| series.wins(Seat(seat))), series.game()), (wins, game));
        if let Some(champion) = series.champion() {
            return assert_eq!(wins[champion.index()], 3);
        }
        let mut next = new();
        next.continue_series(&record, &[]);
        let arrived = reloaded(&Record::<G>::from_link(&next.to_link(LINK_CHARS)).unwrap());
        assert!(!arrived.highlights().is_empty() && arrived.highlights() == record.highlights());
        record = arrived;
    }
    panic!("nobody took the series");
}

fn an_impossible_score_or_moment_is_refused<G: Example>() {
    let mut record = begin(G::seating(3));
    record.notes_mut().set("series", "3,2,0,1,0");
    record.notes_mut().set("best-surge", "9,1,2,0,Mia, B");
    assert_eq!(score(&reloaded(&record)), "0,1,0");
    let scores =
        ["", "x", "1,1,0,0,0", "6,1,0,0,0", "3,0,0,0,0", "3,2,0,2,0", "3,2,1", "3,2,0,1,0,0"];
    let moments = ["", "9,2,2,0,Mia", "9,0,2,0,Mia", "9,1,10,0,Mia", "9,1,2,0,", "-9,1,2,0,Mia"];
    for (note, texts) in [("series", &scores[..]), ("best-surge", &moments[..])] {
        for text in texts {
            let mut damaged = record.clone();
            damaged.notes_mut().set(note, text);
            let saved = Record::<G>::from_json(damaged.to_json().as_bytes());
            let sent = Record::<G>::from_link(&damaged.to_link(LINK_CHARS));
            for refusal in [saved.err(), sent.err()] {
                assert_eq!(refusal, impossible(Cause::ImpossibleSeries), "{note}: {text}");
            }
        }
    }
}

fn a_game_outside_a_series_hands_on_nothing<G: Example + Eventful>() {
    let (mut finished, mut next) = (begin(G::brief(2)), begin(G::brief(2)));
    play_until(&mut finished, 1, |_| false);
    next.continue_series(&finished, &[]);
    assert_eq!((finished.series(), save_of(&next).get("notes")), (None, None));
}
