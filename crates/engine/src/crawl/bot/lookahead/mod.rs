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
use outlook::Outlook;

use crate::crawl::map::{START, Space};
use crate::crawl::state::{Crawl, Position};

/// What the planner's opinion counts for, beside the estimator's: the two err in different ways.
const PLANNER_WEIGHT: f32 = 0.35;

/// Where the acting seat should make for, once the field has been studied.
pub(super) fn goal(game: &Crawl, view: &Position, field: &Field) -> Option<Space> {
    let study = field.study.as_ref()?;
    if let [] | [_] = study.goals[..] {
        return Some(study.goals.first().map_or(START, |goal| goal.site));
    }
    let outlook = Outlook::new(game, view, study);
    let merits = study
        .goals
        .iter()
        .map(|goal| (goal.site, outlook.worth(goal) - PLANNER_WEIGHT * goal.doubt));
    Some(merits.reduce(|best, other| if other.1 > best.1 { other } else { best })?.0)
}
