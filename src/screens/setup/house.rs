//! The Crawl's optional rules, own targets, and the ways to play alone.

use dungeon_engine::crawl::{Readings, Solo};
use leptos::prelude::*;

use super::seat_at;
use super::switch::switch;
use crate::crawl::{HouseRule, TargetField, challenge, class_emblem, class_name};
use crate::memory::solos;
use crate::plan::{Plan, Suggest};
use crate::play::score_in_words;
use crate::text::{phrase, t};
use crate::widgets::{Art, Choice, Picture, icon};

#[component]
pub fn CrawlRules(plan: RwSignal<Plan>) -> impl IntoView {
    let count = Memo::new(move |_| plan.read().seats.len());
    view! {
        {switch!(phrase!("setup-new-cards"), plan.crawl.options.new_cards)}
        {switch!(phrase!("setup-ambush"), plan.crawl.options.ambush)}
        <Choice
            label=t!("setup-suggest")
            options={Suggest::WORDS.map(|(word, it)| (it, phrase!("setup-suggest").part(word).worded())).to_vec()}
            chosen=Signal::derive(move || plan.read().crawl.suggest)
            choose={move |chosen: Suggest| plan.write().crawl.suggest = chosen}
        />
        <h3>{t!("house-rules")}</h3>
        {switch!(phrase!("house-die"), plan.crawl.rules.move_by_die)}
        {switch!(phrase!("house-home"), plan.crawl.rules.no_race_home)}
        <fieldset class="own-targets">
            <legend>{t!("house-targets")} " " <small>{t!("house-targets.detail")}</small></legend>
            <For each=move || 0..count.get() key=|index| *index let:index>
                <OwnTarget plan index />
            </For>
        </fieldset>
    }
}

#[component]
fn OwnTarget(plan: RwSignal<Plan>, index: usize) -> impl IntoView {
    let seat = seat_at(plan, index);
    let piece = Memo::new(move |_| {
        Picture::Token(seat.read().token, Some(class_emblem(&seat.read().class)))
    });
    view! {
        <div>
            {move || view! { <Art of=piece.get() /> }}
            <bdi>{move || class_name(&seat.read().class).worded()}</bdi>
            <TargetField
                label=t!("house-targets.seat", number = index + 1)
                target=Signal::derive(move || seat.read().class.target)
                usual=Signal::derive(move || plan.read().target_of(&seat.read().class.base.into()))
                set={move |target: Option<u32>| plan.write().seats[index].class.target = target}
            />
        </div>
    }
}

/// For a table of one: practice, the clock or the chase.
#[component]
pub fn Alone(plan: RwSignal<Plan>) -> impl IntoView {
    let solo = Memo::new(move |_| plan.read().crawl.rules.solo);
    let rule = |solo| HouseRule::of_solo(solo).rule();
    let name = move |solo: Option<Solo>| solo.map_or(phrase!("solo-practice"), |it| rule(it).title);
    let ways = [None].into_iter().chain(Solo::ALL.map(Some));
    let explanation = move || {
        let (icon, text) = match solo.get().map(rule) {
            Some(rule) => (rule.icon, rule.text.worded()),
            None => (icon!("compass"), t!("solo-practice.detail")),
        };
        view! { <Art of=icon /><p>{text} " " <b>{move || stakes(&plan.read())}</b></p> }
    };
    view! {
        <section class="parchment alone">
            <Choice
                label=t!("setup-alone")
                options={ways.map(|it| (it, name(it).worded())).collect::<Vec<_>>()}
                chosen=solo
                choose={move |solo: Option<Solo>| plan.write().crawl.rules.solo = solo}
            />
            <div class="note-card" aria-live="polite">{explanation}</div>
            {move || plan.read().is_series_alone().then(|| view! { <p class="warning">{t!("series-alone")}</p> })}
        </section>
    }
}

/// The rounds on the clock, and the score to beat.
fn stakes(plan: &Plan) -> Option<String> {
    let (rules, size, class) = (plan.house_rules(), plan.crawl.size, &plan.seats[0].class);
    let (deck, target) = (&plan.crawl.deck, plan.target_of(class));
    let challenge = challenge(class, target, size, rules, Readings::Latest, deck)?;
    let rounds = (challenge.solo == Solo::Clock)
        .then(|| t!("setup-clock-rounds", count = rules.clock(deck, class.traits, target, size)));
    let best = solos::best(&plan.party().players[0].name, &challenge, None)
        .map(|score| t!("solo-best", score = score_in_words(challenge.solo, score)));
    Some(rounds.into_iter().chain(best).collect::<Vec<_>>().join(" "))
}
