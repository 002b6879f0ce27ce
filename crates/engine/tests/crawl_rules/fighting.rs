//! Meeting monsters, and attacking them by hand.

use crate::prelude::*;

#[test]
fn each_class_needs_the_number_in_its_own_column() {
    // The Giant Snake's card: Elf 10, Hero 8, Superhero 6, Wizard 9. A first Thief's blow has +1.
    for (class, need) in Class::ALL.into_iter().zip([10, 8, 6, 9, 10, 8, 10, 7, 10, 8]) {
        assert_eq!(a(class).meets(3, "Giant Snake").lowest_hit(), Some(need), "{class:?}");
    }
}

#[test]
fn a_kill_takes_the_rooms_prize_and_the_room_stays_empty() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).meets(3, "Ogre").roll(9).find("Gold Cup");
    assert!(saw!(scene, Event::Killed { monster: killed, .. } if killed == monster("Ogre")));
    assert_eq!((scene.me().gold(), scene.sight(inside)), (2_500, Sight::default()));
    let scene = scene.next_turn().go(away[2]).next_turn().go(inside);
    assert!(scene.is_turn_over() && scene.me().gold() == 2_500);
}

#[test]
fn a_kill_takes_what_others_dropped_there_too() {
    let Hall { inside, away } = room(3);
    let scene =
        a(Hero).at(away[1]).met(inside, "Ogre").lying(inside, "Jade Idol").play().go(inside);
    assert_eq!(scene.me().gold(), 0);
    assert_eq!(scene.roll(9).find("Gold Cup").me().gold(), 7_500);
}

#[test]
fn a_miss_goes_to_the_losing_table_and_the_monster_stays_face_up() {
    let scene = a(Hero).meets(3, "Ogre").roll(8);
    assert_eq!(scene.prompt(), Prompt::Roll(Roll::Losing));
    let scene = scene.roll(6);
    assert_eq!(scene.sight(room(3).inside).monster, Some(monster("Ogre")));
    assert_eq!(scene.next_turn().go(room(3).inside).prompt(), Prompt::Roll(Roll::Attack));
}

#[test]
fn a_pawn_that_starts_with_a_monster_may_leave_or_fight_but_not_idle() {
    let scene = a(Hero).loses().roll(7).next_turn();
    assert!(!scene.offers(Step::Stay) && scene.offers(Step::Go(room(3).away[5])));
    assert_eq!(scene.attack(Weapon::Hand).lowest_hit(), Some(9));
}

#[test]
fn a_dash_counts_as_13_so_only_a_bonus_reaches_it() {
    assert_eq!(a(Hero).meets(6, "Red Dragon").lowest_hit(), None);
    assert_eq!(a(Hero).holding(&["Magic Sword"]).meets(6, "Red Dragon").lowest_hit(), Some(12));
}

#[test]
fn a_chambers_three_monsters_are_met_one_a_turn_and_guard_no_prize() {
    let Hall { inside, away } = chamber(3);
    let scene = a(Hero).at(away[1]).play().go(inside).draw("Ogre").roll(12);
    assert!(scene.is_turn_over() && scene.sight(inside).cards == 2);
    let scene = scene.next_turn().attack(Weapon::Hand).draw("Mummy").roll(12);
    let scene = scene.next_turn().attack(Weapon::Hand).draw("Wight").roll(12);
    assert_eq!((scene.sight(inside), scene.me().gold()), (Sight::default(), 0));
    assert!(scene.next_turn().offers(Step::Stay));
}

#[test]
fn in_a_chamber_only_a_monster_that_has_been_met_guards_prizes() {
    let Hall { inside, away } = chamber(3);
    let stage = || a(Hero).at(away[1]).lying(inside, "Gold Cup");
    assert_eq!(stage().play().go(inside).me().gold(), 2_500);
    let scene = stage().met(inside, "Ogre").play().go(inside);
    assert_eq!((scene.me().gold(), scene.roll(9).me().gold()), (0, 2_500));
}

#[test]
fn an_option_tells_its_number_column_bonuses_and_chance() {
    let Hall { inside, .. } = room(3);
    let stage = a(Cleric).with([1, 0, 0]).holding(&["Magic Sword"]).at(inside).met(inside, "Mummy");
    let scene = stage.play();
    let attack = scene.game.attack(&scene.position, Step::Attack(Weapon::Hold)).unwrap();
    assert_eq!((attack.need, attack.column, attack.why), (8, Column::Superhero, Why::Unholy));
    assert_eq!(attack.bonuses().collect::<Vec<_>>(), [(Bonus::Sword, 1), (Bonus::Hold, 2)]);
    assert_eq!((attack.fraction(), attack.percent()), ((30, 36), 83));
    assert_eq!(scene.attack(Weapon::Hold).attack_in_hand(), attack);
}
