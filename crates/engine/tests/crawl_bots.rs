//! The Crawl's bots: legal everywhere, blind to hidden cards, and as good as their levels say.

use dungeon_engine::crawl::map::{Map, Size, Space};
use dungeon_engine::crawl::{
    Class, Crawl, Ending, Event, Magic, Options, Position, Prompt, Reason, Setup, Step, Supply,
    Weapon,
};
use dungeon_engine::review::Judge;
use dungeon_engine::{Actor, Advisor, Game, Random, Seat, Skill};

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
const AMBUSHES: Options = Options { ambush: true, new_cards: true, even_targets: false };

fn table(map: &Map, classes: &[Class], options: Options) -> Crawl {
    Crawl::new(Setup::new(map.clone(), classes.to_vec(), options)).unwrap()
}

fn some_classes(count: usize, random: &mut Random) -> Vec<Class> {
    let mut classes = Class::ALL;
    random.shuffle(&mut classes);
    classes[..count].to_vec()
}

/// Bots play to the end. `watch` sees each step, with the position before it and its events.
fn play(
    game: &Crawl,
    skill: impl Fn(Seat) -> Skill,
    random: &mut Random,
    mut watch: impl FnMut(&Position, Step, &[Event]),
) -> Position {
    let mut position = game.start();
    loop {
        let step = match game.actor(&position) {
            Actor::Nobody => return position,
            Actor::Seat(seat) => game.advise(&position, skill(seat), 0).step,
            _ => game.random_step(&position, random).unwrap(),
        };
        let (before, mut events) = (position, Vec::new());
        game.apply(&mut position, step, &mut events).unwrap();
        watch(&before, step, &events);
    }
}

fn legal_steps(game: &Crawl, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    steps
}

#[test]
fn every_bot_has_a_legal_step_wherever_random_play_leads() {
    use Prompt::*;
    let (mut random, mut unmet) = (
        Random::new(1),
        vec![Equip, Move, Looked, Engage, Weapon, Drop, Slide, Bonus, Regain, Ambush, Defend],
    );
    let tables = [(10, Size::Standard), (10, Size::Quick), (5, Size::Quick), (1, Size::Quick)];
    // Each table once, and more until the rare prompts have come up.
    for (number, (seats, size)) in (0..20).zip(tables.into_iter().cycle()) {
        if number >= tables.len() && unmet.is_empty() {
            break;
        }
        let game = table(&Map::generate(size, 5), &some_classes(seats, &mut random), AMBUSHES);
        let mut position = game.start();
        while let Some(step) = game.random_step(&position, &mut random) {
            let prompt = position.prompt();
            if prompt.is_choice() && (prompt != Prompt::Move || random.below(12) == 0) {
                for skill in SKILLS {
                    let step = game.advise(&position, skill, 0).step;
                    assert!(legal_steps(&game, &position).contains(&step), "{skill:?}: {step}");
                }
                unmet.retain(|&it| it != prompt);
            }
            if random.below(50) == 0 {
                let chances = game.win_chances(&position);
                assert!(chances.iter().all(|chance| (0. ..=1.).contains(chance)), "{chances:?}");
                assert!((chances.iter().sum::<f32>() - 1.).abs() < 1e-4, "{chances:?}");
            }
            game.apply(&mut position, step, &mut ()).unwrap();
        }
    }
    assert_eq!(unmet, [], "these never came up");
}

/// The position once a private look has been taken and its owner has ended the turn.
fn after_look(game: &Crawl, mut position: Position, look: Step, random: &mut Random) -> Position {
    game.apply(&mut position, look, &mut ()).unwrap();
    while let Actor::Card(_) = game.actor(&position) {
        let card = game.random_step(&position, random).unwrap();
        game.apply(&mut position, card, &mut ()).unwrap();
    }
    if position.prompt() == Prompt::Looked {
        let _ = game.apply(&mut position, Step::Stay, &mut ());
    }
    position
}

