//! The search for ten targets at once, with which each class wins a quarter of its games.

use super::trial::play_out;
use crate::crawl::limits::TARGETS;
use crate::crawl::map::{Map, Size};
use crate::crawl::state::{Crawl, HouseRules, Options};
use crate::crawl::tables::{Class, Deck, MadeClass, Prowess, Stacks, Targets};
use crate::{Cause, Game, Random};

const SEATS: usize = 4;
const FAIR_SHARE: f32 = 1. / SEATS as f32;
/// How far from a quarter a share may be and still count as even.
const TOLERANCE: f32 = 0.03;
/// One game in so many goes to finding the neighbourhood of the answer, and is not counted.
const WARM_UP_PARTS: u32 = 12;
/// Few games with the standard cards last longer. In the warm-up, one that does lowers its targets.
const LONG_GAME: u16 = 45;

/// What a [`Tuning`] has found so far.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Tuned {
    /// The games that it rests on.
    pub games: u32,
    /// How much of the search is done, from 0 to 1.
    pub progress: f32,
    pub is_done: bool,
    pub targets: Targets,
    /// The share of games that each class has won near its target.
    pub shares: [f32; Class::ALL.len()],
    /// The classes that are beyond doubt more than three points from a quarter, even so.
    pub uneven: Vec<Class>,
}

/// How one game of a [`Tuning`] went.
#[derive(Clone, Copy, Debug)]
pub struct TuningGame {
    classes: [Class; SEATS],
    winner: Option<Class>,
    is_long: bool,
}

/// The games that a class has played at one target, since the warm-up.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    target: u32,
    games: u32,
    wins: u32,
}

/// One class's target. Each win raises it three times as far as each loss lowers it, by ever less,
/// so it wanders round the figure that wins a quarter. The mean of its wandering is the answer.
#[derive(Clone, Debug)]
struct Dial {
    target: f32,
    games: u32,
    tallies: Vec<Tally>,
}

impl Dial {
    fn turn(&mut self, won: bool, is_too_long: bool, grain: u32) {
        let step = 1. + 0.15 / (self.games as f32 + 25.).sqrt();
        self.games += 1;
        self.target *= if won { step * step * step } else { 1. / step };
        self.target /= if is_too_long { step } else { 1. };
        self.target = self.target.clamp(grain as f32, *TARGETS.end() as f32);
    }

    fn note(&mut self, target: u32, won: bool) {
        let place = self.tallies.iter().position(|it| it.target == target).unwrap_or_else(|| {
            self.tallies.push(Tally { target, ..Tally::default() });
            self.tallies.len() - 1
        });
        self.tallies[place].games += 1;
        self.tallies[place].wins += u32::from(won);
    }

    fn answer(&self, grain: u32) -> Tally {
        let (mut all, mut sum) = (Tally::default(), 0);
        for tally in &self.tallies {
            (all.games, all.wins) = (all.games + tally.games, all.wins + tally.wins);
            sum += u64::from(tally.target) * u64::from(tally.games);
        }
        let mean = if all.games == 0 { self.target } else { sum as f32 / all.games as f32 };
        let target = rounded(mean, grain);
        // Where targets are coarse, the share may leap past a quarter between one and the next.
        let own = self.tallies.iter().find(|it| it.target == target && 3 * it.games > all.games);
        own.copied().unwrap_or(Tally { target, ..all })
    }
}

impl Tally {
    fn share(self) -> f32 {
        self.wins as f32 / self.games.max(1) as f32
    }

    fn is_uneven(self) -> bool {
        let error = (FAIR_SHARE * (1. - FAIR_SHARE) / self.games as f32).sqrt();
        (self.share() - FAIR_SHARE).abs() > TOLERANCE + 2. * error
    }
}

fn rounded(target: f32, grain: u32) -> u32 {
    (((target / grain as f32 + 0.5) as u32).max(1) * grain).min(*TARGETS.end())
}

/// A search in progress, at tables of four different classes with normal bots. It can stop after
/// any batch of games, and each sharpens its figures.
///
/// ```
/// use dungeon_engine::crawl::{Deck, Options, Tuning};
///
/// let deck: Deck = "ogre.hero-5".parse()?;
/// let tuned = Tuning::new(deck.clone(), Options::default(), 1).advance()?;
/// assert_eq!(deck.with_targets(Some(tuned.targets))?.targets(), Some(tuned.targets));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tuning {
    deck: Deck,
    map: Map,
    options: Options,
    rules: HouseRules,
    seed: u64,
    games: u32,
    length: u32,
    grain: u32,
    dials: [Dial; Class::ALL.len()],
}

impl Tuning {
    /// The games between one figure and the next.
    pub const BATCH: u32 = 16;
    /// The games after which each share is known to within about a point.
    pub const ENOUGH: u32 = 16_000;

    /// For the standard dungeon, from Even targets. Any that the deck has play no part.
    pub fn new(deck: Deck, options: Options, seed: u64) -> Self {
        let options = Options { even_targets: true, ..options };
        Self::at(deck, Map::standard(), options, HouseRules::default(), seed)
    }

