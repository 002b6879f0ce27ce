//! Spells, missiles and songs: choosing, using and regaining them.

use crate::prelude::*;

/// Stands beside the room of a level, and casts or throws into it.
fn shoot(stage: Stage, weapon: Weapon, level: u8) -> Scene {
    stage.at(room(level).away[1]).play().cast(weapon, room(level).inside)
}

fn teleports(scene: &Scene) -> Vec<Space> {
    MAP.spaces().filter(|&to| scene.offers(Step::Teleport(to))).collect()
}

#[test]
fn a_wizard_holds_a_die_plus_six_spells_in_any_mix() {
    for (face, mixes) in [(1, 36), (6, 91)] {
        let scene = new_game(&[Wizard]).die(face);
        assert_eq!((scene.me().supply_limit(), scene.steps().len()), (face + 6, mixes));
        assert!(
            scene.offers(Step::Equip([0, 0, face + 6])) && !scene.offers(Step::Equip([2, 2, 2]))
        );
    }
    let scene = new_game(&[Wizard]).die(3).step(Step::Equip([4, 3, 2]));
    let held: Vec<_> = scene.me().supplies().collect();
    assert_eq!(held, [(Supply::FireBall, 4), (Supply::Lightning, 3), (Supply::Teleport, 2)]);
}

#[test]
fn a_cleric_and_a_bard_mix_four_and_a_hobbit_is_simply_given_seven_missiles() {
    for class in [Cleric, Bard] {
        assert_eq!(
            new_game(&[class]).steps(),
            [0, 1, 2, 3, 4].map(|second| Step::Equip([4 - second, second, 0]))
        );
    }
    let scene = new_game(&[Hobbit]);
    assert_eq!((scene.prompt(), scene.me().supply(Supply::Missile)), (Prompt::Move, 7));
}

#[test]
fn a_spell_is_chosen_and_spent_before_the_monster_is_seen() {
    let scene = shoot(a(Wizard).with([2, 1, 0]), Weapon::FireBall, 3);
    assert_eq!((scene.actor(), scene.me().supply(Supply::FireBall)), (Actor::Card(ME), 1));
    assert_eq!(scene.draw("Ogre").prompt(), Prompt::Roll(Roll::Attack));
}

#[test]
fn fire_ball_and_lightning_use_their_own_columns_and_no_bonus() {
    let need = |weapon, name| {
        shoot(a(Wizard).with([1, 1, 0]).holding(&["Magic Sword"]), weapon, 3)
            .draw(name)
            .lowest_hit()
    };
    assert_eq!(
        (need(Weapon::FireBall, "Ogre"), need(Weapon::Lightning, "Ogre")),
        (Some(4), Some(5))
    );
    assert_eq!(
        (need(Weapon::FireBall, "Gargoyle"), need(Weapon::Lightning, "Mummy")),
        (None, None)
    );
}

#[test]
fn a_spell_needs_the_next_space_and_movement_left_to_enter() {
    let Hall { inside, away } = room(3);
    let (wizard, fire_ball) = (|| a(Wizard).with([1, 0, 0]), Step::Cast(Weapon::FireBall, inside));
    assert!(!wizard().at(away[2]).play().offers(fire_ball));
    assert!(!wizard().at(inside).met(inside, "Ogre").play().offers(fire_ball));
    assert!(wizard().at(away[6]).play().go(away[1]).is_turn_over());
    let scene = wizard().at(away[5]).play().go(away[1]);
    assert!(scene.offers(fire_ball) && scene.offers(Step::Go(inside)) && scene.offers(Step::Stay));
    assert!(!scene.offers(Step::Cast(Weapon::Lightning, inside)));
    assert!(a(Hero).at(away[5]).play().go(away[1]).is_turn_over());
}

#[test]
fn on_a_kill_the_wizard_steps_in_and_takes_the_prizes() {
    let scene =
        shoot(a(Wizard).with([2, 0, 0]), Weapon::FireBall, 3).draw("Ogre").roll(4).find("Gold Cup");
    assert!(
        scene.is_turn_over() && scene.me().at() == room(3).inside && scene.me().gold() == 2_500
    );
}

#[test]
fn on_a_miss_he_stays_outside_with_no_losing_roll_and_no_second_spell() {
    let scene = shoot(a(Wizard).with([2, 0, 0]), Weapon::FireBall, 3).draw("Ogre").roll(3);
    assert!(scene.is_turn_over() && scene.me().at() == room(3).away[1]);
    assert_eq!(scene.sight(room(3).inside).monster, Some(monster("Ogre")));
}

