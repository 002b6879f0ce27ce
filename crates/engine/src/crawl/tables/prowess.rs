//! How quickly a class gathers gold, and where. Bots, the meter and the clock start from this.

use super::ability::Ability;
use super::attack::Attack;
use super::class::Class;
use super::deck::Deck;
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

/// Bots price gold in turns, so a hunt is never taken to bring nothing.
const LEAST_PACE: f32 = 0.1;

/// What may be expected of a set of traits: the measured figures of the most alike of the ten,
/// moved by as much as the odds on each level differ from that one's, and then by the deck.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prowess {
    /// The most alike of the ten.
    pub kin: Class,
    /// The gold that a turn of hunting brings, on the levels that suit it.
    pub pace: f32,
    /// The levels that suit it, shallowest and deepest.
    pub levels: [u8; 2],
    /// How many levels deeper it hunts than with the standard cards.
    pub deeper: f32,
}

impl Prowess {
    pub fn of(deck: &Deck, traits: TraitSet) -> Self {
        let usual = Self::with_standard_cards(traits);
        if deck.plays_as_standard() {
            return usual;
        }
        let [own, standard] = [deck, Deck::standard()].map(|it| Hunt::of_deck(it, traits));
        let moved = usual.moved(own, standard);
        Self { pace: moved.pace.max(LEAST_PACE), deeper: own.depth - standard.depth, ..moved }
    }

    fn with_standard_cards(traits: TraitSet) -> Self {
        let distance = |class: Class| traits.distance(class.traits());
        let kin = Class::ALL.into_iter().min_by_key(|&class| distance(class)).unwrap_or_default();
        let kins = Self { kin, pace: PACE[kin.index()], levels: kin.advised_levels(), deeper: 0. };
        if distance(kin) == 0 && !traits.has_safe_hold() {
            return kins;
        }
        kins.moved(Hunt::of_class(traits), Hunt::of_class(kin.traits().in_play(Readings::Second)))
    }

    /// The figures for one hunt, if these are for another.
    fn moved(self, to: Hunt, from: Hunt) -> Self {
        let shifted = |level| (f32::from(level) + to.depth - from.depth + 0.5).clamp(1., 6.) as u8;
        Self { pace: self.pace * to.gold / from.gold, levels: self.levels.map(shifted), ..self }
    }
}

/// The gold for each turn and the level, as means that lean heavily to the best levels.
#[derive(Clone, Copy)]
struct Hunt {
    gold: f32,
    depth: f32,
}

impl Hunt {
    /// For comparing classes. The bots of stored games rerun only while this stands.
    fn of_class(traits: TraitSet) -> Self {
        Self::over_levels(&|level| {
            let (gain, setback) = room_on(Deck::standard(), traits, level);
            let spaces = 6. + 1.2 * f32::from(level) - 0.15 * f32::from(traits.door_roll);
            let gold = gain / (0.4 + spaces / f32::from(traits.moves) + setback);
            (gold, (gold * gold) * (gold * gold))
        })
    }

    /// For comparing decks. It is fitted to the length of solo games with fifteen unlike ones.
    fn of_deck(deck: &Deck, traits: TraitSet) -> Self {
        Self::over_levels(&|level| {
            let (gain, setback) = room_on(deck, traits, level);
            let gold = gain / (7.5 / f32::from(traits.moves) + 0.16 * setback);
            (gold, gold * gold * gold)
        })
    }

    /// From each level's gold for a turn, and its weight.
    fn over_levels(on_level: &dyn Fn(u8) -> (f32, f32)) -> Self {
        let (mut weights, mut yields, mut depths) = (0., 0., 0.);
        for level in 1..=LEVELS as u8 {
            let (gold, weight) = on_level(level);
            weights += weight;
            yields += weight * gold;
            depths += weight * f32::from(level);
        }
        if weights > 0. {
            Self { gold: yields / weights, depth: depths / weights }
        } else {
            Self { gold: 0., depth: 1. }
        }
    }
}

/// The gold that one try at a room on a level brings, and the turns that it loses, on average.
fn room_on(deck: &Deck, traits: TraitSet, level: u8) -> (f32, f32) {
    let gold =
        mean(Prize::all().map(|prize| (prize.copies(level), traits.gain(deck, prize) as f32)));
    let fights = || {
        deck.cards().filter(|&card| deck.copies(card, level) > 0).map(|card| {
            let fight = match card {
                Card::Monster(monster) => fight(deck, traits, monster),
                Card::Trap(trap) => (1., if traits.ignores(trap) { 0. } else { 2.5 }),
            };
            (deck.copies(card, level), fight)
        })
    };
    let wins = mean(fights().map(|(copies, (wins, _))| (copies, wins)));
    (gold * wins, mean(fights().map(|(copies, (_, turns))| (copies, turns))))
}

/// The chance of beating a monster and the turns that losing costs, with supplies while they last.
fn fight(deck: &Deck, traits: TraitSet, monster: Monster) -> (f32, f32) {
    let with = |weapon: Weapon| {
        let attack = Attack::by(deck, traits, monster, weapon, 0, true);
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
