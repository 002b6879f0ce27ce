//! When a rival will be home with the target, as the planner of tours reckons with it.

use super::estimate::Curve;

/// When a seat will finish: never before `earliest`, and in half of games within `spread` of that.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    earliest: f32,
    spread: f32,
}

impl Finish {
    /// One with a curve's quartiles, but blurred, since the planner's own finish is in doubt too.
    pub fn like(curve: &Curve) -> Self {
        let [early, middle, late] = [0.25, 0.5, 0.75].map(|chance| curve.turns_for(chance));
        let spread = 1.8 * (late - early) + 2.5;
        Self { earliest: middle + 0.9 - spread, spread }
    }

    /// The chance of not being home after so many turns. Bad luck has no limit, but good luck has.
    fn still_out(self, turns: f32) -> f32 {
        let late = (turns - self.earliest).max(0.) / self.spread;
        1. / (1. + (late * late) * (late * late))
    }
}

/// The chance that none of these rivals is home after so many turns.
pub(super) fn chance_to_lead(rivals: &[Finish], turns: f32) -> f32 {
    rivals.iter().map(|rival| rival.still_out(turns)).product()
}
