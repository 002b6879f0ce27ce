//! The ESP Medallion, the Crystal Ball, and what each seat may know.

use crate::prelude::*;

fn sense(stage: Stage, name: &str) -> Scene {
    let Hall { inside, away } = room(3);
    let scene = stage.holding(&["ESP Medallion 1500"]).at(away[3]).play();
    scene.go(away[1]).step(Step::Look(inside)).draw(name)
}

fn gaze(stage: Stage, name: &str, prize: &str) -> Scene {
    stage.holding(&["Crystal Ball"]).play().step(Step::Gaze(room(3).inside)).draw(name).find(prize)
}

#[test]
fn the_medallion_shows_the_next_spaces_monster_to_its_owner_alone() {
    let inside = room(3).inside;
    let scene = sense(a(Hero), "Ogre");
    let known = |seat| scene.position.sight(inside, seat).card();
    assert_eq!([Some(ME), Some(RIVAL), None].map(known), [Some(card("Ogre")), None, None]);
    assert_eq!(scene.position.sight(inside, Some(ME)).private_prize, None);
    assert!(saw!(scene, Event::Looked { seat: ME, crystal_ball: false, .. }));
}

#[test]
fn after_a_look_the_player_enters_casts_or_ends_the_turn() {
    let inside = room(3).inside;
    let scene = sense(a(Wizard).with([1, 0, 0]), "Ogre");
    assert_eq!(scene.steps(), [Step::Stay, Step::Cast(Weapon::FireBall, inside), Step::Go(inside)]);
    assert_eq!(scene.clone().go(inside).lowest_hit(), Some(8));
    assert_eq!(scene.clone().cast(Weapon::FireBall, inside).lowest_hit(), Some(4));
    assert!(scene.stay().is_turn_over());
}

#[test]
fn the_medallion_needs_the_next_space_and_a_card_that_is_news() {
    let Hall { inside, away } = room(3);
    let (owner, look) = (|| a(Hero).holding(&["ESP Medallion"]), Step::Look(inside));
    assert!(!a(Hero).at(away[1]).play().offers(look));
    assert!(!owner().at(away[2]).play().offers(look));
    assert!(!owner().at(away[1]).met(inside, "Ogre").play().offers(look));
    assert!(!sense(a(Hero), "Ogre").stay().next_turn().offers(look));
    let out_of_moves = owner().at(away[6]).play().go(away[1]);
    assert!(out_of_moves.step(look).draw("Ogre").is_turn_over());
}

#[test]
fn a_trap_that_is_looked_at_is_not_sprung() {
    let scene = sense(a(Hero), "Slide").stay();
    assert!(!saw!(scene, Event::Trapped { .. }));
    assert!(saw!(scene.next_turn().go(room(3).inside), Event::Trapped { trap: Trap::Slide, .. }));
}

#[test]
fn the_crystal_ball_costs_the_turn_and_shows_any_rooms_monster_and_prize() {
    let inside = room(3).inside;
    let scene = gaze(a(Hobbit), "Ogre", "Gold Cup");
    assert!(scene.is_turn_over() && scene.me().supply_count() == 0);
    let sight = scene.position.sight(inside, Some(ME));
    assert_eq!(
        (sight.private_card, sight.private_prize),
        (Some(card("Ogre")), Some(prize("Gold Cup")))
    );
    assert_eq!(scene.position.sight(inside, Some(RIVAL)), a(Hero).play().sight(inside));
    assert!(!scene.next_turn().offers(Step::Gaze(inside)));
}

#[test]
fn the_crystal_ball_is_not_for_chambers_nor_after_a_move_nor_beside_a_monster() {
    let (owner, far) = (|| a(Hero).holding(&["Crystal Ball"]), Step::Gaze(room(6).inside));
    assert!(owner().play().offers(far) && !a(Hero).play().offers(far));
    assert!(!owner().play().offers(Step::Gaze(chamber(3).inside)));
    let before = secret_door().before;
    assert!(!owner().at(before[1]).play().go(before[0]).offers(far));
    let inside = room(3).inside;
    assert!(!owner().at(inside).met(inside, "Ogre").play().offers(far));
}

#[test]
fn what_was_seen_in_private_is_what_a_rival_then_meets() {
    let Hall { inside, away } = room(3);
    let scene = gaze(a(Hero).place(RIVAL, away[1]), "Ogre", "Gold Cup").go(inside);
    assert_eq!(scene.sight(inside).monster, Some(monster("Ogre")));
    assert_eq!((scene.sight(inside).private_prize, scene.roll(9).rival().gold()), (None, 2_500));
}

#[test]
fn a_view_holds_nothing_that_its_seat_has_not_seen() {
    let Hall { inside, away } = room(3);
    let seen = |name, prize| gaze(a(Hero).place(RIVAL, away[1]), name, prize);
    let (one, other) = (seen("Ogre", "Gold Cup"), seen("Slide", "Boots of Speed"));
    for seat in [Some(RIVAL), None] {
        let view = one.game.view(&one.position, seat);
        assert_eq!(view, other.game.view(&other.position, seat));
        assert_eq!(
            (one.game.monsters_left(&view, 3).count(), one.game.prizes_left(&view, 3).count()),
            (14, 17)
        );
    }
    assert_eq!(one.game.view(&one.position, Some(ME)), one.position);
    assert_eq!(one.steps(), other.steps());
    assert_eq!(one.game.attack(&one.position, Step::Go(inside)), None);
}
