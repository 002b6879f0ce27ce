//! Seeded random games of every kind, checked at each step through the `Game` trait.

#[path = "support/subject.rs"]
mod subject;
#[path = "support/tables.rs"]
mod tables;

use std::fmt::Debug;

use dungeon_engine::crawl::map::{self, Map};
use dungeon_engine::crawl::{Class, Options};
use dungeon_engine::race::{self, Board};
use dungeon_engine::{Random, Record};
use subject::{ENDLESS, Subject, check_position, legal_steps};

/// How many steps of the vocabulary are tried at a position, when not all of them are.
const SAMPLE: usize = 16;

/// Plays a whole game, and adds each prompt that it meets to `prompts`.
///
/// The costly checks run at a game's first meeting with each prompt, and ever more rarely besides.
fn play<G: Subject, Prompt: PartialEq + Debug>(
    game: G,
    seed: u64,
    prompt_of: fn(&G::Position) -> Prompt,
    prompts: &mut Vec<Prompt>,
) {
    println!("{}, {} seats, seed {seed}", G::KIND, game.seat_count());
    let (vocabulary, mut random) = (game.vocabulary(), Random::new(seed));
    let mut record = tables::begin(game);
    let game = record.game().clone();
    let (mut met, mut listed) = (Vec::new(), Vec::new());
    for count in 0..ENDLESS as u32 {
        let position = *record.position();
        let is_new = !met.contains(&prompt_of(&position));
        if is_new || random.below(count + 1) == 0 {
            check_position(&*game, &position, &vocabulary);
            check_storage(&record);
        } else {
            // What was on offer a step ago makes the likeliest mistake.
            listed.extend((0..SAMPLE).filter_map(|_| random.pick(&vocabulary)));
            check_position(&*game, &position, &listed);
        }
        met.extend(is_new.then(|| prompt_of(&position)));
        listed = legal_steps(&*game, &position);

        let Some(step) = game.wander(&position, &mut random) else {
            met.retain(|prompt| !prompts.contains(prompt));
            return prompts.append(&mut met);
        };
        assert!(listed.contains(&step), "{step} was drawn, but is not listed");
        let packed = postcard::to_allocvec(&step).unwrap();
        assert_eq!(postcard::from_bytes(&packed), Ok(step));
        let mut unwatched = position;
        game.apply(&mut unwatched, step, &mut ()).unwrap();
        record.play(step, &mut Vec::new()).unwrap();
        assert_eq!(*record.position(), unwatched, "keeping the events changes {step}");
    }
    panic!("the game does not end");
}

fn check_storage<G: Subject>(record: &Record<G>) {
    let save = record.to_json();
    let saved = Record::<G>::from_json(save.as_bytes()).unwrap();
    assert_eq!((saved.position(), saved.steps()), (record.position(), record.steps()));
    assert_eq!((saved.to_json(), saved.can_undo()), (save, record.can_undo()));
    // With no history, a link is the position alone.
    let linked = Record::<G>::from_link(&record.to_link(0)).unwrap();
    assert_eq!((linked.position(), linked.step_count()), (record.position(), record.step_count()));
}

#[test]
fn the_race_holds_for_two_to_four_seats_on_every_size_of_board() {
    let mut prompts = Vec::new();
    for seed in 0..48 {
        let board = match race::Size::ALL.get(seed as usize % 4) {
            Some(&size) => Board::generate(size, seed),
            None => Board::standard(),
        };
        play(tables::race(board, 2 + seed as u8 % 3), seed, race::Position::prompt, &mut prompts);
    }
    assert_eq!(prompts.len(), 7, "every prompt comes up: {prompts:?}");
}

#[test]
fn the_race_holds_with_head_starts_and_playing_on() {
    for seed in 0..24 {
        let (seats, mut random) = (2 + seed as u8 % 3, Random::new(seed));
        let mut rules = race::HouseRules { until_all_out: seed % 4 != 0, ..Default::default() };
        rules.ahead[..seats.into()].fill_with(|| (random.below(2) * random.below(56)) as u8);
        let race = tables::race(Board::generate(race::Size::Short, seed), seats);
        play(race.with_house_rules(rules).unwrap(), seed, race::Position::prompt, &mut Vec::new());
    }
}

#[test]
fn the_crawl_holds_for_one_to_ten_seats_with_every_option_in_both_sizes() {
    let mut prompts = Vec::new();
    for seed in 0..20 {
        let (seats, mut random) = (1 + seed / 2, Random::new(seed));
        let classes = match seats {
            10 => Class::ALL.to_vec(),
            _ => (0..seats).filter_map(|_| random.pick(&Class::ALL)).collect(),
        };
        let map = match seed % 4 {
            0 => Map::generate(map::Size::Standard, seed),
            2 => Map::standard(),
            _ => Map::generate(map::Size::Quick, seed),
        };
        // Each size meets all eight mixes, and the fullest table has ambushes and New cards.
        let [ambush, new_cards, even_targets] = [1, 2, 4].map(|bit| (seats + 1) & bit != 0);
        let game = tables::crawl(map, &classes, Options { ambush, new_cards, even_targets });
        play(game, seed, |position| position.prompt(), &mut prompts);
    }
    assert_eq!(prompts.len(), 21, "every prompt comes up: {prompts:?}");
}
