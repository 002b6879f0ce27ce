//! How soon rivals will be at each site, and how likely they are to empty it.

use crate::crawl::bot::sheet::{PerSite, most};
use crate::crawl::limits::SITES;

pub(super) struct Contest {
    /// How fast each site is being emptied, from the turn in `from` on.
    rate: PerSite,
    from: PerSite,
}

impl Contest {
    pub const NONE: Self = Self { rate: [0.; SITES], from: [0.; SITES] };

    /// Adds a rival who could be at a site in so many turns.
    pub fn add(&mut self, site: usize, turns: f32, rate: f32) {
        let all = self.rate[site] + rate;
        self.from[site] = (self.rate[site] * self.from[site] + rate * turns) / most(all, 1e-6);
        self.rate[site] = all;
    }

    /// A site's gold is still there on this turn in one game of so many.
    #[inline(always)]
    pub fn crowding(&self, site: usize, turn: f32) -> f32 {
        1. + self.rate[site] * most(turn - self.from[site], 0.)
    }
}
