//! Secret doors.

use crate::prelude::*;

#[test]
fn each_class_opens_a_door_on_its_own_numbers() {
    let Door { number, before, far } = secret_door();
    for (class, highest) in Class::ALL.into_iter().zip([4, 2, 2, 2, 2, 2, 3, 2, 2, 2]) {
        let scene = a(class).at(before[0]).play().step(Step::Door(far));
        for face in 1..=6 {
            assert_eq!(
                scene.clone().die(face).me().knows_door(number),
                face <= highest,
                "{class:?}"
            );
        }
    }
}

#[test]
fn on_success_the_move_goes_on_with_what_is_left_of_it() {
    let Door { before, far, .. } = secret_door();
    let scene = a(Hero).at(before[4]).play();
    assert!(!scene.offers(Step::Go(far)) && !scene.offers(Step::Door(far)));
    let scene = scene.go(before[0]).step(Step::Door(far)).die(2);
    assert_eq!(scene.position.movement_left(), 1);
    let scene = scene.go(far);
    assert!(scene.me().at() == far && scene.is_turn_over());
}

#[test]
fn failure_ends_the_move() {
    let Door { before, far, .. } = secret_door();
    let scene = a(Hero).at(before[1]).play().go(before[0]).step(Step::Door(far)).die(3);
    assert!(saw!(scene, Event::TriedDoor { face: 3, highest: 2, opened: false, .. }));
    assert!(scene.me().at() == before[0] && scene.is_turn_over());
    assert!(scene.next_turn().offers(Step::Door(far)));
}

#[test]
fn a_door_cannot_be_tried_without_movement_left() {
    let before = secret_door().before;
    assert!(a(Hero).at(before[5]).play().go(before[0]).is_turn_over());
}

#[test]
fn a_door_cannot_be_tried_from_a_rivals_space() {
    let Door { before, far, .. } = secret_door();
    let scene = a(Hero).at(before[1]).place(RIVAL, before[0]).play();
    assert!(!scene.offers(Step::Go(before[0])) && !scene.offers(Step::Door(far)));
}

#[test]
fn a_door_stays_open_from_both_sides_but_only_to_its_finder() {
    let Door { before, far, .. } = secret_door();
    let stage = a(Hero).at(before[0]).place(RIVAL, before[2]);
    let scene = stage.play().step(Step::Door(far)).die(1).stay();
    assert!(!scene.offers(Step::Go(far)));
    let scene = scene.next_turn();
    assert!(scene.offers(Step::Go(far)) && !scene.offers(Step::Door(far)));
    let scene = a(Hero).at(far).set(ME, "doors", 1 << secret_door().number).play();
    assert!(scene.offers(Step::Go(before[1])));
}

#[test]
fn the_secret_door_card_opens_doors_without_a_roll_and_those_passed_stay_known() {
    let Door { number, before, far } = secret_door();
    let holder = || a(Hero).holding(&["Secret Door Card"]);
    assert!(!holder().at(before[0]).play().offers(Step::Door(far)));
    let scene = holder().at(before[4]).play().go(far);
    let known: Vec<_> = (0..32).filter(|&door| scene.me().knows_door(door)).collect();
    assert_eq!(known, [number]);
}

#[test]
fn heading_for_a_hidden_room_ends_in_a_try_at_its_door() {
    let hidden = MAP.rooms().find(|&room| MAP.neighbours(room).is_empty()).expect("a hidden room");
    let outside = secret_ways(hidden).into_iter().find(|&space| is_slab(space)).unwrap();
    let scene = a(Wizard).with([1, 0, 0]).at(outside).play();
    assert_eq!(scene.game.toward(&scene.position, hidden), Some(Step::Door(hidden)));
    let fire_ball = Step::Cast(Weapon::FireBall, hidden);
    assert!(!scene.offers(fire_ball) && scene.step(Step::Door(hidden)).die(1).offers(fire_ball));
}