#[test]
fn a_card_that_a_rival_saw_in_private_changes_no_choice_and_no_forecast() {
    let (map, mut random, mut cards) =
        (Map::generate(Size::Quick, 1), Random::new(2), Random::new(3));
    let (mut by_medallion, mut by_crystal_ball) = (0, 0);
    for number in 0..500 {
        if number >= 100 && by_medallion >= 10 {
            break;
        }
        let game = table(&map, &some_classes(4, &mut random), AMBUSHES);
        play(
            &game,
            |_| Skill::Normal,
            &mut random,
            |position, _, _| {
                let mut looks = legal_steps(&game, position);
                looks.retain(|step| matches!(step, Step::Look(_) | Step::Gaze(_)));
                let Some(look) = cards.pick(&looks) else { return };
                let [one, other] = [(); 2].map(|()| after_look(&game, *position, look, &mut cards));
                let is_rivals_choice =
                    matches!(game.actor(&one), Actor::Seat(seat) if seat != position.acting_seat());
                if one != other
                    && is_rivals_choice
                    && game.view(&one, None) == game.view(&other, None)
                {
                    for skill in SKILLS {
                        assert_eq!(game.advise(&one, skill, 0), game.advise(&other, skill, 0));
                    }
                    assert_eq!(game.win_chances(&one), game.win_chances(&other));
                    let step = *legal_steps(&game, &one).last().unwrap();
                    assert_eq!(game.weigh(&one, step), game.weigh(&other, step));
                    *if let Step::Look(_) = look {
                        &mut by_medallion
                    } else {
                        &mut by_crystal_ball
                    } += 1;
                }
            },
        );
    }
    assert!(by_medallion >= 10 && by_crystal_ball >= 10, "{by_medallion}, {by_crystal_ball}");
}

#[test]
fn a_choice_does_not_depend_on_what_the_table_was_asked_before() {
    let (map, mut random) = (Map::standard(), Random::new(4));
    let classes = [Class::Thief, Class::Wizard, Class::Elf, Class::Elf];
    let (game, unused) = (table(&map, &classes, AMBUSHES), table(&map, &classes, AMBUSHES));
    play(
        &game,
        |seat| SKILLS[2 - seat.index() % 3],
        &mut random,
        |position, step, _| {
            if let Actor::Seat(seat) = game.actor(position) {
                assert_eq!(
                    unused.clone().advise(position, SKILLS[2 - seat.index() % 3], 0).step,
                    step
                );
            }
        },
    );
}

/// Something that a bot chose to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Spent(Supply),
    Regained(Class),
    BonusMove(Class),
    Used(Magic),
    Fists,
    Stealth,
    Door,
    Ambush,
}

fn deeds(position: &Position, step: Step, events: &[Event]) -> Vec<Deed> {
    let class = position.player(position.acting_seat()).class();
    let chosen = match step {
        Step::Go(_) if position.prompt() == Prompt::Bonus => Some(Deed::BonusMove(class)),
        Step::Look(_) => Some(Deed::Used(Magic::Medallion)),
        Step::Gaze(_) => Some(Deed::Used(Magic::CrystalBall)),
        Step::Attack(Weapon::Unarmed) => Some(Deed::Fists),
        Step::Door(_) => Some(Deed::Door),
        Step::Ambush(..) => Some(Deed::Ambush),
        _ => None,
    };
    let seen = events.iter().filter_map(|event| match *event {
        Event::Spent { supply, .. } => Some(Deed::Spent(supply)),
        Event::Regained { .. } => Some(Deed::Regained(class)),
        Event::Struck { attack, .. } if attack.is_stealthy() => Some(Deed::Stealth),
        Event::Walked { path, .. } if path.len() > class.traits().moves.into() => {
            Some(Deed::Used(Magic::Boots))
        }
        _ => None,
    });
    seen.chain(chosen).collect()
}

