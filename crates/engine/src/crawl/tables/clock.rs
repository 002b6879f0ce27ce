//! How many rounds the solo clock gives.

use super::class::Class;
use super::deck::Deck;
use super::prowess::Prowess;
use super::readings::Readings;
use super::traits::TraitSet;
use crate::crawl::limits::LAST_ROUND;
use crate::crawl::map::Size;

/// The rounds in which a normal bot is home in about half its games, from `dungeon-sim solo`.
/// Each row has the published and the even target in a standard dungeon, and then in a quick one.
const ROUNDS: [[u8; 4]; 10] = [
    [28, 24, 13, 12], // Elf
    [28, 24, 14, 12], // Hero
    [34, 26, 18, 16], // Superhero
    [34, 27, 17, 16], // Wizard
    [25, 22, 12, 11], // Dwarf
    [37, 31, 16, 13], // Cleric
    [22, 25, 13, 14], // Hobbit
    [38, 27, 20, 15], // Thief
    [18, 24, 8, 12],  // Monk
    [41, 27, 21, 15], // Bard
];

/// The Cleric's row under [`Readings::Second`]. A class that is like him but lacks Hold is still
/// scaled from it, so that its stored scores stay on the same clock.
const EARLIER_CLERIC: [u8; 4] = [38, 31, 17, 14];

/// The share of a game that goes on the walk out and back, however much gold is needed.
const WALKING: f32 = 0.25;
/// What that walk gains for each level by which a deck sends a class deeper.
const WALK_PER_LEVEL: f32 = 0.34;
/// A hunt that a deck makes longer empties the best levels, and slows by this for each usual hunt
/// that it overruns, up to the most. Clocks with the standard cards stand, as scores rest on them.
const THINNING: f32 = 0.25;
const MOST_OVERRUN: f32 = 1.5;
/// How long a game takes with no race home, against one with it. Moving by a die changes nothing.
const WITHOUT_RACE_HOME: f32 = 0.9;

/// The measured rounds of the most alike class and target, scaled by how long the hunt will be.
pub(crate) fn clock(
    deck: &Deck,
    traits: TraitSet,
    target: u32,
    size: Size,
    no_race_home: bool,
) -> u16 {
    let Prowess { kin, pace, deeper, .. } = Prowess::of(deck, traits);
    let (row, readings) = match kin == Class::Cleric && !traits.has_safe_hold() {
        true => (EARLIER_CLERIC, Readings::Second),
        false => (ROUNDS[kin.index()], Readings::Latest),
    };
    let off_by = |even| kin.target(size, even).abs_diff(target);
    let even = off_by(true) < off_by(false);
    let measured = row[2 * usize::from(size == Size::Quick) + usize::from(even)];
    let kin_pace = Prowess::of(Deck::standard(), kin.traits().in_play(readings)).pace;
    let hunt = (target as f32 / pace) / (kin.target(size, even) as f32 / kin_pace);
    let overrun = if deck.plays_as_standard() { 0. } else { (hunt - 1.).clamp(0., MOST_OVERRUN) };
    let hunt = hunt * (1. + THINNING * overrun);
    let walk = WALKING * (1. + WALK_PER_LEVEL * deeper).max(0.);
    let rounds = f32::from(measured)
        * (walk + (1. - WALKING) * hunt)
        * if no_race_home { WITHOUT_RACE_HOME } else { 1. };
    ((rounds + 0.5) as u16).clamp(1, LAST_ROUND)
}
