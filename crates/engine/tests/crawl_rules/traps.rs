//! The four traps.

use crate::prelude::*;

#[test]
fn each_class_suffers_or_ignores_each_trap() {
    for (name, level, ignorers) in [
        ("Cage", 4, &[Dwarf, Hobbit, Thief, Monk][..]),
        ("Fireball", 4, &[Dwarf, Hobbit, Thief, Monk]),
        ("Anti-Magic", 5, &[Dwarf, Hobbit, Thief, Monk]),
        ("Slide", 5, &[Dwarf, Hobbit]),
    ] {
        for class in Class::ALL {
            let scene = a(class).holding(&["Boots of Speed"]).meets(level, name);
            assert!(
                saw!(scene, Event::Trapped { ignored, .. } if ignored == ignorers.contains(&class))
            );
            if ignorers.contains(&class) {
                let scene = scene.find("Gold Cup");
                assert!(scene.is_turn_over() && scene.me().lost_turns() == 0, "{class:?}, {name}");
                assert_eq!((scene.me().gold(), scene.sight(room(level).inside).cards), (3_500, 0));
            }
        }
    }
}

#[test]
fn a_cage_holds_for_a_die_of_turns_and_the_prize_comes_as_the_last_ends() {
    // A Cleric's immunity to lost turns covers only the losing table.
    for class in [Hero, Cleric] {
        let scene = a(class).meets(2, "Cage").die(3).stay().stay();
        assert_eq!(
            (scene.me().lost_turns(), scene.me().is_caged(), scene.me().gold()),
            (1, true, 0)
        );
        let scene = scene.stay().find("Silver Cup");
        assert_eq!((scene.me().gold(), scene.me().is_caged()), (1_000, false));
        assert_eq!((scene.actor(), scene.position.round()), (Actor::Seat(RIVAL), 4));
    }
}

#[test]
fn a_slide_gives_the_prize_then_a_choice_of_chambers_one_level_deeper() {
    for (level, class) in [(3, Hero), (5, Thief)] {
        let scene = a(class).meets(level, "Slide").find("Gold Cup");
        assert_eq!(scene.me().gold(), 2_500);
        assert_eq!(
            scene.steps(),
            chambers_on(level + 1).into_iter().map(Step::Slide).collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_monster_below_a_slide_is_fought_at_once_without_a_spell() {
    let (Hall { inside, away }, below) = (room(3), chambers_on(4)[1]);
    let scene = a(Cleric).with([2, 2, 0]).at(away[1]).play().go(inside).attack(Weapon::Hand);
    let scene = scene.draw("Slide").find("Gold Cup").step(Step::Slide(below)).draw("Troll");
    assert_eq!((scene.me().at(), scene.lowest_hit()), (below, Some(10)));
    let scene = a(Hero).emptied(below).meets(3, "Slide").find("Gold Cup").step(Step::Slide(below));
    assert!(scene.is_turn_over());
}

#[test]
fn a_bard_may_still_sing_below_a_slide() {
    let scene = a(Bard).with([1, 0, 0]).meets(3, "Slide").find("Gold Cup");
    let scene = scene.step(Step::Slide(chambers_on(4)[0])).draw("Troll");
    assert!(scene.offers(Step::Attack(Weapon::CombatSong)));
}

#[test]
fn a_fireball_drops_a_prize_unguarded_beside_the_rooms_own() {
    let Hall { inside, away } = room(4);
    let scene = a(Hero).holding(&["Silver Cup"]).place(RIVAL, away[4]).meets(4, "Fireball").roll(6);
    assert_eq!((scene.me().at(), scene.lying(inside)), (away[1], vec!["Silver Cup"]));
    assert_eq!(scene.go(inside).find("Gold Cup").rival().gold(), 3_500);
}

#[test]
fn a_pawn_that_a_fireball_does_not_move_takes_it_all() {
    let stage = || a(Hero).holding(&["Silver Cup", "Silver Ring"]);
    assert_eq!(stage().meets(4, "Fireball").roll(7).find("Gold Cup").me().gold(), 5_500);
    let scene = stage().place(RIVAL, room(4).away[1]).meets(4, "Fireball").roll(4).find("Gold Cup");
    assert_eq!((scene.me().gold(), scene.me().lost_turns()), (5_500, 1));
}

#[test]
fn anti_magic_takes_spells_songs_and_magic_out_of_the_game_before_the_prize() {
    for class in [Wizard, Bard] {
        let stage =
            a(class).with([2, 1, 0]).holding(&["Magic Sword", "Boots of Speed", "Silver Cup"]);
        let scene = stage.meets(5, "Anti-Magic").find("Magic Armor");
        let held: Vec<_> = scene.position.prizes(ME).map(Prize::name).collect();
        assert_eq!((held, scene.me().supply_count()), (vec!["Silver Cup", "Magic Armor"], 0));
        assert_eq!(scene.game.gold(&scene.position).gone, 1_500);
    }
}

#[test]
fn missiles_are_not_magic() {
    assert_eq!(a(Hobbit).with([5, 0, 0]).meets(5, "Anti-Magic").me().supply_count(), 5);
}

#[test]
fn a_trap_is_one_of_a_chambers_three_cards_and_has_no_prize() {
    let Hall { inside, away } = chamber(2);
    let scene = a(Dwarf).at(away[1]).play().go(inside).draw("Cage");
    assert!(scene.is_turn_over() && scene.sight(inside).cards == 2 && scene.me().gold() == 0);
    let scene = a(Hero).at(away[1]).play().go(inside).draw("Cage").die(1).next_turn();
    assert!(scene.offers(Step::Attack(Weapon::Hand)) && scene.me().gold() == 0);
}

#[test]
fn only_a_slide_turns_a_second_card_in_one_turn() {
    let Hall { inside, away } = chamber(3);
    let scene = a(Hero).at(away[1]).play().go(inside).draw("Slide");
    assert_eq!(scene.step(Step::Slide(chambers_on(4)[0])).actor(), Actor::Card(ME));
}
