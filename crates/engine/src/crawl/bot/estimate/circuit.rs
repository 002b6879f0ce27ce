//! A quick guess at the next rooms of a hunt: always the one that yields most for its turns.

use super::contest::Contest;
use super::ground::Ground;
use crate::crawl::bot::journey::Chart;
use crate::crawl::bot::sheet::{PerSite, least, most, richest};
use crate::crawl::limits::SITES;
use crate::crawl::map::{START, Space};

const STOPS: usize = 6;

/// What a circuit is made from.
pub(super) struct Outset<'a> {
    pub chart: Chart<'a>,
    pub ground: &'a Ground,
    pub contest: &'a Contest,
    /// The turns to each site, and the turns that pass first.
    pub walks: &'a PerSite,
    pub wait: f32,
    pub need: f32,
    /// The turns that a miss costs.
    pub miss: f32,
    /// How much the way home counts: all or, with no race home, nothing.
    pub homing: f32,
    /// The deck's gold, against the standard cards'.
    pub wealth: f32,
}

/// A hunt as far as its last room, on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Circuit {
    pub gold: f32,
    pub turns: f32,
    /// The blows that it takes without supplies and with, and how many of the latter miss.
    pub blows: [f32; 2],
    pub misses: f32,
    /// The turns from its end to where the game is won.
    pub home: f32,
}

impl Circuit {
    pub fn new(outset: &Outset) -> Self {
        let &Outset { chart, ground, contest, need, miss, homing, wealth, .. } = outset;
        let (mut gold, mut walks, homes) = (ground.gold, &outset.walks[..], chart.from(START));
        let sieges = ground.hits[1].map(|hit| miss * (1. / most(hit, 0.01) - 1.));
        let mut circuit = Self { home: homing * walks[START.index()], ..Self::default() };
        for _ in 0..STOPS {
            // The last prize is seldom needed whole.
            let missing = 1.15 * need - circuit.gold;
            // The nearer the end of the hunt, the more it matters to end it near home.
            let (homeward, now) =
                (least(2_000. * wealth / missing, 0.8), outset.wait + circuit.turns);
            let (row, homes, mut yields) = (&walks[..SITES], &homes[..SITES], [0.; SITES]);
            for site in 0..SITES {
                let turns = row[site] + homeward * (homing * homes[site] - circuit.home);
                yields[site] = least(gold[site], 1.5 * missing + 500. * wealth)
                    / (most(turns, 0.3) * contest.crowding(site, now + row[site]) + sieges[site]);
            }
            let Some(site) = richest(&yields) else { break };
            let there = 1. / contest.crowding(site, now + row[site]);
            let gain = there * std::mem::take(&mut gold[site]);
            // Later stops count only as far as they are needed, so that no figure leaps.
            let part = if circuit.gold == 0. { 1. } else { least(missing / gain, 1.) };
            let [bare, armed] = [0, 1].map(|arms| there / most(ground.hits[arms][site], 0.05));
            circuit = Self {
                gold: circuit.gold + part * gain,
                turns: circuit.turns + part * (row[site] + there * sieges[site]),
                blows: [circuit.blows[0] + part * bare, circuit.blows[1] + part * armed],
                misses: circuit.misses + part * (armed - there),
                home: circuit.home + part * (homing * homes[site] - circuit.home),
            };
            if gain >= missing {
                break;
            }
            walks = chart.from(Space(site as u16));
        }
        circuit
    }
}
