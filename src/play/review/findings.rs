//! A review in words and figures that suit either game, worked out once for both of its screens.

use std::cell::RefCell;

use dungeon_engine::review::{ChartPoint, Review};
use dungeon_engine::{Party, Record};
use leptos::prelude::*;

use super::debrief::Debrief;
use super::job;
use super::story::Story;
use crate::play::any_game::{AnyGame, with_record};
use crate::play::presenter::Presenter;
use crate::text::t;

thread_local! {
    /// The last save that was reviewed and what was found, so that coming back is instant.
    static LAST: RefCell<Option<(String, Findings)>> = RefCell::default();
}

#[derive(Clone)]
pub struct Findings {
    pub party: Party,
    pub debriefs: Vec<Debrief>,
    pub chart: Vec<ChartPoint>,
    pub stories: Vec<Story>,
    /// The first steps of the game are not known.
    pub is_partial: bool,
}

/// A review that has been asked for.
#[derive(Clone, Copy)]
pub struct Inquiry {
    pub found: RwSignal<Option<Findings>>,
    /// From 0 to 1.
    pub progress: RwSignal<f32>,
}

impl Inquiry {
    pub fn open(game: &dyn AnyGame) -> Self {
        with_record!(game, |record| Self::of(StoredValue::new(record.clone())))
    }

    fn of<G: Presenter>(record: StoredValue<Record<G>>) -> Self {
        // The findings are worded, so the language is part of what they were made from.
        let key = StoredValue::new(t!("review-working") + &record.read_value().to_json());
        let known = LAST.with_borrow(Clone::clone).filter(|(last, _)| *last == *key.read_value());
        let (found, progress) = (RwSignal::new(known.map(|(_, it)| it)), RwSignal::new(0.0));
        if found.read_untracked().is_none() {
            job::start(record, progress, move |review| {
                let findings = Findings::of(&record.read_value(), review);
                LAST.set(Some((key.get_value(), findings.clone())));
                found.set(Some(findings));
            });
        }
        Self { found, progress }
    }
}

impl Findings {
    fn of<G: Presenter>(record: &Record<G>, review: Review<G::Step>) -> Self {
        Self {
            party: record.party().clone(),
            stories: Story::all(record, &review),
            debriefs: Debrief::all(record, &review),
            chart: review.chart,
            is_partial: record.steps().len() < record.step_count(),
        }
    }
}
