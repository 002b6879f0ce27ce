//! From wins and losses at several targets to the target that wins a quarter of games.

use crate::crawl::limits::TARGETS;
use crate::crawl::tables::Deck;

const FAIR_SHARE: f32 = 0.25;
/// How far from a quarter a share may be and still count as fair.
const TOLERANCE: f32 = 0.04;
/// The odds of winning fall about as this power of the target.
const STEEPNESS: i32 = 3;
/// More than all the gold of the standard cards.
const HIGHEST: u32 = 250_000;
/// The most targets that are weighed between none and the present one.
const FINEST: u32 = 1_000;
/// Standard errors in a 95% margin.
const Z: f32 = 1.96;

/// The games played at one target.
#[derive(Clone, Copy, Debug)]
struct Rung {
    target: u32,
    games: f32,
    wins: f32,
}

/// All the evidence, and the target to try next. Play gathers at the answer, so an error in
/// [`STEEPNESS`] slows the search but does not move where it ends.
#[derive(Clone, Debug)]
pub(super) struct Estimate {
    pub target: u32,
    rungs: Vec<Rung>,
    /// Targets are multiples of this, up to the highest.
    grain: u32,
    highest: u32,
}

/// The share of games won at a target, if `fair` is the one that wins a quarter.
fn share(target: u32, fair: u32) -> f32 {
    let ratio = target as f32 / fair as f32;
    // `powi` may round differently on another machine.
    let against = (0..STEEPNESS).fold(1. / FAIR_SHARE - 1., |odds, _| odds * ratio);
    1. / (1. + against)
}

impl Estimate {
    pub fn starting_at(guess: u32, deck: &Deck) -> Self {
        let (grain, highest) = (deck.grain(), (HIGHEST as f32 * deck.wealth()) as u32);
        let highest = highest.min(*TARGETS.end());
        let target = guess.clamp(grain, highest).next_multiple_of(grain);
        Self { target, rungs: Vec::new(), grain, highest }
    }

    /// Counts games at the present target, and moves it to where all the games so far point.
    pub fn add(&mut self, games: u32, wins: u32) {
        let (target, games, wins) = (self.target, games as f32, wins as f32);
        match self.rungs.iter_mut().find(|rung| rung.target == target) {
            Some(rung) => (rung.games, rung.wins) = (rung.games + games, rung.wins + wins),
            None => self.rungs.push(Rung { target, games, wins }),
        }
        let misfit = |fair: u32| {
            let surplus = |rung: &Rung| rung.wins - rung.games * share(rung.target, fair);
            self.rungs.iter().map(surplus).sum::<f32>().abs()
        };
        let step = (target / FINEST).max(1).next_multiple_of(self.grain);
        let lowest = (target / 2).max(1).next_multiple_of(step);
        let near = (lowest..=self.highest.min(2 * target)).step_by(step as usize);
        self.target = near.min_by(|&a, &b| misfit(a).total_cmp(&misfit(b))).unwrap_or(target);
    }

    /// How far from a quarter the share at this target may be, at 95%.
    pub fn share_margin(&self) -> f32 {
        let weight = |rung: &Rung| {
            let share = share(rung.target, self.target);
            rung.games * share * (1. - share)
        };
        let information: f32 = self.rungs.iter().map(weight).sum();
        (Z * FAIR_SHARE * (1. - FAIR_SHARE) / information.sqrt()).min(FAIR_SHARE)
    }

    /// The same margin, in gold.
    pub fn gold_margin(&self) -> u32 {
        let slope = STEEPNESS as f32 * FAIR_SHARE * (1. - FAIR_SHARE);
        let gold = self.target as f32 * self.share_margin() / slope;
        (gold as u32).max(1).next_multiple_of(self.grain)
    }

    /// The share won at the best target, if that is beyond doubt too far from a quarter: the class
    /// wins too seldom at the lowest target, too often at the highest, or leaps past a quarter.
    pub fn unfair_share(&self) -> Option<f32> {
        let rung = self.rungs.iter().find(|rung| rung.target == self.target)?;
        let (share, error) =
            (rung.wins / rung.games, (FAIR_SHARE * (1. - FAIR_SHARE) / rung.games).sqrt());
        ((share - FAIR_SHARE).abs() > TOLERANCE + 3. * error).then_some(share)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    /// Where a search ends for a class with this chance at each target.
    fn search(guess: u32, chance: impl Fn(f32) -> f32) -> Estimate {
        let (mut estimate, mut random) =
            (Estimate::starting_at(guess, Deck::standard()), Random::new(1));
        for _ in 0..200 {
            let chance = chance(estimate.target as f32);
            let wins = (0..16).filter(|_| (random.below(1_000) as f32) < 1_000. * chance);
            estimate.add(16, wins.count() as u32);
        }
        estimate
    }

    #[test]
    fn it_finds_the_target_from_far_off_whatever_the_steepness() {
        for (guess, steepness) in [(1_000, 2.), (90_000, 2.), (1_000, 5.), (90_000, 5.)] {
            let chance = |target: f32| 1. / (1. + 3. * (target / 14_000.).powf(steepness));
            let estimate = search(guess, chance);
            assert!((chance(estimate.target as f32) - 0.25).abs() < 0.025, "{}", estimate.target);
            assert!((0.014..0.017).contains(&estimate.share_margin()));
            assert_eq!(estimate.unfair_share(), None);
        }
    }

    #[test]
    fn no_target_is_fair_to_one_who_always_loses_always_wins_or_leaps_between() {
        assert!(search(10_000, |_| 0.05).unfair_share().is_some_and(|share| share < 0.1));
        assert!(search(10_000, |_| 0.6).unfair_share().is_some_and(|share| share > 0.5));
        let cliff = search(10_000, |target| if target <= 3_000. { 0.5 } else { 0.05 });
        assert!(cliff.unfair_share().is_some());
    }
}
