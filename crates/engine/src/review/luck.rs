//! Measuring luck: what a roll or card gave, against the average of all that could have come.

use super::judge::{Hazard, Judge};

/// What one roll or draw did.
#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    /// Each seat's chance of winning, averaged over all that could have come.
    pub expected: Vec<f32>,
    /// What it added to each of those.
    pub gains: Vec<f32>,
}

impl Luck {
    /// Measures the roll or draw with which `steps` begin, by what the whole table could see. None
    /// for a choice, for the second die of a pair and for a card that is drawn in private.
    pub fn of<G: Judge>(game: &G, position: &G::Position, steps: &[G::Step]) -> Option<Self> {
        let view = game.known_to(position, None)?;
        let Hazard { outcomes, throws } = game.hazard(&view)?;
        let after = |mut position, step| {
            game.apply(&mut position, step, &mut ()).ok()?;
            Some(position)
        };
        let (mut ends, mut reached) = (vec![(view, 1.)], view);
        for &thrown in steps.get(..throws)? {
            reached = after(reached, thrown)?;
            for (from, share) in std::mem::take(&mut ends) {
                for &outcome in &outcomes {
                    let (end, share) = (after(from, outcome)?, share / outcomes.len() as f32);
                    // Most rolls lead to few positions, and an estimate is dear.
                    match ends.iter_mut().find(|(known, _)| *known == end) {
                        Some((_, sum)) => *sum += share,
                        None => ends.push((end, share)),
                    }
                }
            }
        }
        let mut gains = game.chances(&reached, None);
        let mut expected = vec![0.; gains.len()];
        for (end, share) in &ends {
            let chances = if *end == reached { gains.clone() } else { game.chances(end, None) };
            expected.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += share * chance);
        }
        gains.iter_mut().zip(&expected).for_each(|(gain, expected)| *gain -= expected);
        Some(Self { expected, gains })
    }
}
