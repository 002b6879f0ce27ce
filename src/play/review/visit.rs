//! Going through a review's moments in the replay.

use leptos::prelude::*;

use super::bands::{WIDTH, across, bands};
use super::findings::{Findings, Inquiry};
use super::story::Story;
use crate::play::note::Note;
use crate::play::phase::Spotlight;
use crate::text::t;
use crate::widgets::{Art, icon};

const HEIGHT: f32 = 110.0;

#[derive(Clone, Copy)]
pub struct Visit {
    found: RwSignal<Option<Findings>>,
    /// The replay's place, in steps.
    cursor: RwSignal<usize>,
    /// The step that was last gone to, and which of the moments there, from 0.
    latest: RwSignal<(usize, usize)>,
}

impl Visit {
    /// `moment` counts those at the cursor, from 1.
    pub fn begin(inquiry: Inquiry, cursor: RwSignal<usize>, moment: Option<usize>) -> Self {
        let latest = RwSignal::new((cursor.get_untracked(), moment.unwrap_or(1).saturating_sub(1)));
        Self { found: inquiry.found, cursor, latest }
    }

    /// The step at which each moment is shown.
    fn stops(self) -> Vec<usize> {
        let found = self.found.read();
        found.iter().flat_map(|it| &it.stories).map(|story| story.shown_at).collect()
    }

    /// The moment that the replay stands at, if any.
    fn place(self) -> Option<usize> {
        let (stops, cursor) = (self.stops(), self.cursor.get());
        let here = || (0..stops.len()).filter(|&place| stops[place] == cursor);
        let (step, nth) = self.latest.get();
        here().nth(nth).filter(|_| step == cursor).or_else(|| here().next())
    }

    fn story(self) -> Option<Story> {
        let place = self.place()?;
        self.found.read().as_ref().map(|found| found.stories[place].clone())
    }

    /// The moments before and after the replay's place.
    fn neighbours(self) -> [Option<usize>; 2] {
        let (stops, place) = (self.stops(), self.place());
        let earlier = place.unwrap_or(stops.partition_point(|&stop| stop < self.cursor.get()));
        let next = earlier + usize::from(place.is_some());
        [earlier.checked_sub(1), Some(next).filter(|&next| next < stops.len())]
    }

    /// What the board brings into view for the moment that the replay stands at.
    pub fn spotlight(self) -> Option<Spotlight> {
        let Story { seat, slip, .. } = self.story()?;
        let (played, better) = slip.map(|slip| (slip.played, slip.better)).unzip();
        Some(Spotlight { seat, played, better })
    }

    /// That moment in words.
    pub fn note(self) -> Option<Note> {
        let story = self.story()?;
        let mut lines = vec![[story.told.clone(), story.swing_in_words()].join(" ")];
        lines.extend(story.slip.as_ref().map(|it| [t!("review-better"), it.why.clone()].join(" ")));
        let title =
            t!("review-note", title = &*story.title, when = &*story.when, place = &*story.place);
        Some(Note::new(story.icon(), title, lines.join("\n")))
    }
}

/// The chart of chances with the replay's place on it, and the way to the moments on either side.
#[component]
pub fn MomentTour(visit: Visit, #[prop(into)] seek: Callback<(usize,)>) -> impl IntoView {
    let chart = move || {
        let Findings { party, chart, .. } = visit.found.get()?;
        let bands = bands(&party, &chart, HEIGHT);
        let cursor = move || format!("M{} 0V{HEIGHT}", across(&chart, visit.cursor.get()));
        let view_box = format!("0 0 {WIDTH} {HEIGHT}");
        Some(view! {
            <svg role="img" aria-label=t!("review-chart") viewBox=view_box preserveAspectRatio="none">
                {bands}
                <path class="cursor" d=cursor></path>
            </svg>
        })
    };
    let button = move |side: usize, face: AnyView| {
        let go = move |_| {
            if let Some(place) = visit.neighbours()[side] {
                let stops = visit.stops();
                let step = stops[place];
                visit.latest.set((step, place - stops.partition_point(|&stop| stop < step)));
                seek.run((step,));
            }
        };
        // It keeps the focus when it has nowhere left to go.
        let is_idle = move || visit.neighbours()[side].is_none().to_string();
        view! { <button aria-disabled=is_idle on:click=go>{face}</button> }
    };
    let back = view! { <Art of=icon!("previous-button") />{t!("review-previous")} };
    let on = view! { {t!("review-next")}<Art of=icon!("next-button") /> };
    view! {
        <div class="moment-tour">
            <p>{button(0, back.into_any())} {button(1, on.into_any())}</p>
            {chart}
        </div>
    }
}
