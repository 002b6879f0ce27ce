//! Setting up, the opening roll and the order of play.

use crate::prelude::*;

#[test]
fn a_table_has_one_to_ten_seats_and_classes_may_repeat() {
    let seats = |count| Crawl::new(Setup::new(MAP.clone(), vec![Thief; count], Options::default()));
    assert!(seats(1).is_ok() && seats(10).is_ok());
    for count in [0, 11] {
        assert_eq!(seats(count).unwrap_err(), Cause::CrawlSeats);
    }
}

#[test]
fn a_setup_keeps_its_own_targets() {
    let setup =
        |targets| Setup { targets, ..Setup::new(MAP.clone(), vec![Elf], Options::default()) };
    let stored = serde_json::to_string(&setup(vec![1_250])).unwrap();
    assert_eq!(
        Crawl::new(serde_json::from_str::<Setup>(&stored).unwrap()).unwrap().target(ME),
        1_250
    );
    for (targets, cause) in [
        (vec![], Cause::TargetCount),
        (vec![500, 500], Cause::TargetCount),
        (vec![0], Cause::TargetRange),
        (vec![u32::MAX], Cause::TargetRange),
    ] {
        assert_eq!(Crawl::new(setup(targets)).err(), Some(cause));
    }
    assert!(serde_json::from_str::<Setup>(&stored.replace("\"elf\"", "\"ent\"")).is_err());
}

#[test]
fn the_highest_opening_roll_goes_first_and_then_seat_order() {
    let scene = new_game(&[Elf, Hero, Dwarf]).roll(5).roll(9).roll(8);
    assert_eq!(scene.actor(), Actor::Seat(Seat(1)));
    let scene = scene.stay();
    assert_eq!(scene.actor(), Actor::Seat(Seat(2)));
    let scene = scene.stay();
    assert_eq!((scene.actor(), scene.position.round()), (Actor::Seat(Seat(0)), 1));
    let scene = scene.stay();
    assert_eq!((scene.actor(), scene.position.round()), (Actor::Seat(Seat(1)), 2));
}

#[test]
fn only_those_who_tie_for_highest_roll_again() {
    let scene = new_game(&[Elf, Hero, Dwarf]).roll(9).roll(4).roll(9);
    assert!(saw!(scene, Event::OpeningTied { total: 9 }));
    let scene = scene.roll(2);
    assert_eq!(scene.actor(), Actor::Die(Seat(2)));
    assert!(saw!(scene.roll(3), Event::GoesFirst { seat: Seat(2) }));
}

#[test]
fn a_lone_player_has_no_opening_roll() {
    let scene = new_game(&[Hero]);
    assert_eq!(scene.actor(), Actor::Seat(ME));
    assert_eq!(scene.stay().position.round(), 2);
}

#[test]
fn each_die_of_a_pair_is_a_step_that_says_what_it_is_for() {
    let scene = a(Hero).meets(1, "Goblins");
    assert_eq!((scene.prompt(), scene.position.first_die()), (Prompt::Roll(Roll::Attack), None));
    let scene = scene.die(5);
    assert_eq!((scene.actor(), scene.position.first_die()), (Actor::Die(ME), Some(5)));
    assert!(saw!(scene.die(2), Event::Struck { dice: [5, 2], hit: true, .. }));
}

#[test]
fn a_lost_turn_passes_without_a_step() {
    let scene = a(Hero).loses().roll(4);
    assert_eq!(scene.me().lost_turns(), 1);
    let scene = scene.stay();
    assert!(saw!(scene, Event::TurnLost { seat: ME, round: 2, caged: false, more: 0 }));
    assert_eq!(scene.actor(), Actor::Seat(RIVAL));
    assert_eq!(scene.stay().actor(), Actor::Seat(ME));
}

#[test]
fn a_move_that_rolled_and_showed_nothing_can_be_taken_back() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).at(away[2]).met(inside, "Ogre").play();
    for step in [Step::Stay, Step::Go(away[4]), Step::Go(inside)] {
        assert!(scene.game.can_take_back(&scene.position, step), "{step}");
    }
    assert!(!scene.game.can_take_back(&scene.position, Step::Entrance));
}

#[test]
fn no_die_card_or_look_can_be_taken_back() {
    let Hall { inside, away } = room(3);
    let is_final = |scene: &Scene, step| {
        scene.offers(step) && !scene.game.can_take_back(&scene.position, step)
    };
    let scene = a(Hero).at(away[1]).holding(&["ESP Medallion"]).play();
    assert!(is_final(&scene, Step::Go(inside)) && is_final(&scene, Step::Look(inside)));
    let scene = scene.step(Step::Look(inside));
    assert!(is_final(&scene, Step::Monster(card("Ogre"))));
    let scene = scene.draw("Ogre");
    // No card is drawn by this step, but the table sees one for the first time.
    assert!(is_final(&scene, Step::Go(inside)));
    assert!(is_final(&scene.go(inside), Step::Die(3)));
}
