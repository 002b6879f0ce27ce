//! The plans that a person chooses from.

use dungeon_engine::{Advisor, Skill};

use crate::prelude::*;

fn plans(scene: &Scene) -> Vec<Venture> {
    scene.game.plans(&scene.position, ME, None)
}

fn with_aim(scene: &Scene, aim: Aim) -> Venture {
    plans(scene).into_iter().find(|plan| plan.aim == aim).expect("such a plan")
}

/// The steps of a plan for this space, as it is chosen.
fn steps_for(scene: &Scene, goal: Space) -> Vec<Step> {
    let heading = Heading { goal, means: Means::Any };
    Quest::new(&scene.game, &scene.position, heading).steps(&scene.game, &scene.position)
}

/// Each position in which a move begins, in a quick game between normal bots.
fn moves(classes: &[Class], rules: HouseRules, seed: u64) -> (Crawl, Vec<Position>) {
    let options = Options { ambush: true, ..Options::default() };
    let setup = Setup::new(Map::generate(Size::Quick, seed), classes.to_vec(), options);
    let game = Crawl::new(setup).unwrap().with_house_rules(rules).unwrap();
    let (mut position, mut random, mut found) = (game.start(), Random::new(seed), Vec::new());
    while let Some(mut step) = game.random_step(&position, &mut random) {
        if position.prompt().is_choice() {
            step = game.advise(&position, Skill::Normal, 0).step;
        }
        found.extend(
            (position.prompt() == Prompt::Move && !position.has_acted()).then_some(position),
        );
        game.apply(&mut position, step, &mut ()).unwrap();
    }
    (game, found)
}

#[test]
fn the_first_move_has_three_plans_from_west_to_east_that_trade_gold_for_time_or_safety() {
    let mut plans = plans(&a(Hero).play());
    let east =
        |plan: &Venture| MAP.area(plan.heading.goal).x * 2 + MAP.area(plan.heading.goal).width;
    assert!(plans.len() == 3 && plans.is_sorted_by_key(east));
    plans.sort_by_key(|plan| plan.gold);
    let (poorest, richest) = (&plans[0], &plans[2]);
    assert_eq!(richest.aim, Aim::Richer);
    assert!(poorest.turns < richest.turns && poorest.blow.unwrap().1 > richest.blow.unwrap().1);
}

#[test]
fn a_known_monster_gives_its_exact_chance_and_risk() {
    let inside = room(3).inside;
    let scene = a(Hero).met(inside, "Ogre").at(inside).play();
    let plan = with_aim(&scene, Aim::FightOn);
    // 10 falls in 36 reach a 9. Of the other 26, 28 in 36 cost something, and 4 in 36 everything.
    assert_eq!((plan.turns, plan.blow), (1, Some((Weapon::Hand, 28))));
    assert_eq!(plan.risk, Risk { setback: 56, rout: 8 });
    assert_eq!(steps_for(&scene, inside), [Step::Attack(Weapon::Hand)]);
}

#[test]
fn gold_that_nothing_guards_is_offered_at_its_worth() {
    let Hall { inside, away } = room(3);
    let plan =
        with_aim(&a(Hero).emptied(inside).lying(inside, "Huge Ruby").at(away[2]).play(), Aim::Loot);
    assert_eq!((plan.heading.goal, plan.blow, plan.gold), (inside, None, gold("Huge Ruby")));
}

#[test]
fn with_the_target_in_hand_the_only_plan_is_home() {
    let scene = a(Hero).holding(&["Huge Diamond"]).at(Space::GALLERY).play();
    assert!(matches!(plans(&scene)[..], [Venture { aim: Aim::Home, turns: 1, .. }]));
}

#[test]
fn a_refill_rests_for_the_turns_that_it_promised() {
    let mut scene = a(Hobbit).with([1, 0, 0]).at(Space::GALLERY).play();
    let plan = with_aim(&scene, Aim::Refill(3));
    let (quest, mut turns) = (plan.begin(&scene.game, &scene.position, ME), 0);
    while let [step] = quest.steps(&scene.game, &scene.position)[..] {
        (scene, turns) = (scene.step(step).next_turn(), turns + 1);
    }
    assert_eq!((plan.turns, turns, scene.me().supply_count()), (4, 4, 4));
}

