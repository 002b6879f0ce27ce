//! The house rules: moving by a die, and no race home.

use crate::prelude::*;

fn by_die(text: &str) -> Crawl {
    under(&[text, "hero"], |rules| rules.move_by_die = true)
}

fn no_race_home(text: &str) -> Stage {
    Stage::at_table(under(&[text, "hero"], |rules| rules.no_race_home = true))
}

#[test]
fn the_allowance_is_a_die_and_the_moves_less_three() {
    for (class, face, spaces) in
        [("hero", 1, 3), ("hobbit", 6, 7), ("hero.moves-3", 1, 1), ("hero.moves-8", 6, 11)]
    {
        let scene = Stage::at_table(by_die(class)).at(room(3).away[2]).play().stay();
        let scene = scene.die(1).stay();
        assert_eq!(scene.prompt(), Prompt::Roll(Roll::Move));
        let scene = scene.die(face);
        let die = Event::Die { seat: ME, roll: Roll::Move, face, first: true };
        let rolled = Event::MoveRolled { seat: ME, face, spaces: spaces as u8 };
        assert!(scene.events.ends_with(&[die, rolled]), "{class}");
        let walks = MAP.spaces().filter_map(|to| scene.game.path(&scene.position, to));
        assert_eq!(walks.map(|path| path.len()).max(), Some(spaces), "{class}");
    }
}

#[test]
fn boots_count_as_six_moves_and_supplies_are_chosen_before_the_die() {
    let scene = Stage::at_table(by_die("hero")).holding(&["Boots of Speed"]).play();
    assert_eq!(scene.stay().die(1).stay().die(4).position.movement_left(), 7);
    let scene = Scene::start(under(&["cleric"], |rules| rules.move_by_die = true));
    assert_eq!(scene.step(Step::Equip([4, 0, 0])).prompt(), Prompt::Roll(Roll::Move));
}

#[test]
fn the_longest_walks_fit_generated_dungeons() {
    for (size, number) in
        (1..=6).flat_map(|number| [(Size::Standard, number), (Size::Quick, number)])
    {
        let game = Crawl::custom(
            Map::generate(size, number),
            vec![class("hero.moves-8")],
            Options::default(),
        );
        assert!(game.unwrap().with_house_rules(by_die("hero").house_rules()).is_ok());
    }
}

#[test]
fn with_no_race_home_the_prize_that_makes_the_target_wins() {
    let win = |stage: Stage| stage.meets(3, "Ogre").roll(12).find("Gold Cup");
    let scene = win(no_race_home("hero.target-2500"));
    assert_eq!(
        (scene.game.ending(&scene.position), scene.me().at()),
        (Some(Ending::Home(ME)), room(3).inside)
    );
    assert!(!saw!(scene, Event::TurnBegan { .. }));
    assert_eq!(win(no_race_home("hero.target-2501")).actor(), Actor::Seat(RIVAL));
    assert_eq!(win(made("hero.target-2500")).actor(), Actor::Seat(RIVAL));
}

#[test]
fn with_no_race_home_a_loose_prize_wins_before_a_chambers_card_is_turned() {
    let Hall { inside, away } = chamber(3);
    let scene = no_race_home("hero.target-2500").lying(inside, "Gold Cup").at(away[1]).play();
    let scene = scene.go(inside);
    assert_eq!(scene.game.winner(&scene.position), Some(ME));
}

#[test]
fn with_no_race_home_a_prize_seized_in_an_ambush_wins() {
    let (away, rules) = (room(3).away, no_race_home("hero").game.house_rules());
    let options = Options { ambush: true, ..Options::default() };
    let game = Crawl::custom(MAP.clone(), vec![class("hero.target-2500"), class("hero")], options);
    let stage = Stage::at_table(game.unwrap().with_house_rules(rules).unwrap());
    let scene = stage.at(away[1]).place(RIVAL, away[2]).give(RIVAL, &["Gold Cup"]).play().stay();
    let scene = scene.step(Step::Ambush(Weapon::Hand, RIVAL)).roll(12).roll(6);
    assert_eq!(scene.game.winner(&scene.position), Some(ME));
}