#[test]
fn a_spell_cast_from_a_monsters_space_is_the_turns_one_fight() {
    let pair = MAP.chambers().skip(1).find_map(|hall| {
        let room = MAP.neighbours(hall).iter().find(|&&next| MAP.kind(next) == SpaceKind::Room)?;
        Some((hall, *room))
    });
    let (hall, room) = pair.expect("a room that opens on a chamber");
    let scene = a(Wizard).with([1, 0, 0]).at(hall).play().cast(Weapon::FireBall, room);
    let resists = |card: &&Card| {
        card.monster().is_some_and(|kind| Deck::standard().card(kind).need(Column::FireBall) > 2)
    };
    let tough = *scene.game.monster_deck(MAP.level(room)).iter().find(resists).unwrap();
    let scene = scene.step(Step::Monster(tough)).roll(2);
    assert!(scene.is_turn_over() && scene.sight(hall).monster.is_none());
}

#[test]
fn a_trap_wastes_a_spell_and_is_sprung_as_the_wizard_steps_in() {
    let scene = shoot(a(Wizard).with([1, 0, 0]), Weapon::FireBall, 2).draw("Cage").die(2);
    assert_eq!(
        (scene.me().at(), scene.me().is_caged(), scene.me().supply_count()),
        (room(2).inside, true, 0)
    );
}

#[test]
fn teleport_and_transference_reach_the_chambers_within_one_level() {
    for stage in [|| a(Wizard).with([0, 0, 1]), || a(Cleric).with([0, 1, 0])] {
        let from = |chamber| teleports(&stage().at(chamber).play());
        assert_eq!(from(Space::GALLERY), chambers_on(2));
        let [one, other] = chambers_on(2)[..] else { panic!("level 2 has two chambers") };
        assert_eq!(from(one), [vec![Space::GALLERY, other], chambers_on(3)].concat());
        assert!(from(Space::START).is_empty() && from(chamber(3).away[1]).is_empty());
    }
    assert!(teleports(&a(Wizard).with([1, 1, 0]).at(Space::GALLERY).play()).is_empty());
}

#[test]
fn a_wizard_may_walk_into_a_chamber_and_teleport_before_a_card_is_turned() {
    let Hall { inside, away } = chamber(2);
    let scene = a(Wizard).with([0, 0, 2]).at(away[5]).play().go(inside);
    assert_eq!(scene.clone().attack(Weapon::Hand).actor(), Actor::Card(ME));
    let scene = scene.step(Step::Teleport(Space::GALLERY));
    assert!(scene.is_turn_over() && scene.sight(inside).monster.is_none());
    assert_eq!((scene.me().at(), scene.me().supply_count()), (Space::GALLERY, 1));
}

#[test]
fn a_monster_at_the_far_end_is_fought_without_a_spell() {
    let far = chambers_on(2)[0];
    let scene = a(Cleric).with([2, 2, 0]).at(Space::GALLERY).play().step(Step::Teleport(far));
    assert_eq!(scene.draw("Ghouls").lowest_hit(), Some(6));
}

#[test]
fn a_teleport_leaves_no_trail_to_retreat_along() {
    let far = chambers_on(2)[0];
    let scene = a(Wizard).with([0, 0, 1]).play().go(Space::GALLERY).step(Step::Teleport(far));
    let lowest = MAP.neighbours(far).iter().find(|&&next| is_slab(next));
    assert_eq!(Some(&scene.draw("Ghouls").roll(2).roll(4).me().at()), lowest);
}

#[test]
fn hold_is_declared_on_entering_or_staying_and_adds_two() {
    let Hall { inside, away } = room(3);
    let scene = a(Cleric).with([2, 0, 0]).at(away[2]).play().go(inside);
    assert_eq!(scene.steps(), [Weapon::Hand, Weapon::Hold].map(Step::Attack));
    assert_eq!(scene.clone().attack(Weapon::Hand).draw("Ogre").lowest_hit(), Some(9));
    let scene = scene.attack(Weapon::Hold).draw("Ogre");
    assert_eq!((scene.lowest_hit(), scene.me().supply_count()), (Some(7), 1));
    assert_eq!(scene.roll(6).next_turn().attack(Weapon::Hold).lowest_hit(), Some(7));
}

/// Walks in on a card of level 3 or 4 with Hold, carrying a prize.
pub fn hold(stage: Stage, level: u8, name: &str) -> Scene {
    let Hall { inside, away } = room(level);
    let scene = stage.with([1, 0, 0]).holding(&["Silver Cup"]).at(away[2]).play();
    scene.go(inside).attack(Weapon::Hold).draw(name)
}

