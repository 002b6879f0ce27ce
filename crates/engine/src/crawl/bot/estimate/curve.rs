//! When an adventurer will be home with the target, and the race between several.

use crate::crawl::bot::sheet::most;
use crate::crawl::limits::MAX_SEATS;

/// No turn this far ahead is foreseen.
pub const HORIZON: usize = 128;
/// The turns at which a curve is estimated. The far future is known more coarsely.
pub const MARKS: [u8; 20] =
    [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 26, 31, 37, 45, 55, 70, 95, 127];

/// The chance of having won after each number of one's own turns, if no rival wins first.
#[derive(Clone, Copy)]
pub struct Curve(pub [f32; HORIZON]);

impl Curve {
    /// The curve through these chances at [`MARKS`], made never to fall.
    pub fn through(chances: &[f32]) -> Self {
        let (mut curve, mut from) = ([0.; HORIZON], 0);
        for (to, &chance) in MARKS.into_iter().map(usize::from).zip(chances) {
            let (mut so_far, rise) =
                (curve[from], most(chance - curve[from], 0.) / (to - from) as f32);
            for chance in &mut curve[from + 1..=to] {
                so_far += rise;
                *chance = so_far;
            }
            from = to;
        }
        Self(curve)
    }

    /// The same, so many turns later.
    pub fn delayed(&self, turns: usize) -> Self {
        let (mut curve, turns) = ([0.; HORIZON], turns.min(HORIZON));
        curve[turns..].copy_from_slice(&self.0[..HORIZON - turns]);
        Self(curve)
    }

    /// The chance of having won after so many turns.
    pub(crate) fn by(&self, turns: usize) -> f32 {
        self.0[turns.min(HORIZON - 1)]
    }

    /// The turns that it takes to have won with this chance.
    pub(crate) fn turns_for(&self, chance: f32) -> f32 {
        let turn = self.0.partition_point(|&by| by < chance).clamp(1, HORIZON - 1);
        let rise = most(self.0[turn] - self.0[turn - 1], 1e-6);
        turn as f32 - most((self.0[turn] - chance) / rise, 0.)
    }
}

/// Each one's chance of being home first within so many rounds, if play begins with `first`.
pub(in crate::crawl::bot) fn race(
    curves: &[Curve],
    first: usize,
    rounds: usize,
) -> [f32; MAX_SEATS] {
    let (mut chances, mut all_out) = ([0.; MAX_SEATS], 1.);
    for turn in 1..HORIZON.min(rounds + 1) {
        for seat in (first..curves.len()).chain(0..first) {
            let (before, after) = (curves[seat].0[turn - 1], curves[seat].0[turn]);
            let wins = all_out * (after - before) / most(1. - before, most(after - before, 1e-6));
            chances[seat] += wins;
            all_out -= wins;
        }
        if all_out < 1e-4 {
            break;
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_who_are_as_far_from_home_the_one_who_moves_first_is_there_first() {
        let mut chances = [1.; MARKS.len()];
        chances[0] = 0.5;
        let curves = [Curve::through(&chances); 2];
        assert_eq!(race(&curves, 1, 9)[..2], [0.25, 0.75]);
        assert_eq!(race(&curves, 0, 1)[..2], [0.5, 0.25]);
        assert_eq!(race(&[curves[0].delayed(2), curves[1]], 0, 9)[..2], [0., 1.]);
    }
}
