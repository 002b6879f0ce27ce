//! Walking, and where a pawn may stop.

use crate::prelude::*;

#[test]
fn each_class_moves_up_to_its_allowance() {
    let away = room(3).away;
    for (class, moves) in Class::ALL.into_iter().zip([5, 5, 5, 5, 5, 5, 4, 6, 6, 5]) {
        let scene = a(class).at(away[7]).play();
        assert!((1..=moves).all(|spaces| scene.offers(Step::Go(away[7 - spaces]))), "{class:?}");
        assert!(!scene.offers(Step::Go(away[6 - moves])), "{class:?}");
    }
}

#[test]
fn a_move_is_one_step_with_no_dice_and_ends_the_turn() {
    let away = room(3).away;
    let scene = a(Hero).at(away[2]).play();
    assert_eq!(*scene.game.path(&scene.position, away[5]).unwrap(), away[3..=5]);
    let scene = scene.go(away[5]);
    assert!(saw!(scene, Event::Walked { from, .. } if from == away[2]));
    assert!(saw!(scene, Event::Walked { path, .. } if *path == away[3..=5]));
    assert_eq!((scene.me().at(), scene.actor()), (away[5], Actor::Seat(RIVAL)));
}

#[test]
fn a_move_may_be_of_no_spaces() {
    let here = room(3).away[2];
    let scene = a(Hero).at(here).play();
    assert!(!scene.offers(Step::Go(here)));
    let scene = scene.stay();
    assert!(scene.is_turn_over() && scene.me().at() == here);
}

#[test]
fn a_pawn_passes_a_rival_in_a_corridor_but_cannot_stop_there() {
    let away = room(3).away;
    let scene = a(Hero).at(away[2]).place(RIVAL, away[3]).play();
    assert!(!scene.offers(Step::Go(away[3])) && scene.offers(Step::Go(away[4])));
}

#[test]
fn pawns_share_chambers_and_start_but_not_rooms() {
    for (Hall { inside, away }, shared) in [(room(3), false), (chamber(3), true)] {
        let scene = a(Hero).at(away[1]).emptied(inside).place(RIVAL, inside).play();
        assert_eq!(scene.offers(Step::Go(inside)), shared);
    }
    assert!(a(Hero).at(Space::GALLERY).play().offers(Step::Go(Space::START)));
}

#[test]
fn a_room_with_a_monster_and_a_rival_cannot_be_entered_or_cast_into() {
    for (Hall { inside, away }, open) in [(room(3), false), (chamber(3), true)] {
        let stage = a(Wizard).with([1, 0, 0]).at(away[1]).met(inside, "Ogre");
        let scene = stage.place(RIVAL, inside).play();
        assert_eq!(scene.offers(Step::Go(inside)), open);
        assert_eq!(scene.offers(Step::Cast(Weapon::FireBall, inside)), open);
    }
}

#[test]
fn entering_a_space_with_a_monster_card_ends_the_move() {
    let Hall { inside, away } = chamber(3);
    let crosses = |stage: Stage| {
        let scene = stage.at(away[1]).play();
        let paths = MAP.spaces().filter_map(|to| scene.game.path(&scene.position, to));
        paths.filter(|path| path[..path.len() - 1].contains(&inside)).count()
    };
    assert!(crosses(a(Hero).emptied(inside)) > 0);
    assert_eq!((crosses(a(Hero)), crosses(a(Hero).met(inside, "Ogre"))), (0, 0));
    assert_eq!(a(Hero).at(away[1]).play().go(inside).actor(), Actor::Card(ME));
}

#[test]
fn unguarded_prizes_go_to_the_next_pawn_that_ends_its_move_there() {
    let away = room(3).away;
    let scene = a(Hero).at(away[2]).lying(away[3], "Gold Cup").lying(away[3], "Gold Ring").play();
    assert_eq!(scene.clone().go(away[4]).me().gold(), 0);
    let scene = scene.go(away[3]);
    assert_eq!((scene.me().gold(), scene.lying(away[3]).len()), (5_500, 0));
}

#[test]
fn a_pawn_that_is_boxed_in_is_not_asked_to_stay() {
    let corner = MAP.rooms().find_map(|room| {
        let scene = a(Hobbit).emptied(room).at(room).play();
        let steps = scene.steps().into_iter().skip(1);
        let ends: Option<Vec<_>> = steps
            .map(|step| match step {
                Step::Go(to) if is_slab(to) => Some(to),
                _ => None,
            })
            .collect();
        ends.filter(|ends| ends.len() < 10).map(|ends| (room, ends))
    });
    let (room, ends) = corner.expect("a room from which a Hobbit reaches only a few slabs");
    let classes = [vec![Hero; ends.len()], vec![Hobbit]].concat();
    let stage =
        table(&classes, Options::default()).emptied(room).place(Seat(ends.len() as u8), room);
    let stage = (0..).zip(&ends).fold(stage, |stage, (seat, &end)| stage.place(Seat(seat), end));
    let scene = ends.iter().fold(stage.play(), |scene, _| scene.stay());
    assert!(saw!(scene, Event::Stayed { at, .. } if at == room));
    assert_eq!((scene.actor(), scene.position.round()), (Actor::Seat(ME), 2));
}

#[test]
fn walking_toward_a_far_space_gets_there() {
    let goal = room(6).away[1];
    let stage = MAP.chambers().skip(1).fold(a(Hero), Stage::emptied);
    let mut scene = stage.play();
    let distance =
        scene.game.distances(&scene.position, ME, Space::START, Through::Clear)[goal.index()];
    for _ in 0..distance.div_ceil(5) {
        let step = scene.game.toward(&scene.position, goal).unwrap();
        scene = scene.step(step);
        scene = if scene.is_turn_over() { scene } else { scene.stay() }.next_turn();
    }
    assert_eq!((scene.me().at(), scene.game.toward(&scene.position, goal)), (goal, None));
}
