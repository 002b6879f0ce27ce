//! Confirming a doubt, by playing both moves out on the same dice.

use super::judge::{Doubt, Judge};
use crate::{Actor, Random, Skill, TOKENS};

/// A smaller loss is not worth calling a mistake.
const LEAST_LOSS: f32 = 0.03;
/// How many standard errors a loss must stand above nothing.
const PROOF: f32 = 2.5;
/// Fewer playouts than this say little about their own error.
const LEAST_PAIRS: u32 = 24;
/// A loss that is known this closely needs no more playouts.
const CLOSE_ENOUGH: f32 = 0.01;
/// Small losses are far commoner than large ones, so a figure that stands out was probably helped
/// by its dice. If sizes fall off exponentially at this scale, error² / scale is the help to expect.
const USUAL_LOSS: f32 = 0.04;
/// One hearing may take this part of a review's playouts.
const HEARINGS: u32 = 6;

/// What a mistake cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The seat's chance of winning after the better step.
    pub chance: f32,
    /// How much of that the choice gave up.
    pub loss: f32,
    /// The standard error of that figure.
    pub error: f32,
}

/// A doubt that is being put to the test. Normal bots play on from both of its steps.
pub struct Hearing<G: Judge> {
    pub doubt: Doubt<G::Position, G::Step>,
    seeds: Random,
    /// How many steps have been played.
    pub(super) work: u32,
    pairs: u32,
    /// Sums over the pairs: of the result after the played step, of the gap, and of its square.
    results: f32,
    gaps: f32,
    squares: f32,
}

impl<G: Judge> Hearing<G> {
    pub fn new(doubt: Doubt<G::Position, G::Step>, seed: u64) -> Self {
        Self {
            doubt,
            seeds: Random::new(seed),
            work: 0,
            pairs: 0,
            results: 0.,
            gaps: 0.,
            squares: 0.,
        }
    }

    /// Plays one more pair, and says whether another is wanted.
    pub fn goes_on(&mut self, game: &G) -> bool {
        let seed = self.seeds.seed();
        let [played, better] =
            [self.doubt.played, self.doubt.better].map(|step| self.play_out(game, step, seed));
        let gap = better - played;
        self.pairs += 1;
        self.results += played;
        self.gaps += gap;
        self.squares += gap * gap;
        let (loss, error) = self.measured();
        let is_settled = error < CLOSE_ENOUGH || loss + error < LEAST_LOSS;
        self.work < G::PLAYOUT_STEPS / HEARINGS && (self.pairs < LEAST_PAIRS || !is_settled)
    }

    /// The mistake, if the playouts so far prove one.
    pub fn verdict(&self) -> Option<Verdict> {
        let (measured, error) = self.measured();
        let loss = measured - (error * error / USUAL_LOSS).min(error);
        let is_proved = self.pairs >= LEAST_PAIRS && measured > PROOF * error && loss >= LEAST_LOSS;
        is_proved.then(|| Verdict { chance: self.results / self.pairs as f32 + loss, loss, error })
    }

    /// The mean gap, and its standard error.
    fn measured(&self) -> (f32, f32) {
        let pairs = self.pairs as f32;
        let mean = self.gaps / pairs;
        // As if one more pair had differed by a half, since a rare gap may not have shown yet.
        let variance = (self.squares + 0.25) / pairs - mean * mean;
        (mean, (variance.max(0.) / pairs).sqrt())
    }

    /// Each seat has a run of dice for each purpose, so that a move which saves a roll or a turn
    /// shifts nobody's luck in anything else.
    fn play_out(&mut self, game: &G, first: G::Step, seed: u64) -> f32 {
        let Doubt { seat, view, .. } = &self.doubt;
        let (mut position, mut next) = (*view, Some(first));
        let mut thrown = [[0_u32; 32]; TOKENS as usize];
        while let Some(step) = next
            && game.apply(&mut position, step, &mut ()).is_ok()
            && !game.is_played_out(view, &position)
        {
            self.work += 1;
            next = match game.actor(&position) {
                Actor::Seat(_) => Some(game.advise(&position, Skill::Normal, seed).step),
                Actor::Die(roller) | Actor::Card(roller) => {
                    let purpose = G::purpose(&position);
                    let count = &mut thrown[roller.index()][usize::from(purpose)];
                    *count += 1;
                    let run = u64::from(roller.0) << 40 | u64::from(purpose) << 32;
                    game.random_step(&position, &mut Random::stream(seed, run | u64::from(*count)))
                }
                Actor::Nobody => None,
            };
        }
        game.chances(&position, Some(*seat))[seat.index()]
    }
}
