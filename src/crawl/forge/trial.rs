//! Playing a class against the ten, in a worker, for its fair target.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{FairSearch, Fairness, Options};
use serde::{Deserialize, Serialize};

use crate::browser::jobs::Job;
use crate::workbench::Trial;

/// Fewer games than this give a figure that is too rough to show.
const FIRST_FIGURE: u32 = 3 * FairSearch::BATCH;

/// The search for the fair target of the class that is spelt so.
#[derive(Serialize, Deserialize)]
pub struct FairJob(pub(super) String);

impl Job for FairJob {
    const NAME: &'static str = "fair";
    type Report = Fairness;

    /// The seed is the simulator's default, so that `dungeon-sim fair` gives the same figures.
    fn run(self, report: &mut dyn FnMut(Fairness)) -> Option<()> {
        let mut search =
            FairSearch::new(self.0.parse().ok()?, Map::standard(), Options::default(), 1);
        for _ in 0..FairSearch::ENOUGH / FairSearch::BATCH {
            report(search.advance().ok()?);
        }
        Some(())
    }
}

pub type ClassTrial = Trial<Fairness>;

impl ClassTrial {
    pub fn games(self) -> u32 {
        self.latest().map_or(0, |fairness| fairness.games)
    }

    /// The best figure so far, once it is worth showing.
    pub fn finding(self) -> Option<Fairness> {
        self.latest().filter(|fairness| fairness.games >= FIRST_FIGURE)
    }
}