#[test]
fn a_miss_with_hold_brings_no_losing_table_and_the_cleric_stays_with_the_monster() {
    let scene = hold(a(Cleric), 3, "Ogre");
    assert!(!scene.attack_in_hand().is_risky);
    let (scene, inside) = (scene.roll(2), room(3).inside);
    assert!(scene.is_turn_over() && !saw!(scene, Event::Lost { .. }));
    assert_eq!((scene.me().at(), scene.me().gold(), scene.me().lost_turns()), (inside, 1_000, 0));
    assert_eq!(
        (scene.sight(inside).monster, scene.me().supply_count()),
        (Some(monster("Ogre")), 0)
    );
    // The monster is held for that attack alone.
    assert_eq!(scene.next_turn().attack(Weapon::Hand).roll(2).prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn hold_shields_a_made_class_through_both_its_blows() {
    let scene = hold(made("monk.hold-on.supplies-2"), 3, "Ogre").roll(2);
    assert_eq!(scene.prompt(), Prompt::Roll(Roll::Attack));
    assert!(scene.roll(2).is_turn_over());
}

#[test]
fn hold_is_no_shield_against_a_fireball_trap() {
    assert_eq!(hold(a(Cleric), 4, "Fireball").prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn hold_and_missiles_reach_a_dash_and_a_sword_adds_only_to_hold() {
    let Hall { inside, .. } = room(6);
    let cleric =
        a(Cleric).with([1, 0, 0]).holding(&["Magic Sword"]).at(inside).met(inside, "Red Dragon");
    assert_eq!(cleric.play().attack(Weapon::Hold).lowest_hit(), Some(10));
    let hobbit = a(Hobbit).with([1, 0, 0]).holding(&["Magic Sword"]);
    assert_eq!(shoot(hobbit, Weapon::Missile, 6).draw("Red Dragon").lowest_hit(), Some(11));
}

#[test]
fn a_missile_is_thrown_like_a_fire_ball_at_plus_two() {
    let scene = shoot(a(Hobbit).with([7, 0, 0]), Weapon::Missile, 3).draw("Mummy");
    assert_eq!((scene.lowest_hit(), scene.me().supply_count()), (Some(9), 6));
    let missed = scene.clone().roll(8);
    assert!(missed.is_turn_over() && missed.me().at() == room(3).away[1]);
    assert_eq!(scene.roll(9).find("Gold Cup").me().at(), room(3).inside);
}

#[test]
fn a_trap_wastes_hold_or_a_missile_and_then_acts_or_is_ignored() {
    let Hall { inside, away } = room(2);
    let cleric = a(Cleric).with([1, 0, 0]).at(away[1]).play().go(inside).attack(Weapon::Hold);
    let scene = cleric.draw("Cage").die(1);
    assert!(scene.me().is_caged() && scene.me().supply_count() == 0);
    let scene =
        shoot(a(Hobbit).with([1, 0, 0]), Weapon::Missile, 2).draw("Cage").find("Silver Cup");
    assert_eq!((scene.me().at(), scene.me().gold(), scene.me().supply_count()), (inside, 1_000, 0));
}

#[test]
fn a_whole_turn_on_start_regains_one_of_any_kind_up_to_the_limit() {
    let scene = a(Wizard).with([8, 0, 0]).play().stay();
    assert_eq!(
        scene.steps(),
        [Supply::FireBall, Supply::Lightning, Supply::Teleport].map(Step::Regain)
    );
    let scene = scene.step(Step::Regain(Supply::Teleport));
    assert_eq!(scene.me().supply(Supply::Teleport), 1);
    let scene = scene.next_turn().stay();
    assert!(scene.is_turn_over() && scene.me().supply_count() == 9);
    assert_eq!(a(Hobbit).play().stay().me().supply_count(), 1);
    assert_eq!(a(Cleric).play().stay().prompt(), Prompt::Regain);
}

#[test]
fn arriving_on_start_or_losing_a_turn_there_regains_nothing() {
    assert_eq!(a(Hobbit).at(Space::GALLERY).play().go(Space::START).me().supply_count(), 0);
    assert_eq!(a(Hobbit).loses().roll(3).next_turn().me().supply_count(), 0);
}

#[test]
fn only_a_bard_regains_away_from_start_and_only_by_doing_nothing() {
    let away = room(3).away;
    let scene = a(Bard).at(away[3]).play();
    assert_eq!(
        scene.clone().stay().step(Step::Regain(Supply::Entrancement)).me().supply_count(),
        1
    );
    assert!(scene.go(away[4]).is_turn_over());
    assert!(a(Bard).at(away[3]).lying(away[3], "Gold Cup").play().stay().is_turn_over());
    assert!(!a(Bard).at(away[0]).met(away[0], "Ogre").play().offers(Step::Stay));
    assert!(a(Cleric).at(away[3]).play().stay().is_turn_over());
}
