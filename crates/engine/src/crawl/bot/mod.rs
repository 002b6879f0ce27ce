//! The Crawl's bots.
//!
//! A decision starts from the seat's own view of the table. It prices each room in turns
//! (`fight`, `journey`, `survey`), picks a goal (`easy`, `planner`, or for the hard bot `lookahead`),
//! and takes the next step toward it (`approach`). No bot remembers anything, so a reload changes
//! nothing.

mod ambush;
mod approach;
mod decision;
mod easy;
pub(super) mod estimate;
mod explain;
mod fight;
mod finish;
mod journey;
mod judge;
mod lookahead;
mod loose;
mod planner;
mod reason;
mod rivals;
mod search;
mod sheet;
mod supplies;
mod survey;
mod tour;
mod ventures;

pub use reason::{Blow, Reason};
pub use search::Search;
pub use ventures::{Aim, Follower, Habit, Heading, Means, Peril, Quest, Venture};

use crate::crawl::state::{Crawl, Position, Step};
use crate::{Advice, Advisor, Skill};

impl Advisor for Crawl {
    type Search = Search;
    type Reason = Reason;

    fn search(&self, position: &Position, skill: Skill, _: u64) -> Search {
        Search::new(self, position, skill)
    }

    fn advance(&self, search: &mut Search) -> Option<Advice<Step, Reason>> {
        search.advance(self)
    }

    fn win_chances(&self, position: &Position) -> Vec<f32> {
        self.chances_seen_by(position, None)
    }
}
