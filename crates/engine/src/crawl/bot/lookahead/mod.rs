//! The hard bot's goal: the planner's tours, weighed again by the estimator one fight ahead.
//!
//! It studies the table (`field`), lists the rooms worth going to (`goals`), and follows the fight
//! at each through every card and fall of the dice (`battle`), against the rivals' `deadline`.

mod battle;
mod deadline;
mod field;
mod goals;
mod outlook;
mod worth;

pub(super) use field::Field;
use goals::{Goal, goals};
use outlook::Outlook;

use crate::crawl::map::{START, Space};
use crate::crawl::state::{Crawl, Position};

/// What the planner's opinion counts for, beside the estimator's: the two err in different ways.
const PLANNER_WEIGHT: f32 = 0.35;

const GOALS_A_SLICE: usize = 3;

/// The choice of a goal, in progress.
#[derive(Default)]
pub(super) struct Weighing {
    /// The goals still to weigh, once they have been listed.
    goals: Option<Vec<Goal>>,
    best: Option<(Space, f32)>,
}

impl Weighing {
    /// Does one slice of work on a field that has been studied, and answers once there is none left.
    pub fn advance(&mut self, game: &Crawl, view: &Position, field: &Field) -> Option<Space> {
        let Some(study) = &field.study else { return Some(START) };
        let Some(left) = &mut self.goals else {
            let listed =
                self.goals.insert(goals(game, view, &study.hunt, &field.rivals, &study.deadline));
            return if let [only] = &listed[..] { Some(only.site) } else { None };
        };
        if left.is_empty() {
            return Some(self.best.map_or(START, |best| best.0));
        }
        let outlook = Outlook::new(game, view, study);
        for goal in left.drain(..left.len().min(GOALS_A_SLICE)) {
            let merit = outlook.worth(&goal) - PLANNER_WEIGHT * goal.doubt;
            if self.best.is_none_or(|best| merit > best.1) {
                self.best = Some((goal.site, merit));
            }
        }
        None
    }
}
