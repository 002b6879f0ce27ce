//! Playing a class against the ten, in a worker, for its fair target.

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{FairSearch, Fairness, MadeClass, Options};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::browser::jobs::{self, Job, News, Running};

/// Fewer games than this give a figure that is too rough to show.
const FIRST_FIGURE: u32 = 3 * FairSearch::BATCH;

/// The search for the fair target of the class that is spelt so.
#[derive(Serialize, Deserialize)]
pub struct FairJob(String);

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

/// Its word is the page's `data-trial`.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TrialStage {
    #[default]
    Idle,
    Playing,
    /// It ran to its end, or was stopped.
    Ended,
    Failed,
}

/// One class's trial. Leaving the screen cancels it.
#[derive(Clone, Copy)]
pub struct Trial {
    pub stage: RwSignal<TrialStage>,
    latest: RwSignal<Option<Fairness>>,
    running: StoredValue<Option<Running>, LocalStorage>,
}

impl Trial {
    pub fn new() -> Self {
        Self {
            stage: RwSignal::default(),
            latest: RwSignal::default(),
            running: StoredValue::new_local(None),
        }
    }

    pub fn start(self, class: &MadeClass) {
        let running = jobs::start(&FairJob(class.to_string()), move |news| match news {
            News::Report(fairness) => self.latest.set(Some(fairness)),
            News::Done => self.stage.set(TrialStage::Ended),
            News::Failed => self.stage.set(TrialStage::Failed),
        });
        self.latest.set(None);
        self.stage.set(if running.is_some() { TrialStage::Playing } else { TrialStage::Failed });
        self.running.set_value(running);
    }

    /// Stops playing, and keeps what has been found.
    pub fn stop(self) {
        self.running.set_value(None);
        self.stage.set(TrialStage::Ended);
    }

    /// Stops playing, and forgets what has been found.
    pub fn discard(self) {
        self.running.set_value(None);
        self.latest.set(None);
        self.stage.set(TrialStage::Idle);
    }

    pub fn games(self) -> u32 {
        self.latest.get().map_or(0, |fairness| fairness.games)
    }

    /// The best figure so far, once it is worth showing.
    pub fn finding(self) -> Option<Fairness> {
        self.latest.get().filter(|fairness| fairness.games >= FIRST_FIGURE)
    }
}