    /// For any table, from the standard targets of its options, moved by as much as the deck
    /// changes each class's pace.
    pub fn at(deck: Deck, map: Map, options: Options, rules: HouseRules, seed: u64) -> Self {
        let (size, grain): (Size, _) = (map.size(), deck.grain());
        let stacks = Stacks::new(&deck, size, options.new_cards);
        let dials = Class::ALL.map(|class| {
            let pace = |deck| Prowess::of(deck, class.traits()).pace;
            let usual = class.target(size, options.even_targets) as f32;
            let guess = usual * pace(&deck) / pace(Deck::standard());
            let most = deck.within_reach(class.traits(), &stacks) / 2;
            let target = guess.min(most as f32).max(grain as f32);
            Dial { target, games: 0, tallies: Vec::new() }
        });
        Self { deck, map, options, rules, seed, games: 0, length: Self::ENOUGH, grain, dials }
    }

    /// The same search, to be done after so many games.
    pub fn lasting(self, length: u32) -> Self {
        Self { length, ..self }
    }

    /// Plays the next batch.
    pub fn advance(&mut self) -> Result<Tuned, Cause> {
        let games = (0..Self::BATCH).map(|place| self.play(place));
        Ok(self.count(&games.collect::<Result<Vec<_>, _>>()?))
    }

    /// Plays the game at this place in the next batch, so that threads can share one.
    pub fn play(&self, place: u32) -> Result<TuningGame, Cause> {
        let random = &mut Random::stream(self.seed, (self.games + place).into());
        let mut all = Class::ALL;
        random.shuffle(&mut all);
        let classes: [Class; SEATS] = std::array::from_fn(|seat| all[seat]);
        let seated = classes.map(|it| MadeClass { target: Some(self.tried(it)), ..it.into() });
        let game =
            Crawl::with_deck(self.map.clone(), seated.into(), self.options, self.deck.clone())?
                .with_house_rules(self.rules)?;
        let end = play_out(&game, random, &mut Vec::new())?;
        let winner = game.winner(&end).map(|seat| classes[seat.index()]);
        Ok(TuningGame { classes, winner, is_long: end.round() > LONG_GAME })
    }

    /// Counts a batch that [`Tuning::play`] has played.
    pub fn count(&mut self, games: &[TuningGame]) -> Tuned {
        let tried = Class::ALL.map(|class| self.tried(class));
        let is_warm = self.games >= self.length / WARM_UP_PARTS;
        for game in games {
            for class in game.classes {
                let (dial, won) = (&mut self.dials[class.index()], game.winner == Some(class));
                dial.turn(won, game.is_long && !is_warm, self.grain);
                if is_warm {
                    dial.note(tried[class.index()], won);
                }
            }
        }
        self.games += games.len() as u32;
        self.found()
    }

    /// The figures so far. Before any game, they are the first guesses.
    pub fn found(&self) -> Tuned {
        let answers = self.dials.each_ref().map(|dial| dial.answer(self.grain));
        Tuned {
            games: self.games,
            progress: (self.games as f32 / self.length as f32).min(1.),
            is_done: self.games >= self.length,
            targets: answers.map(|answer| answer.target),
            shares: answers.map(Tally::share),
            uneven: Class::ALL.into_iter().filter(|it| answers[it.index()].is_uneven()).collect(),
        }
    }

    fn tried(&self, class: Class) -> u32 {
        rounded(self.dials[class.index()].target, self.grain)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a dial ends for a class with this chance at each target.
    fn settle(guess: f32, chance: impl Fn(f32) -> f32) -> Tally {
        let mut dial = Dial { target: guess, games: 0, tallies: Vec::new() };
        let mut random = Random::new(1);
        for game in 0..6_400 {
            let target = rounded(dial.target, 250);
            let won = (random.below(10_000) as f32) < 10_000. * chance(target as f32);
            dial.turn(won, false, 250);
            if game >= 6_400 / WARM_UP_PARTS {
                dial.note(target, won);
            }
        }
        dial.answer(250)
    }

    #[test]
    fn a_dial_finds_the_target_from_far_off_whatever_the_steepness() {
        for (guess, steepness) in [(1_000., 1.5), (90_000., 1.5), (1_000., 5.), (90_000., 5.)] {
            let chance = |target: f32| 1. / (1. + 3. * (target / 14_000.).powf(steepness));
            let answer = settle(guess, chance);
            assert!((chance(answer.target as f32) - 0.25).abs() < 0.02, "{answer:?}");
            assert!(!answer.is_uneven());
        }
    }

    #[test]
    fn one_who_always_loses_always_wins_or_leaps_between_is_uneven() {
        assert!(settle(10_000., |_| 0.05).is_uneven());
        assert!(settle(10_000., |_| 0.6).is_uneven());
        assert!(settle(10_000., |target| if target <= 3_000. { 0.5 } else { 0.05 }).is_uneven());
    }
}
