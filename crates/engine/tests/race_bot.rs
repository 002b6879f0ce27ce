//! The Race's bot and its forecasts, checked against games that are really played.

use dungeon_engine::race::{Board, Event, Position, Prompt, Race, Reason, Setup};
use dungeon_engine::race::{Size, Snapshot, Step};
use dungeon_engine::{Actor, Advisor, Game, Random, Seat, Skill, WithTerms};

fn race(board: Board, seats: u8) -> Race {
    Race::new(Setup { board, seats }).unwrap()
}

fn position(race: &Race, tokens: &[u8], prompt: Prompt) -> Position {
    let (opening_seats, opening_rolls) = (vec![], vec![]);
    let tokens = tokens.to_vec();
    race.restore(WithTerms::bare(Snapshot {
        tokens,
        turn: 0,
        prompt,
        opening_seats,
        opening_rolls,
    }))
    .unwrap()
}

/// Plays bots against each other, showing `watch` each new position with its events.
fn play(
    race: &Race,
    mut position: Position,
    random: &mut Random,
    mut watch: impl FnMut(&Position, &[Event]),
) -> Seat {
    let mut events = Vec::new();
    loop {
        let step = match race.actor(&position) {
            Actor::Nobody => return race.winner(&position).unwrap(),
            Actor::Seat(_) => race.advise(&position, Skill::Normal, 0).step,
            _ => race.random_step(&position, random).unwrap(),
        };
        events.clear();
        race.apply(&mut position, step, &mut events).unwrap();
        watch(&position, &events);
    }
}

#[test]
fn on_the_standard_board_the_bot_tries_doors_up_and_leaves_doors_down() {
    let race = race(Board::standard(), 2);
    for (lower, upper) in [(4, 18), (19, 41), (25, 49), (36, 64), (43, 73)] {
        for (from, to, step) in [(lower, upper, Step::TryDoor), (upper, lower, Step::LeaveDoor)] {
            let position = position(&race, &[from, 0], Prompt::DoorChoice);
            let advice = race.advise(&position, Skill::Easy, 0);
            assert_eq!(advice.step, step);
            assert!(matches!(advice.reason, Reason::Door { to: far, .. } if far == to));
        }
    }
}

#[test]
fn the_bot_goes_down_when_that_is_the_quicker_way() {
    // Above the door lies a long bog; below it, a second door leads past the bog.
    let bog: String = (35..=52).map(|space| format!("s{space}")).collect();
    let below: String = (15..=26).map(|space| format!("c{space}")).collect();
    let race = race(format!("3-{below}d34{bog}d53d54d55d56d57-pit3-open6").parse().unwrap(), 2);
    let advise =
        |from| race.advise(&position(&race, &[from, 0], Prompt::DoorChoice), Skill::Hard, 0);
    assert_eq!((advise(34).step, advise(14).step), (Step::TryDoor, Step::LeaveDoor));
}

#[test]
fn the_hints_figures_are_the_expected_turns() {
    // From the space before Exit, a one needs a second turn and any other roll gets out.
    let race = race("3-d57-pit3-open3".parse().unwrap(), 2);
    let advice = race.advise(&position(&race, &[31, 0], Prompt::DoorChoice), Skill::Hard, 0);
    let Reason::Door { turns_from_here, turns_from_there, .. } = advice.reason else { panic!() };
    assert!((turns_from_there - 7.0 / 6.0).abs() < 1e-4);
    assert!((turns_from_here - 8.5).abs() < 0.1, "{turns_from_here}");
}

#[test]
fn win_chances_are_exact_where_they_can_be_worked_by_hand() {
    let race = race(Board::empty(Size::Short), 2);
    let chance = |position: &Position| race.win_chances(position)[0];
    assert!((chance(&race.start()) - 0.5).abs() < 1e-4);
    // A three lands on the rival and is pushed out, so four rolls in six win.
    assert!((chance(&position(&race, &[55, 58], Prompt::MoveRoll)) - 4.0 / 6.0).abs() < 1e-4);
    assert_eq!(race.win_chances(&position(&race, &[59, 58], Prompt::Over)), [1.0, 0.0]);
    let mut rolled_six = race.start();
    race.apply(&mut rolled_six, Step::Die(6), &mut ()).unwrap();
    assert!(chance(&rolled_six) > 0.52);
}

