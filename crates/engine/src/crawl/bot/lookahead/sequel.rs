//! How an adventurer would stand once something had happened at a place, and what that is worth.

use super::curve::{Curve, Guess};
use super::kit::Kit;
use super::outlook::Outlook;
use super::place::Stop;
use crate::crawl::bot::sheet::most;

/// What became of the pawn, other than that it stands at the place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mishap {
    None,
    Retreated,
    Routed,
}

/// What is still guarded at the place.
#[derive(Clone, Copy, Default)]
pub(super) struct Hoard {
    /// The chance that the next blow wins it.
    pub hit: f32,
    pub gold: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Sequel {
    pub kit: Kit,
    pub lost_turns: f32,
    pub mishap: Mishap,
    pub hoard: Hoard,
}

impl Sequel {
    pub fn plain(kit: Kit) -> Self {
        Self { kit, lost_turns: 0., mishap: Mishap::None, hoard: Hoard::default() }
    }
}

impl Outlook<'_> {
    /// What a sequel is worth: nearly its chance of winning.
    pub fn judge(&self, place: &Stop, sequel: &Sequel) -> f32 {
        let curve = self.foresee(place, sequel);
        if sequel.lost_turns == 0. {
            place.weights.worth(&curve)
        } else {
            self.field.deadline.weights(place.travel + sequel.lost_turns).worth(&curve)
        }
    }

    /// When the game would be won, counting from the end of the travel and of any lost turns.
    pub fn foresee(&self, place: &Stop, sequel: &Sequel) -> Curve {
        let guess = self.guess(place, sequel);
        if guess.hunt == 0. && self.survey.homing == 0. {
            return Curve::DONE;
        }
        guess.curve()
    }

    fn guess(&self, place: &Stop, sequel: &Sequel) -> Guess {
        let &Sequel { kit, mishap, hoard, .. } = sequel;
        let target = self.survey.game.target(self.seat) as f32;
        let (need, shots) = (most(target - kit.gold, 0.), kit.shots());
        let back = if mishap == Mishap::Routed { place.back - 1. } else { 0. };
        let (mut hunt, mut home) = (0., place.home);
        if need > 0. {
            let onward = place.circuit.hunt(need, shots);
            (hunt, home) = (onward.turns, onward.home);
        }
        if need > 0. && hoard.gold > 0. {
            let (mut again, mut end) = (1. + self.ground.siege_at(hoard.hit), place.home);
            if hoard.gold < need {
                let rest = place.circuit.hunt(need - hoard.gold, shots - 1.);
                (again, end) = (again + rest.turns, rest.home);
            }
            if again + end < hunt + home {
                (hunt, home) = (again, end);
            }
        }
        Guess { turns: back + hunt + home, hunt }
    }
}
