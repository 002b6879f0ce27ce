//! A quick guess at the rest of a hunt: always the room that yields most for its turns.

use super::contest::Contest;
use super::ground::Ground;
use crate::crawl::bot::fight::Fighter;
use crate::crawl::bot::sheet::{PerSite, least, most};
use crate::crawl::limits::SITES;
use crate::crawl::map::Space;
use crate::crawl::tables::Ability;

const STOPS: usize = 6;
/// No hunt is taken to last longer.
pub(super) const ENDLESS: f32 = 150.;

/// A hunt as far as one of its rooms.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch {
    pub gold: f32,
    pub turns: f32,
    pub blows: f32,
    /// The turns from its end to where the game is won.
    pub home: f32,
}

pub(super) struct Circuit {
    stops: [Stretch; STOPS],
    length: usize,
    /// The turns lost for each blow that has no supply to go with it.
    shortage: f32,
    /// The gold that a turn of hunting brings the class, as a rule.
    pace: f32,
}

/// Where a circuit sets out from.
pub(super) struct Outset<'a> {
    /// The turns to each site, and the turns that have passed already.
    pub walks: &'a [f32],
    pub turn: f32,
    pub home: f32,
    /// The gold at each site that is still to be had.
    pub gold: PerSite,
}

impl Circuit {
    pub fn new<'a>(
        ground: &Ground<'a>,
        contest: &Contest,
        fighter: &Fighter,
        mut outset: Outset<'a>,
    ) -> Self {
        let mut circuit = Self {
            stops: [Stretch::default(); STOPS],
            length: 0,
            shortage: 0.,
            pace: fighter.pace,
        };
        let (mut so_far, mut bare_blows) =
            (Stretch { home: outset.home, ..Stretch::default() }, 0.);
        while circuit.length < STOPS && (circuit.length < 2 || so_far.gold < 1.2 * fighter.need) {
            let missing = most(fighter.need - so_far.gold, 1_000.);
            // The nearer the end of the hunt, the more it matters to end it near home.
            let homeward = least(2_000. / missing, 0.8);
            let (walks, now) = (&outset.walks[..SITES], outset.turn + so_far.turns);
            let mut yields = [0.; SITES];
            for site in 0..SITES {
                let gold = least(outset.gold[site], 1.5 * missing);
                let turns = walks[site] + homeward * (ground.home[site] - so_far.home);
                yields[site] = gold
                    / (most(turns, 0.3) * contest.crowding(site, now + walks[site])
                        + ground.siege[site]);
            }
            let Some(site) = richest(&yields) else { break };
            let share = 1. / contest.crowding(site, now + walks[site]);
            so_far.gold += share * std::mem::take(&mut outset.gold[site]);
            so_far.turns += walks[site] + share * ground.siege[site];
            so_far.blows += share / most(ground.armed[site], 0.05);
            bare_blows += share / most(ground.bare[site], 0.05);
            so_far.home = ground.home[site];
            circuit.stops[circuit.length] = so_far;
            circuit.length += 1;
            outset.walks = ground.chart.from(Space(site as u16));
        }
        let traits = fighter.player.traits();
        if circuit.length > 0 && traits.supply_kinds() > 0 {
            let refill = if traits.has(Ability::RestsAnywhere) { 1. } else { 2.5 };
            circuit.shortage = least(bare_blows / so_far.blows - 1., refill);
        }
        circuit
    }

    fn first(&self) -> Stretch {
        self.stops[0]
    }

    fn last(&self) -> Stretch {
        self.stops[self.length.saturating_sub(1)]
    }

    /// The hunt for this much gold, with so many supplies to strike with.
    pub fn hunt(&self, need: f32, shots: f32) -> Stretch {
        if self.length == 0 {
            return Stretch { turns: ENDLESS, ..Stretch::default() };
        }
        // The last prize is seldom needed whole.
        let gold = most(need + 0.4 * self.last().gold / self.length as f32, self.first().gold);
        let reached = self.stops[..self.length].iter().position(|stop| stop.gold >= gold);
        let (from, to) = match reached {
            Some(stop @ 1..) => (self.stops[stop - 1], self.stops[stop]),
            Some(_) => (Stretch { home: self.first().home, ..Stretch::default() }, self.first()),
            None => (Stretch { home: self.last().home, ..Stretch::default() }, self.last()),
        };
        let share = (gold - from.gold) / most(to.gold - from.gold, 1.);
        let between = |from: f32, to: f32| from + share * (to - from);
        let blows = between(from.blows, to.blows);
        // The longer the hunt, the less one circuit says of it, and the more the usual pace does.
        let usual = need / self.pace + 3.;
        let trust = 1. - 0.7 * usual / (usual + 8.);
        let turns = trust * 0.9 * between(from.turns, to.turns)
            + (1. - trust) * usual
            + 0.6 * self.shortage * most(blows - shots, 0.);
        Stretch { gold, turns: least(turns, ENDLESS), blows, home: between(from.home, to.home) }
    }
}

/// The site with the highest figure above 0.
pub(super) fn richest(figures: &PerSite) -> Option<usize> {
    // Figures above 0 have bits in the same order, and whole numbers compare many at a time.
    let key = |site: usize| (figures[site].to_bits() as i32 & !127) | site as i32;
    let best = (0..SITES).map(key).fold(0, i32::max);
    (best > 127).then_some((best & 127) as usize)
}
