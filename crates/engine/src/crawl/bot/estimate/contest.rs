//! How soon rivals will be at each site, and how likely they are to empty it.

use super::ground::Ground;
use super::hunter::Hunter;
use crate::crawl::bot::sheet::{PerSite, least, most};
use crate::crawl::limits::SITES;
use crate::crawl::state::Crawl;

/// The chance that a rival tries the room that suits them best, in any one turn.
const KEENNESS: f32 = 0.7;

#[derive(Clone, Copy)]
pub(in crate::crawl::bot) struct Contest {
    /// How fast each site is being emptied, and that times the turn from which it is.
    rate: PerSite,
    lag: PerSite,
}

impl Contest {
    pub(super) const NONE: Self = Self { rate: [0.; SITES], lag: [0.; SITES] };

    /// The threat from one hunter.
    pub(super) fn from(game: &Crawl, hunter: &Hunter, ground: &Ground) -> Self {
        let need = hunter.need(game);
        let (mut contest, mut appeals, hits) = (Self::NONE, [0.; SITES], &ground.hits[1]);
        if need == 0. {
            return contest;
        }
        for site in 0..SITES {
            let gold = least(ground.gold[site], need + 1_000. * game.wealth);
            appeals[site] = hits[site] * gold / (hunter.walks[site] + 2.);
        }
        let (best, wait) = (appeals.into_iter().fold(1., most), hunter.kit.player.lost_turns);
        for site in 0..SITES {
            let liking = (appeals[site] / best) * (appeals[site] / best);
            contest.rate[site] = KEENNESS * liking * liking * hits[site];
            contest.lag[site] = contest.rate[site] * (f32::from(wait) + hunter.walks[site]);
        }
        contest
    }

    /// Adds another threat or, with a sign of -1, takes it away.
    pub(super) fn plus(mut self, sign: f32, other: &Self) -> Self {
        for site in 0..SITES {
            self.rate[site] += sign * other.rate[site];
            self.lag[site] += sign * other.lag[site];
        }
        self
    }

    /// The same, from a rival who moves before the seat that it threatens, and not after.
    pub(super) fn sooner(mut self) -> Self {
        self.lag.iter_mut().zip(self.rate).for_each(|(lag, rate)| *lag -= rate);
        self
    }

    /// A site's gold is still there on this turn in one game of so many.
    #[inline(always)]
    pub fn crowding(&self, site: usize, turn: f32) -> f32 {
        1. + most(self.rate[site] * turn - self.lag[site], 0.)
    }
}
