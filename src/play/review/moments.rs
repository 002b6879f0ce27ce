//! The moments that mattered, each on a card that leads to the replay.

use leptos::prelude::*;

use super::story::Story;
use crate::play::practice::PlayFromHere;
use crate::text::{percent, t};

#[component]
pub fn Moments(stories: Vec<Story>, practise: Callback<usize>) -> impl IntoView {
    let none = stories.is_empty().then(|| view! { <p>{t!("review-no-moments")}</p> });
    let cards = (1..).zip(stories).map(|(number, story)| view! { <Card number story practise /> });
    view! {
        <section class="parchment moments">
            <h2>{t!("review-moments")}</h2>
            {none}
            <ol>{cards.collect_view()}</ol>
        </section>
    }
}

#[component]
fn Card(number: u32, story: Story, practise: Callback<usize>) -> impl IntoView {
    let (class, spoken) = (story.class(), story.swing_in_words());
    let Story { practice_from, title, when, place, card, swing, told, slip, replay, .. } = story;
    let [before, after] = swing.map(percent);
    let better = slip.map(|slip| {
        view! { <p class="better"><strong>{t!("review-better")}</strong> " " {slip.why}</p> }
    });
    view! {
        <li class=class>
            <h3>
                <b class="number">{number.to_string()}</b>
                <a href=replay.to_string()><span>{title}</span> " " <small>{when}</small></a>
            </h3>
            <div class="scene">
                <div class="exhibit" aria-hidden="true">{card.run()}</div>
                <p><b class="place">{place}</b> " " {told} " " <span class="spoken">{spoken}</span></p>
            </div>
            {better}
            <div class="foot">
                <b class="swing" aria-hidden="true">
                    <small>{t!("review-chances")}</small> {before} " → " {after}
                </b>
                <PlayFromHere press=move || practise.run(practice_from) />
            </div>
        </li>
    }
}
