//! A day's own screen: what it asks, who is playing, and who has played.

use dungeon_engine::crawl::Crawl;
use dungeon_engine::daily::{Daily, DailyGame};
use dungeon_engine::race::Race;
use dungeon_engine::{Day, Name};
use leptos::prelude::*;

use super::tries::Tries;
use crate::browser::{address_bar, clock};
use crate::crawl::CrawlPreview;
use crate::memory::fame;
use crate::memory::scorecards::Results;
use crate::play::{Finishers, NoteCard, par, par_words, twist_note};
use crate::race::RacePreview;
use crate::route::{Kind, Route};
use crate::text::{self, t};
use crate::widgets::{Alerts, Art, LinkButton, Sheet, game_title, icon};

fn title(kind: Kind, day: Day) -> String {
    t!("saved-daily", game = game_title(kind), date = text::date(day))
}

/// `news` tells of the link that led here.
#[component]
pub fn DayScreen(tries: Tries, known: Vec<Name>, news: Option<String>) -> impl IntoView {
    let Tries { kind, daily, .. } = tries;
    let people = fame::distinct(tries.players().chain(known));
    let calendar = Route::Calendar(kind, people.first().cloned());
    let par = par(kind, daily, None);
    let finishers = tries.results.finishers(daily);
    let is_anyone_done =
        finishers.iter().any(|it| it.is_here) || tries.games.iter().any(|game| game.is_over);
    // Someone else at this device may still have the day ahead of them.
    let is_done =
        |name: Name| finishers.iter().any(|it| it.is_here && it.name.person() == name.person());
    let are_all_done = tries.results.dailies.names(kind).chain(tries.players()).all(is_done);
    let comes_for_table = is_anyone_done && are_all_done && news.is_some();
    let table = if is_anyone_done {
        let is_open = RwSignal::new(comes_for_table);
        let table = move || is_open.get().then(|| view! { <Finishers kind daily own=None par /> });
        let toggle =
            move |event| is_open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
        view! {
            <details class="parchment day-table" open=comes_for_table on:toggle=toggle>
                <summary>{t!("daily-table")}</summary>
                {table}
            </details>
        }
        .into_any()
    } else if finishers.is_empty() {
        ().into_any()
    } else {
        let friend = |name: &Name| view! { <li data-finisher=""><Art of=icon!("padlock") /><bdi>{text::name(name)}</bdi></li> };
        view! {
            <section class="parchment day-table">
                <h2>{t!("daily-table")}</h2>
                <ul class="sealed">{finishers.iter().map(|it| friend(&it.name)).collect_view()}</ul>
                <p>{t!("daily-table.sealed")}</p>
            </section>
        }
        .into_any()
    };
    let news = news.map(|news| view! { <p class="news parchment">{news}</p> });
    let (above, below) = if comes_for_table { (Some(table), None) } else { (None, Some(table)) };
    let question = view! { <WhoIsPlaying tries people /> };
    view! {
        <Sheet title=title(kind, daily.day) class="daily">
            {news}
            {above}
            <section class="parchment day">
                <Cover kind daily />
                {twist_note(daily).map(|note| view! { <NoteCard note /> })}
                <p class="aim">{move || par.get().map(|par| par_words(daily, par))}</p>
                {question}
            </section>
            {below}
            <p class="buttons">
                <LinkButton to=calendar icon=icon!("calendar") label=t!("calendar") />
            </p>
        </Sheet>
    }
}

#[component]
fn Cover(kind: Kind, daily: Daily) -> impl IntoView {
    let label = title(kind, daily.day);
    let picture = match kind {
        Kind::Race => Race::lay_daily(daily)
            .map(|game| view! { <RacePreview board=game.board().clone() label /> }.into_any()),
        Kind::Crawl => Crawl::lay_daily(daily)
            .map(|game| view! { <CrawlPreview map=game.map().clone() label /> }.into_any()),
    };
    view! { <div class="day-cover" aria-hidden="true">{picture.ok()}</div> }
}

#[component]
fn WhoIsPlaying(tries: Tries, people: Vec<Name>) -> impl IntoView {
    let (alerts, typed) = (Alerts::get(), RwSignal::new(String::new()));
    let (kind, date) = (tries.kind, tries.daily.day);
    let state_of = |name: &Name| match tries.by(name) {
        Some(game) if game.is_over => t!("saved-result"),
        Some(_) => t!("saved-resume"),
        None if tries.results.dailies.of_person(kind, name).on(date).is_some() => {
            t!("daily-counted")
        }
        None => t!("daily-play"),
    };
    // A second press must not begin a second game.
    let is_decided = StoredValue::new(false);
    let play = move |name: &Name| {
        if is_decided.get_value() {
            return;
        }
        // Another tab may have begun this person's try since the question was put.
        match Tries::stored(kind, date).game_for(name) {
            Ok(game) => {
                is_decided.set_value(true);
                address_bar::redirect(&game);
            }
            Err(problem) => alerts.warn(problem),
        }
    };
    let choice = |(place, name): (usize, &Name)| {
        let chosen = name.clone();
        view! {
            <button class:primary=place == 0 on:click=move |_| play(&chosen)>
                <bdi>{text::name(name)}</bdi> " " <small>{state_of(name)}</small>
            </button>
        }
    };
    let (likeliest, is_stranger) = (people.first().cloned().unwrap_or_default(), people.is_empty());
    let start = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let typed = text::typed_name(&typed.get_untracked());
        play(if typed.is_blank() { &likeliest } else { &typed });
    };
    view! {
        <h2>{t!("daily-who")}</h2>
        <p><small>{t!("daily-once")}</small></p>
        <p class="buttons people">{people.iter().enumerate().map(choice).collect_view()}</p>
        <form class="buttons ask" on:submit=start>
            <label>
                {if is_stranger { t!("naming") } else { t!("daily-someone-else") }}
                <input type="text" autocomplete="off" bind:value=typed />
            </label>
            <button data-start="" class:primary=is_stranger>{t!("daily-play")}</button>
        </form>
    }
}

/// For a result from a time zone whose day has not begun here.
#[component]
pub fn NotYet(kind: Kind, day: Day, name: Name) -> impl IntoView {
    view! {
        <Sheet title=title(kind, day) class="daily">
            <section class="parchment">
                <p>{t!("daily-link-not-yet", name = &name, date = text::date(day))}</p>
                <p class="buttons">
                    <LinkButton to=Route::daily(kind, None) icon=icon!("sunrise") label=t!("daily-link-not-yet.today") />
                </p>
            </section>
        </Sheet>
    }
}

/// What today asks, for a link to it.
#[component]
pub fn TodaysTwist(kind: Kind) -> impl IntoView {
    let today = clock::follow_today();
    move || {
        let note = twist_note(Results::stored(kind).daily(today.get(), today.get()))?;
        Some(view! {
            <span class="twist">
                <Art of=note.picture /> <strong>{note.title.worded()}</strong> " " <small>{note.text.worded()}</small>
            </span>
        })
    }
}
