//! A site as somewhere to be in a few turns: the way home from it, and the hunt onward.

use super::circuit::{Circuit, Outset};
use super::deadline::Weights;
use super::outlook::Outlook;
use crate::crawl::bot::sheet::least;
use crate::crawl::map::Space;

pub(super) struct Stop {
    pub site: Space,
    /// The turns that pass until the fight there is over, the present one included.
    pub travel: f32,
    /// The turns from there to where the game is won, and the turns back there from Start.
    pub home: f32,
    pub back: f32,
    /// The hunt onward, without the site itself.
    pub circuit: Circuit,
    /// For a curve that begins as the travel ends.
    pub weights: Weights,
}

impl Outlook<'_> {
    pub fn place(&self, site: Space, travel: f32) -> Stop {
        let (ground, contest, fighter) = (&self.ground, &self.field.contest, &self.survey.fighter);
        let (at, walks) = (site.index(), ground.chart.from(site));
        let back = least(self.from_start[at], walks[Space::START.index()]);
        let home = self.survey.homing * back;
        let mut gold = ground.gold;
        gold[at] = 0.;
        let outset = Outset { walks, turn: travel, home, gold };
        let circuit = Circuit::new(ground, contest, fighter, outset);
        let weights = self.field.deadline.weights(travel);
        Stop { site, travel, home, back, circuit, weights }
    }
}
