//! The losing table, retreats and death.

use crate::prelude::*;

/// What each total from 2 to 12 does to a player who holds two prizes, in words.
pub fn results(stage: Stage) -> Vec<String> {
    let scene = stage.holding(&["Silver Cup", "Silver Cup"]).loses();
    let describe = |total| {
        let mut after = scene.clone().roll(total);
        if after.prompt() == Prompt::Drop {
            after = after.step(Step::Drop(prize("Silver Cup")));
        }
        let place = match room(3).away.iter().position(|&space| space == after.me().at()) {
            _ if saw!(after, Event::SentHome { killed: true, .. }) => "killed".to_owned(),
            None if after.me().at() == Space::START => "home".to_owned(),
            spaces => format!("back {}", spaces.unwrap()),
        };
        let dropped = match after.lying(room(3).inside).len() {
            0 => "",
            _ if after.me().gold() == 0 => " all",
            1 => " one",
            _ => " some",
        };
        format!("{place}{dropped}{}", if after.me().lost_turns() > 0 { " miss" } else { "" })
    };
    (2..=12).map(describe).collect()
}

pub const KILLED: &str = "killed all miss";
pub const WOUNDED: &str = "home all miss";
pub const TWO: &str = "back 2 one miss";
pub const ONE: &str = "back 1 one";
pub const NONE: &str = "back 0";

#[test]
fn the_table_for_plain_classes() {
    for class in [Elf, Hero, Superhero, Wizard, Dwarf, Bard] {
        let table = [KILLED, WOUNDED, TWO, TWO, ONE, NONE, ONE, TWO, TWO, NONE, WOUNDED];
        assert_eq!(results(a(class)), table, "{class:?}");
    }
}

#[test]
fn the_player_chooses_which_prize_to_drop_and_it_lies_under_the_monster() {
    let scene = a(Hero).holding(&["Gold Cup", "Silver Cup", "Silver Cup"]).loses().roll(6);
    assert_eq!(scene.steps(), ["Silver Cup", "Gold Cup"].map(|name| Step::Drop(prize(name))));
    let scene = scene.step(Step::Drop(prize("Gold Cup")));
    assert_eq!((scene.me().gold(), scene.lying(room(3).inside)), (2_000, vec!["Gold Cup"]));
}

#[test]
fn nobody_is_asked_to_choose_among_like_prizes_or_none() {
    // The third cup is from another level's deck.
    for cups in 0..=3 {
        let scene = a(Hero).holding(&vec!["Silver Cup"; cups]).loses().roll(6);
        assert!(scene.is_turn_over() && scene.me().at() == room(3).away[1]);
        assert_eq!(scene.position.prizes(ME).count(), cups.saturating_sub(1));
    }
}

#[test]
fn a_retreat_retraces_spaces_walked_in_earlier_turns() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).at(away[4]).play().go(away[1]).next_turn().go(inside).draw("Ogre");
    let scene = scene.roll(2).roll(7).next_turn().attack(Weapon::Hand).roll(2).roll(4);
    assert!(saw!(scene, Event::Retreated { path, .. } if *path == away[1..=2]));
}

#[test]
fn a_retreat_stops_short_of_a_rival() {
    let away = room(3).away;
    assert_eq!(a(Hero).place(RIVAL, away[2]).loses().roll(4).me().at(), away[1]);
    assert_eq!(a(Hero).place(RIVAL, away[1]).loses().roll(4).me().at(), away[0]);
}

#[test]
fn a_retreat_stops_short_of_a_monster_card() {
    let Hall { inside, away } = room(3);
    let scene = a(Hero).at(inside).met(inside, "Ogre").play().go(away[1]).next_turn();
    let scene = scene.go(inside).roll(2).roll(4);
    assert_eq!(scene.me().at(), away[1]);
}

#[test]
fn a_pawn_with_no_trail_steps_to_the_lowest_free_neighbour_or_stays() {
    let chamber = chamber(3).inside;
    let slabs: Vec<_> =
        MAP.neighbours(chamber).iter().copied().filter(|&next| is_slab(next)).collect();
    let lose_in = |stage: Stage, site| {
        let scene = stage.at(site).met(site, "Ogre").play();
        scene.attack(Weapon::Hand).roll(2).roll(4).me().at()
    };
    assert_eq!(lose_in(a(Hero), chamber), slabs[0]);
    assert_eq!(lose_in(a(Hero).place(RIVAL, slabs[0]), chamber), slabs[1]);
    let Hall { inside, away } = room(3);
    assert_eq!(lose_in(a(Hero).place(RIVAL, away[1]), inside), inside);
}

#[test]
fn a_retreat_picks_nothing_up() {
    let scene = a(Hero).lying(room(3).away[1], "Gold Cup").loses().roll(6);
    assert_eq!(scene.me().gold(), 0);
    assert_eq!(scene.next_turn().stay().me().gold(), 2_500);
}

#[test]
fn death_forgets_doors_and_brings_fresh_spells_with_a_new_limit() {
    let scene = a(Wizard).with([0, 0, 2]).set(ME, "doors", 1).loses().roll(2).next_turn();
    assert_eq!((scene.position.round(), scene.me().knows_door(0)), (3, false));
    let scene = scene.die(6).step(Step::Equip([6, 5, 1]));
    assert_eq!(
        (scene.me().class(), scene.me().supply_limit(), scene.me().supply_count()),
        (Wizard, 12, 12)
    );
    assert_eq!(scene.prompt(), Prompt::Move);
}

#[test]
fn a_serious_wound_keeps_doors_and_spells_as_they_were() {
    let scene = a(Wizard).with([0, 0, 2]).set(ME, "doors", 1).loses().roll(3).next_turn();
    assert!(scene.me().knows_door(0) && scene.prompt() == Prompt::Move);
    assert_eq!((scene.me().supply_limit(), scene.me().supply_count()), (9, 2));
}

#[test]
fn with_no_trail_a_retreat_may_use_a_door_that_the_card_opens() {
    let hidden = MAP.rooms().find(|&room| MAP.neighbours(room).is_empty()).expect("a hidden room");
    let deck = a(Hero).game.monster_deck(MAP.level(hidden)).to_vec();
    let lose = |stage: Stage| {
        let scene = stage.at(hidden).met(hidden, deck[0].name()).play();
        scene.attack(Weapon::Hand).roll(2).roll(6)
    };
    assert_eq!(lose(a(Hero).holding(&["Secret Door Card"])).me().at(), hidden);
    let scene = lose(a(Hero).holding(&["Secret Door Card", "Gold Cup"]));
    let scene = scene.step(Step::Drop(prize("Gold Cup")));
    assert!(secret_ways(hidden).contains(&scene.me().at()));
    assert!((0..32).any(|door| scene.me().knows_door(door)));
}