#[test]
fn seventy_percent_means_seventy_percent() {
    let mut random = Random::new(5);
    // For each tenth: the forecasts made, their sum, and how many came true.
    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for seed in 0..60 {
        let race =
            race(Board::generate(Size::ALL[seed % 3], seed as u64), 2 + (seed / 3 % 3) as u8);
        for _ in 0..8 {
            let mut seen = Vec::new();
            play(&race, race.start(), &mut random, |position, _| seen.push(*position));
            let from = random.pick(&seen).unwrap();
            let chances = race.win_chances(&from);
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4);
            for _ in 0..100 {
                let winner = play(&race, from, &mut random, |_, _| {});
                for (seat, &chance) in race.seats().zip(&chances) {
                    let (made, sum, came_true) = &mut tenths[((chance * 10.0) as usize).min(9)];
                    *made += 1.0;
                    *sum += f64::from(chance);
                    *came_true += f64::from(seat == winner);
                }
            }
        }
    }
    for (made, sum, came_true) in tenths {
        let (said, was) = (sum / made, came_true / made);
        println!("said {said:.3}, was {was:.3}, of {made}");
        assert!(made >= 1000.0 && (said - was).abs() < 0.02);
    }
}

#[test]
fn the_analysis_matches_games_that_are_played() {
    const GAMES: f32 = 3000.0;
    let boards =
        [Board::standard(), Board::generate(Size::Short, 1), Board::generate(Size::Long, 1)];
    for (board, seats) in boards.into_iter().zip([4, 2, 3]) {
        let analysis = board.analyse(seats);
        let (race, mut random) = (race(board, seats), Random::new(9));
        let (mut rounds, mut landings) = (0.0, vec![0.0; analysis.landings.len() + 1]);
        for _ in 0..GAMES as u32 {
            let mut turns = 0u32;
            play(&race, race.start(), &mut random, |position, events| {
                for event in events {
                    match *event {
                        Event::TurnBegan { .. } => turns += 1,
                        Event::Walked { seat, .. }
                        | Event::Waded { seat, .. }
                        | Event::Stone { seat, .. }
                        | Event::Fell { seat, .. }
                        | Event::DoorOpened { seat, .. } => {
                            landings[usize::from(position.space(seat))] += 1.0 / GAMES;
                        }
                        _ => {}
                    }
                }
            });
            rounds += turns.div_ceil(seats.into()) as f32 / GAMES;
        }
        let missed: f32 = analysis.landings.iter().zip(&landings).map(|(a, b)| (a - b).abs()).sum();
        let missed = missed / landings.iter().sum::<f32>();
        println!("rounds: said {}, was {rounds}; landings misplaced: {missed}", analysis.rounds);
        assert!((analysis.rounds / rounds - 1.0).abs() < 0.03);
        assert!(missed < 0.06);
    }
}

#[test]
fn every_position_that_restores_has_win_chances_and_plays_to_an_end() {
    use Prompt::{DoorChoice, DoorDie, MoveRoll, Over, PitDie, Slimed};
    let race = race("3-c5s8d18p23p54s56d57-pit5-open6".parse().unwrap(), 3);
    let (mut random, mut restored) = (Random::new(3), 0);
    for space in 0..=60 {
        for prompt in [MoveRoll, Slimed, PitDie, DoorChoice, DoorDie, Over].repeat(5) {
            let tokens = vec![random.below(60) as u8, space, 52 + random.below(8) as u8];
            let (opening_seats, opening_rolls) = (vec![], vec![]);
            let snapshot = Snapshot { tokens, turn: 1, prompt, opening_seats, opening_rolls };
            let Ok(position) = race.restore(WithTerms::bare(snapshot)) else { continue };
            let chances = race.win_chances(&position);
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{position:?}");
            play(&race, position, &mut random, |_, _| {});
            restored += 1;
        }
    }
    assert!(restored > 200);
}
