//! Random made classes, played to the end with every invariant checked.

use dungeon_engine::{Advisor, Party, Record, Skill};

use crate::prelude::*;
use crate::whole_games::{assert_random_play_is_sound, assert_sound};

/// Any class that can be played. About one trait in three differs from its base's.
pub fn any_class(random: &mut Random) -> MadeClass {
    loop {
        let mut class = MadeClass::from(random.pick(&Class::ALL).unwrap());
        let traits = &mut class.traits;
        traits.moves = 3 + random.below(6) as u8;
        traits.door_roll = 1 + random.below(6) as u8;
        traits.supply_limit = random.below(13) as u8;
        traits.column = random.pick(&MadeClass::COLUMNS).unwrap();
        for ability in Ability::all().filter(|_| random.below(3) == 0) {
            traits.set(ability, !traits.has(ability));
        }
        class.target = Some(250 + random.below(15_000));
        class.emblem = random.pick(&[None, Some(0), Some(EMBLEMS - 1)]).unwrap();
        class.rename(random.pick(&["", "Sir Kay", "李.~_,:", "<b>"]).unwrap());
        if class.check().is_ok() {
            return class;
        }
    }
}

fn any_made_table(seed: u64) -> Crawl {
    let random = &mut Random::new(seed);
    let classes = (0..=seed % 4).map(|_| any_class(random)).collect();
    let map = if seed.is_multiple_of(5) { MAP.clone() } else { QUICK_MAP.clone() };
    let options = Options { ambush: random.below(3) > 0, ..Options::default() };
    let rules = HouseRules {
        move_by_die: random.below(3) == 0,
        no_race_home: random.below(3) == 0,
        solo: random.pick(&Solo::ALL).filter(|_| seed.is_multiple_of(4)),
    };
    let game = Crawl::custom(map, classes, options).unwrap().with_house_rules(rules).unwrap();
    Crawl::new(game.setup()).unwrap()
}

static QUICK_MAP: std::sync::LazyLock<Map> =
    std::sync::LazyLock::new(|| Map::generate(Size::Quick, 1));

/// Has bots of every level play to the end, showing each position and the step taken from it.
pub fn play_with_bots(game: &Crawl, seed: u64, mut visit: impl FnMut(&Position, Step)) -> Position {
    let (mut position, mut random) = (game.start(), Random::new(seed));
    while let Some(mut step) = game.random_step(&position, &mut random) {
        if let Actor::Seat(seat) = game.actor(&position) {
            let skills = [Skill::Normal, Skill::Easy, Skill::Hard];
            step = game.advise(&position, skills[(seat.index() + seed as usize) % 3], seed).step;
        }
        visit(&position, step);
        game.apply(&mut position, step, &mut ()).unwrap();
    }
    position
}

#[test]
fn every_class_reads_back_as_it_was_written() {
    let random = &mut Random::new(1);
    for class in (0..500).map(|_| any_class(random)) {
        let text = class.to_string();
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_~".contains(&byte)));
        assert_eq!(text.parse(), Ok(class));
    }
}

#[test]
fn random_play_by_random_classes_keeps_every_invariant() {
    for seed in 0..40 {
        assert_random_play_is_sound(&any_made_table(seed), seed);
    }
}

#[test]
fn bots_play_random_classes_legally_and_nearly_always_to_a_win() {
    let mut unwon = Vec::new();
    for seed in 100..160 {
        let game = any_made_table(seed);
        let end = play_with_bots(&game, seed, |position, step| assert_sound(&game, position, step));
        if game.ending(&end) == Some(Ending::LastRound) && game.seat_count() > 1 {
            unwon.push(seed);
        }
        let chances = game.win_chances(&game.start());
        assert!(chances.iter().all(|chance| (0. ..=1.).contains(chance)), "seed {seed}");
    }
    assert!(unwon.len() <= 2, "{unwon:?}");
}

#[test]
fn the_hard_bot_plays_random_classes_house_rules_and_solo_games_to_an_end() {
    let mut endings = Vec::new();
    for seed in 200..224 {
        let game = any_made_table(seed);
        let (mut position, mut random) = (game.start(), Random::new(seed));
        while let Some(mut step) = game.random_step(&position, &mut random) {
            if position.prompt().is_choice() {
                step = game.advise(&position, Skill::Hard, 0).step;
            }
            game.apply(&mut position, step, &mut ()).unwrap();
        }
        endings.push((game.house_rules().solo, game.ending(&position).unwrap()));
    }
    let wins = endings.iter().filter(|(_, ending)| matches!(ending, Ending::Home(_)));
    assert!(wins.clone().count() >= 18, "{endings:?}");
    assert!(wins.clone().any(|(solo, _)| solo.is_some()), "{endings:?}");
}

#[test]
fn a_setup_a_save_and_a_link_carry_ten_whole_classes() {
    let random = &mut Random::new(2);
    let longest_name = "李".repeat(40);
    let mut classes: Vec<_> = (0..MAX_SEATS).map(|_| any_class(random)).collect();
    classes.iter_mut().for_each(|class| class.rename(&longest_name));
    let game = Crawl::custom(MAP.clone(), classes.clone(), Options::default()).unwrap();
    let person =
        |token| dungeon_engine::Player { name: longest_name.as_str().into(), bot: None, token };
    let record = Record::new(1, game, Party::of((0..10).map(person)), None).unwrap();
    let saved = Record::<Crawl>::from_json(record.to_json().as_bytes());
    let [saved, linked] = [saved, Record::from_link(&record.to_link(0))].map(Result::unwrap);
    for game in [&Crawl::new(record.game().setup()).unwrap(), saved.game(), linked.game()] {
        assert!(game.seats().map(|seat| game.class(seat)).eq(&classes));
    }
}
