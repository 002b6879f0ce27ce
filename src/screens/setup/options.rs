//! Speed, dice and the optional rules.

use dungeon_engine::Speed;
use leptos::prelude::*;

use super::house::CrawlRules;
use super::switch::switch;
use super::young::YoungPlayers;
use crate::plan::Plan;
use crate::route::Kind;
use crate::text::{phrase, t};
use crate::widgets::{Choice, SendButtons, SpeedChoice};

#[component]
pub fn Options(plan: RwSignal<Plan>, link: Signal<String>) -> impl IntoView {
    let is_crawl = plan.read_untracked().kind == Kind::Crawl;
    view! {
        <section class="parchment options">
            <h2>{t!("setup-options")}</h2>
            <SpeedChoice
                speed=Signal::derive(move || plan.read().speed)
                set=move |speed: Speed| plan.write().speed = speed
            />
            {switch!(phrase!("setup-own-dice"), plan.own_dice)}
            {is_crawl.then(|| view! { <CrawlRules plan /> })}
            {(!is_crawl && !plan.read_untracked().race.is_young).then(|| view! { <YoungPlayers plan /> })}
            <h3>{t!("setup-share")}</h3>
            <p class="buttons"><SendButtons link /></p>
        </section>
    }
}

/// The published targets favour some classes heavily, so this choice is never folded away.
#[component]
pub fn Targets(plan: RwSignal<Plan>) -> impl IntoView {
    let is_even = Signal::derive(move || plan.read().crawl.options.even_targets);
    let named = |is_even| match is_even {
        true => phrase!("setup-even-targets"),
        false => phrase!("setup-published-targets"),
    };
    let is_tuned = Memo::new(move |_| plan.read().crawl.deck.targets().is_some());
    let detail = move || match plan.read().crawl.deck.plays_as_standard() {
        _ if is_tuned.get() => t!("setup-deck.tuned"),
        false if is_even.get() => t!("setup-deck.untuned"),
        _ => named(is_even.get()).part("detail").worded(),
    };
    view! {
        <section class="parchment targets">
            <Choice
                attr:hidden=move || is_tuned.get()
                label=t!("setup-targets")
                options=[true, false].map(|it| (it, named(it).worded())).to_vec()
                chosen=is_even
                choose={move |on: bool| plan.write().crawl.options.even_targets = on}
            />
            <small>{detail}</small>
        </section>
    }
}
