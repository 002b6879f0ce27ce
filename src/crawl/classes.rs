//! What is said of a class, and of the adventurer who plays it.

use dungeon_engine::Seat;
use dungeon_engine::crawl::map::{Size, Space};
use dungeon_engine::crawl::{Class, Crawl, Position, Through};

use super::topics::Rule;
use super::words::{self, Gold};
use super::{pictures, size_and_options};
use crate::play::{Chip, Note, Standing};
use crate::setup::Plan;
use crate::widgets::{Icon, count, list};

/// A class's figures, in sentences.
pub fn figures(class: Class) -> String {
    let traits = class.traits();
    let [shallowest, deepest] = traits.advised_levels;
    let other = traits.column_if_harder.or(traits.column_against_unholy);
    let other = other.map_or_else(String::new, |column| format!(" or {}’s", column.name()));
    let mut text = format!(
        "Best on levels {shallowest} to {deepest}. Moves {}, uses the {}’s{other} numbers, opens secret doors on 1 to {}.",
        traits.moves,
        traits.column.name(),
        traits.door_roll
    );
    if traits.supply_limit > 0 {
        let mut kinds = Vec::new();
        for supply in traits.supplies {
            kinds.push(supply.name().to_owned());
        }
        let die = if traits.rolls_limit { " plus a die" } else { "" };
        text += &format!(" Carries {}{die}: {}.", traits.supply_limit, list(&kinds, "and"));
    }
    if !traits.may_ambush {
        text += " Never ambushes.";
    }
    text
}

/// The markup under a class's name at setup.
pub fn card(class: Class, plan: &Plan) -> String {
    let (size, options) = size_and_options(plan);
    format!(
        "<b>Needs {} gold</b> <span>{}</span> <small>{}</small> <small class=record>Wins {}% of four-seat bot games{}</small>",
        Gold(class.target(size, options.even_targets)),
        Rule::of_class(class).text()[0],
        figures(class),
        class.win_percent(options.even_targets),
        if size == Size::Quick { " on the standard map" } else { "" }
    )
}

/// A picture with its number, unless that is 0, and what they mean.
fn chip(icon: Icon, number: u32, meaning: String) -> Chip {
    (icon, if number > 0 { number.to_string() } else { String::new() }, meaning)
}

/// Each magic prize, then the plain ones together, then the supplies.
fn holdings(position: &Position, seat: Seat) -> Vec<Chip> {
    let (mut chips, mut plain) = (Vec::new(), 0);
    for prize in position.prizes(seat) {
        match prize.magic() {
            Some(_) => chips.push(chip(
                pictures::prize(prize),
                prize.sword_bonus().into(),
                words::prize(prize),
            )),
            None => plain += 1,
        }
    }
    if plain > 0 {
        chips.push(chip(pictures::GOLD, plain, count(plain, "prize")));
    }
    for (supply, held) in position.player(seat).supplies().filter(|supply| supply.1 > 0) {
        chips.push(chip(
            pictures::supply(supply),
            held.into(),
            words::mix(&[supply], [held, 0, 0]),
        ));
    }
    chips
}

pub fn standing(game: &Crawl, position: &Position, seat: Seat) -> Standing {
    let player = position.player(seat);
    let mut chips = Vec::new();
    if game.has_target(position, seat) {
        chips.push(chip(pictures::HOME, 0, "Heading home".to_owned()));
    }
    let lost = player.lost_turns().into();
    if lost > 0 {
        chips.push(chip(pictures::WAIT, lost, count(lost, "lost turn")));
    }
    chips.append(&mut holdings(position, seat));
    Standing {
        class: Some((player.class().name(), pictures::class(player.class()))),
        score: format!("{}/{}", Gold(player.gold()), Gold(game.target(seat))),
        chips,
        ..Standing::default()
    }
}

pub fn describe(game: &Crawl, position: &Position, seat: Seat, name: &str) -> Note {
    let player = position.player(seat);
    let rule = Rule::of_class(player.class());
    let mut text = format!(
        "{name} the {} is at {}, with {} of {} gold.",
        rule.title,
        words::place(game.map(), player.at()),
        Gold(player.gold()),
        Gold(game.target(seat))
    );
    let held: Vec<String> = holdings(position, seat).into_iter().map(|chip| chip.2).collect();
    if !held.is_empty() {
        text += &format!(" Holds {}.", list(&held, "and"));
    }
    let home = game.distances(position, seat, player.at(), Through::Anything)[Space::START.index()];
    if home > 0 {
        text += &format!(" Start is {} away.", words::spaces(home.into()));
    }
    if player.lost_turns() > 0 {
        text += &format!(" Misses {}.", count(player.lost_turns().into(), "turn"));
    }
    let prizes: Vec<String> = position.prizes(seat).map(words::prize).collect();
    if !prizes.is_empty() {
        text += &format!("\nPrizes: {}.", list(&prizes, "and"));
    }
    text += &format!("\n{} {}", rule.text()[0], figures(player.class()));
    Note::new(rule.icon, rule.title, &text)
}
