//! Playing a class against the ten, in a worker, for its fair target.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{Deck, FairSearch, Fairness, MadeClass, Options};
use serde::{Deserialize, Serialize};

use crate::browser::jobs::Job;
use crate::workbench::Trial;

/// Fewer games than this give a figure that is too rough to show.
const FIRST_FIGURE: u32 = 3 * FairSearch::BATCH;

/// The search for a class's fair target with a deck. It holds their spellings.
#[derive(Serialize, Deserialize)]
pub struct FairJob(String, String);

impl FairJob {
    pub(super) fn new(class: &MadeClass, deck: &Deck) -> Self {
        Self(class.to_string(), deck.to_string())
    }

    /// The seed is the simulator's default, so that `dungeon-sim fair` gives the same figures.
    fn search(&self) -> Option<FairSearch> {
        let search = FairSearch::new(self.0.parse().ok()?, Map::standard(), Options::default(), 1);
        Some(search.with_deck(self.1.parse().ok()?))
    }
}

impl Job for FairJob {
    const NAME: &'static str = "fair";
    type Report = Fairness;

    fn run(self, report: &mut dyn FnMut(Fairness)) -> Option<()> {
        let mut search = self.search()?;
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
