//! What the hard bot makes of the other seats: where they are going, and how soon they will win.

use super::estimate::{Curve, HORIZON, race};
use super::finish::Finish;
use super::planner::Planner;
use super::survey::Survey;
use super::tour::Tour;
use crate::crawl::limits::MAX_SEATS;
use crate::crawl::state::{Crawl, Position};
use crate::{Seat, Skill};

/// The chance that a rival takes the room that they seem to be making for.
const FIRST_STOP: f32 = 0.72;
/// How much of that chance is left at each later stop.
const LATER_STOP: f32 = 0.62;
/// The chance that they take, instead or as well, a room right beside it.
const NEIGHBOUR: f32 = 0.85;
/// They move after this seat, so it wins a race to a room if both need as many turns.
const HEAD_START: f32 = 0.6;

/// The rivals studied so far, in seat order.
#[derive(Default)]
pub(super) struct Rivals {
    pub finishes: Vec<Finish>,
    threats: [f32; MAX_SEATS],
    tours: Vec<(Seat, Tour)>,
}

impl Rivals {
    /// Works out where one more rival is going.
    pub fn follow(&mut self, game: &Crawl, view: &Position, seat: Seat) {
        let survey = Survey::new(game, view, seat, Skill::Normal);
        self.tours.push((seat, Planner::new(&survey, &[]).plan()));
    }

    /// Takes in when each will be home.
    pub fn foresee(&mut self, curves: &[Curve]) {
        self.finishes = curves.iter().map(Finish::like).collect();
        self.threats = race(curves, 0, HORIZON);
    }

    /// Marks the rooms that rivals are making for, and those near them.
    pub fn stake_claims(&self, survey: &mut Survey) {
        for (_, tour) in &self.tours {
            let Some(&(goal, arrival)) = tour.stops().first() else { continue };
            let (onward, level) = (survey.chart.from(goal), survey.game.map().level(goal));
            for prospect in &mut survey.prospects {
                let far = onward[prospect.site.index()];
                let remoteness = 1. + 0.25 * far * far + f32::from(prospect.level.abs_diff(level));
                prospect.claim.add(NEIGHBOUR / remoteness, arrival + far);
                let mut chance = FIRST_STOP;
                for &(site, turn) in tour.stops() {
                    if site == prospect.site {
                        prospect.claim.add(chance, turn + HEAD_START);
                    }
                    chance *= LATER_STOP;
                }
            }
        }
    }

    /// How much of the threat from all the rivals comes from this one, if they have been studied.
    pub fn threat(&self, rival: Seat) -> Option<f32> {
        let place = self.tours.iter().position(|&(seat, _)| seat == rival)?;
        Some(self.threats[place])
    }
}
