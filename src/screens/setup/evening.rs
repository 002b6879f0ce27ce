//! One game or a series, and how long a game will take.

use dungeon_engine::Series;
use leptos::prelude::*;

use crate::plan::Plan;
use crate::text::t;
use crate::widgets::{Art, Choice, icon};

#[component]
pub fn SeriesChoice(plan: RwSignal<Plan>) -> impl IntoView {
    let chosen = Signal::derive(move || plan.read().series);
    let goals = Series::GOALS.map(|goal| (Some(goal), t!("number", number = goal)));
    let options = std::iter::once((None, t!("series-none"))).chain(goals).collect();
    let detail = move || {
        if plan.read().is_series_alone() {
            return Some(t!("series-alone"));
        }
        // Until the last game, everyone may stay one win short.
        let (goal, seats) = (usize::from(chosen.get()?), plan.read().seats.len().max(2));
        Some(t!("series-choice.detail", fewest = goal, most = seats * (goal - 1) + 1))
    };
    view! {
        <div class="series-choice">
            <Choice
                label=t!("series-choice")
                options
                chosen
                choose={move |goal: Option<u8>| plan.write().series = goal}
            />
            <small aria-live="polite">{detail}</small>
        </div>
    }
}

#[component]
pub fn Length(#[prop(into)] plan: Signal<Plan>) -> impl IntoView {
    let sentence = Memo::new(move |_| plan.read().length_sentence());
    view! {
        <p class="length" aria-live="polite" hidden=move || sentence.read().is_none()>
            <Art of=icon!("sands-of-time") />
            {sentence}
        </p>
    }
}
