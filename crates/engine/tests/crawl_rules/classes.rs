//! What sets each class apart in a fight, beside a plain class in the same spot.

use crate::losing::{KILLED, NONE, ONE, TWO, WOUNDED, results};
use crate::prelude::*;

#[test]
fn each_class_has_its_published_target() {
    let scene = table(&Class::ALL, Options::default()).play();
    let thousands: Vec<_> =
        scene.game.seats().map(|seat| scene.game.target(seat) / 1_000).collect();
    assert_eq!(thousands, [10, 10, 20, 30, 10, 20, 10, 30, 10, 20]);
}

#[test]
fn a_cleric_fights_the_undead_and_evil_as_a_superhero() {
    let needs = |name| [Cleric, Hero].map(|class| a(class).meets(3, name).lowest_hit().unwrap());
    assert_eq!((needs("Mummy"), needs("Ogre")), ([8, 10], [9, 9]));
    let unholy: Vec<_> = Monster::all()
        .filter(|&kind| Deck::standard().card(kind).unholy)
        .map(Monster::name)
        .collect();
    let marked = "Skeleton, Evil Hero, Evil Superhero, Mummy, Witch, Vampire, \
        Evil Wizard, Wight, Wraith, Spectre";
    assert_eq!(unholy.join(", "), marked);
}

#[test]
fn a_cleric_or_monk_is_never_sent_home_alive_and_loses_no_turn_to_a_retreat() {
    let (killed, hurt, two) = ("killed all", "back 1 one miss", "back 2 one");
    for class in [Cleric, Monk] {
        assert_eq!(
            results(a(class)),
            [killed, hurt, two, two, ONE, NONE, ONE, two, two, NONE, hurt]
        );
    }
}

#[test]
fn a_hobbit_needs_the_higher_of_the_heros_and_the_elfs_numbers() {
    let needs =
        |name| [Hobbit, Hero, Elf].map(|class| a(class).meets(3, name).lowest_hit().unwrap());
    assert_eq!((needs("Ogre"), needs("Mummy")), ([9, 9, 8], [11, 10, 11]));
}

#[test]
fn a_hobbits_11_counts_as_a_6_or_8() {
    assert_eq!(
        results(a(Hobbit)),
        [KILLED, WOUNDED, TWO, TWO, ONE, NONE, ONE, TWO, TWO, ONE, WOUNDED]
    );
}

#[test]
fn a_stealthy_thief_has_plus_one_and_only_a_2_touches_him() {
    assert_eq!(
        [Thief, Hero].map(|class| a(class).meets(3, "Ogre").lowest_hit()),
        [Some(8), Some(9)]
    );
    assert_eq!(results(a(Thief)), [&[KILLED][..], &[NONE; 10]].concat());
}

#[test]
fn a_thief_who_attacked_the_same_monster_last_turn_is_a_plain_hero() {
    let scene = a(Thief).loses().roll(4).next_turn().attack(Weapon::Hand);
    assert_eq!(scene.lowest_hit(), Some(9));
    let scene = scene.roll(8).roll(4);
    assert_eq!((scene.me().at(), scene.me().lost_turns()), (room(3).away[2], 1));
}

#[test]
fn a_turn_away_or_a_lost_turn_makes_a_thief_stealthy_again() {
    let Hall { inside, away } = room(3);
    let seen = a(Thief).loses().roll(7).next_turn();
    assert_eq!(seen.clone().go(away[1]).next_turn().go(inside).lowest_hit(), Some(8));
    let hurt = seen.attack(Weapon::Hand).roll(2).roll(4);
    assert_eq!(hurt.next_turn().go(inside).lowest_hit(), Some(8));
}

#[test]
fn a_chambers_next_monster_has_not_seen_the_thief() {
    let hall = chamber(3).inside;
    let scene = a(Thief).at(hall).place(RIVAL, hall).met(hall, "Ogre").play();
    let scene = scene.attack(Weapon::Hand).roll(2).roll(7).attack(Weapon::Hand).roll(12);
    assert_eq!(scene.attack(Weapon::Hand).draw("Ogre").lowest_hit(), Some(8));
}

#[test]
fn on_a_12_a_thief_steals_and_the_monster_stays() {
    let inside = room(3).inside;
    let scene = a(Thief).meets(3, "Ogre").roll(12).find("Gold Cup");
    let robbed = Sight { cards: 1, monster: Some(monster("Ogre")), ..Sight::default() };
    assert_eq!((scene.me().gold(), scene.sight(inside)), (2_500, robbed));
    // Whoever kills it later finds nothing.
    let scene = scene.stay().next_turn().attack(Weapon::Hand).roll(11);
    assert!(scene.is_turn_over() && scene.sight(inside).cards == 0 && scene.me().gold() == 2_500);
    assert_eq!(a(Hero).meets(3, "Ogre").roll(12).sight(inside).cards, 0);
}

