//! Working a review out: in a worker or, where none will start, in slices on the page.

use dungeon_engine::Record;
use dungeon_engine::review::{Judge, Review, Reviewer};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use crate::browser::clock;
use crate::browser::jobs::{self, Job, News};
use crate::route::{Kind, with_game};

/// The review of this save, of either game.
#[derive(Serialize, Deserialize)]
pub struct ReviewJob(String);

#[derive(Serialize, Deserialize)]
pub enum ReviewNews {
    Progress(f32),
    /// The review as JSON, since its steps are of either game.
    Found(String),
}

impl Job for ReviewJob {
    const NAME: &'static str = "review";
    type Report = ReviewNews;

    fn run(self, report: &mut dyn FnMut(ReviewNews)) -> Option<()> {
        Kind::ALL.into_iter().find_map(|kind| with_game!(kind, G => run::<G>(&self.0, report)))
    }
}

fn run<G: Judge>(save: &str, report: &mut dyn FnMut(ReviewNews)) -> Option<()> {
    let mut reviewer = Reviewer::for_device(Record::<G>::from_json(save.as_bytes()).ok()?);
    let mut reported = 0.0;
    loop {
        if let Some(review) = reviewer.advance() {
            report(ReviewNews::Found(serde_json::to_string(&review).ok()?));
            return Some(());
        } else if reviewer.progress() >= reported + 0.01 {
            reported = reviewer.progress();
            report(ReviewNews::Progress(reported));
        }
    }
}

/// Starts a review, which is given up if the component that asked for it goes.
pub fn start<G: Judge>(
    record: StoredValue<Record<G>>,
    progress: RwSignal<f32>,
    found: impl Fn(Review<G::Step>) + Copy + 'static,
) {
    let on_page = move || {
        let mut reviewer = Reviewer::for_device(record.get_value());
        spawn_local(async move {
            let slice = clock::Slice::begin();
            while !progress.is_disposed() {
                if let Some(review) = reviewer.advance() {
                    return found(review);
                } else if slice.is_spent() {
                    progress.set(reviewer.progress());
                    clock::sleep(0).await;
                    slice.renew();
                }
            }
        });
    };
    let running = jobs::start(&ReviewJob(record.read_value().to_json()), move |news| match news {
        News::Report(ReviewNews::Progress(done)) => progress.set(done),
        News::Report(ReviewNews::Found(json)) => {
            serde_json::from_str(&json).map_or_else(|_| on_page(), found)
        }
        News::Done => {}
        News::Failed => on_page(),
    });
    if running.is_none() {
        on_page();
    }
    StoredValue::new_local(running);
}
