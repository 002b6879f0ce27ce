//! What holds all through whole games.

use crate::prelude::*;

/// A table that varies with the seed in its seats, classes, map and options.
pub fn any_table(seed: u64) -> Crawl {
    let mut random = Random::new(seed);
    let classes = (0..=seed % 10).map(|_| random.pick(&Class::ALL).unwrap()).collect();
    let map = if seed.is_multiple_of(3) { Map::generate(Size::Quick, seed) } else { MAP.clone() };
    let options = Options {
        ambush: random.below(3) > 0,
        new_cards: random.below(4) > 0,
        even_targets: false,
    };
    Crawl::new(Setup::new(map, classes, options)).unwrap()
}

/// Plays to the end, showing each position and the step that is taken from it.
///
/// Pawns that only wander stay on level 1, so these mostly head for rooms anywhere in the dungeon.
pub fn explore(game: &Crawl, seed: u64, mut visit: impl FnMut(&Position, Step)) -> Position {
    let (mut position, mut random) = (game.start(), Random::new(seed));
    let rooms: Vec<_> = game.map().rooms().collect();
    let mut goals = [Space::START; MAX_SEATS];
    while let Some(mut step) = game.random_step(&position, &mut random) {
        if matches!(step, Step::Go(_)) && random.below(4) > 0 {
            let goal = &mut goals[position.acting_seat().index()];
            if !position.sight(*goal, None).face_down_prize || random.below(30) == 0 {
                *goal = random.pick(&rooms).unwrap();
            }
            step = game.toward(&position, *goal).unwrap_or(step);
        }
        visit(&position, step);
        game.apply(&mut position, step, &mut ()).unwrap();
    }
    position
}

/// Explores with every invariant checked, to an ending that can be stored.
pub fn assert_random_play_is_sound(game: &Crawl, seed: u64) {
    let end = explore(game, seed, |position, step| assert_sound(game, position, step));
    assert!(game.ending(&end).is_some(), "seed {seed}");
    assert_eq!(stored(game, &end), Ok(end), "seed {seed}");
}

fn legal_steps(game: &Crawl, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    steps
}

/// What must hold of every position, and of the step that is taken from it.
pub fn assert_sound(game: &Crawl, position: &Position, step: Step) {
    let at = || format!("{step} at {:?} in {:?}", position.prompt(), position.players());
    assert_eq!(game.gold(position).total(), game.gold(&game.start()).total());
    assert_eq!(stored(game, position).map(|read| read == *position), Ok(true), "{}", at());
    let steps = legal_steps(game, position);
    assert!(steps.contains(&step), "{}", at());
    if let Actor::Seat(seat) = game.actor(position) {
        assert!(steps.len() > 1, "one answer: {}", at());
        assert_eq!(legal_steps(game, &game.view(position, Some(seat))), steps);
    }
}

#[test]
fn every_position_keeps_the_gold_asks_a_real_question_and_survives_storage() {
    let mut prompts = Vec::new();
    for seed in 0..10 {
        let game = any_table(seed);
        let end = explore(&game, seed, |position, step| {
            assert_sound(&game, position, step);
            if !prompts.contains(&position.prompt()) {
                prompts.push(position.prompt());
            }
        });
        assert!(game.ending(&end).is_some());
        assert_eq!(game.restore(game.snapshot(&end)), Ok(end));
    }
    assert_eq!(prompts.len(), 20, "every prompt but the end comes up: {prompts:?}");
}

#[test]
fn the_walks_on_offer_are_those_that_a_plain_search_finds() {
    let game = any_table(4);
    explore(&game, 4, |position, _| {
        if position.prompt() == Prompt::Move {
            let (seat, left) = (position.acting_seat(), position.movement_left().into());
            let distances =
                game.distances(position, seat, position.player(seat).at(), Through::Clear);
            for (space, distance) in game.map().spaces().zip(distances) {
                let walkable = (1..=left).contains(&distance) && game.has_room(position, space);
                let path = game.path(position, space);
                assert_eq!(path.map(|path| path.len() as u16), walkable.then_some(distance));
            }
        }
    });
}

#[test]
fn a_random_choice_is_as_likely_as_any_other() {
    let Hall { inside, away } = chamber(3);
    let scene =
        a(Wizard).with([1, 1, 1]).at(away[1]).place(RIVAL, away[2]).met(inside, "Ogre").play();
    let (steps, mut random) = (scene.steps(), Random::new(1));
    let mut counts = vec![0u32; steps.len()];
    for _ in 0..steps.len() * 2_000 {
        let picked = scene.game.random_step(&scene.position, &mut random);
        counts[steps.iter().position(|&step| Some(step) == picked).unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| count.abs_diff(2_000) < 200), "{counts:?}");
}

#[test]
fn a_position_is_under_a_kilobyte() {
    assert!(size_of::<Position>() <= 1_024, "{}", size_of::<Position>());
}

#[test]
fn the_longest_games_fit_a_save_and_their_positions_fit_a_link() {
    let options = Options { ambush: true, ..Options::default() };
    let setup = Setup {
        targets: vec![1_000_000; 10],
        ..Setup::new(MAP.clone(), Class::ALL.to_vec(), options)
    };
    let game = Crawl::new(setup).unwrap();
    let (mut longest_text, mut largest_snapshot, mut last_round) = (0, 0, 0);
    for seed in 0..4 {
        let mut text = 0;
        let end = explore(&game, seed, |position, step| {
            text += step.to_string().len() + 1;
            if position.prompt() == Prompt::Move {
                let bytes = postcard::to_allocvec(&game.snapshot(position).fixed).unwrap();
                largest_snapshot = largest_snapshot.max(bytes.len());
            }
        });
        (longest_text, last_round) = (longest_text.max(text), last_round.max(end.round()));
    }
    assert_eq!(last_round, LAST_ROUND);
    assert!(longest_text < 180_000, "{longest_text}");
    assert!(largest_snapshot <= 500, "{largest_snapshot}");
}
