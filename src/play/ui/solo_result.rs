//! A solo game's score, on its last screen.

use dungeon_engine::crawl::Solo;
use leptos::prelude::*;

use crate::play::ending::Scored;
use crate::text::t;

pub fn score_in_words(solo: Solo, score: u16) -> String {
    t!(format!("solo-score-{}", solo.word()), count = score)
}

#[component]
pub fn SoloResult(scored: Scored) -> impl IntoView {
    let Scored { solo, score, best, is_new_best } = scored;
    let record = match is_new_best {
        true => Some(t!("solo-new-best")),
        false => best.map(|best| t!("solo-best", score = score_in_words(solo, best))),
    };
    (score.is_some() || record.is_some()).then(|| {
        view! {
            <p class="solo-score" class:record=is_new_best data-score=score.map(|it| it.to_string())>
                {score.map(|score| view! { <b>{score_in_words(solo, score)}</b> " " })}
                {record}
            </p>
        }
    })
}