#[test]
fn after_a_theft_a_thief_may_move_three_more_spaces() {
    let away = room(3).away;
    let scene = a(Thief).lying(away[3], "Jade Idol").at(away[2]).play().go(away[0]).draw("Ogre");
    let scene = scene.roll(12).find("Gold Cup");
    assert!(scene.prompt() == Prompt::Bonus && !scene.offers(Step::Go(away[4])));
    let scene = scene.go(away[3]);
    assert!(scene.is_turn_over() && scene.me().gold() == 7_500);
}

#[test]
fn a_bonus_move_enters_no_fight_and_tries_no_door() {
    let mut tempted = [false; 2];
    for room in MAP.rooms().filter(|&room| MAP.level(room) == 3) {
        let scene = a(Thief).at(room).met(room, "Ogre").play();
        let near = scene.game.distances(&scene.position, ME, room, Through::Clear);
        tempted[0] |= MAP.rooms().any(|other| other != room && near[other.index()] <= 3);
        tempted[1] |= !secret_ways(room).is_empty();
        let scene = scene.attack(Weapon::Hand).roll(12).find("Gold Cup");
        for step in scene.steps().into_iter().filter(|_| scene.prompt() == Prompt::Bonus) {
            assert!(
                step == Step::Stay
                    || matches!(step, Step::Go(to) if !scene.position.has_monster(to))
            );
        }
    }
    assert_eq!(tempted, [true; 2]);
}

#[test]
fn a_monk_strikes_twice_and_loses_only_if_both_miss() {
    let scene = a(Monk).meets(3, "Ogre").roll(7);
    assert_eq!(scene.lowest_hit(), Some(8));
    assert_eq!(scene.roll(7).prompt(), Prompt::Roll(Roll::Losing));
    assert_eq!(a(Elf).meets(3, "Ogre").roll(7).prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn a_monk_with_a_sword_strikes_once_or_puts_it_aside() {
    let scene = a(Monk).holding(&["Magic Sword"]).meets(3, "Ogre");
    assert_eq!(scene.steps(), [Weapon::Hand, Weapon::Unarmed].map(Step::Attack));
    let (sword, fists) = (scene.clone().attack(Weapon::Hand), scene.attack(Weapon::Unarmed));
    assert_eq!((sword.lowest_hit(), fists.lowest_hit()), (Some(7), Some(8)));
    assert_eq!(sword.roll(2).prompt(), Prompt::Roll(Roll::Losing));
    assert_eq!(fists.roll(2).prompt(), Prompt::Roll(Roll::Attack));
}

#[test]
fn a_monk_whose_first_blow_kills_may_move_one_more_space() {
    let away = room(3).away;
    let scene = a(Monk).meets(3, "Ogre");
    assert_eq!(scene.clone().roll(8).find("Gold Cup").steps(), [Step::Stay, Step::Go(away[1])]);
    assert!(scene.roll(7).roll(8).find("Gold Cup").is_turn_over());
    assert!(a(Elf).meets(3, "Ogre").roll(8).find("Gold Cup").is_turn_over());
}

#[test]
fn a_monk_leaves_magic_armor_and_prizes_above_3000() {
    for (name, taken) in [("Gold Ring", true), ("Silver Coffer", false), ("Magic Armor", false)] {
        let win = |class| a(class).meets(5, "Troll").roll(12).find(name);
        let scene = win(Monk);
        assert_eq!((scene.me().gold() > 0, scene.lying(room(5).inside).is_empty()), (taken, taken));
        assert_eq!(win(Elf).me().gold(), gold(name));
    }
}

#[test]
fn a_bard_chooses_a_song_after_the_monster_is_seen() {
    let scene = a(Bard).with([1, 1, 0]).meets(3, "Ogre");
    let choices = [Step::Attack(Weapon::Hand), Step::Attack(Weapon::CombatSong), Step::Entrance];
    assert_eq!(scene.steps(), choices);
    assert_eq!(scene.clone().attack(Weapon::Hand).lowest_hit(), Some(9));
    let scene = scene.attack(Weapon::CombatSong);
    assert_eq!((scene.lowest_hit(), scene.me().supply(Supply::CombatSong)), (Some(6), 0));
    assert_eq!(scene.roll(5).prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn a_bard_is_asked_once_about_a_monster_that_is_face_up() {
    let Hall { inside, away } = room(3);
    let scene = a(Bard).with([1, 1, 0]).at(away[1]).met(inside, "Ogre").play().go(inside);
    assert!(scene.offers(Step::Entrance) && scene.offers(Step::Attack(Weapon::CombatSong)));
    assert_eq!(scene.attack(Weapon::Hand).lowest_hit(), Some(9));
}

#[test]
fn entrancement_brings_no_attack_no_loss_and_no_prize() {
    let scene = a(Bard).with([0, 1, 0]).meets(3, "Ogre").step(Step::Entrance);
    assert!(scene.is_turn_over() && !saw!(scene, Event::Die { .. }));
    assert_eq!(
        (scene.me().at(), scene.me().gold(), scene.me().supply_count()),
        (room(3).inside, 0, 0)
    );
    assert_eq!(scene.sight(room(3).inside).monster, Some(monster("Ogre")));
}
