//! A survey laid out in rows by site, so that the planner weighs every room in one quick pass.

use super::survey::{Claim, Survey};
use crate::crawl::limits::SITES;

/// One figure for each site.
pub(super) type PerSite = [f32; SITES];

/// Unlike `f32::min`, which must mind NaN, this is one instruction on every machine.
pub(super) fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

pub(super) fn most(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// The site with the highest figure above 0.
pub(super) fn richest(figures: &PerSite) -> Option<usize> {
    // Figures above 0 have bits in the same order, and whole numbers compare many at a time.
    let key = |site: usize| (figures[site].to_bits() as i32 & !127) | site as i32;
    let best = (0..SITES).map(key).fold(0, i32::max);
    (best > 127).then_some((best & 127) as usize)
}

/// The figures of each `Prospect`. A site with nothing to take has zeros.
pub(super) struct SiteFigures {
    pub gold: PerSite,
    pub magic: PerSite,
    pub away: PerSite,
    pub from_home: PerSite,
    /// Without supplies and with: the chance to win, the turns, and the chances of a rout and a drop.
    pub fights: [[PerSite; 4]; 2],
    claimed: PerSite,
    claimed_by: PerSite,
    claim_sharpness: PerSite,
}

impl SiteFigures {
    pub fn new(survey: &Survey) -> Self {
        const ZEROS: PerSite = [0.; SITES];
        let mut sheet = Self {
            gold: ZEROS,
            magic: ZEROS,
            away: ZEROS,
            from_home: ZEROS,
            fights: [[ZEROS; 4]; 2],
            claimed: ZEROS,
            claimed_by: ZEROS,
            claim_sharpness: ZEROS,
        };
        for prospect in &survey.prospects {
            let (site, Claim { chance, by }) = (prospect.site.index(), prospect.claim);
            (sheet.gold[site], sheet.magic[site]) = (prospect.gold, prospect.magic);
            (sheet.away[site], sheet.from_home[site]) = (prospect.away, prospect.from_home);
            (sheet.claimed[site], sheet.claimed_by[site]) = (chance, by);
            sheet.claim_sharpness[site] = 1. / (0.7 + 0.25 * by.abs());
            for ([win, turns, routed, dropped], fight) in
                sheet.fights.iter_mut().zip(prospect.fights)
            {
                turns[site] = fight.turns + fight.spent * survey.fighter.supply_price;
                (win[site], routed[site], dropped[site]) = (fight.win, fight.routed, fight.dropped);
            }
        }
        sheet
    }

    /// The chance that no rival has emptied a site by this turn.
    pub fn still_there(&self, site: usize, turn: f32) -> f32 {
        let late = 0.5 + (turn - self.claimed_by[site]) * self.claim_sharpness[site];
        1. - self.claimed[site] * least(most(late, 0.), 1.)
    }
}