#[test]
fn one_who_can_throw_stops_in_the_doorway_and_then_has_a_choice() {
    let Hall { inside, away } = room(3);
    let scene = a(Hobbit).with([3, 0, 0]).at(away[3]).play();
    assert_eq!(steps_for(&scene, inside), [Step::Go(away[1])]);
    let choice = [Step::Go(inside), Step::Cast(Weapon::Missile, inside)];
    assert_eq!(steps_for(&scene.go(away[1]), inside), choice);
}

#[test]
fn a_thief_who_has_missed_may_step_out_for_his_stealth() {
    let Hall { inside, away } = room(3);
    let scene = a(Thief).loses().roll(7).next_turn();
    assert_eq!(steps_for(&scene, inside), [Step::Attack(Weapon::Hand), Step::Go(away[1])]);
}

#[test]
fn a_plan_whose_way_is_blocked_starts_no_fight_unasked() {
    let Hall { inside, away } = chamber(3);
    let scene = a(Hero).met(inside, "Ogre").at(inside).place(RIVAL, away[1]).play();
    let steps = steps_for(&scene, away[1]);
    let [Step::Attack(Weapon::Hand), Step::Go(out)] = steps[..] else { panic!("{steps:?}") };
    assert!(out != away[1] && !scene.position.has_monster(out));
}

#[test]
fn only_the_smallest_plain_prize_is_worth_dropping() {
    let scene = a(Hero).holding(&["Gold Cup", "Huge Ruby"]).loses().roll(6);
    assert_eq!(scene.game.sensible_steps(&scene.position), [Step::Drop(prize("Gold Cup"))]);
}

#[test]
fn a_plan_stops_once_its_goal_has_changed() {
    let Hall { inside, away } = room(3);
    let stage = || a(Hero).at(away[7]);
    let (game, before) = (stage().play().game, stage().play().position);
    let quest = Quest::new(&game, &before, Heading { goal: inside, means: Means::Any });
    let steps = |stage: Stage| quest.steps(&game, &stage.round(2).play().position);
    assert_eq!(steps(stage()), [Step::Go(away[2])]);
    assert_eq!(steps(stage().met(inside, "Ogre")), []);
}

#[test]
fn plans_tell_nothing_of_a_private_look_and_serve_a_seat_that_is_waiting() {
    let Hall { inside, away } = room(3);
    let after = |card| {
        let scene = a(Hero).holding(&["ESP Medallion"]).at(away[1]).play();
        scene.step(Step::Look(inside)).draw(card).stay()
    };
    let waiting = plans(&after("Ogre"));
    assert_eq!(plans(&after("Mummy").next_turn()), plans(&after("Ogre").next_turn()));
    assert_eq!(waiting, plans(&after("Ogre").next_turn()));
}

