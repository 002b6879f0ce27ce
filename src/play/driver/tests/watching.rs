//! A shared screen: what it has shown, what it hears, and where it goes on from.

use dungeon_engine::Record;
use dungeon_engine::crawl::{Class, Prompt, Roll};
use dungeon_engine::race::Race;
use dungeon_engine::{Game, Random};

use super::*;
use crate::play::any_game::hold;

/// Mia, Ben and a bot in a Race, after these dice.
fn race(dice: &str) -> Record<Race> {
    let mut record = race::placed("ppb", false, &[30, 40, 50], "move-roll");
    for die in dice.split_whitespace() {
        record.play(die.parse().unwrap(), &mut ()).unwrap();
    }
    record
}

/// How many steps a screen has behind it once it has heard a longer game.
fn goes_on_from(known: Box<dyn AnyGame>, shown: usize, heard: Box<dyn AnyGame>) -> usize {
    let new_steps = heard.facts().steps - known.facts().steps;
    let mut driver = Driver::new(known, shown);
    driver.hear(heard, true);
    driver.keep_up(new_steps);
    driver.playback.still.count
}

#[test]
fn a_press_is_shown_at_once_whatever_was_still_to_show() {
    let (known, heard) = (race("die-1 die-1 die-1"), race("die-1 die-1 die-1 die-2"));
    assert_eq!(goes_on_from(hold(known), 1, hold(heard)), 3);
}

#[test]
fn a_bots_turn_waits_for_the_turn_before_it() {
    let (known, heard) = (race("die-1 die-1"), race("die-1 die-1 die-1"));
    assert_eq!(goes_on_from(hold(known), 1, hold(heard)), 1);
}

#[test]
fn a_screen_that_was_away_goes_on_from_the_last_persons_turn() {
    let heard = race("die-1 die-1 die-1 die-2 die-2 die-2");
    assert_eq!(goes_on_from(hold(race("")), 0, hold(heard)), 4);
}

#[test]
fn a_fight_that_comes_all_at_once_is_shown_from_its_first_step() {
    let mut record = crawl::record(&[Class::Hero, Class::Elf], "pp", false, 1);
    let (mut random, mut before_turn) = (Random::new(1), record.clone());
    while record.position().prompt() != Prompt::Roll(Roll::Attack) {
        let (step, seat) =
            (record.game().random_step(record.position(), &mut random), record.actor().seat());
        record.play(step.unwrap(), &mut ()).unwrap();
        if record.actor().seat() != seat {
            before_turn = record.clone();
        }
    }
    record.play("die-1".parse().unwrap(), &mut ()).unwrap();
    let shown = before_turn.steps().len();
    assert!(record.steps().len() >= shown + 3, "a walk, a card and a die");
    assert_eq!(goes_on_from(hold(before_turn), shown, hold(record)), shown);
}

#[test]
fn a_backlog_of_bots_is_cut_short_and_hurried() {
    let mut record = crawl::record(&[Class::Hero, Class::Elf], "bb", false, 1);
    let (mut driver, mut random) = (Driver::new(hold(record.clone()), 0), Random::new(1));
    for _ in 0..130 {
        let step = record.game().random_step(record.position(), &mut random);
        record.play(step.unwrap(), &mut ()).unwrap();
    }
    assert!(!driver.has_long_backlog());
    driver.hear(hold(record), true);
    assert!(driver.keep_up(130) && driver.has_long_backlog());
    assert_eq!(driver.playback.still.count, 30);
}