#[test]
fn each_level_of_bot_uses_every_ability() {
    use Class::*;
    let map = Map::standard();
    let tables =
        [[Wizard, Cleric, Bard, Thief], [Hobbit, Monk, Hobbit, Monk], [Cleric; 4], [Wizard; 4]]
            .map(|classes| table(&map, &classes, AMBUSHES));
    for skill in SKILLS {
        let mut unseen = Supply::ALL.map(Deed::Spent).to_vec();
        unseen.extend([Wizard, Cleric, Hobbit, Bard].map(Deed::Regained));
        unseen.extend([Thief, Monk].map(Deed::BonusMove));
        unseen.extend([Magic::Medallion, Magic::CrystalBall, Magic::Boots].map(Deed::Used));
        unseen.extend([Deed::Fists, Deed::Stealth, Deed::Door, Deed::Ambush]);
        let mut random = Random::new(5);
        for game in tables.iter().cycle().take(400) {
            play(
                game,
                |_| skill,
                &mut random,
                |position, step, events| {
                    let done = deeds(position, step, events);
                    unseen.retain(|deed| !done.contains(deed));
                },
            );
            if unseen.is_empty() {
                break;
            }
        }
        assert_eq!(unseen, [], "{skill:?}");
    }
}

#[test]
fn every_class_at_every_level_goes_home_with_its_target_and_says_so() {
    let (map, mut random) = (Map::standard(), Random::new(6));
    for class in Class::ALL {
        let game = table(&map, &[class], Options::default());
        for skill in SKILLS {
            let mut last = None;
            let end = play(
                &game,
                |_| skill,
                &mut random,
                |position, step, _| last = Some((*position, step)),
            );
            assert_eq!(game.ending(&end), Some(Ending::Home(Seat(0))), "{class:?}, {skill:?}");
            let (position, step) = last.unwrap();
            assert_eq!(step, Step::Go(Space::START));
            assert_eq!(game.advise(&position, skill, 0).reason, Reason::Home { turns: 1 });
            assert_eq!(game.win_chances(&end), [1.]);
        }
    }
}

#[test]
fn bots_finish_on_generated_dungeons_of_both_sizes() {
    let mut random = Random::new(7);
    for (size, count) in [(Size::Standard, 6), (Size::Quick, 30)] {
        for seed in 0..count {
            let classes = some_classes(2 + seed as usize % 9, &mut random);
            let game = table(
                &Map::generate(size, seed),
                &classes,
                Options { ambush: seed % 2 == 0, ..AMBUSHES },
            );
            let end = play(
                &game,
                |seat| SKILLS[(seat.index() + seed as usize) % 3],
                &mut random,
                |_, _, _| {},
            );
            assert_ne!(game.ending(&end), Some(Ending::LastRound), "{size:?} {seed}");
        }
    }
}

/// `dungeon-sim duel` measures the margins; a hundred games can only show that there is one.
#[test]
fn the_better_bots_beat_three_easy_ones_far_more_often_than_chance() {
    let (map, mut random) = (Map::standard(), Random::new(8));
    let tables = Class::ALL.map(|class| table(&map, &[class; 4], Options::default()));
    for strong in [Skill::Normal, Skill::Hard] {
        let skill = |seat| if seat == Seat(0) { strong } else { Skill::Easy };
        let games = tables.iter().cycle().take(100);
        let wins = games.filter(|game| {
            game.winner(&play(game, skill, &mut random, |_, _, _| {})) == Some(Seat(0))
        });
        let wins = wins.count();
        assert!(wins >= 38, "{strong:?} won {wins} of 100");
    }
}

#[test]
fn forecasts_come_true_about_as_often_as_they_say() {
    let (map, mut random, mut sampler) = (Map::standard(), Random::new(9), Random::new(10));
    // For each third of the range: the forecasts, their sum, and the wins that followed.
    let mut bands = [(0f32, 0., 0.); 3];
    for _ in 0..200 {
        let game = table(&map, &some_classes(4, &mut random), Options::default());
        let mut forecasts = Vec::new();
        let end = play(
            &game,
            |_| Skill::Normal,
            &mut random,
            |position, _, _| {
                if sampler.below(40) == 0 {
                    forecasts.extend(game.seats().zip(game.win_chances(position)));
                }
            },
        );
        for (seat, chance) in forecasts {
            let (count, said, won) = &mut bands[((3. * chance) as usize).min(2)];
            (*count, *said) = (*count + 1., *said + chance);
            *won += f32::from(game.winner(&end) == Some(seat));
        }
    }
    for (count, said, won) in bands {
        assert!(count > 300. && (said - won).abs() < 0.07 * count, "{bands:?}");
    }
}
