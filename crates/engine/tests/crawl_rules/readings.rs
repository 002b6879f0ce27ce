//! Three rules by the letter, beside the earlier readings that a game of format 1 keeps.

use dungeon_engine::Terms;

use crate::prelude::*;

fn in_format_1(class: Class) -> Stage {
    let mut setup = WithTerms::bare(a(class).game.setup().fixed);
    setup.terms.set(Terms::FIRST_READINGS, "");
    Stage::at_table(Crawl::new(setup).unwrap())
}

#[test]
fn death_costs_a_cleric_or_monk_no_turn() {
    let lost_turns = |stage: Stage| stage.loses().roll(2).me().lost_turns();
    assert_eq!([Cleric, Monk, Hero].map(a).map(lost_turns), [0, 0, 1]);
    assert_eq!([Cleric, Monk].map(in_format_1).map(lost_turns), [1, 1]);
}

#[test]
fn a_thief_steals_on_a_score_of_12_with_his_bonuses() {
    let lowest_theft = |stage: Stage| {
        let scene = stage.meets(3, "Ogre");
        (2..=12).find(|&total| saw!(scene.clone().roll(total), Event::Stole { .. }))
    };
    assert_eq!(lowest_theft(a(Thief)), Some(11));
    assert_eq!(lowest_theft(a(Thief).holding(&["Magic Sword"])), Some(10));
    assert_eq!(lowest_theft(in_format_1(Thief).holding(&["Magic Sword"])), Some(12));
}

#[test]
fn a_thief_can_rob_a_monster_that_he_cannot_kill() {
    assert_eq!(a(Thief).meets(6, "Red Dragon").lowest_hit(), Some(11));
    let again = a(Thief).meets(6, "Red Dragon").roll(10).roll(7).next_turn().attack(Weapon::Hand);
    assert_eq!(again.lowest_hit(), Some(12));
    assert!(saw!(again.roll(12), Event::Stole { .. }));
}

#[test]
fn the_fireball_trap_touches_a_bard_only_on_8_or_more() {
    let scene = a(Bard).meets(4, "Fireball");
    assert_eq!(scene.prompt(), Prompt::Roll(Roll::Ward));
    assert_eq!(scene.clone().roll(7).find("Gold Cup").me().gold(), 2_500);
    assert_eq!(scene.roll(8).prompt(), Prompt::Roll(Roll::Losing));
    assert_eq!(in_format_1(Bard).meets(4, "Fireball").prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn the_earlier_readings_are_saved_with_the_game_and_left_behind_by_a_rematch() {
    let game = in_format_1(Thief).game;
    assert!(
        game.setup().terms.has(Terms::FIRST_READINGS)
            && !game.afresh().unwrap().keeps_first_readings()
    );
}
