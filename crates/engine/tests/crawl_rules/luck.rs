//! The luck of a roll or card, where the chances can be worked out by hand.

use dungeon_engine::review::Luck;

use crate::prelude::*;

/// A lone Hero in the clock's last round, with no race home. This room is all or nothing.
fn last_chance(target: u32) -> Scene {
    let game = under(&[&format!("hero.target-{target}")], |rules| {
        (rules.solo, rules.no_race_home) = (Some(Solo::Clock), true);
    });
    let last = game.last_round();
    Stage::at_table(game).round(last).holding(&["Huge Ruby"]).meets(3, "Ogre")
}

#[track_caller]
fn assert_luck(scene: &Scene, steps: &[Step], expected: f32, gain: f32) {
    let luck = Luck::of(&scene.game, &scene.position, steps).unwrap();
    let gaps = [luck.expected[0] - expected, luck.gains[0] - gain];
    assert!(gaps.iter().all(|gap| gap.abs() < 1e-4), "{steps:?}: {luck:?}");
}

#[test]
fn a_blow_is_set_against_all_36_rolls() {
    // Any prize will do, and a Hero needs 9, which 10 rolls give. The 10 gains of 26 and the 26
    // losses of 10 come to nothing.
    let scene = last_chance(8_500);
    for (first, second) in (1..=6).flat_map(|first| (1..=6).map(move |second| (first, second))) {
        let gain = if first + second >= 9 { 26. } else { -10. };
        assert_luck(&scene, &[Step::Die(first), Step::Die(second)], 10. / 36., gain / 36.);
    }
    let half_rolled = scene.die(6);
    assert_eq!(Luck::of(&half_rolled.game, &half_rolled.position, &[Step::Die(6)]), None);
}

#[test]
fn a_prize_is_set_against_every_copy_in_its_deck() {
    // Only a Gold Cup or a Gold Ring will do, and the deck has three and two.
    let scene = last_chance(10_500).roll(12);
    let share = 5. / scene.game.prizes_left(&scene.position, 3).count() as f32;
    assert_luck(&scene, &[Step::Prize(prize("Gold Ring"))], share, 1. - share);
    assert_luck(&scene, &[Step::Prize(prize("Silver Ring"))], share, -share);
}

#[test]
fn a_card_that_is_seen_in_private_is_not_measured() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).holding(&["ESP Medallion 500"]).at(away[1]).play().step(Step::Look(inside));
    assert_eq!(Luck::of(&scene.game, &scene.position, &[Step::Monster(card("Ogre"))]), None);
}
