//! The chances of winning: what moves them, and what does not.

use dungeon_engine::Advisor;

use crate::prelude::*;

fn my_chance(scene: &Scene) -> f32 {
    scene.game.win_chances(&scene.position)[0]
}

fn heroes() -> Stage {
    table(&[Hero, Hero], Options::default())
}

/// Each of these is more than the next.
#[track_caller]
fn assert_falling(chances: &[f32]) {
    assert!(chances.is_sorted_by(|one, next| one > next), "{chances:?}");
}

#[test]
fn before_a_die_or_a_card_the_chances_are_the_average_of_what_may_come() {
    let options = Options { ambush: true, ..Options::default() };
    let (game, mut checked) = (table(&[Thief, Wizard, Bard], options).game, 0);
    play_with_bots(&game, 3, |position, _| {
        let level = position.focus().map_or(1, |room| game.map().level(room));
        let view = game.view(position, Some(position.acting_seat()));
        let steps: Vec<_> = match position.prompt() {
            Prompt::Roll(Roll::Opening | Roll::SpellLimit) => return,
            Prompt::Roll(_) => (1..=6).map(Step::Die).collect(),
            Prompt::DrawMonster => game.monsters_left(&view, level).map(Step::Monster).collect(),
            Prompt::DrawPrize => game.prizes_left(&view, level).map(Step::Prize).collect(),
            _ => return,
        };
        let chance = |view: &Position| game.chances_seen_by(view, Some(position.acting_seat()))[0];
        let after = steps.iter().map(|&step| {
            let mut after = view;
            game.apply(&mut after, step, &mut ()).unwrap();
            chance(&after) / steps.len() as f32
        });
        let (before, after) = (chance(&view), after.sum::<f32>());
        assert!((before - after).abs() < 0.01, "{:?}: {before}, {after}", position.prompt());
        checked += 1;
    });
    assert!(checked > 50, "{checked}");
}

#[test]
fn a_fight_moves_the_chance_at_each_card_and_die() {
    let Hall { inside, away } = room(3);
    let met =
        heroes().holding(&["Gold Ring", "Gold Cup"]).at(away[1]).play().go(inside).draw("Ogre");
    let (hit, missed) = (met.clone().roll(12), met.clone().roll(2));
    let [rich, poor] = ["Gold Ring", "Silver Cup"].map(|prize| hit.clone().find(prize));
    let [spared, wounded] = [7, 3].map(|total| missed.clone().roll(total));
    assert_falling(&[&rich, &hit, &poor, &spared, &missed, &wounded].map(my_chance));
    assert_falling(&[&hit, &met.clone().die(6), &met, &met.clone().die(1)].map(my_chance));
}

#[test]
fn the_one_who_is_a_move_from_home_with_the_target_has_all_but_won() {
    let laden = |away| my_chance(&heroes().holding(&["Huge Diamond"]).at(away).play());
    assert!(laden(Space::GALLERY) > 0.99);
    let both = heroes().holding(&["Huge Diamond"]).give(RIVAL, &["Gold Necklace", "Gold Cup"]);
    assert!(my_chance(&both.at(room(4).away[1]).place(RIVAL, Space::GALLERY).play()) < 0.02);
}

#[test]
fn a_private_look_counts_in_its_seats_view_alone() {
    let sensed = |name| {
        let Hall { inside, away } = room(3);
        let scene = heroes().holding(&["ESP Medallion 1500", "Gold Ring"]).at(away[3]).play();
        let Scene { game, position, .. } = scene.go(away[1]).step(Step::Look(inside)).draw(name);
        [Some(ME), Some(RIVAL), None].map(|seat| game.chances_seen_by(&position, seat)[0])
    };
    let mut cards: Vec<_> =
        heroes().game.monster_deck(3).iter().filter_map(|it| it.monster()).collect();
    cards.sort_by_key(|&monster| Deck::standard().card(monster).need(Column::Hero));
    let [weak, strong] = [cards[0], cards[cards.len() - 1]].map(|monster| sensed(monster.name()));
    assert!(weak[0] > strong[0] + 0.02, "{weak:?}, {strong:?}");
    assert_eq!(weak[1..], strong[1..]);
}

#[test]
fn traits_count_and_the_class_that_they_were_made_from_does_not() {
    let chance = |class| my_chance(&Stage::at_table(under(&[class, "hero"], |_| {})).play());
    assert_eq!(chance("hero.column-superhero.target-20000"), chance("superhero.target-20000"));
    assert_falling(&["hero.column-superhero", "hero.moves-7", "hero", "hero.moves-3"].map(chance));
}

#[test]
fn alone_the_chance_falls_with_the_clock_and_with_a_death() {
    let alone = |solo| Stage::at_table(under(&["hero"], |rules| rules.solo = Some(solo)));
    let last = alone(Solo::Clock).game.last_round();
    let clock = [1, 8, 16, last].map(|round| my_chance(&alone(Solo::Clock).round(round).play()));
    assert_falling(&clock);
    assert!((0.4..0.65).contains(&clock[0]) && clock[3] < 0.001, "{clock:?}");
    let lair = chamber(6).inside.0;
    let chase = |deaths| my_chance(&alone(Solo::Chase).pursuer([lair, 0, 0, deaths]).play());
    assert_falling(&[0, 1].map(chase));
}

#[test]
fn where_nobody_can_finish_the_largest_share_leads() {
    let game = under(&["hero.target-1000000", "hero.target-1000000"], |_| {});
    let scene = Stage::at_table(game).holding(&["Huge Diamond", "Huge Ruby"]).play();
    assert!(my_chance(&scene) > 0.55, "{}", my_chance(&scene));
}
