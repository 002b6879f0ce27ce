//! The way to a far space.

use crate::prelude::*;

fn way(scene: &Scene, goal: Space) -> Itinerary {
    scene.game.itinerary(&scene.position, ME, goal).expect("a way")
}

#[test]
fn a_turn_ends_where_the_movement_runs_out() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).at(away[7]).play();
    let itinerary = way(&scene, inside);
    assert_eq!((itinerary.spaces.len(), &itinerary.stops[..]), (7, &[away[2], inside][..]));
    assert_eq!(itinerary.next, Some(Step::Go(away[2])));
    assert_eq!(scene.game.itinerary(&scene.position, ME, away[7]), None);
}

#[test]
fn a_turn_ends_short_of_a_pawn_that_stands_where_it_would() {
    let Hall { inside, away } = room(3);
    let itinerary = way(&a(Hero).at(away[7]).place(RIVAL, away[2]).play(), inside);
    assert_eq!((itinerary.next, itinerary.stops[0]), (Some(Step::Go(away[3])), away[3]));
}

#[test]
fn a_secret_door_is_walked_up_to_tried_and_then_no_longer_counted() {
    let Door { number, before, far } = secret_door();
    let scene = a(Elf).at(before[2]).play();
    let itinerary = way(&scene, far);
    assert_eq!((itinerary.doors, itinerary.stops), (vec![number], vec![far]));
    let scene = scene.step(itinerary.next.unwrap());
    assert_eq!(way(&scene, far).next, Some(Step::Door(far)));
    let opened = way(&scene.step(Step::Door(far)).die(1), far);
    assert_eq!((opened.doors, opened.next), (vec![], Some(Step::Go(far))));
}

#[test]
fn following_it_reaches_each_room_in_the_turns_that_it_promised() {
    for goal in MAP.rooms() {
        let mut scene = a(Hero).play();
        let promised = way(&scene, goal);
        let mut turns = 1;
        while scene.me().at() != goal && !scene.position.has_monster(scene.me().at()) {
            if scene.is_turn_over() {
                (scene, turns) = (scene.next_turn(), turns + 1);
            }
            let step = way(&scene, goal).next.expect("a step");
            scene = scene.step(step);
            if matches!(step, Step::Door(_)) {
                scene = scene.die(1);
            }
        }
        let reached = promised.fights.first().copied().unwrap_or(goal);
        assert_eq!((scene.me().at(), promised.stops[turns - 1]), (reached, reached));
    }
}

#[test]
fn a_monks_free_move_is_the_first_leg_of_his_way() {
    let away = room(3).away;
    let scene = a(Monk).meets(3, "Ogre").roll(8).find("Gold Cup");
    let itinerary = way(&scene, away[3]);
    assert_eq!(
        (itinerary.next, itinerary.stops),
        (Some(Step::Go(away[1])), vec![away[1], away[3]])
    );
}
