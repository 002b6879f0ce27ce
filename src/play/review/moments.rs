//! The moments that mattered, each on a card that leads to the replay.

use dungeon_engine::review::MomentKind;
use leptos::prelude::*;

use super::story::Story;
use crate::play::practice::PlayFromHere;
use crate::text::{percent, t};
use crate::widgets::{Art, Picture};

#[component]
pub fn Moments(stories: Vec<Story>, practise: Callback<usize>) -> impl IntoView {
    let lead = if stories.is_empty() { t!("review-no-moments") } else { t!("review-moments-help") };
    let has_mistake = stories.iter().any(|story| story.sort == MomentKind::Mistake);
    let faultless = (!has_mistake).then(|| t!("review-no-mistakes"));
    let cards = (1..).zip(stories).map(|(number, story)| view! { <Card number story practise /> });
    view! {
        <section class="parchment moments">
            <h2>{t!("review-moments")}</h2>
            <p>{lead} " " {faultless}</p>
            <ol>{cards.collect_view()}</ol>
        </section>
    }
    .into_any()
}

#[component]
fn Card(number: u32, story: Story, practise: Callback<usize>) -> impl IntoView {
    let (class, spoken) = (story.class(), story.swing_in_words());
    let Story { from, token, title, when, swing, told, slip, replay, .. } = story;
    let [before, after] = swing.map(percent);
    let better = slip.map(|slip| {
        view! { <p class="better"><strong>{t!("review-better")}</strong> " " {slip.why}</p> }
    });
    view! {
        <li class=class>
            <h3>
                <b class="number">{number.to_string()}</b>
                <a href=replay.to_string()><span>{title}</span> " " <small>{when}</small></a>
                <Art of=Picture::Token(token, None) />
            </h3>
            <p>{told} " " <span class="spoken">{spoken}</span></p>
            {better}
            <div class="foot">
                <b class="swing" aria-hidden="true">{before} " → " {after}</b>
                <PlayFromHere press=move || practise.run(from) />
            </div>
        </li>
    }
}
