//! The stated odds, against every fall of the dice played through the rules.

use crate::prelude::*;

/// The chances of a win, a death, a drop and a missed turn, from here to the end of the dice.
fn enumerate(game: &Crawl, position: Position, events: &mut Vec<Event>) -> [f64; 4] {
    if !matches!(position.prompt(), Prompt::Roll(Roll::Attack | Roll::Losing)) {
        let saw = |sort: fn(&Event) -> bool| events.iter().any(sort);
        return [
            saw(|event| matches!(event, Event::Killed { .. } | Event::Stole { .. })),
            saw(|event| matches!(event, Event::SentHome { killed: true, .. })),
            saw(|event| matches!(event, Event::Dropped { .. })),
            position.player(ME).lost_turns() > 0,
        ]
        .map(f64::from);
    }
    let mut sums = [0.0; 4];
    for face in 1..=6 {
        let (mut next, before) = (position, events.len());
        game.apply(&mut next, Step::Die(face), events).unwrap();
        for (sum, chance) in sums.iter_mut().zip(enumerate(game, next, events)) {
            *sum += chance / 6.0;
        }
        events.truncate(before);
    }
    sums
}

#[test]
fn the_odds_of_every_class_against_every_monster_are_exact() {
    for class in Class::ALL {
        for level in 1..=6 {
            let Hall { inside, away } = room(level);
            let scene = a(class).holding(&["Silver Cup"]).at(away[3]).play().go(inside);
            let debuts = |kind: &Monster| {
                (1..=6).find(|&level| Deck::standard().copies(Card::Monster(*kind), level) > 0)
                    == Some(level)
            };
            for kind in Monster::all().filter(debuts) {
                let mut position = scene.position;
                scene
                    .game
                    .apply(&mut position, Step::Monster(Card::Monster(kind)), &mut ())
                    .unwrap();
                let played = enumerate(&scene.game, position, &mut Vec::new());
                let Odds { win, killed, drop, miss_turn } =
                    Deck::standard().odds(class.traits(), kind);
                let agree = [win, killed, drop, miss_turn]
                    .iter()
                    .zip(played)
                    .all(|(stated, played)| (stated - played).abs() < 1e-12);
                assert!(agree, "{class:?} against {}: {played:?}", kind.name());
            }
        }
    }
}

#[test]
fn a_heros_odds_against_an_ogre_match_a_count_by_hand() {
    // Nine or more is 10 of the 36; the table kills on 1, drops on 28 and costs a turn on 18.
    let [killed, drop, miss_turn] = [1.0, 28.0, 18.0].map(|ways| 26.0 * ways / 1296.0);
    assert_eq!(
        Deck::standard().odds(Hero.traits(), monster("Ogre")),
        Odds { win: 10.0 / 36.0, killed, drop, miss_turn }
    );
}
