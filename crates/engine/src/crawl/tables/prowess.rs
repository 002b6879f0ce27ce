//! How quickly a class gathers gold, and where. Bots, the meter and the clock start from this.

use super::ability::Ability;
use super::attack::Attack;
use super::class::Class;
use super::losing::Losses;
use super::monster::{Card, Monster};
use super::prize::Prize;
use super::readings::Readings;
use super::supply::Weapon;
use super::traits::TraitSet;
use crate::crawl::limits::LEVELS;

/// Measured in the simulator under [`Readings::Second`], in the order of [`Class::ALL`]. The bots of
/// stored games rerun only while these stand, so a later reading is scaled from them.
const PACE: [f32; 10] = [440., 440., 980., 1600., 440., 760., 550., 850., 640., 720.];

/// What may be expected of a set of traits: the measured figures of the most alike of the ten,
/// moved by as much as the odds on each level differ from that one's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prowess {
    /// The most alike of the ten.
    pub kin: Class,
    /// The gold that a turn of hunting brings, on the levels that suit it.
    pub pace: f32,
    /// The levels that suit it, shallowest and deepest.
    pub levels: [u8; 2],
}

impl Prowess {
    pub fn of(traits: TraitSet) -> Self {
        let distance = |class: Class| traits.distance(class.traits());
        let kin = Class::ALL.into_iter().min_by_key(|&class| distance(class)).unwrap_or_default();
        let (pace, levels) = (PACE[kin.index()], kin.advised_levels());
        if distance(kin) == 0 && !traits.has_safe_hold() {
            return Self { kin, pace, levels };
        }
        let measured = kin.traits().in_play(Readings::Second);
        let [(own_yield, own_depth), (kin_yield, kin_depth)] = [traits, measured].map(hunt);
        let shifted = |level| (f32::from(level) + own_depth - kin_depth + 0.5).clamp(1., 6.) as u8;
        Self { kin, pace: pace * own_yield / kin_yield, levels: levels.map(shifted) }
    }
}

/// The gold for each turn and the level, as means that lean heavily to the best levels.
fn hunt(traits: TraitSet) -> (f32, f32) {
    let (mut weights, mut yields, mut depths) = (0., 0., 0.);
    for level in 1..=LEVELS as u8 {
        let gold = yield_on(traits, level);
        let weight = (gold * gold) * (gold * gold);
        weights += weight;
        yields += weight * gold;
        depths += weight * f32::from(level);
    }
    (yields / weights, depths / weights)
}

fn yield_on(traits: TraitSet, level: u8) -> f32 {
    let gold = mean(Prize::all().map(|prize| {
        (prize.copies(level), if traits.takes(prize) { prize.gold() as f32 } else { 0. })
    }));
    let fights = || {
        Card::all().filter(|card| card.copies(level) > 0).map(|card| {
            let fight = match card {
                Card::Monster(monster) => fight(traits, monster),
                Card::Trap(trap) => (1., if traits.ignores(trap) { 0. } else { 2.5 }),
            };
            (card.copies(level), fight)
        })
    };
    let wins = mean(fights().map(|(copies, (wins, _))| (copies, wins)));
    let setback = mean(fights().map(|(copies, (_, turns))| (copies, turns)));
    let spaces = 6. + 1.2 * f32::from(level) - 0.15 * f32::from(traits.door_roll);
    gold * wins / (0.4 + spaces / f32::from(traits.moves) + setback)
}

/// The chance of beating a monster and the turns that losing costs, with supplies while they last.
fn fight(traits: TraitSet, monster: Monster) -> (f32, f32) {
    let with = |weapon: Weapon| {
        let attack = Attack::by(traits, monster, weapon, 0, true);
        let losses = Losses { traits, armor: false, stealthy: attack.is_stealthy() };
        let turns = 12 * losses.ways(|loss| loss.goes_home)
            + 2 * losses.ways(|loss| loss.retreat > 0)
            + losses.ways(|loss| loss.misses_turn);
        let risk = if attack.is_risky { 1. - attack.chance() } else { 0. };
        (attack.chance(), risk * turns as f32 / 36.)
    };
    let worth = |(wins, turns): (f32, f32)| wins / (2. + turns);
    let bare = with(Weapon::Hand);
    let weapons = Weapon::ALL.into_iter().filter(|&weapon| traits.wields(weapon));
    let armed = weapons.map(with).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(bare);
    let held = f32::from(traits.supply_limit)
        + 3.5 * f32::from(traits.has(Ability::RollsLimit))
        + 2. * f32::from(traits.has(Ability::RestsAnywhere));
    let supplied = (held / 10.).min(1.);
    (bare.0 + supplied * (armed.0 - bare.0), bare.1 + supplied * (armed.1 - bare.1))
}

/// The mean of values that each come in so many copies.
fn mean(values: impl Iterator<Item = (u8, f32)>) -> f32 {
    let (count, sum) = values.fold((0., 0.), |(count, sum), (copies, value)| {
        (count + f32::from(copies), sum + f32::from(copies) * value)
    });
    sum / count
}
