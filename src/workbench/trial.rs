//! Bots trying a player's work, in a worker.

use leptos::prelude::*;

use crate::browser::jobs::{self, Job, News, Running};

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

/// One trial, and its latest report. Leaving the screen cancels it.
pub struct Trial<Report> {
    pub stage: RwSignal<TrialStage>,
    latest: RwSignal<Option<Report>>,
    running: StoredValue<Option<Running>, LocalStorage>,
}

// Deriving these would ask the same of the report.
impl<Report> Copy for Trial<Report> {}

impl<Report> Clone for Trial<Report> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Report: Clone + Send + Sync + 'static> Trial<Report> {
    pub fn new() -> Self {
        Self {
            stage: RwSignal::default(),
            latest: RwSignal::new(None),
            running: StoredValue::new_local(None),
        }
    }

    pub fn start(self, job: &impl Job<Report = Report>) {
        let running = jobs::start(job, move |news| match news {
            News::Report(report) => self.latest.set(Some(report)),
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

    pub fn latest(self) -> Option<Report> {
        self.latest.get()
    }
}
