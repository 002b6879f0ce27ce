//! Playing alone: the clock and the chase.

use dungeon_engine::Advisor;

use crate::prelude::*;

fn alone(class: &str, solo: Solo) -> Stage {
    Stage::at_table(under(&[class], |rules| rules.solo = Some(solo)))
}

/// A Hero who stands in a corridor, with the pursuer three spaces farther along it.
fn hunted(rest: u16, deaths: u16) -> Stage {
    let away = room(3).away;
    alone("hero", Solo::Chase).at(away[1]).pursuer([away[4].0, rest, 0, deaths])
}

fn pursuer(scene: &Scene) -> Pursuer {
    scene.game.pursuer(&scene.position).unwrap()
}

fn is_lost(scene: &Scene, ending: Ending) -> bool {
    let Scene { game, position, .. } = scene;
    (game.ending(position), game.winner(position), game.score(position))
        == (Some(ending), None, None)
        && game.win_chances(position) == [0.]
}

#[test]
fn the_clock_and_the_chase_are_for_one_seat() {
    let rules = alone("hero", Solo::Clock).game.house_rules();
    assert_eq!(a(Hero).game.with_house_rules(rules).err(), Some(Cause::SoloSeats));
}

#[test]
fn the_game_is_lost_when_the_clocks_last_round_ends() {
    let last = alone("hero", Solo::Clock).game.last_round();
    let scene = alone("hero", Solo::Clock).round(last - 1).play().stay();
    assert_eq!(scene.actor(), Actor::Seat(ME));
    assert!(is_lost(&scene.stay(), Ending::LastRound));
}

#[test]
fn the_clock_scores_the_rounds_to_spare_and_the_chase_the_rounds_taken() {
    let score = |solo| {
        let stage = alone("hero.target-10000", solo).round(9).holding(&["Huge Diamond"]);
        let scene = stage.at(Space::GALLERY).play().go(Space::START);
        (scene.game.score(&scene.position).unwrap(), scene.game.last_round())
    };
    let (spare, last) = score(Solo::Clock);
    assert_eq!((spare, score(Solo::Chase).0), (last - 9, 9));
    assert!(Solo::Clock.beats(3, 2) && Solo::Chase.beats(2, 3));
}

#[test]
fn the_clock_gives_longer_for_more_gold_and_to_a_slower_class() {
    let clock = |class| alone(class, Solo::Clock).game.last_round();
    assert!(clock("hero.target-20000") > clock("hero") && clock("hero.moves-3") > clock("hero"));
    assert_eq!(clock("hero.target-1000000"), LAST_ROUND);
}

#[test]
fn a_safe_hold_shortens_the_clock_of_only_those_who_have_it() {
    let clock = |class| alone(class, Solo::Clock).game.last_round();
    assert_eq!(["cleric", "cleric.hold-off"].map(clock), [37, 45]);
}

#[test]
fn a_saved_game_keeps_the_clock_that_it_began_with() {
    let mut setup = new_game(&[Hero]).game.setup();
    setup.terms.set("clock", 7);
    assert_eq!(Crawl::new(setup).unwrap().last_round(), 7);
}

#[test]
fn the_pursuer_leaves_the_deepest_level_at_five_spaces_a_turn_and_waits_outside_the_gallery() {
    let mut scene = Scene::start(alone("hero", Solo::Chase).game);
    let lair = pursuer(&scene).at;
    assert_eq!((MAP.kind(lair), MAP.level(lair)), (SpaceKind::Chamber, 6));
    scene = scene.go(Space::GALLERY);
    assert!(saw!(scene, Event::PursuerWalked { path, .. } if path.len() == 5));
    for _ in 0..20 {
        scene = scene.stay();
    }
    assert!(
        MAP.neighbours(Space::GALLERY).contains(&pursuer(&scene).at)
            && !saw!(scene, Event::Caught { .. })
    );
}

#[test]
fn the_pursuer_forces_the_losing_table_and_then_rests_two_turns() {
    let scene = hunted(0, 0).holding(&["Silver Cup"]).play().stay();
    assert_eq!((scene.prompt(), pursuer(&scene).at), (Prompt::Roll(Roll::Losing), room(3).away[1]));
    assert_eq!(scene.clone().roll(6).lying(room(3).away[1]), ["Silver Cup"]);
    let scene = scene.roll(7).stay().stay();
    assert_eq!((scene.prompt(), scene.position.round()), (Prompt::Move, 4));
    assert_eq!(scene.stay().prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn stealth_is_no_shield_against_the_pursuer() {
    let Hall { inside, away } = room(3);
    let stage = alone("thief", Solo::Chase).pursuer([away[4].0, 0, 0, 0]);
    let scene = stage.meets(3, "Ogre").roll(2).roll(3);
    assert_eq!(scene.me().at(), inside);
    assert_eq!(scene.roll(3).me().at(), Space::START);
}

#[test]
fn a_cage_keeps_the_pursuer_out_until_it_opens() {
    let stage = alone("hero", Solo::Chase).pursuer([room(2).away[4].0, 0, 0, 0]);
    let scene = stage.meets(2, "Cage").die(3);
    assert_eq!((pursuer(&scene).at, scene.position.round()), (room(2).away[1], 4));
    assert_eq!(scene.find("Silver Cup").prompt(), Prompt::Roll(Roll::Losing));
}

#[test]
fn a_second_death_loses_the_chase_whoever_deals_it() {
    let once = hunted(0, 0).play().stay().roll(2);
    assert_eq!((pursuer(&once).deaths, once.actor()), (1, Actor::Seat(ME)));
    assert!(is_lost(&hunted(0, 1).play().stay().roll(2), Ending::Slain));
    assert!(is_lost(&hunted(2, 1).loses().roll(2), Ending::Slain));
}

#[test]
fn a_stored_pursuer_must_fit_the_game() {
    let (Scene { game, position, .. }, slab) = (hunted(0, 0).play(), room(3).away[4].0);
    for figures in [
        &[][..],
        &[slab],
        &[1, 0, 0, 0],
        &[600, 0, 0, 0],
        &[slab, 3, 0, 0],
        &[slab, 2, 1, 0],
        &[slab, 0, 0, 2],
    ] {
        let mut snapshot = game.snapshot(&position);
        snapshot.terms.set_list("pursuer", figures);
        let read = game.restore(snapshot);
        assert_eq!(read.err(), Some(Cause::Pursuer), "{figures:?}");
    }
}
