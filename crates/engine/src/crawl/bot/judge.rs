//! Reviewing the Crawl, with the hard bot as the judge.

use super::finish::normalized;
use super::lookahead::{self, Appraiser};
use crate::crawl::state::{Crawl, Event, Position, Step};
use crate::review::{Judge, Verdict};
use crate::{Advisor, Game, Seat, Skill};

/// The error of a close verdict in an even game, as `dungeon-sim verdicts` measures it. It shrinks
/// as the game is settled, down to the least.
const ERROR: f32 = 0.07;
const LEAST_ERROR: f32 = 0.01;

impl Judge for Crawl {
    fn turn_begun(event: &Event) -> Option<Seat> {
        if let Event::TurnBegan { seat, .. } = *event { Some(seat) } else { None }
    }

    fn is_success(event: &Event) -> Option<bool> {
        if let Event::TriedDoor { opened, .. } = *event { Some(opened) } else { None }
    }

    fn prospects(&self, position: &Position) -> Vec<f32> {
        if self.seat_count() == 1 {
            return self.win_chances(position);
        }
        let mut chances = lookahead::chances(self, &self.view(position, None));
        // Where nobody can finish, all are alike.
        chances.iter_mut().for_each(|chance| *chance += 1e-6);
        normalized(chances)
    }

    fn weigh(&self, position: &Position, step: Step) -> Option<Verdict<Step>> {
        if self.knows_more(position, position.acting_seat()) {
            return None;
        }
        let better = self.advise(position, Skill::Hard, 0).step;
        if better == step {
            return None;
        }
        let (seat, view) =
            (position.acting_seat(), self.view(position, Some(position.acting_seat())));
        let appraiser = Appraiser::new(self, &view, seat);
        let (best, chosen) = (appraiser.chance_after(better)?, appraiser.chance_after(step)?);
        let doubt = 2. * (chosen * (1. - chosen)).max(0.).sqrt();
        let error = (ERROR * doubt).max(LEAST_ERROR);
        (best > chosen).then_some(Verdict { better, loss: best - chosen, error })
    }
}
