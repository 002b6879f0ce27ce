//! The search for a class's fair target: the gold with which it wins a quarter of its games
//! against three of the ten on Even targets, with normal bots in every seat.

mod estimate;
mod trial;
mod tuning;

use estimate::Estimate;
pub use trial::TrialGame;
pub use tuning::{Tuned, Tuning, TuningGame};

use crate::crawl::limits::LEVELS;
use crate::crawl::map::{Map, Size};
use crate::crawl::state::Options;
use crate::crawl::tables::{Deck, MadeClass, Prowess};
use crate::{Cause, Random};

/// The levels that suit a class are the fewest that give it this share of its gold.
const SUITED_PERCENT: u64 = 70;

/// What a search has found so far.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Fairness {
    /// The games that it rests on.
    pub games: u32,
    /// The target that comes nearest to winning a quarter of games.
    pub target: u32,
    /// How far from that the true figure may be, in gold, at 95%.
    pub gold_margin: u32,
    /// How far from a quarter the share of wins may be, from 0 to 1, at 95%.
    pub share_margin: f32,
    /// The levels on which the class found most of its gold, shallowest and deepest.
    pub levels: [u8; 2],
    /// If no target is fair: the share that it wins with the nearest.
    pub unfair_share: Option<f32>,
}

/// A search in progress. It can stop after any batch of games, and each sharpens its figure.
///
/// ```
/// use dungeon_engine::crawl::{FairSearch, Options, map::Map};
///
/// let mut search = FairSearch::new("hero.moves-7".parse()?, Map::standard(), Options::default(), 1);
/// let fairness = search.advance()?;
/// assert_eq!(fairness.games, FairSearch::BATCH);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FairSearch {
    class: MadeClass,
    map: Map,
    options: Options,
    deck: Deck,
    seed: u64,
    games: u32,
    estimate: Estimate,
    gold_by_level: [u64; LEVELS],
}

impl FairSearch {
    /// The games between one figure and the next.
    pub const BATCH: u32 = 16;
    /// The games after which the share is known to within about a point and a half.
    pub const ENOUGH: u32 = 3_200;

    /// Begins from a guess. The class's own target plays no part.
    pub fn new(class: MadeClass, map: Map, options: Options, seed: u64) -> Self {
        Self {
            estimate: first_guess(&class, map.size(), Deck::standard()),
            class,
            map,
            options: Options { even_targets: true, ..options },
            deck: Deck::default(),
            seed,
            games: 0,
            gold_by_level: [0; LEVELS],
        }
    }

    /// The same new search with any cards. The rivals have the deck's targets, if it is tuned.
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { estimate: first_guess(&self.class, self.map.size(), &deck), deck, ..self }
    }

    /// Plays the next batch.
    pub fn advance(&mut self) -> Result<Fairness, Cause> {
        let trials = (0..Self::BATCH).map(|place| self.play(place));
        Ok(self.count(&trials.collect::<Result<Vec<_>, _>>()?))
    }

    /// Plays the game at this place in the next batch, so that threads can share one.
    pub fn play(&self, place: u32) -> Result<TrialGame, Cause> {
        let random = &mut Random::stream(self.seed, (self.games + place).into());
        let class = MadeClass { target: Some(self.estimate.target), ..self.class.clone() };
        TrialGame::play(class, self.map.clone(), self.options, self.deck.clone(), random)
    }

    /// Counts a batch that [`FairSearch::play`] has played.
    pub fn count(&mut self, trials: &[TrialGame]) -> Fairness {
        let wins = trials.iter().filter(|trial| trial.won).count();
        self.games += trials.len() as u32;
        self.estimate.add(trials.len() as u32, wins as u32);
        for trial in trials {
            for (sum, gold) in self.gold_by_level.iter_mut().zip(trial.gold_by_level) {
                *sum += u64::from(gold);
            }
        }
        Fairness {
            games: self.games,
            target: self.estimate.target,
            gold_margin: self.estimate.gold_margin(),
            share_margin: self.estimate.share_margin(),
            levels: suited_levels(self.gold_by_level),
            unfair_share: self.estimate.unfair_share(),
        }
    }
}

fn first_guess(class: &MadeClass, size: Size, deck: &Deck) -> Estimate {
    let Prowess { kin, pace, .. } = Prowess::of(deck, class.traits);
    let guess = deck.target(kin, size, true) as f32 * pace / Prowess::of(deck, kin.traits()).pace;
    Estimate::starting_at(guess as u32, deck)
}

fn suited_levels(gold: [u64; LEVELS]) -> [u8; 2] {
    let enough = gold.iter().sum::<u64>() * SUITED_PERCENT / 100;
    let richest_span = |width: usize| {
        let spans = (1..).zip(gold.windows(width).map(|span| span.iter().sum::<u64>()));
        let (shallowest, _) =
            spans.filter(|&(_, sum)| sum >= enough).max_by_key(|&(_, sum)| sum)?;
        Some([shallowest, shallowest + width as u8 - 1])
    };
    (1..=LEVELS).find_map(richest_span).unwrap_or([1, LEVELS as u8])
}

#[test]
fn the_suited_levels_are_the_fewest_that_give_most_of_the_gold() {
    assert_eq!(suited_levels([5, 10, 40, 35, 10, 0]), [3, 4]);
    assert_eq!(suited_levels([0, 0, 0, 10, 10, 80]), [6, 6]);
}
