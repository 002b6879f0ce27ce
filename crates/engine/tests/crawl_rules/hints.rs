//! The chances and reasons that a player is given.

use dungeon_engine::{Advisor, Skill};

use crate::prelude::*;

fn hint(game: &Crawl, position: &Position) -> (Step, Reason) {
    let advice = game.advise(&game.common_view(position), Skill::Hard, 0);
    (advice.step, advice.reason)
}

#[test]
fn a_monks_second_blow_has_the_chance_of_one() {
    let scene = a(Monk).meets(1, "Hobgoblins");
    let first = scene.attack_in_hand();
    let second = scene.roll(2).attack_in_hand();
    assert_eq!([first.blows, second.blows], [2, 1]);
    assert_eq!([first.percent(), second.percent()], [99, 92]);
}

#[test]
fn a_chance_is_of_the_card_for_whoever_has_seen_it_and_of_the_deck_for_the_rest() {
    let Hall { inside, away } = room(3);
    let before = a(Hero).holding(&["ESP Medallion"]).at(away[1]).play();
    let chance = |scene: &Scene, knower| {
        scene.game.chance_to_hit(&scene.position, Weapon::Hand, inside, knower)
    };
    let after = before.clone().step(Step::Look(inside)).draw("Ogre");
    assert_eq!(chance(&after, Some(ME)), Some(28));
    assert_eq!(chance(&after, None), chance(&before, None));
    assert_ne!(chance(&after, None), Some(28));
    assert_eq!(after.game.chance_to_hit(&after.position, Weapon::Hand, away[2], None), None);
}

#[test]
fn what_the_crystal_ball_showed_changes_nothing_that_the_table_is_told() {
    let inside = room(3).inside;
    let told =
        [("Giant Spider", "Gold Ring"), ("Mummy", "Sack of Gold 750")].map(|(card, prize)| {
            let scene = a(Superhero).holding(&["Crystal Ball"]).at(room(3).away[2]).play();
            let scene = scene.step(Step::Gaze(inside)).draw(card).find(prize).next_turn();
            let gold = |knower| scene.game.likely_gold(&scene.position, inside, knower);
            assert_eq!(gold(Some(ME)), crate::prelude::gold(prize));
            (hint(&scene.game, &scene.position), gold(None))
        });
    assert_eq!(told[0], told[1]);
}

#[test]
fn every_hint_of_whole_games_is_legal_and_its_figures_are_those_of_the_buttons() {
    let (mut thrifts, mut ambushes, mut steps) = (0, 0, Vec::new());
    for seed in 0..4 {
        let options = Options { ambush: true, ..Options::default() };
        let setup = Setup::new(Map::generate(Size::Quick, seed), Class::ALL.to_vec(), options);
        let game = Crawl::new(setup).unwrap();
        let (mut position, mut random) = (game.start(), Random::new(seed));
        while let Some(mut step) = game.random_step(&position, &mut random) {
            if position.prompt().is_choice() {
                let reason;
                (step, reason) = hint(&game, &position);
                game.legal_steps(&position, &mut steps);
                assert!(steps.contains(&step), "{step} for {reason:?}");
                let on_button = |step| game.attack(&position, step).map(|it| it.percent());
                let is_seen = position.sight(position.player(position.acting_seat()).at(), None);
                match (step, reason, is_seen.monster) {
                    (Step::Attack(_), Reason::Likeliest((_, percent)), Some(_)) => {
                        let blows = steps.iter().filter(|it| matches!(it, Step::Attack(_)));
                        assert_eq!(blows.filter_map(|&it| on_button(it)).max(), Some(percent));
                    }
                    (Step::Attack(_), Reason::Thrift { blow, kept }, Some(_)) => {
                        assert_eq!(on_button(step), Some(blow.1));
                        assert_eq!(on_button(Step::Attack(kept.0)), Some(kept.1));
                        thrifts += 1;
                    }
                    (_, Reason::Ambush { rival, blow }, _) => {
                        assert_eq!(on_button(Step::Ambush(blow.0, rival)), Some(blow.1));
                        ambushes += 1;
                    }
                    (_, Reason::Idle, _) => assert!(!matches!(step, Step::Cast(..)), "{step}"),
                    _ => {}
                }
                steps.clear();
            }
            game.apply(&mut position, step, &mut ()).unwrap();
        }
    }
    assert!(thrifts > 0 && ambushes > 0, "{thrifts} {ambushes}");
}

#[test]
fn the_blow_that_a_hint_promises_is_the_one_that_the_hard_bot_goes_on_to_strike() {
    let (mut promises, mut kept) = (0, 0);
    for (seed, class) in (0..8).zip([Wizard, Hobbit, Cleric, Hero].into_iter().cycle()) {
        let game = Crawl::new(Setup::new(MAP.clone(), vec![class; 2], Options::default())).unwrap();
        let (mut position, mut random, mut promised) = (game.start(), Random::new(seed), None);
        while let Some(mut step) = game.random_step(&position, &mut random) {
            if position.prompt().is_choice() {
                let reason;
                (step, reason) = hint(&game, &position);
                let turn = (position.round(), position.acting_seat());
                let struck = match step {
                    Step::Cast(weapon, at) => Some((at, weapon)),
                    Step::Attack(weapon) => Some((position.player(turn.1).at(), weapon)),
                    _ => None,
                };
                if let (Some((at, weapon)), Some((then, goal, meant))) = (struck, promised)
                    && (then, goal) == (turn, at)
                {
                    (promises, kept) = (promises + 1, kept + u32::from(weapon == meant));
                }
                promised = match reason {
                    Reason::Treasure { goal, blow: Some((weapon, percent)), .. } => {
                        assert!(percent > 0 || weapon.supply().is_none(), "{reason:?}");
                        Some((turn, goal, weapon))
                    }
                    _ => None,
                };
            }
            game.apply(&mut position, step, &mut ()).unwrap();
        }
    }
    // The bot weighs the fight again at its door, and may then see a close call the other way.
    assert!(promises >= 40 && 20 * kept >= 19 * promises, "{kept} of {promises}");
}