#[test]
fn every_plan_can_be_followed_and_a_clear_way_takes_the_turns_that_it_promised() {
    let mut timed = 0;
    let solo = |solo| HouseRules { solo, ..HouseRules::default() };
    let tables: [(&[Class], _); 7] = [
        (&[Wizard], solo(None)),
        (&[Cleric], solo(Some(Solo::Clock))),
        (&[Hobbit], solo(None)),
        (&[Bard], solo(Some(Solo::Chase))),
        (&[Thief, Monk, Wizard], solo(None)),
        (&[Elf, Bard], HouseRules { move_by_die: true, ..solo(None) }),
        (&[Hero, Hobbit], HouseRules { no_race_home: true, ..solo(None) }),
    ];
    for (seed, (classes, rules)) in (1..).zip(tables) {
        let (game, positions) = moves(classes, rules, seed);
        for position in positions.into_iter().take(24) {
            let seat = position.acting_seat();
            let plans = game.plans(&position, seat, None);
            assert!((1..=3).contains(&plans.len()));
            for plan in plans {
                let quest = plan.begin(&game, &position, seat);
                let steps = quest.steps(&game, &position);
                let is_legal = |&step| game.apply(&mut { position }, step, &mut ()).is_ok();
                assert!(!steps.is_empty() && steps.iter().all(is_legal), "{plan:?}");
                let is_clear = plan.way.doors.is_empty() && plan.way.fights.is_empty();
                if classes.len() == 1 && rules.solo.is_none() && is_clear && plan.blow.is_some() {
                    let mut then = position;
                    while then.prompt().is_choice()
                        && let [step] = quest.steps(&game, &then)[..]
                    {
                        game.apply(&mut then, step, &mut ()).unwrap();
                    }
                    assert_eq!(
                        then.round() - position.round() + 1,
                        u16::from(plan.turns),
                        "{plan:?}"
                    );
                    timed += 1;
                }
            }
        }
    }
    assert!(timed > 20, "{timed}");
}

#[test]
fn a_way_by_a_teleport_takes_the_turns_that_it_promised() {
    let mut jumps = 0;
    for chamber in chambers_on(2) {
        let outward = a(Wizard).with([4, 0, 3]).emptied(chamber).play();
        let homeward = a(Wizard).with([4, 0, 3]).at(MAP.neighbours(chamber)[0]).play();
        let trips = MAP.rooms().map(|room| (&outward, room)).chain([(&homeward, Space::START)]);
        for (scene, goal) in trips {
            let (mut scene, heading) = (scene.clone(), Heading { goal, means: Means::Any });
            let way = heading.way(&scene.game, &scene.position, ME).unwrap();
            if way.jumps.is_empty() || way.doors.len() + way.fights.len() > 0 {
                continue;
            }
            let (quest, mut turns) = (Quest::new(&scene.game, &scene.position, heading), 1);
            while scene.me().at() != goal && scene.prompt().is_choice() {
                if scene.is_turn_over() {
                    (scene, turns) = (scene.next_turn(), turns + 1);
                }
                let [step] = quest.steps(&scene.game, &scene.position)[..] else { break };
                scene = scene.step(step);
            }
            assert_eq!(
                (turns, scene.me().supply(Supply::Teleport)),
                (way.stops.len(), 3 - way.jumps.len() as u8)
            );
            jumps += 1;
        }
    }
    assert!(jumps > 0);
}

#[test]
fn a_rival_in_reach_with_gold_may_be_ambushed() {
    let away = room(3).away;
    let stage = table(&[Hero, Hero], Options { ambush: true, ..Options::default() });
    let scene = stage.at(away[6]).place(RIVAL, away[3]).give(RIVAL, &["Gold Cup"]).play();
    let plan = with_aim(&scene, Aim::Ambush(RIVAL));
    // An 8, with 1 for surprise.
    assert_eq!((plan.blow, plan.gold), (Some((Weapon::Hand, 58)), gold("Gold Cup")));
    assert!(scene.go(plan.heading.goal).offers(Step::Ambush(Weapon::Hand, RIVAL)));
}

#[test]
fn a_plan_warns_of_the_pursuer_and_of_the_clock() {
    let Hall { inside, away } = room(3);
    let alone =
        |solo| Stage::at_table(under(&["hero"], |rules| rules.solo = Some(solo))).at(away[2]);
    let peril = |stage: Stage| {
        let scene = stage.play();
        let plans = scene.game.plans(&scene.position, ME, Some(inside));
        plans.into_iter().find(|plan| plan.heading.goal == inside).unwrap().peril
    };
    let last = alone(Solo::Clock).game.last_round();
    assert_eq!(
        [1, last].map(|it| peril(alone(Solo::Clock).round(it))),
        [None, Some(Peril::TooLate)]
    );
    let chased = |from: usize| peril(alone(Solo::Chase).pursuer([away[from].0, 0, 0, 0]));
    assert_eq!([5, 6].map(chased), [Some(Peril::Caught), None]);
}
