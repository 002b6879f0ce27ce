//! What being home in each number of turns is worth: the chance that no rival is there first.

use crate::crawl::bot::estimate::{Curve, HORIZON};
use crate::crawl::state::{Crawl, Position, Solo};

/// This much of the worth is for haste alone, so that it decides when all looks settled.
const HASTE: f32 = 0.1;
/// In a chase, the chance of being slain in a turn, for each life that is at stake or lost.
const DEATHS_A_TURN: f32 = 0.005;

/// By turn, from the present one at 1.
pub(super) struct Deadline([f32; HORIZON]);

impl Deadline {
    pub fn new(game: &Crawl, view: &Position, rivals: &[Curve]) -> Self {
        let mut leads = [1.; HORIZON];
        for (turn, lead) in leads.iter_mut().enumerate() {
            for rival in rivals {
                *lead *= 1. - rival.by(turn.saturating_sub(1));
            }
            if turn > usize::from(game.last_round() - view.round + 1) {
                *lead = 0.;
            } else if game.house_rules().solo == Some(Solo::Chase) {
                *lead /= 1. + DEATHS_A_TURN * f32::from(1 + view.pursuer.deaths) * turn as f32;
            }
            *lead += HASTE * (1. - turn as f32 / HORIZON as f32 - *lead);
        }
        Self(leads)
    }

    fn at(&self, turn: usize) -> f32 {
        self.0[turn.min(HORIZON - 1)]
    }

    /// What one turn is worth, to a seat that should be home in about so many.
    pub fn slope(&self, turns: f32) -> f32 {
        (self.at((0.5 * turns) as usize) - self.at((1.5 * turns) as usize + 1)) / (turns + 1.)
    }

    /// What a curve is worth that begins so many turns from now: nearly its chance of winning.
    pub fn worth(&self, curve: &Curve, delay: f32) -> f32 {
        let (whole, mut before, mut worths) = (delay as usize, 0., [0.; 2]);
        for (turn, &by) in (whole..).zip(&curve.0) {
            worths[0] += (by - before) * self.at(turn);
            worths[1] += (by - before) * self.at(turn + 1);
            before = by;
        }
        worths[0] + (delay - whole as f32) * (worths[1] - worths[0])
    }
}
