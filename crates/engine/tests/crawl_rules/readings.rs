//! The corrected rules, beside the earlier readings that stored games keep.

use dungeon_engine::review::Judge;
use dungeon_engine::{Advisor, Skill, Terms};

use crate::prelude::*;
use crate::spells::hold;

/// The table as it was stored before a miss with Hold was safe.
fn before_safe_hold(stage: Stage) -> Stage {
    let mut setup = stage.game.setup();
    assert!(setup.terms.remove("hold").is_some());
    Stage::at_table(Crawl::new(setup).unwrap())
}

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
fn a_game_stored_without_the_term_sends_a_missed_hold_to_the_losing_table() {
    let made = made("hero.hold-on.supplies-1");
    for stage in [before_safe_hold(a(Cleric)), before_safe_hold(made), in_format_1(Cleric)] {
        let scene = hold(stage, 3, "Ogre");
        assert!(scene.attack_in_hand().is_risky);
        assert_eq!(scene.roll(2).prompt(), Prompt::Roll(Roll::Losing));
    }
}

#[test]
fn only_the_earlier_reading_has_a_position_in_which_a_missed_hold_is_paid_for() {
    let Scene { game, position, .. } = hold(before_safe_hold(a(Cleric)), 3, "Ogre").roll(2);
    assert!(a(Cleric).game.restore(game.snapshot(&position)).is_err());
}

#[test]
fn a_table_without_hold_needs_no_term_for_it() {
    let game = Crawl::new(a(Hero).game.setup()).unwrap();
    assert!(game.setup().terms.is_empty() && game.readings() == Readings::Latest);
}

#[test]
fn every_bot_spends_hold_for_its_safety_only_where_it_has_any() {
    let Hall { inside, away } = chamber(6);
    let blows = |stage: Stage| {
        let stage = stage.with([1, 0, 0]).holding(&["Gold Cup"]).met(inside, "Red Dragon");
        let Scene { game, position, .. } = stage.at(away[1]).play().go(inside);
        [Skill::Easy, Skill::Normal, Skill::Hard].map(|it| game.advise(&position, it, 0).step)
    };
    assert_eq!(blows(a(Cleric)), [Step::Attack(Weapon::Hold); 3]);
    assert_eq!(blows(before_safe_hold(a(Cleric))), [Step::Attack(Weapon::Hand); 3]);
}

#[test]
fn the_review_blames_a_laden_cleric_for_meeting_a_dragon_without_hold() {
    let Hall { inside, away } = room(6);
    let loss = |stage: Stage| {
        let stage = stage.with([1, 0, 0]).holding(&["Huge Diamond"]).met(inside, "Red Dragon");
        let Scene { game, position, .. } = stage.at(away[1]).play().go(inside);
        game.weigh(&position, Step::Attack(Weapon::Hand)).map_or(0., |verdict| verdict.loss)
    };
    // Under the earlier reading Hold added only three hits in 36.
    let [today, earlier] = [a(Cleric), before_safe_hold(a(Cleric))].map(loss);
    assert!(today > 2. * earlier && today > 0.05, "{today} against {earlier}");
}

#[test]
fn earlier_readings_are_saved_with_the_game_and_left_behind_by_a_rematch() {
    for (stage, readings) in
        [(in_format_1(Thief), Readings::First), (before_safe_hold(a(Cleric)), Readings::Second)]
    {
        assert_eq!(Crawl::new(stage.game.setup()).unwrap().readings(), readings);
        assert_eq!(stage.game.afresh().unwrap().readings(), Readings::Latest);
    }
}

#[test]
fn a_stored_game_keeps_its_even_target_and_its_clock_and_a_rematch_takes_todays() {
    let options = Options { even_targets: true, ..Options::default() };
    let today = Crawl::new(Setup::new(MAP.clone(), vec![Cleric], options)).unwrap();
    let rules = HouseRules { solo: Some(Solo::Clock), ..HouseRules::default() };
    let today = today.with_house_rules(rules).unwrap();
    let mut setup = WithTerms::bare(Setup { targets: vec![15_000], ..today.setup().fixed });
    setup.terms.set("clock", 77);
    let stored = Crawl::new(setup).unwrap();
    assert_eq!((stored.target(ME), stored.last_round()), (15_000, 77));
    assert_eq!(stored.afresh().unwrap().setup(), today.setup());
}
